#include "glsl/controls/uniforms.hpp"

#include <algorithm>

namespace noiselab::glsl {
namespace {

constexpr std::array<std::string_view, 3> samplerTypes{"sampler2D", "samplerCube", "sampler3D"};

class UniformFinder {
public:
    UniformFinder(const Code& code, Diagnostics& warnings) : code_(code), warnings_(warnings) {}

    Uniforms run() {
        for (const Variable& variable : code_.tree.variables) {
            if (variable.scope != Scope::Global || variable.storage != Storage::Uniform) {
                continue;
            }
            const std::string_view name = code_.text(variable.name);
            if (const HostUniform* host = isSampler(variable) ? nullptr : findHostUniform(name)) {
                uniforms_.addBuiltIn(*host);
            } else {
                addElements(variable, std::string(name), code_.typeOf(variable), variable.initialiser.has_value());
            }
        }
        for (const Sampler& sampler : uniforms_.samplers) {
            const std::string name = sampler.name + "Resolution";
            if (std::erase_if(uniforms_.controls, [&](const Control& control) { return control.name == name; }) != 0) {
                uniforms_.builtIn.push_back({name, HostValue::SamplerSize, sampler.name});
            }
        }
        return std::move(uniforms_);
    }

private:
    [[nodiscard]] bool isSampler(const Variable& variable) const {
        return std::ranges::count(samplerTypes, code_.text(variable.type)) != 0;
    }

    /// `type` is the type of the element or member called `name`.
    void addElements(const Variable& variable, const std::string& name, Type type, bool initialised) {
        constexpr std::size_t maxSteps = 4096;
        ++steps_;
        if (steps_ >= maxSteps) {
            if (steps_ == maxSteps) {
                skip(variable, name);
            }
            return;
        }
        if (type.kind == TypeKind::Array) {
            // An array that takes its length from its initialiser is a table, and gets no controls.
            const bool hasLength = std::ranges::all_of(
                variable.dimensions, [](const Dimension& dimension) { return dimension.length.has_value(); });
            const auto length = hasLength ? code_.semantics.lengthOf(type) : std::nullopt;
            for (std::int64_t i = 0; i < length.value_or(0) && steps_ < maxSteps; ++i) {
                addElements(variable, fmt::format("{}[{}]", name, i), code_.semantics.elementOf(type), initialised);
            }
            if (!length && !initialised) {
                skip(variable, name);
            }
        } else if (type.kind == TypeKind::Struct) {
            for (const std::size_t index : code_.tree.structures[type.index].members) {
                const Variable& member = code_.tree.variables[index];
                addElements(member, fmt::format("{}.{}", name, code_.text(member.name)), code_.typeOf(member),
                            initialised);
            }
        } else {
            addLeaf(variable, name, initialised);
        }
    }

    void addLeaf(const Variable& variable, const std::string& name, bool initialised) {
        const Token& token = code_.tokens[variable.name];
        std::string_view comment = code_.source.commentBeside(token);
        if (comment.empty()) {
            comment = code_.source.commentBeside(code_.tokens[variable.end]);
        }
        if (isSampler(variable)) {
            const auto shape = std::ranges::find(samplerTypes, code_.text(variable.type)) - samplerTypes.begin();
            uniforms_.samplers.push_back(
                {name, static_cast<SamplerShape>(shape), std::string(comment), code_.source.locate(token)});
            return;
        }
        const auto type = basicType(code_.text(variable.type));
        if (!type) {
            return skip(variable, name);
        }
        Control control{.name = name,
                        .type = *type,
                        .defaultValue = Value(type->components()),
                        .defaultFrom = initialised ? DefaultFrom::Driver : DefaultFrom::Nowhere,
                        .file = code_.source.files()[token.file].text.name};
        if (variable.initialiser && variable.dimensions.empty()) {
            if (auto value = constantValueFor(control, code_, variable.initialiser->value)) {
                control.defaultValue = std::move(*value);
                control.defaultFrom = DefaultFrom::Source;
            }
        }
        for (const Diagnostic& problem : applyHints(control, comment)) {
            appendNew(warnings_, {problem.at(code_.source.locate(token.file, token.line))});
        }
        uniforms_.controls.push_back(std::move(control));
    }

    void skip(const Variable& variable, const std::string& name) {
        appendNew(warnings_, {warning("no-control", "no control can be made for '{}', so it stays unset", name)
                                  .at(code_.source.locate(code_.tokens[variable.name]))});
    }

    const Code& code_;
    Diagnostics& warnings_;
    Uniforms uniforms_;
    std::size_t steps_ = 0;
};

} // namespace

void Uniforms::addBuiltIn(const HostUniform& host) {
    if (host.holds != HostValue::SamplerSize) {
        builtIn.push_back({std::string(host.name), host.holds});
        return;
    }
    for (int channel = 0; channel < 4; ++channel) {
        builtIn.push_back({fmt::format("{}[{}]", host.name, channel), host.holds, fmt::format("iChannel{}", channel)});
    }
}

Uniforms findUniforms(const Code& code, Diagnostics& warnings) {
    return UniformFinder(code, warnings).run();
}

std::string_view samplerTypeName(SamplerShape shape) {
    return samplerTypes.at(static_cast<std::size_t>(shape));
}

} // namespace noiselab::glsl
