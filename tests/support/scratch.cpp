#include "support/scratch.hpp"

#include "os/read_file.hpp"
#include "support/draw.hpp"

#include <cstdlib>
#include <fstream>

namespace noiselab::test {
namespace fs = std::filesystem;

Scratch::Scratch() {
    std::string pattern = (fs::temp_directory_path() / "noiselab-test-XXXXXX").string();
    if (mkdtemp(pattern.data()) == nullptr) {
        throw std::runtime_error("cannot make " + pattern);
    }
    path_ = fs::canonical(pattern);
}

Scratch::~Scratch() {
    std::error_code ignored;
    fs::remove_all(path_, ignored);
}

fs::path Scratch::write(const fs::path& name, std::string_view bytes) const {
    fs::create_directories((path_ / name).parent_path());
    std::ofstream(path_ / name, std::ios::binary) << bytes;
    return path_ / name;
}

std::string Scratch::read(const fs::path& name) const {
    return must(readFile(path_ / name)).bytes;
}

std::set<std::string> Scratch::names(const fs::path& folder) const {
    std::set<std::string> found;
    std::error_code notThere;
    for (const auto& entry : fs::directory_iterator(path_ / folder, notThere)) {
        found.insert(entry.path().filename().string());
    }
    return found;
}

} // namespace noiselab::test
