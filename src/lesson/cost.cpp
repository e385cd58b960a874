#include "lesson/cost.hpp"

#include "gl/fence.hpp"
#include "render/renderer.hpp"

#include <algorithm>
#include <cmath>

namespace noiselab {

Result<FrameCost> measureCost(const Course& course, const LessonLink& link) {
    const CourseSource& source = course.source;
    const auto lesson = course.find(link.lesson);
    const auto renderer = lesson ? Renderer::load(lesson->shader, source.loadOptions(), source.files) : lesson.errors();
    const auto setting = renderer ? settingOf(link.steps, renderer->controls()) : renderer.errors();
    auto buffers = setting ? Buffers::create(renderer->sketch(), costFrameSize) : setting.errors();
    const auto target = buffers ? gl::RenderTarget::create(costFrameSize) : buffers.errors();
    if (!target) {
        return target.errors();
    }
    const FrameInputs inputs = FrameInputs{.size = costFrameSize}.atTime(setting->time.value_or(0));
    const auto timeFrames = [&](int count) -> FrameCost {
        const auto start = std::chrono::steady_clock::now();
        for (int frame = 0; frame < count; ++frame) {
            renderer->advance(*buffers, inputs, setting->parameters);
            renderer->draw(*buffers, inputs, setting->parameters, *target, {.size = costFrameSize});
        }
        for (const gl::Fence fence; !fence.passed(std::chrono::seconds(1));) {
        }
        return std::chrono::steady_clock::now() - start;
    };
    // The first frame pays for the driver's compile.
    timeFrames(1);
    // A GPU's frame is shorter than the wait for it, so it is timed in batches.
    constexpr FrameCost batchTime(4);
    constexpr FrameCost patience(100);
    const int batch = static_cast<int>(std::clamp(batchTime / timeFrames(1), 1.0, 64.0));
    // Other programs only ever add time, so the fastest batch is the truest.
    FrameCost fastest = FrameCost::max();
    for (FrameCost spent{}; spent < patience;) {
        const FrameCost took = timeFrames(batch);
        fastest = std::min(fastest, took / batch);
        spent += took;
    }
    return fastest;
}

std::string describeCost(FrameCost cost) {
    const int decimals = static_cast<int>(std::clamp(1 - std::floor(std::log10(cost.count())), 0.0, 4.0));
    return fmt::format("{:.{}f} ms", cost.count(), decimals);
}

} // namespace noiselab
