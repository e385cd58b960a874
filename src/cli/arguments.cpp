#include "cli/arguments.hpp"

#include "base/log.hpp"
#include "base/text.hpp"
#include "cli/commands.hpp"
#include "cli/completion.hpp"
#include "mesh/shapes.hpp"
#include "output/bake.hpp"

#include <CLI/CLI.hpp>

#include <cmath>

namespace noiselab::cli {
namespace {

using Strings = std::vector<std::string>;

/// A flag whose text `read` takes in. It throws CLI::ValidationError on what it cannot read.
CLI::Option* addFlag(CLI::App& app, const std::string& flag, const std::string& form, const std::string& help,
                     const std::function<void(const std::string&)>& read) {
    return app.add_option_function<std::string>(flag, read, help)->type_name(form);
}

CLI::Option* addRepeatedFlag(CLI::App& app, const std::string& flag, const std::string& form, const std::string& help,
                             const std::function<void(const std::string&)>& read) {
    const auto readEach = [read](const Strings& texts) { std::ranges::for_each(texts, read); };
    return app.add_option_function<Strings>(flag, readEach, help)->type_name(form)->allow_extra_args(false);
}

Size readSize(const std::string& text, int largest) {
    const auto size = parseSize(text, largest);
    if (!size) {
        throw CLI::ValidationError("--size", fmt::format("'{}' is not WxH, each from 1 to {}", text, largest));
    }
    return *size;
}

int readWholeNumber(const char* flag, std::string_view text) {
    const auto number = parseNumber<int>(text);
    if (!number) {
        throw CLI::ValidationError(flag, fmt::format("'{}' is not a whole number", text));
    }
    return *number;
}

FrameRange readFrames(const std::string& text) {
    const auto ends = split(text, ':');
    if (ends.size() != 2) {
        throw CLI::ValidationError("--frames", fmt::format("'{}' is not A:B", text));
    }
    return {readWholeNumber("--frames", ends[0]), readWholeNumber("--frames", ends[1])};
}

double readNumber(const char* flag, const std::string& text, double lowest, double highest) {
    const auto number = parseNumber<double>(text);
    if (!(number >= lowest && number <= highest)) {
        throw CLI::ValidationError(flag, fmt::format("'{}' is not a number from {} to {}", text, lowest, highest));
    }
    return *number;
}

/// As many numbers as `form` has parts between commas.
template <typename Number>
std::vector<Number> readList(const char* flag, const std::string& text, std::string_view form, Number lowest) {
    constexpr Number highest = std::numeric_limits<Number>::max();
    const auto parts = split(text, ',');
    std::vector<Number> numbers;
    for (const std::string_view part : parts) {
        const auto number = parseNumber<Number>(part);
        if (!(number >= lowest && number <= highest) || parts.size() != split(form, ',').size()) {
            throw CLI::ValidationError(flag, fmt::format("'{}' is not {}", text, form));
        }
        numbers.push_back(*number);
    }
    return numbers;
}

std::pair<std::string, std::string> readPair(const char* flag, const std::string& text) {
    const std::size_t equals = text.find('=');
    if (equals == 0 || equals >= text.size() - 1) {
        throw CLI::ValidationError(flag, fmt::format("'{}' is not NAME=VALUE", text));
    }
    return {text.substr(0, equals), text.substr(equals + 1)};
}

template <typename Choice>
Choice required(std::optional<Choice> choice, const char* flag, const std::string& text, const std::string& choices) {
    if (!choice) {
        throw CLI::ValidationError(flag, fmt::format("'{}' is not one of {}", text, choices));
    }
    return *choice;
}

void addSetFlag(CLI::App& app, Strings& assignments) {
    addRepeatedFlag(app, "--set", "NAME=V[,V...]", "Set a uniform", [&](const std::string& text) {
        readPair("--set", text);
        assignments.push_back(text);
    });
}

void addTextureFlags(CLI::App& app, TextureChoices& textures) {
    addRepeatedFlag(app, "--texture", "NAME=IMAGE", "Give a sampler a picture", [&](const std::string& text) {
        const auto [name, source] = readPair("--texture", text);
        textures[name].source = source;
    });
    addRepeatedFlag(
        app, "--filter", "NAME=nearest|linear|mipmap", "How a sampler blends texels", [&](const std::string& text) {
            const auto [name, mode] = readPair("--filter", text);
            textures[name].filter = required(filterNamed(mode), "--filter", mode, "nearest, linear, mipmap");
        });
    addRepeatedFlag(app, "--wrap", "NAME=repeat|clamp|mirror", "What a sampler reads past the edge",
                    [&](const std::string& text) {
                        const auto [name, mode] = readPair("--wrap", text);
                        textures[name].wrap = required(wrapNamed(mode), "--wrap", mode, "repeat, clamp, mirror");
                    });
}

void addStageFlags(CLI::App& app, StageChoice& stage) {
    addFlag(app, "--mesh", "flat|terrain|plane|sphere|cube|torus|cone|strip|FILE.obj", "What to draw on",
            [&](const std::string& text) {
                if (const Status known = checkMeshName(text); !known) {
                    throw CLI::ValidationError("--mesh", known.firstError().message);
                }
                stage.mesh = text;
            });
    addFlag(app, "--density", "N", "Segments across a plane or a terrain, or around another shape",
            [&](const std::string& text) { stage.density = readWholeNumber("--density", text); })
        ->check(CLI::Range(1, maxMeshDensity).description(""));
}

void addShaderFlags(CLI::App& app, ShaderArguments& arguments) {
    glsl::TranslateOptions& glsl = arguments.load.glsl;
    addSetFlag(app, arguments.assignments);
    addTextureFlags(app, arguments.load.textures);
    addStageFlags(app, arguments.load.stage);
    addRepeatedFlag(app, "-I", "DIR", "Look for includes here too",
                    [&](const std::string& folder) { glsl.includePaths.folders.emplace_back(folder); });
    addRepeatedFlag(app, "-D", "NAME[=V]", "Define a macro",
                    [&](const std::string& text) { glsl.defines.push_back(text); });
    Strings ids;
    for (const glsl::DialectFacts& facts : glsl::dialects) {
        ids.emplace_back(facts.id);
    }
    addFlag(app, "--dialect", join(ids, "|"), "In place of the one recognised", [&glsl, ids](const std::string& id) {
        glsl.dialect = required(glsl::dialectNamed(id), "--dialect", id, join(ids, ", "));
    });
    addFlag(app, "--watch", "VAR[@[FILE:]LINE][#PASS]", "Draw this variable in place of the picture",
            [&](const std::string& text) {
                auto watch = glsl::parseWatch(text);
                if (!watch) {
                    throw CLI::ValidationError("--watch", watch.firstError().message);
                }
                arguments.load.watch = std::move(*watch);
            });
    app.add_flag_callback("--verbose", startTrace, "Trace what happens, on stderr");
}

void addWindowFlags(CLI::App& app, WindowCommand& window) {
    constexpr int largestWindow = 16384;
    app.add_option("SHADER", window.shader, "A file or a lesson's id; without it, the last one shown")->type_name("");
    addFlag(app, "--size", "WxH", "The window's size",
            [&](const std::string& text) { window.size = readSize(text, largestWindow); });
    addFlag(app, "--scale", "N", "The interface's scale, in place of the desktop's",
            [&](const std::string& text) { window.scale = static_cast<float>(readNumber("--scale", text, 0.5, 4)); });
    addFlag(app, "--lang", "en|zh", "In place of the one chosen last, or the locale's", [&](const std::string& name) {
        window.language = required(languageNamed(name), "--lang", name, "en, zh");
    });
    app.add_flag("--zen", window.zen, "Hide the panels");
    addShaderFlags(app, window.arguments);
}

void addFileFlags(CLI::App& app, FileArguments& file, const std::string& outputs, Size usualSize) {
    addFlag(app, "-o,--output", "OUT", outputs, [&](const std::string& text) { file.output = text; })->required();
    addFlag(app, "--size", "WxH", fmt::format("{}x{} unless given", usualSize.width, usualSize.height),
            [&](const std::string& text) { file.size = readSize(text, maxExportEdge); });
    addFlag(app, "--depth", "8|16", "Bits a sample of a PNG; 8 unless given",
            [&](const std::string& text) { file.depth = readWholeNumber("--depth", text); });
    addFlag(app, "--channels", "gray|rgb|rgba", "Gray is the first channel, and rgb is opaque",
            [&](const std::string& text) {
                file.channels = required(channelsNamed(text), "--channels", text, "gray, rgb, rgba");
            });
}

/// A flag whose text is kept, for whoever knows how to read it.
CLI::Option* addSetting(CLI::App& app, const auto& flag, Settings& settings) {
    const std::string name(flag.name);
    return addFlag(app, "--" + name, std::string(flag.form), std::string(flag.help),
                   [&settings, name](const std::string& text) { settings[name] = text; });
}

void addInputFlag(CLI::App& app, const InputSetting& input, Settings& settings) {
    const std::string name(input.name);
    const auto setSwitch = [&settings, name](std::int64_t count) { settings[name] = count > 0 ? "1" : "0"; };
    input.isSwitch ? app.add_flag_function("--" + name, setSwitch, std::string(input.help))
                   : addSetting(app, input, settings);
}

void addInputFlags(CLI::App& app, Settings& settings) {
    for (const InputSetting& input : inputSettings()) {
        addInputFlag(app, input, settings);
    }
}

void addRenderFlags(CLI::App& app, RenderCommand& render) {
    app.add_option("SHADER", render.shader, "A file, a lesson's id, or a PNG that noiselab wrote")
        ->type_name("")
        ->required();
    addFileFlags(app, render.file, ".png .jpg .exr .r16 .mp4 .webm .gif .obj, or out_%04d.png", defaultRenderSize);
    addFlag(app, "--supersample", "N", "Draw N times as large each way, and average",
            [&](const std::string& text) { render.supersample = readWholeNumber("--supersample", text); });
    app.add_flag("--embed-source", render.embedSource, "Put the shader's source into the PNG");
    auto* frames = addFlag(app, "--frames", "A:B", "Frames A to B-1",
                           [&](const std::string& text) { render.frames = readFrames(text); });
    auto* duration = addFlag(app, "--duration", "S", "The frames of the first S seconds", [&](const std::string& text) {
        render.duration = readNumber("--duration", text, 1e-6, 1e9);
    });
    addInputFlags(app, render.inputs);
    frames->excludes(duration);
    for (const std::string_view name : stillSettings) {
        app.get_option(fmt::format("--{}", name))->excludes(frames)->excludes(duration);
    }
    addShaderFlags(app, render.arguments);
}

void addMeasureFlags(CLI::App& app, InspectQuery& query) {
    constexpr double lowest = std::numeric_limits<float>::lowest();
    constexpr int mostRows = 65536;
    addFlag(app, "--pixel", "X,Y", "Also this pixel's value; 0,0 is the bottom left", [&](const std::string& text) {
        const auto place = readList("--pixel", text, "X,Y in whole numbers from 0", 0);
        query.pixel = {place[0], place[1]};
    });
    auto* histogram = addFlag(app, "--histogram", "BINS", "Also a histogram", [&](const std::string& text) {
        query.histogramBins = readWholeNumber("--histogram", text);
    });
    histogram->check(CLI::Range(1, mostRows).description(""));
    addFlag(app, "--range", "LOW,HIGH", "The histogram's; from min to max unless given", [&](const std::string& text) {
        const auto ends = readList("--range", text, "LOW,HIGH", lowest);
        if (ends[0] >= ends[1]) {
            throw CLI::ValidationError("--range", fmt::format("in '{}', LOW is not below HIGH", text));
        }
        query.histogramRange = {ends[0], ends[1]};
    })->needs(histogram);
    addFlag(app, "--coverage", "T", "Also the share of pixels above T", [&](const std::string& text) {
        query.coverageThreshold = readList("--coverage", text, "a number", lowest)[0];
    });
    addFlag(app, "--slice", "X0,Y0,X1,Y1", "Also value and slope along a line, about once a pixel",
            [&](const std::string& text) {
                const auto ends = readList("--slice", text, "X0,Y0,X1,Y1", lowest);
                const double length = std::round(std::hypot(ends[2] - ends[0], ends[3] - ends[1]));
                query.slice = {{ends[0], ends[1]},
                               {ends[2], ends[3]},
                               static_cast<int>(std::clamp<double>(length + 1, 2, mostRows))};
            });
    app.add_flag("--spectrum", query.spectrum, "Also the spectrum's radial average");
    addFlag(app, "--channel", "0|1|2|3", "What those four measure; 0 unless given", [&](const std::string& text) {
        query.channel = readWholeNumber("--channel", text);
    })->check(CLI::Range(0, 3).description(""));
}

void addInspectFlags(CLI::App& app, InspectCommand& inspect) {
    app.add_option("SHADER", inspect.shader, "A file, a lesson's id, or a PNG that noiselab wrote")
        ->type_name("")
        ->required();
    addFlag(app, "--size", "WxH", fmt::format("{}x{} unless given", defaultRenderSize.width, defaultRenderSize.height),
            [&](const std::string& text) { inspect.size = readSize(text, maxInspectEdge); });
    app.add_flag("--json", inspect.json, "Print JSON");
    addMeasureFlags(app, inspect.query);
    addInputFlags(app, inspect.inputs);
    addShaderFlags(app, inspect.arguments);
}

void addPortFlags(CLI::App& app, PortCommand& command) {
    app.add_option("SHADER", command.shader, "A file, a lesson's id, or a PNG that noiselab wrote")
        ->type_name("")
        ->required();
    addFlag(app, "--to", "glsl|shadertoy|threejs|hlsl", "The host to write for", [&](const std::string& id) {
        command.target = required(port::targetNamed(id), "--to", id, "glsl, shadertoy, threejs, hlsl");
    })->required();
    addFlag(app, "-o,--output", "FILE", "Its name also names an HLSL function", [&](const std::string& text) {
        command.output = text;
    })->required();
    for (const InputSetting& input : inputSettings()) {
        if (input.name == "pass" || std::ranges::count(viewSettings(), input.name, &ViewSetting::name) != 0) {
            addInputFlag(app, input, command.inputs);
        }
    }
    addShaderFlags(app, command.arguments);
}

void addBakeFlags(CLI::App& app, BakeCommand& bake) {
    addFileFlags(app, bake.file, ".png .jpg .exr or .r16", defaultBakeSize);
    for (const BakeFlag& flag : bakeFlags()) {
        CLI::Option* option = addSetting(app, flag, bake.flags);
        if (!flag.bareValue.empty()) {
            option->expected(0, 1);
        }
    }
    addSetFlag(app, bake.assignments);
}

} // namespace

Command parseArguments(int argc, const char* const* argv) {
    CLI::App app("Learn, tweak and export procedural noise. Without a subcommand, opens the window.", "noiselab");
    app.set_version_flag("--version", "noiselab " NOISELAB_VERSION);
    app.require_subcommand(0, 1);
    Command command;

    WindowCommand window;
    addWindowFlags(app, window);
    const auto addSubcommand = [&](const char* name, const char* help, auto& parsed) -> CLI::App& {
        return *app.add_subcommand(name, help)->callback([&] { command = parsed; });
    };
    RenderCommand render;
    addRenderFlags(addSubcommand("render", "Draw a shader into a file; needs no display", render), render);
    BakeCommand bake;
    addBakeFlags(addSubcommand("bake", "Write a seamless noise texture; needs no display", bake), bake);
    PortCommand exported;
    addPortFlags(addSubcommand("export", "Write a shader as one file for another host; needs no display", exported),
                 exported);
    CheckCommand check;
    CLI::App& checkApp = addSubcommand("check", "Compile shaders and report their errors; needs no display", check);
    checkApp.add_option("SHADER", check.shaders, "Files or lessons' ids")->type_name("")->required();
    addShaderFlags(checkApp, check.arguments);
    LessonCommand lesson;
    addLessonVerbs(addSubcommand("lesson", "Take the course from a terminal; needs no display", lesson), lesson);
    InspectCommand inspect;
    addInspectFlags(addSubcommand("inspect", "Print the numbers behind a picture; needs no display", inspect), inspect);

    if (const Strings words(argv, argv + argc); asksForCompletion(words)) {
        printCompletions(app, words);
        return ExitStatus::Done;
    }
    try {
        app.parse(argc, argv);
        if (app.get_subcommands().empty()) {
            return window;
        }
        // Otherwise they would be dropped in silence.
        if (!app.parse_order().empty()) {
            throw CLI::ValidationError(app.parse_order().front()->get_name(), "must come after the subcommand");
        }
        return command;
    } catch (const CLI::Success& request) {
        app.exit(request);
        return ExitStatus::Done;
    } catch (const CLI::ParseError& failure) {
        const auto subcommands = app.get_subcommands();
        return reportUsage(error("usage", "{}", failure.what()), subcommands.empty() ? "" : subcommands[0]->get_name());
    }
}

} // namespace noiselab::cli
