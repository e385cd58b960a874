#include "image/jpeg_encoder.hpp"

#include <array>
#include <cstdio>
#include <stdexcept>
#include <utility>

#include <jpeglib.h>

namespace noiselab {
namespace {

/// A JPEG is one stream, so the compression happens in `append`.
class JpegEncoder : public Encoder {
public:
    JpegEncoder(Size size, PixelFormat format) : Encoder(size, format) {
        jpeg_.err = jpeg_std_error(&errors_);
        // Sizes are checked before, so only a lack of memory gets here. The library's own handler would exit.
        errors_.error_exit = [](j_common_ptr jpeg) {
            throw std::runtime_error(jpeg->err->jpeg_message_table[jpeg->err->msg_code]);
        };
        jpeg_create_compress(&jpeg_);
        jpeg_.client_data = this;
        jpeg_.dest = &destination_;
        destination_.init_destination = destination_.term_destination = [](j_compress_ptr) {};
        destination_.empty_output_buffer = [](j_compress_ptr jpeg) -> boolean {
            auto* self = static_cast<JpegEncoder*>(jpeg->client_data);
            self->drain(self->block_.size());
            return TRUE;
        };
        drain(0);
    }

    ~JpegEncoder() override { jpeg_destroy_compress(&jpeg_); }

    Bytes header() override {
        constexpr int quality = 95;
        jpeg_.image_width = size().width;
        jpeg_.image_height = size().height;
        jpeg_.input_components = format().channels == 1 ? 1 : 4;
        jpeg_.in_color_space = format().channels == 1 ? JCS_GRAYSCALE : JCS_EXT_RGBX;
        jpeg_set_defaults(&jpeg_);
        jpeg_set_quality(&jpeg_, quality, TRUE);
        jpeg_.comp_info[0].h_samp_factor = jpeg_.comp_info[0].v_samp_factor = 1;
        jpeg_start_compress(&jpeg_, TRUE);
        return take();
    }

    Bytes append(EncodedRows rows) override {
        const std::size_t rowBytes = std::size_t{jpeg_.image_width} * jpeg_.input_components;
        for (std::size_t start = 0; start < rows.bytes.size(); start += rowBytes) {
            JSAMPROW row = &rows.bytes[start];
            jpeg_write_scanlines(&jpeg_, &row, 1);
        }
        return take();
    }

    FileEnding finish() override {
        jpeg_finish_compress(&jpeg_);
        return {take()};
    }

private:
    void drain(std::size_t count) {
        made_.insert(made_.end(), block_.data(), block_.data() + count);
        destination_.next_output_byte = block_.data();
        destination_.free_in_buffer = block_.size();
    }

    Bytes take() {
        drain(block_.size() - destination_.free_in_buffer);
        return std::exchange(made_, {});
    }

    jpeg_compress_struct jpeg_{};
    jpeg_error_mgr errors_{};
    jpeg_destination_mgr destination_{};
    std::array<JOCTET, 1 << 16> block_{};
    Bytes made_;
};

} // namespace

std::unique_ptr<Encoder> makeJpegEncoder(Size size, PixelFormat format) {
    return std::make_unique<JpegEncoder>(size, format);
}

} // namespace noiselab
