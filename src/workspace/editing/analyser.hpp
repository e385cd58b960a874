#pragma once

#include "glsl/service/completion.hpp"
#include "glsl/service/library_index.hpp"
#include "glsl/service/problems.hpp"
#include "glsl/service/signature_help.hpp"
#include "os/worker_pool.hpp"
#include "workspace/editing/editor.hpp"

namespace noiselab {

/// Asks the language service about the editor's text, on a worker, so that no key waits for it.
class Analyser {
public:
    struct Question {
        /// Together these tell which texts it is about: the editor's revision, and the shader's loads.
        int revision = -1;
        int loads = -1;
        /// Each is the caret, if that is wanted.
        std::optional<std::size_t> completionsAt;
        std::optional<std::size_t> signatureAt;
        bool wantsProblems = false;

        bool operator==(const Question&) const = default;
    };

    struct Answer {
        Question question;
        glsl::service::Analysis analysis;
        glsl::service::Completions completions;
        std::optional<glsl::service::SignatureHelp> signature;
        std::vector<glsl::service::Problem> problems;
    };

    /// `wake` is called on the worker when an answer is ready.
    Analyser(Editor& editor, const OpenTexts& texts, std::function<void()> wake)
        : editor_(editor), texts_(texts), wake_(std::move(wake)) {}

    /// Fills in which texts it is about. It does nothing if that was the last question, or while the worker is busy.
    void ask(Question question);
    /// An answer about a text that has been edited since is dropped.
    [[nodiscard]] std::optional<Answer> takeAnswer();
    [[nodiscard]] bool busy() const { return coming_.valid(); }

    /// Null until the texts, as they are now, have been analysed.
    [[nodiscard]] const glsl::service::Analysis* current();
    /// The same, but it analyses them at once if it must.
    [[nodiscard]] glsl::service::Analysis now();

private:
    using Library = std::shared_ptr<const glsl::service::LibraryIndex>;

    /// The result may be called on any thread.
    [[nodiscard]] std::function<glsl::service::Analysis()> analysisJob();
    [[nodiscard]] FileReader readerOfSnapshot();
    /// Frees it on the worker, since that takes a while for a long file.
    void discard(glsl::service::Analysis analysis);

    Editor& editor_;
    const OpenTexts& texts_;
    std::function<void()> wake_;
    std::shared_future<Library> library_;
    Question asked_;
    Question answered_;
    glsl::service::Analysis analysis_;
    std::future<Answer> coming_;
    WorkerPool worker_{1};
};

} // namespace noiselab
