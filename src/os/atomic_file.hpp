#pragma once

#include "base/result.hpp"

#include <cstdio>
#include <filesystem>
#include <memory>
#include <span>

namespace noiselab {

enum class IfExists : std::uint8_t {
    Replace,
    /// `a.png` becomes `a-2.png`, `a-3.png`...
    PickNewName,
};

/// A file that appears whole or not at all. Destroying it before `commit` leaves nothing behind.
class AtomicFile {
public:
    [[nodiscard]] static Result<AtomicFile> create(const std::filesystem::path& path,
                                                   IfExists ifExists = IfExists::Replace);

    Status write(std::span<const std::byte> bytes);

    /// Gives the file its name, and returns that.
    Result<std::filesystem::path> commit();

private:
    struct Draft {
        std::filesystem::path path;
        std::FILE* stream = nullptr;
    };
    struct DiscardDraft {
        void operator()(Draft* draft) const;
    };

    AtomicFile() = default;
    [[nodiscard]] Diagnostic failure(int cause) const;

    std::filesystem::path requested_;
    std::filesystem::path target_;
    IfExists ifExists_ = IfExists::Replace;
    std::unique_ptr<Draft, DiscardDraft> draft_;
};

/// Writes a whole file through an AtomicFile, making its folder first.
Result<std::filesystem::path> writeFile(const std::filesystem::path& path, std::string_view bytes,
                                        IfExists ifExists = IfExists::Replace);

} // namespace noiselab
