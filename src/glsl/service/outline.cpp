#include "glsl/service/outline.hpp"

#include <algorithm>

namespace noiselab::glsl::service {
namespace {

class OutlineBuilder {
public:
    explicit OutlineBuilder(const Caret& file) : file_(file), code_(file.reading.code) {}

    void addAll(std::vector<OutlineItem>& items) const {
        for (const WrittenMacro& macro : file_.reading.macros) {
            if (macro.file == file_.file && file_.reading.isActive(file_.reading.nameOf(macro).text.data())) {
                add(items, {Symbol::Kind::Macro}, file_.tokens(), macro.name, macro.extent);
            }
        }
        for (const DirectiveUniform& uniform : file_.reading.directiveUniforms) {
            add(items, {Symbol::Kind::DirectiveUniform}, {&uniform.name, 1}, 0, {0, 1});
        }
        for (const Declaration* global : code_.tree.globals) {
            addDeclaration(items, *global);
        }
    }

private:
    void addDeclaration(std::vector<OutlineItem>& items, const Declaration& declaration) const {
        if (const Function* function = declaration.function; function != nullptr && function->body != nullptr) {
            const Symbol symbol{Symbol::Kind::Function, code_.semantics.signatureOf.at(function)->declaration->name};
            add(items, symbol, code_.tokens, function->name, function->extent);
        }
        if (const auto index = declaration.structure) {
            const Structure& structure = code_.tree.structures[*index];
            if (structure.name && add(items, {Symbol::Kind::Structure, *index}, code_.tokens, *structure.name,
                                      {declaration.extent.begin, structure.body.end})) {
                addVariables(items.back().children, structure.members);
            }
        }
        addVariables(items, declaration.variables);
    }

    void addVariables(std::vector<OutlineItem>& items, std::span<const std::size_t> indices) const {
        for (const std::size_t index : indices) {
            const Variable& variable = code_.tree.variables[index];
            add(items, {Symbol::Kind::Variable, index}, code_.tokens, variable.name, {variable.first, variable.end});
        }
    }

    /// Returns false for a name that is written in another file.
    bool add(std::vector<OutlineItem>& items, Symbol symbol, Tokens tokens, TokenIndex name, Extent extent) const {
        if (!liesIn(tokens[name], file_.text())) {
            return false;
        }
        const Description description = describeSymbol(file_.reading, symbol, tokens[name]);
        const Span nameSpan = file_.spanOf(tokens[name].text);
        Span span = nameSpan;
        // A token from a macro's body is written somewhere else, and does not stretch the span.
        for (const Token& end : {tokens[extent.begin], tokens[extent.end - 1]}) {
            if (liesIn(end, file_.text()) && file_.movedTo(file_.spanOf(end.text).begin).line() == end.line) {
                span = {std::min(span.begin, file_.spanOf(end.text).begin),
                        std::max(span.end, file_.spanOf(end.text).end)};
            }
        }
        items.push_back({std::string(tokens[name].text), description.kind,
                         description.code.substr(0, description.code.find('\n')), span, nameSpan});
        return true;
    }

    Caret file_;
    const Code& code_;
};

} // namespace

std::vector<OutlineItem> outlineOf(const Analysis& analysis) {
    std::vector<OutlineItem> items;
    for (const auto& reading : analysis.readings) {
        if (const auto file = reading->fileAt(analysis.file)) {
            OutlineBuilder({*reading, *file}).addAll(items);
        }
    }
    std::ranges::stable_sort(items, {}, &OutlineItem::nameSpan);
    const auto isSame = [](const OutlineItem& one, const OutlineItem& other) { return one.nameSpan == other.nameSpan; };
    items.erase(std::unique(items.begin(), items.end(), isSame), items.end());
    return items;
}

} // namespace noiselab::glsl::service
