#include "gauges.hpp"

#include <glad/gl.h>
#include <malloc.h>
#include <unistd.h>

#include <algorithm>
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

std::int64_t residentKibibytes(const fs::path& process) {
    std::int64_t size = 0;
    std::int64_t resident = 0;
    std::ifstream(process / "statm") >> size >> resident;
    return resident * sysconf(_SC_PAGESIZE) / 1024;
}

/// The resident size of each render process.
std::vector<std::int64_t> childKibibytes() {
    std::vector<std::int64_t> sizes;
    for (const auto& thread : fs::directory_iterator("/proc/self/task")) {
        std::ifstream children(thread.path() / "children");
        for (std::string child; children >> child;) {
            sizes.push_back(residentKibibytes(fs::path("/proc") / child));
        }
    }
    return sizes;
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
    malloc_trim(0);
    const std::vector<std::int64_t> children = childKibibytes();
    // Undo takes about 30 KiB a round, until each file has its thousand steps.
    return {{"heap, KiB", heapKibibytes(), 512},
            {"resident, KiB", residentKibibytes("/proc/self"), 4096},
            {"render processes", std::ssize(children)},
            {"the largest of them, KiB", children.empty() ? 0 : std::ranges::max(children), 8192},
            {"mappings", linesStarting("/proc/self/maps", ""), 64},
            // Whether a picture is first drawn roughly, on targets of its own, depends on the clock.
            {"GL objects", glObjects(), 8},
            {"descriptors", entriesIn("/proc/self/fd")},
            {"threads", entriesIn("/proc/self/task")},
            {"inotify watches", inotifyWatches()}};
}

} // namespace noiselab::bench
