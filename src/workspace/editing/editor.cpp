#include "workspace/editing/editor.hpp"

#include "os/atomic_file.hpp"
#include "os/folders.hpp"
#include "output/metadata/shader_sources.hpp"
#include "sketch/stage_plan.hpp"
#include "workspace/text/field_text.hpp"
#include "workspace/text/words.hpp"

#include <algorithm>
#include <utility>

namespace noiselab {
namespace fs = std::filesystem;

void Editor::show(fs::path file) {
    releaseNumbers();
    path_ = file.lexically_normal() == shader_.entry().lexically_normal() ? fs::path() : std::move(file);
    text_ = nullptr;
    notAFile_.reset();
    index_.reset();
    encodingQuestion_.reset();
}

void Editor::goTo(const Location& location) {
    const std::vector<fs::path>& files = shader_.sourceFiles();
    const auto file = std::ranges::find(files, fs::path(location.file).lexically_normal(), &fs::path::lexically_normal);
    if (file == files.end()) {
        return;
    }
    show(*file);
    if (location.line > 0) {
        goToLine(location.line, location.column);
        wantsFocus_ = true;
    }
}

bool Editor::takeFocusRequest() {
    return std::exchange(wantsFocus_, false);
}

OpenText* Editor::text() {
    // A load may have found the file back, or a link pointing elsewhere.
    if (!held_ && (std::exchange(loadsSeen_, shader_.loads()) != loadsSeen_ || (text_ == nullptr && !notAFile_))) {
        const auto opened = texts_.open(path());
        if (opened && std::exchange(text_, *opened) != text_) {
            index_.reset();
        }
    }
    return text_;
}

OpenText& Editor::shownText() {
    if (OpenText* open = text()) {
        return *open;
    }
    if (!notAFile_) {
        const auto stored = shader_.files()(path());
        notAFile_.emplace(OpenText{.buffer = TextBuffer(stored ? stored->bytes : "")});
    }
    return *notAFile_;
}

const CodeIndex& Editor::index() {
    const TextBuffer& shown = buffer();
    if (!index_ || shown.revision() != indexedRevision_) {
        rows_.reset();
        index_.emplace(shown.shown());
        indexedRevision_ = shown.revision();
        ++revision_;
    }
    return *index_;
}

const Rows& Editor::rows() {
    const CodeIndex& current = index();
    if (!rows_) {
        rows_.emplace(current, wrapColumns_);
    }
    return *rows_;
}

int Editor::revision() {
    std::ignore = index();
    return revision_;
}

bool Editor::unsaved() {
    return text() != nullptr && text_->unsaved;
}

bool Editor::isLibraryFile(const fs::path& file) const {
    return file != shader_.entry() && file != vertexShaderBeside(shader_.entry()) &&
           liesWithin(file, shippedPath("shaders"));
}

bool Editor::readOnly() {
    return text() == nullptr || isLibraryFile(path());
}

void Editor::setPage(int rows, int columns) {
    pageRows_ = std::max(rows, 1);
    if (columns == wrapColumns_) {
        return;
    }
    // The text at the top of the view stays there.
    const std::size_t top = this->rows()[static_cast<int>(scroll().row)].span.from;
    wrapColumns_ = columns;
    rows_.reset();
    scrollTo({static_cast<double>(this->rows().rowAt(top)), 0});
}

std::size_t Editor::wordAtCaret() {
    const std::size_t at = mainCaret().span().from;
    const TextSpan word = wordAt(index().text(), at);
    return word.empty() ? at : std::min(at, word.to - 1);
}

void Editor::select(Carets carets, Reveal reveal) {
    shownText().buffer.select(std::move(carets));
    reveal_ = std::max(reveal_, reveal);
}

Reveal Editor::takeReveal() {
    return std::exchange(reveal_, Reveal::No);
}

void Editor::move(Movement movement, Selecting selecting) {
    Carets all = carets();
    for (Caret& caret : all) {
        caret = moved(rows(), caret, movement, selecting, pageRows_);
    }
    if (movement == Movement::PageUp || movement == Movement::PageDown) {
        shownText().scroll.row += movement == Movement::PageUp ? -pageRows_ : pageRows_;
    }
    select(std::move(all));
}

void Editor::goToLine(int line, int column) {
    select({Caret::on(column > 0 ? index().offsetOf(line, column) : index().firstWordOf(line))}, Reveal::Middle);
}

void Editor::run(TextCommand command) {
    const bool erases = command == TextCommand::Backspace || command == TextCommand::Delete;
    apply(editFor(command, rows(), carets()), erases ? TextBuffer::Undo::IfTyping : TextBuffer::Undo::OwnStep);
}

void Editor::type(std::string_view text) {
    apply(typed(index(), carets(), toFieldText(text)), TextBuffer::Undo::IfTyping);
}

std::string Editor::copy() {
    lastCopied_ = copied(index(), carets());
    return fromFieldText(lastCopied_.text());
}

std::string Editor::cut() {
    std::string bytes = copy();
    apply(cutOut(index(), carets()));
    return bytes;
}

void Editor::paste(const std::string& bytes) {
    const Clip foreign{{TextBuffer(bytes).shown()}};
    if (!bytes.empty()) {
        apply(pasted(index(), carets(), foreign.text() == lastCopied_.text() ? lastCopied_ : foreign));
    }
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

bool Editor::apply(const Edit& edit, TextBuffer::Undo undo) {
    const auto changesText = [&](const Replacement& each) { return each.span.in(buffer().shown()) != each.text; };
    const bool changes = std::ranges::any_of(edit.replacements, changesText);
    if (changes && !notices_.check(makeEditable())) {
        return false;
    }
    // The edit is for the text that the user sees. If another window has made the copy meanwhile, that is a conflict.
    OpenText& open = changes ? *text_ : shownText();
    const TextBuffer::Splices splices = open.buffer.splicesFor(edit.replacements);
    if (!open.mayMixEncodings && wouldMixEncodings(open.buffer.bytes(), splices)) {
        encodingQuestion_ = {encodingChoicesFor(open.buffer.bytes(), splices), edit, open.buffer.revision()};
        return false;
    }
    open.buffer.apply(edit, undo);
    reveal_ = std::max(reveal_, Reveal::Nearest);
    if (changes) {
        notices_.check(OpenTexts::noteEdited(open));
        shader_.noteTyping(std::chrono::steady_clock::now());
    }
    return true;
}

void Editor::noteEdit() {
    notices_.check(OpenTexts::noteEdited(*text_));
    shader_.noteEdit();
}

void Editor::answerEncoding(std::optional<std::size_t> choice) {
    const auto question = std::exchange(encodingQuestion_, std::nullopt);
    // Another program may have changed the file while the question stood.
    if (!question || text() == nullptr || text_->buffer.revision() != question->revision) {
        return;
    }
    text_->mayMixEncodings = !choice;
    if (!choice) {
        apply(question->edit);
        return;
    }
    const EncodingChoice& chosen = question->choices.at(*choice);
    text_->buffer.replaceBytes(chosen.converted);
    text_->buffer.splice(chosen.edit);
    select({Caret::on(text_->buffer.shownOffset(chosen.edit.back().at + chosen.edit.back().inserted.size()))});
    noteEdit();
}

void Editor::travel(bool (TextBuffer::*direction)()) {
    if (!readOnly() && (text_->buffer.*direction)()) {
        reveal_ = Reveal::Middle;
        noteEdit();
    }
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
    std::vector<Replacement> originals;
    for (const NumberSpot& spot : spots) {
        originals.push_back({spot.span, std::string(spot.span.in(text_->buffer.shown()))});
        numbers.push_back({sourceName(), text_->buffer.byteOffset(spot.digits)});
    }
    held_ = Held{std::move(spots), std::move(originals), text_->buffer.revision()};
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
    const std::string& text = text_->buffer.shown();
    std::vector<Replacement> replacements = held_->originals;
    for (std::size_t index = 0; index < replacements.size(); ++index) {
        const auto& [span, digits, before] = held_->spots[index];
        liveValues_[glsl::liveNumberName(index)] = {digits == span.from ? values[index] : -values[index]};
        // `a-0.5` must not become `a--0.5`.
        const std::size_t start = replacements[index].span.from;
        const bool touchesMinus = values[index] < 0 && start > 0 && text[start - 1] == '-';
        // Numbers that are back where they began keep the author's own spelling, with all its digits.
        if (!std::ranges::equal(values, held_->spots, {}, {}, &NumberSpot::value)) {
            replacements[index].text =
                (touchesMinus ? " " : "") + glsl::literalOf({glsl::Scalar::Float}, {values[index]});
        }
    }
    const std::vector<Change> written = inverseOf(changesOf(replacements));
    text_->buffer.apply(carrying(carets(), std::move(replacements)),
                        held_->changed ? TextBuffer::Undo::SameStep : TextBuffer::Undo::OwnStep);
    if (std::exchange(held_->revision, text_->buffer.revision()) != text_->buffer.revision()) {
        for (std::size_t index = 0; index < written.size(); ++index) {
            held_->originals[index].span = written[index].span;
        }
        held_->changed = true;
        noteEdit();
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
