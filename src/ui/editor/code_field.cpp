#include "ui/editor/code_field.hpp"

#include "ui/widgets/flow.hpp"
#include "ui/widgets/menus.hpp"

#include <imgui_internal.h>
#include <imgui_stdlib.h>

#include <utility>

namespace noiselab::ui {

namespace {

/// Handles Tab: indents the selected lines, or with `back` unindents them. With no selection, Tab types spaces.
void shiftLines(ImGuiInputTextCallbackData& data, bool back) {
    constexpr std::string_view level = "    ";
    if (!data.HasSelection() && !back) {
        data.InsertChars(data.CursorPos, level.begin(), level.end());
        return;
    }
    const bool selects = data.HasSelection();
    const int from = selects ? std::min(data.SelectionStart, data.SelectionEnd) : data.CursorPos;
    int to = selects ? std::max(data.SelectionStart, data.SelectionEnd) : from;
    const int first = static_cast<int>(std::string_view(data.Buf, from).rfind('\n') + 1);
    for (int start = std::max(to - 1, first); start >= first; --start) {
        if (start != first && data.Buf[start - 1] != '\n') {
            continue;
        }
        const int before = data.BufTextLen;
        const std::string_view front = std::string_view(data.Buf + start).substr(0, level.size());
        const auto spaces = static_cast<int>(std::min(front.find_first_not_of(' '), front.size()));
        if (back) {
            data.DeleteChars(start, front.starts_with('\t') ? 1 : spaces);
        } else {
            data.InsertChars(start, level.begin(), level.end());
        }
        to = std::max(to + data.BufTextLen - before, first);
    }
    data.SelectionStart = selects ? first : to;
    data.CursorPos = data.SelectionEnd = to;
}

} // namespace

void CodeField::select(TextSpan span, bool takeFocus) {
    toSelect_ = selection_ = span;
    scrollToSelection_ = true;
    takeFocus_ = takeFocus && !active_;
}

void CodeField::release() {
    if (std::exchange(active_, false)) {
        ImGui::ClearActiveID();
    }
}

/// Indents a new line, and unindents a `}` that is alone on its line.
void CodeField::indent(ImGuiInputTextCallbackData& data) const {
    const std::string_view before(data.Buf, data.CursorPos);
    // Only one typed character counts, perhaps over a selection. Pasted text is not indented.
    const std::size_t selected = std::max(selection_.from, selection_.to) - std::min(selection_.from, selection_.to);
    if (before.empty() || data.BufTextLen + selected != text_.size() + 1) {
        return;
    }
    const std::string_view earlier = before.substr(0, before.size() - 1);
    const std::string_view line = earlier.substr(earlier.rfind('\n') + 1);
    if (before.back() == '\n') {
        data.InsertChars(data.CursorPos, indentAfter(line).c_str());
    } else if (before.back() == '}' && !line.empty() && line.find_first_not_of(" \t") == std::string_view::npos) {
        const int level = line.back() == '\t' ? 1 : static_cast<int>(std::min<std::size_t>(line.size(), 4));
        data.DeleteChars(data.CursorPos - 1 - level, level);
    }
}

int CodeField::onEvent(ImGuiInputTextCallbackData* data) {
    CodeField& field = *static_cast<CodeField*>(data->UserData);
    compat::keepTabKey();
    // ImGui forgets how far it was scrolled sideways whenever it takes the focus.
    compat::fieldScroll() = field.scrollX_;
    if (compat::pressed(ImGuiKey_Tab) && (data->Flags & ImGuiInputTextFlags_ReadOnly) == 0) {
        shiftLines(*data, ImGui::GetIO().KeyShift);
    } else if (data->EventFlag == ImGuiInputTextFlags_CallbackEdit) {
        field.indent(*data);
    }
    if (field.toSelect_) {
        const TextSpan span = *std::exchange(field.toSelect_, std::nullopt);
        data->SelectionStart = std::min(static_cast<int>(span.from), data->BufTextLen);
        data->CursorPos = data->SelectionEnd = std::min(static_cast<int>(span.to), data->BufTextLen);
    }
    const bool selects = data->HasSelection();
    field.selection_ = {static_cast<std::size_t>(selects ? data->SelectionStart : data->CursorPos),
                        static_cast<std::size_t>(data->CursorPos)};
    return 0;
}

std::size_t CodeField::offsetAt(const CodeIndex& index, ImVec2 point) const {
    const TextSpan line = index.line(std::clamp(lineAt(point.y), 1, index.lineCount()));
    const std::string_view text = std::string_view(index.text()).substr(line.from, line.to - line.from);
    return line.from + fittingBytes(text, Face::Code, point.x - origin_.x + exactWidth(" ", Face::Code) / 2);
}

/// ImGui's field cannot scroll sideways with the wheel, and it ignores that scroll for the click that focuses it.
void CodeField::followPointer(const CodeIndex& index) {
    const ImGuiIO& io = ImGui::GetIO();
    scrollX_ = std::max(scrollX_ - px(48) * (io.MouseWheelH + (io.KeyShift ? io.MouseWheel : 0)), 0.0F);
    if (!active_ && ImGui::IsMouseClicked(ImGuiMouseButton_Left)) {
        const std::size_t clicked = offsetAt(index, io.MousePos);
        toSelect_ = {io.KeyShift ? selection_.from : clicked, clicked};
    }
}

void CodeField::takeText(const std::string& text) {
    text_ = text;
    // The field keeps its own copy while it is active, and only reads ours when it takes the focus again.
    takeFocus_ = takeFocus_ || active_;
    selection_ = {std::min(selection_.from, text_.size()), std::min(selection_.to, text_.size())};
    if (active_ && !toSelect_) {
        toSelect_ = selection_;
    }
    release();
}

bool CodeField::runField(bool readOnly) {
    ImGui::SetCursorScreenPos(box_.min());
    Fonts::current().push(Face::Code);
    ImGui::PushStyleColor(ImGuiCol_Text, colour::none);
    ImGui::PushStyleColor(ImGuiCol_FrameBg, colour::none);
    ImGui::PushStyleColor(ImGuiCol_TextSelectedBg, colour::rgb(0x5b8ad6, 90));
    ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, px(4, 6));
    closeMenusOnClickIn(box_);
    compat::prepareField(std::exchange(takeFocus_, false));
    const bool edited = ImGui::InputTextMultiline(
        "##code", &text_, box_.size(),
        ImGuiInputTextFlags_NoUndoRedo | ImGuiInputTextFlags_CallbackAlways | ImGuiInputTextFlags_CallbackEdit |
            ImGuiInputTextFlags_CallbackCompletion | (readOnly ? ImGuiInputTextFlags_ReadOnly : 0),
        onEvent, this);
    ImGui::PopStyleVar();
    ImGui::PopStyleColor(3);
    ImGui::PopFont();
    return edited;
}

