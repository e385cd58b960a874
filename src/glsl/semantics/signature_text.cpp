#include "glsl/semantics/signature_text.hpp"

#include "base/text.hpp"

namespace noiselab::glsl {

std::string describeParameter(const Code& code, const TypedParameter& parameter) {
    const std::string text = fmt::format("{} {}", code.nameOf(parameter.type), parameter.name);
    if (parameter.direction == Storage::In) {
        return std::string(trim(text));
    }
    return fmt::format("{} {}", parameter.direction == Storage::Out ? "out" : "inout", trim(text));
}

std::string describeOverload(const Code& code, std::string_view name, const Signature& signature) {
    std::vector<std::string> parameters;
    parameters.reserve(signature.parameters.size());
    for (const TypedParameter& parameter : signature.parameters) {
        parameters.push_back(describeParameter(code, parameter));
    }
    return fmt::format("{} {}({})", code.nameOf(signature.result), name, join(parameters, ", "));
}

} // namespace noiselab::glsl
