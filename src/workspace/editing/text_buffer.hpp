#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace noiselab {

/// A file's text while it is edited. The file's own bytes are what is kept, and each edit is spliced into them, so
/// line ends, a byte-order mark and comments in other encodings stay exactly as they were.
class TextBuffer {
public:
    explicit TextBuffer(std::string bytes);

    [[nodiscard]] const std::string& bytes() const { return bytes_; }
    /// The text for a field: UTF-8 with LF line ends, and with stand-ins for what a field cannot hold.
    [[nodiscard]] const std::string& shown() const { return shown_; }
    [[nodiscard]] std::size_t byteOffset(std::size_t shownOffset) const;
    [[nodiscard]] std::size_t shownOffset(std::size_t byteOffset) const;
    /// It increases with each change.
    [[nodiscard]] int revision() const { return revision_; }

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

    /// Takes the whole new text of the field. `cursor`, where the edit ended, tells apart edits with equal results.
    [[nodiscard]] Splice spliceFor(std::string_view text, std::optional<std::size_t> cursor = {}) const;
    void record(Splice splice, Undo undo);
    /// Records the result of `spliceFor`.
    void editShown(std::string_view text, Undo undo = Undo::IfTyping, std::optional<std::size_t> cursor = {});
    void replaceBytes(std::string_view bytes);

    /// Each returns where the change ends in the shown text, or nothing if there was no step.
    std::optional<std::size_t> undo();
    std::optional<std::size_t> redo();

private:
    using Step = std::vector<Splice>;

    std::optional<std::size_t> revert(std::vector<Step>& from, std::vector<Step>& to);
    void refresh();

    std::string bytes_;
    std::string shown_;
    int revision_ = 0;
    std::vector<Step> done_;
    std::vector<Step> undone_;
    bool typing_ = false;
};

} // namespace noiselab
