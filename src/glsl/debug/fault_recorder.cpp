#include "glsl/debug/recorders.hpp"

#include "base/text.hpp"
#include "glsl/debug/sites.hpp"
#include "glsl/debug/value_words.hpp"

#include <algorithm>
#include <array>
#include <set>

namespace noiselab::glsl {
namespace {

/// Values are tested by their bits, because a compiler may assume that `isnan` is always false.
constexpr std::string_view faultRecorderText = R"(
    const uint nlab_infinityBits = 0x7f800000u;
    vec3 nlab_firstFaults = vec3(0.0);
    vec3 nlab_faultsAtDiscard = vec3(0.0);
    vec3 nlab_faultIterations = vec3(-1.0);
    vec3 nlab_faultOperands = vec3(0.0);
    float nlab_loopIteration = -1.0;
    uint nlab_sizeBits(float value) { return floatBitsToUint(value) & 0x7fffffffu; }
    uint nlab_largerBits(uint bits, float value) { return max(bits, nlab_sizeBits(value)); }
    void nlab_checkValue(float check, uint bits) {
        bvec2 found = bvec2(bits > nlab_infinityBits && nlab_firstFaults.x == 0.0,
                            bits == nlab_infinityBits && nlab_firstFaults.y == 0.0);
        nlab_firstFaults.xy = mix(nlab_firstFaults.xy, vec2(check), found);
        nlab_faultIterations.xy = mix(nlab_faultIterations.xy, vec2(nlab_loopIteration), found);
    }
    void nlab_checkOperation(float check, float result, bool isUndefined, vec3 operands) {
        uint bits = nlab_sizeBits(result);
        bvec3 found = bvec3(bits > nlab_infinityBits && nlab_firstFaults.x == 0.0,
                            bits == nlab_infinityBits && nlab_firstFaults.y == 0.0,
                            bits < nlab_infinityBits && isUndefined && nlab_firstFaults.z == 0.0);
        nlab_firstFaults = mix(nlab_firstFaults, vec3(check), found);
        nlab_faultIterations = mix(nlab_faultIterations, vec3(nlab_loopIteration), found);
        bool isAsked = (found.x && nlab_query.x == 0) || (found.y && nlab_query.x == 1) || (found.z && nlab_query.x == 2);
        nlab_faultOperands = mix(nlab_faultOperands, operands, bvec3(isAsked));
    }
    float nlab_squaredLength(vec4 value) { return dot(value, value); }
    void nlab_onDiscard() { nlab_faultsAtDiscard = nlab_firstFaults; }
    vec4 nlab_drawnValue(vec4 colour) {
        if (nlab_query.x < 0) {
            return vec4(nlab_wasDiscarded ? nlab_faultsAtDiscard : nlab_firstFaults, 0.0);
        }
        return vec4(nlab_faultOperands, nlab_faultIterations[nlab_query.x]);
    })";

/// An operation that can make a fault.
struct FaultRule {
    std::string_view name;
    std::size_t operands = 1;
    /// When GLSL leaves the result undefined, for one component of each operand.
    std::string_view undefinedIf = "false";
};

constexpr auto faultRules = std::to_array<FaultRule>({
    {"sqrt", 1, "{0} < 0.0"},
    {"inversesqrt", 1, "{0} <= 0.0"},
    {"log", 1, "{0} <= 0.0"},
    {"log2", 1, "{0} <= 0.0"},
    {"pow", 2, "{0} < 0.0 || ({0} == 0.0 && {1} <= 0.0)"},
    {"asin", 1, "{0} < -1.0 || {0} > 1.0"},
    {"acos", 1, "{0} < -1.0 || {0} > 1.0"},
    {"acosh", 1, "{0} < 1.0"},
    {"atanh", 1, "{0} <= -1.0 || {0} >= 1.0"},
    {"atan", 2, "{0} == 0.0 && {1} == 0.0"},
    {"smoothstep", 3, "{0} >= {1}"},
    {"clamp", 3, "{1} > {2}"},
    {"mod", 2, "{1} == 0.0"},
    {"normalize", 1, "{0} == 0.0"},
    {"exp"},
    {"exp2"},
    {"sinh"},
    {"cosh"},
    {"tanh"},
    {"/", 2, "{1} == 0.0"},
    {"%", 2, "{0} < 0.0 || {1} <= 0.0"},
    {"<<", 2, "{1} < 0.0 || {1} >= 32.0"},
    {">>", 2, "{1} < 0.0 || {1} >= 32.0"},
    {"int", 1, "{0} < -2147483648.0 || {0} >= 2147483648.0"},
    {"uint", 1, "{0} < 0.0 || {0} >= 4294967296.0"},
});

bool holdsFloats(const ValueLayout& layout) {
    return std::ranges::any_of(layout.fields,
                               [](const ValueField& field) { return field.type.scalar == Scalar::Float; });
}

class FaultRecorder {
public:
    FaultRecorder(const Subject& subject, Hooks& hooks, std::vector<FaultCheck>& checks)
        : subject_(subject), code_(subject.code), hooks_(hooks), checks_(checks) {}

