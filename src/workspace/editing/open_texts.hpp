#pragma once

#include "base/file_reader.hpp"
#include "workspace/editing/drafts.hpp"
#include "workspace/text/text_buffer.hpp"

#include <map>
#include <set>

namespace noiselab {

/// How far a text is scrolled, in rows and columns.
struct ScrollPlace {
    double row = 0;
    double column = 0;
};

/// A file that the code panel has shown, or that has a draft.
struct OpenText {
    std::filesystem::path path;
    std::filesystem::path draftPath;
    TextBuffer buffer;
    /// A hash of the bytes that the edits began from.
    std::uint64_t base = 0;
    bool unsaved = false;
    /// The file changed on the disk while it had unsaved edits.
    bool inConflict = false;
    /// While a number is dragged, the compiler reads this text in place of the buffer.
    std::optional<std::string> frozen;
    /// Its draft could not be written, so the edits would be lost when the program ends.
    bool onlyInMemory = false;
    /// The user has chosen to type UTF-8 into it, and to leave its other bytes as they are.
    bool mayMixEncodings = false;
    ScrollPlace scroll;
};

/// The texts being edited. The shader reads its files through this class, so it runs with the unsaved edits.
class OpenTexts {
public:
    explicit OpenTexts(Drafts drafts) : drafts_(drafts) {}

    /// Reads the disk, and gives the unsaved text instead where there is one. It notices changes on the disk.
    [[nodiscard]] Result<FileContents> read(const std::filesystem::path& path);

    /// A reader for another thread. It gives the open texts as they are now, and other files from the disk.
    [[nodiscard]] FileReader snapshot() const;

    /// Lets the next reads find the drafts of windows that have closed since. Do not call it on every reload, because a
    /// draft may be what crashed its window.
    void lookForDraftsAgain() { searched_.clear(); }

    [[nodiscard]] Result<OpenText*> open(const std::filesystem::path& path);
    /// Call after changing its buffer.
    static Status noteEdited(OpenText& text);
    /// Tries again to write the drafts that could not be written.
    Status retryDrafts();
    /// The texts whose edits are not on the disk, not even as a draft.
    [[nodiscard]] std::vector<const OpenText*> onlyInMemory() const;

    /// Fails if the file has changed on the disk, until the user chooses `keepMine` or `takeTheirs`.
    Status save(OpenText& text);

    static Status keepMine(OpenText& text);
    /// Takes the text on the disk. One undo brings the user's text back.
    static Status takeTheirs(OpenText& text);

    /// Carries the edits of a file over to another, which must not be open.
    OpenText& move(OpenText& text, const std::filesystem::path& to);
    void close(const OpenText& text);

    /// The hash of what the unsaved edits of a file began from, if this window or a closed one has any.
    [[nodiscard]] std::optional<std::uint64_t> baseOfEdits(const std::filesystem::path& path) const;
    /// Gives `to` the unsaved edits of `from`, which is its old name.
    Status bringEdits(const std::filesystem::path& from, const std::filesystem::path& to);

    /// The first text that is in conflict, or null.
    [[nodiscard]] OpenText* firstConflict();
    [[nodiscard]] bool isUnsaved(const std::filesystem::path& path) const;
    /// Whether a change on the disk has affected any text since the last call.
    [[nodiscard]] bool takeNews();

private:
    void compareWithDisk(OpenText& text, const std::string& onDisk);

    Drafts drafts_;
    /// The files whose drafts have been looked for.
    std::set<std::filesystem::path> searched_;
    /// The key is the file's real path.
    std::map<std::filesystem::path, OpenText> texts_;
    bool news_ = false;
};

} // namespace noiselab
