#include "image/deflate.hpp"

#include <gtest/gtest.h>
#include <zlib.h>

#include <algorithm>
#include <array>
#include <random>
#include <vector>

namespace noiselab {
namespace {

using Block = std::vector<std::uint8_t>;

Block randomBlock(std::mt19937& random, std::size_t size) {
    Block block(size);
    std::ranges::generate(block, [&] { return static_cast<std::uint8_t>(random() % 3 != 0 ? 128 : random() % 4); });
    return block;
}

/// Compresses from further down the stack, so that the compressor's state lies at another address.
[[gnu::noinline]] Block deflatedAtDepth(const Block& block, int depth) {
    std::array<volatile std::uint8_t, 1U << 16U> padding;
    padding[0] = 0;
    const std::span packed = depth == 0 ? deflateFast(block, DeflateAs::ZlibStream) : std::span<const std::uint8_t>();
    Block result = depth == 0 ? Block(packed.begin(), packed.end()) : deflatedAtDepth(block, depth - 1);
    padding[1] = 0;
    return result;
}

TEST(Deflate, GivesTheSameBytesWhereverItsStateLies) {
    std::mt19937 random(1);
    for (int trial = 0; trial < 300; ++trial) {
        const Block block = randomBlock(random, 2000);
        const Block first = deflatedAtDepth(block, 0);
        for (int depth = 1; depth < 60; ++depth) {
            ASSERT_EQ(deflatedAtDepth(block, depth), first) << "trial " << trial;
        }
    }
}

TEST(Deflate, ZlibReadsBackEveryShortLength) {
    std::mt19937 random(2);
    for (std::size_t size = 1; size < 400; ++size) {
        const Block block = randomBlock(random, size);
        const std::span packed = deflateFast(block, DeflateAs::ZlibStream);
        Block read(size);
        uLongf length = size;
        ASSERT_EQ(uncompress(read.data(), &length, packed.data(), packed.size()), Z_OK) << size;
        ASSERT_EQ(read, block);
    }
}

} // namespace
} // namespace noiselab
