#include "glsl/debug/instrument_rewrite.hpp"

#include "base/text.hpp"
#include "glsl/debug/mesh_inputs.hpp"
#include "glsl/debug/recorders.hpp"
#include "glsl/hosts/scene_inputs.hpp"

#include <algorithm>
#include <array>

namespace noiselab::glsl {
namespace {

constexpr std::string_view sharedStartText = R"(
    uniform ivec4 nlab_query;
    bool nlab_wasDiscarded = false;
    vec4 nlab_plainFragData[4] = vec4[4](vec4(0.0), vec4(0.0), vec4(0.0), vec4(0.0));)";

constexpr std::string_view sharedEndText = R"(
    void nlab_discardLater() {
        if (!nlab_wasDiscarded) { nlab_onDiscard(); }
        nlab_wasDiscarded = true;
    }
)";

/// A discarded pixel must still draw its records. So it runs on, and the recorders ignore what it does from then on.
/// Returns whether the code discards.
bool postponeDiscards(const Code& code, std::span<const Loop> loops, Hooks& hooks) {
    bool discards = false;
    for (const Statement& statement : code.tree.statements) {
        if (statement.kind == StatementKind::Discard) {
            hooks.replace(statement.extent.begin, "nlab_discardLater()");
            discards = true;
        }
    }
    for (const Loop& loop : loops) {
        if (discards && !loop.counted) {
            hooks.before(*loop.statement->children.front(), "if (nlab_wasDiscarded) break;");
        }
    }
    return discards;
}

void noteDerivatives(const Subject& subject, InstrumentFacts& facts) {
    constexpr std::array<std::string_view, 6> withoutDerivatives{"Lod", "Grad", "Size", "Gather", "Levels", "Samples"};
    for (const Expression& expression : subject.code.tree.expressions) {
        const std::string_view name =
            expression.kind == ExpressionKind::Call ? subject.code.text(expression.token) : "";
        const auto isInName = [&](std::string_view part) { return name.find(part) != std::string_view::npos; };
        facts.takesDerivatives |= name.starts_with("dFd") || name.starts_with("fwidth") || isInName("QueryLod");
        facts.choosesDetail |= name.starts_with("texture") && std::ranges::none_of(withoutDerivatives, isInName);
    }
}

/// A vec4 for the colour that the plain shader would draw.
std::string colourOf(Code& code, const Function& entryPoint, InstrumentFacts& facts) {
    const ColourOutput colour = lowerColourOutput(code, code.text(entryPoint.name) == "mainImage");
    // The lowering finds the outputs again, and the analysis knows the colour only by this name.
    code.rename(fragColorName, "gl_FragColor");
    code.rename(fragDataName, "nlab_plainFragData");
    if (colour.kind == ColourOutput::Kind::FragData) {
        return "nlab_plainFragData[0]";
    }
    if (colour.drawn == nullptr) {
        return "gl_FragColor";
    }
    const Type type = code.typeOf(*colour.drawn);
    facts.colourComponents = code.semantics.innermost(type).rows;
    constexpr std::array<std::string_view, 4> rest{", 0.0, 0.0, 1.0", ", 0.0, 1.0", ", 1.0", ""};
    return fmt::format("vec4({}{}{})", code.text(colour.drawn->name), type.kind == TypeKind::Array ? "[0]" : "",
                       rest.at(facts.colourComponents - 1));
}

std::string record(const Instrument& instrument, const Subject& subject, const Varyings& varyings, Hooks& hooks,
                   Legend& legend) {
    switch (instrument.kind) {
    case InstrumentKind::Trace: return recordTrace(subject, hooks, legend);
    case InstrumentKind::Previews: return recordPreviews(subject, hooks, legend);
    case InstrumentKind::Faults: return recordFaults(subject, hooks, legend);
    case InstrumentKind::Cost: return recordCost(subject, hooks, legend);
    case InstrumentKind::MeshInputs: break;
    }
    return recordMeshInputs(subject.code, meshInputWords(subject.code, varyings, instrument.part), instrument.cutsOut,
                            hooks);
}

} // namespace

InsertedInstrument insertInstrument(const Instrument& instrument, Code& code, const InstrumentContext& context,
                                    Legend& legend) {
    const Subject subject(code, context.entryPoint, context.inLibrary, instrument.entersLibrary);
    const bool onMesh = context.varyings != nullptr;
    const Varyings varyings = onMesh ? *context.varyings : Varyings();
    InsertedInstrument inserted{.prelude = std::string(sharedStartText), .loops = loopsOf(code)};
    noteDerivatives(subject, inserted.facts);
    inserted.facts.inputWords = meshInputWords(code, varyings, instrument.part).size();

    Hooks hooks(code);
    const bool discards = postponeDiscards(code, inserted.loops, hooks);
    inserted.prelude += record(instrument, subject, varyings, hooks, legend);
    // On a mesh, a discarded pixel shows the surface behind it.
    std::string hiding;
    if (onMesh && instrument.kind == InstrumentKind::Trace) {
        inserted.prelude += pinMeshInputs(code, varyings, hooks);
    } else if (onMesh && (discards || instrument.cutsOut)) {
        hiding = fmt::format("if (nlab_wasDiscarded {}) discard;", instrument.cutsOut ? "|| nlab_colour.a < 0.5" : "");
    }
    inserted.prelude += sharedEndText;

    demoteOutputs(code, hooks.edits());
    hooks.edits().addAfter(code.tokens.size() - 1,
                           fmt::format("void nlab_finishInstrument() {{ vec4 nlab_colour = {}; "
                                       "gl_FragColor = nlab_drawnValue(nlab_colour); {} }}",
                                       colourOf(code, context.entryPoint, inserted.facts), hiding));
    hooks.applyTo(code);
    // An `out` argument's hook has a copy of this name.
    code.rename("gl_FragData", "nlab_plainFragData");
    return inserted;
}

std::string withPinnedInputs(std::string_view declarations) {
    return replaceAll(replaceAll(declarations, surfaceVaryings("in"), ""), "gl_FragCoord.", "nlab_pinnedCoord.");
}

void demoteOutputs(const Code& code, TokenEdits& edits) {
    for (const Variable& variable : code.tree.variables) {
        if (variable.scope == Scope::Global && variable.storage == Storage::Out &&
            !code.text(variable.name).starts_with("gl_")) {
            edits.erase({variable.first, variable.type});
        }
    }
}

} // namespace noiselab::glsl
