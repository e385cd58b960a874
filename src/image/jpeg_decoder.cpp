#include "image/decoder.hpp"

#include <libexif/exif-data.h>

#include <array>
#include <cstdio>
#include <cstring>
#include <vector>

#include <jpeglib.h>

#include <jerror.h>

namespace noiselab {
namespace {

/// What turns the stored picture upright.
struct Orientation {
    bool transposed = false;
    bool mirrorX = false;
    bool mirrorY = false;
};

Orientation exifOrientation(const unsigned char* file, std::size_t size) {
    const std::unique_ptr<ExifData, decltype(&exif_data_unref)> exif(
        exif_data_new_from_data(file, static_cast<unsigned>(size)), exif_data_unref);
    const ExifEntry* entry = exif ? exif_content_get_entry(exif->ifd[EXIF_IFD_0], EXIF_TAG_ORIENTATION) : nullptr;
    if (entry == nullptr || entry->size < 2) {
        return {};
    }
    const int tag = exif_get_short(entry->data, exif_data_get_byte_order(exif.get()));
    return {tag >= 5 && tag <= 8, tag == 2 || tag == 3 || tag == 7 || tag == 8,
            tag == 3 || tag == 4 || tag == 6 || tag == 7};
}

[[noreturn]] void throwJpegMessage(j_common_ptr jpeg) {
    std::array<char, JMSG_LENGTH_MAX> reason{};
    jpeg->err->format_message(jpeg, reason.data());
    throw std::runtime_error(reason.data());
}

/// Where pixels are missing, the library only warns, and makes them up. These warnings lose nothing.
void throwUnlessHarmless(j_common_ptr jpeg, int level) {
    const int code = jpeg->err->msg_code;
    if (level < 0 && code != JWRN_EXTRANEOUS_DATA && code != JWRN_JFIF_MAJOR && code != JWRN_NOT_SEQUENTIAL) {
        throwJpegMessage(jpeg);
    }
}

/// Each scan of a progressive file goes over all pixels, and may take only a few bytes.
void throwAfterManyScans(j_common_ptr jpeg) {
    constexpr int mostScans = 100;
    if (reinterpret_cast<j_decompress_ptr>(jpeg)->input_scan_number > mostScans) {
        throw std::runtime_error("it has too many scans");
    }
}

/// Print files store how much of each ink is left out.
void inksToRgba(std::span<JSAMPLE> row) {
    for (std::size_t i = 0; i < row.size(); i += 4) {
        for (std::size_t channel = 0; channel < 3; ++channel) {
            row[i + channel] = static_cast<JSAMPLE>((row[i + channel] * row[i + 3] + 127) / 255);
        }
        row[i + 3] = 255;
    }
}

class JpegDecoder : public Decoder {
public:
    explicit JpegDecoder(std::string_view file) {
        const auto* bytes = reinterpret_cast<const unsigned char*>(file.data());
        jpeg_.err = jpeg_std_error(&errors_);
        errors_.error_exit = throwJpegMessage;
        errors_.emit_message = throwUnlessHarmless;
        jpeg_create_decompress(&jpeg_);
        jpeg_.progress = &progress_;
        jpeg_mem_src(&jpeg_, bytes, file.size());
        jpeg_read_header(&jpeg_, TRUE);
        orientation_ = exifOrientation(bytes, file.size());
    }

    [[nodiscard]] Size size() const override {
        const Size stored = storedSize();
        return orientation_.transposed ? Size{stored.height, stored.width} : stored;
    }

    [[nodiscard]] SampleType type() const override { return SampleType::Uint8; }

    Image decode() override {
        const bool inks = jpeg_.out_color_space == JCS_CMYK;
        jpeg_.out_color_space = inks ? JCS_CMYK : JCS_EXT_RGBA;
        jpeg_start_decompress(&jpeg_);
        Image image(size(), {});
        std::vector<JSAMPLE> row(std::size_t{4} * storedSize().width);
        for (int y = 0; y < storedSize().height; ++y) {
            JSAMPROW start = row.data();
            jpeg_read_scanlines(&jpeg_, &start, 1);
            if (inks) {
                inksToRgba(row);
            }
            place(row, y, image);
        }
        return image;
    }

private:
    [[nodiscard]] Size storedSize() const {
        return {static_cast<int>(jpeg_.image_width), static_cast<int>(jpeg_.image_height)};
    }

    void place(std::span<const JSAMPLE> row, int storedY, Image& image) const {
        const Size stored = storedSize();
        const int down = orientation_.mirrorY ? stored.height - 1 - storedY : storedY;
        for (int storedX = 0; storedX < stored.width; ++storedX) {
            const int across = orientation_.mirrorX ? stored.width - 1 - storedX : storedX;
            const auto [x, fromTop] = orientation_.transposed ? std::pair(down, across) : std::pair(across, down);
            std::memcpy(&image.row(image.size().height - 1 - fromTop)[std::size_t{4} * x],
                        &row[std::size_t{4} * storedX], 4);
        }
    }

    jpeg_error_mgr errors_{};
    jpeg_progress_mgr progress_{.progress_monitor = throwAfterManyScans};
    jpeg_decompress_struct jpeg_{};
    /// Frees the library's memory even when the constructor throws.
    std::unique_ptr<jpeg_decompress_struct, decltype(&jpeg_destroy_decompress)> owner_{&jpeg_, jpeg_destroy_decompress};
    Orientation orientation_;
};

} // namespace

std::unique_ptr<Decoder> makeJpegDecoder(std::string_view file) {
    return std::make_unique<JpegDecoder>(file);
}

} // namespace noiselab
