#include "os/newest_files.hpp"

#include <map>

namespace noiselab {
namespace fs = std::filesystem;

std::vector<fs::path> filesNewestFirst(const fs::path& folder) {
    std::multimap<fs::file_time_type, fs::path, std::greater<>> byTime;
    std::error_code ignored;
    for (const fs::directory_entry& entry : fs::directory_iterator(folder, ignored)) {
        if (entry.is_regular_file(ignored) && !entry.path().filename().string().starts_with('.')) {
            byTime.emplace(entry.last_write_time(ignored), entry.path());
        }
    }
    std::vector<fs::path> files;
    files.reserve(byTime.size());
    for (auto& [time, path] : byTime) {
        files.push_back(std::move(path));
    }
    return files;
}

} // namespace noiselab
