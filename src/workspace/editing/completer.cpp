#include "workspace/editing/completer.hpp"

#include "glsl/service/name_match.hpp"
#include "workspace/editing/service_edits.hpp"
#include "workspace/text/field_text.hpp"
#include "workspace/text/words.hpp"

#include <utility>

namespace noiselab {

void Completer::start() {
    const std::size_t caret = editor_.mainCaret().at;
    if (editor_.readOnly() || editor_.mainCaret().selects()) {
        close();
        return;
    }
    // Until the new list comes, the old one shows the names that still fit, so that it does not flicker.
    typed_ = {items_.empty() || caret < typed_.from ? caret : typed_.from, caret};
    const std::string_view word = typed_.in(editor_.index().text());
    std::erase_if(items_, [&](const auto& item) { return word.empty() || !glsl::service::matchName(word, item.name); });
    selected_ = 0;
    chosen_ = false;
    revision_ = editor_.revision();
}

void Completer::noteTyped(char character) {
    if (!revision_ || *revision_ + 1 != editor_.revision() || !isWordByte(character)) {
        close();
    }
    const CodeIndex& index = editor_.index();
    const std::size_t firstWord = index.firstWordOf(index.lineAt(editor_.mainCaret().at));
    const std::string_view line = std::string_view(index.text()).substr(firstWord);
    const bool inPath = line.starts_with("#include") && (character == '<' || character == '"' || character == '/');
    // In a comment only a hint has completions, so prose need not wake the worker.
    if (!revision_ && character != '@' && index.inComment(editor_.mainCaret().at)) {
        return;
    }
    if (isWordByte(character) || character == '.' || character == '@' || character == '#' || inPath) {
        start();
    }
}

void Completer::noteErased() {
    const std::size_t caret = editor_.mainCaret().at;
    if (revision_ && *revision_ + 1 == editor_.revision() && caret > 0 &&
        isWordByte(editor_.index().text()[caret - 1])) {
        start();
    } else {
        close();
    }
}

bool Completer::close() {
    revision_.reset();
    return !std::exchange(items_, {}).empty();
}

std::optional<std::size_t> Completer::wantedAt() {
    if (revision_ != editor_.revision() || editor_.mainCaret() != Caret::on(typed_.to)) {
        close();
    }
    return revision_ ? std::optional(typed_.to) : std::nullopt;
}

void Completer::take(glsl::service::Completions completions) {
    const std::string chosenName = chosen_ && !items_.empty() ? items_[selected_].name : "";
    items_ = std::move(completions.items);
    if (!items_.empty()) {
        typed_.from = editor_.buffer().shownOffset(completions.typed.begin);
    }
    const auto found = std::ranges::find(items_, chosenName, &glsl::service::Completion::name);
    selected_ = found == items_.end() ? 0 : found - items_.begin();
}

std::span<const glsl::service::Completion> Completer::items() {
    return wantedAt() ? items_ : std::span<const glsl::service::Completion>();
}

void Completer::select(std::size_t item) {
    selected_ = item;
    chosen_ = true;
}

bool Completer::wouldChangeText() {
    return !items().empty() &&
           (items_[selected_].extraEdit || items_[selected_].name != typed_.in(editor_.index().text()));
}

void Completer::accept() {
    if (items().empty()) {
        return;
    }
    const glsl::service::Completion item = items_[selected_];
    const std::string_view text = editor_.index().text();
    std::vector<CaretEdit> edits;
    if (item.extraEdit) {
        edits.push_back({replacementOf(editor_.buffer(), *item.extraEdit)});
    }
    for (const Caret& caret : editor_.carets()) {
        const bool hasWord = !caret.selects() && text.substr(0, caret.at).ends_with(typed_.in(text));
        edits.push_back(CaretEdit::replacing(hasWord ? TextSpan{caret.at - typed_.size(), caret.at} : caret.span(),
                                             toFieldText(item.name)));
    }
    Edit edit = combined(std::move(edits));
    if (item.extraEdit) {
        edit.carets.erase(edit.carets.begin());
    }
    close();
    if (editor_.apply(edit) && item.description.kind == glsl::service::NameKind::Folder) {
        start();
    }
}

} // namespace noiselab
