#include "ui/platform/imgui_version.hpp"

#include "ui/platform/glfw.hpp"
#include "ui/platform/key_codes.hpp"

#include <imgui_impl_glfw.h>
#include <imgui_impl_opengl3.h>
#include <imgui_internal.h>

// Without FreeType, ImGui draws glyphs with stb_truetype, unhinted.
#if __has_include(<imgui_freetype.h>)
#include <imgui_freetype.h>
#define NOISELAB_FREETYPE
#endif

#include <algorithm>
#include <bit>
#include <utility>

namespace noiselab::ui::compat {

// From 1.89 on, we send input as a queue of events, in which the modifiers are keys too.
#if IMGUI_VERSION_NUM >= 18900

void sendKey(GLFWwindow* window, const InputEvent& key) {
    ImGui_ImplGlfw_KeyCallback(window, key.code, key.scancode, key.action, key.modifiers);
}

void sendModifiers(int modifiers) {
    ImGuiIO& io = ImGui::GetIO();
    io.AddKeyEvent(ImGuiMod_Shift, (modifiers & GLFW_MOD_SHIFT) != 0);
    io.AddKeyEvent(ImGuiMod_Ctrl, (modifiers & GLFW_MOD_CONTROL) != 0);
    io.AddKeyEvent(ImGuiMod_Alt, (modifiers & GLFW_MOD_ALT) != 0);
    io.AddKeyEvent(ImGuiMod_Super, (modifiers & GLFW_MOD_SUPER) != 0);
}

std::optional<ImVec2> caretPosition() {
    return GImGui->PlatformImeData.WantVisible ? std::optional(GImGui->PlatformImeData.InputPos) : std::nullopt;
}

void sendPointer(glm::vec2 position, std::span<const bool> buttons) {
    ImGuiIO& io = ImGui::GetIO();
    // The session has already chosen the events that one frame can tell apart.
    io.ConfigInputTrickleEventQueue = false;
    io.AddMousePosEvent(position.x, position.y);
    for (int button = 0; button < std::ssize(buttons); ++button) {
        io.AddMouseButtonEvent(button, buttons[button]);
    }
}

bool pressed(ImGuiKey key) {
    return ImGui::IsKeyPressed(key, false);
}

bool enterPressed() {
    return pressed(ImGuiKey_Enter) || pressed(ImGuiKey_KeypadEnter);
}

#else

void sendKey(GLFWwindow* window, const InputEvent& key) {
    ImGui_ImplGlfw_KeyCallback(window, keyOnLayout(key), key.scancode, key.action, key.modifiers);
}

void sendModifiers(int modifiers) {
    ImGuiIO& io = ImGui::GetIO();
    io.KeyShift = (modifiers & GLFW_MOD_SHIFT) != 0;
    io.KeyCtrl = (modifiers & GLFW_MOD_CONTROL) != 0;
    io.KeyAlt = (modifiers & GLFW_MOD_ALT) != 0;
    io.KeySuper = (modifiers & GLFW_MOD_SUPER) != 0;
}

std::optional<ImVec2> caretPosition() {
    return GImGui->WantTextInputNextFrame == 1 ? std::optional(GImGui->PlatformImePos) : std::nullopt;
}

void sendPointer(glm::vec2 position, std::span<const bool> buttons) {
    ImGui::GetIO().MousePos = {position.x, position.y};
    std::ranges::copy(buttons, ImGui::GetIO().MouseDown);
}

bool pressed(ImGuiKey key) {
    return ImGui::IsKeyPressed(ImGui::GetKeyIndex(key), false);
}

bool enterPressed() {
    return pressed(ImGuiKey_Enter) || pressed(ImGuiKey_KeyPadEnter);
}

#endif

// Fonts became scalable in 1.92, with an atlas that grows by itself.

ImFont* addFont(const FontSource& source) {
    ImFontAtlas& atlas = *ImGui::GetIO().Fonts;
    atlas.Flags |= ImFontAtlasFlags_NoMouseCursors | ImFontAtlasFlags_NoPowerOfTwoHeight;
    ImFontConfig config;
    config.MergeMode = source.merged;
    config.PixelSnapH = true;
#ifdef NOISELAB_FREETYPE
    const unsigned flags =
        ImGuiFreeTypeBuilderFlags_LightHinting | (source.thickened ? ImGuiFreeTypeBuilderFlags_Bold : 0);
#if IMGUI_VERSION_NUM >= 19200
    config.FontLoader = ImGuiFreeType::GetFontLoader();
    config.FontLoaderFlags = flags;
#else
    atlas.FontBuilderIO = ImGuiFreeType::GetBuilderForFreeType();
    config.FontBuilderFlags = flags;
#endif
#else
    config.RasterizerMultiply = source.thickened ? 1.8F : 1;
#endif
    const auto bytes = static_cast<int>(source.file.size());
#if IMGUI_VERSION_NUM >= 19200
    config.FontDataOwnedByAtlas = false;
    config.GlyphExcludeRanges = source.unwanted;
    return atlas.AddFontFromMemoryTTF(source.file.data(), bytes, source.size, &config);
#else
    // The atlas copies bytes that it does not own. So it owns them during this call, and we take them back after.
    ImFont* font = atlas.AddFontFromMemoryTTF(source.file.data(), bytes, source.size, &config, source.wanted);
#if IMGUI_VERSION_NUM >= 19190
    atlas.Sources.back().FontDataOwnedByAtlas = false;
#else
    atlas.ConfigData.back().FontDataOwnedByAtlas = false;
#endif
    return font;
#endif
}

#if IMGUI_VERSION_NUM >= 19200

void uploadFonts() {}

void pushFont(ImFont* font, float size) {
    ImGui::PushFont(font, size);
}

void completeStyle(ImGuiStyle& style, float textSize) {
    style.FontSizeBase = textSize;
    style.Colors[ImGuiCol_InputTextCursor] = style.Colors[ImGuiCol_Text];
}

#else

void uploadFonts() {
    ImGui::GetIO().Fonts->Build();
    // Before the first frame, the backend makes the texture along with its other objects.
    if (ImGui::GetFrameCount() > 0) {
        ImGui_ImplOpenGL3_DestroyFontsTexture();
        ImGui_ImplOpenGL3_CreateFontsTexture();
    }
}

void pushFont(ImFont* font, float /*size*/) {
    ImGui::PushFont(font);
}

void completeStyle(ImGuiStyle& /*style*/, float /*textSize*/) {}

#endif

ImTextureID textureId(unsigned glName) {
#if IMGUI_VERSION_NUM >= 19140
    return glName;
#else
    return std::bit_cast<ImTextureID>(std::uintptr_t{glName});
#endif
}

void prepareField(bool takesFocus) {
    if (takesFocus) {
        // 1.90.1 only finds a field in the window that has the focus.
        ImGui::SetWindowFocus();
        ImGui::SetKeyboardFocusHere();
    }
#if IMGUI_VERSION_NUM >= 18950
    GImGui->InputTextDeactivatedState.ID = 0;
#endif
}

void setClipboard(Clipboard clipboard) {
#if IMGUI_VERSION_NUM >= 19110
    ImGui::GetPlatformIO().Platform_GetClipboardTextFn = clipboard.get;
    ImGui::GetPlatformIO().Platform_SetClipboardTextFn = clipboard.set;
#else
    ImGui::GetIO().GetClipboardTextFn = clipboard.get;
    ImGui::GetIO().SetClipboardTextFn = clipboard.set;
#endif
}

} // namespace noiselab::ui::compat
