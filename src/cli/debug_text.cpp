#include "cli/debug_text.hpp"

#include "base/text.hpp"
#include "base/unicode.hpp"
#include "debugger/results/value_text.hpp"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <cmath>

namespace noiselab::cli {
namespace {

using DebugJson = nlohmann::ordered_json;
using glsl::SiteKind;

std::string asOneLine(const DebugJson& json) {
    return json.dump(-1, ' ', /*ensure_ascii=*/true, DebugJson::error_handler_t::replace) + '\n';
}

/// Integers stay whole numbers, and a bool is 0 or 1.
DebugJson valueAsJson(const TraceReader& reader, StepIndex step) {
    DebugJson numbers = DebugJson::array();
    const auto layout = reader.siteOf(step).layout;
    if (!layout) {
        return numbers;
    }
    auto number = reader.steps()[step].value.begin();
    for (const glsl::ValueField& field : reader.table().layouts[*layout].fields) {
        for (std::size_t left = field.type.components(); left > 0; --left, ++number) {
            numbers.push_back(field.type.scalar == glsl::Scalar::Float ? DebugJson(*number)
                                                                       : DebugJson(static_cast<std::int64_t>(*number)));
        }
    }
    return numbers;
}

DebugJson stepAsJson(const TraceReader& reader, StepIndex step) {
    const glsl::Site& site = reader.siteOf(step);
    return {{"file", reader.table().files[site.file]},
            {"line", site.line},
            {"name", reader.steps()[step].name},
            {"value", valueAsJson(reader, step)}};
}

/// Empty for a step that a reader does not need.
std::string describeStep(const TraceReader& reader, StepIndex index, const Catalogue& catalogue) {
    const ReadStep& step = reader.steps()[index];
    const std::string value = reader.valueTextOf(index);
    switch (reader.siteOf(index).kind) {
    case SiteKind::Initialisation:
    case SiteKind::Assignment:
    case SiteKind::Parameter: return fmt::format("{} = {}", step.name, value.empty() ? "?" : value);
    case SiteKind::Condition: return fmt::format("{} ({})", step.name, value);
    case SiteKind::Enter: return step.name + "()";
    case SiteKind::Return: return value.empty() ? step.name : fmt::format("{} {}", step.name, value);
    case SiteKind::Iteration: return catalogue.translate(Message::format("iteration {}", step.iteration.value_or(0)));
    case SiteKind::Discard:
    case SiteKind::Statement: return step.name;
    default: return {};
    }
}

std::string placeOf(const TraceReader& reader, StepIndex step) {
    const glsl::Site& site = reader.siteOf(step);
    return fmt::format("{}:{}", reader.table().files[site.file], site.line);
}

std::string stepsAsText(const TraceReader& reader, const Catalogue& catalogue) {
    std::string text;
    std::optional<std::size_t> file;
    for (StepIndex step = 0; step < reader.steps().size(); ++step) {
        const glsl::Site& site = reader.siteOf(step);
        const std::string description = describeStep(reader, step, catalogue);
        if (description.empty()) {
            continue;
        }
        if (std::exchange(file, site.file) != site.file) {
            text += printable(reader.table().files[site.file]) + '\n';
        }
        // A function's name and an iteration's number stand as headings over their steps.
        int indent = reader.steps()[step].depth + (reader.steps()[step].call ? 1 : 0);
        for (auto loop = reader.steps()[step].loop; loop; loop = reader.loops()[*loop].outer) {
            ++indent;
        }
        const bool isHeading = site.kind == SiteKind::Enter || site.kind == SiteKind::Iteration || site.inLoopHead;
        text += fmt::format("{:>5}  {:{}}{}\n", site.line, "", 2 * (isHeading ? indent - 1 : indent),
                            printable(description));
    }
    return text;
}

} // namespace

std::string traceAsText(const TraceReader& reader, const Catalogue& catalogue) {
    const Trace& trace = reader.trace();
    const auto line = [&](const Message& message) { return printable(catalogue.translate(message)) + '\n'; };
    if (trace.end == TraceEnd::Uncovered) {
        return line("No mesh covers this pixel.");
    }
    std::string text = stepsAsText(reader, catalogue) + '\n';
    if (const auto nan = reader.firstNan()) {
        const ReadStep& step = reader.steps()[*nan];
        const std::string place = placeOf(reader, *nan);
        text += line(step.iteration ? Message::format("The first NaN is in '{}' at {}, in iteration {}.", step.name,
                                                      place, *step.iteration)
                                    : Message::format("The first NaN is in '{}' at {}.", step.name, place));
    }
    if (trace.end == TraceEnd::Discarded) {
        return text + line("The pixel is discarded.");
    }
    const std::vector<double> colour(trace.colour.begin(), trace.colour.end());
    return text + line(Message::format("The colour is {}.",
                                       valueText(colour, {.fields = {{.type = {glsl::Scalar::Float, 4}}}})));
}

std::string traceAsJson(const TraceReader& reader) {
    constexpr std::array kinds{"initialisation", "assignment", "parameter", "declaration", "condition", "call",
                               "enter",          "return",     "iteration", "discard",     "statement"};
    constexpr std::array ends{"finished", "discarded", "cut", "uncovered"};
    constexpr std::array matches{"exact", "close", "different"};
    DebugJson steps = DebugJson::array();
    DebugJson events = DebugJson::array();
    DebugJson firstNan;
    for (StepIndex step = 0; step < reader.steps().size(); ++step) {
        const SiteKind kind = reader.siteOf(step).kind;
        DebugJson entry = stepAsJson(reader, step);
        if (kind == SiteKind::Initialisation || kind == SiteKind::Assignment) {
            if (firstNan.is_null() && reader.holdsNan(step)) {
                firstNan = steps.size();
            }
            steps.push_back(entry);
        }
        const auto iteration = reader.steps()[step].iteration;
        entry["kind"] = kinds.at(static_cast<std::size_t>(kind));
        entry["depth"] = reader.steps()[step].depth;
        entry["iteration"] = iteration ? DebugJson(*iteration) : DebugJson();
        events.push_back(std::move(entry));
    }
    const Trace& trace = reader.trace();
    return asOneLine({{"color", trace.colour},
                      {"pictureColor", trace.pictureColour},
                      {"match", matches.at(static_cast<std::size_t>(trace.match))},
                      {"end", ends.at(static_cast<std::size_t>(trace.end))},
                      {"firstNan", std::move(firstNan)},
                      {"steps", std::move(steps)},
                      {"events", std::move(events)}});
}

std::string profileAsText(const Profile& profile, const Catalogue& catalogue) {
    constexpr double smallestShown = 0.001;
    constexpr std::size_t longestCode = 80;
    std::vector<LineCost> lines = profile.lines;
    std::erase_if(lines, [](const LineCost& cost) { return cost.share < smallestShown; });
    std::ranges::stable_sort(lines, std::greater(), &LineCost::share);
    std::size_t placeWidth = 0;
    const auto place = [](const LineCost& cost) { return fmt::format("{}:{}", cost.line.file, cost.line.line); };
    for (const LineCost& cost : lines) {
        placeWidth = std::max(placeWidth, place(cost).size());
    }
    std::string text = catalogue.translate(
        Message::format("An estimate: a pixel does the work of about {} additions.", std::llround(profile.work)));
    text +=
        fmt::format("\n\n{:>6} {:>9}\n", catalogue.translate(Message("share")), catalogue.translate(Message("runs")));
    for (const LineCost& cost : lines) {
        text += printable(fmt::format("{:>5.1f}% {:>9.2f}  {:<{}}  {:.{}}", 100 * cost.share, cost.runs, place(cost),
                                      placeWidth, printable(trim(cost.line.sourceLine)), longestCode)) +
                '\n';
    }
    return text;
}

std::string profileAsJson(const Profile& profile) {
    DebugJson lines = DebugJson::array();
    for (const LineCost& cost : profile.lines) {
        lines.push_back(
            {{"file", cost.line.file}, {"line", cost.line.line}, {"runs", cost.runs}, {"share", cost.share}});
    }
    return asOneLine({{"work", profile.work},
                      {"sample", {profile.sample.width, profile.sample.height}},
                      {"lines", std::move(lines)}});
}

} // namespace noiselab::cli
