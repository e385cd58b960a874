#include "workspace/state/window_record.hpp"

#include "os/newest_files.hpp"

#include <fmt/core.h>

#include <random>

namespace noiselab {
namespace fs = std::filesystem;
namespace {

std::string newWindowId() {
    std::random_device random;
    return fmt::format("{:08x}{:08x}", random(), random());
}

} // namespace

WindowRecord::WindowRecord(const fs::path& folder) : path_(folder / newWindowId()), file_(path_) {
    for (const fs::path& record : filesNewestFirst(folder)) {
        // A temporary file may be the record that another window is just making.
        if (std::error_code ignored; !record.has_extension() && !OwnedFile::hasOwner(record)) {
            fs::remove(record, ignored);
        }
    }
}

WindowRecord::~WindowRecord() {
    std::error_code ignored;
    fs::remove(path_, ignored);
}

bool WindowRecord::isOpen(const std::string& windowId) const {
    return OwnedFile::hasOwner(path_.parent_path() / windowId);
}

} // namespace noiselab
