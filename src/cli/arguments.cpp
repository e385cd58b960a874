#include "cli/arguments.hpp"

#include "base/text.hpp"
#include "cli/commands.hpp"
#include "cli/completion.hpp"
#include "cli/flags.hpp"
#include "cli/help_language.hpp"
#include "cli/shader_flags.hpp"
#include "cli/terminal.hpp"
#include "output/request/bake.hpp"

#include <cmath>

namespace noiselab::cli {
namespace {

FrameRange readFrames(const std::string& text) {
    const auto ends = split(text, ':');
    if (ends.size() != 2) {
        throw UsageError("--frames", Message::format("'{}' is not A:B", text));
    }
    return {readWholeNumber("--frames", ends[0]), readWholeNumber("--frames", ends[1])};
}

glsl::Range readRange(const std::string& text) {
    const auto ends = readList("--range", text, "LOW,HIGH", double{std::numeric_limits<float>::lowest()});
    if (ends[0] >= ends[1]) {
        throw UsageError("--range", Message::format("in '{}', LOW is not below HIGH", text));
    }
    return {ends[0], ends[1]};
}

void addWindowFlags(CLI::App& app, WindowCommand& window) {
    constexpr int largestWindow = 16384;
    app.add_option("SHADER", window.shader, "A file or a lesson's id; without it, the last one shown")->type_name("");
    addFlag(app, "--size", "WxH", "The window's size",
            [&](const std::string& text) { window.size = readSize(text, largestWindow); });
    addFlag(app, "--scale", "N", "The interface's scale, in place of the desktop's",
            [&](const std::string& text) { window.scale = static_cast<float>(readNumber("--scale", text, 0.5, 4)); });
    addLanguageFlag(app, window.language, "In place of the one chosen last, or the locale's");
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
    addFlag(app, "--range", "LOW,HIGH", "Write LOW as 0, and HIGH as the largest whole number",
            [&](const std::string& text) { file.range = readRange(text); });
    app.add_flag("--unity", file.forUnity, "Write a .raw heightmap as Unity's Import Raw reads it");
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
    addShaderOperand(app, render.shader);
    addFileFlags(app, render.file, ".png .jpg .exr .r16 .raw .mp4 .webm .gif .obj, or out_%04d.png", defaultRenderSize);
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
    addDeviceFlag(app, render.device);
}

glm::ivec2 readPixelPlace(const std::string& text) {
    const auto place = readList("--pixel", text, "X,Y in whole numbers from 0", 0);
    return {place[0], place[1]};
}

void addMeasureFlags(CLI::App& app, InspectQuery& query) {
    constexpr double lowest = std::numeric_limits<float>::lowest();
    constexpr int mostRows = 65536;
    addFlag(app, "--pixel", "X,Y", "Also this pixel's value; 0,0 is the bottom left",
            [&](const std::string& text) { query.pixel = readPixelPlace(text); });
    auto* histogram = addFlag(app, "--histogram", "BINS", "Also a histogram", [&](const std::string& text) {
        query.histogramBins = readWholeNumber("--histogram", text);
    });
    histogram->check(CLI::Range(1, mostRows).description(""));
    addFlag(app, "--range", "LOW,HIGH", "The histogram's; from min to max unless given", [&](const std::string& text) {
        query.histogramRange = readRange(text);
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

void addFrameFlags(CLI::App& app, FrameArguments& frame) {
    addShaderOperand(app, frame.shader);
    addFlag(app, "--size", "WxH", fmt::format("{}x{} unless given", defaultRenderSize.width, defaultRenderSize.height),
            [&](const std::string& text) { frame.size = readSize(text, maxInspectEdge); });
    app.add_flag("--json", frame.json, "Print JSON");
    addInputFlags(app, frame.inputs);
    addShaderFlags(app, frame.arguments);
    addDeviceFlag(app, frame.device);
}

void addInspectFlags(CLI::App& app, InspectCommand& inspect) {
    addMeasureFlags(app, inspect.query);
    app.add_flag_callback(
        "--no-faults", [&] { inspect.query.faults = false; }, "Do not look for the statements that make a NaN");
    addFrameFlags(app, inspect.frame);
}

void addTraceFlags(CLI::App& app, TraceCommand& trace) {
    addFlag(app, "--pixel", "X,Y", "The pixel to trace; 0,0 is the bottom left", [&](const std::string& text) {
        const glm::ivec2 place = readPixelPlace(text);
        trace.request.pixel = {place.x, place.y};
    })->required();
    app.add_flag("--library", trace.request.entersLibrary, "Also trace the library's statements");
    addFrameFlags(app, trace.frame);
    app.remove_option(app.get_option("--watch"));
}

void addProfileFlags(CLI::App& app, ProfileCommand& profile) {
    addFlag(app, "-o,--output", "FILE", "Also write a heat map of each pixel's work, as a PNG",
            [&](const std::string& text) {
                if (extensionOf(text) != ".png") {
                    throw UsageError("-o", Message::format("a heat map is a PNG, and '{}' does not end in .png", text));
                }
                profile.heatMap = text;
            });
    addFrameFlags(app, profile.frame);
    app.remove_option(app.get_option("--watch"));
}

void addCheckFlags(CLI::App& app, CheckCommand& check) {
    app.add_option("SHADER", check.shaders, "Files or lessons' ids")->type_name("")->required();
    addShaderFlags(app, check.arguments);
    addDeviceFlag(app, check.device);
}

void addPortFlags(CLI::App& app, PortCommand& command) {
    addShaderOperand(app, command.shader);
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
    addDeviceFlag(app, command.device);
}

void addLspFlags(CLI::App& app, LspCommand& lsp) {
    addReadingFlags(app, lsp.glsl);
    app.add_flag("--stdio")->description("Talk on stdin and stdout, as it does anyway");
}

void addBakeFlags(CLI::App& app, BakeCommand& bake) {
    addFileFlags(app, bake.file, ".png .jpg .exr .r16 or .raw", defaultBakeSize);
    for (const BakeFlag& flag : bakeFlags()) {
        CLI::Option* option = addSetting(app, flag, bake.flags);
        if (!flag.bareValue.empty()) {
            option->expected(0, 1);
        }
    }
    addSetFlag(app, bake.assignments);
    addDeviceFlag(app, bake.device);
}

/// With no flag it would have no file to write, so it names the shader, as a lesson's id does.
bool opensBaker(const Strings& words) {
    const auto isSet = [](const char* name) { return std::getenv(name) != nullptr && *std::getenv(name) != '\0'; };
    return words.size() == 2 && words[1] == bakeId && (isSet("DISPLAY") || isSet("WAYLAND_DISPLAY"));
}

ExitStatus reportMistake(const CLI::App& app, const Message& mistake) {
    const auto subcommands = app.get_subcommands();
    return reportUsage(error("usage", "{}", mistake), subcommands.empty() ? "" : subcommands[0]->get_name());
}

} // namespace

Command parseArguments(int argc, const char* const* argv) {
    CLI::App app("Learn, tweak and export procedural noise. Without a subcommand, opens the window.", "noiselab");
    app.set_help_flag("-h,--help", "Print this help");
    app.set_version_flag("--version", "noiselab " NOISELAB_VERSION, "Print the version");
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
    addCheckFlags(addSubcommand("check", "Compile shaders and report their errors; needs no display", check), check);
    LessonCommand lesson;
    addLessonVerbs(addSubcommand("lesson", "Take the course from a terminal; needs no display", lesson), lesson);
    InspectCommand inspect;
    addInspectFlags(addSubcommand("inspect", "Print the numbers behind a picture; needs no display", inspect), inspect);
    TraceCommand trace;
    addTraceFlags(addSubcommand("trace", "Print all that one pixel computed; needs no display", trace), trace);
    ProfileCommand profile;
    addProfileFlags(addSubcommand("profile", "Estimate each line's cost; needs no display", profile), profile);

    LspCommand lsp;
    addLspFlags(addSubcommand("lsp", "Be a language server for your own editor; needs no display", lsp), lsp);
    DevicesCommand devices;
    addSubcommand("devices", "List what the other subcommands can draw on", devices);

    // A lesson's verbs have the flag themselves. For the others, `languageAskedFor` reads it.
    std::optional<Language> language;
    for (CLI::App* subcommand : app.get_subcommands([](CLI::App* each) { return each->get_name() != "lesson"; })) {
        addLanguageFlag(*subcommand, language);
    }

    const Strings words(argv, argv + argc);
    if (asksForCompletion(words)) {
        printCompletions(app, words);
        return ExitStatus::Done;
    }
    const Catalogue& catalogue = speak(languageAskedFor(words));
    if (opensBaker(words)) {
        return WindowCommand{std::string(bakeId)};
    }
    try {
        app.parse(argc, argv);
        if (app.get_subcommands().empty()) {
            return window;
        }
        // Otherwise they would be dropped in silence.
        if (!app.parse_order().empty()) {
            throw UsageError(app.parse_order().front()->get_name(), "must come after the subcommand");
        }
        return command;
    } catch (const CLI::Success& request) {
        translateHelp(app, catalogue);
        app.exit(request);
        return ExitStatus::Done;
    } catch (const CLI::ParseError& failure) {
        return reportMistake(app, Message::foreign(failure.what()));
    } catch (const UsageError& failure) {
        return reportMistake(app, failure.message);
    }
}

} // namespace noiselab::cli
