// Times all of our own text work, from a file's bytes to the text for the driver, at growing lengths.
// With files as arguments, times those instead.

#include "long_shader.hpp"
#include "sketch/load.hpp"
#include "support/draw.hpp"
#include "timing.hpp"

#include <algorithm>

using namespace noiselab;

namespace {

double bestLoad(const std::filesystem::path& path, const FileReader& files) {
    double best = 1e9;
    for (int run = 0; run < 100; ++run) {
        best = std::min(best, bench::millisecondsOf([&] { test::must(loadSketch(path, {}, files)); }));
    }
    return best;
}

} // namespace

int main(int argc, char** argv) try {
    for (const char* path : std::span(argv + 1, argv + argc)) {
        fmt::print("{:7.2f} ms  {}\n", bestLoad(path, test::readerOf({})), path);
    }
    for (const int lines : argc > 1 ? std::vector<int>{} : std::vector{2000, 5000, 10000, 20000}) {
        const std::string text = bench::shaderOfLines(lines);
        const double best = bestLoad("bench.frag", test::readerOf({{"bench.frag", text}}));
        fmt::print("{:6} lines {:4} kB {:7.2f} ms {:5.2f} ms per 2,000 lines\n", lines, text.size() / 1000, best,
                   best * 2000 / lines);
    }
} catch (const std::exception& failure) {
    std::fputs(failure.what(), stderr);
    return 1;
}