void CodeField::showSelection(const CodeIndex& index, ImGuiWindow& inner) {
    if (const Box end = placeOf(index, {selection_.to, selection_.to}); !box_.contains({end.left, box_.top})) {
        scrollX_ = std::max(end.left - origin_.x - box_.width() * 0.8F, 0.0F);
    }
    if (const int line = index.lineAt(selection_.to); line <= firstLine() || line >= lastLine(index) - 1) {
        const float top = static_cast<float>(line) * Fonts::current().size(Face::Code);
        ImGui::SetScrollY(&inner, std::max(top - box_.height() / 3, 0.0F));
    }
}

bool CodeField::run(Editor& editor, Box box, bool locked) {
    const bool revised = revision_ != editor.revision();
    revision_ = editor.revision();
    if (revised && text_ != editor.index().text()) {
        takeText(editor.index().text());
    }
    box_ = box;
    lastRun_ = ImGui::GetFrameCount();
    if (hovered_) {
        followPointer(editor.index());
    }
    const bool edited = runField(locked || editor.readOnly());

    ImGuiWindow& inner = *ImGui::GetCurrentWindow()->DC.ChildWindows.back();
    active_ = ImGui::GetActiveID() == ImGui::GetID("##code");
    hovered_ = GImGui->HoveredWindow == &inner && inner.InnerRect.Contains(ImGui::GetMousePos());
    if (active_) {
        scrollX_ = compat::fieldScroll();
    }
    origin_ = {box.left + px(4) - scrollX_, box.top + px(6) - inner.Scroll.y};
    if (edited) {
        editor.type(text_, selection_.to);
    }
    if (std::exchange(scrollToSelection_, false)) {
        showSelection(editor.index(), inner);
    }
    return edited;
}

int CodeField::lineAt(float y) const {
    return std::max(static_cast<int>((y - origin_.y) / Fonts::current().size(Face::Code)), 0) + 1;
}

Box CodeField::placeOf(const CodeIndex& index, TextSpan span) const {
    const int line = index.lineAt(span.from);
    const std::string_view text = index.text();
    const std::size_t start = index.line(line).from;
    const float height = Fonts::current().size(Face::Code);
    return Box::at({origin_.x + exactWidth(text.substr(start, span.from - start), Face::Code),
                    origin_.y + static_cast<float>(line - 1) * height},
                   {exactWidth(text.substr(span.from, span.to - span.from), Face::Code), height});
}

} // namespace noiselab::ui
