#include "rig.hpp"

#include "glsl/semantics/call_graph.hpp"
#include "glsl/semantics/writes.hpp"
#include "glsl/translate/read_code.hpp"

#include <algorithm>
#include <set>

namespace noiselab::bench {
namespace {

using glsl::ExpressionId;

/// A sum of one component of each variable that `id` reads, and of each call of the user's own functions in it. So the
/// lines that it depends on stay alive, and only its own work goes.
std::string standInFor(const glsl::Code& code, ExpressionId id, std::uint16_t file) {
    std::set<std::string> terms;
    const glsl::ExpressionRange range = glsl::expressionsIn(code.tree, code.expression(id).extent);
    for (ExpressionId part = range.begin; part <= id; ++part) {
        const glsl::Meaning& meaning = code.meaning(part);
        const glsl::Function* called = meaning.signature != nullptr ? meaning.signature->definition : nullptr;
        const bool isOwnCall = called != nullptr && code.tokens[called->name].file == file;
        const bool isRead = code.expression(part).kind == glsl::ExpressionKind::Name && !meaning.isConstant;
        if ((isOwnCall || isRead) && meaning.type.isNumeric() && !meaning.type.isMatrix()) {
            const std::string text = code.text(code.expression(part).extent);
            // A call's own arguments are read by the call.
            std::erase_if(terms, [&](const std::string& term) { return isOwnCall && text.find(term) != text.npos; });
            terms.insert(text);
        }
    }
    std::string sum = "0.0";
    for (const std::string& term : terms) {
        sum += fmt::format(" + float({})", term);
    }
    return fmt::format("{}(0.25 * ({}) + 0.1)", code.nameOf(code.typeOf(id)), sum);
}

/// The values that the line's statements assign or return.
std::vector<ExpressionId> valuesOnLine(const glsl::Code& code, std::uint16_t file, int line) {
    std::vector<ExpressionId> values;
    for (const glsl::Variable& variable : code.tree.variables) {
        if (variable.initialiser && variable.scope == glsl::Scope::Local) {
            values.push_back(variable.initialiser->value);
        }
    }
    for (const glsl::Statement& statement : code.tree.statements) {
        if (const auto root = statement.expression; root && statement.kind == glsl::StatementKind::Return) {
            values.push_back(*root);
        } else if (root && statement.kind == glsl::StatementKind::Expression &&
                   code.expression(*root).kind == glsl::ExpressionKind::Assignment) {
            values.push_back(code.tree.operandsOf(*root)[1]);
        }
    }
    std::erase_if(values, [&](ExpressionId id) {
        const auto [begin, end] = code.expression(id).extent;
        const auto isElsewhere = [&](const glsl::Token& token) { return token.file != file || token.line != line; };
        return isElsewhere(code.tokens[begin]) || isElsewhere(code.tokens[end - 1]) || !code.typeOf(id).isNumeric();
    });
    return values;
}

/// The shader's text with stand-ins for the line's values.
std::string withoutWorkOfLine(const DebugRig& rig, const Location& line) {
    const glsl::Translation& shader = rig.renderer.sketch().passes.back().shader;
    const glsl::ReadCode read = test::must(glsl::readCode(shader.texts(), shader.options, rig.files));
    const glsl::Code& code = read.code;
    const glsl::SourceFile& file = code.source.files()[read.entry];
    const std::vector<ExpressionId> values = valuesOnLine(code, read.entry, line.line);
    if (file.text.name != line.file || values.empty()) {
        throw std::runtime_error("the costliest line has no whole value to remove");
    }
    std::string changed;
    for (glsl::TokenIndex index = 0; index < code.tokens.size(); ++index) {
        const auto starts = [&](ExpressionId id) { return code.expression(id).extent.begin == index; };
        if (const auto value = std::ranges::find_if(values, starts); value != values.end()) {
            changed += standInFor(code, *value, read.entry);
            index = code.expression(*value).extent.end - 1;
        } else if (code.tokens[index].file == read.entry && code.tokens[index].line == line.line) {
            changed.append(code.text(index)).append(" ");
        }
    }
    const std::string_view old = file.lines[line.line - 1];
    return std::string(file.text.bytes).replace(old.data() - file.text.bytes.data(), old.size(), changed);
}

} // namespace

void measureRemoval(const std::filesystem::path& shader) {
    constexpr Size size{288, 192};
    constexpr int runs = 5;
    const ProfileRequest request{.heatPixels = Size{1, 1}, .pixelBudget = 0};
    DebugRig whole(shader, size);
    const Profile before = test::must(whole.debugger.profile(whole.frame.forDebugger(), request));
    const LineCost costliest = std::ranges::max(before.lines, {}, &LineCost::share);
    DebugRig reduced(shader, size, {{shader.lexically_normal(), withoutWorkOfLine(whole, costliest.line)}});
    const Profile after = test::must(reduced.debugger.profile(reduced.frame.forDebugger(), request));
    fmt::print(R"({{"line": {}, "share": {}, "workBefore": {}, "workAfter": {}, "msBefore": {}, "msAfter": {}}})"
               "\n",
               costliest.line.line, costliest.share, before.work, after.work,
               bestMilliseconds(runs, [&] { whole.drawFrame(); }),
               bestMilliseconds(runs, [&] { reduced.drawFrame(); }));
}

} // namespace noiselab::bench
