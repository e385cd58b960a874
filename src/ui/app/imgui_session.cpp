#include "ui/app/imgui_session.hpp"

#include "ui/platform/glfw.hpp"
#include "ui/platform/imgui_version.hpp"
#include "ui/platform/key_codes.hpp"
#include "ui/widgets/theme.hpp"
#include "workspace/text/field_text.hpp"
#include "workspace/text/text_buffer.hpp"

#include <imgui_impl_glfw.h>
#include <imgui_impl_opengl3.h>
#include <imgui_internal.h>

#include <algorithm>
#include <span>

namespace noiselab::ui {
namespace {

using Kind = InputEvent::Kind;

bool isTyping(const InputEvent& event) {
    return event.kind == Kind::Character ||
           (event.kind == Kind::Key && (isTypingKey(event) || modifierOf(event.code) == GLFW_MOD_SHIFT));
}

/// For the clipboard as for typing, a field gets stand-ins for what it cannot hold.
constexpr compat::Clipboard fieldClipboard{
    [](compat::ClipboardOwner) {
        // ImGui reads it after we return.
        static std::string pasted;
        pasted = TextBuffer(Window::clipboard()).shown();
        return pasted.c_str();
    },
    [](compat::ClipboardOwner, const char* text) { Window::setClipboard(fromFieldText(text)); }};

/// A frame sees only the state of the keys and buttons, so a press and its release in one frame would be lost, and
/// so would the order of a click, a move and some typing. Plain typing is queued as text, and loses nothing.
bool needsOwnFrame(const InputEvent& event, std::span<const InputEvent> earlier) {
    return std::ranges::any_of(earlier, [&](const InputEvent& before) {
        const bool bothScroll = before.kind == Kind::Scroll && event.kind == Kind::Scroll;
        const bool repeats = event.kind == Kind::Key && event.action == GLFW_REPEAT;
        // A click and the wheel act on what the last frame found under the pointer.
        const bool needsHover = event.kind == Kind::Button || event.kind == Kind::Scroll;
        const bool harmless = before.kind == Kind::Focus || (before.kind == Kind::Move && !needsHover);
        return !(harmless || bothScroll || repeats || (isTyping(before) && isTyping(event)));
    });
}

} // namespace

Fonts& Fonts::current() {
    return static_cast<ImGuiSession*>(ImGui::GetIO().UserData)->fonts_;
}

OwnInput& OwnInput::current() {
    return static_cast<ImGuiSession*>(ImGui::GetIO().UserData)->ownInput_;
}

Places& Places::current() {
    return static_cast<ImGuiSession*>(ImGui::GetIO().UserData)->places_;
}

Wording& Wording::current() {
    return static_cast<ImGuiSession*>(ImGui::GetIO().UserData)->wording_;
}

ImGuiSession::ImGuiSession(Window& window) : window_(window) {
    ImGui::CreateContext();
    ImGuiIO& io = ImGui::GetIO();
    io.IniFilename = nullptr;
    io.LogFilename = nullptr;
    // A blinking caret would keep the program awake.
    io.ConfigInputTextCursorBlink = false;
    io.UserData = this;
    ImGui_ImplGlfw_InitForOpenGL(window.handle(), false);
    compat::setClipboard(fieldClipboard);
    ImGui_ImplOpenGL3_Init("#version 330 core");
}

ImGuiSession::~ImGuiSession() {
    ImGui_ImplOpenGL3_Shutdown();
    ImGui_ImplGlfw_Shutdown();
    ImGui::DestroyContext();
}

void ImGuiSession::deliver(const InputEvent& event) {
    GLFWwindow* handle = window_.handle();
    switch (event.kind) {
    case Kind::Move: pointer_ = event.vector; break;
    case Kind::Button:
        if (event.code < std::ssize(buttons_)) {
            buttons_.at(event.code) = event.action == GLFW_PRESS;
        }
        modifiers_ = event.modifiers;
        break;
    case Kind::Scroll: ImGui_ImplGlfw_ScrollCallback(handle, event.vector.x, event.vector.y); break;
    case Kind::Key:
        if (!ownInput_.caret || event.action == GLFW_RELEASE || modifierOf(event.code) != 0) {
            compat::sendKey(handle, event);
        }
        modifiers_ = modifiersAfter(event);
        break;
    case Kind::Character:
        if (!ownInput_.caret) {
            ImGui_ImplGlfw_CharCallback(handle, fieldCharacterOf(event.code));
        }
        // ImGui drops text while Ctrl is down, and an input method may finish its text at any time.
        modifiers_ &= ~GLFW_MOD_CONTROL;
        break;
    case Kind::Focus: modifiers_ = 0; break;
    case Kind::Drop: break;
    }
}

std::vector<InputEvent> ImGuiSession::takeEvents() {
    // A field that was told to take the focus gets it a frame or two later, and typing must wait for that.
    if (GImGui->NavMoveSubmitted || GImGui->NavNextActivateId != 0) {
        return {};
    }
    InputMethod* inputMethod = window_.inputMethod();
    if (inputMethod != nullptr) {
        std::optional<ImVec2> caret = ownInput_.caret;
        if (const auto top = compat::caretPosition(); top && !caret) {
            caret = {top->x, top->y + px(12)};
        }
        inputMethod->setCaret(caret ? std::optional(glm::ivec2(caret->x, caret->y)) : std::nullopt);
    }
    std::vector<InputEvent> taken;
    for (auto& queue = window_.events(); !queue.empty() && !needsOwnFrame(queue.front(), taken);) {
        if (inputMethod != nullptr && inputMethod->filterFirst(queue)) {
            continue;
        }
        deliver(taken.emplace_back(std::move(queue.front())));
        queue.pop_front();
    }
    return taken;
}

void ImGuiSession::prepare() {
    if (fonts_.outOfDate()) {
        fonts_.build();
        applyTheme(fonts_.scale());
    }
    ImGui_ImplOpenGL3_NewFrame();
}

std::vector<InputEvent> ImGuiSession::beginFrame() {
    std::vector<InputEvent> taken = takeEvents();
    ownInput_ = {};
    prepare();
    ImGui_ImplGlfw_NewFrame();

    // The backend has just asked for the pointer as it is now, in the window system's units.
    ImGuiIO& io = ImGui::GetIO();
    io.DisplaySize = {static_cast<float>(window_.size().width), static_cast<float>(window_.size().height)};
    io.DisplayFramebufferScale = {1, 1};
    compat::sendPointer(pointer_, buttons_);
    compat::sendModifiers(modifiers_);
    ImGui::NewFrame();
    // A dialog's veil would fade in over frames that are never drawn.
    GImGui->DimBgRatio = 1;
    return taken;
}

void ImGuiSession::endFrame() {
    ImGui::Render();
    ImGui_ImplOpenGL3_RenderDrawData(ImGui::GetDrawData());
}

} // namespace noiselab::ui
