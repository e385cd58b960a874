#pragma once

#include "debugger/results/previews.hpp"
#include "workspace/debug/finding_pictures.hpp"
#include "workspace/editing/editor.hpp"
#include "workspace/text/line_mark.hpp"

#include <map>
#include <optional>
#include <string>
#include <vector>

namespace noiselab {

struct LineThumbnail {
    LineMark mark;
    int line = 0;
    /// Both are empty until the line has been drawn, and while it has no value.
    std::optional<glsl::PreviewLine> shows;
    PreviewPicture picture;
};

/// The lines of the editor's file that have a preview. Each stays with its line through edits.
class LineThumbnails {
public:
    /// Call before each use of `all`. A preview goes when its line is removed.
    void follow(Editor& editor);
    /// Those of the file that `follow` found in the editor, from the top down.
    [[nodiscard]] const std::vector<LineThumbnail>& all() const;
    [[nodiscard]] bool has(int line) const;

    void add(Editor& editor, int line);
    void remove(int line);
    /// Of the editor's file only.
    void removeAll();
    void clear() { *this = {}; }

    /// `lines` are those that `found` was asked for. They must count in the text as it is now.
    void take(const std::vector<FileLine>& lines, const LinePreviews& found);

private:
    /// By the buffer, which is only compared, since a file's name can change while it is open.
    std::map<const TextBuffer*, std::vector<LineThumbnail>> byFile_;
    const TextBuffer* shown_ = nullptr;
};

} // namespace noiselab
