#include "os/summary_cache.hpp"

#include "os/read_file.hpp"

#include <uv.h>

#include <ctime>

namespace noiselab {

Result<FileSummary> SummaryCache::summarise(const std::filesystem::path& path) {
    uv_fs_t request{};
    const bool found = uv_fs_stat(nullptr, &request, path.string().c_str(), nullptr) == 0;
    const uv_stat_t status = request.statbuf;
    uv_fs_req_cleanup(&request);

    const auto number = [](long value) { return static_cast<std::uint64_t>(value); };
    Entry entry{{status.st_dev, status.st_ino, status.st_size, number(status.st_mtim.tv_sec),
                 number(status.st_mtim.tv_nsec), number(status.st_ctim.tv_sec), number(status.st_ctim.tv_nsec)}};
    if (const auto known = entries_.find(path);
        found && known != entries_.end() && known->second.stamp == entry.stamp) {
        return known->second.summary;
    }

    // Some file systems count in steps of two seconds, so a younger file could change again and keep its times.
    const bool settled = found && std::time(nullptr) - status.st_ctim.tv_sec > 2;
    auto summary = summaryOf(readFile(path));
    if (summary && settled) {
        entry.summary = *summary;
        entries_[path] = std::move(entry);
    }
    return summary;
}

} // namespace noiselab
