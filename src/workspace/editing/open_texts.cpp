#include "workspace/editing/open_texts.hpp"

#include "os/atomic_file.hpp"
#include "os/read_file.hpp"

#include <utility>

namespace noiselab {
namespace fs = std::filesystem;
namespace {

fs::path realPathOf(const fs::path& path) {
    std::error_code reportedWhenRead;
    return fs::weakly_canonical(path, reportedWhenRead);
}

} // namespace

void OpenTexts::compareWithDisk(OpenText& text, const std::string& onDisk) {
    const std::uint64_t hash = stableHash(onDisk);
    const bool wasInConflict = text.inConflict;
    if ((!text.unsaved && !text.frozen) || text.buffer.bytes() == onDisk) {
        news_ |= text.base != hash;
        text.buffer.replaceBytes(onDisk);
        text.base = hash;
        text.onlyInMemory = false;
        if (std::exchange(text.unsaved, false)) {
            dropDraft(text.draftPath);
        }
    }
    text.inConflict = text.base != hash;
    news_ |= text.inConflict != wasInConflict;
}

Result<FileContents> OpenTexts::read(const fs::path& path) {
    auto file = readFile(path);
    if (!file && file.firstError().name != fileMissing) {
        return file;
    }
    const fs::path real = file ? file->realPath : realPathOf(path);
    auto found = texts_.find(real);
    if (found == texts_.end() && searched_.insert(real).second) {
        if (const auto draft = drafts_.inherit(real)) {
            // The buffer starts from the text on the disk, so that undo can return to it.
            OpenText restored{real, drafts_.pathOf(real), TextBuffer(file ? file->bytes : ""), draft->base, true};
            found = texts_.emplace(real, std::move(restored)).first;
            found->second.buffer.replaceBytes(draft->bytes);
        }
    }
    if (found == texts_.end()) {
        return file;
    }
    OpenText& text = found->second;
    if (file) {
        compareWithDisk(text, file->bytes);
    }
    return text.unsaved || text.frozen ? FileContents{real, text.frozen.value_or(text.buffer.bytes())} : file;
}

FileReader OpenTexts::snapshot() const {
    auto held = std::make_shared<std::map<fs::path, std::string>>();
    for (const auto& [path, text] : texts_) {
        held->emplace(path, text.buffer.bytes());
    }
    return [held](const fs::path& path) -> Result<FileContents> {
        const auto found = held->find(realPathOf(path));
        return found != held->end() ? FileContents{found->first, found->second} : readFile(path);
    };
}

Result<OpenText*> OpenTexts::open(const fs::path& path) {
    auto file = read(path);
    RETURN_IF_FAILED(file);
    const auto& [real, bytes] = *file;
    return &texts_.try_emplace(real, OpenText{real, drafts_.pathOf(real), TextBuffer(bytes), stableHash(bytes)})
                .first->second;
}

Status OpenTexts::noteEdited(OpenText& text) {
    text.unsaved = text.inConflict || stableHash(text.buffer.bytes()) != text.base;
    if (!text.unsaved) {
        dropDraft(text.draftPath);
        text.onlyInMemory = false;
        return {};
    }
    Status stored = storeDraft(text.draftPath, {text.base, text.buffer.bytes()});
    text.onlyInMemory = !stored;
    return stored;
}

Status OpenTexts::retryDrafts() {
    Status result;
    for (auto& [path, text] : texts_) {
        if (!text.onlyInMemory) {
            continue;
        }
        const Status stored = noteEdited(text);
        // The first failure is the one to report.
        if (result && !stored) {
            result = stored;
        }
    }
    return result;
}

std::vector<const OpenText*> OpenTexts::onlyInMemory() const {
    std::vector<const OpenText*> found;
    for (const auto& [path, text] : texts_) {
        if (text.onlyInMemory) {
            found.push_back(&text);
        }
    }
    return found;
}

Status OpenTexts::save(OpenText& text) {
    std::ignore = read(text.path);
    if (text.inConflict) {
        return error("changed-on-disk", "this file has changed on the disk; choose which to keep first")
            .in(text.path.string());
    }
    RETURN_IF_FAILED(writeFile(text.path, text.buffer.bytes()));
    compareWithDisk(text, text.buffer.bytes());
    return {};
}

Status OpenTexts::keepMine(OpenText& text) {
    const auto file = readFile(text.path);
    text.base = file ? stableHash(file->bytes) : 0;
    text.inConflict = false;
    return noteEdited(text);
}

Status OpenTexts::takeTheirs(OpenText& text) {
    const auto file = readFile(text.path);
    RETURN_IF_FAILED(file);
    text.buffer.replaceBytes(file->bytes);
    return keepMine(text);
}

OpenText& OpenTexts::move(OpenText& text, const fs::path& to) {
    auto node = texts_.extract(text.path);
    dropDraft(text.draftPath);
    node.key() = node.mapped().path = realPathOf(to);
    node.mapped().draftPath = drafts_.pathOf(node.key());
    return texts_.insert(std::move(node)).position->second;
}

void OpenTexts::close(const OpenText& text) {
    dropDraft(text.draftPath);
    texts_.erase(fs::path(text.path));
}

std::optional<std::uint64_t> OpenTexts::baseOfEdits(const fs::path& path) const {
    if (isUnsaved(path)) {
        return texts_.at(realPathOf(path)).base;
    }
    const auto draft = drafts_.peek(realPathOf(path));
    return draft ? std::optional(draft->base) : std::nullopt;
}

Status OpenTexts::bringEdits(const fs::path& from, const fs::path& to) {
    searched_.erase(realPathOf(from));
    const auto old = open(from);
    if (!old || !(*old)->unsaved) {
        return {};
    }
    const auto current = open(to);
    RETURN_IF_FAILED(current);
    OpenText& text = **current;
    if (text.unsaved) {
        RETURN_IF_FAILED(drafts_.setAside(to, (*old)->buffer.bytes()));
    } else {
        text.buffer.replaceBytes((*old)->buffer.bytes());
        text.inConflict = text.base != (*old)->base;
        text.base = (*old)->base;
        RETURN_IF_FAILED(noteEdited(text));
    }
    close(**old);
    return {};
}

OpenText* OpenTexts::firstConflict() {
    for (auto& [path, text] : texts_) {
        if (text.inConflict) {
            return &text;
        }
    }
    return nullptr;
}

bool OpenTexts::isUnsaved(const fs::path& path) const {
    const auto found = texts_.empty() ? texts_.end() : texts_.find(realPathOf(path));
    return found != texts_.end() && found->second.unsaved;
}

bool OpenTexts::takeNews() {
    return std::exchange(news_, false);
}

} // namespace noiselab
