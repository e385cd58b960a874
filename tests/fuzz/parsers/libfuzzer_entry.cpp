// What libFuzzer calls. Its own limits are in wall time, which means little on a busy machine.

#include "base/text.hpp"
#include "fuzz/parsers/parsers.hpp"

#include <algorithm>
#include <csignal>
#include <ctime>

namespace noiselab::fuzz {
namespace {

std::string_view fromEnvironment(const char* name) {
    const char* value = std::getenv(name);
    return value != nullptr ? value : "";
}

double processorSeconds() {
    return static_cast<double>(std::clock()) / CLOCKS_PER_SEC;
}

void tryOneInput(std::string_view bytes) {
    // The promised 2 s, times what the sanitizers and the tracing cost.
    constexpr double secondsForOneInput = 2 * 10;
    static const auto* const parser = std::ranges::find(parsers, fromEnvironment("FUZZ_PARSER"), &Parser::name);
    static const auto secondsInAll = parseNumber<double>(fromEnvironment("FUZZ_SECONDS"));
    require(parser != parsers.end(), "FUZZ_PARSER must name a folder of seeds");

    const double start = processorSeconds();
    parser->accepts(bytes);
    const double end = processorSeconds();
    require(end - start < secondsForOneInput, "no input may take this long");
    if (secondsInAll && end > *secondsInAll) {
        // libFuzzer takes it as the order to print its figures and stop.
        std::raise(SIGUSR1);
    }
}

} // namespace
} // namespace noiselab::fuzz

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer chose the name.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    noiselab::fuzz::tryOneInput({reinterpret_cast<const char*>(data), size});
    return 0;
}
