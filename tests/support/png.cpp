#include "support/png.hpp"

#include <png.h>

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

} // namespace noiselab::test
