#pragma once

#include "workspace/editing/code_index.hpp"
#include "workspace/editing/open_texts.hpp"
#include "workspace/editing/other_encodings.hpp"
#include "workspace/reload/live_shader.hpp"
#include "workspace/state/notices.hpp"

namespace noiselab {

/// The file in the code panel, and the commands that change it. Offsets are in its shown text.
class Editor {
public:
    /// Gives the path that edits of a file go to: for a shipped lesson, that of a new personal copy, which the
    /// shader then runs from.
    using MakeEditable = std::function<Result<std::filesystem::path>(const std::filesystem::path&)>;

    Editor(LiveShader& shader, OpenTexts& texts, Notices& notices, MakeEditable makeEditable)
        : shader_(shader), texts_(texts), notices_(notices), makeEditable_(std::move(makeEditable)) {}

    /// Shows another file; an empty path means the shader's entry.
    void show(std::filesystem::path file);

    /// Shows the file and line of a message, and asks the panel to scroll there.
    void goTo(const Location& location);
    [[nodiscard]] std::optional<int> takeLineToShow();

    [[nodiscard]] const std::filesystem::path& path() const { return path_.empty() ? shader_.entry() : path_; }
    /// The name that messages and watches know the file by.
    [[nodiscard]] std::string sourceName() const { return path().lexically_normal().string(); }
    [[nodiscard]] const CodeIndex& index();
    /// Goes up whenever `index` gives another text.
    [[nodiscard]] int revision() const { return revision_; }
    [[nodiscard]] bool unsaved();
    /// The library, and a source that exists only inside a picture.
    [[nodiscard]] bool readOnly();

    void type(std::string_view wholeText, std::size_t cursor);
    /// Each returns where the cursor belongs.
    std::optional<std::size_t> undo();
    std::optional<std::size_t> redo();
    void save();
    /// Whether `save` has met a read-only file since the last call, so that the user must name another.
    [[nodiscard]] bool takeNeedForOtherName();

    /// An edit that waits for the user to say which encoding the file has.
    struct EncodingQuestion {
        std::vector<EncodingChoice> choices;
        TextBuffer::Splice edit;
        /// Of the buffer when it was asked.
        int revision = 0;
    };
    [[nodiscard]] const std::optional<EncodingQuestion>& encodingQuestion() const { return encodingQuestion_; }
    /// Converts the file by that choice, or with none leaves it as it is, and makes the edit. Returns where the cursor
    /// belongs.
    std::optional<std::size_t> answerEncoding(std::optional<std::size_t> choice);
    void dropEncodingQuestion() { encodingQuestion_.reset(); }

    /// Call after changing an open text in any other way.
    void noteOutsideEdit() { shader_.noteEdit(); }
    /// Makes the personal copy that an edit would.
    Status makeEditable();
    /// One edit of the file's own bytes, as one step of undo.
    Status rewrite(const std::function<std::string(std::string_view)>& change);

    /// While numbers are held they are uniforms, so that `setNumbers` needs no compile, wherever GLSL allows that.
    void holdNumbers(std::vector<NumberSpot> spots);
    void setNumbers(std::span<const double> values);
    void releaseNumbers();
    /// The uniforms that stand for the held numbers.
    [[nodiscard]] const Parameters& liveValues() const { return liveValues_; }

private:
    struct Held {
        std::string textBefore;
        std::vector<NumberSpot> spots;
        /// Of the buffer as we left it. Any other means that the spots no longer fit.
        int revision = 0;
        bool changed = false;
    };

    /// Null for a source that is not a file.
    OpenText* text();
    Result<OpenText*> textToEdit();
    Status makeLive(std::vector<glsl::LiveNumber> numbers);
    std::optional<std::size_t> travel(std::optional<std::size_t> (TextBuffer::*direction)());

    LiveShader& shader_;
    OpenTexts& texts_;
    Notices& notices_;
    MakeEditable makeEditable_;
    std::filesystem::path path_;
    OpenText* text_ = nullptr;
    std::optional<CodeIndex> index_;
    int indexedRevision_ = 0;
    int revision_ = 0;
    int loadsSeen_ = 0;
    std::optional<int> lineToShow_;
    std::optional<Held> held_;
    Parameters liveValues_;
    std::optional<EncodingQuestion> encodingQuestion_;
    bool needsOtherName_ = false;
};

} // namespace noiselab
