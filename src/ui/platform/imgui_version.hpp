#pragma once

#include "ui/platform/window.hpp"

#include <imgui.h>

#include <span>

// This file holds all that differs between the versions of Dear ImGui. No other file tests the version.
namespace noiselab::ui::compat {

void sendKey(GLFWwindow* window, const InputEvent& key);
/// Call after the frame's keys. `modifiers` has GLFW's bits.
void sendModifiers(int modifiers);

/// The top of the caret in the last frame, if a text field had one.
[[nodiscard]] std::optional<ImVec2> caretPosition();
/// Call between the backends' new frame and ImGui's.
void sendPointer(glm::vec2 position, std::span<const bool> buttons);

/// If this is false, the atlas must be built with every glyph that will be drawn.
inline constexpr bool loadsGlyphsOnDemand = IMGUI_VERSION_NUM >= 19200;

struct FontSource {
    /// The bytes and the ranges must outlive the atlas.
    std::span<char> file;
    float size = 0;
    /// Without `loadsGlyphsOnDemand`, `wanted` lists the glyphs to build. With it, `unwanted` lists the glyphs to leave
    /// to a later source.
    const ImWchar* wanted = nullptr;
    const ImWchar* unwanted = nullptr;
    /// The glyphs are added to the previous font.
    bool merged = false;
    /// Makes the strokes thicker, for a font that has no bold face.
    bool thickened = false;
};

ImFont* addFont(const FontSource& source);
/// Call after adding fonts, between frames.
void uploadFonts();
void pushFont(ImFont* font, float size);
/// Gives `style` what newer versions have added to it.
void completeStyle(ImGuiStyle& style, float textSize);

[[nodiscard]] ImTextureID textureId(unsigned glName);

/// Whether the key went down in this frame.
[[nodiscard]] bool pressed(ImGuiKey key);
[[nodiscard]] bool enterPressed();

/// Call just before a text field. It stops a field that has lost the focus from writing to its caller's text.
void prepareField(bool takesFocus);

/// The first argument of ImGui's two clipboard functions. Its type depends on the version.
#if IMGUI_VERSION_NUM >= 19110
using ClipboardOwner = ImGuiContext*;
#else
using ClipboardOwner = void*;
#endif
struct Clipboard {
    const char* (*get)(ClipboardOwner) = nullptr;
    void (*set)(ClipboardOwner, const char*) = nullptr;
};

void setClipboard(Clipboard clipboard);

} // namespace noiselab::ui::compat
