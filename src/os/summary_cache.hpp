#pragma once

#include "base/file_reader.hpp"

#include <array>
#include <cstdint>
#include <filesystem>
#include <map>

namespace noiselab {

/// Summarises files on the disk, and reads one again only if the system says that it has changed.
class SummaryCache {
public:
    [[nodiscard]] Result<FileSummary> summarise(const std::filesystem::path& path);

private:
    struct Entry {
        /// The file's identity, size and times. No program can change a file and keep all of them.
        std::array<std::uint64_t, 7> stamp{};
        FileSummary summary;
    };

    std::map<std::filesystem::path, Entry> entries_;
};

} // namespace noiselab
