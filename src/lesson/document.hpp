#pragma once

#include "lesson/link.hpp"

namespace noiselab {

/// Text of one look. It holds a line feed only where the writer forced a break.
struct TextRun {
    std::string text;
    bool emphasis = false;
    bool strong = false;
    bool code = false;
    /// An index into the document's links.
    std::optional<std::size_t> link;
};

using RichText = std::vector<TextRun>;

namespace block {

struct Heading {
    int level = 1;
    RichText text;
};

struct Paragraph {
    RichText text;
    bool quoted = false;
};

struct List {
    /// The first item's number. A list with bullets has none.
    std::optional<unsigned> start;
    std::vector<RichText> items;
};

struct Table {
    /// The first is the head. All have as many cells.
    std::vector<std::vector<RichText>> rows;
};

struct Code {
    /// What follows the fence, such as `glsl function=gridNoise`.
    std::string info;
    std::string text;
    /// Where an excerpt starts in its shader.
    std::optional<Location> origin;
};

} // namespace block

using TextBlock = std::variant<block::Heading, block::Paragraph, block::List, block::Table, block::Code>;
using TextBlocks = std::vector<TextBlock>;

struct LessonDocument {
    TextBlocks blocks;
    std::vector<LessonLink> links;
};

/// Reads the Markdown that lessons may use; anything else is an error. `name` is what errors call the file.
[[nodiscard]] Result<LessonDocument> parseLessonMarkdown(std::string_view markdown, const std::string& name);

[[nodiscard]] std::string plainText(const RichText& text);

} // namespace noiselab
