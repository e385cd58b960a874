#include "glsl/service/slider_name.hpp"

#include "base/text.hpp"
#include "glsl/hosts/scene_inputs.hpp"

#include <algorithm>
#include <cctype>

namespace noiselab::glsl::service {
namespace {

std::optional<ExpressionId> parentOf(const Code& code, ExpressionId id) {
    for (ExpressionId later = id + 1; later < code.tree.expressions.size(); ++later) {
        if (std::ranges::count(code.tree.operandsOf(later), id) != 0) {
            return later;
        }
    }
    return std::nullopt;
}

/// The word that an operator or a call suggests for one of its operands. It may be empty.
std::string_view wordFromParent(const Code& code, ExpressionId parent, ExpressionId child) {
    const auto operands = code.tree.operandsOf(parent);
    const std::size_t position = std::ranges::find(operands, child) - operands.begin();
    if (const Signature* signature = code.meaning(parent).signature) {
        return signature->parameters[position].name;
    }
    const ExpressionKind kind = code.expression(parent).kind;
    if (kind != ExpressionKind::Binary && kind != ExpressionKind::Assignment) {
        return {};
    }
    const std::string_view sign = code.text(code.expression(parent).token);
    const std::string_view other = code.text(code.expression(code.rootOf(operands[1 - position])).token);
    if (sign == "=") {
        return other.starts_with("gl_") ? "" : other;
    }
    if (sign.starts_with('*') || sign.starts_with('/')) {
        const HostUniform* host = findHostUniform(other);
        return host != nullptr && host->holds == HostValue::Time ? "speed" : "scale";
    }
    if (sign.starts_with('<') || sign.starts_with('>')) {
        return code.typeOf(child).isIntegral() ? "count" : "threshold";
    }
    return sign.starts_with('+') || sign.starts_with('-') ? "offset" : "";
}

std::string_view wordFor(const Reading& reading, ExpressionId id) {
    const Code& code = reading.code;
    if (const auto macro = reading.source.macroOf(code.tokens[code.expression(id).token])) {
        return macro->name->text;
    }
    for (auto parent = parentOf(code, id); parent; parent = parentOf(code, id)) {
        const std::string_view word = wordFromParent(code, *parent, id);
        if (!word.empty()) {
            return word;
        }
        id = *parent;
    }
    for (const Variable& variable : code.tree.variables) {
        if (variable.initialiser && variable.initialiser->value == id) {
            return code.text(variable.name);
        }
    }
    return {};
}

/// `MAX_STEPS` becomes `uMaxSteps`, or `u_max_steps` for glslViewer.
std::string inStyleOf(Dialect dialect, std::string_view word) {
    const bool isAllCapitals =
        std::ranges::none_of(word, [](unsigned char letter) { return std::islower(letter) != 0; });
    const std::string plain = isAllCapitals ? lowercase(word) : std::string(word);
    std::string name = "u";
    for (const std::string_view part : split(plain, '_')) {
        if (part.empty()) {
            continue;
        }
        if (dialect == Dialect::GlslViewer) {
            name.append("_").append(part);
        } else {
            name.append(1, static_cast<char>(std::toupper(part[0]))).append(part.substr(1));
        }
    }
    return name;
}

bool isUsedAnywhere(const Analysis& analysis, std::string_view name) {
    for (const auto& reading : analysis.readings) {
        for (const SourceFile& file : reading->source.files()) {
            if (std::ranges::count(file.tokens, name, &Token::text) != 0) {
                return true;
            }
        }
    }
    return findHostUniform(name) != nullptr || findSceneUniform(name) != nullptr;
}

} // namespace

std::string nameForSlider(const Analysis& analysis, const Reading& reading, ExpressionId id,
                          std::string_view fallback) {
    const std::string_view word = wordFor(reading, id);
    constexpr std::size_t shortestTellingWord = 3;
    const std::string stem = inStyleOf(reading.dialect, word.size() < shortestTellingWord ? fallback : word);
    std::string name = stem;
    for (int number = 2; isUsedAnywhere(analysis, name); ++number) {
        name = fmt::format("{}{}", stem, number);
    }
    return name;
}

} // namespace noiselab::glsl::service
