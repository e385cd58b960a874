#include "base/log.hpp"

#include "base/unicode.hpp"

#include <spdlog/sinks/stdout_color_sinks.h>
#include <spdlog/spdlog.h>

namespace noiselab {

void startTrace() {
    spdlog::default_logger()->sinks() = {std::make_shared<spdlog::sinks::stderr_color_sink_mt>()};
    spdlog::set_pattern("%T.%e %v");
    spdlog::set_level(spdlog::level::debug);
}

void trace(std::string_view line) {
    spdlog::debug(printable(line));
}

} // namespace noiselab
