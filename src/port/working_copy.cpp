#include "port/working_copy.hpp"

#include "base/text.hpp"
#include "glsl/rewrite/library.hpp"
#include "glsl/rewrite/overloads.hpp"
#include "glsl/rewrite/rename.hpp"
#include "glsl/rewrite/token_edits.hpp"

#include <algorithm>

namespace noiselab::port {
namespace {

using glsl::Scope;
using glsl::Storage;
using glsl::TokenIndex;
using glsl::Variable;

/// `uniform float a, b;` becomes two declarations, so that each can be treated alone.
void separateGlobals(glsl::Code& code) {
    glsl::TokenEdits edits;
    for (const Variable& variable : code.tree.variables) {
        const bool mayChange =
            variable.storage != Storage::Const && (variable.storage != Storage::Plain || variable.initialiser);
        if (variable.scope != Scope::Global || !mayChange || variable.end == variable.declarationEnd) {
            continue;
        }
        std::string start = ";";
        for (TokenIndex index = variable.first; index < variable.type; ++index) {
            start += code.text(index) == "struct" ? "" : fmt::format(" {}", code.text(index));
        }
        edits.erase({variable.end, variable.end + 1});
        edits.addAfter(variable.end, fmt::format("{} {}", start, code.typeText(variable)));
    }
    edits.applyTo(code);
}

template <typename Uniform>
const Uniform* findByName(const std::vector<Uniform>& uniforms, std::string_view name) {
    const auto found = std::ranges::find_if(uniforms, [&](const Uniform& uniform) {
        return std::string_view(uniform.name).substr(0, uniform.name.find('[')) == name;
    });
    return found == uniforms.end() ? nullptr : &*found;
}

std::optional<Port> portOf(const Variable& variable, std::string_view name, const glsl::Uniforms& uniforms) {
    if (variable.scope != Scope::Global || variable.storage == Storage::Plain || variable.storage == Storage::Const ||
        variable.storage == Storage::Buffer || name.starts_with("gl_")) {
        return std::nullopt;
    }
    Port port{.name = std::string(usersName(name))};
    if (variable.storage != Storage::Uniform) {
        port.role = variable.storage == Storage::In ? Role::Input : Role::Output;
    } else if (const auto* builtIn = findByName(uniforms.builtIn, port.name)) {
        port.role = Role::BuiltIn;
        port.holds = builtIn->holds;
    } else if (const auto* scene = findByName(uniforms.scene, port.name)) {
        port.role = Role::Scene;
        port.sceneValue = scene->holds;
    } else if (findByName(uniforms.samplers, port.name) != nullptr) {
        port.role = Role::Sampler;
    } else if (const glsl::HostUniform* ours = glsl::findHostUniform(port.name)) {
        port.role = Role::BuiltIn;
        port.holds = ours->holds;
    }
    return port;
}

void findPorts(WorkingCopy& copy) {
    glsl::Code& code = copy.code();
    for (std::size_t index = 0; index < code.tree.variables.size(); ++index) {
        const Variable& variable = code.tree.variables[index];
        if (variable.scope == Scope::Global && code.text(variable.name) == "gl_FragCoord") {
            copy.fragCoordDeclaration = {variable.first, variable.end + 1};
        }
        if (auto port = portOf(variable, code.text(variable.name), copy.original.uniforms)) {
            port->variable = index;
            copy.ports.push_back(std::move(*port));
            for (glsl::Token& qualifier :
                 std::span(code.tokens).subspan(variable.first, variable.type - variable.first)) {
                qualifier.text = qualifier.is("varying") ? "in" : qualifier.text;
            }
        }
    }
}

void findLibrary(WorkingCopy& copy) {
    const glsl::Code& code = copy.code();
    for (const glsl::Declaration* global : code.tree.globals) {
        std::optional<TokenIndex> name;
        if (global->qualifiers.storage == Storage::Const && global->variables.size() == 1) {
            name = code.tree.variables[global->variables[0]].name;
        } else if (global->structure && global->variables.empty()) {
            name = code.tree.structures[*global->structure].name;
        }
        if (name && copy.isOurs(code.tokens[*name].file) && copy.isOurs(code.tokens[global->extent.begin].file)) {
            copy.library.push_back({global->extent, *name});
        }
    }
}

/// Leaves one output at most: the one that reaches the picture.
void findColour(WorkingCopy& copy) {
    glsl::Code& code = copy.code();
    const bool legacy = copy.mentions("gl_FragColor") || copy.mentions("gl_FragData");
    std::erase_if(copy.ports, [&](const Port& port) {
        const Variable& variable = copy.variableOf(port);
        if (port.role != Role::Output) {
            return false;
        }
        if (legacy || copy.callsMainImage || !copy.colour.empty() ||
            code.layoutValue(variable, "location").value_or("0") != "0") {
            code.erase(variable.first, variable.type);
            return true;
        }
        copy.colour = fmt::format("{}{}", copy.nameOf(port), variable.dimensions.empty() ? "" : "[0]");
        copy.colourType = glsl::basicType(copy.typeOf(port)).value_or(copy.colourType);
        return false;
    });
    if (!copy.colour.empty()) {
        return;
    }
    copy.colour = "nlab_fragColor";
    copy.colourUndeclared = true;
    if (copy.mentions("gl_FragData")) {
        copy.opening += "vec4 nlab_fragData[4];\n";
        copy.finish.emplace_back("nlab_fragColor = nlab_fragData[0];");
    }
    copy.rename("gl_FragColor", copy.colour);
    copy.rename("gl_FragData", "nlab_fragData");
}

} // namespace

std::string_view firstWord(std::string_view text) {
    return text.substr(0, text.find_first_of(" ;"));
}

std::string_view usersName(std::string_view text) {
    return firstWord(text.substr(text.starts_with(glsl::ownPrefix) ? glsl::ownPrefix.size() : 0));
}

std::string_view WorkingCopy::nameOf(const Port& port) const {
    return firstWord(code().text(variableOf(port).name));
}

std::optional<glsl::BasicType> WorkingCopy::basicTypeOf(const Port& port) const {
    return variableOf(port).dimensions.empty() ? glsl::basicType(typeOf(port)) : std::nullopt;
}

bool WorkingCopy::mentions(std::string_view name) const {
    return std::ranges::find(code().tokens, name, &glsl::Token::text) != code().tokens.end();
}

void WorkingCopy::rename(std::string_view name, std::string newName) {
    const std::string_view kept = read.source->keep(std::move(newName));
    for (glsl::Token& token : code().tokens) {
        token.text = token.is(name) ? kept : token.text;
    }
    if (colour.substr(0, colour.find('[')) == name) {
        colour.replace(0, name.size(), kept);
    }
}

bool WorkingCopy::isOurs(std::uint16_t file) const {
    return file == read.entry + 1 ||
           (file > read.entry && glsl::isShipped(read.source->files()[file], original.options.includePaths.library));
}

Result<WorkingCopy> openWorkingCopy(const glsl::Translation& original, const WorkingCopyOptions& how) {
    const glsl::TranslateOptions& options = original.options;
    const std::string declarations =
        std::string(how.declarations) +
        (how.rewritten ? original.pixelConvention.declaration() : original.hostDeclarations);
    glsl::Spelling spelling;
    auto read = glsl::readCodeAgain(original, replaceAll(declarations, "; ", ";\n"), how.rewritten, &spelling);
    if (!read) {
        return read.errors();
    }
    WorkingCopy copy{.original = original,
                     .spelling = std::move(spelling),
                     .read = std::move(*read),
                     .callsMainImage = original.callsMainImage && !how.rewritten};
    glsl::Code& code = copy.code();
    glsl::dropUnusedLibrary(code, copy.read.entry, options.includePaths.library);
    separateGlobals(code);
    findLibrary(copy);
    glsl::separateOverloads(code);
    glsl::renameForCoreProfile(code, original.uniforms.controls);
    findPorts(copy);
    if (!options.isVertex) {
        findColour(copy);
    }
    return copy;
}

} // namespace noiselab::port
