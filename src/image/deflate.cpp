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
    isal_deflate_init(&stream);
    stream.level = 1;
    stream.level_buf = scratch.data();
    stream.level_buf_size = static_cast<std::uint32_t>(scratch.size());
    stream.gzip_flag = form == DeflateAs::Piece ? IGZIP_DEFLATE : IGZIP_ZLIB;
    stream.next_out = packed.data();
    stream.avail_out = static_cast<std::uint32_t>(packed.size());
    const auto feed = [&](std::span<const std::uint8_t> part, std::uint16_t flush) {
        stream.next_in = const_cast<std::uint8_t*>(part.data());
        stream.avail_in = static_cast<std::uint32_t>(part.size());
        stream.flush = flush;
        [[maybe_unused]] const int outcome = isal_deflate(&stream);
        assert(outcome == COMP_OK && stream.avail_in == 0);
    };
    // With no history, ISA-L's assembly hashes the stream's address, and the bytes differ from run to run.
    // A few bytes flushed first go through its C code, and give it a history.
    constexpr std::size_t leadBytes = 8;
    if (bytes.size() > leadBytes) {
        feed(bytes.first(leadBytes), SYNC_FLUSH);
        bytes = bytes.subspan(leadBytes);
    }
    stream.end_of_stream = form == DeflateAs::ZlibStream ? 1 : 0;
    feed(bytes, form == DeflateAs::Piece ? FULL_FLUSH : NO_FLUSH);
    return std::span(packed).first(stream.total_out);
}

} // namespace noiselab
