#include "sketch/watch_pass.hpp"

#include <algorithm>
#include <array>

namespace noiselab {
namespace {

struct WatchingPass {
    std::size_t index;
    glsl::Translation shader;
    glsl::Watched watched;
};

Result<WatchingPass> findWatchingPass(const Sketch& sketch, glsl::Watch watch, const FileReader& files) {
    const std::size_t count = sketch.passes.size();
    if (const glsl::Translation& picture = sketch.passes.back().shader; watch.line > 0 && watch.file.empty()) {
        watch.file = picture.source->files()[picture.entry].text.name;
    }
    std::optional<WatchingPass> best;
    Diagnostics failure;
    for (std::size_t tried = 0; tried < count && !(best && best->watched.reachable); ++tried) {
        const std::size_t index = (tried + count - 1) % count;
        auto shader = glsl::translateWatching(sketch.passes[index].shader, watch, files);
        if (!shader) {
            failure = failure.empty() || saysMoreThan(shader.firstError(), failure.front()) ? shader.errors() : failure;
        } else if (const auto watched = shader->watched; watched && (!best || watched->reachable)) {
            best = WatchingPass{index, std::move(*shader), *watched};
        }
    }
    return best ? Result(std::move(*best)) : failure;
}

/// The twin runs just before the pass that it copies, so it reads what that does, and nothing reads the twin.
void insertTwin(Sketch& sketch, std::size_t index, glsl::Translation shader) {
    for (Pass& pass : sketch.passes) {
        for (Binding& binding : pass.bindings) {
            if (auto* output = std::get_if<PassOutput>(&binding.input); output != nullptr && output->pass >= index) {
                ++output->pass;
            }
        }
    }
    const Pass& original = sketch.passes[index];
    Pass twin{original.name + " (watched)", std::move(shader), original.bindings, true, original.size};
    sketch.passes.insert(sketch.passes.begin() + static_cast<std::ptrdiff_t>(index), std::move(twin));
}

} // namespace

bool saysMoreThan(const Diagnostic& one, const Diagnostic& other) {
    constexpr std::array<std::string_view, 3> vague{"watch-no-file", "unknown-variable", "watch-no-line"};
    return std::ranges::find(vague, one.name) > std::ranges::find(vague, other.name);
}

Status addWatchPass(Sketch& sketch, const glsl::Watch& watch, const FileReader& files) {
    auto found = findWatchingPass(sketch, watch, files);
    if (!found) {
        return found.errors();
    }
    found->watched.watch = watch;
    sketch.watched = found->watched;
    sketch.watchedPass = found->index;
    if (!found->watched.reachable) {
        sketch.warnings.push_back(
            warning("never-called", "nothing calls this function, so no pixel has a value of '{}'", watch.name)
                .at(found->watched.location));
    }
    if (sketch.passes[found->index].buffered) {
        insertTwin(sketch, found->index, std::move(found->shader));
    } else {
        sketch.passes[found->index].shader = std::move(found->shader);
    }
    return {};
}

} // namespace noiselab
