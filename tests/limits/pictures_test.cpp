#include "limits/refusal.hpp"

#include "image/decode.hpp"
#include "image/png_chunks.hpp"

#include <zlib.h>

namespace noiselab::test {
namespace {

/// A grey PNG whose header claims `size`, and whose data inflates to `zeros` bytes.
std::string pngClaiming(Size size, std::uint8_t depth, std::size_t zeros) {
    Bytes header;
    appendBigEndian(header, size.width);
    appendBigEndian(header, size.height);
    header.insert(header.end(), {depth, 0, 0, 0, 0});
    uLongf length = compressBound(zeros);
    Bytes data(length);
    compress2(data.data(), &length, Bytes(zeros).data(), zeros, Z_BEST_SPEED);
    Bytes file(pngSignature.begin(), pngSignature.end());
    appendPngChunk(file, "IHDR", header);
    appendPngChunk(file, "IDAT", std::span(data).first(length));
    appendPngChunk(file, "IEND", {});
    return {file.begin(), file.end()};
}

std::string hdrClaiming(Size size) {
    return fmt::format("#?RADIANCE\nFORMAT=32-bit_rle_rgbe\n\n-Y {} +X {}\n", size.height, size.width);
}

/// A fuzzer's seed, with `bytes` written from `offset` past the start of `mark`.
std::string seedWith(const char* name, std::string_view mark, std::size_t offset, std::string_view bytes) {
    std::string file = must(readerOf({})(std::filesystem::path(PICTURE_SEEDS) / name)).bytes;
    return file.replace(file.find(mark) + offset, bytes.size(), bytes);
}

using namespace std::string_view_literals;

TEST(Pictures, AreLimitedBySideAndByMemoryInEveryFormat) {
    EXPECT_EQ(outcomeOf(decodeImage(pngClaiming({maxImageEdge, 1}, 8, maxImageEdge + 1))), accepted);
    EXPECT_EQ(must(decodedBytesOf(hdrClaiming({16384, 8192}))), maxImageBytes);
    for (const std::string& file : {pngClaiming({maxImageEdge + 1, 1}, 8, 1), pngClaiming({1, 2'000'000'000}, 8, 1),
                                    hdrClaiming({16384, 8193}), seedWith("colour.jpg", "\xff\xc0", 5, "\xf0\0\xf0\0"sv),
                                    seedWith("zip.exr", "dataWindow", 29, "\0\0\1\0"sv)}) {
        EXPECT_EQ(outcomeOf(decodeImage(file)), "image-too-large") << file.substr(0, 4);
    }
}

TEST(Pictures, WhoseHeadersLieAreDamaged) {
    for (const std::string& file :
         {pngClaiming({16384, 16384}, 16, 99), hdrClaiming({16384, 8192}), hdrClaiming({0, 4}),
          seedWith("colour.jpg", "\xff\xc0", 5, "\x40\0\x40\0"sv),
          seedWith("zip.exr", "dataWindow", 33, "\0\x10\0\0"sv), seedWith("zip.exr", "chlist", 7, "\0\0\0\x7f"sv)}) {
        EXPECT_EQ(outcomeOf(decodeImage(file)), "image-damaged") << file.substr(0, 4);
    }
}

TEST(Pictures, ThatHideAVastAttributeInsideAnotherAreDamaged) {
    const std::string_view file = "v/1\1\2\0\0\0a\0int\0\14\0\0\0wxyzb\0c\0\0\0\0\x7f\0"sv;
    EXPECT_NE(decodeImage(file).firstError().message.text().find("its header cannot be read"), std::string::npos);
}

TEST(Pictures, ThatInflateFarPastTheirPixelsAreDamaged) {
    EXPECT_EQ(outcomeOf(decodeImage(pngClaiming({1, 1}, 8, std::size_t{48} << 20))), "image-damaged");
}

TEST(Pictures, AreLimitedTogetherBeforeAnyIsDecoded) {
    // Decoding one would show that it is damaged.
    const MemoryFiles files{{"1.png", pngClaiming({16384, 16384}, 8, 1)},
                            {"2.png", pngClaiming({16384, 16384}, 8, 1)},
                            {"3.png", pngClaiming({1, 1}, 8, 2)}};
    const auto sampling = [](std::size_t count) {
        return shaderWith("", numbered("uniform sampler2D s{0}; // {0}.png\n", count));
    };
    EXPECT_EQ(outcomeOfLoading(sampling(2), files), "image-damaged");
    EXPECT_EQ(outcomeOfLoading(sampling(3), files), "images-too-large");
    EXPECT_EQ(outcomeOfLoading(shaderWith("", "uniform samplerCube s; // 1.png"), files), "images-too-large");
}

} // namespace
} // namespace noiselab::test
