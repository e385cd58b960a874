#include "output/request/ffmpeg_arguments.hpp"

#include "base/text.hpp"
#include "image/paletted_encoder.hpp"

namespace noiselab {
namespace {

/// H.264 with 4:2:0 chroma subsampling, the only kind that every player takes, needs even sides.
Size playedSize(const VideoSettings& video) {
    const auto [width, height] = video.size;
    return video.kind == FormatKind::Mp4 ? Size{width + width % 2, height + height % 2} : video.size;
}

/// By default ffmpeg converts by BT.601 and does not tag the file, so players guess BT.709 from the size.
std::string asBt709(std::string_view filtersBefore, std::string_view layout, bool oddWidth = false) {
    // At an odd width, ffmpeg's fast chroma subsampling mixes the last column with data past the edge.
    return fmt::format("-vf {}scale=out_color_matrix=bt709:out_range=tv:flags=area+accurate_rnd{},format={},"
                       "setparams=colorspace=bt709:color_primaries=bt709:color_trc=iec61966-2-1:range=tv",
                       filtersBefore, oddWidth ? "+full_chroma_inp" : "", layout);
}

std::string repeatEdgeToFit(const VideoSettings& video) {
    const Size size = playedSize(video);
    if (size == video.size) {
        return "";
    }
    return fmt::format("format=gbrp,pad={}:{},fillborders=right={}:bottom={}:mode=smear,", size.width, size.height,
                       size.width - video.size.width, size.height - video.size.height);
}

/// ffmpeg's name for the layout of the frames that it is sent.
std::string_view inputPixelFormat(const VideoSettings& video) {
    if (isPaletted(video.kind, video.format)) {
        return "pal8";
    }
    switch (video.format.channels) {
    case 1: return "gray";
    case 3: return "rgb0";
    default: return "rgba";
    }
}

std::string codecOptions(const VideoSettings& video) {
    if (video.kind == FormatKind::Mp4) {
        return asBt709(repeatEdgeToFit(video), "yuv420p") +
               " -c:v libx264 -preset veryfast -crf 17 -movflags +faststart -f mp4";
    }
    if (video.kind == FormatKind::Webm) {
        return asBt709("", video.format.channels == 4 ? "yuva420p" : "yuv420p", video.size.width % 2 == 1) +
               " -c:v libvpx-vp9 -deadline realtime -cpu-used 7 -row-mt 1 -crf 20 -b:v 0 -f webm";
    }
    if (!isPaletted(video.kind, video.format)) {
        return "-pix_fmt gray -loop 0 -f gif";
    }
    // ffmpeg would skip the pixels whose indices are as in the frame before, even if that had another palette.
    return fmt::format("-vf crop={}:{}:0:0 -gifflags 0 -loop 0 -f gif", video.size.width, video.size.height);
}

} // namespace

std::vector<std::string> ffmpegArguments(const VideoSettings& video, const std::filesystem::path& file) {
    const bool paletted = isPaletted(video.kind, video.format);
    const std::string options = fmt::format(
        "ffmpeg -nostdin -loglevel error -xerror -y -f rawvideo -pixel_format {} -video_size {}x{} -framerate {} "
        "-i pipe:0 -fflags +bitexact {}",
        inputPixelFormat(video), paletted ? palettedRowBytes(video.size.width) : video.size.width, video.size.height,
        video.frameRate, codecOptions(video));
    const auto pieces = split(options, ' ');
    std::vector<std::string> words(pieces.begin(), pieces.end());
    // The protocol keeps a name with a leading dash or a colon from being read as anything else.
    words.push_back("file:" + file.string());
    return words;
}

Diagnostics videoWarnings(const VideoSettings& video) {
    if (const Size size = playedSize(video); size != video.size) {
        return {warning("video-padded", "players need even sides in an MP4, so the edge is repeated to make {}x{}",
                        size.width, size.height)
                    .withHint("WebM and GIF keep any size")};
    }
    return {};
}

} // namespace noiselab
