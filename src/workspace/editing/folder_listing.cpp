#include "workspace/editing/folder_listing.hpp"

#include "base/text.hpp"
#include "image/decode.hpp"

#include <algorithm>
#include <array>

namespace noiselab {

EntryKind kindOfFile(const std::filesystem::path& path) {
    constexpr std::array<std::string_view, 7> shaders{".frag", ".glsl", ".fs", ".fsh", ".fp", ".shader", ".json"};
    if (extensionOf(path) == ".obj") {
        return EntryKind::Mesh;
    }
    if (hasImageExtension(path)) {
        return EntryKind::Picture;
    }
    return std::ranges::count(shaders, extensionOf(path)) != 0 ? EntryKind::Shader : EntryKind::Other;
}

Result<std::vector<FolderEntry>> listFolder(const std::filesystem::path& folder) {
    std::vector<FolderEntry> entries;
    std::error_code failure;
    for (std::filesystem::directory_iterator entry(folder, failure), end; !failure && entry != end;
         entry.increment(failure)) {
        std::error_code brokenLink;
        if (std::string name = entry->path().filename().string(); !name.starts_with('.')) {
            entries.push_back(
                {std::move(name), entry->is_directory(brokenLink) ? EntryKind::Folder : kindOfFile(*entry)});
        }
    }
    if (failure) {
        return error("folder-unreadable", "cannot read this folder: {}", Message::foreign(failure.message()))
            .in(folder.string());
    }
    std::ranges::sort(entries, {}, [](const FolderEntry& entry) {
        return std::pair(entry.kind != EntryKind::Folder, lowercase(entry.name));
    });
    return entries;
}

} // namespace noiselab
