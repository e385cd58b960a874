#include "glsl/service/candidates.hpp"

#include "base/text.hpp"
#include "glsl/hosts/scene_inputs.hpp"
#include "glsl/rewrite/vertex_interface.hpp"
#include "glsl/semantics/built_in_table.hpp"
#include "glsl/service/insertion.hpp"
#include "glsl/service/library_index.hpp"
#include "glsl/service/name_help.hpp"
#include "glsl/syntax/builtin_names.hpp"

#include <algorithm>

namespace noiselab::glsl::service {
namespace {

using Rank = Candidates::Rank;

void addSymbol(Candidates& candidates, const Reading& reading, Symbol symbol, const Token& name, Rank rank) {
    candidates.add(name.text, rank, [&reading, symbol, name] { return describeSymbol(reading, symbol, name); });
}

void addDeclared(Candidates& candidates, const Reading& reading, Symbol symbol, const Token& name, Rank rank) {
    const bool isLibrary = reading.isLibrary(name.file);
    if (!isLibrary || !isInternalName(name.text)) {
        addSymbol(candidates, reading, symbol, name, isLibrary ? Rank::Library : rank);
    }
}

void addOwnNames(Candidates& candidates, const Caret& caret) {
    const Reading& reading = caret.reading;
    const Code& code = reading.code;
    const TokenIndex position = caret.positionInCode();
    for (const Variable* variable : variablesInScope(code, position)) {
        addDeclared(candidates, reading, {Symbol::Kind::Variable, code.tree.indexOf(*variable)},
                    code.tokens[variable->name], variable->owner != nullptr ? Rank::Local : Rank::Global);
    }
    for (const DirectiveUniform& uniform : reading.directiveUniforms) {
        addSymbol(candidates, reading, {Symbol::Kind::DirectiveUniform}, uniform.name, Rank::Global);
    }
    for (const Function& function : code.tree.functions) {
        if (function.extent.end <= position && function.extent.end > function.name) {
            addDeclared(candidates, reading, {Symbol::Kind::AnyOverload}, code.tokens[function.name], Rank::Global);
        }
    }
    for (const Declaration& declaration : code.tree.declarations) {
        const auto name = declaration.structure ? code.tree.structures[*declaration.structure].name : std::nullopt;
        if (name && *name < position && !declaration.isInterfaceBlock) {
            addDeclared(candidates, reading, {Symbol::Kind::Structure, declaration.structure.value_or(0)},
                        code.tokens[*name], Rank::Global);
        }
    }
}

void addGivenNames(Candidates& candidates, const Reading& reading) {
    const auto addIfGiven = [&](std::string_view name) {
        if (reading.code.environment.hostTypeOf && !reading.code.environment.hostTypeOf(name).empty()) {
            addSymbol(candidates, reading, {Symbol::Kind::Given}, {name},
                      name == "iGlobalTime" ? Rank::Rare : Rank::Global);
        }
    };
    for (const HostUniform& uniform : hostUniforms()) {
        addIfGiven(uniform.name);
    }
    for (const SceneUniform& uniform : allSceneUniforms()) {
        addIfGiven(uniform.name);
    }
    for (const auto& [name, type] : threeJsAttributes) {
        addIfGiven(name);
    }
    for (const std::string_view channel : {"iChannel0", "iChannel1", "iChannel2", "iChannel3"}) {
        addIfGiven(channel);
    }
    const std::string_view builtIns = reading.stage == Stage::Vertex
                                          ? "gl_Position,gl_PointSize,gl_VertexID,gl_InstanceID"
                                          : "gl_FragCoord,gl_FragColor,gl_FrontFacing,gl_FragDepth,gl_PointCoord";
    for (const std::string_view name : split(builtIns, ',')) {
        addSymbol(candidates, reading, {Symbol::Kind::Given}, {name}, Rank::BuiltIn);
    }
}

void addBuiltInFunctions(Candidates& candidates, const Reading& reading) {
    for (const BuiltInFamily& family : builtInFamilies) {
        if (family.since > reading.code.environment.rules.version) {
            continue;
        }
        for (const std::string_view name : split(family.names, ' ')) {
            addSymbol(candidates, reading, {Symbol::Kind::BuiltInFunction}, {name},
                      helpForBuiltIn(name).empty() ? Rank::Rare : Rank::BuiltIn);
        }
    }
    for (const std::string_view name : {"texture2D", "textureCube"}) {
        addSymbol(candidates, reading, {Symbol::Kind::BuiltInFunction}, {name},
                  reading.version.number < 130 ? Rank::BuiltIn : Rank::Rare);
    }
}

void addKeywordsAndTypes(Candidates& candidates) {
    constexpr std::string_view types = "float,vec2,vec3,vec4,int,ivec2,ivec3,ivec4,uint,uvec2,uvec3,uvec4,bool,bvec2,"
                                       "bvec3,bvec4,mat2,mat3,mat4,void,sampler2D,sampler3D,samplerCube";
    constexpr std::string_view keywords = "return,if,else,for,while,do,break,continue,discard,switch,case,default,"
                                          "const,uniform,in,out,inout,struct,true,false";
    constexpr std::string_view rareKeywords = "varying,attribute,layout,flat,precision,highp,mediump,lowp,invariant";
    for (const std::string_view word : split(types, ',')) {
        candidates.addWord(word, Rank::BuiltIn, NameKind::Type);
    }
    for (const std::string_view word : split(keywords, ',')) {
        candidates.addWord(word, Rank::BuiltIn, NameKind::Keyword);
    }
    for (const std::string_view word : split(rareKeywords, ',')) {
        candidates.addWord(word, Rank::Rare, NameKind::Keyword);
    }
}

void addLibraryNames(Candidates& candidates, const Caret& caret, const LibraryIndex& library) {
    const Code& code = caret.reading.code;
    for (const LibraryName& each : library.names) {
        // A name that the shader declares further down would collide with the library's.
        if (matchName(candidates.typed(), each.name) && !code.semantics.overloads.contains(each.name) &&
            code.findGlobal(each.name) == nullptr) {
            candidates.add(
                each.name, Rank::Library, [&each] { return each.description; },
                insertInclude(caret, fmt::format("#include <{}>", each.include)));
        }
    }
}

} // namespace

void Candidates::add(std::string_view name, Rank rank, Describe describe, std::optional<TextEdit> extraEdit) {
    if (const auto match = matchName(typed_, name); match && names_.emplace(name).second) {
        entries_.push_back({*match, rank, std::string(name), std::move(describe), std::move(extraEdit)});
    }
}

void Candidates::addWord(std::string_view word, Rank rank, NameKind kind) {
    add(word, rank, [kind] { return Description{kind}; });
}

std::vector<Completion> Candidates::takeBest() {
    // Locals keep their order, which has the nearest first. Among the others, a short name is the likelier.
    std::ranges::stable_sort(entries_, {}, [this](const Entry& entry) {
        return std::tuple(entry.match, entry.rank, entry.rank == Rank::Local || typed_.empty() ? 0 : entry.name.size());
    });
    std::vector<Completion> best;
    for (Entry& entry : std::span(entries_).first(std::min(entries_.size(), maxCompletions))) {
        best.push_back({std::move(entry.name), entry.describe(), std::move(entry.extraEdit)});
    }
    return best;
}

void addNamesInScope(Candidates& candidates, const Caret& caret, const LibraryIndex* library) {
    addOwnNames(candidates, caret);
    addMacros(candidates, caret);
    addGivenNames(candidates, caret.reading);
    addKeywordsAndTypes(candidates);
    addBuiltInFunctions(candidates, caret.reading);
    addUndeclaredUniforms(candidates, caret, std::nullopt);
    if (library != nullptr) {
        addLibraryNames(candidates, caret, *library);
    }
}

void addMacros(Candidates& candidates, const Caret& caret) {
    const Reading& reading = caret.reading;
    const TokenIndex next = caret.nextToken();
    for (const WrittenMacro& macro : reading.macros) {
        const bool isOwnFile = macro.file == caret.file;
        if (isOwnFile && macro.name < next && macro.name < macro.extent.end && next <= macro.extent.end &&
            tokenAt(caret.tokens(), next - 1).line == caret.line()) {
            for (const std::string_view parameter : macro.parameters) {
                candidates.addWord(parameter, Rank::Local, NameKind::Parameter);
            }
        } else if ((!isOwnFile || macro.name < next) && reading.isActive(reading.nameOf(macro).text.data())) {
            const bool isPredefined = reading.source.files()[macro.file].text.path.empty();
            addDeclared(candidates, reading, {Symbol::Kind::Macro}, reading.nameOf(macro),
                        isPredefined ? Rank::Rare : Rank::Global);
        }
    }
}

void addUndeclaredUniforms(Candidates& candidates, const Caret& caret, std::optional<std::string_view> type) {
    const Reading& reading = caret.reading;
    for (const HostUniform& uniform : hostUniforms()) {
        const bool isViewers = uniform.name.starts_with("u_");
        const bool suitsDialect = uniform.name.starts_with('u') &&
                                  isViewers == (reading.dialect == Dialect::GlslViewer) &&
                                  reading.dialect != Dialect::Shadertoy;
        const bool fits = type ? *type == uniform.type && !uniform.declaredBy
                               : suitsDialect && reading.code.findGlobal(uniform.name) == nullptr;
        if (!fits || !matchName(candidates.typed(), uniform.name)) {
            continue;
        }
        const std::string declaration = fmt::format("uniform {} {}", uniform.type, uniform.name);
        const auto describe = [=] {
            return Description{NameKind::Uniform, declaration, helpForUniform(uniform.name, false)};
        };
        const auto edit = type ? std::nullopt : std::optional(insertUniform(caret, declaration + ";"));
        if (!edit || edit->span.end < caret.offset) {
            candidates.add(uniform.name, suitsDialect ? Rank::Library : Rank::Rare, describe, edit);
        }
    }
}

} // namespace noiselab::glsl::service
