#include "workspace/text/indentation.hpp"

#include "workspace/text/rows.hpp"
#include "workspace/text/words.hpp"

#include <array>

namespace noiselab {

std::string indentUnitOf(const CodeIndex& index) {
    // Only the first line of a block votes, since a continued line is often aligned with the one above.
    constexpr std::size_t mostSpaces = 8;
    std::array<int, mostSpaces + 1> votes{};
    int tabVotes = 0;
    int spaceVotes = 0;
    std::string_view previous;
    for (int line = 1; line <= index.lineCount(); ++line) {
        const std::string_view text = index.line(line).in(index.text());
        const std::string_view indent = indentOf(text);
        if (indent.size() == text.size()) {
            continue;
        }
        tabVotes += static_cast<int>(indent.starts_with('\t'));
        spaceVotes += static_cast<int>(indent.starts_with("  "));
        const std::size_t before = indentOf(previous).size();
        if (previous.find('{') != std::string_view::npos && indent.size() > before &&
            indent.size() - before <= mostSpaces) {
            ++votes.at(indent.size() - before);
        }
        previous = text;
    }
    if (tabVotes > spaceVotes) {
        return "\t";
    }
    const auto* const best = std::max_element(votes.begin() + 2, votes.end());
    std::string spaces(*best > 0 ? best - votes.begin() : tabColumns, ' ');
    return spaces;
}

std::string blanksToNextLevel(std::string_view before, std::string_view unit) {
    if (unit == "\t") {
        return "\t";
    }
    return std::string(unit.substr(columnsOfIndent(before) % unit.size()));
}

std::size_t bytesToPreviousLevel(std::string_view indent, std::string_view unit) {
    if (indent.empty() || indent.ends_with('\t')) {
        return indent.empty() ? 0 : 1;
    }
    const std::size_t level = unit == "\t" ? tabColumns : unit.size();
    const std::size_t spaces = indent.size() - (indent.find_last_not_of(' ') + 1);
    return std::min((columnsOfIndent(indent) - 1) % level + 1, spaces);
}

} // namespace noiselab
