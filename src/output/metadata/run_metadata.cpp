#include "output/metadata/run_metadata.hpp"

#include "base/text.hpp"

#include <algorithm>
#include <cmath>

namespace noiselab {
namespace {

Settings pointerAndKeys(const FrameInputs& inputs, const CompiledSketch& shader) {
    Settings settings = describeInputs(inputs, shader);
    std::erase_if(settings, [](const auto& setting) {
        return setting.first != "mouse" && setting.first != "drag" && !setting.first.starts_with("keys-");
    });
    return settings;
}

} // namespace

std::vector<PastChange> describeRun(const CompiledSketch& shader, const ExportRequest& request) {
    if (!request.history || request.frames || !shader.sketch().hasFeedback()) {
        return {};
    }
    const Moment& last = request.moment;
    const Settings lastInputs = pointerAndKeys(last.inputs, shader);
    std::vector<PastChange> changes;
    bool differs = false;
    for (const auto& [frame, moment] : request.history->changes()) {
        if (frame > last.inputs.frame) {
            break;
        }
        PastChange& change = changes.emplace_back(PastChange{frame, pointerAndKeys(moment.inputs, shader)});
        for (const glsl::Control& control : shader.controls()) {
            const glsl::Value& value = valueOf(control, *moment.parameters);
            if (value != valueOf(control, *last.parameters)) {
                change.values[control.name] = glsl::formatValue(control, value);
            }
        }
        differs = differs || change.inputs != lastInputs || !change.values.empty();
    }
    return differs ? changes : std::vector<PastChange>();
}

Result<RunHistory> readRun(std::span<const PastChange> changes, const Moment& last) {
    // Each change holds every value, and an untrusted file may have very many of both.
    constexpr std::size_t mostValues = 4'000'000;
    const auto changesValues = [](const PastChange& change) { return !change.values.empty(); };
    if (std::ranges::count_if(changes, changesValues) * last.parameters->size() > mostValues) {
        return error("run-too-long", "this picture remembers more than {} values of its run", mostValues);
    }
    RunHistory history;
    Moment moment = last;
    for (const PastChange& change : changes) {
        const auto inputs = readInputs(change.inputs, last.inputs.size);
        RETURN_IF_FAILED(inputs);
        moment.inputs.mouse = inputs->mouse;
        moment.inputs.keys = inputs->keys;
        if (change.values.empty()) {
            moment.parameters = last.parameters;
        } else {
            Parameters values = parametersOf(change.values);
            values.insert(last.parameters->begin(), last.parameters->end());
            moment.parameters = std::make_shared<const Parameters>(std::move(values));
        }
        std::ignore = history.reach(history.frames() == 0 ? 0 : change.frame, moment);
    }
    std::ignore = history.reach(history.frames() == 0 ? 0 : last.inputs.frame, moment);
    return history;
}

Parameters parametersOf(const Settings& values) {
    Parameters parameters;
    for (const auto& [name, text] : values) {
        for (const std::string_view component : split(text, ',')) {
            // No control accepts NaN, so it keeps its default.
            parameters[name].push_back(parseNumber<double>(component).value_or(NAN));
        }
    }
    return parameters;
}

} // namespace noiselab
