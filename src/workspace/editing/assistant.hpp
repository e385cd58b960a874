#pragma once

#include "glsl/service/hover.hpp"
#include "workspace/editing/completer.hpp"
#include "workspace/editing/navigator.hpp"
#include "workspace/editing/problem_marks.hpp"
#include "workspace/editing/refactorings.hpp"

namespace noiselab {

/// What the language service tells about the editor's text while it is typed. Offsets are in the shown text.
class Assistant {
public:
    /// `wake` is called on another thread when `update` has work to do.
    Assistant(Editor& editor, const OpenTexts& texts, std::function<void()> wake)
        : analyser(editor, texts, std::move(wake)), completer(editor), navigator(editor, analyser), editor_(editor) {}

    Analyser analyser;
    Completer completer;
    Navigator navigator;

    /// Call in each frame that shows the code. Nothing is analysed while the code is hidden.
    void noteShown() { shown_ = true; }
    /// The worker starts once the frame is on the screen. Sooner, it would take a core from a software renderer.
    void afterFrame(Instant now);
    /// Takes an answer. Returns whether there is anything new to show.
    bool update(Instant now);
    [[nodiscard]] std::optional<Instant> nextDeadline() const { return problemsDue_; }

    /// Types, and brings up the completions or the parameters that belong to what was typed.
    void type(std::string_view text);
    /// Closes both of those. Returns whether either was shown.
    bool dismiss();

    /// The parameters stay until the caret is in no call.
    void askForSignature() { wantsSignature_ = true; }
    [[nodiscard]] const std::optional<glsl::service::SignatureHelp>& signature() const { return signature_; }

    /// Empty too while the text is being analysed.
    [[nodiscard]] const std::optional<glsl::service::Hover>& hoverAt(std::size_t offset);

    /// What the service has found in the editor's file, and on other lines what the driver has.
    [[nodiscard]] std::vector<ProblemMark> problems();
    /// The includes that the shader asks for and that could be created.
    [[nodiscard]] const std::vector<std::filesystem::path>& missingIncludes() const { return missingIncludes_; }

private:
    void follow(Instant now);
    void takeProblems(const Analyser::Answer& answer);

    Editor& editor_;
    bool shown_ = false;
    int revisionSeen_ = -1;
    int loadsAtEdit_ = 0;
    /// Problems wait for a pause in the typing, since half a statement always has one.
    std::optional<Instant> problemsDue_;
    int problemsRevision_ = -1;
    int problemsLoads_ = -1;
    ProblemMarks found_;
    ProblemMarks refused_;
    Diagnostics refusals_;
    std::vector<std::filesystem::path> missingIncludes_;
    bool wantsSignature_ = false;
    std::optional<glsl::service::SignatureHelp> signature_;
    std::optional<glsl::service::Hover> hover_;
    /// The revision and the offset that `hover_` is about.
    std::optional<std::pair<int, std::size_t>> hovered_;
};

} // namespace noiselab
