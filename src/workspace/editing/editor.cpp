#include "workspace/editing/editor.hpp"

#include "os/atomic_file.hpp"
#include "os/folders.hpp"
#include "output/metadata/shader_sources.hpp"
#include "sketch/stage_plan.hpp"

#include <algorithm>
#include <utility>

namespace noiselab {
namespace fs = std::filesystem;

void Editor::show(fs::path file) {
    releaseNumbers();
    path_ = file == shader_.entry() ? fs::path() : std::move(file);
    text_ = nullptr;
    index_.reset();
    encodingQuestion_.reset();
}

void Editor::goTo(const Location& location) {
    for (const fs::path& file : shader_.sourceFiles()) {
        if (file.lexically_normal() == fs::path(location.file).lexically_normal()) {
            show(file);
            lineToShow_ = std::max(location.line, 1);
        }
    }
}

std::optional<int> Editor::takeLineToShow() {
    return std::exchange(lineToShow_, std::nullopt);
}

OpenText* Editor::text() {
    // A load may have found the file back, or a link pointing elsewhere.
    if (!held_ && (std::exchange(loadsSeen_, shader_.loads()) != loadsSeen_ || (text_ == nullptr && !index_))) {
        const auto opened = texts_.open(path());
        if (opened && std::exchange(text_, *opened) != text_) {
            index_.reset();
        }
    }
    return text_;
}

const CodeIndex& Editor::index() {
    const OpenText* open = text();
    if (!index_ || (open != nullptr && open->buffer.revision() != indexedRevision_)) {
        const auto stored = open == nullptr ? shader_.files()(path()) : FileContents{};
        index_.emplace(open != nullptr ? open->buffer.shown() : TextBuffer(stored ? stored->bytes : "").shown());
        indexedRevision_ = open != nullptr ? open->buffer.revision() : 0;
        ++revision_;
    }
    return *index_;
}

bool Editor::unsaved() {
    return text() != nullptr && text_->unsaved;
}

bool Editor::readOnly() {
    return text() == nullptr || (!path_.empty() && path_ != vertexShaderBeside(shader_.entry()) &&
                                 liesWithin(path_, shippedPath("shaders")));
}

Result<OpenText*> Editor::textToEdit() {
    if (readOnly()) {
        return error("read-only", "this text cannot be changed here").in(path().string());
    }
    const fs::path before = path();
    const auto editable = makeEditable_(before);
    if (!editable) {
        return editable.errors();
    }
    if (*editable != before) {
        text_ = &texts_.move(*text_, *editable);
        path_ = path_.empty() ? path_ : *editable;
    }
    return text_;
}

void Editor::type(std::string_view wholeText, std::size_t cursor) {
    const auto open = textToEdit();
    if (!notices_.check(open.status())) {
        // Makes the panel take the text as it really is.
        ++revision_;
        return;
    }
    TextBuffer& buffer = text_->buffer;
    TextBuffer::Splice edit = buffer.spliceFor(wholeText, cursor);
    if (!text_->mayMixEncodings && wouldMixEncodings(buffer.bytes(), edit)) {
        encodingQuestion_ = {encodingChoicesFor(buffer.bytes(), edit), edit, buffer.revision()};
        ++revision_;
        return;
    }
    buffer.record(std::move(edit), TextBuffer::Undo::IfTyping);
    notices_.check(OpenTexts::noteEdited(*text_));
    shader_.noteTyping(std::chrono::steady_clock::now());
}

std::optional<std::size_t> Editor::answerEncoding(std::optional<std::size_t> choice) {
    const auto question = std::exchange(encodingQuestion_, std::nullopt);
    // Another program may have changed the file while the question stood.
    if (!question || text() == nullptr || text_->buffer.revision() != question->revision) {
        return std::nullopt;
    }
    if (choice) {
        text_->buffer.replaceBytes(question->choices.at(*choice).converted);
    }
    text_->mayMixEncodings = !choice;
    const TextBuffer::Splice& edit = choice ? question->choices.at(*choice).edit : question->edit;
    text_->buffer.record(edit, TextBuffer::Undo::OwnStep);
    notices_.check(OpenTexts::noteEdited(*text_));
    shader_.noteEdit();
    return text_->buffer.shownOffset(edit.at + edit.inserted.size());
}

std::optional<std::size_t> Editor::travel(std::optional<std::size_t> (TextBuffer::*direction)()) {
    const auto cursor = readOnly() ? std::nullopt : (text_->buffer.*direction)();
    if (cursor) {
        notices_.check(OpenTexts::noteEdited(*text_));
        shader_.noteEdit();
    }
    return cursor;
}

std::optional<std::size_t> Editor::undo() {
    return travel(&TextBuffer::undo);
}

std::optional<std::size_t> Editor::redo() {
    return travel(&TextBuffer::redo);
}

void Editor::save() {
    std::error_code ignored;
    if (readOnly() || (!text_->unsaved && fs::exists(text_->path, ignored))) {
        return;
    }
    const Status saved = texts_.save(*text_);
    needsOtherName_ = !saved && saved.firstError().name == readOnlyFile;
    if (notices_.check(saved)) {
        notices_.add(note("saved", "Saved {}", abbreviateHome(path())));
    }
}

bool Editor::takeNeedForOtherName() {
    return std::exchange(needsOtherName_, false);
}

Status Editor::makeEditable() {
    return textToEdit().status();
}

Status Editor::rewrite(const std::function<std::string(std::string_view)>& change) {
    const auto open = textToEdit();
    if (!open) {
        return open.errors();
    }
    (*open)->buffer.replaceBytes(change((*open)->buffer.bytes()));
    shader_.noteEdit();
    return OpenTexts::noteEdited(**open);
}

Status Editor::makeLive(std::vector<glsl::LiveNumber> numbers) {
    LoadOptions options = shader_.options();
    options.glsl.liveNumbers = std::move(numbers);
    return shader_.reconfigure(std::move(options));
}

void Editor::holdNumbers(std::vector<NumberSpot> spots) {
    const auto open = textToEdit();
    if (!notices_.check(open.status())) {
        return;
    }
    std::vector<glsl::LiveNumber> numbers;
    numbers.reserve(spots.size());
    for (const NumberSpot& spot : spots) {
        numbers.push_back({sourceName(), text_->buffer.byteOffset(spot.digits)});
    }
    held_ = Held{text_->buffer.shown(), std::move(spots), text_->buffer.revision()};
    if (!shader_.broken() && makeLive(std::move(numbers))) {
        text_->frozen = text_->buffer.bytes();
    }
}

void Editor::setNumbers(std::span<const double> values) {
    if (held_ && text_->buffer.revision() != held_->revision) {
        releaseNumbers();
    }
    if (!held_) {
        return;
    }
    std::string text = held_->textBefore;
    for (std::size_t index = held_->spots.size(); index-- > 0;) {
        const auto& [span, digits, before] = held_->spots[index];
        liveValues_[glsl::liveNumberName(index)] = {digits == span.from ? values[index] : -values[index]};
        // `a-0.5` must not become `a--0.5`.
        const bool touchesMinus = values[index] < 0 && span.from > 0 && text[span.from - 1] == '-';
        text.replace(span.from, span.to - span.from,
                     (touchesMinus ? " " : "") + glsl::literalOf({glsl::Scalar::Float}, {values[index]}));
    }
    if (std::ranges::equal(values, held_->spots, {}, {}, &NumberSpot::value)) {
        // The author's own spelling, with all its digits.
        text = held_->textBefore;
    }
    if (text != text_->buffer.shown()) {
        text_->buffer.editShown(text, std::exchange(held_->changed, true) ? TextBuffer::Undo::SameStep
                                                                          : TextBuffer::Undo::OwnStep);
        held_->revision = text_->buffer.revision();
        notices_.check(OpenTexts::noteEdited(*text_));
        shader_.noteEdit();
    }
}

void Editor::releaseNumbers() {
    if (std::exchange(held_, std::nullopt) && std::exchange(text_->frozen, std::nullopt)) {
        // The file may have changed on the disk meanwhile, and this takes that in.
        notices_.check(makeLive({}));
    }
    liveValues_.clear();
}

} // namespace noiselab