    void run() {
        for (const Variable& variable : code_.tree.variables) {
            if (variable.scope == Scope::Global && variable.initialiser && subject_.shows(variable)) {
                checkParts(variable.initialiser->value);
            }
        }
        for (const Statement& statement : code_.tree.statements) {
            if (subject_.shows(*statement.function) && subject_.runs(*statement.function)) {
                std::ranges::for_each(subject_.rootsOf(statement), [&](ExpressionId root) { checkParts(root); });
                countIterations(statement);
            }
        }
        for (const Anchor& anchor : findSites(subject_, table_)) {
            checkSite(anchor);
        }
    }

private:
    /// Returns the number that the shader draws for the check.
    std::size_t addCheck(Location location, FaultCheck::Target target, std::string name) {
        checks_.push_back({std::move(location), target, std::move(name)});
        return checks_.size();
    }

    [[nodiscard]] Location locationOf(ExpressionId id) const {
        const Extent extent = code_.expression(id).extent;
        return code_.source.locate(code_.tokens[extent.begin], code_.tokens[extent.end - 1]);
    }

    [[nodiscard]] static std::string valueCheck(std::size_t check, const std::string& value,
                                                const ValueLayout& layout) {
        std::string bits = "0u";
        for (const ValueField& field : layout.fields) {
            for (const std::string& component : componentTexts(value + field.path, field.type)) {
                if (field.type.scalar == Scalar::Float) {
                    bits = fmt::format("nlab_largerBits({}, float({}))", bits, component);
                }
            }
        }
        return fmt::format("nlab_checkValue({}.0, {})", check, bits);
    }

    /// The name in `faultRules` that the expression would have.
    [[nodiscard]] std::string_view operationOf(ExpressionId id) const {
        const Expression& expression = code_.expression(id);
        const std::string_view text = code_.text(expression.token);
        const Type type = code_.typeOf(id);
        if (expression.kind == ExpressionKind::Assignment) {
            return text.substr(0, text.size() - 1);
        }
        if (expression.kind == ExpressionKind::Binary || code_.meaning(id).referent == Referent::BuiltInFunction) {
            return text;
        }
        const auto operands = code_.tree.operandsOf(id);
        if (code_.meaning(id).referent == Referent::Constructor && type.isIntegral() && operands.size() == 1 &&
            code_.typeOf(operands[0]).component == Component::Float) {
            return type.component == Component::Int ? "int" : "uint";
        }
        return {};
    }

    /// Whether a constant right operand rules the fault out, as in `x / 2.0`. An overflow is found at its statement.
    [[nodiscard]] bool isPlainlySafe(ExpressionId id, std::string_view name) const {
        const auto operands = code_.tree.operandsOf(id);
        const double right = code_.constantValue(operands.back()).value_or(-1);
        const bool isUnsigned = code_.typeOf(id).component == Component::Uint;
        if (name == "/" || name == "mod" || (name == "%" && isUnsigned)) {
            return right > 0;
        }
        if (name == "clamp") {
            return code_.constantValue(operands[1]).value_or(right + 1) <= right && code_.constantValue(operands[2]);
        }
        return (name == "<<" || name == ">>") && right >= 0 && right < 32;
    }

    /// An expression for the operand's value, which holds until the operation has run.
    std::optional<std::string> keepOperand(ExpressionId operation, ExpressionId operand) {
        const Extent extent = code_.expression(operand).extent;
        const bool isAssigned = code_.expression(operation).kind == ExpressionKind::Assignment &&
                                operand == code_.tree.operandsOf(operation)[0];
        if (!isAssigned) {
            return hooks_.keep(operand);
        }
        auto copy =
            writesOrCalls(code_, operand) ? std::nullopt : hooks_.addGlobal(code_.typeOf(operand), extent.begin);
        if (copy) {
            hooks_.before(operation, fmt::format("{} = {}", *copy, code_.text(extent)));
        }
        return copy;
    }

    /// Empty unless it is a scalar or a vector. `normalize` gives its squared length.
    std::vector<std::string> componentsOfOperand(ExpressionId operation, ExpressionId operand) {
        const auto type = basicTypeOf(code_.typeOf(operand));
        const auto value = type && type->columns == 1 ? keepOperand(operation, operand) : std::nullopt;
        if (!type || !value) {
            return {};
        }
        std::vector<std::string> components = componentTexts(*value, *type);
        if (operationOf(operation) == "normalize") {
            components.resize(4, "0.0");
            return {fmt::format("nlab_squaredLength(vec4({}))", join(components, ", "))};
        }
        return components;
    }

