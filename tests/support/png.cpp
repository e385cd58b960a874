#include "support/png.hpp"

#include <png.h>

#include <cstring>

namespace noiselab::test {

Image readPng(const std::filesystem::path& path) {
    png_image png{.version = PNG_IMAGE_VERSION};
    if (png_image_begin_read_from_file(&png, path.c_str()) != 0) {
        png.format = PNG_FORMAT_RGBA;
        Image image({static_cast<int>(png.width), static_cast<int>(png.height)}, {});
        const auto bottomRowFirst = -static_cast<png_int_32>(image.rowBytes());
        if (png_image_finish_read(&png, nullptr, image.bytes().data(), bottomRowFirst, nullptr) != 0 &&
            png.warning_or_error == 0) {
            return image;
        }
    }
    throw std::runtime_error(path.string() + ": " + png.message);
}

Image readPngAsStored(const std::filesystem::path& path) {
    const std::unique_ptr<std::FILE, int (*)(std::FILE*)> file(std::fopen(path.c_str(), "rb"), std::fclose);
    if (!file) {
        throw std::runtime_error("cannot open " + path.string());
    }
    const auto object = [](png_structp, png_const_charp message) { throw std::runtime_error(message); };
    png_structp png = png_create_read_struct(PNG_LIBPNG_VER_STRING, nullptr, object, object);
    png_infop info = png_create_info_struct(png);
    png_init_io(png, file.get());
    png_read_png(png, info, PNG_TRANSFORM_SWAP_ENDIAN, nullptr);
    const Size size{static_cast<int>(png_get_image_width(png, info)),
                    static_cast<int>(png_get_image_height(png, info))};
    Image image(size, {png_get_channels(png, info),
                       png_get_bit_depth(png, info) == 16 ? SampleType::Uint16 : SampleType::Uint8});
    for (int y = 0; y < size.height; ++y) {
        std::memcpy(image.row(y).data(), png_get_rows(png, info)[size.height - 1 - y], image.rowBytes());
    }
    png_destroy_read_struct(&png, &info, nullptr);
    return image;
}

} // namespace noiselab::test
