#include "workspace/reload/followed_files.hpp"

#include <algorithm>

namespace noiselab {

std::size_t fingerprintOf(const Result<FileSummary>& file) {
    const std::hash<std::string> hash;
    return file ? file->checksum ^ hash(file->realPath.string()) : ~hash(file.firstError().message.text());
}

FollowedFiles::FollowedFiles(const std::function<void()>& wake)
    : watcher_([this, wake] {
          touch();
          wake();
      }) {}

void FollowedFiles::follow(Fingerprints seen) {
    seen_ = std::move(seen);
    std::set<std::filesystem::path> paths;
    for (const auto& [path, fingerprint] : seen_) {
        paths.insert(path);
    }
    watcher_.watch(std::move(paths));
}

bool FollowedFiles::takeChange(const FileReader& files) {
    const auto differs = [&](const auto& seen) { return fingerprintOf(files.summarise(seen.first)) != seen.second; };
    return touched_.exchange(false) && std::ranges::any_of(seen_, differs);
}

} // namespace noiselab
