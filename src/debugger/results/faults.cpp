#include "debugger/results/faults.hpp"

#include "debugger/results/value_text.hpp"

#include <cmath>

namespace noiselab {
namespace {

Message describeOperation(const std::string& name, const std::array<float, 4>& operands) {
    constexpr int digits = 4;
    const auto text = [&](std::size_t index) {
        const bool isWhole =
            std::abs(operands.at(index)) < 1e7F && std::floor(operands.at(index)) == operands.at(index);
        return numberText(operands.at(index), isWhole ? glsl::Scalar::Int : glsl::Scalar::Float, digits);
    };
    if (name == "pow") {
        return Message::format("pow of {} to the power {}", text(0), text(1));
    }
    if (name == "smoothstep" && operands[0] > operands[1]) {
        return Message::format("smoothstep with its edges reversed: {} and {}", text(0), text(1));
    }
    if (name == "smoothstep" && operands[0] == operands[1]) {
        return Message::format("smoothstep with both edges at {}", text(0));
    }
    if (name == "clamp" && operands[1] > operands[2]) {
        return Message::format("clamp with its limits reversed: {} and {}", text(1), text(2));
    }
    if (name == "smoothstep" || name == "clamp") {
        return Message::format("{}({}, {}, {})", name, text(0), text(1), text(2));
    }
    if (name == "normalize") {
        return operands[0] == 0 ? Message("normalize of a zero vector")
                                : Message::format("normalize of a vector whose squared length is {}", text(0));
    }
    if (name == "/") {
        return Message::format("{} divided by {}", text(0), text(1));
    }
    if (name == "<<" || name == ">>") {
        return Message::format("a shift by {} bits", text(1));
    }
    if (name == "[]") {
        return Message::format("index {}, where the length is {}", text(0), text(1));
    }
    if (name == "%") {
        return Message::format("% of {} and {}", text(0), text(1));
    }
    if (name == "mod" || name == "atan") {
        return Message::format("{}({}, {})", name, text(0), text(1));
    }
    return name == "sqrt" ? Message::format("sqrt of {}", text(0)) : Message::format("{}({})", name, text(0));
}

Message describeCheck(const glsl::FaultCheck& check, glsl::FaultKind kind, const std::array<float, 4>& details) {
    const bool isNan = kind == glsl::FaultKind::Nan;
    if (check.target == glsl::FaultCheck::Target::Variable) {
        return isNan ? Message::format("'{}' became NaN", check.name)
                     : Message::format("'{}' became infinite", check.name);
    }
    if (check.target == glsl::FaultCheck::Target::Result) {
        return isNan ? Message::format("{}() gave NaN", check.name)
                     : Message::format("{}() gave an infinity", check.name);
    }
    return describeOperation(check.name, details);
}

} // namespace

Message describeFault(const glsl::FaultCheck& check, glsl::FaultKind kind, const std::array<float, 4>& details) {
    Message what = describeCheck(check, kind, details);
    return details[3] >= 0 ? Message::format("{}, in iteration {}", what, static_cast<int>(details[3])) : what;
}

Diagnostic warningAbout(const Fault& fault) {
    Diagnostic found = warning("undefined-result", "a result that differs between GPUs: {}", fault.message);
    if (fault.kind == glsl::FaultKind::Nan) {
        found = warning("first-nan", "a NaN starts here: {}", fault.message);
    } else if (fault.kind == glsl::FaultKind::Infinity) {
        found = warning("first-infinity", "an infinity starts here: {}", fault.message);
    }
    return found.at(fault.location)
        .withHint("pixels that have it: {}, such as {},{}", fault.pixels, fault.example.x, fault.example.y);
}

} // namespace noiselab
