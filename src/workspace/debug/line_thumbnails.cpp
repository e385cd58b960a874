#include "workspace/debug/line_thumbnails.hpp"

#include <algorithm>

namespace noiselab {

void LineThumbnails::follow(Editor& editor) {
    if (byFile_.empty()) {
        return;
    }
    shown_ = &editor.buffer();
    std::vector<LineThumbnail>& thumbnails = byFile_[shown_];
    for (LineThumbnail& thumbnail : thumbnails) {
        thumbnail.line = thumbnail.mark.follow(editor.index(), editor.buffer().log()).value_or(0);
    }
    std::erase_if(thumbnails, [](const LineThumbnail& thumbnail) { return thumbnail.line == 0; });
    // Lines may have been moved or joined.
    std::ranges::stable_sort(thumbnails, {}, &LineThumbnail::line);
    const auto shareLine = [](const LineThumbnail& one, const LineThumbnail& other) { return one.line == other.line; };
    thumbnails.erase(std::unique(thumbnails.begin(), thumbnails.end(), shareLine), thumbnails.end());
}

const std::vector<LineThumbnail>& LineThumbnails::all() const {
    static const std::vector<LineThumbnail> none;
    const auto found = byFile_.find(shown_);
    return found != byFile_.end() ? found->second : none;
}

bool LineThumbnails::has(int line) const {
    return std::ranges::binary_search(all(), line, {}, &LineThumbnail::line);
}

void LineThumbnails::add(Editor& editor, int line) {
    byFile_[&editor.buffer()].push_back({LineMark(editor.index(), editor.buffer().log(), line), line});
    follow(editor);
}

void LineThumbnails::remove(int line) {
    std::erase_if(byFile_[shown_], [line](const LineThumbnail& thumbnail) { return thumbnail.line == line; });
}

void LineThumbnails::removeAll() {
    byFile_.erase(shown_);
}

void LineThumbnails::take(const std::vector<FileLine>& lines, const LinePreviews& found) {
    for (LineThumbnail& thumbnail : byFile_[shown_]) {
        const auto asked = std::ranges::find(lines, thumbnail.line, &FileLine::line);
        if (asked == lines.end()) {
            continue;
        }
        const std::optional<LinePreview>& preview = found.previews.at(asked - lines.begin());
        thumbnail.shows = preview ? std::optional(preview->shows) : std::nullopt;
        thumbnail.picture = preview ? pictureOf(*preview) : PreviewPicture();
    }
}

} // namespace noiselab
