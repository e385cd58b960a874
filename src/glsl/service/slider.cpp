#include "glsl/service/slider.hpp"

#include "base/text.hpp"
#include "glsl/semantics/call_graph.hpp"
#include "glsl/semantics/constant_contexts.hpp"
#include "glsl/service/insertion.hpp"
#include "glsl/service/problems.hpp"
#include "glsl/service/slider_name.hpp"
#include "glsl/syntax/literals.hpp"

#include <algorithm>
#include <cmath>
#include <set>

namespace noiselab::glsl::service {
namespace {

/// What is to become a uniform.
struct Literal {
    Span span;
    /// Each place where macros took it.
    std::vector<ExpressionId> uses;
    Control control;
};

Diagnostic needsConstant() {
    return error("needs-constant", "GLSL needs a constant here");
}

/// The first of 1, 2, 5, 10, 20 and so on, at any scale, that is not below `value`.
double roundedUp(double value) {
    const double unit = std::pow(10.0, std::floor(std::log10(value)));
    for (const double factor : {1.0, 2.0, 5.0}) {
        if (factor * unit >= value * (1 - 1e-6)) {
            return factor * unit;
        }
    }
    return 10 * unit;
}

Range rangeAround(double value, Scalar scalar) {
    const double size = std::abs(value);
    double high = 1;
    if (scalar != Scalar::Float) {
        const double largest = scalar == Scalar::Int ? INT32_MAX : UINT32_MAX;
        high = std::min(roundedUp(std::max(2 * size, 10.0)), largest);
    } else if (size >= 1 || (size > 0 && size < 0.1)) {
        high = std::min<double>(roundedUp(2 * size), std::numeric_limits<float>::max());
    }
    return {value < 0 ? -high : 0, high};
}

/// In `vec2(3)` the 3 is a float to its author.
bool makesFloats(const Code& code, ExpressionId literal) {
    for (ExpressionId id = literal + 1; id < code.tree.expressions.size(); ++id) {
        if (std::ranges::count(code.tree.operandsOf(id), literal) != 0) {
            const Type made = code.typeOf(id);
            return code.meaning(id).referent == Referent::Constructor && made.isNumeric() &&
                   made.component == Component::Float;
        }
    }
    return false;
}

Result<Literal> numberAt(const Caret& caret) {
    const Code& code = caret.reading.code;
    const auto index = caret.touched(TokenKind::Number);
    const std::string_view text = index ? caret.tokens()[*index].text : "";
    const auto value = literalValue(text);
    const auto type = value ? basicTypeOf(typeOfLiteral(text)) : std::nullopt;
    if (!index || !value || !type) {
        return error("no-number", "there is no number here");
    }
    Literal literal{
        caret.spanOf(text), expressionsAt(code, caret.tokens()[*index]), {.type = *type, .defaultValue = {*value}}};
    if (std::ranges::all_of(literal.uses, [&](ExpressionId use) { return makesFloats(code, use); })) {
        literal.control.type = {};
    }
    if (hasMinusSign(caret.tokens(), *index) && type->scalar != Scalar::Uint) {
        literal.span.begin = caret.spanOf(caret.tokens()[*index - 1].text).begin;
        literal.control.defaultValue = {-*value};
    }
    if (!literal.control.accepts(literal.control.defaultValue)) {
        return error("no-number", "this number is too large for a slider");
    }
    literal.control.range = rangeAround(literal.control.defaultValue[0], literal.control.type.scalar);
    return literal;
}

Result<Literal> colourAt(const Caret& caret) {
    constexpr TokenIndex length = 8;
    const Tokens tokens = caret.tokens();
    const TokenIndex next = caret.nextToken();
    for (TokenIndex first = next - std::min(next, length); first <= next && first < tokens.size(); ++first) {
        const auto channels = tokens[first].is("vec3") ? colourLiteralsAt(tokens, first) : std::nullopt;
        if (!channels) {
            continue;
        }
        const Span span{caret.spanOf(tokens[first].text).begin, caret.spanOf(tokens[first + length - 1].text).end};
        if (span.begin <= caret.offset && caret.offset <= span.end) {
            Literal literal{
                span, expressionsAt(caret.reading.code, tokens[first]), {.type = {Scalar::Float, 3}, .colour = true}};
            for (const TokenIndex channel : *channels) {
                literal.control.defaultValue.push_back(literalValue(tokens[channel].text).value_or(0));
            }
            return literal;
        }
    }
    return error("no-number", "there is no colour here");
}

/// A default in a hint works in every dialect. GLSL ES has no initialisers for uniforms.
std::string declarationOf(const Control& control) {
    const std::string hint =
        control.range ? fmt::format("@range({})", formatValue(control, {control.range->low, control.range->high}))
                      : "@color";
    const std::string hints = fmt::format("{} @default({})", hint, formatValue(control, control.defaultValue));
    return fmt::format("uniform {} {}; // {}", nameOf(control.type), control.name, replaceAll(hints, ",", ", "));
}

/// The constant whose whole value the literal is, if that is a global with a line to itself.
const Declaration* wholeConstantOf(const Caret& caret, const Literal& literal) {
    const Code& code = caret.reading.code;
    for (const Declaration* global : code.tree.globals) {
        const Variable* variable = global->variables.size() == 1 ? &code.tree.variables[global->variables[0]] : nullptr;
        if (variable == nullptr || !variable->initialiser || variable->storage != Storage::Const ||
            basicTypeOf(code.typeOf(*variable)) != literal.control.type) {
            continue;
        }
        const Token& first = code.tokens[global->extent.begin];
        const Token& last = code.tokens[global->extent.end - 1];
        const Tokens line = first.file == caret.file ? tokensOnLine(caret.tokens(), first.line) : Tokens();
        const auto isAt = [&](TokenIndex index) {
            return liesIn(code.tokens[index],
                          caret.text().substr(literal.span.begin, literal.span.end - literal.span.begin));
        };
        if (!line.empty() && isAt(variable->initialiser->begin) && isAt(variable->end - 1) &&
            line.front().text.data() == first.text.data() &&
            line[codeBefore(line, line.size())].text.data() == last.text.data() &&
            findHostUniform(code.text(variable->name)) == nullptr) {
            return global;
        }
    }
    return nullptr;
}

/// Follows a uniform's value through the constants that use it, which can then be constant no longer.
class ConstantFollower {
public:
    ConstantFollower(const Caret& caret, const Literal& literal)
        : caret_(caret), code_(caret.reading.code), uses_(literal.uses) {}

