#include "glsl/rewrite/vertex_interface.hpp"

#include "glsl/hosts/scene_inputs.hpp"

#include <algorithm>

namespace noiselab::glsl {
namespace {

void connectAttribute(Code& code, const Variable& variable, Diagnostics& warnings) {
    const std::string_view name = code.text(variable.name);
    const auto type = basicType(code.text(variable.type));
    code.erase(variable.first, variable.type);
    if (!type || !variable.dimensions.empty() || variable.initialiser) {
        return;
    }
    const auto value = type->columns == 1 ? vertexInput(name) : std::nullopt;
    if (!value) {
        warnings.push_back(warning("unknown-input", "a mesh has no '{}', so it is zero", name)
                               .at(code.source.locate(code.tokens[variable.name]))
                               .withHint("it has positions, normals and UVs"));
    }
    code.append(variable.name, fmt::format("= {}({})", code.text(variable.type), value.value_or("0")));
}

bool hasHints(const Control& control) {
    return control.defaultFrom != DefaultFrom::Nowhere || control.range || control.colour || !control.choices.empty();
}

template <typename Uniform>
void addUnlessNamed(const std::vector<Uniform>& more, std::vector<Uniform>& list) {
    for (const Uniform& uniform : more) {
        if (std::ranges::count(list, uniform.name, &Uniform::name) == 0) {
            list.push_back(uniform);
        }
    }
}

} // namespace

std::string_view typeOfThreeJsAttribute(std::string_view name) {
    for (const auto& [attribute, type] : threeJsAttributes) {
        if (attribute == name) {
            return type;
        }
    }
    return {};
}

void spellVertexStorage(std::vector<Token>& tokens) {
    for (Token& token : tokens) {
        if (token.is("attribute")) {
            token.text = "in";
        } else if (token.is("varying")) {
            token.text = "out";
        }
    }
}

Wrapping connectToMesh(Code& code, Diagnostics& warnings) {
    // The position is invariant, so that a second pass over a mesh gets exactly the same depths.
    Wrapping wrapping{
        .before =
            fmt::format("invariant gl_Position; uniform vec4 {}; layout(location = 0) in vec3 nlab_meshPosition; "
                        "layout(location = 1) in vec3 nlab_meshNormal; layout(location = 2) in vec2 nlab_meshUv; {}",
                        clipUniform, surfaceVaryings("out")),
        .setUp = "nlab_position = nlab_meshPosition; nlab_normal = nlab_meshNormal; nlab_uv = nlab_meshUv; "
                 "gl_Position = vec4(0);",
        .finish = fmt::format("gl_Position.xy = gl_Position.xy * {0}.xy + gl_Position.w * {0}.zw;", clipUniform)};
    for (const std::string_view name : code.undeclaredNames()) {
        if (const std::string_view type = typeOfThreeJsAttribute(name); !type.empty()) {
            wrapping.before += fmt::format("{0} {1} = {0}({2}); ", type, name, vertexInput(name).value_or(""));
        }
    }
    for (const Variable& variable : code.tree.variables) {
        if (variable.scope == Scope::Global && variable.storage == Storage::In) {
            connectAttribute(code, variable, warnings);
        }
    }
    return wrapping;
}

Varyings outputNamesOf(const Code& code) {
    Varyings names;
    for (const Variable& variable : code.tree.variables) {
        if (variable.scope == Scope::Global && variable.storage == Storage::Out) {
            names.emplace(code.text(variable.name));
        }
    }
    return names;
}

std::string claimSceneUniforms(const Code& code, Uniforms& uniforms) {
    std::erase_if(uniforms.controls, [&](const Control& control) {
        const SceneUniform* scene = findSceneUniform(control.name);
        // A float called `view` is the user's own.
        const bool claimed = scene != nullptr && basicType(scene->type) == control.type;
        if (claimed) {
            uniforms.scene.push_back(*scene);
        }
        return claimed;
    });
    std::string declarations;
    for (const std::string_view name : code.undeclaredNames()) {
        if (const SceneUniform* scene = findSceneUniform(name); scene != nullptr && scene->declared) {
            uniforms.scene.push_back(*scene);
            declarations += fmt::format("uniform {} {}; ", scene->type, name);
        }
    }
    return declarations;
}

void shareUniforms(const Uniforms& vertex, Uniforms& fragment) {
    for (Control& control : fragment.controls) {
        const auto same = std::ranges::find(vertex.controls, control.name, &Control::name);
        if (same != vertex.controls.end() && !hasHints(control)) {
            control = *same;
        }
    }
    for (Sampler& sampler : fragment.samplers) {
        const auto same = std::ranges::find(vertex.samplers, sampler.name, &Sampler::name);
        if (same != vertex.samplers.end() && sampler.comment.empty()) {
            sampler = *same;
        }
    }
    addUnlessNamed(vertex.controls, fragment.controls);
    addUnlessNamed(vertex.samplers, fragment.samplers);
    addUnlessNamed(vertex.builtIn, fragment.builtIn);
    addUnlessNamed(vertex.scene, fragment.scene);
}

} // namespace noiselab::glsl
