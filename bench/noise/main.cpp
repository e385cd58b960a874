#include "stopwatch.hpp"
#include "workloads.hpp"

#include "gl/driver.hpp"
#include "support/draw.hpp"

#include <spdlog/fmt/fmt.h>

#include <algorithm>

namespace noiselab::bench {
namespace {

constexpr const char* usage = R"(usage: noise_bench kernels|functions|chapters|reload [OPTION...]
  --rival NAME FILE CALL  also time CALL, a float of vec4 p, with FILE included, beside the row NAME
  --size N                pixels on a side (768)
  --rounds N              turns that each shader gets; its best is kept (15)
  --unknown-count         pass the octave count as a uniform, so that no loop is unrolled
  --cpu-time              measure processor time, for a software renderer on a busy machine
)";

struct Options {
    std::string suite;
    std::vector<Call> rivals;
    int edge = 768;
    bool unknownCount = false;
    Timing timing;
};

std::optional<Options> parse(const std::vector<std::string>& words) {
    Options options;
    for (std::size_t at = 0; at < words.size(); at++) {
        const std::string& word = words[at];
        const std::size_t left = words.size() - at - 1;
        if (at == 0) {
            options.suite = word;
        } else if (word == "--rival" && left >= 3) {
            options.rivals.push_back({words[at + 1], words[at + 3], std::filesystem::absolute(words[at + 2])});
            at += 3;
        } else if ((word == "--size" || word == "--rounds") && left >= 1) {
            (word == "--size" ? options.edge : options.timing.rounds) = std::atoi(words[++at].c_str());
        } else if (word == "--unknown-count") {
            options.unknownCount = true;
        } else if (word == "--cpu-time") {
            options.timing.processorTime = true;
        } else {
            return std::nullopt;
        }
    }
    return options.edge > 0 && options.timing.rounds > 0 ? std::optional(options) : std::nullopt;
}

void compareCalls(std::vector<Call> calls, const Options& options) {
    for (const Call& rival : options.rivals) {
        if (std::ranges::find(calls, rival.name, &Call::name) == calls.end()) {
            throw std::runtime_error("this suite has no row named " + rival.name);
        }
    }
    calls.push_back({"loop alone", "fract(p.x + p.y)"});
    const std::size_t ours = calls.size();
    calls.insert(calls.end(), options.rivals.begin(), options.rivals.end());
    std::vector<Job> jobs;
    jobs.reserve(calls.size());
    for (const Call& call : calls) {
        jobs.push_back(drawing(octaveShader(call, options.unknownCount), {options.edge, options.edge}));
    }
    const std::vector<double> seconds = race(jobs, options.timing);
    const double toNanoseconds = 1e9 / options.edge / options.edge;

    fmt::print("ns a pixel, eight octaves, {0}x{0}\n", options.edge);
    double product = 1;
    int compared = 0;
    for (std::size_t row = 0; row < ours; row++) {
        fmt::print("{:<22}{:>9.4g}\n", calls[row].name, seconds[row] * toNanoseconds);
        double fastest = INFINITY;
        for (std::size_t rival = ours; rival < calls.size(); rival++) {
            if (calls[rival].name == calls[row].name) {
                fmt::print("{:>31.4g} {:>7.2f}x  {}: {}\n", seconds[rival] * toNanoseconds,
                           seconds[rival] / seconds[row], std::filesystem::path(calls[rival].file).filename().string(),
                           calls[rival].expression);
                fastest = std::min(fastest, seconds[rival]);
            }
        }
        if (std::isfinite(fastest)) {
            product *= fastest / seconds[row];
            compared++;
        }
    }
    if (compared > 0) {
        fmt::print("against the fastest rival of {} rows: {:.2f}x, as a geometric mean\n", compared,
                   std::pow(product, 1.0 / compared));
    }
}

void printMilliseconds(const std::vector<std::string>& names, const std::vector<Job>& jobs, Timing timing) {
    const std::vector<double> seconds = race(jobs, timing);
    for (std::size_t row = 0; row < names.size(); row++) {
        fmt::print("{:>9.3g} ms  {}\n", seconds[row] * 1e3, names[row]);
    }
}

void timeChapters(const Options& options) {
    const std::vector<std::string> ids{"grid", "bilinear", "smooth", "perlin", "simplex", "voronoi", "fbm", "warp"};
    std::vector<Job> jobs;
    jobs.reserve(ids.size());
    for (const std::string& id : ids) {
        const auto file = test::must(test::readerOf({})(SHADER_FOLDER "/chapters/" + id + ".frag"));
        jobs.push_back(drawing(file.bytes, {800, 533}));
    }
    fmt::print("one frame of 800x533\n");
    printMilliseconds(ids, jobs, options.timing);
}

void timeReloads(const Options& options) {
    const auto shader = [](const std::string& includes, const std::string& expression) {
        return reloading(includes + "out vec4 color;\nvoid main() { vec2 p = gl_FragCoord.xy * EDIT; color = vec4(" +
                         expression + "); }");
    };
    const std::string include = fmt::format("#include <{}>\n", library);
    fmt::print("from source to pixels\n");
    printMilliseconds({"no library", "the whole library, unused", "one perlinNoise", "one fractalNoise"},
                      {shader("", "p.x"), shader(include, "p.x"), shader(include, "perlinNoise(p)"),
                       shader(include, "fractalNoise(p, fractalOptions(NOISE_PERLIN, 5, 0u))")},
                      options.timing);
}

int run(const std::vector<std::string>& words) {
    const std::map<std::string, std::function<void(const Options&)>> suites{
        {"kernels", [](const Options& options) { compareCalls(kernels(), options); }},
        {"functions", [](const Options& options) { compareCalls(otherFunctions(), options); }},
        {"chapters", timeChapters},
        {"reload", timeReloads}};
    const std::optional<Options> options = parse(words);
    if (!options || !suites.contains(options->suite)) {
        fmt::print(stderr, "{}", usage);
        return 2;
    }
    test::needGl();
    fmt::print("{}; {}, best of {}\n", gl::rendererName(),
               options->timing.processorTime ? "processor time" : "wall time", options->timing.rounds);
    suites.at(options->suite)(*options);
    return 0;
}

} // namespace
} // namespace noiselab::bench

int main(int count, char** arguments) {
    try {
        return noiselab::bench::run({arguments + 1, arguments + count});
    } catch (const std::exception& failure) {
        std::fprintf(stderr, "error: %s\n", failure.what());
        return 1;
    }
}
