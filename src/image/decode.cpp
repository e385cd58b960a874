#include "image/decode.hpp"

#include "base/text.hpp"

#include <libexif/exif-data.h>
#include <stb_image.h>
#include <tinyexr.h>

#include <algorithm>
#include <array>
#include <cstring>

namespace noiselab {
namespace {

using FileBytes = std::span<const unsigned char>;
using DecodedPixels = std::unique_ptr<void, decltype(&std::free)>;

constexpr int maxImageEdge = 16384;
constexpr int uprightOrientation = 1;

Status checkImageSize(std::int64_t width, std::int64_t height) {
    if (width > maxImageEdge || height > maxImageEdge) {
        return error("image-too-large", "this picture is {}x{}, and the limit is {} a side", width, height,
                     maxImageEdge);
    }
    return {};
}

Diagnostic damagedImage(const char* reason) {
    return error("image-damaged", "this picture is damaged or cut off ({})", reason != nullptr ? reason : "no data");
}

/// Copies rows that are stored top first, turning them as an EXIF orientation (1 to 8) says.
Image upright(const DecodedPixels& stored, Size storedSize, SampleType type, int orientation) {
    const bool transposed = orientation >= 5;
    const bool mirrorX = orientation == 2 || orientation == 3 || orientation == 7 || orientation == 8;
    const bool mirrorY = orientation == 3 || orientation == 4 || orientation == 6 || orientation == 7;
    Image image(transposed ? Size{storedSize.height, storedSize.width} : storedSize, {.type = type});
    const std::size_t pixelBytes = image.format().pixelBytes();
    const auto* pixels = static_cast<const std::byte*>(stored.get());
    for (int fromTop = 0; fromTop < image.size().height; ++fromTop) {
        const std::span row = image.row(image.size().height - 1 - fromTop);
        if (orientation == uprightOrientation) {
            std::memcpy(row.data(), pixels + fromTop * row.size(), row.size());
            continue;
        }
        for (int x = 0; x < image.size().width; ++x) {
            const int across = transposed ? fromTop : x;
            const int down = transposed ? x : fromTop;
            const std::size_t storedX = mirrorX ? storedSize.width - 1 - across : across;
            const std::size_t storedY = mirrorY ? storedSize.height - 1 - down : down;
            std::memcpy(&row[x * pixelBytes], pixels + (storedY * storedSize.width + storedX) * pixelBytes, pixelBytes);
        }
    }
    return image;
}

int exifOrientation(FileBytes file) {
    const std::unique_ptr<ExifData, decltype(&exif_data_unref)> exif(
        exif_data_new_from_data(file.data(), static_cast<unsigned>(file.size())), exif_data_unref);
    const ExifEntry* entry = exif ? exif_content_get_entry(exif->ifd[EXIF_IFD_0], EXIF_TAG_ORIENTATION) : nullptr;
    if (entry == nullptr || entry->size < 2) {
        return uprightOrientation;
    }
    const int orientation = exif_get_short(entry->data, exif_data_get_byte_order(exif.get()));
    return orientation >= 1 && orientation <= 8 ? orientation : uprightOrientation;
}

Result<Image> decodeExr(FileBytes file, const EXRVersion& version) {
    const char* reason = nullptr;
    const auto damaged = [&] {
        Diagnostic failure = damagedImage(reason);
        FreeEXRErrorMessage(reason);
        return failure;
    };
    EXRHeader header;
    InitEXRHeader(&header);
    const int parsed = ParseEXRHeaderFromMemory(&header, &version, file.data(), file.size(), &reason);
    const EXRBox2i window = header.data_window;
    const bool grey = header.num_channels == 1;
    FreeEXRHeader(&header);
    if (parsed != TINYEXR_SUCCESS) {
        return damaged();
    }
    const Status fits =
        checkImageSize(std::int64_t{window.max_x} - window.min_x + 1, std::int64_t{window.max_y} - window.min_y + 1);
    if (!fits) {
        return fits.errors();
    }
    float* rgba = nullptr;
    Size size;
    if (LoadEXRFromMemory(&rgba, &size.width, &size.height, file.data(), file.size(), &reason) != TINYEXR_SUCCESS) {
        return damaged();
    }
    const DecodedPixels pixels(rgba, std::free);
    // tinyexr copies a lone channel into alpha too.
    for (std::size_t i = 0; grey && i < size.area(); ++i) {
        rgba[4 * i + 3] = 1.0F;
    }
    return upright(pixels, size, SampleType::Float32, uprightOrientation);
}

/// At the end of an HDR file that is cut off, stb loops for ever or makes up pixels. So it reads through this, which
/// notices the end, and then gives bytes that bring it to a stop.
struct HdrReader {
    FileBytes rest;
    bool ranOut = false;

