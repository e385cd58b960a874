#include "ui/widgets/places.hpp"

#include "base/text.hpp"
#include "base/unicode.hpp"
#include "ui/widgets/text.hpp"

#include <cstdlib>
#include <fmt/ranges.h>
#include <fstream>
#include <imgui_internal.h>
#include <utility>

namespace noiselab::ui {

Places::Places() {
    if (const char* file = std::getenv("NOISELAB_PLACES")) {
        file_ = file;
    }
}

void Places::enter(std::string_view scope) {
    if (file_) {
        scopes_.emplace_back(withoutAsTypedMark(scope));
    }
}

void Places::leave() {
    if (file_) {
        scopes_.pop_back();
    }
}

void Places::add(std::string_view name, Box box) {
    // ImGui hides a new popup while it measures it, and its controls are not yet in their places.
    if (!file_ || ImGui::GetCurrentWindowRead()->Hidden) {
        return;
    }
    std::vector<std::string> path = scopes_;
    path.emplace_back(name);
    std::erase(path, "");
    lines_ += fmt::format("{:.0f} {:.0f} {:.0f} {:.0f} {}\n", box.left, box.top, box.width(), box.height(),
                          printable(fmt::format("{}", fmt::join(path, "/"))));
}

void Places::endFrame() {
    std::string lines = std::exchange(lines_, {});
    if (!file_ || lines == written_) {
        return;
    }
    // A reader must never see half a frame.
    const std::filesystem::path next = file_->string() + ".next";
    std::ofstream(next) << lines;
    std::error_code ignored;
    std::filesystem::rename(next, *file_, ignored);
    written_ = std::move(lines);
}

} // namespace noiselab::ui
