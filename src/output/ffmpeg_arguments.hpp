#pragma once

#include "output/formats.hpp"

namespace noiselab {

struct VideoSettings {
    FormatKind kind = FormatKind::Mp4;
    Size size;
    PixelFormat format;
    double frameRate = 0;
};

/// The whole command that reads bare frames from its standard input and writes them to `file`.
[[nodiscard]] std::vector<std::string> ffmpegArguments(const VideoSettings& video, const std::filesystem::path& file);

/// Where the format cannot do as `video` says.
[[nodiscard]] Diagnostics videoWarnings(const VideoSettings& video);

} // namespace noiselab
