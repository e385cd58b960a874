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
        path.replace_filename(fmt::format("{}-{}{}", wanted.stem().string(), number, wanted.extension().string()));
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

    std::error_code ignored;
    const fs::file_status existing = ifExists == IfExists::Replace ? fs::status(path, ignored) : fs::file_status{};
    if (fs::exists(existing)) {
        if (!fs::is_regular_file(existing)) {
            return error("write-failed", "cannot write here: this is {}, not a file",
                         fs::is_directory(existing) ? "a folder" : "a device or pipe")
                .in(path.string());
        }
        // Replace what a link points to, and keep the link.
        file.target_ = fs::canonical(path, ignored);
    }

    const fs::path draft = file.target_.parent_path() / fmt::format(".noiselab-{:08x}.part", std::random_device{}());
    std::FILE* stream = std::fopen(draft.c_str(), "wbxe");
    if (stream == nullptr) {
        return file.failure(errno);
    }
    file.draft_.reset(new Draft{draft, stream});
    if (fs::exists(existing)) {
        fs::permissions(draft, existing.permissions(), ignored);
    }
    return file;
}

Status AtomicFile::write(std::span<const std::byte> bytes) {
    if (std::fwrite(bytes.data(), 1, bytes.size(), draft_->stream) != bytes.size()) {
        return failure(errno);
    }
    return {};
}

Result<fs::path> AtomicFile::commit() {
    const auto draft = std::move(draft_);
    if (std::fclose(std::exchange(draft->stream, nullptr)) != 0) {
        return failure(errno);
    }
    const fs::path name = ifExists_ == IfExists::PickNewName ? claimFreeName(target_) : target_;
    if (name.empty() || std::rename(draft->path.c_str(), name.c_str()) != 0) {
        return failure(errno);
    }
    return ifExists_ == IfExists::PickNewName ? name : requested_;
}

Diagnostic AtomicFile::failure(int cause) const {
    const std::string reason = cause == ENOENT ? "its folder does not exist" : std::generic_category().message(cause);
    return error("write-failed", "cannot write this file: {}", reason).in(requested_.string());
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
