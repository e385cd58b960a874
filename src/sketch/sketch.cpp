#include "sketch/sketch.hpp"

#include "base/text.hpp"
#include "sketch/mesh_stage.hpp"

#include <algorithm>
#include <cmath>

namespace noiselab {
namespace {

template <typename Enum>
std::optional<Enum> enumeratorNamed(std::span<const std::string_view> names, std::string_view name) {
    const auto found = std::ranges::find(names, lowercase(name));
    return found == names.end() ? std::nullopt : std::optional(static_cast<Enum>(found - names.begin()));
}

} // namespace

std::optional<Filter> filterNamed(std::string_view name) {
    return enumeratorNamed<Filter>(filterNames, name);
}

std::optional<Wrap> wrapNamed(std::string_view name) {
    return enumeratorNamed<Wrap>(wrapNames, name);
}

Size BufferSize::forPicture(Size picture) const {
    const auto scaled = [this](int length) {
        return static_cast<int>(std::clamp(std::floor(length * scale), 1.0, 1e9));
    };
    return fixed.value_or(Size{scaled(picture.width), scaled(picture.height)});
}

bool Pass::reads(std::size_t pass) const {
    return std::ranges::any_of(bindings, [&](const Binding& binding) {
        const auto* output = std::get_if<PassOutput>(&binding.input);
        return binding.sampled && output != nullptr && output->pass == pass;
    });
}

bool Sketch::hasFeedback() const {
    for (std::size_t reader = 0; reader < passes.size(); ++reader) {
        for (std::size_t later = reader; later < passes.size(); ++later) {
            if (passes[reader].reads(later)) {
                return true;
            }
        }
    }
    return false;
}

bool Sketch::showsRawNumbers() const {
    return watched && !(stage && stage->isTerrain());
}

std::vector<const Pass*> Sketch::allPasses() const {
    std::vector<const Pass*> all;
    all.reserve(passes.size());
    for (const Pass& pass : passes) {
        all.push_back(&pass);
    }
    for (const StagePart& part : stage ? std::span(stage->parts) : std::span<const StagePart>()) {
        if (part.pass) {
            all.push_back(&*part.pass);
        }
    }
    return all;
}

int Sketch::bufferCountOf(std::size_t pass) const {
    return passes[pass].reads(pass) ? 2 : passes[pass].buffered ? 1 : 0;
}

Status Sketch::checkBufferMemory(Size picture) const {
    constexpr double mebibyte = 1 << 20;
    double bytes = 0;
    for (std::size_t pass = 0; pass < passes.size(); ++pass) {
        bytes += static_cast<double>(passes[pass].size.forPicture(picture).area()) * bufferCountOf(pass) *
                 static_cast<double>(PixelFormat{.type = SampleType::Float32}.pixelBytes());
    }
    if (bytes > maxBufferBytes) {
        return error("buffers-too-large", "this shader's buffers would take {:.0f} MiB, and the limit is {} MiB",
                     bytes / mebibyte, maxBufferBytes >> 20);
    }
    return {};
}

Result<std::size_t> Sketch::findPass(std::string_view name) const {
    std::vector<std::string> names;
    for (const Pass& pass : passes) {
        if (lowercase(pass.name) == lowercase(name) || lowercase(pass.name) == "buffer " + lowercase(name)) {
            return names.size();
        }
        names.push_back(pass.name);
    }
    return error("unknown-pass", "this shader has no pass '{}'; it has: {}", name, join(names, ", "));
}

} // namespace noiselab
