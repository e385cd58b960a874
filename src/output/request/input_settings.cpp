#include "output/request/input_settings.hpp"

#include "base/text.hpp"
#include "output/request/export_request.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace noiselab {
namespace {

constexpr auto knownInputs = std::to_array<InputSetting>({
    {"time", "T", "In seconds; 0 unless given"},
    {"fps", "N", "Frame k is at time k/N; 60 unless given"},
    {"frame", "K", "A still's frame number, in place of the one that its time gives"},
    {"pass", "NAME", "Show this buffer in place of the picture"},
    {"mouse", "X,Y", "The pointer, from 0 to 1 from the bottom left"},
    {"drag", "X,Y,X0,Y0,HELD,NEW", "Shadertoy's iMouse: where a drag is, where it began, and 0 or 1 twice"},
    {"date", "Y,M,D,S", "A still's year, month from 0, day and seconds"},
    {"keys-held", "CODE[,CODE...]", "Shadertoy's keyboard, by JavaScript key code"},
    {"keys-pressed", "CODE[,CODE...]", "Those that went down in this frame"},
    {"keys-toggled", "CODE[,CODE...]", "Those that are switched on"},
});

constexpr std::array keySettings{std::pair{"keys-held", &Keys::held},
                                 std::pair{"keys-pressed", &Keys::pressedThisFrame},
                                 std::pair{"keys-toggled", &Keys::toggled}};

std::string withCommas(const std::vector<double>& numbers) {
    return fmt::format("{}", fmt::join(numbers, ","));
}

/// Reads lists of numbers, and collects the errors.
class NumberReader {
public:
    explicit NumberReader(const Settings& settings) : settings_(settings) {}

    /// Reads as many numbers as `fallback` has, or any count if `fallback` is empty.
    std::vector<double> read(std::string_view name, std::vector<double> fallback, double lowest, double highest) {
        const auto found = settings_.find(name);
        if (found == settings_.end()) {
            return fallback;
        }
        std::vector<double> numbers;
        for (const std::string_view piece : split(found->second, ',')) {
            numbers.push_back(parseNumber<double>(piece).value_or(NAN));
        }
        if ((fallback.empty() || numbers.size() == fallback.size()) &&
            std::ranges::all_of(numbers, [&](double number) { return number >= lowest && number <= highest; })) {
            return numbers;
        }
        const std::string_view form = std::ranges::find(knownInputs, name, &InputSetting::name)->form;
        const Message wanted = fallback.size() == 1 ? Message::format("a number from {} to {}", lowest, highest)
                                                    : Message::format("{}, each from {} to {}", form, lowest, highest);
        failures_.push_back(error("bad-input", "--{}: '{}' is not {}", name, found->second, wanted));
        return fallback;
    }

    [[nodiscard]] const Diagnostics& failures() const { return failures_; }

private:
    const Settings& settings_;
    Diagnostics failures_;
};

void describeKeys(const Keys& keys, Settings& settings) {
    for (const auto& [name, member] : keySettings) {
        std::vector<double> codes;
        for (std::size_t code = 0; code < (keys.*member).size(); ++code) {
            if ((keys.*member)[code]) {
                codes.push_back(static_cast<double>(code));
            }
        }
        if (!codes.empty()) {
            settings[name] = withCommas(codes);
        }
    }
}

} // namespace

Settings withoutStillSettings(Settings settings) {
    std::erase_if(settings, [](const auto& each) { return std::ranges::count(stillSettings, each.first) > 0; });
    return settings;
}

std::span<const InputSetting> inputSettings() {
    static const std::vector<InputSetting> all = [] {
        std::vector<InputSetting> list(knownInputs.begin(), knownInputs.end());
        for (const ViewSetting& setting : viewSettings()) {
            list.push_back({setting.name, setting.form, setting.help, setting.isSwitch});
        }
        return list;
    }();
    return all;
}

Settings describeView(const StageView& view, const MeshStage& stage) {
    Settings settings;
    for (const ViewSetting& setting : viewSettings()) {
        const bool applies =
            (setting.name != "lit" || stage.canBeLit()) && (setting.name != "relief" || stage.isTerrain());
        if (applies) {
            settings.emplace(setting.name, formatViewSetting(view, setting.name));
        }
    }
    return settings;
}

Result<StageView> readView(const Settings& settings, StageView start) {
    for (const ViewSetting& setting : viewSettings()) {
        const auto found = settings.find(setting.name);
        if (found == settings.end()) {
            continue;
        }
        if (const Status read = applyViewSetting(start, setting.name, found->second); !read) {
            return error(read.firstError().name, "--{}", read.firstError().message);
        }
    }
    return start;
}

