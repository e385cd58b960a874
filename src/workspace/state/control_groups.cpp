#include "workspace/state/control_groups.hpp"

#include <map>
#include <string_view>

namespace noiselab {

std::vector<ControlGroup> groupsOf(std::span<const glsl::Control> controls) {
    std::vector<ControlGroup> groups(1);
    std::map<std::string_view, std::size_t> indices{{"", 0}};
    for (const glsl::Control& control : controls) {
        const auto [entry, isNew] = indices.try_emplace(control.group, groups.size());
        if (isNew) {
            groups.push_back({control.group});
        }
        groups[entry->second].controls.push_back(&control);
    }
    return groups;
}

} // namespace noiselab
