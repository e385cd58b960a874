#include "glsl/service/hover.hpp"

#include "glsl/semantics/constants.hpp"
#include "glsl/semantics/signature_text.hpp"
#include "glsl/service/library_index.hpp"

#include <algorithm>

namespace noiselab::glsl::service {
namespace {

/// A vector whose components are all equal counts as that one number.
std::optional<double> uniformValueOf(const Code& code, ExpressionId id) {
    const auto value = ConstantFolder(code.tokens, code.tree, code.semantics).valueAs(code.typeOf(id), id);
    if (!value || value->empty() || std::ranges::count(*value, value->front()) != std::ssize(*value)) {
        return std::nullopt;
    }
    return value->front();
}

void describeBuiltInCall(Hover& hover, const Code& code, const Token& name) {
    std::vector<std::optional<double>> constants;
    if (const std::vector<ExpressionId> calls = expressionsAt(code, name); !calls.empty()) {
        for (const ExpressionId argument : code.tree.operandsOf(calls.front())) {
            constants.push_back(uniformValueOf(code, argument));
        }
        if (const Signature* signature = code.meaning(calls.front()).signature) {
            hover.description.code = describeOverload(code, name.text, *signature);
        }
    }
    hover.graph = graphOf(name.text, constants);
}

} // namespace

std::optional<Hover> hoverAt(const Analysis& analysis, std::size_t offset) {
    const auto caret = analysis.caretAt(offset);
    const auto written = caret ? caret->touched(TokenKind::Identifier) : std::nullopt;
    if (!caret || !written) {
        return std::nullopt;
    }
    const Token& name = caret->tokens()[*written];
    const Code& code = caret->reading.code;
    const Symbol symbol = symbolAt(*caret, *written);
    Hover hover{caret->spanOf(name.text), describeSymbol(caret->reading, symbol, name)};
    if (symbol.kind == Symbol::Kind::BuiltInFunction) {
        describeBuiltInCall(hover, code, name);
    } else if (symbol.kind == Symbol::Kind::Swizzle) {
        for (const ExpressionId id : expressionsAt(code, name)) {
            hover.description = {NameKind::Member, fmt::format("{} {}", code.nameOf(code.typeOf(id)), name.text)};
        }
    } else if (const auto& library = analysis.request.library; symbol.kind == Symbol::Kind::None && library) {
        if (const auto found = std::ranges::find(library->names, name.text, &LibraryName::name);
            found != library->names.end()) {
            hover.description = found->description;
        }
    }
    return hover.description.code.empty() ? std::nullopt : std::optional(std::move(hover));
}

} // namespace noiselab::glsl::service
