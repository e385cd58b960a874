#pragma once

#include "output/request/formats.hpp"

namespace noiselab {

struct VideoSettings {
    FormatKind kind = FormatKind::Mp4;
    Size size;
    PixelFormat format;
    double frameRate = 0;
};

/// Whether each frame is sent to ffmpeg with a palette. ffmpeg's own choice of a palette is many times slower.
[[nodiscard]] inline bool isPaletted(FormatKind kind, PixelFormat format) {
    return kind == FormatKind::Gif && format.channels > 1;
}

/// The whole command that reads bare frames from its standard input and writes them to `file`.
[[nodiscard]] std::vector<std::string> ffmpegArguments(const VideoSettings& video, const std::filesystem::path& file);

/// Warns where the file will differ from `video` because of its format.
[[nodiscard]] Diagnostics videoWarnings(const VideoSettings& video);

} // namespace noiselab