    void checkOperation(ExpressionId id, const FaultRule& rule) {
        std::vector<std::vector<std::string>> operands;
        for (const ExpressionId operand : code_.tree.operandsOf(id)) {
            if (operands.emplace_back(componentsOfOperand(id, operand)).empty()) {
                return;
            }
        }
        operands.resize(3, {"0.0"});
        const auto type = basicTypeOf(code_.typeOf(id));
        const auto result = hooks_.keep(id);
        if (!type || !result) {
            return;
        }
        const std::size_t check = addCheck(locationOf(id), FaultCheck::Target::Operation, std::string(rule.name));
        const std::vector<std::string> results = componentTexts(*result, *type);
        for (std::size_t component = 0; component < results.size(); ++component) {
            // A scalar operand goes with every component.
            const auto operand = [&](std::size_t index) {
                return fmt::format("float({})", operands[index][std::min(component, operands[index].size() - 1)]);
            };
            hooks_.after(
                id, fmt::format("nlab_checkOperation({}.0, float({}), {}, vec3({}, {}, {}))", check, results[component],
                                fmt::format(fmt::runtime(rule.undefinedIf), operand(0), operand(1), operand(2)),
                                operand(0), operand(1), operand(2)));
        }
        checked_.insert(id);
    }

    void checkIndex(ExpressionId id) {
        const auto operands = code_.tree.operandsOf(id);
        const auto length = code_.semantics.lengthOf(code_.typeOf(operands[0]));
        const auto index = length && !code_.meaning(operands[1]).isConstant ? hooks_.keep(operands[1]) : std::nullopt;
        if (index && length) {
            hooks_.after(operands[1],
                         fmt::format("nlab_checkOperation({0}.0, 0.0, uint({1}) >= {2}u, vec3({1}, {2}, 0))",
                                     addCheck(locationOf(id), FaultCheck::Target::Operation, "[]"), *index, *length));
        }
    }

    /// The library is not looked into, so its result stands for all that it does.
    void checkResult(ExpressionId call) {
        const ValueLayout layout = layoutOf(code_, code_.typeOf(call));
        if (const auto result = holdsFloats(layout) ? hooks_.keep(call) : std::nullopt) {
            const std::size_t check =
                addCheck(locationOf(call), FaultCheck::Target::Result, subject_.nameAt(code_.expression(call).token));
            hooks_.after(call, valueCheck(check, *result, layout));
            checked_.insert(call);
        }
    }

    void checkParts(ExpressionId root) {
        for (const ExpressionId id : subject_.partsOf(root)) {
            const std::string_view name = operationOf(id);
            const auto* rule = std::ranges::find(faultRules, name, &FaultRule::name);
            const bool readsTexture = name.starts_with("texture") || name.starts_with("texel");
            if (rule != faultRules.end() && rule->operands == code_.tree.operandsOf(id).size()) {
                if (!isPlainlySafe(id, name)) {
                    checkOperation(id, *rule);
                }
            } else if (code_.expression(id).kind == ExpressionKind::Index) {
                checkIndex(id);
            } else if (subject_.callsHidden(id) || readsTexture || name == "inverse") {
                checkResult(id);
            }
        }
    }

    /// Catches what no rule names, such as an overflow, or infinity minus infinity.
    void checkSite(const Anchor& anchor) {
        const Site& site = table_.sites[anchor.site];
        const bool isReturn = site.kind == SiteKind::Return;
        const bool isChecked = anchor.place == Anchor::Place::Value && checked_.contains(anchor.expression);
        if (site.layout && holdsFloats(table_.layouts[*site.layout]) && !isChecked) {
            const auto action = [&](const std::string& value) {
                const std::size_t check = addCheck(subject_.lineAt(site.position),
                                                   isReturn ? FaultCheck::Target::Result : FaultCheck::Target::Variable,
                                                   isReturn ? table_.functions[site.function.value_or(0)] : site.name);
                return valueCheck(check, value, table_.layouts[*site.layout]);
            };
            attach(anchor, action, hooks_);
        }
        if (isReturn && site.loop) {
            attach(
                anchor, [](const std::string&) { return "nlab_loopIteration = nlab_callersIteration"; }, hooks_);
        }
    }

    /// Keeps `nlab_loopIteration` at the iteration of the innermost loop that is running, which may be a caller's.
    void countIterations(const Statement& statement) {
        if (statement.parent == nullptr) {
            hooks_.before(statement, "float nlab_callersIteration = nlab_loopIteration;");
        } else if (statement.isLoop() && !statement.children.empty()) {
            const TokenIndex loop = statement.extent.begin;
            hooks_.before(statement,
                          fmt::format("float nlab_outer{0} = nlab_loopIteration, nlab_inner{0} = 0.0;", loop));
            hooks_.before(*statement.children.front(), fmt::format("nlab_loopIteration = nlab_inner{}++;", loop));
            hooks_.after(statement, fmt::format("nlab_loopIteration = nlab_outer{};", loop));
        }
    }

    const Subject& subject_;
    const Code& code_;
    Hooks& hooks_;
    std::vector<FaultCheck>& checks_;
    SiteTable table_;
    std::set<ExpressionId> checked_;
};

} // namespace

std::string recordFaults(const Subject& subject, Hooks& hooks, Legend& legend) {
    FaultRecorder(subject, hooks, legend.checks).run();
    return std::string(faultRecorderText);
}

} // namespace noiselab::glsl
