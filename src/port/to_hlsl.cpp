#include "base/text.hpp"
#include "port/edits.hpp"
#include "port/glsl_host.hpp"
#include "port/hlsl_text.hpp"
#include "port/targets.hpp"

#include <algorithm>
#include <cctype>

namespace noiselab::port {
namespace {

struct HlslParameter {
    std::string name;
    std::string type;
    bool isMatrix = false;
    /// A control's current value, written in HLSL. It is empty for other parameters.
    std::string value;
};

/// `my rock-2` gives `MyRock2`.
std::string functionNameFor(std::string_view name) {
    std::string function;
    bool startsWord = true;
    for (const unsigned char letter : name) {
        const bool usable = letter < 128 && std::isalnum(letter) != 0;
        if (usable) {
            function += static_cast<char>(startsWord ? std::toupper(letter) : letter);
        }
        startsWord = !usable;
    }
    return function.empty() || std::isdigit(function.front()) != 0 ? "Noise" + function : function;
}

/// HLSL has no inverse hyperbolic functions.
void addInverseHyperbolics(WorkingCopy& copy) {
    constexpr auto functions = std::to_array<std::pair<std::string_view, std::string_view>>(
        {{"asinh", "sign(x) * log(abs(x) + sqrt(x * x + 1.0))"},
         {"acosh", "log(x + sqrt(x * x - 1.0))"},
         {"atanh", "0.5 * log((1.0 + x) / (1.0 - x))"}});
    for (const auto& [name, value] : functions) {
        if (!copy.mentions(name)) {
            continue;
        }
        for (const std::string_view type : {"float", "vec2", "vec3", "vec4"}) {
            copy.opening += fmt::format("{0} nlab_{1}({0} x) {{ return {2}; }}\n", type, name, value);
        }
        copy.rename(name, fmt::format("nlab_{}", name));
    }
}

/// Whatever comes from outside becomes a uniform, since SPIRV-Cross writes those as plain globals.
Status connectToParameters(WorkingCopy& copy, const Parameters& values) {
    renameAwayFrom(copy, hlslWords(), Reach::Everywhere);
    zeroVariables(copy);
    placePixelsByUv(copy);
    if (copy.mentions("gl_FrontFacing")) {
        copy.opening += "uniform bool nlab_isFrontFace;\n";
        copy.rename("gl_FrontFacing", "nlab_isFrontFace");
    }
    addInverseHyperbolics(copy);
    for (const glsl::Token& token : copy.code().tokens) {
        if (token.text.starts_with("gl_")) {
            const glsl::Token& written = *copy.spelling.written[token.line].token;
            return error("cannot-port", "a Custom Function cannot use {}", token.text)
                .at(copy.read.source->locate(written));
        }
    }
    for (const Port& port : copy.ports) {
        const auto type = copy.basicTypeOf(port);
        if (port.role == Role::BuiltIn && port.holds == glsl::HostValue::SamplerSize) {
            measureSampler(copy, port);
        } else if (port.role == Role::Control && !(type && type->columns == 1)) {
            initialiseControl(copy, port, values);
            setQualifiers(copy, port, "const");
        } else if (port.role != Role::Output && port.role != Role::Sampler) {
            eraseInitialiser(copy, port);
            setQualifiers(copy, port, type ? "uniform" : "");
        }
    }
    deferInitialisers(copy);
    startAtMain(copy);
    return {};
}

/// Returns the parameters that the code really reads: the inputs, then the built-in uniforms, then the controls.
Result<std::vector<HlslParameter>> parametersOf(const WorkingCopy& copy, HlslLibrary library,
                                                const Parameters& values) {
    std::vector<HlslParameter> parameters;
    const auto take = [&](std::string_view name) {
        auto uniform = library.uniforms.extract(std::string(name));
        return uniform ? &parameters.emplace_back(HlslParameter{uniform.key(), uniform.mapped()}) : nullptr;
    };
    for (const Role role : {Role::Input, Role::BuiltIn, Role::Scene, Role::Control}) {
        if (role == Role::Control) {
            take("nlab_isFrontFace");
        }
        for (const Port& port : copy.ports) {
            const glsl::BasicType type = copy.basicTypeOf(port).value_or(glsl::BasicType{});
            HlslParameter* parameter = port.role == role ? take(copy.nameOf(port)) : nullptr;
            if (parameter == nullptr) {
                continue;
            }
            parameter->isMatrix = type.columns > 1;
            if (const auto value = values.find(port.name); role == Role::Control && value != values.end()) {
                const std::string literal = glsl::literalOf(type, value->second);
                parameter->value = type.rows == 1 ? literal : parameter->type + literal.substr(literal.find('('));
            }
        }
    }
    if (!library.uniforms.empty()) {
        return error("cannot-port", "HLSL has no uniform called '{}': give it another name",
                     library.uniforms.begin()->first);
    }
    return parameters;
}

/// Writes one function with a parameter for each control, and one that calls it with the current values.
std::string customFunctions(const std::string& name, std::span<const HlslParameter> parameters,
                            const WorkingCopy& copy) {
    std::vector<std::string> all;
    std::vector<std::string> inputs;
    std::vector<std::string> arguments;
    std::string body;
    for (const HlslParameter& parameter : parameters) {
        const std::string shown(std::ranges::count(hlslWords(), usersName(parameter.name)) == 0
                                    ? usersName(parameter.name)
                                    : parameter.name);
        all.push_back(fmt::format("{} {}", parameter.type, shown));
        arguments.push_back(parameter.value.empty() ? shown : parameter.value);
        if (parameter.value.empty()) {
            inputs.push_back(all.back());
        }
        // SPIRV-Cross keeps GLSL's columns as rows.
        body += fmt::format("    {}_{} = {};\n", name, parameter.name,
                            parameter.isMatrix ? "transpose(" + shown + ")" : shown);
    }
    constexpr std::array<std::string_view, 4> padding{", 0, 0, 1", ", 0, 1", ", 1", ""};
    all.emplace_back("out float4 Out");
    inputs.emplace_back("out float4 Out");
    std::string text =
        fmt::format("void {0}_float({1})\n{{\n{2}    {0}_frag_main();\n    Out = float4({0}_{3}{4});\n}}\n", name,
                    join(all, ", "), body, copy.colour, padding.at(copy.colourType.rows - 1));
    if (inputs.size() != all.size()) {
        text += fmt::format(
            "\n// With the values that the controls had.\nvoid {0}_float({1})\n{{\n    {0}_float({2}, Out);\n}}\n",
            name, join(inputs, ", "), join(arguments, ", "));
    }
    return text;
}

} // namespace

Result<std::string> toHlsl(const Pass& pass, const Request& request, Diagnostics& warnings) {
    auto copy = openWorkingCopy(pass.shader, {.declarations = uvAndSize});
    RETURN_IF_FAILED(copy);
    RETURN_IF_FAILED(connectToParameters(*copy, request.values));
    const auto shader = translateCopy(*copy, factsOf(Target::Hlsl).title,
                                      {"--hlsl", "--shader-model", "50", "--hlsl-auto-binding", "all"});
    RETURN_IF_FAILED(shader);
    const std::string name = functionNameFor(request.name);
    const HlslLibrary library = asLibrary(*shader, name + "_");
    const auto parameters = parametersOf(*copy, library, request.values);
    RETURN_IF_FAILED(parameters);
    for (const Port& port : copy->ports) {
        const auto binding = std::ranges::find(pass.bindings, port.name, &Binding::sampler);
        if (binding != pass.bindings.end()) {
            askForInput(*binding, fmt::format("{}_{}", name, copy->nameOf(port)), *request.sketch, warnings);
        }
    }
    return fmt::format(
        "// For a Custom Function node of Unity's Shader Graph. Choose this file, enter the name {0}, and give the\n"
        "// node the ports of either {0}_float at the end, in order.\n"
        "#ifndef {0}_INCLUDED\n#define {0}_INCLUDED\n\n{1}\n{2}\n#define {0}_half {0}_float\n\n#endif\n",
        name, library.text, customFunctions(name, *parameters, *copy));
}

} // namespace noiselab::port
