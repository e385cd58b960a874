#pragma once

#include "base/result.hpp"
#include "os/emergency_exit.hpp"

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
/// A file that it replaces keeps its links, its owner and its permissions. Where a rename cannot keep those, the
/// finished bytes are copied into the old file.
class AtomicFile {
public:
    [[nodiscard]] static Result<AtomicFile> create(const std::filesystem::path& path,
                                                   IfExists ifExists = IfExists::Replace);

    Status write(std::span<const std::byte> bytes);

    /// Writes over the first bytes. Nothing may be written after this.
    Status overwriteStart(std::span<const std::byte> bytes);

    /// Where the bytes are until `commit`, for another program to fill in place of `write`.
    [[nodiscard]] const std::filesystem::path& temporaryPath() const { return temporary_->path; }

    /// Gives the file its name, and returns that.
    Result<std::filesystem::path> commit();

private:
    struct Temporary {
        std::filesystem::path path;
        std::FILE* stream = nullptr;
        EmergencyCleanUp cleanUp;
    };
    struct DiscardTemporary {
        void operator()(Temporary* temporary) const;
    };

    AtomicFile() = default;

    std::filesystem::path requested_;
    std::filesystem::path target_;
    IfExists ifExists_ = IfExists::Replace;
    std::unique_ptr<Temporary, DiscardTemporary> temporary_;
};

/// Files of one folder that appear together or not at all. They wait in a hidden folder, and take no memory.
class TemporaryFolder {
public:
    /// `path` is one of the files to come.
    [[nodiscard]] static Result<TemporaryFolder> createBeside(const std::filesystem::path& path);

    /// Where to write what is to become `path`.
    [[nodiscard]] std::filesystem::path temporaryOf(const std::filesystem::path& path) const {
        return folder_->path / path.filename();
    }

    /// Moves the temporary file of `path` there, as an AtomicFile would replace it.
    Status commit(const std::filesystem::path& path) const;

private:
    struct Folder {
        std::filesystem::path path;
        EmergencyCleanUp cleanUp;
    };
    struct RemoveFolder {
        void operator()(Folder* folder) const;
    };

    std::unique_ptr<Folder, RemoveFolder> folder_;
};

/// `a-2.png` for `a.png` and 2.
[[nodiscard]] std::filesystem::path nameOfCopy(std::filesystem::path path, int number);

[[nodiscard]] bool canWriteIn(const std::filesystem::path& folder);

inline constexpr std::string_view readOnlyFile = "read-only-file";

/// An error if something other than a file has this name, or a file that is read-only.
Status checkReplaceable(const std::filesystem::path& path);

/// Writes a whole file through an AtomicFile, making its folder first.
Result<std::filesystem::path> writeFile(const std::filesystem::path& path, std::string_view bytes,
                                        IfExists ifExists = IfExists::Replace);

} // namespace noiselab
