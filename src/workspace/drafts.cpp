#include "workspace/drafts.hpp"

#include "base/text.hpp"
#include "os/atomic_file.hpp"
#include "os/folders.hpp"
#include "os/read_file.hpp"

namespace noiselab {
namespace {

/// The first line of a draft is this and the base's hash. The text follows.
constexpr std::string_view draftHeading = "// noiselab draft 1 of ";

std::filesystem::path draftPathOf(const std::filesystem::path& file) {
    return stateFolder() / "drafts" /
           fmt::format("{:016x}-{:.60}", stableHash(file.string()), file.filename().string());
}

} // namespace

std::uint64_t stableHash(std::string_view bytes) {
    std::uint64_t hash = 0xcbf29ce484222325;
    for (const char byte : bytes) {
        hash = (hash ^ static_cast<unsigned char>(byte)) * 0x100000001b3;
    }
    return hash;
}

std::optional<Draft> loadDraft(const std::filesystem::path& file) {
    const auto stored = readFile(draftPathOf(file));
    if (!stored) {
        return std::nullopt;
    }
    const std::string_view bytes = stored->bytes;
    const std::size_t lineEnd = bytes.find('\n');
    if (!bytes.starts_with(draftHeading) || lineEnd == std::string_view::npos) {
        // Whatever is in it may be the user's only copy. With no base, they are asked which to keep.
        return Draft{0, stored->bytes};
    }
    const auto base = parseNumber<std::uint64_t>(bytes.substr(draftHeading.size(), lineEnd - draftHeading.size()));
    return Draft{base.value_or(0), std::string(bytes.substr(lineEnd + 1))};
}

Status storeDraft(const std::filesystem::path& file, const Draft& draft) {
    return writeFile(draftPathOf(file), fmt::format("{}{}\n{}", draftHeading, draft.base, draft.bytes)).status();
}

void dropDraft(const std::filesystem::path& file) {
    std::error_code ignored;
    std::filesystem::remove(draftPathOf(file), ignored);
}

} // namespace noiselab
