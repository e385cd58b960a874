#include "ui/imgui_session.hpp"

#include "ui/glfw.hpp"
#include "ui/imgui_version.hpp"
#include "ui/theme.hpp"

#include <imgui_impl_glfw.h>
#include <imgui_impl_opengl3.h>
#include <imgui_internal.h>

#include <algorithm>
#include <span>

namespace noiselab::ui {
namespace {

using Kind = InputEvent::Kind;

bool isTyping(const InputEvent& event) {
    const bool printableKey = event.kind == Kind::Key && event.code < GLFW_KEY_ESCAPE &&
                              (event.modifiers & (GLFW_MOD_CONTROL | GLFW_MOD_ALT | GLFW_MOD_SUPER)) == 0;
    const bool shift =
        event.kind == Kind::Key && (event.code == GLFW_KEY_LEFT_SHIFT || event.code == GLFW_KEY_RIGHT_SHIFT);
    return event.kind == Kind::Character || printableKey || shift;
}

/// A frame sees only the state of the keys and buttons, so a press and its release in one frame would be lost, and
/// so would the order of a click, a move and some typing. Plain typing is queued as text, and loses nothing.
bool needsOwnFrame(const InputEvent& event, std::span<const InputEvent> earlier) {
    return std::ranges::any_of(earlier, [&](const InputEvent& before) {
        const bool bothScroll = before.kind == Kind::Scroll && event.kind == Kind::Scroll;
        const bool repeats = event.kind == Kind::Key && event.action == GLFW_REPEAT;
        const bool harmless = before.kind == Kind::Focus || (before.kind == Kind::Move && event.kind != Kind::Button);
        return !(harmless || bothScroll || repeats || (isTyping(before) && isTyping(event)));
    });
}

} // namespace

Fonts& Fonts::current() {
    return static_cast<ImGuiSession*>(ImGui::GetIO().UserData)->fonts_;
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
        break;
    case Kind::Scroll: ImGui_ImplGlfw_ScrollCallback(handle, event.vector.x, event.vector.y); break;
    case Kind::Key: compat::sendKey(handle, event); break;
    case Kind::Character: ImGui_ImplGlfw_CharCallback(handle, event.code); break;
    case Kind::Focus:
    case Kind::Drop: break;
    }
}

std::vector<InputEvent> ImGuiSession::beginFrame() {
    std::vector<InputEvent> taken;
    // A field that was told to take the focus gets it a frame or two later, and typing must wait for that.
    const bool focusing = GImGui->NavMoveSubmitted || GImGui->NavNextActivateId != 0;
    for (auto& queue = window_.events(); !focusing && !queue.empty() && !needsOwnFrame(queue.front(), taken);
         queue.pop_front()) {
        deliver(taken.emplace_back(std::move(queue.front())));
    }
    if (fonts_.scale() != window_.scale() || fonts_.lacksGlyphs()) {
        fonts_.build(window_.scale());
        applyTheme(window_.scale());
    }
    ImGui_ImplOpenGL3_NewFrame();
    ImGui_ImplGlfw_NewFrame();

    // The backend has just asked for the pointer as it is now, in the window system's units.
    ImGuiIO& io = ImGui::GetIO();
    io.DisplaySize = {static_cast<float>(window_.size().width), static_cast<float>(window_.size().height)};
    io.DisplayFramebufferScale = {1, 1};
    compat::sendPointer(pointer_, buttons_);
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
