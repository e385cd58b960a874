#pragma once

#include "workspace/editing/open_texts.hpp"
#include "workspace/editing/other_encodings.hpp"
#include "workspace/reload/live_shader.hpp"
#include "workspace/state/notices.hpp"
#include "workspace/text/movement.hpp"
#include "workspace/text/text_command.hpp"
#include "workspace/text/typing.hpp"

namespace noiselab {

/// How the view is to follow the main caret.
enum class Reveal : std::uint8_t {
    No,
    /// It scrolls no further than it must.
    Nearest,
    /// If the caret is out of sight, it comes to the middle.
    Middle,
};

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
    /// Shows the file of a message. If that has a line, the caret goes there and the code asks for the focus.
    void goTo(const Location& location);
    [[nodiscard]] bool takeFocusRequest();

    [[nodiscard]] const LiveShader& shader() const { return shader_; }
    [[nodiscard]] const std::filesystem::path& path() const { return path_.empty() ? shader_.entry() : path_; }
    /// The name that messages and watches know the file by.
    [[nodiscard]] std::string sourceName() const { return path().lexically_normal().string(); }
    [[nodiscard]] const TextBuffer& buffer() { return shownText().buffer; }
    /// What these two give is good until the text changes.
    [[nodiscard]] const CodeIndex& index();
    [[nodiscard]] const Rows& rows();
    /// Goes up whenever `index` gives another text.
    [[nodiscard]] int revision();
    [[nodiscard]] bool unsaved();
    /// False for a source that exists only inside a picture.
    [[nodiscard]] bool isFile() { return text() != nullptr; }
    /// The library, and a source that is not a file.
    [[nodiscard]] bool readOnly();
    [[nodiscard]] bool isLibraryFile(const std::filesystem::path& file) const;

    /// Tells how much the view shows. Lines wrap at `columns`, unless that is 0.
    void setPage(int rows, int columns);
    /// Each file keeps its own scroll and carets.
    [[nodiscard]] ScrollPlace scroll() { return shownText().scroll; }
    void scrollTo(ScrollPlace place) { shownText().scroll = place; }
    [[nodiscard]] const Carets& carets() { return buffer().carets(); }
    [[nodiscard]] Caret mainCaret() { return carets().back(); }
    /// An offset in the word that the main caret touches, or else the caret's own.
    [[nodiscard]] std::size_t wordAtCaret();
    void select(Carets carets, Reveal reveal = Reveal::Nearest);
    [[nodiscard]] Reveal takeReveal();

    void move(Movement movement, Selecting selecting = Selecting::No);
    /// Puts the caret at the first word of a line, or at a column. Both count from 1.
    void goToLine(int line, int column = 0);
    void run(TextCommand command);
    /// Takes UTF-8.
    void type(std::string_view text);
    /// Each of these three takes or gives the clipboard's bytes.
    [[nodiscard]] std::string copy();
    [[nodiscard]] std::string cut();
    void paste(const std::string& bytes);
    /// Returns false if the file is read-only, or if the edit waits for an `encodingQuestion`.
    bool apply(const Edit& edit, TextBuffer::Undo undo = TextBuffer::Undo::OwnStep);
    void undo() { travel(&TextBuffer::undo); }
    void redo() { travel(&TextBuffer::redo); }

    void save();
    /// Whether `save` has met a read-only file since the last call, so that the user must name another.
    [[nodiscard]] bool takeNeedForOtherName();

    /// An edit that waits for the user to say which encoding the file has.
    struct EncodingQuestion {
        std::vector<EncodingChoice> choices;
        Edit edit;
        /// Of the buffer when it was asked.
        int revision = 0;
    };
    [[nodiscard]] const std::optional<EncodingQuestion>& encodingQuestion() const { return encodingQuestion_; }
    /// Converts the file by that choice, or with none leaves it as it is, and makes the edit.
    void answerEncoding(std::optional<std::size_t> choice);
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
        std::vector<NumberSpot> spots;
        /// How the author wrote each, and where each is now.
        std::vector<Replacement> originals;
        /// Of the buffer as we left it. Any other means that the spots no longer fit.
        int revision = 0;
        bool changed = false;
    };

    /// Null for a source that is not a file.
    OpenText* text();
    OpenText& shownText();
    Result<OpenText*> textToEdit();
    void noteEdit();
    Status makeLive(std::vector<glsl::LiveNumber> numbers);
    void travel(bool (TextBuffer::*direction)());

    LiveShader& shader_;
    OpenTexts& texts_;
    Notices& notices_;
    MakeEditable makeEditable_;
    std::filesystem::path path_;
    OpenText* text_ = nullptr;
    /// It stands in for `text_` while that is null.
    std::optional<OpenText> notAFile_;
    std::optional<CodeIndex> index_;
    std::optional<Rows> rows_;
    int indexedRevision_ = 0;
    int revision_ = 0;
    int loadsSeen_ = 0;
    int pageRows_ = 1;
    int wrapColumns_ = 0;
    Reveal reveal_ = Reveal::No;
    bool wantsFocus_ = false;
    Clip lastCopied_;
    std::optional<Held> held_;
    Parameters liveValues_;
    std::optional<EncodingQuestion> encodingQuestion_;
    bool needsOtherName_ = false;
};

} // namespace noiselab
