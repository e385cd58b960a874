#include "port/edits.hpp"

#include "base/text.hpp"
#include "glsl/rewrite/zero_init.hpp"

#include <algorithm>
#include <unordered_set>
#include <utility>

namespace noiselab::port {
namespace {

/// The value of the uniform, element or member called `path`. Empty if part of it has no control.
std::optional<std::string> valueAt(const glsl::Code& code, const glsl::Variable& variable, const std::string& path,
                                   std::size_t dimension, const Parameters& values) {
    std::vector<std::string> parts;
    std::string constructor(code.text(variable.type));
    if (dimension < variable.dimensions.size()) {
        while (auto element =
                   valueAt(code, variable, fmt::format("{}[{}]", path, parts.size()), dimension + 1, values)) {
            parts.push_back(std::move(*element));
        }
        constructor += fmt::format("[{}]", parts.size());
    } else if (const glsl::Structure* structure = code.structureOf(variable)) {
        for (const std::size_t index : structure->members) {
            const glsl::Variable& member = code.tree.variables[index];
            auto value =
                valueAt(code, member, fmt::format("{}.{}", path, usersName(code.text(member.name))), 0, values);
            if (!value) {
                return std::nullopt;
            }
            parts.push_back(std::move(*value));
        }
    } else if (const auto value = values.find(path); value != values.end()) {
        const auto type = glsl::basicType(constructor);
        return type && type->components() == value->second.size() ? std::optional(glsl::literalOf(*type, value->second))
                                                                  : std::nullopt;
    }
    return parts.empty() ? std::nullopt : std::optional(fmt::format("{}({})", constructor, join(parts, ", ")));
}

/// Puts a variable in the place of gl_FragCoord. `position` is an expression for its usual value.
void placePixels(WorkingCopy& copy, std::string position, std::string_view height) {
    eraseFragCoordDeclaration(copy);
    copy.rename("gl_FragCoord", "nlab_fragCoord");
    copy.fragCoord = "nlab_fragCoord.xy";
    copy.opening += "vec4 nlab_fragCoord;\n";
    copy.setUp.push_back(
        fmt::format("nlab_fragCoord = {};", copy.original.pixelConvention.applyTo(std::move(position), height)));
}

} // namespace

void renameAwayFrom(WorkingCopy& copy, std::span<const std::string_view> names, Reach reach) {
    glsl::Code& code = copy.code();
    std::unordered_set<std::string_view> clashing;
    const auto consider = [&](glsl::TokenIndex name) {
        if (std::ranges::count(names, code.text(name)) != 0) {
            clashing.insert(code.text(name));
        }
    };
    for (const glsl::Variable& variable : code.tree.variables) {
        if (variable.scope == glsl::Scope::Global || reach == Reach::Everywhere) {
            consider(variable.name);
        }
    }
    std::ranges::for_each(code.tree.functions, consider, &glsl::Function::name);
    for (const glsl::Structure& structure : code.tree.structures) {
        if (structure.name) {
            consider(*structure.name);
        }
    }
    for (const std::string_view name : clashing) {
        copy.rename(name, fmt::format("{}{}", glsl::ownPrefix, name));
    }
}

void setQualifiers(WorkingCopy& copy, const Port& port, std::string_view qualifiers) {
    const glsl::Variable& variable = copy.variableOf(port);
    const bool definesStruct = copy.code().text(variable.type - 1) == "struct";
    copy.code().erase(variable.first, variable.type - (definesStruct ? 1 : 0));
    copy.code().replace(variable.first, std::string(qualifiers));
}

void eraseDeclaration(WorkingCopy& copy, const Port& port) {
    copy.code().erase(copy.variableOf(port).first, copy.variableOf(port).end + 1);
}

void eraseInitialiser(WorkingCopy& copy, const Port& port) {
    if (const glsl::Variable& variable = copy.variableOf(port); variable.initialiser) {
        copy.code().erase(variable.initialiser->begin - 1, variable.end);
    }
}

void initialiseControl(WorkingCopy& copy, const Port& port, const Parameters& values) {
    const glsl::Variable& variable = copy.variableOf(port);
    if (const auto value = valueAt(copy.code(), variable, port.name, 0, values)) {
        eraseInitialiser(copy, port);
        copy.code().append(variable.initialiser ? variable.initialiser->begin - 2 : variable.end - 1, "= " + *value);
    }
}

std::string convert(std::string_view expression, glsl::BasicType from, glsl::BasicType to) {
    if (from == to) {
        return std::string(expression);
    }
    std::string arguments(expression);
    for (std::size_t given = from.components(); given < to.components(); ++given) {
        arguments += ", 0";
    }
    return fmt::format("{}({})", glsl::nameOf(to), arguments);
}

void measureSampler(WorkingCopy& copy, const Port& port) {
    setQualifiers(copy, port, "");
    eraseInitialiser(copy, port);
    const auto type = glsl::basicType(copy.typeOf(port));
    for (const glsl::BuiltInUniform& builtIn : copy.original.uniforms.builtIn) {
        const auto sampler = std::ranges::find(copy.ports, builtIn.sampler, &Port::name);
        const std::size_t element = std::min(builtIn.name.find('['), builtIn.name.size());
        if (type && sampler != copy.ports.end() && builtIn.name.substr(0, element) == port.name) {
            const std::string size = fmt::format("vec3(textureSize({}, 0).xy, 1)", copy.nameOf(*sampler));
            copy.setUp.push_back(fmt::format("{}{} = {};", copy.nameOf(port), builtIn.name.substr(element),
                                             convert(size, {glsl::Scalar::Float, 3}, *type)));
        }
    }
}

void eraseFragCoordDeclaration(WorkingCopy& copy) {
    if (const auto declaration = std::exchange(copy.fragCoordDeclaration, std::nullopt)) {
        copy.code().erase(declaration->begin, declaration->end);
    }
}

void keepPixelConvention(WorkingCopy& copy, std::string_view height) {
    if (copy.fragCoordDeclaration) {
        placePixels(copy, "gl_FragCoord", height);
    }
}

void placePixelsByUv(WorkingCopy& copy) {
    const auto chosen = [&](Role role, const auto& suits) {
        // Our port comes first, so a later port of the user's replaces it.
        const auto isOurs = [&](const Port& port) {
            return copy.code().tokens[copy.variableOf(port).name].file == 0 &&
                   copy.nameOf(port).starts_with(glsl::ownPrefix);
        };
        std::string name;
        std::optional<Port> spare;
        for (const Port& port : copy.ports) {
            const auto type = copy.basicTypeOf(port);
            if (port.role == role && type && type->scalar == glsl::Scalar::Float && type->rows >= 2 && suits(port)) {
                name = fmt::format("{}{}", copy.nameOf(port), type->rows > 2 ? ".xy" : "");
                if (isOurs(port)) {
                    spare = port;
                }
            }
        }
        return std::pair(name, spare);
    };
    const auto [uv, spareUv] = chosen(Role::Input, [](const Port& port) { return glsl::meansUv(port.name); });
    const auto [size, spareSize] =
        chosen(Role::BuiltIn, [](const Port& port) { return port.holds == glsl::HostValue::Resolution; });
    const bool needed = copy.callsMainImage || copy.mentions("gl_FragCoord");
    for (const auto& [used, spare] : {std::pair(uv, spareUv), std::pair(size, spareSize)}) {
        if (spare && !(needed && used == copy.nameOf(*spare))) {
            eraseDeclaration(copy, *spare);
            std::erase_if(copy.ports,
                          [variable = spare->variable](const Port& port) { return port.variable == variable; });
        }
    }
    if (!needed) {
        return;
    }
    placePixels(copy, fmt::format("vec4({} * {}, 0.5, 1.0)", uv, size), size + ".y");
}

void deferInitialisers(WorkingCopy& copy) {
    glsl::Code& code = copy.code();
    for (const glsl::Variable& variable : code.tree.variables) {
        if (variable.scope != glsl::Scope::Global || variable.storage != glsl::Storage::Plain ||
            !variable.initialiser || code.meaning(variable.initialiser->value).isConstant) {
            continue;
        }
        const std::string_view name = code.text(variable.name);
        const std::string function = fmt::format("{}start_{}", glsl::ownPrefix, usersName(name));
        code.append(variable.initialiser->begin - 2, fmt::format("; void {}() {{ {}", function, name));
        code.append(variable.end, "}");
        copy.setUp.push_back(function + "();");
    }
}

void zeroVariables(WorkingCopy& copy) {
    glsl::Code& code = copy.code();
    std::string outputs = glsl::startVariablesAtZero(code);
    if (copy.colourUndeclared && !copy.callsMainImage) {
        outputs += copy.colour + " = vec4(0);";
    }
    const glsl::Function* entry = code.findFunction(copy.callsMainImage ? "mainImage" : "main");
    if (!outputs.empty() && entry != nullptr) {
        code.append(entry->body->extent.begin, outputs);
    }
}

std::string takeEntryPoint(WorkingCopy& copy) {
    // A working copy that SPIRV-Cross translated may already have an `nlab_main` from an earlier call.
    const std::string_view ours = copy.mentions("nlab_main") ? "nlab_outer" : "nlab_";
    for (const std::string_view entryPoint : {"main", "mainImage"}) {
        copy.rename(entryPoint, fmt::format("{}{}", ours, entryPoint));
    }
    return copy.callsMainImage ? fmt::format("{}mainImage({}, {});", ours, copy.colour, copy.fragCoord)
                               : fmt::format("{}main();", ours);
}

void addEntryPoint(WorkingCopy& copy, std::string_view signature, const std::string& call) {
    std::vector<std::string> statements = copy.setUp;
    statements.push_back(call);
    statements.insert(statements.end(), copy.finish.begin(), copy.finish.end());
    copy.ending += fmt::format("\n{} {{\n    {}\n}}\n", signature, join(statements, "\n    "));
}

void startAtMain(WorkingCopy& copy) {
    if (copy.colourUndeclared) {
        copy.opening += fmt::format("out vec4 {};\n", copy.colour);
    }
    if (copy.callsMainImage && !copy.original.options.keepAlpha) {
        copy.finish.push_back(copy.colour + ".a = 1.0;");
    }
    if (copy.callsMainImage || !copy.setUp.empty() || !copy.finish.empty()) {
        addEntryPoint(copy, "void main()", takeEntryPoint(copy));
    }
}

} // namespace noiselab::port
