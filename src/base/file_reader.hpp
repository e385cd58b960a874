#pragma once

#include "base/result.hpp"

#include <concepts>
#include <cstdint>
#include <filesystem>
#include <functional>
#include <utility>

namespace noiselab {

struct FileContents {
    /// With links resolved, so that two spellings of one file compare equal.
    std::filesystem::path realPath;
    std::string bytes;
};

/// Enough to tell whether a file is the one that was read before.
struct FileSummary {
    std::filesystem::path realPath;
    /// `checksumOf` its bytes.
    std::uint64_t checksum = 0;
};

[[nodiscard]] Result<FileSummary> summaryOf(const Result<FileContents>& file);

/// The only way that loading code reaches the disk. A file that is not there fails as `fileMissing`.
class FileReader {
public:
    using Read = std::function<Result<FileContents>(const std::filesystem::path&)>;
    using Summarise = std::function<Result<FileSummary>(const std::filesystem::path&)>;

    FileReader() = default;
    /// Any function that reads a file is a reader.
    template <std::invocable<const std::filesystem::path&> Function>
    FileReader(Function read) : read_(std::move(read)) {}
    /// For a reader that can summarise some files without reading them.
    FileReader(Read read, Summarise summarise) : read_(std::move(read)), summarise_(std::move(summarise)) {}

    Result<FileContents> operator()(const std::filesystem::path& path) const { return read_(path); }

    /// Ask this before reading a large file again.
    [[nodiscard]] Result<FileSummary> summarise(const std::filesystem::path& path) const {
        return summarise_ ? summarise_(path) : summaryOf(read_(path));
    }

private:
    Read read_;
    Summarise summarise_;
};

inline constexpr std::string_view fileMissing = "file-missing";

} // namespace noiselab
