#pragma once

#include "os/owned_file.hpp"

#include <string>

namespace noiselab {

/// A file that shows that this window is open, so that other windows leave its drafts alone.
class WindowRecord {
public:
    /// `folder` holds the records of all windows. Those of windows that have ended are removed.
    explicit WindowRecord(const std::filesystem::path& folder);
    WindowRecord(const WindowRecord&) = delete;
    WindowRecord& operator=(const WindowRecord&) = delete;
    ~WindowRecord();

    /// Sixteen hexadecimal digits.
    [[nodiscard]] std::string id() const { return path_.filename().string(); }
    [[nodiscard]] bool isOpen(const std::string& windowId) const;

private:
    std::filesystem::path path_;
    OwnedFile file_;
};

} // namespace noiselab
