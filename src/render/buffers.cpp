#include "render/buffers.hpp"

#include <algorithm>

namespace noiselab {

Result<Buffers> Buffers::create(const Sketch& sketch, Size picture, Keeping keeping) {
    if (const Status fits = sketch.checkBufferMemory(picture); !fits) {
        return fits.errors();
    }
    Buffers buffers;
    for (std::size_t index = 0; index < sketch.passes.size(); ++index) {
        const Pass& pass = sketch.passes[index];
        auto& targets = buffers.targets_.emplace_back();
        const auto readsIt = [&](const Pass& earlier) { return earlier.reads(index); };
        const bool keepsPrevious =
            keeping == Keeping::PassInputs && std::ranges::any_of(std::span(sketch.passes).first(index), readsIt);
        for (int count = keepsPrevious ? 2 : sketch.bufferCountOf(index); count > 0; --count) {
            auto target = gl::RenderTarget::create(pass.size.forPicture(picture), {.type = SampleType::Float32});
            if (!target) {
                const Diagnostic& cause = target.firstError();
                return error(cause.name, "cannot make the buffer of {}: {}", pass.name, cause.message);
            }
            targets.push_back(std::make_shared<const gl::RenderTarget>(std::move(*target)));
        }
    }
    return buffers;
}

Buffers Buffers::before(std::size_t pass) const {
    Buffers earlier;
    earlier.targets_ = targets_;
    for (auto& targets : std::span(earlier.targets_).subspan(pass)) {
        std::ranges::reverse(targets);
    }
    return earlier;
}

std::vector<std::shared_ptr<const Image>> Buffers::read() const {
    std::vector<std::shared_ptr<const Image>> pixels;
    for (std::size_t pass = 0; pass < targets_.size() && !targets_[pass].empty(); ++pass) {
        pixels.push_back(std::make_shared<const Image>(latest(pass).read()));
    }
    return pixels;
}

void Buffers::write(std::span<const std::shared_ptr<const Image>> pixels) const {
    for (std::size_t pass = 0; pass < pixels.size(); ++pass) {
        latest(pass).write(*pixels[pass]);
    }
}

} // namespace noiselab
