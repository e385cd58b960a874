#include "os/atomic_file.hpp"

#include <cerrno>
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
    const std::string reason = cause == ENOENT ? "its folder does not exist" : std::generic_category().message(cause);
    return error("write-failed", "cannot write this file: {}", reason).in(path.string());
}

fs::path draftNameBeside(const fs::path& path) {
    return path.parent_path() / fmt::format(".noiselab-{:08x}.part", std::random_device{}());
}

/// What a link points to is replaced, and the link is kept.
fs::path throughLinks(const fs::path& path) {
    std::error_code notThere;
    const fs::path real = fs::canonical(path, notThere);
    return notThere ? path : real;
}

void copyPermissions(const fs::path& from, const fs::path& to) {
    std::error_code ignored;
    if (const fs::file_status existing = fs::status(from, ignored); fs::exists(existing)) {
        fs::permissions(to, existing.permissions(), ignored);
    }
}

} // namespace

void AtomicFile::DiscardDraft::operator()(Draft* draft) const {
    if (draft->stream != nullptr) {
        std::fclose(draft->stream);
    }
    std::error_code ignored;
    fs::remove(draft->path, ignored);
    delete draft;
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
    const fs::path draft = draftNameBeside(file.target_);
    std::FILE* stream = std::fopen(draft.c_str(), "wbxe");
    if (stream == nullptr) {
        return writeFailure(path, errno);
    }
    file.draft_.reset(new Draft{draft, stream});
    if (ifExists == IfExists::Replace) {
        copyPermissions(path, draft);
    }
    return file;
}

Status AtomicFile::overwriteStart(std::span<const std::byte> bytes) {
    return std::fseek(draft_->stream, 0, SEEK_SET) == 0 ? write(bytes) : writeFailure(requested_, errno);
}

Status AtomicFile::write(std::span<const std::byte> bytes) {
    if (!bytes.empty() && std::fwrite(bytes.data(), 1, bytes.size(), draft_->stream) != bytes.size()) {
        return writeFailure(requested_, errno);
    }
    return {};
}

Result<fs::path> AtomicFile::commit() {
    const auto draft = std::move(draft_);
    if (std::fclose(std::exchange(draft->stream, nullptr)) != 0) {
        return writeFailure(requested_, errno);
    }
    const fs::path name = ifExists_ == IfExists::PickNewName ? claimFreeName(target_) : target_;
    if (name.empty() || std::rename(draft->path.c_str(), name.c_str()) != 0) {
        return writeFailure(requested_, errno);
    }
    return ifExists_ == IfExists::PickNewName ? name : requested_;
}

void DraftFolder::RemoveFolder::operator()(fs::path* folder) const {
    std::error_code ignored;
    fs::remove_all(*folder, ignored);
    delete folder;
}

Result<DraftFolder> DraftFolder::createBeside(const fs::path& path) {
    const fs::path folder = draftNameBeside(path);
    std::error_code failure;
    if (!fs::create_directory(folder, failure)) {
        return writeFailure(path, failure ? failure.value() : EEXIST);
    }
    DraftFolder drafts;
    drafts.folder_.reset(new fs::path(folder));
    return drafts;
}

Status DraftFolder::commit(const fs::path& path) const {
    copyPermissions(path, draftOf(path));
    return std::rename(draftOf(path).c_str(), throughLinks(path).c_str()) == 0 ? Status{} : writeFailure(path, errno);
}

fs::path nameOfCopy(fs::path path, int number) {
    return path.replace_filename(fmt::format("{}-{}{}", path.stem().string(), number, path.extension().string()));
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