    /// Returns the edits that remove each `const`. `replaced` becomes the uniform itself, and may be null.
    Result<std::vector<TextEdit>> run(const Declaration* replaced) {
        const std::vector<bool> mustBeConstant = expressionsThatMustBeConstant(code_);
        if (std::ranges::any_of(uses_, [&](ExpressionId use) { return mustBeConstant[use]; })) {
            return needsConstant();
        }
        std::vector<TextEdit> edits;
        for (const Declaration& declaration : code_.tree.declarations) {
            if (declaration.variables.empty() || !dependsOnLiteral(declaration.extent)) {
                continue;
            }
            const Variable& first = code_.tree.variables[declaration.variables[0]];
            if (&declaration != replaced && first.scope == Scope::Global && caret_.reading.version.es) {
                return needsConstant().withHint(
                    "in GLSL ES, the first value of a global variable cannot come from a uniform");
            }
            if (!first.isConst) {
                continue;
            }
            changed_.insert(declaration.variables.begin(), declaration.variables.end());
            const Token& word = code_.tokens[first.first];
            if (!word.is("const") || !liesIn(word, caret_.text())) {
                return needsConstant();
            }
            const Span span{caret_.spanOf(word.text).begin,
                            caret_.text().find_first_not_of(' ', caret_.spanOf(word.text).end)};
            if (&declaration != replaced && std::ranges::count(edits, span, &TextEdit::span) == 0) {
                edits.push_back({span, ""});
            }
        }
        RETURN_IF_FAILED(checkLoops());
        return edits;
    }

private:
    [[nodiscard]] bool dependsOnLiteral(Extent extent) const {
        const ExpressionRange range = expressionsIn(code_.tree, extent);
        for (ExpressionId id = range.begin; id < range.end; ++id) {
            const auto variable = code_.meaning(id).variable;
            if (std::ranges::binary_search(uses_, id) || (variable && changed_.contains(*variable))) {
                return true;
            }
        }
        return false;
    }

    [[nodiscard]] Status checkLoops() const {
        const Version version = caret_.reading.version;
        for (const Statement& statement : code_.tree.statements) {
            if (version.es && version.number == 100 && statement.kind == StatementKind::For &&
                dependsOnLiteral(statement.head)) {
                return needsConstant().withHint("in WebGL 1, a loop counts with constants only");
            }
        }
        return {};
    }

