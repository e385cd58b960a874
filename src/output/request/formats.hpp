#pragma once

#include "base/result.hpp"
#include "image/image.hpp"

#include <array>
#include <filesystem>
#include <optional>

namespace noiselab {

/// Grey is the shader's first channel. Without alpha a picture is opaque, like the screen.
enum class Channels : std::uint8_t { Gray, Rgb, Rgba };

/// The names of the enumerators above, in flags and in a PNG's metadata.
inline constexpr std::array<std::string_view, 3> channelsNames{"gray", "rgb", "rgba"};

[[nodiscard]] std::string_view nameOf(Channels channels);
[[nodiscard]] std::optional<Channels> channelsNamed(std::string_view name);

inline constexpr double lowestFrameRate = 0.001;
inline constexpr double highestFrameRate = 10000;

enum class FormatKind : std::uint8_t { Png, Jpeg, Exr, Raw16, Mp4, Webm, Gif, Obj };

struct FileFormat {
    FormatKind kind;
    std::string_view extension;
    std::string_view title;
    /// Bits a sample, where 32 means float. The first of each list is the default.
    std::vector<int> depths;
    std::vector<Channels> channels;
    int maxEdge;
    bool video = false;
    /// Frames a second.
    double fastestRate = highestFrameRate;

    [[nodiscard]] bool holds(int depth) const;
    [[nodiscard]] bool holds(Channels wanted) const;
};

inline constexpr int maxExportEdge = 65536;

/// The only kind of file that Unity's Import Raw lists, and the sides of the squares that it reads.
inline constexpr std::string_view unityExtension = ".raw";
inline constexpr std::array unityEdges{33, 65, 129, 257, 513, 1025, 2049, 4097};
inline constexpr Size defaultUnitySize{1025, 1025};

[[nodiscard]] std::span<const FileFormat> fileFormats();

/// The format that a file's extension names.
[[nodiscard]] Result<const FileFormat*> formatOf(const std::filesystem::path& output);

/// How `format` stores what was asked for, or why it cannot.
[[nodiscard]] Result<PixelFormat> pixelFormatFor(const FileFormat& format, std::optional<int> depth,
                                                 std::optional<Channels> channels);

} // namespace noiselab
