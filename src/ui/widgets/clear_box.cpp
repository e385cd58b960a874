#include "ui/widgets/clear_box.hpp"

#include "gl/scissor.hpp"
#include "ui/widgets/theme.hpp"

namespace noiselab::ui {
namespace {

/// ImGui calls it in the middle of its drawing, with the scissor test on, and sets the scissor again afterwards.
void clearClipRect(const ImDrawList* /*list*/, const ImDrawCmd* command) {
    const ImVec4 box = command->ClipRect;
    glScissor(static_cast<int>(box.x), static_cast<int>(ImGui::GetIO().DisplaySize.y - box.w),
              static_cast<int>(box.z - box.x), static_cast<int>(box.w - box.y));
    const ImVec4 channels = ImGui::ColorConvertU32ToFloat4(colour::backdrop);
    glClearColor(channels.x, channels.y, channels.z, 1);
    glClear(GL_COLOR_BUFFER_BIT);
}

} // namespace

void clearToBackdrop(Box box) {
    ImDrawList& list = *ImGui::GetWindowDrawList();
    list.PushClipRect(box.min(), box.max());
    list.AddCallback(clearClipRect, nullptr);
    list.PopClipRect();
}

} // namespace noiselab::ui