    Caret caret_;
    const Code& code_;
    std::vector<ExpressionId> uses_;
    std::set<std::size_t> changed_;
};

/// The code cannot show a macro's use in an `#if`, or in a pass that leaves the declaration out. Reading it again can.
bool stillWorks(const Analysis& analysis, const Slider& slider) {
    const auto errorsOf = [](const Analysis& each) {
        return std::ranges::count(problemsOf(each), Severity::Error,
                                  [](const Problem& problem) { return problem.diagnostic.severity; });
    };
    const auto branchesOf = [](const auto& reading) {
        return std::pair(reading->code.tree.statements.size(), reading->record.inactive.size());
    };
    const Analysis edited = analysis.after({{analysis.file, slider.edits}});
    return errorsOf(edited) <= errorsOf(analysis) &&
           std::ranges::equal(analysis.readings, edited.readings, {}, branchesOf, branchesOf);
}

bool isTestedByDirective(const Caret& caret, const Literal& literal) {
    const Code& code = caret.reading.code;
    const auto macro = caret.reading.source.macroOf(code.tokens[code.expression(literal.uses.front()).token]);
    for (const SourceFile& file : caret.reading.source.files()) {
        for (TokenIndex index = 0; macro && index < file.tokens.size(); ++index) {
            const auto hash =
                file.tokens[index].is(macro->name->text) ? directiveAround(file.tokens, index) : std::nullopt;
            if (hash && (file.tokens[*hash + 1].is("if") || file.tokens[*hash + 1].is("elif"))) {
                return true;
            }
        }
    }
    return false;
}

/// Where the code first needs the uniform. For a number in a macro, that is further down than the number.
Caret firstUseOf(const Caret& caret, const Literal& literal) {
    const Code& code = caret.reading.code;
    const Token& use = code.tokens[code.expression(literal.uses.front()).token];
    const Tokens line = use.file == caret.file ? tokensOnLine(caret.tokens(), use.line) : Tokens();
    const bool isInMacro = !line.empty() && use.line > caret.line();
    return caret.movedTo(isInMacro ? caret.spanOf(line.front().text).begin : literal.span.begin);
}

} // namespace

Result<Slider> sliderAt(const Analysis& analysis, std::size_t offset, SliderKind kind) {
    const auto caret = analysis.caretAt(offset);
    if (!caret) {
        return error("no-number", "there is no number here");
    }
    auto literal = kind == SliderKind::Colour ? colourAt(*caret) : numberAt(*caret);
    RETURN_IF_FAILED(literal);
    if (caret->reading.isLibrary(caret->file)) {
        return error("read-only", "the noise library is read-only");
    }
    if (literal->uses.empty()) {
        return error("needs-constant", "the shader does not compute with this number, so a slider would do nothing");
    }
    if (isTestedByDirective(*caret, *literal)) {
        return needsConstant().withHint("an #if tests this macro");
    }
    const Code& code = caret->reading.code;
    const Declaration* replaced = wholeConstantOf(*caret, *literal);
    auto edits = ConstantFollower(*caret, *literal).run(replaced);
    RETURN_IF_FAILED(edits);

    Control& control = literal->control;
    if (replaced != nullptr) {
        control.name = code.text(code.tree.variables[replaced->variables[0]].name);
        const Span span{caret->spanOf(code.text(replaced->extent.begin)).begin,
                        caret->spanOf(code.text(replaced->extent.end - 1)).end};
        // The old comment's words become the control's help, so its own slashes go.
        const std::size_t after = caret->text().find_first_not_of(" \t", span.end);
        const bool hasComment = after != std::string_view::npos && caret->text().substr(after).starts_with("//");
        edits->push_back({{span.begin, hasComment ? after + 2 : span.end}, declarationOf(control)});
    } else {
        control.name =
            nameForSlider(analysis, caret->reading, literal->uses.front(), control.colour ? "colour" : "value");
        edits->push_back(insertUniform(firstUseOf(*caret, *literal), declarationOf(control)));
        // In `return-1.0`, the name must not touch the word before it.
        const bool touchesWord = literal->span.begin > 0 &&
                                 std::isalnum(static_cast<unsigned char>(caret->text()[literal->span.begin - 1])) != 0;
        edits->push_back({literal->span, (touchesWord ? " " : "") + control.name});
    }
    std::ranges::sort(*edits, {}, &TextEdit::span);
    Slider slider{control.name, std::move(*edits)};
    if (!stillWorks(analysis, slider)) {
        return needsConstant();
    }
    return slider;
}

} // namespace noiselab::glsl::service
