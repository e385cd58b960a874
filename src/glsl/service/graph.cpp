#include "glsl/service/graph.hpp"

#include "base/text.hpp"
#include "glsl/controls/control.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>

namespace noiselab::glsl::service {
namespace {

using CurveArguments = std::array<double, 3>;

struct Curve {
    std::string_view name;
    double (*valueAt)(const CurveArguments&);
    /// The range of x when constants do not decide it.
    Range usualRange{-2, 2};
    std::size_t argumentCount = 1;
    /// The argument that is usually x.
    std::size_t variable = 0;
    CurveArguments usualArguments{};
};

double smoothstepAt(const CurveArguments& a) {
    const double t = std::clamp((a[2] - a[0]) / (a[1] - a[0]), 0.0, 1.0);
    return t * t * (3 - 2 * t);
}

constexpr double turn = 2 * std::numbers::pi;

constexpr auto curves = std::to_array<Curve>({
    {"smoothstep", smoothstepAt, {}, 3, 2, {0, 1, 0.5}},
    {"step", [](const CurveArguments& a) { return a[1] < a[0] ? 0.0 : 1.0; }, {}, 2, 1, {0.5, 0.5}},
    {"clamp", [](const CurveArguments& a) { return std::min(std::max(a[0], a[1]), a[2]); }, {}, 3, 0, {0.5, 0, 1}},
    {"mix", [](const CurveArguments& a) { return std::lerp(a[0], a[1], a[2]); }, {0, 1}, 3, 2, {0, 1, 0.5}},
    {"min", [](const CurveArguments& a) { return std::min(a[0], a[1]); }, {}, 2, 0, {0, 1}},
    {"max", [](const CurveArguments& a) { return std::max(a[0], a[1]); }, {}, 2, 0, {0, 0}},
    {"mod", [](const CurveArguments& a) { return a[0] - a[1] * std::floor(a[0] / a[1]); }, {-2, 2}, 2, 0, {1, 1}},
    {"pow", [](const CurveArguments& a) { return std::pow(a[0], a[1]); }, {0, 1}, 2, 0, {2, 2}},
    {"fract", [](const CurveArguments& a) { return a[0] - std::floor(a[0]); }},
    {"abs", [](const CurveArguments& a) { return std::abs(a[0]); }},
    {"sign", [](const CurveArguments& a) { return a[0] == 0 ? 0.0 : std::copysign(1.0, a[0]); }},
    {"floor", [](const CurveArguments& a) { return std::floor(a[0]); }},
    {"ceil", [](const CurveArguments& a) { return std::ceil(a[0]); }},
    {"round", [](const CurveArguments& a) { return std::round(a[0]); }},
    {"trunc", [](const CurveArguments& a) { return std::trunc(a[0]); }},
    {"exp", [](const CurveArguments& a) { return std::exp(a[0]); }},
    {"exp2", [](const CurveArguments& a) { return std::exp2(a[0]); }},
    {"log", [](const CurveArguments& a) { return std::log(a[0]); }, {0.05, 4}},
    {"log2", [](const CurveArguments& a) { return std::log2(a[0]); }, {0.05, 4}},
    {"sqrt", [](const CurveArguments& a) { return std::sqrt(a[0]); }, {0, 4}},
    {"inversesqrt", [](const CurveArguments& a) { return 1 / std::sqrt(a[0]); }, {0.1, 4}},
    {"sin", [](const CurveArguments& a) { return std::sin(a[0]); }, {-turn, turn}},
    {"cos", [](const CurveArguments& a) { return std::cos(a[0]); }, {-turn, turn}},
    {"tan", [](const CurveArguments& a) { return std::tan(a[0]); }, {-1.4, 1.4}},
    {"asin", [](const CurveArguments& a) { return std::asin(a[0]); }, {-1, 1}},
    {"acos", [](const CurveArguments& a) { return std::acos(a[0]); }, {-1, 1}},
    {"atan", [](const CurveArguments& a) { return std::atan(a[0]); }, {-5, 5}},
    {"sinh", [](const CurveArguments& a) { return std::sinh(a[0]); }},
    {"cosh", [](const CurveArguments& a) { return std::cosh(a[0]); }},
    {"tanh", [](const CurveArguments& a) { return std::tanh(a[0]); }, {-3, 3}},
});

/// A curve that bends at its constants is shown around them.
Range rangeOf(const Curve& curve, const CurveArguments& arguments, std::size_t variable) {
    if (curve.name == "mod" && variable == 0 && arguments[1] != 0) {
        return {-2 * std::abs(arguments[1]), 2 * std::abs(arguments[1])};
    }
    if (curve.argumentCount == 1 || curve.name == "mix" || curve.name == "pow" || curve.name == "mod") {
        return curve.usualRange;
    }
    std::vector<double> bends;
    for (std::size_t index = 0; index < curve.argumentCount; ++index) {
        if (index != variable) {
            bends.push_back(arguments.at(index));
        }
    }
    const auto [low, high] = std::ranges::minmax(bends);
    const double margin = high > low ? (high - low) / 2 : std::max(std::abs(low), 1.0);
    return {low - margin, high + margin};
}

} // namespace

std::optional<Graph> graphOf(std::string_view function, std::span<const std::optional<double>> arguments) {
    const auto* curve = std::ranges::find(curves, function, &Curve::name);
    if (curve == curves.end() || arguments.size() > curve->argumentCount) {
        return std::nullopt;
    }
    // In `pow(2.0, t)`, what varies is not the usual argument.
    std::size_t variable = curve->variable;
    if (arguments.size() == curve->argumentCount && std::ranges::count(arguments, std::optional<double>()) == 1) {
        variable = std::ranges::find(arguments, std::optional<double>()) - arguments.begin();
    }
    CurveArguments values = curve->usualArguments;
    std::vector<std::string> words;
    for (std::size_t index = 0; index < curve->argumentCount; ++index) {
        if (index < arguments.size()) {
            values.at(index) = arguments[index].value_or(values.at(index));
        }
        words.push_back(index == variable ? "x" : literalOf({}, {values.at(index)}));
    }
    Graph graph{fmt::format("{}({})", function, join(words, ", "))};
    const Range range = rangeOf(*curve, values, variable);
    constexpr int steps = 128;
    for (int step = 0; step <= steps; ++step) {
        const double x = values.at(variable) = std::lerp(range.low, range.high, static_cast<double>(step) / steps);
        if (const double y = curve->valueAt(values); std::isfinite(x) && std::isfinite(y)) {
            graph.points.push_back({x, y});
        }
    }
    return graph.points.size() < 2 ? std::nullopt : std::optional(std::move(graph));
}

} // namespace noiselab::glsl::service
