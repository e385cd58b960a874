#include "gauges.hpp"

#include <glad/gl.h>
#include <malloc.h>
#include <unistd.h>

#include <filesystem>
#include <fstream>

namespace noiselab::bench {
namespace {

namespace fs = std::filesystem;

std::int64_t entriesIn(const fs::path& folder) {
    return std::distance(fs::directory_iterator(folder), {});
}

std::int64_t linesStarting(const fs::path& file, std::string_view start) {
    std::ifstream stream(file);
    std::int64_t count = 0;
    for (std::string line; std::getline(stream, line);) {
        count += line.starts_with(start) ? 1 : 0;
    }
    return count;
}

std::int64_t inotifyWatches() {
    std::int64_t count = 0;
    for (const auto& descriptor : fs::directory_iterator("/proc/self/fdinfo")) {
        count += linesStarting(descriptor.path(), "inotify wd:");
    }
    return count;
}

std::int64_t heapKibibytes() {
    const struct mallinfo2 heap = mallinfo2();
    return static_cast<std::int64_t>(heap.uordblks + heap.hblkhd) / 1024;
}

std::int64_t residentKibibytes() {
    malloc_trim(0);
    std::int64_t size = 0;
    std::int64_t resident = 0;
    std::ifstream("/proc/self/statm") >> size >> resident;
    return resident * sysconf(_SC_PAGESIZE) / 1024;
}

/// GL cannot list its objects, but drivers number them from 1.
std::int64_t glObjects() {
    constexpr GLuint highestName = 1 << 19;
    std::int64_t count = 0;
    for (const auto exists : {glIsProgram, glIsShader, glIsTexture, glIsSampler, glIsBuffer, glIsVertexArray,
                              glIsFramebuffer, glIsRenderbuffer}) {
        for (GLuint name = 1; name <= highestName; ++name) {
            count += exists(name);
        }
    }
    return count;
}

} // namespace

std::vector<Gauge> readGauges() {
    glFinish();
    // Undo takes about 30 KiB a round, until each file has its thousand steps.
    return {{"heap, KiB", heapKibibytes(), 512},
            {"resident, KiB", residentKibibytes(), 4096},
            {"mappings", linesStarting("/proc/self/maps", ""), 64},
            // Whether a picture is first drawn roughly, on targets of its own, depends on the clock.
            {"GL objects", glObjects(), 8},
            {"descriptors", entriesIn("/proc/self/fd")},
            {"threads", entriesIn("/proc/self/task")},
            {"inotify watches", inotifyWatches()}};
}

} // namespace noiselab::bench