    static int read(void* self, char* bytes, int count) {
        auto& reader = *static_cast<HdrReader*>(self);
        const std::size_t given = std::min<std::size_t>(count, reader.rest.size());
        // stb asks either for one pixel, which it needs whole, or for a buffer's worth, of which it needs a byte.
        constexpr int pixelBytes = 4;
        if (given < static_cast<std::size_t>(count <= pixelBytes ? count : 1)) {
            reader.ranOut = true;
            std::memset(bytes, 0xff, count);
            return count;
        }
        std::memcpy(bytes, reader.rest.data(), given);
        reader.rest = reader.rest.subspan(given);
        return static_cast<int>(given);
    }
};

Result<Image> decodeHdr(FileBytes file) {
    constexpr stbi_io_callbacks callbacks{HdrReader::read, [](void*, int) {},
                                          [](void* self) -> int { return static_cast<HdrReader*>(self)->ranOut; }};
    HdrReader reader{file};
    Size size;
    const DecodedPixels pixels(stbi_loadf_from_callbacks(&callbacks, &reader, &size.width, &size.height, nullptr, 4),
                               std::free);
    if (!pixels || reader.ranOut) {
        return damagedImage(reader.ranOut ? "it ends early" : stbi_failure_reason());
    }
    return upright(pixels, size, SampleType::Float32, uprightOrientation);
}

Result<Image> decodeWithStb(FileBytes file) {
    const auto length = static_cast<int>(file.size());
    Size size;
    if (stbi_info_from_memory(file.data(), length, &size.width, &size.height, nullptr) == 0 || size.width < 1 ||
        size.height < 1) {
        return damagedImage("its header cannot be read");
    }
    if (const Status fits = checkImageSize(size.width, size.height); !fits) {
        return fits.errors();
    }
    const auto load = [&](auto loader, SampleType type) -> Result<Image> {
        const DecodedPixels pixels(loader(file.data(), length, &size.width, &size.height, nullptr, 4), std::free);
        if (!pixels) {
            return damagedImage(stbi_failure_reason());
        }
        return upright(pixels, size, type, exifOrientation(file));
    };
    if (stbi_is_hdr_from_memory(file.data(), length) != 0) {
        return decodeHdr(file);
    }
    if (stbi_is_16_bit_from_memory(file.data(), length) != 0) {
        return load(stbi_load_16_from_memory, SampleType::Uint16);
    }
    return load(stbi_load_from_memory, SampleType::Uint8);
}

} // namespace

Result<Image> decodeImage(std::string_view bytes) {
    const FileBytes file(reinterpret_cast<const unsigned char*>(bytes.data()), bytes.size());
    EXRVersion version{};
    if (ParseEXRVersionFromMemory(&version, file.data(), file.size()) == TINYEXR_SUCCESS) {
        return decodeExr(file, version);
    }
    // stb knows more formats, but does not notice when those are cut off.
    if (bytes.starts_with("\x89PNG") || bytes.starts_with("\xff\xd8") || bytes.starts_with("#?")) {
        return decodeWithStb(file);
    }
    return error("image-unknown", "this is not a PNG, JPEG, HDR or EXR picture");
}

bool hasImageExtension(const std::filesystem::path& path) {
    constexpr std::array<std::string_view, 5> extensions{".png", ".jpg", ".jpeg", ".hdr", ".exr"};
    return std::ranges::find(extensions, extensionOf(path)) != extensions.end();
}

} // namespace noiselab
