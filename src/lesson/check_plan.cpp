#include "lesson/check_plan.hpp"

#include "base/json.hpp"
#include "base/text.hpp"
#include "language/text_file.hpp"
#include "lesson/course_file.hpp"

#include <nlohmann/json.hpp>

namespace noiselab {
namespace {

using PlanJson = nlohmann::json;

/// In the order of CheckKind: each name, and the options of that kind.
constexpr std::array<std::string_view, 10> checkNames{"matches", "same",      "differs",  "continuous", "range",
                                                      "mean",    "deviation", "coverage", "tiles",      "unrelated"};
constexpr std::array<std::string_view, 10> checkOptions{"tolerance outliers",
                                                        "set add tolerance outliers",
                                                        "set add tolerance share",
                                                        "of tolerance",
                                                        "low high span",
                                                        "low high",
                                                        "low high",
                                                        "threshold low high",
                                                        "",
                                                        "tolerance"};

/// The JSON library throws on a wrong type, so our own faults unwind to the same place.
template <typename T>
T orThrow(Result<T> result) {
    if (!result) {
        throw Diagnostic(result.firstError());
    }
    return std::move(*result);
}

void requireInPlan(bool holds, const Message& rule) {
    if (!holds) {
        throw error("check-plan", "{}", rule);
    }
}

void refuseOtherKeys(const PlanJson& object, const std::string& keys) {
    requireInPlan(object.is_object(), "the file, and each check in it, must be an object in braces");
    for (const auto& item : object.items()) {
        orThrow(findWord("option", item.key(), split(trim(keys), ' ')));
    }
}

CheckSetting readCheckSetting(const PlanJson& json, std::span<const glsl::Control> controls) {
    const auto text = json.get<std::string>();
    return {text, orThrow(settingOf(orThrow(parseSteps(text)), controls))};
}

/// What the whole file and a single check may both give.
void readViews(const PlanJson& json, std::span<const glsl::Control> controls, PlannedCheck& check) {
    if (json.contains("settings")) {
        check.settings.clear();
        for (const PlanJson& setting : json["settings"]) {
            check.settings.push_back(readCheckSetting(setting, controls));
        }
        requireInPlan(!check.settings.empty(), "\"settings\" needs at least one entry; \"\" means the defaults");
    }
    const auto [width, height] = json.value("size", std::array{1.0 * check.size.width, 1.0 * check.size.height});
    requireInPlan(std::min(width, height) >= 16 && std::max(width, height) <= 2048, "a size is from 16 to 2048");
    check.size = {static_cast<int>(width), static_cast<int>(height)};
}

void readLimits(const PlanJson& json, PlannedCheck& check) {
    if (check.kind == CheckKind::Continuous) {
        constexpr std::array<std::string_view, 3> orders{"value", "slope", "curvature"};
        check.order = static_cast<int>(orThrow(findWord("derivative", json.value("of", "value"), orders)));
        check.tolerance = std::array{0.02, 0.15, 1.5}.at(check.order);
    } else if (check.kind == CheckKind::Unrelated) {
        check.tolerance = 0.1;
    }
    for (const auto& [key, number] : {std::pair{"tolerance", &check.tolerance},
                                      {"outliers", &check.outliers},
                                      {"share", &check.share},
                                      {"low", &check.low},
                                      {"high", &check.high},
                                      {"span", &check.span},
                                      {"threshold", &check.threshold}}) {
        *number = json.value(key, *number);
    }
    requireInPlan(check.low < check.high, "\"low\" must be less than \"high\"");
}

PlannedCheck readCheck(const PlanJson& json, PlannedCheck check, std::span<const glsl::Control> controls,
                       Language language) {
    const std::size_t kind = orThrow(findWord("check", json.at("check").get<std::string>(), checkNames));
    check.kind = static_cast<CheckKind>(kind);
    refuseOtherKeys(json, fmt::format("check settings size channel advice {}", checkOptions.at(kind)));
    readViews(json, controls, check);
    readLimits(json, check);
    if (json.contains("channel")) {
        constexpr std::array<std::string_view, 4> channels{"r", "g", "b", "a"};
        check.channels = {static_cast<int>(orThrow(findWord("channel", json["channel"].get<std::string>(), channels)))};
    }
    if (json.contains("advice")) {
        const PlanJson& advice = json["advice"];
        check.advice = advice.value(std::string(codeOf(language)), advice.at("en").get<std::string>());
    }
    if (check.kind == CheckKind::Same || check.kind == CheckKind::Differs) {
        check.changeIsAdded = json.contains("add");
        requireInPlan(json.contains("set") != check.changeIsAdded, R"(this check needs either "set" or "add")");
        check.change = readCheckSetting(json[check.changeIsAdded ? "add" : "set"], controls);
    }
    return check;
}

} // namespace

Result<std::vector<PlannedCheck>> loadCheckPlan(const std::filesystem::path& path,
                                                std::span<const glsl::Control> controls, Language language,
                                                const FileReader& files) {
    const auto text = readTextFile(path, files);
    if (!text) {
        return text.errors();
    }
    std::vector<PlannedCheck> checks;
    Message context;
    try {
        const PlanJson json = orThrow(parseJson(*text));
        refuseOtherKeys(json, "settings size checks");
        PlannedCheck shared;
        readViews(json, controls, shared);
        for (const PlanJson& check : json.at("checks")) {
            context = Message::format("check {}: ", checks.size() + 1);
            checks.push_back(readCheck(check, shared, controls, language));
        }
        requireInPlan(!checks.empty(), "an exercise needs at least one check");
        return checks;
    } catch (const PlanJson::exception& fault) {
        // What comes before the first space is the library's own number for the fault.
        return error("check-plan", "{}{}", context, splitOnce(fault.what(), ' ').second).in(path.string());
    } catch (Diagnostic& fault) {
        fault.message = Message::format("{}{}", context, fault.message);
        return fault.in(path.string());
    }
}

} // namespace noiselab
