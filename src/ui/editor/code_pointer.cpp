#include "ui/editor/code_pointer.hpp"

#include "ui/widgets/widgets.hpp"

#include <cmath>
#include <utility>

namespace noiselab::ui {
namespace {

const glsl::Token* tokenUnderPointer(const CodeIndex& index, const CodeField& field) {
    const ImVec2 pointer = ImGui::GetMousePos();
    const int line = field.hovered() ? field.lineAt(pointer.y) : 0;
    if (line == 0 || line > index.lineCount()) {
        return nullptr;
    }
    for (const glsl::Token& token : index.tokensIn(index.line(line))) {
        const Box place = token.kind == glsl::TokenKind::Comment ? Box{} : field.placeOf(index, index.spanOf(token));
        if (place.contains(pointer)) {
            return &token;
        }
        if (place.left > pointer.x) {
            return nullptr;
        }
    }
    return nullptr;
}

void underline(Box word) {
    fillBox({word.left, word.bottom - px(1), word.right, word.bottom}, colour::muted, 0);
}

} // namespace

void CodePointer::letGo(Editor& editor) {
    editor.releaseNumbers();
    colour_.reset();
    pressed_.reset();
    dragging_ = false;
}

void CodePointer::handBack(Editor& editor, CodeField& field) {
    // The field needs the focus again, or the next letters would be shortcuts. But a click that closed the picker may
    // have put the focus elsewhere.
    if (holdsNumbers() && !ImGui::IsAnyItemActive() && !ImGui::IsMouseDown(ImGuiMouseButton_Left)) {
        const std::size_t start = dragging_ ? pressed_->span.from : colourBefore_.front().span.from;
        field.select({start, start}, true);
    }
    letGo(editor);
}

void CodePointer::stopWatching(Workspace& workspace) {
    if (watchBefore_ && workspace.viewer().settings.watch == clicked_) {
        workspace.measureOnly(*watchBefore_);
    }
    watchBefore_.reset();
}

void CodePointer::hover(Workspace& workspace, const CodeField& field, const glsl::Token& token) {
    const CodeIndex& index = workspace.editor().index();
    const bool editable = !workspace.editor().readOnly();
    const Box place = field.placeOf(index, index.spanOf(token));
    if (editable && index.numberAt(token)) {
        ImGui::SetMouseCursor(ImGuiMouseCursor_ResizeEW);
        underline(place);
    } else if ((editable && !index.colourAt(token).empty()) ||
               (token.isIdentifier() && index.kindOf(token) == WordKind::Plain)) {
        underline(place);
    } else if (index.kindOf(token) == WordKind::Function && !ImGui::IsMouseDown(ImGuiMouseButton_Left)) {
        if (!help_) {
            help_ = loadLibraryHelp();
        }
        if (const auto function = help_->find(token.text); function != help_->end()) {
            ImGui::BeginTooltip();
            paragraph(function->second.signatures, {colour::accent, Face::Code}, px(560));
            paragraph(function->second.text, {.face = Face::Small}, px(560));
            ImGui::EndTooltip();
        }
    }
}

void CodePointer::click(Workspace& workspace, const glsl::Token* token) {
    Editor& editor = workspace.editor();
    const Viewer& viewer = workspace.viewer();
    const CodeIndex& index = editor.index();
    if (auto spots = token != nullptr && !editor.readOnly() ? index.colourAt(*token) : std::vector<NumberSpot>();
        !spots.empty()) {
        colour_.emplace();
        std::ranges::transform(spots, colour_->begin(),
                               [](const NumberSpot& spot) { return static_cast<float>(spot.value); });
        colourBefore_ = spots;
        editor.holdNumbers(std::move(spots));
        ImGui::OpenPopup("colour");
        return;
    }
    if (token == nullptr || !token->isIdentifier() || index.kindOf(*token) != WordKind::Plain) {
        stopWatching(workspace);
        return;
    }
    const std::optional<glsl::Watch> before =
        viewer.settings.watch == clicked_ ? watchBefore_.value_or(std::nullopt) : viewer.settings.watch;
    const glsl::Watch watch{std::string(token->text),
                            editor.path() == workspace.shader().entry() ? "" : editor.sourceName(), token->line};
    // Most clicks only place the cursor, so it is not an error if the word is not a variable.
    if (workspace.showVariable(watch)) {
        watchBefore_ = before;
        clicked_ = watch;
    } else {
        stopWatching(workspace);
    }
}

void CodePointer::dragNumber(Editor& editor, CodeField& field) {
    const ImGuiIO& io = ImGui::GetIO();
    if (!ImGui::IsMouseDown(ImGuiMouseButton_Left)) {
        handBack(editor, field);
        return;
    }
    const ImVec2 moved = ImGui::GetMouseDragDelta(ImGuiMouseButton_Left, px(4));
    if (!dragging_ && std::abs(moved.x) > std::abs(moved.y)) {
        dragging_ = true;
        field.release();
        editor.holdNumbers({*pressed_});
        // Moving the pointer by one point changes the number by about a hundredth of its size.
        grain_ = pressed_->value == 0 ? 0.01 : std::pow(10, std::round(std::log10(std::abs(pressed_->value))) - 2);
        travelled_ = moved.x - io.MouseDelta.x;
    }
    if (dragging_) {
        ImGui::SetMouseCursor(ImGuiMouseCursor_ResizeEW);
        travelled_ += io.MouseDelta.x * (io.KeyShift ? 0.1 : 1.0);
        const double unit = io.KeyShift ? grain_ / 10 : grain_;
        const double change = travelled_ / px(1) * grain_;
        const double value =
            std::abs(change) < unit / 2 ? pressed_->value : std::round((pressed_->value + change) / unit) * unit + 0.0;
        editor.setNumbers(std::span(&value, 1));
    }
}

void CodePointer::pickColour(Editor& editor, CodeField& field) {
    if (!ImGui::BeginPopup("colour")) {
        handBack(editor, field);
        return;
    }
    if (colourPicker(*colour_)) {
        std::array<double, 3> values{};
        std::ranges::transform(*colour_, colourBefore_, values.begin(), [](float channel, const NumberSpot& before) {
            constexpr double steps = 1000;
            return std::abs(channel - before.value) < 0.5 / steps ? before.value : std::round(channel * steps) / steps;
        });
        editor.setNumbers(values);
    }
    ImGui::EndPopup();
}

void CodePointer::run(Workspace& workspace, CodeField& field) {
    Editor& editor = workspace.editor();
    if (colour_) {
        pickColour(editor, field);
        return;
    }
    const glsl::Token* token = dragging_ ? nullptr : tokenUnderPointer(editor.index(), field);
    if (token != nullptr) {
        hover(workspace, field, *token);
    }
    if (token != nullptr && ImGui::IsMouseClicked(ImGuiMouseButton_Left) && !editor.readOnly()) {
        pressed_ = editor.index().numberAt(*token);
    }
    const bool clicked = field.hovered() && !pressed_ && ImGui::IsMouseReleased(ImGuiMouseButton_Left) &&
                         field.selection().from == field.selection().to;
    if (pressed_) {
        dragNumber(editor, field);
    } else if (clicked) {
        click(workspace, token);
    }
}

} // namespace noiselab::ui
