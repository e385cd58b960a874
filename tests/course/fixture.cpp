#include "course/fixture.hpp"

#include "os/folders.hpp"
#include "os/read_file.hpp"

namespace noiselab::test {

Result<Course> shippedCourse(Language language, const MemoryFiles& changed) {
    const std::filesystem::path assets = shippedPath("assets");
    MemoryFiles files;
    for (const auto& [name, bytes] : changed) {
        files[(assets / name).lexically_normal()] = bytes;
    }
    return loadCourse({assets, shippedPath("shaders"), readerOf(std::move(files))}, language);
}

std::filesystem::path testAnswer(const std::string& id, const std::string& name) {
    return shippedPath("assets").parent_path() / "tests/course/answers" / id / (name + ".frag");
}

std::string bytesOf(const std::filesystem::path& path) {
    return must(readFile(path)).bytes;
}

} // namespace noiselab::test
