#include "ui/key_codes.hpp"

#include "ui/glfw.hpp"

#include <array>

namespace noiselab::ui {

int keyOnLayout(const InputEvent& event) {
    const char* name = event.code < GLFW_KEY_ESCAPE ? glfwGetKeyName(event.code, event.scancode) : nullptr;
    return name != nullptr && name[0] >= 'a' && name[0] <= 'z' ? GLFW_KEY_A + (name[0] - 'a') : event.code;
}

std::optional<std::uint8_t> javaScriptKeyCode(int key) {
    struct Run {
        int firstKey;
        int firstCode;
        int count = 1;
    };
    constexpr auto runs = std::to_array<Run>({
        {GLFW_KEY_A, 65, 26},         {GLFW_KEY_0, 48, 10},
        {GLFW_KEY_KP_0, 96, 10},      {GLFW_KEY_SPACE, 32},
        {GLFW_KEY_LEFT, 37},          {GLFW_KEY_UP, 38},
        {GLFW_KEY_RIGHT, 39},         {GLFW_KEY_DOWN, 40},
        {GLFW_KEY_BACKSPACE, 8},      {GLFW_KEY_TAB, 9},
        {GLFW_KEY_ENTER, 13},         {GLFW_KEY_KP_ENTER, 13},
        {GLFW_KEY_LEFT_SHIFT, 16, 3}, {GLFW_KEY_RIGHT_SHIFT, 16, 3},
        {GLFW_KEY_ESCAPE, 27},        {GLFW_KEY_PAGE_UP, 33, 2},
        {GLFW_KEY_END, 35},           {GLFW_KEY_HOME, 36},
        {GLFW_KEY_INSERT, 45, 2},     {GLFW_KEY_SEMICOLON, 186},
        {GLFW_KEY_EQUAL, 187},        {GLFW_KEY_COMMA, 188, 4},
        {GLFW_KEY_GRAVE_ACCENT, 192}, {GLFW_KEY_LEFT_BRACKET, 219, 3},
        {GLFW_KEY_APOSTROPHE, 222},
    });
    for (const Run& run : runs) {
        if (key >= run.firstKey && key < run.firstKey + run.count) {
            return static_cast<std::uint8_t>(run.firstCode + key - run.firstKey);
        }
    }
    return std::nullopt;
}

} // namespace noiselab::ui
