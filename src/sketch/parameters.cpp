#include "sketch/parameters.hpp"

#include "base/text.hpp"
#include "glsl/hosts/host_inputs.hpp"

#include <algorithm>

namespace noiselab {

const glsl::Value& valueOf(const glsl::Control& control, const Parameters& parameters) {
    const auto set = parameters.find(control.name);
    return set != parameters.end() && control.accepts(set->second) ? set->second : control.defaultValue;
}

Diagnostic unknownName(const Message& kind, std::string_view name, std::span<const std::string> names) {
    const Diagnostic unknown =
        names.empty() ? error("unknown-name", "this shader has no {} '{}'; it has none", kind, name)
                      : error("unknown-name", "this shader has no {} '{}'; it has {}", kind, name, join(names, ", "));
    if (glsl::findHostUniform(name) != nullptr) {
        return unknown.withHint("{} is set for you; see --time and --size", name);
    }
    return unknown.withHint(didYouMean(name, names));
}

Result<Parameters> parseAssignments(std::span<const std::string> assignments, std::span<const glsl::Control> controls) {
    Parameters parameters;
    for (const std::string_view assignment : assignments) {
        const std::size_t equals = std::min(assignment.find('='), assignment.size());
        const std::string_view name = trim(assignment.substr(0, equals));
        const auto control = std::ranges::find(controls, name, &glsl::Control::name);
        if (control == controls.end()) {
            std::vector<std::string> names(controls.size());
            std::ranges::transform(controls, names.begin(), &glsl::Control::name);
            return unknownName("control", name, names);
        }
        auto value = glsl::parseValue(*control, assignment.substr(std::min(equals + 1, assignment.size())));
        if (!value) {
            return value.errors();
        }
        parameters[control->name] = std::move(*value);
    }
    return parameters;
}

} // namespace noiselab