Settings describeInputs(const FrameInputs& inputs, const CompiledSketch& shader) {
    using glsl::HostValue;
    const Sketch& sketch = shader.sketch();
    const Mouse& mouse = inputs.mouse;
    const FrameInputs regular = inputs.atTime(inputs.time, inputs.frameRate());
    const bool countsFrames = sketch.hasFeedback() || shader.uses(HostValue::Frame);
    Settings settings =
        sketch.stage ? describeView(inputs.view.value_or(sketch.stage->defaultView), *sketch.stage) : Settings{};
    if (shader.movesWithTime(inputs.view)) {
        settings["time"] = withCommas({inputs.time});
    }
    if (countsFrames || shader.uses(HostValue::TimeDelta) || shader.uses(HostValue::FrameRate)) {
        settings["fps"] = withCommas({std::clamp(inputs.frameRate(), lowestFrameRate, highestFrameRate)});
    }
    if (countsFrames && inputs.frame != regular.frame) {
        settings["frame"] = std::to_string(inputs.frame);
    }
    if (inputs.shownPass && !sketch.watched && *inputs.shownPass + 1 < sketch.passes.size()) {
        settings["pass"] = sketch.passes[*inputs.shownPass].name;
    }
    if (shader.uses(HostValue::Pointer) || shader.uses(HostValue::UnitPointer)) {
        settings["mouse"] = withCommas({mouse.pointer.x, mouse.pointer.y});
    }
    if (shader.uses(HostValue::Drag)) {
        settings["drag"] = withCommas({mouse.dragged.x, mouse.dragged.y, mouse.pressed.x, mouse.pressed.y,
                                       mouse.held ? 1.0 : 0.0, mouse.pressedThisFrame ? 1.0 : 0.0});
    }
    if (shader.uses(HostValue::Date) && inputs.date != regular.date) {
        settings["date"] = withCommas({inputs.date.begin(), inputs.date.end()});
    }
    if (shader.usesKeyboard()) {
        describeKeys(inputs.keys, settings);
    }
    return settings;
}

Result<FrameInputs> readInputs(const Settings& settings, Size size) {
    constexpr double far = 1e9;
    NumberReader numbers(settings);
    const double time = numbers.read("time", {0}, -far, far)[0];
    const double rate = numbers.read("fps", {defaultFrameRate}, lowestFrameRate, highestFrameRate)[0];
    FrameInputs inputs = FrameInputs{.size = size}.atTime(time, rate);
    inputs.frame = static_cast<int>(numbers.read("frame", {static_cast<double>(inputs.frame)}, 0, maxFrameNumber)[0]);
    std::ranges::copy(numbers.read("date", {inputs.date.begin(), inputs.date.end()}, -far, far), inputs.date.begin());
    const auto pointer = numbers.read("mouse", {0, 0}, -far, far);
    const auto drag = numbers.read("drag", {0, 0, 0, 0, 0, 0}, -far, far);
    inputs.mouse = {{pointer[0], pointer[1]}, {drag[0], drag[1]}, {drag[2], drag[3]}, drag[4] != 0, drag[5] != 0};
    for (const auto& [name, member] : keySettings) {
        auto& keys = inputs.keys.*member;
        for (const double code : numbers.read(name, {}, 0, static_cast<double>(keys.size() - 1))) {
            keys.set(static_cast<std::size_t>(code));
        }
    }
    if (!numbers.failures().empty()) {
        return numbers.failures().front();
    }
    RETURN_IF_FAILED(readView(settings, {}));
    return inputs;
}

Result<FrameInputs> readInputs(const Settings& settings, Size size, const Sketch& sketch) {
    auto inputs = readInputs(settings, size);
    RETURN_IF_FAILED(inputs);
    if (const auto name = settings.find("pass"); name != settings.end()) {
        const auto pass = sketch.findPass(name->second);
        RETURN_IF_FAILED(pass);
        inputs->shownPass = *pass;
    }
    if (sketch.stage) {
        inputs->view = *readView(settings, sketch.stage->defaultView);
    }
    return inputs;
}

std::optional<Size> parseSize(std::string_view text, int largest) {
    const std::string lower = lowercase(text);
    const auto lengths = split(lower, 'x');
    const Size size{parseNumber<int>(lengths.front()).value_or(0), parseNumber<int>(lengths.back()).value_or(0)};
    const auto [shorter, longer] = std::minmax(size.width, size.height);
    return lengths.size() <= 2 && shorter >= 1 && longer <= largest ? std::optional(size) : std::nullopt;
}

} // namespace noiselab
