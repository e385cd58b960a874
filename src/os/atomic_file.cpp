#include "os/atomic_file.hpp"

#include <fcntl.h>
#include <sys/stat.h>
#include <sys/xattr.h>
#include <unistd.h>

#include <cerrno>
#include <fstream>
#include <random>
#include <utility>

namespace noiselab {
namespace fs = std::filesystem;
namespace {

/// Claims the first free name by creating it, so that two processes cannot pick the same one.
/// Returns an empty path, with errno set, on failure.
fs::path claimFreeName(const fs::path& wanted) {
    fs::path path = wanted;
    for (int number = 2;; ++number) {
        if (std::FILE* claimed = std::fopen(path.c_str(), "wbx")) {
            std::fclose(claimed);
            return path;
        }
        if (errno != EEXIST) {
            return {};
        }
        path = nameOfCopy(wanted, number);
    }
}

Diagnostic writeFailure(const fs::path& path, int cause) {
    const Message reason =
        cause == ENOENT ? "its folder does not exist" : Message::foreign(std::generic_category().message(cause));
    return error("write-failed", "cannot write this file: {}", reason).in(path.string());
}

fs::path temporaryNameBeside(const fs::path& path) {
    return path.parent_path() / fmt::format(".noiselab-{:08x}.part", std::random_device{}());
}

/// What a link points to is written, even if that is not there yet, and the link is kept.
fs::path throughLinks(fs::path path) {
    constexpr int mostLinks = 40;
    std::error_code notALink;
    for (int link = 0; link < mostLinks && fs::is_symlink(path, notALink); ++link) {
        path = path.parent_path() / fs::read_symlink(path, notALink);
    }
    return path;
}

/// Gives `temporary` the owner and the permissions of `target`. Returns whether it can then take that file's place
/// with nothing lost. A new file has neither the other names nor the access list of the old one.
bool copyIdentity(const fs::path& target, const fs::path& temporary) {
    struct stat old {};
    if (stat(target.c_str(), &old) != 0) {
        return true;
    }
    const bool sameOwner = chown(temporary.c_str(), old.st_uid, old.st_gid) == 0;
    chmod(temporary.c_str(), old.st_mode);
    const bool hasAccessList = getxattr(target.c_str(), "system.posix_acl_access", nullptr, 0) > 0;
    return sameOwner && old.st_nlink == 1 && !hasAccessList;
}

/// Returns 0, or the cause of the failure.
int copyInto(const fs::path& target, const fs::path& temporary) {
    std::error_code failure;
    const std::uintmax_t size = fs::file_size(temporary, failure);
    std::ifstream from(temporary, std::ios::binary);
    std::fstream to(target, std::ios::binary | std::ios::in | std::ios::out);
    if (failure || !from || !to) {
        return errno;
    }
    // The room is taken first, so that a full disk leaves the old bytes as they were.
    const int descriptor = open(target.c_str(), O_WRONLY | O_CLOEXEC);
    const bool full = fallocate(descriptor, FALLOC_FL_KEEP_SIZE, 0, static_cast<off_t>(size)) != 0 &&
                      (errno == ENOSPC || errno == EDQUOT);
    close(descriptor);
    if (full) {
        return ENOSPC;
    }
    if (size > 0 && !(to << from.rdbuf()).flush()) {
        return errno;
    }
    fs::resize_file(target, size, failure);
    return failure.value();
}

/// Returns 0, or the cause of the failure.
int putInPlace(const fs::path& target, const fs::path& temporary) {
    if (!copyIdentity(target, temporary)) {
        return copyInto(target, temporary);
    }
    return std::rename(temporary.c_str(), target.c_str()) == 0 ? 0 : errno;
}

std::function<void()> removalOf(fs::path path) {
    return [path = std::move(path)] {
        std::error_code ignored;
        fs::remove_all(path, ignored);
    };
}

} // namespace

void AtomicFile::DiscardTemporary::operator()(Temporary* temporary) const {
    if (temporary->stream != nullptr) {
        std::fclose(temporary->stream);
    }
    std::error_code ignored;
    fs::remove(temporary->path, ignored);
    delete temporary;
}

Result<AtomicFile> AtomicFile::create(const fs::path& path, IfExists ifExists) {
    AtomicFile file;
    file.requested_ = path;
    file.target_ = path;
    file.ifExists_ = ifExists;

    if (ifExists == IfExists::Replace) {
        if (const Status replaceable = checkReplaceable(path); !replaceable) {
            return replaceable.errors();
        }
        file.target_ = throughLinks(path);
    }
    const fs::path temporary = temporaryNameBeside(file.target_);
    const auto untilItIsListed = holdOffEmergencyExit();
    std::FILE* stream = std::fopen(temporary.c_str(), "wbxe");
    if (stream == nullptr) {
        return writeFailure(path, errno);
    }
    file.temporary_.reset(new Temporary{temporary, stream, EmergencyCleanUp(removalOf(temporary))});
    if (ifExists == IfExists::Replace) {
        // Now, so that a private file's new bytes are never open to others.
        copyIdentity(file.target_, temporary);
    }
    return file;
}

Status AtomicFile::overwriteStart(std::span<const std::byte> bytes) {
    return std::fseek(temporary_->stream, 0, SEEK_SET) == 0 ? write(bytes) : writeFailure(requested_, errno);
}

Status AtomicFile::write(std::span<const std::byte> bytes) {
    if (!bytes.empty() && std::fwrite(bytes.data(), 1, bytes.size(), temporary_->stream) != bytes.size()) {
        return writeFailure(requested_, errno);
    }
    return {};
}

Result<fs::path> AtomicFile::commit() {
    const auto untilItIsInPlace = holdOffEmergencyExit();
    const auto temporary = std::move(temporary_);
    if (std::fclose(std::exchange(temporary->stream, nullptr)) != 0) {
        return writeFailure(requested_, errno);
    }
    if (ifExists_ == IfExists::Replace) {
        const int failure = putInPlace(target_, temporary->path);
        return failure == 0 ? Result(requested_) : writeFailure(requested_, failure);
    }
    const fs::path name = claimFreeName(target_);
    if (name.empty() || std::rename(temporary->path.c_str(), name.c_str()) != 0) {
        return writeFailure(requested_, errno);
    }
    return name;
}

void TemporaryFolder::RemoveFolder::operator()(Folder* folder) const {
    std::error_code ignored;
    fs::remove_all(folder->path, ignored);
    delete folder;
}

Result<TemporaryFolder> TemporaryFolder::createBeside(const fs::path& path) {
    const fs::path folder = temporaryNameBeside(path);
    const auto untilItIsListed = holdOffEmergencyExit();
    std::error_code failure;
    if (!fs::create_directory(folder, failure)) {
        return writeFailure(path, failure ? failure.value() : EEXIST);
    }
    TemporaryFolder created;
    created.folder_.reset(new Folder{folder, EmergencyCleanUp(removalOf(folder))});
    return created;
}

Status TemporaryFolder::commit(const fs::path& path) const {
    const int failure = putInPlace(throughLinks(path), temporaryOf(path));
    return failure == 0 ? Status{} : writeFailure(path, failure);
}

fs::path nameOfCopy(fs::path path, int number) {
    return path.replace_filename(fmt::format("{}-{}{}", path.stem().string(), number, path.extension().string()));
}

bool canWriteIn(const fs::path& folder) {
    return access(folder.c_str(), W_OK) == 0;
}

Status checkReplaceable(const fs::path& path) {
    std::error_code failure;
    const fs::file_status existing = fs::status(path, failure);
    if (failure == std::errc::filename_too_long) {
        return writeFailure(path, failure.value());
    }
    if (fs::exists(existing) && !fs::is_regular_file(existing)) {
        return error("write-failed", "cannot write here: this is {}, not a file",
                     fs::is_directory(existing) ? "a folder" : "a device or pipe")
            .in(path.string());
    }
    // A rename needs no right to the file, and root needs none at all, so neither would be stopped by the system.
    constexpr fs::perms anyWrite = fs::perms::owner_write | fs::perms::group_write | fs::perms::others_write;
    if (fs::exists(existing) &&
        ((existing.permissions() & anyWrite) == fs::perms::none || access(path.c_str(), W_OK) != 0)) {
        return error(readOnlyFile, "this file is read-only, so it is not replaced").in(path.string());
    }
    return {};
}

Result<fs::path> writeFile(const fs::path& path, std::string_view bytes, IfExists ifExists) {
    std::error_code reportedByCreate;
    fs::create_directories(path.parent_path(), reportedByCreate);
    auto file = AtomicFile::create(path, ifExists);
    if (!file) {
        return file.errors();
    }
    if (const Status written = file->write(std::as_bytes(std::span(bytes))); !written) {
        return written.errors();
    }
    return file->commit();
}

} // namespace noiselab
