#pragma once

#include <string>
#include <string_view>

namespace noiselab::port {

[[nodiscard]] inline std::string replaceAll(std::string_view text, std::string_view from, std::string_view to) {
    std::string replaced;
    for (std::size_t at = 0; (at = text.find(from)) != std::string_view::npos; text.remove_prefix(at + from.size())) {
        replaced.append(text.substr(0, at)).append(to);
    }
    return replaced.append(text);
}

} // namespace noiselab::port
