#include "workspace/editing/drafts.hpp"

#include "base/text.hpp"
#include "os/atomic_file.hpp"
#include "os/folders.hpp"
#include "os/newest_files.hpp"
#include "os/read_file.hpp"
#include "workspace/state/subject.hpp"

namespace noiselab {
namespace fs = std::filesystem;
namespace {

/// A draft's first line is this heading and then `Draft::base`. The text follows.
constexpr std::string_view draftHeading = "// noiselab draft 1 of ";

/// A draft's file name is this prefix, then its window's id, then the name of `file`.
std::string draftPrefixOf(const fs::path& file) {
    return fmt::format("{:016x}-", stableHash(file.string()));
}

Draft parseDraft(std::string_view bytes) {
    const std::size_t lineEnd = bytes.find('\n');
    if (!bytes.starts_with(draftHeading) || lineEnd == std::string_view::npos) {
        // These bytes may be the user's only copy. A base of 0 causes a conflict, so the user chooses what to keep.
        return {0, std::string(bytes)};
    }
    const auto base = parseNumber<std::uint64_t>(bytes.substr(draftHeading.size(), lineEnd - draftHeading.size()));
    return {base.value_or(0), std::string(bytes.substr(lineEnd + 1))};
}

} // namespace

std::uint64_t stableHash(std::string_view bytes) {
    std::uint64_t hash = 0xcbf29ce484222325;
    for (const char byte : bytes) {
        hash = (hash ^ static_cast<unsigned char>(byte)) * 0x100000001b3;
    }
    return hash;
}

Status storeDraft(const fs::path& draftPath, const Draft& draft) {
    // The file may be private, so only the user may read the folder of drafts.
    std::error_code reportedByWrite;
    fs::create_directories(draftPath.parent_path(), reportedByWrite);
    fs::permissions(draftPath.parent_path(), fs::perms::group_all | fs::perms::others_all, fs::perm_options::remove,
                    reportedByWrite);
    if (const auto written = writeFile(draftPath, fmt::format("{}{}\n{}", draftHeading, draft.base, draft.bytes));
        !written) {
        return error("draft-failed", "save your edits before you quit: they cannot be kept in {}",
                     abbreviateHome(draftPath.parent_path()))
            .withHint(written.firstError().message);
    }
    return {};
}

void dropDraft(const fs::path& draftPath) {
    std::error_code ignored;
    fs::remove(draftPath, ignored);
}

fs::path Drafts::pathOf(const fs::path& file) const {
    return stateFolder() / "drafts" /
           fmt::format("{}{}-{:.50}", draftPrefixOf(file), window_.id(), file.filename().string());
}

std::vector<fs::path> Drafts::leftFor(const fs::path& file) const {
    const std::string prefix = draftPrefixOf(file);
    std::vector<fs::path> paths = filesNewestFirst(pathOf(file).parent_path());
    std::erase_if(paths, [&](const fs::path& path) {
        const std::string name = path.filename().string();
        return !name.starts_with(prefix) || window_.isOpen(name.substr(prefix.size(), window_.id().size()));
    });
    return paths;
}

std::optional<Draft> Drafts::peek(const fs::path& file) const {
    for (const fs::path& path : leftFor(file)) {
        if (const auto stored = readFile(path)) {
            return parseDraft(stored->bytes);
        }
    }
    return std::nullopt;
}

std::optional<Draft> Drafts::inherit(const fs::path& file) const {
    std::optional<Draft> latest;
    for (const fs::path& path : leftFor(file)) {
        const auto stored = readFile(path);
        if (stored && !latest) {
            latest = parseDraft(stored->bytes);
            std::error_code staysForTheNextWindow;
            fs::rename(path, pathOf(file), staysForTheNextWindow);
        } else if (stored && notices_.check(setAside(file, parseDraft(stored->bytes).bytes))) {
            dropDraft(path);
        }
    }
    return latest;
}

Status Drafts::setAside(const fs::path& file, std::string_view bytes) const {
    const auto kept = writeFile(ownShaderFolder() / "unsaved" / file.filename(), bytes, IfExists::PickNewName);
    if (kept) {
        notices_.add(warning("draft-set-aside",
                             "another window had unsaved edits of this file too; they are kept as {}",
                             abbreviateHome(*kept))
                         .in(file.string()));
    }
    return kept.status();
}

} // namespace noiselab
