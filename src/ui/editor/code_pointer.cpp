#include "ui/editor/code_pointer.hpp"

#include "ui/widgets/places.hpp"
#include "ui/widgets/widgets.hpp"

#include <cmath>
#include <utility>

namespace noiselab::ui {

std::optional<NumberSpot> CodePointer::numberAt(Editor& editor, std::size_t offset) {
    const glsl::Token* token = editor.readOnly() ? nullptr : editor.index().tokenAt(offset);
    return token != nullptr ? editor.index().numberAt(*token) : std::nullopt;
}

std::vector<NumberSpot> CodePointer::colourAt(Editor& editor, std::size_t offset) {
    const glsl::Token* token = editor.readOnly() ? nullptr : editor.index().tokenAt(offset);
    return token != nullptr ? editor.index().colourAt(*token) : std::vector<NumberSpot>();
}

std::optional<glsl::Watch> CodePointer::variableAt(Editor& editor, std::size_t offset) {
    const glsl::Token* token = editor.index().tokenAt(offset);
    if (token == nullptr || !token->isIdentifier() || editor.index().kindOf(*token) != WordKind::Plain) {
        return std::nullopt;
    }
    return glsl::Watch{std::string(token->text), editor.path() == editor.shader().entry() ? "" : editor.sourceName(),
                       token->line};
}

void CodePointer::startDragging(const NumberSpot& number) {
    pressed_ = number;
}

void CodePointer::startPicking(Editor& editor, std::vector<NumberSpot> colour, ImVec2 anchor) {
    if (colour.empty()) {
        return;
    }
    colour_.emplace();
    std::ranges::transform(colour, colour_->begin(),
                           [](const NumberSpot& spot) { return static_cast<float>(spot.value); });
    colourBefore_ = colour;
    editor.holdNumbers(std::move(colour));
    pickerToOpen_ = anchor;
}

std::optional<std::size_t> CodePointer::draggedNumber() const {
    return pressed_ ? std::optional(pressed_->span.from) : std::nullopt;
}

void CodePointer::letGo(Editor& editor) {
    editor.releaseNumbers();
    colour_.reset();
    pickerToOpen_.reset();
    pressed_.reset();
    dragging_ = false;
}

std::optional<glsl::Watch> CodePointer::watchAtCaret(Editor& editor) {
    const Caret caret = editor.mainCaret();
    if (!caret.selects()) {
        return variableAt(editor, editor.wordAtCaret());
    }
    // The tokens leave out comments and line ends, which a watch cannot hold.
    const CodeIndex& index = editor.index();
    glsl::Watch watch{.file = editor.path() == editor.shader().entry() ? "" : editor.sourceName()};
    std::size_t end = 0;
    for (const glsl::Token& token : index.tokensIn(caret.span())) {
        if (token.kind != glsl::TokenKind::Comment) {
            watch.name += !watch.name.empty() && index.spanOf(token).from > end ? " " : "";
            watch.name += token.text;
            watch.line = token.line;
            end = index.spanOf(token).to;
        }
    }
    return watch.name.empty() ? std::nullopt : std::optional(watch);
}

void CodePointer::watch(Workspace& workspace, const glsl::Watch& variable) {
    const std::optional<glsl::Watch>& current = workspace.viewer().settings.watch;
    const std::optional<glsl::Watch> before = current == watched_ ? watchBefore_.value_or(current) : current;
    if (workspace.check(workspace.showVariable(variable))) {
        watchBefore_ = before;
        watched_ = variable;
    }
}

bool CodePointer::stopWatching(Workspace& workspace) {
    const bool stops = watchBefore_ && workspace.viewer().settings.watch == watched_;
    if (stops) {
        workspace.measureOnly(*watchBefore_);
    }
    watchBefore_.reset();
    return stops;
}

void CodePointer::dragNumber(Editor& editor) {
    const ImGuiIO& io = ImGui::GetIO();
    if (!ImGui::IsMouseDown(ImGuiMouseButton_Left)) {
        letGo(editor);
        return;
    }
    ImGui::SetMouseCursor(ImGuiMouseCursor_ResizeEW);
    const float moved = ImGui::GetMouseDragDelta(ImGuiMouseButton_Left, px(4)).x;
    if (!dragging_ && moved != 0) {
        dragging_ = true;
        editor.holdNumbers({*pressed_});
        // Moving the pointer by one point changes the number by about a hundredth of its size.
        grain_ = pressed_->value == 0 ? 0.01 : std::pow(10, std::round(std::log10(std::abs(pressed_->value))) - 2);
        travelled_ = moved - io.MouseDelta.x;
    }
    if (dragging_) {
        travelled_ += io.MouseDelta.x * (io.KeyShift ? 0.1 : 1.0);
        const double unit = io.KeyShift ? grain_ / 10 : grain_;
        const double change = travelled_ / px(1) * grain_;
        const double value =
            std::abs(change) < unit / 2 ? pressed_->value : std::round((pressed_->value + change) / unit) * unit + 0.0;
        editor.setNumbers(std::span(&value, 1));
    }
}

void CodePointer::pickColour(Editor& editor) {
    // ImGui would close a popup again that opens while the click on the panel under it is still being handled.
    if (pickerToOpen_ && ImGui::IsMouseDown(ImGuiMouseButton_Left)) {
        return;
    }
    if (const auto anchor = std::exchange(pickerToOpen_, std::nullopt)) {
        const ImVec2 screen = ImGui::GetIO().DisplaySize;
        ImGui::OpenPopup("colour");
        ImGui::SetNextWindowPos({std::min(anchor->x, screen.x - px(260)), anchor->y}, ImGuiCond_Always,
                                {0, anchor->y + px(280) > screen.y ? 1.1F : 0.0F});
    }
    if (!ImGui::BeginPopup("colour")) {
        letGo(editor);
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
    Places::current().add("picker", Box::ofLastItem());
    ImGui::EndPopup();
}

void CodePointer::run(Editor& editor) {
    if (colour_) {
        pickColour(editor);
    } else if (pressed_) {
        dragNumber(editor);
    }
}

} // namespace noiselab::ui
