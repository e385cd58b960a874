#include "workspace/editing/assistant.hpp"

#include "workspace/editing/service_edits.hpp"

#include <utility>

namespace noiselab {

void Assistant::afterFrame(Instant now) {
    if (std::exchange(shown_, false)) {
        follow(now);
    }
}

void Assistant::follow(Instant now) {
    if (std::exchange(revisionSeen_, editor_.revision()) != editor_.revision()) {
        constexpr std::chrono::milliseconds pause{300};
        problemsDue_ = now + pause;
        loadsAtEdit_ = editor_.shader().loads();
    }
    const auto completionsAt = completer.wantedAt();
    const bool hasProblems = problemsRevision_ == editor_.revision() && problemsLoads_ == editor_.shader().loads();
    const bool wantsProblems = !problemsDue_ && !hasProblems;
    analyser.ask({.completionsAt = completionsAt,
                  .signatureAt = wantsSignature_ ? std::optional(editor_.mainCaret().at) : std::nullopt,
                  .wantsProblems = wantsProblems});
}

bool Assistant::update(Instant now) {
    const bool pauseHasEnded = problemsDue_ && now >= *problemsDue_;
    if (pauseHasEnded) {
        problemsDue_.reset();
    }
    const bool wasBusy = analyser.busy();
    auto answer = analyser.takeAnswer();
    if (answer && answer->question.completionsAt && answer->question.completionsAt == completer.wantedAt()) {
        completer.take(std::move(answer->completions));
    }
    if (answer && wantsSignature_ && answer->question.signatureAt == editor_.mainCaret().at) {
        signature_ = std::move(answer->signature);
        wantsSignature_ = signature_.has_value();
    }
    if (answer && answer->question.wantsProblems) {
        takeProblems(*answer);
    }
    // A question may have waited for the worker.
    if (pauseHasEnded || (wasBusy && !analyser.busy())) {
        follow(now);
    }
    return answer.has_value();
}

void Assistant::takeProblems(const Analyser::Answer& answer) {
    constexpr std::size_t mostMarks = 100;
    std::vector<ProblemMark> marks;
    missingIncludes_.clear();
    for (const auto& [diagnostic, place, fileToCreate] : answer.problems) {
        const bool mayCreate = !fileToCreate.empty() && editor_.isFile() && !editor_.isLibraryFile(fileToCreate);
        if (mayCreate) {
            missingIncludes_.push_back(fileToCreate);
        }
        if (place.file == answer.analysis.file && diagnostic.severity != Severity::Note && marks.size() < mostMarks) {
            marks.push_back({shownSpanOf(editor_.buffer(), place.span), diagnostic,
                             mayCreate ? fileToCreate : std::filesystem::path()});
        }
    }
    found_.place(editor_, std::move(marks));
    problemsRevision_ = answer.question.revision;
    problemsLoads_ = answer.question.loads;
}

std::vector<ProblemMark> Assistant::problems() {
    const LiveShader& shader = editor_.shader();
    if (refusals_ != shader.problems() || !refused_.areFor(editor_)) {
        refusals_ = shader.problems();
        refused_.place(editor_, marksByLocation(editor_, refusals_));
    }
    std::vector<ProblemMark> marks = found_.current(editor_);
    // The driver is the judge: once it has taken this text, the text has no errors.
    const bool judged = !editor_.unsaved() || shader.loads() != loadsAtEdit_;
    if (judged && revisionSeen_ == editor_.revision() && !shader.loading() && !shader.broken()) {
        std::erase_if(marks, [](const ProblemMark& mark) { return mark.problem.severity == Severity::Error; });
    }
    const CodeIndex& index = editor_.index();
    const auto ours = std::ssize(marks);
    for (const ProblemMark& refusal : refused_.current(editor_)) {
        const auto sharesLine = [&](const ProblemMark& mark) {
            return index.lineAt(mark.span.from) == index.lineAt(refusal.span.from);
        };
        if (std::none_of(marks.begin(), marks.begin() + ours, sharesLine)) {
            marks.push_back(refusal);
        }
    }
    return marks;
}

void Assistant::type(std::string_view text) {
    editor_.type(text);
    if (text.size() != 1) {
        return;
    }
    completer.noteTyped(text[0]);
    wantsSignature_ |= text == "(" || text == ",";
}

bool Assistant::dismiss() {
    wantsSignature_ = false;
    const bool hadSignature = std::exchange(signature_, std::nullopt).has_value();
    return completer.close() || hadSignature;
}

const std::optional<glsl::service::Hover>& Assistant::hoverAt(std::size_t offset) {
    const std::pair wanted{editor_.revision(), offset};
    if (hovered_ == wanted) {
        return hover_;
    }
    hover_.reset();
    hovered_.reset();
    if (const glsl::service::Analysis* analysis = analyser.current()) {
        hover_ = glsl::service::hoverAt(*analysis, editor_.buffer().byteOffset(offset));
        hovered_ = wanted;
    }
    return hover_;
}

} // namespace noiselab
