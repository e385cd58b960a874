#include "base/log.hpp"

#include <spdlog/sinks/stdout_color_sinks.h>
#include <spdlog/spdlog.h>

namespace noiselab {

void startTrace() {
    spdlog::set_default_logger(spdlog::stderr_color_mt("noiselab"));
    spdlog::set_pattern("%T.%e %v");
    spdlog::set_level(spdlog::level::debug);
}

void trace(std::string_view line) {
    spdlog::debug(line);
}

} // namespace noiselab
