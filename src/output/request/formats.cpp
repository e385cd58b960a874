#include "output/request/formats.hpp"

#include "base/text.hpp"
#include "image/jpeg_encoder.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace noiselab {

std::string_view nameOf(Channels channels) {
    return channelsNames.at(static_cast<std::size_t>(channels));
}

std::optional<Channels> channelsNamed(std::string_view name) {
    const auto* found = std::ranges::find(channelsNames, name == "grey" ? "gray" : name);
    return found == channelsNames.end() ? std::nullopt
                                        : std::optional(static_cast<Channels>(found - channelsNames.begin()));
}

bool FileFormat::holds(int depth) const {
    return std::ranges::count(depths, depth) > 0;
}

bool FileFormat::holds(Channels wanted) const {
    return std::ranges::count(channels, wanted) > 0;
}

std::span<const FileFormat> fileFormats() {
    using enum Channels;
    // ffmpeg takes no frame of 2^28 pixels, and no player comes near that.
    constexpr int maxVideoEdge = 8192;
    // A GIF's delays are hundredths of a second, and browsers play a delay of 1 as 10.
    constexpr double fastestGif = 50;
    static const std::vector<FileFormat> formats{
        {FormatKind::Png, ".png", "PNG", {8, 16}, {Rgb, Gray, Rgba}, maxExportEdge},
        {FormatKind::Jpeg, ".jpg", "JPEG", {8}, {Rgb, Gray}, maxJpegEdge},
        {FormatKind::Exr, ".exr", "EXR", {32}, {Rgb, Gray, Rgba}, maxExportEdge},
        {FormatKind::Raw16, ".r16", "Raw heightmap", {16}, {Gray}, maxExportEdge},
        {FormatKind::Raw16, unityExtension, "Unity heightmap", {16}, {Gray}, maxExportEdge},
        {FormatKind::Mp4, ".mp4", "MP4", {8}, {Rgb, Gray}, maxVideoEdge, true},
        {FormatKind::Webm, ".webm", "WebM", {8}, {Rgb, Gray, Rgba}, maxVideoEdge, true},
        {FormatKind::Gif, ".gif", "GIF", {8}, {Rgb, Gray}, maxVideoEdge, true, fastestGif},
        {FormatKind::Obj, ".obj", "OBJ mesh", {32}, {Rgb}, maxExportEdge},
    };
    return formats;
}

Result<const FileFormat*> formatOf(const std::filesystem::path& output) {
    std::string extension = extensionOf(output);
    if (extension == ".jpeg") {
        extension = ".jpg";
    }
    std::vector<std::string> known;
    for (const FileFormat& format : fileFormats()) {
        if (format.extension == extension) {
            return &format;
        }
        known.emplace_back(format.extension);
    }
    return error("unknown-format", "'{}' does not end in one of {}", output.string(), join(known, " "));
}

Result<PixelFormat> pixelFormatFor(const FileFormat& format, std::optional<int> depth,
                                   std::optional<Channels> channels) {
    const int bits = depth.value_or(format.depths.front());
    const Channels kept = channels.value_or(format.channels.front());
    if (!format.holds(bits)) {
        std::vector<std::string> depths;
        for (const int each : format.depths) {
            depths.push_back(std::to_string(each));
        }
        return error("bad-depth", "a {} file has {} bits a sample, not {}", format.extension, eitherOf(depths), bits)
            .withHint(bits == 16 ? ".png and .r16 have 16" : "");
    }
    if (!format.holds(kept)) {
        std::vector<std::string> names(format.channels.size());
        std::ranges::transform(format.channels, names.begin(), nameOf);
        return error("bad-channels", "a {} file holds {}, not {}", format.extension, eitherOf(names), nameOf(kept));
    }
    constexpr std::array counts{1, 3, 4};
    SampleType type = SampleType::Float32;
    if (bits == 8) {
        type = SampleType::Uint8;
    } else if (bits == 16) {
        type = SampleType::Uint16;
    }
    return PixelFormat{counts.at(static_cast<std::size_t>(kept)), type};
}

} // namespace noiselab
