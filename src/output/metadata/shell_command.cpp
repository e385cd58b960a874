#include "output/metadata/shell_command.hpp"

#include "base/unicode.hpp"
#include "output/metadata/shader_sources.hpp"
#include "output/request/bake.hpp"

#include <algorithm>
#include <cctype>

namespace noiselab {
namespace {

bool isPlainInShell(char32_t character) {
    if (character >= 0xa0) {
        return !isUnicodeSpace(character) && !isZeroWidth(character);
    }
    if (character >= 128) {
        return false;
    }
    const auto ascii = static_cast<char>(character);
    return std::isalnum(ascii) != 0 || std::string_view("_-+.,/:%=").find(ascii) != std::string_view::npos;
}

bool needsNoQuotes(std::string_view word) {
    while (const auto character = firstCharacter(word)) {
        if (!isPlainInShell(character->codePoint)) {
            return false;
        }
        word.remove_prefix(character->bytes);
    }
    return word.empty();
}

std::string shellQuoted(std::string_view word) {
    if (!word.empty() && word.front() != '=' && needsNoQuotes(word)) {
        return std::string(word);
    }
    std::string quoted = "'";
    for (const char letter : word) {
        if (letter == '\'' || letter == '\\') {
            // In fish, a backslash works inside single quotes too.
            quoted += fmt::format("'\\{}'", letter);
        } else if (letter != '\n' && std::iscntrl(static_cast<unsigned char>(letter)) != 0) {
            // A terminal takes a pasted control character as a key press, which may erase the opening quote.
            quoted += fmt::format(R"sh('"$(printf '\{:03o}')"')sh", letter);
        } else {
            quoted += letter;
        }
    }
    return quoted + "'";
}

/// A name that starts with a dash would be read as a flag.
std::string asOperand(const std::string& path) {
    return path.starts_with('-') ? "./" + path : path;
}

class CommandLine {
public:
    explicit CommandLine(std::string start) : text_(std::move(start)) {}

    void add(std::string_view word) { text_ += " " + shellQuoted(word); }

    template <typename Value>
    void add(std::string_view flag, const Value& value) {
        const std::string text = fmt::format("{}", value);
        const auto isThisSwitch = [&](const InputSetting& input) {
            return input.isSwitch && flag.substr(2) == input.name;
        };
        if ((text.starts_with('-') && flag.starts_with("--")) || std::ranges::any_of(inputSettings(), isThisSwitch)) {
            add(fmt::format("{}={}", flag, text));
        } else {
            add(flag);
            add(text);
        }
    }

    void addAll(const Settings& settings) {
        for (const auto& [name, text] : settings) {
            add("--" + name, text);
        }
    }

    [[nodiscard]] const std::string& text() const { return text_; }

private:
    std::string text_;
};

void addLoadOptions(CommandLine& line, const LoadOptions& load, const Sketch& sketch) {
    for (const auto& [sampler, choice] : choicesInUse(load.textures, sketch)) {
        if (!choice.source.empty()) {
            line.add("--texture", sampler + "=" + choice.source);
        }
        if (choice.filter) {
            line.add("--filter",
                     fmt::format("{}={}", sampler, filterNames.at(static_cast<std::size_t>(*choice.filter))));
        }
        if (choice.wrap) {
            line.add("--wrap", fmt::format("{}={}", sampler, wrapNames.at(static_cast<std::size_t>(*choice.wrap))));
        }
    }
    for (const std::filesystem::path& folder : load.glsl.includePaths.folders) {
        line.add("-I", asOperand(folder.string()));
    }
    for (const std::string& define : load.glsl.defines) {
        line.add("-D", define);
    }
    if (const std::string& mesh = load.stage.mesh; !mesh.empty()) {
        line.add("--mesh", mesh);
    }
    if (load.stage.density != 0 && sketch.stage) {
        line.add("--density", load.stage.density);
    }
    if (sketch.watched) {
        line.add("--watch", glsl::formatWatch(sketch.watched->watch));
    }
    if (load.glsl.dialect) {
        line.add("--dialect", glsl::factsOf(*load.glsl.dialect).id);
    }
}

Settings timeSettings(const CompiledSketch& compiled, const ExportRequest& request, bool spellOutDefaults) {
    Settings settings = describeInputs(request.moment.inputs, compiled);
    if (const auto& stage = compiled.sketch().stage; stage && !spellOutDefaults) {
        for (const auto& [name, usual] : describeView(stage->defaultView, *stage)) {
            if (settings[name] == usual) {
                settings.erase(name);
            }
        }
    }
    if (request.frames) {
        settings = withoutStillSettings(settings);
        settings["frames"] = fmt::format("{}:{}", request.frames->first, request.frames->end);
        settings["fps"] = fmt::format("{}", request.frames->rate);
    } else if (request.moment.inputs.time == 0 && !spellOutDefaults) {
        settings.erase("time");
    }
    return settings;
}

} // namespace

std::string shellOperand(const std::string& path) {
    return shellQuoted(asOperand(path));
}

std::string shellCommand(const std::string& shader, const CompiledSketch& compiled, const ExportRequest& request) {
    const bool bakes = shippedIdOf(compiled.sketch()) == bakeId && !request.frames && request.supersample == 1 &&
                       !request.embedSource && request.load.glsl.defines.empty() && !compiled.sketch().watched &&
                       !compiled.sketch().stage;
    // A PNG's metadata replaces the defaults, so the command must spell out every value.
    const bool reopened = !request.reopenedFrom.empty() && !bakes;
    CommandLine line(bakes ? "noiselab bake" : "noiselab render " + shellOperand(shader));
    line.add("-o", asOperand(request.output.string()));
    line.add("--size", fmt::format("{}x{}", request.moment.inputs.size.width, request.moment.inputs.size.height));

    Parameters parameters = *request.moment.parameters;
    const auto format = formatOf(request.output);
    const FileFormat& known = format ? **format : fileFormats().front();
    const Channels channels = request.channels.value_or(known.channels.front());
    const auto baked = bakeChannels(parameters);
    const bool channelsAreDefault = bakes ? baked && channels == *baked : channels == known.channels.front();
    if (reopened || !channelsAreDefault) {
        line.add("--channels", nameOf(channels));
    }
    if (const int depth = request.depth.value_or(known.depths.front()); reopened || depth != known.depths.front()) {
        line.add("--depth", depth);
    }
    if (reopened || request.supersample != 1) {
        line.add("--supersample", request.supersample);
    }
    if (request.range) {
        line.add("--range", fmt::format("{},{}", request.range->low, request.range->high));
    }
    if (request.forUnity) {
        line.add("--unity");
    }
    if (request.embedSource) {
        line.add("--embed-source");
    }
    line.addAll(bakes ? takeBakeFlags(parameters, compiled.controls()) : timeSettings(compiled, request, reopened));
    for (const glsl::Control& control : compiled.controls()) {
        if (const glsl::Value& value = valueOf(control, parameters); reopened || value != control.defaultValue) {
            line.add("--set", control.name + "=" + glsl::formatValue(control, value));
        }
    }
    if (!bakes) {
        addLoadOptions(line, request.load, compiled.sketch());
    }
    return line.text();
}

} // namespace noiselab
