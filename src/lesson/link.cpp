#include "lesson/link.hpp"

#include "base/text.hpp"
#include "lesson/course_file.hpp"

#include <array>
#include <cmath>

namespace noiselab {
namespace {

template <typename Choice>
Result<LinkStep> chosenStep(const Message& kind, std::string_view word, std::span<const std::string_view> names) {
    const auto index = findWord(kind, word, names);
    return index ? Result(LinkStep(static_cast<Choice>(*index))) : index.errors();
}

Result<LinkStep> parseBareStep(std::string_view word) {
    constexpr std::array<std::string_view, 4> names{"reset", "play", "repeat", "terrain"};
    const std::array<LinkStep, 4> steps{step::Reset{}, step::Play{}, step::Repeat{}, step::ShowTerrain{}};
    const auto index = findWord("step", word, names);
    return index ? Result(steps.at(*index)) : index.errors();
}

Result<LinkStep> parseStep(std::string_view text) {
    const auto [name, value] = splitOnce(text, '=');
    if (name == text) {
        return parseBareStep(name);
    }
    if (value.empty()) {
        return error("bad-step", "the step '{}' needs a value", text);
    }
    if (name == "time") {
        const auto seconds = parseNumber<double>(value);
        if (!seconds || !std::isfinite(*seconds)) {
            return error("bad-step", "the time '{}' is not a number of seconds", value);
        }
        return LinkStep(step::GoToTime{*seconds});
    }
    if (name == "inspect") {
        constexpr std::array<std::string_view, 5> views{"value", "histogram", "slice", "spectrum", "compare"};
        return chosenStep<step::Inspect>("inspector view", value, views);
    }
    if (name == "overlay") {
        return chosenStep<step::Overlay>("overlay", value, std::array<std::string_view, 1>{"contours"});
    }
    return name == "watch"  ? LinkStep(step::Watch{std::string(value)})
           : name == "mesh" ? LinkStep(step::ShowMesh{std::string(value)})
                            : LinkStep(step::SetControl{std::string(text)});
}

} // namespace

Result<std::vector<LinkStep>> parseSteps(std::string_view text) {
    std::vector<LinkStep> steps;
    for (const std::string_view piece : split(text, ';')) {
        if (piece.empty()) {
            continue;
        }
        auto parsed = parseStep(piece);
        if (!parsed) {
            return parsed.errors();
        }
        steps.push_back(std::move(*parsed));
    }
    return steps;
}

Result<LessonLink> parseLink(std::string_view target) {
    const auto [scheme, rest] = splitOnce(target, ':');
    const auto kind = findWord("kind of link", scheme, std::array<std::string_view, 3>{"try", "lesson", "cost"});
    if (!kind) {
        return kind.errors();
    }
    LessonLink link{.kind = static_cast<LessonLink::Kind>(*kind), .target = std::string(target)};
    const auto [id, stepsText] = link.kind == LessonLink::Kind::Try    ? std::pair{std::string_view(), rest}
                                 : link.kind == LessonLink::Kind::Open ? std::pair{rest, std::string_view()}
                                                                       : splitOnce(rest, ';');
    auto steps = parseSteps(stepsText);
    if (!steps) {
        return steps.errors();
    }
    if (id.empty() && steps->empty()) {
        return error("empty-link", "the link '{}' does nothing", target);
    }
    link.lesson = id;
    link.steps = std::move(*steps);
    return link;
}

Result<ShaderSetting> settingOf(std::span<const LinkStep> steps, std::span<const glsl::Control> controls) {
    std::vector<std::string> assignments;
    std::optional<double> time;
    for (const LinkStep& each : steps) {
        if (const auto* set = std::get_if<step::SetControl>(&each)) {
            assignments.push_back(set->assignment);
        } else if (const auto* moment = std::get_if<step::GoToTime>(&each)) {
            time = moment->seconds;
        } else {
            return error("bad-step", "only controls and the time can be set here");
        }
    }
    auto parameters = parseAssignments(assignments, controls);
    return parameters ? Result(ShaderSetting{std::move(*parameters), time}) : parameters.errors();
}

} // namespace noiselab
