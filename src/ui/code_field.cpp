#include "ui/code_field.hpp"

#include "ui/flow.hpp"

#include <imgui_internal.h>
#include <imgui_stdlib.h>

#include <utility>

namespace noiselab::ui {

namespace {

/// Tab: indents the selected lines, or takes a level from them, or with no selection types spaces.
void shiftLines(ImGuiInputTextCallbackData& data, bool back) {
    constexpr std::string_view level = "    ";
    if (!data.HasSelection() && !back) {
        return data.InsertChars(data.CursorPos, level.begin(), level.end());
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
        back ? data.DeleteChars(start, front.starts_with('\t') ? 1 : spaces)
             : data.InsertChars(start, level.begin(), level.end());
        to = std::max(to + data.BufTextLen - before, first);
    }
    data.SelectionStart = selects ? first : to;
    data.CursorPos = data.SelectionEnd = to;
}

/// While it lives, the clipboard's text goes through the stand-ins for what ImGui's field cannot hold.
class FaithfulClipboard {
public:
    FaithfulClipboard()
        : io_(ImGui::GetIO()), get_(io_.GetClipboardTextFn), set_(io_.SetClipboardTextFn),
          data_(io_.ClipboardUserData) {
        io_.ClipboardUserData = this;
        io_.GetClipboardTextFn = [](void* data) {
            auto& self = *static_cast<FaithfulClipboard*>(data);
            const char* text = self.get_(self.data_);
            return (self.pasted_ = TextBuffer(text != nullptr ? text : "").shown()).c_str();
        };
        io_.SetClipboardTextFn = [](void* data, const char* text) {
            auto& self = *static_cast<FaithfulClipboard*>(data);
            TextBuffer copied("");
            copied.editShown(text);
            self.set_(self.data_, copied.bytes().c_str());
        };
    }
    FaithfulClipboard(const FaithfulClipboard&) = delete;
    FaithfulClipboard& operator=(const FaithfulClipboard&) = delete;
    ~FaithfulClipboard() {
        io_.GetClipboardTextFn = get_;
        io_.SetClipboardTextFn = set_;
        io_.ClipboardUserData = data_;
    }

private:
    ImGuiIO& io_;
    const char* (*get_)(void*);
    void (*set_)(void*, const char*);
    void* data_;
    std::string pasted_;
};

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

/// After a new line, indents it. After a `}` alone on its line, takes one level back.
void CodeField::indent(ImGuiInputTextCallbackData& data) const {
    const std::string_view before(data.Buf, data.CursorPos);
    // One character typed, perhaps over a selection; a paste stays as it is.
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
    if (data->EventFlag == ImGuiInputTextFlags_CallbackCompletion) {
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

/// ImGui's field only scrolls sideways to follow its cursor, and forgets that when it loses the focus.
void CodeField::scrollSideways(ImGuiID id) {
    const ImGuiIO& io = ImGui::GetIO();
    if (hovered_) {
        scrollX_ = std::max(scrollX_ - px(48) * (io.MouseWheelH + (io.KeyShift ? io.MouseWheel : 0)), 0.0F);
    }
    ImGuiInputTextState& state = GImGui->InputTextState;
    if (hovered_ && ImGui::IsMouseClicked(ImGuiMouseButton_Left)) {
        toSelect_.reset();
        state.ID = id;
        state.Stb.single_line = 0;
    }
    state.ScrollX = state.ID == id ? scrollX_ : state.ScrollX;
}

bool CodeField::run(Editor& editor, Box box, bool locked) {
    const CodeIndex& index = editor.index();
    if (std::exchange(revision_, editor.revision()) != revision_ && text_ != index.text()) {
        text_ = index.text();
        // The field keeps its own copy while it is active, and only reads ours when it takes the focus again.
        takeFocus_ = takeFocus_ || active_;
        selection_ = {std::min(selection_.from, text_.size()), std::min(selection_.to, text_.size())};
        toSelect_ = active_ && !toSelect_ ? selection_ : toSelect_;
        release();
    }
    box_ = box;
    lastRun_ = ImGui::GetFrameCount();
    const ImGuiID id = ImGui::GetID("##code");
    scrollSideways(id);
    ImGui::SetCursorScreenPos(box.min());
    ImGui::PushFont(Fonts::current().font(Face::Code));
    ImGui::PushStyleColor(ImGuiCol_Text, colour::none);
    ImGui::PushStyleColor(ImGuiCol_FrameBg, colour::none);
    ImGui::PushStyleColor(ImGuiCol_TextSelectedBg, colour::rgb(0x5b8ad6, 90));
    ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, px(4, 6));
    if (std::exchange(takeFocus_, false)) {
        ImGui::SetKeyboardFocusHere();
    }
    const FaithfulClipboard clipboard;
    const bool edited = ImGui::InputTextMultiline(
        "##code", &text_, box.size(),
        ImGuiInputTextFlags_NoUndoRedo | ImGuiInputTextFlags_CallbackAlways | ImGuiInputTextFlags_CallbackEdit |
            ImGuiInputTextFlags_CallbackCompletion | (locked || editor.readOnly() ? ImGuiInputTextFlags_ReadOnly : 0),
        onEvent, this);
    ImGui::PopStyleVar();
    ImGui::PopStyleColor(3);
    ImGui::PopFont();

    ImGuiWindow* inner = ImGui::GetCurrentWindow()->DC.ChildWindows.back();
    active_ = ImGui::GetActiveID() == id;
    hovered_ = GImGui->HoveredWindow == inner && inner->InnerRect.Contains(ImGui::GetMousePos());
    scrollX_ = active_ ? ImGui::GetInputTextState(id)->ScrollX : scrollX_;
    origin_ = {box.left + px(4) - scrollX_, box.top + px(6) - inner->Scroll.y};
    if (edited) {
        editor.type(text_, selection_.to);
    }
    const float lineHeight = Fonts::current().size(Face::Code);
    const int line = editor.index().lineAt(selection_.to);
    if (const Box end = placeOf(editor.index(), {selection_.to, selection_.to});
        scrollToSelection_ && !box.contains({end.left, box.top})) {
        scrollX_ = std::max(end.left - origin_.x - box.width() * 0.8F, 0.0F);
    }
    if (std::exchange(scrollToSelection_, false) && (line <= firstLine() || line >= lastLine(editor.index()) - 1)) {
        ImGui::SetScrollY(inner, std::max(static_cast<float>(line) * lineHeight - box.height() / 3, 0.0F));
    }
    return edited;
}

int CodeField::firstLine() const {
    return std::max(static_cast<int>((box_.top - origin_.y) / Fonts::current().size(Face::Code)), 0) + 1;
}

int CodeField::lastLine(const CodeIndex& index) const {
    return std::min(static_cast<int>((box_.bottom - origin_.y) / Fonts::current().size(Face::Code)) + 1,
                    index.lineCount());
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
