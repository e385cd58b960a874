#include "image/deflate.hpp"

#include <isa-l/igzip_lib.h>
#include <zlib.h>

#include <algorithm>
#include <cassert>
#include <vector>

namespace noiselab {

std::span<const std::uint8_t> deflateFast(std::span<const std::uint8_t> bytes, DeflateAs form) {
    // Kept between calls: fresh pages cost as much as the compression.
    thread_local std::vector<std::uint8_t> scratch(ISAL_DEF_LVL1_DEFAULT);
    thread_local std::vector<std::uint8_t> packed;
    packed.resize(std::max<std::size_t>(packed.size(), compressBound(bytes.size()) + 1024));

    isal_zstream stream{};
    isal_deflate_stateless_init(&stream);
    stream.level = 1;
    stream.level_buf = scratch.data();
    stream.level_buf_size = static_cast<std::uint32_t>(scratch.size());
    stream.flush = form == DeflateAs::Piece ? FULL_FLUSH : NO_FLUSH;
    stream.gzip_flag = form == DeflateAs::Piece ? IGZIP_DEFLATE : IGZIP_ZLIB;
    stream.next_in = const_cast<std::uint8_t*>(bytes.data());
    stream.avail_in = static_cast<std::uint32_t>(bytes.size());
    stream.next_out = packed.data();
    stream.avail_out = static_cast<std::uint32_t>(packed.size());
    [[maybe_unused]] const int outcome = isal_deflate_stateless(&stream);
    assert(outcome == COMP_OK);
    return std::span(packed).first(stream.total_out);
}

} // namespace noiselab
