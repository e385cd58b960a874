#include "workspace/reload/changed_numbers.hpp"

#include "glsl/semantics/type.hpp"
#include "os/folders.hpp"

#include <algorithm>

namespace noiselab {
namespace {

std::vector<glsl::Token> codeTokensOf(std::string_view text) {
    std::vector<glsl::Token> tokens = glsl::lex(text);
    std::erase_if(tokens, [](const glsl::Token& token) { return token.kind == glsl::TokenKind::Comment; });
    return tokens;
}

/// Returns false if the texts differ in more than numbers.
bool addChangedNumbers(const std::filesystem::path& path, std::string_view before, std::string_view after,
                       NumberPlaces& places) {
    const std::vector<glsl::Token> old = codeTokensOf(before);
    const std::vector<glsl::Token> now = codeTokensOf(after);
    if (old.size() != now.size()) {
        return false;
    }
    std::size_t numbers = 0;
    for (std::size_t index = 0; index < old.size(); ++index) {
        const bool isNumber = old[index].kind == glsl::TokenKind::Number && now[index].kind == old[index].kind;
        if (old[index].text != now[index].text) {
            if (!isNumber) {
                return false;
            }
            places.emplace(path, numbers);
        }
        numbers += isNumber ? 1 : 0;
    }
    return true;
}

} // namespace

NumberPlaces changedNumbers(const Recipe& before, const FileReader& files) {
    NumberPlaces places;
    for (const auto& [path, file] : before.files) {
        if (!file.bytes || liesWithin(path, before.options.glsl.includePaths.library / "noiselab")) {
            continue;
        }
        const auto now = files(path);
        if (!now || (now->bytes != *file.bytes && !addChangedNumbers(path, *file.bytes, now->bytes, places))) {
            return {};
        }
    }
    return places;
}

std::vector<glsl::LiveNumber> numbersToMakeLive(const Recipe& recipe, const NumberPlaces& places) {
    // Every driver has room for 1,024 uniforms.
    constexpr std::size_t reach = 200;
    std::vector<glsl::LiveNumber> numbers;
    for (const auto& [path, file] : recipe.files) {
        const auto first = places.lower_bound({path, 0});
        if (!file.bytes || first == places.end() || first->first != path) {
            continue;
        }
        // The range moves in steps, so that a change of a neighbouring number finds the same program.
        const std::size_t start = std::max(first->second / reach, std::size_t{1}) * reach - reach;
        std::size_t index = 0;
        for (const glsl::Token& token : glsl::lex(*file.bytes)) {
            if (token.kind != glsl::TokenKind::Number) {
                continue;
            }
            const bool isNearFloat =
                index >= start && index < start + 3 * reach && glsl::typeOfLiteral(token.text) == glsl::floatType;
            if (isNearFloat || places.contains({path, index})) {
                const auto offset = static_cast<std::size_t>(token.text.data() - file.bytes->data());
                numbers.push_back({.file = path.lexically_normal().string(), .offset = offset, .isOptional = true});
            }
            ++index;
        }
    }
    return numbers;
}

} // namespace noiselab
