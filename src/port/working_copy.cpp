#include "port/working_copy.hpp"

#include "base/text.hpp"
#include "glsl/rewrite/library.hpp"
#include "glsl/rewrite/token_edits.hpp"
#include "glsl/translate/lowering.hpp"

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
            if (code.text(index) != "struct") {
                start += fmt::format(" {}", code.text(index));
            }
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

/// Leaves one output at most: the one that reaches the picture. The others become plain globals.
void connectColour(WorkingCopy& copy, const glsl::ColourOutput& colour) {
    std::erase_if(copy.ports, [&](const Port& port) {
        const Variable& variable = copy.variableOf(port);
        const bool isUnused = port.role == Role::Output && &variable != colour.drawn;
        if (isUnused) {
            copy.code().erase(variable.first, variable.type);
        }
        return isUnused;
    });
    if (const Variable* drawn = colour.drawn) {
        copy.colour =
            fmt::format("{}{}", firstWord(copy.code().text(drawn->name)), drawn->dimensions.empty() ? "" : "[0]");
        copy.colourType = glsl::basicType(copy.code().text(drawn->type)).value_or(copy.colourType);
        return;
    }
    copy.colour = glsl::fragColorName;
    copy.colourUndeclared = true;
    if (colour.kind == glsl::ColourOutput::Kind::FragData) {
        copy.opening += fmt::format("vec4 {}[4];\n", glsl::fragDataName);
        copy.finish.push_back(fmt::format("{} = {}[0];", glsl::fragColorName, glsl::fragDataName));
    }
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
    code().rename(name, kept);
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
    std::string declarations(how.declarations);
    declarations += how.rewritten ? original.pixelConvention.declaration() : original.hostDeclarations;
    if (original.usesTexCoord && !how.rewritten) {
        declarations += "in vec2 nlab_v_texcoord; " + glsl::texCoordDeclaration("nlab_v_texcoord");
    }
    glsl::Spelling spelling;
    auto read = glsl::readCodeAgain(original, replaceAll(declarations, "; ", ";\n"), how.rewritten, &spelling);
    RETURN_IF_FAILED(read);
    WorkingCopy copy{.original = original,
                     .spelling = std::move(spelling),
                     .read = std::move(*read),
                     .callsMainImage = original.callsMainImage && !how.rewritten};
    glsl::Code& code = copy.code();
    glsl::dropUnusedLibrary(code, copy.read.entry, options.includePaths.library);
    separateGlobals(code);
    findLibrary(copy);
    const glsl::Lowered lowered =
        glsl::lower(code, {.controls = original.uniforms.controls,
                           .inLibrary = glsl::libraryFilesOf(code, copy.read.entry, options.includePaths.library),
                           .clampsIndices = copy.read.version.es && !how.forWebGl,
                           .isVertex = options.isVertex,
                           .setsFragColor = copy.callsMainImage});
    if (!lowered.helpers.empty()) {
        copy.opening += lowered.helpers + '\n';
    }
    findPorts(copy);
    if (!options.isVertex) {
        connectColour(copy, lowered.colour);
    }
    return copy;
}

} // namespace noiselab::port
