#include "ui/widgets/label.hpp"

#include <cctype>

namespace noiselab::ui {

std::string labelOf(std::string_view uniformName) {
    const auto isUpper = [&](std::size_t i) { return i < uniformName.size() && std::isupper(uniformName[i]) != 0; };
    const auto isLower = [&](std::size_t i) { return i < uniformName.size() && std::islower(uniformName[i]) != 0; };
    const bool prefixed = uniformName.size() > 1 && uniformName[0] == 'u' && (isUpper(1) || uniformName[1] == '_');
    std::string label;
    for (std::size_t i = prefixed ? 1 : 0; i < uniformName.size(); ++i) {
        const char letter = uniformName[i];
        const bool separator = letter == '_' || letter == '.';
        if ((separator || (isUpper(i) && i > 0 && isLower(i - 1))) && !label.empty() && label.back() != ' ') {
            label += ' ';
        }
        if (separator) {
            continue;
        }
        if (label.empty()) {
            label += static_cast<char>(std::toupper(letter));
        } else if (isLower(i + 1)) {
            label += static_cast<char>(std::tolower(letter));
        } else {
            // Capitals in a row are an abbreviation, so they keep their case.
            label += letter;
        }
    }
    return label.empty() ? std::string(uniformName) : label;
}

std::string withCapital(std::string text) {
    // A name from the code keeps its spelling.
    const std::size_t word = text.find_first_not_of("abcdefghijklmnopqrstuvwxyz");
    if (word > 0 && !text.empty() && (word == std::string::npos || text[word] == ' ' || text[word] == ',')) {
        text[0] = static_cast<char>(std::toupper(text[0]));
    }
    return text;
}

} // namespace noiselab::ui
