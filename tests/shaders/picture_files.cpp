#include "shaders/picture_files.hpp"

#include "support/scratch.hpp"

#include <png.h>
#include <stb_image_write.h>
#include <tinyexr.h>

#include <array>
#include <stdexcept>

namespace noiselab::test {
namespace {

void appendBytes(void* file, void* bytes, int count) {
    static_cast<std::string*>(file)->append(static_cast<const char*>(bytes), count);
}

/// An APP1 segment whose one entry is the orientation.
std::string exifSegment(int orientation, bool bigEndian) {
    std::string segment("\xff\xe1\0\x22"
                        "Exif\0\0",
                        10);
    segment += bigEndian ? "MM" : "II";
    // Each a value and its width: TIFF's mark, the list's offset and length, the entry, and no further list.
    const std::array<std::pair<int, int>, 9> fields{
        {{42, 2}, {8, 4}, {1, 2}, {0x112, 2}, {3, 2}, {1, 4}, {orientation, 2}, {0, 2}, {0, 4}}};
    for (const auto& [value, width] : fields) {
        for (int byte = 0; byte < width; ++byte) {
            segment += static_cast<char>(value >> 8 * (bigEndian ? width - 1 - byte : byte));
        }
    }
    return segment;
}

} // namespace

std::string pngFile(Size size, std::uint32_t format, const void* samples,
                    const std::vector<std::uint8_t>& rgbaPalette) {
    png_image image{.version = PNG_IMAGE_VERSION,
                    .width = static_cast<png_uint_32>(size.width),
                    .height = static_cast<png_uint_32>(size.height),
                    .format = format,
                    .colormap_entries = static_cast<png_uint_32>(rgbaPalette.size() / 4)};
    png_alloc_size_t length = PNG_IMAGE_PNG_SIZE_MAX(image);
    std::string file(length, '\0');
    if (png_image_write_to_memory(&image, file.data(), &length, 0, samples, 0, rgbaPalette.data()) == 0) {
        throw std::runtime_error(image.message);
    }
    return file.substr(0, length);
}

std::string blueAboveRedPng() {
    return pngFile({1, 2}, PNG_FORMAT_RGB, std::array<std::uint8_t, 6>{0, 0, 255, 255, 0, 0}.data());
}

std::string greyJpegFile(Size size, const std::vector<std::uint8_t>& samples, int orientation, bool bigEndianExif) {
    std::string file;
    stbi_write_jpg_to_func(appendBytes, &file, size.width, size.height, 1, samples.data(), 100);
    return file.insert(2, exifSegment(orientation, bigEndianExif));
}

std::string hdrFile(Size size, const std::vector<float>& rgb) {
    std::string file;
    stbi_write_hdr_to_func(appendBytes, &file, size.width, size.height, 3, rgb.data());
    return file;
}

std::string exrFile(Size size, const std::vector<float>& samples, bool half) {
    const Scratch scratch;
    SaveEXR(samples.data(), size.width, size.height, static_cast<int>(samples.size() / size.area()), half ? 1 : 0,
            (scratch / "a.exr").c_str(), nullptr);
    return scratch.read("a.exr");
}

} // namespace noiselab::test
