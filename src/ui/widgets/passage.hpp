#pragma once

#include "base/diagnostic.hpp"
#include "ui/widgets/flow.hpp"

namespace noiselab::ui {

/// Paragraphs that are wrapped before they are drawn, so that what holds them can be given its size first.
class Passage {
public:
    explicit Passage(float width) : width_(width) {}

    /// The pieces must be translated already.
    void add(std::vector<TextPiece> pieces);
    /// Its message, its hint and its candidates.
    void addProblem(const Diagnostic& problem);

    [[nodiscard]] bool empty() const { return paragraphs_.empty(); }
    [[nodiscard]] ImVec2 size() const { return size_; }
    void draw(ImVec2 corner) const;

private:
    struct Paragraph {
        std::vector<TextPiece> pieces;
        Flow flow;
        float top = 0;
    };

    float width_;
    ImVec2 size_;
    std::vector<Paragraph> paragraphs_;
};

struct ProblemLook {
    std::string_view glyph;
    ImU32 colour = 0;
};

[[nodiscard]] ProblemLook lookOf(Severity severity);
/// Such as `a.frag:12`.
[[nodiscard]] std::string placeOf(const Location& location);

} // namespace noiselab::ui
