#pragma once

#include "workspace/text/change_log.hpp"

#include <cstdint>
#include <string_view>

namespace noiselab {

/// A file's text while it is edited. The file's own bytes are what is kept, and each edit is spliced into them, so
/// line ends, a byte-order mark and comments in other encodings stay exactly as they were.
class TextBuffer {
public:
    explicit TextBuffer(std::string bytes);

    [[nodiscard]] const std::string& bytes() const { return bytes_; }
    /// The text on the screen: UTF-8 with LF line ends, and with stand-ins for what the fonts cannot hold.
    [[nodiscard]] const std::string& shown() const { return shown_; }
    [[nodiscard]] std::size_t byteOffset(std::size_t shownOffset) const;
    [[nodiscard]] std::size_t shownOffset(std::size_t byteOffset) const;
    /// Its offsets are in the shown text.
    [[nodiscard]] const ChangeLog& log() const { return log_; }
    [[nodiscard]] int revision() const { return log_.revision(); }

    /// They are in the shown text, and stay with it through any change.
    [[nodiscard]] const Carets& carets() const { return carets_; }
    void select(Carets carets) { carets_ = tidied(std::move(carets), shown_); }

    enum class Undo : std::uint8_t {
        /// The edit joins the previous step if both are typing in one place.
        IfTyping,
        OwnStep,
        SameStep,
    };

    /// An edit of the file's own bytes.
    struct Splice {
        std::size_t at = 0;
        std::string removed;
        std::string inserted;
    };
    /// They are applied in turn, and run from the end of the file to its start.
    using Splices = std::vector<Splice>;

    [[nodiscard]] Splices splicesFor(std::span<const Replacement> replacements) const;
    void apply(const Edit& edit, Undo undo);
    /// Each of these two is one step of undo.
    void splice(Splices splices);
    void replaceBytes(std::string_view bytes);

    /// Each brings back the carets too, and returns whether there was a step.
    bool undo();
    bool redo();

private:
    /// One revision: what it did to the bytes, and what that did to the shown text.
    struct Patch {
        Splices splices;
        std::vector<Change> changes;
    };
    struct Step {
        std::vector<Patch> patches;
        Carets before;
        Carets after;
    };

    void write(Patch& patch);
    void record(Patch patch, const std::optional<Carets>& after, Undo undo);
    bool revert(std::vector<Step>& from, std::vector<Step>& to);

    std::string bytes_;
    std::string shown_;
    Carets carets_{Caret{}};
    ChangeLog log_;
    std::vector<Step> done_;
    std::vector<Step> undone_;
    bool typing_ = false;
};

} // namespace noiselab
