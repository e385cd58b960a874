#include "stopwatch.hpp"

#include "support/draw.hpp"

#include <spdlog/fmt/fmt.h>

#include <algorithm>
#include <chrono>
#include <ctime>
#include <random>

namespace noiselab::bench {
namespace {

double secondsFor(const Job& job, int count, Timing timing) {
    const std::clock_t ticks = std::clock();
    const auto start = std::chrono::steady_clock::now();
    job(count);
    if (timing.processorTime) {
        return static_cast<double>(std::clock() - ticks) / CLOCKS_PER_SEC;
    }
    return std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
}

/// Enough runs that starting and finishing do not count, which on a GPU is hundreds.
int batchSize(const Job& job) {
    constexpr double shortestBatch = 0.01;
    job(1);
    int count = 1;
    while (secondsFor(job, count, {}) < shortestBatch) {
        count *= 2;
    }
    return count;
}

} // namespace

std::vector<double> race(const std::vector<Job>& jobs, Timing timing) {
    std::vector<int> counts(jobs.size());
    std::ranges::transform(jobs, counts.begin(), batchSize);
    std::vector<double> best(jobs.size(), INFINITY);
    for (int round = 0; round < timing.rounds; round++) {
        for (std::size_t index = 0; index < jobs.size(); index++) {
            best[index] = std::min(best[index], secondsFor(jobs[index], counts[index], timing) / counts[index]);
        }
    }
    return best;
}

Job drawing(const std::string& source, Size size) {
    const Renderer renderer = test::mustCompile(source);
    const Image sample = test::draw(renderer, {.size = {64, 64}});
    const auto reds = [&](int x) { return test::pixelAt(sample, x, x).r; };
    if (!(std::abs(reds(0) - reds(31)) + std::abs(reds(0) - reds(63)) > 0)) {
        throw std::runtime_error("this shader draws a flat picture:\n" + source);
    }
    const auto target = std::make_shared<gl::RenderTarget>(test::must(gl::RenderTarget::create(size)));
    const auto buffers = std::make_shared<Buffers>(test::must(Buffers::create(renderer.sketch(), size)));
    return [=](int count) {
        for (int frame = 0; frame < count; frame++) {
            renderer.draw(*buffers, {.size = size, .time = 1 + frame * 0.01}, {}, *target, {.size = size});
            // Or a driver that queues its work may skip a frame that the next one covers.
            glFlush();
        }
        glFinish();
    };
}

Job reloading(const std::string& source) {
    return [=](int count) {
        for (int run = 0; run < count; run++) {
            // With one number, the driver's cache on disk soon has some of the shaders.
            std::random_device random;
            const std::string edited = fmt::format("#version 330 core\n#define EDIT 1.{} + 0.{}\n{}",
                                                   random() % 1000000, random() % 1000000, source);
            std::ignore = test::draw(test::mustCompile(edited), {.size = {64, 64}});
        }
    };
}

} // namespace noiselab::bench
