#include "image/decoder.hpp"

#include <png.h>

#include <bit>

namespace noiselab {
namespace {

/// Owns libpng's state from before the first call that may throw.
struct PngState {
    PngState() = default;
    PngState(const PngState&) = delete;
    PngState& operator=(const PngState&) = delete;
    ~PngState() { png_destroy_read_struct(&png, &info, nullptr); }

    png_structp png = png_create_read_struct(
        PNG_LIBPNG_VER_STRING, nullptr, [](png_structp, const char* reason) { throw std::runtime_error(reason); },
        [](png_structp, const char* /*warning*/) {});
    png_infop info = png_create_info_struct(png);
};

class PngDecoder : public Decoder, PngState {
public:
    explicit PngDecoder(std::string_view file) : rest_(file) {
        png_set_read_fn(png, this, [](png_structp reading, png_bytep bytes, std::size_t count) {
            static_cast<PngDecoder*>(png_get_io_ptr(reading))->read(reinterpret_cast<char*>(bytes), count);
        });
        png_set_user_limits(png, PNG_UINT_31_MAX, PNG_UINT_31_MAX);
        // Skips all but the pixels, the palette and its transparency. Text and profiles may inflate without end.
        png_set_keep_unknown_chunks(png, PNG_HANDLE_CHUNK_NEVER, nullptr, -1);
        png_read_info(png, info);
    }

    [[nodiscard]] Size size() const override {
        return {static_cast<int>(png_get_image_width(png, info)), static_cast<int>(png_get_image_height(png, info))};
    }

    [[nodiscard]] SampleType type() const override {
        return png_get_bit_depth(png, info) == 16 ? SampleType::Uint16 : SampleType::Uint8;
    }

    Image decode() override {
        Image image(size(), {.type = type()});
        png_set_expand(png);
        png_set_gray_to_rgb(png);
        png_set_add_alpha(png, 0xffff, PNG_FILLER_AFTER);
        if constexpr (std::endian::native == std::endian::little) {
            png_set_swap(png);
        }
        for (int pass = png_set_interlace_handling(png); pass > 0; --pass) {
            for (int y = image.size().height - 1; y >= 0; --y) {
                bytesLeftForRow_ = 2 * image.rowBytes() + slackBytes;
                png_read_row(png, reinterpret_cast<png_bytep>(image.row(y).data()), nullptr);
            }
        }
        return image;
    }

private:
    /// With the last row, libpng inflates whatever follows it, which may be a thousand times the file's size.
    static constexpr std::size_t slackBytes = 1 << 17;

    void read(char* bytes, std::size_t count) {
        if (count > bytesLeftForRow_) {
            throw std::runtime_error("it holds more than its pixels");
        }
        bytesLeftForRow_ -= count;
        takeBytes(rest_, count).copy(bytes, count);
    }

    std::string_view rest_;
    std::size_t bytesLeftForRow_ = SIZE_MAX;
};

} // namespace

std::unique_ptr<Decoder> makePngDecoder(std::string_view file) {
    return std::make_unique<PngDecoder>(file);
}

} // namespace noiselab
