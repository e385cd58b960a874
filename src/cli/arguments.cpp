#include "cli/arguments.hpp"

#include "base/log.hpp"
#include "base/text.hpp"
#include "output/export_job.hpp"

#include <CLI/CLI.hpp>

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
    const std::string lower = lowercase(text);
    const auto lengths = split(lower, 'x');
    const Size size{parseNumber<int>(lengths.front()).value_or(0), parseNumber<int>(lengths.back()).value_or(0)};
    if (lengths.size() > 2 || std::min(size.width, size.height) < 1 || std::max(size.width, size.height) > largest) {
        throw CLI::ValidationError("--size", fmt::format("'{}' is not WxH, each from 1 to {}", text, largest));
    }
    return size;
}

double readNumber(const char* flag, const std::string& text, double lowest, double highest) {
    const auto number = parseNumber<double>(text);
    if (!(number >= lowest && number <= highest)) {
        throw CLI::ValidationError(flag, fmt::format("'{}' is not a number from {} to {}", text, lowest, highest));
    }
    return *number;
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

void addTextureFlags(CLI::App& app, TextureChoices& textures) {
    addRepeatedFlag(app, "--texture", "NAME=IMAGE", "Give a sampler a picture", [&](const std::string& text) {
        const auto [name, source] = readPair("--texture", text);
        textures[name].source = source;
    });
    addRepeatedFlag(app, "--filter", "NAME=MODE", "nearest, linear or mipmap", [&](const std::string& text) {
        const auto [name, mode] = readPair("--filter", text);
        textures[name].filter = required(filterNamed(mode), "--filter", mode, "nearest, linear, mipmap");
    });
    addRepeatedFlag(app, "--wrap", "NAME=MODE", "repeat, clamp or mirror", [&](const std::string& text) {
        const auto [name, mode] = readPair("--wrap", text);
        textures[name].wrap = required(wrapNamed(mode), "--wrap", mode, "repeat, clamp, mirror");
    });
}

void addShaderFlags(CLI::App& app, ShaderArguments& arguments) {
    glsl::TranslateOptions& glsl = arguments.load.glsl;
    addRepeatedFlag(app, "--set", "NAME=V[,V...]", "Set a uniform", [&](const std::string& text) {
        readPair("--set", text);
        arguments.assignments.push_back(text);
    });
    addTextureFlags(app, arguments.load.textures);
    addRepeatedFlag(app, "-I", "DIR", "Look for includes here too",
                    [&](const std::string& folder) { glsl.includePaths.folders.emplace_back(folder); });
    addRepeatedFlag(app, "-D", "NAME[=V]", "Define a macro",
                    [&](const std::string& text) { glsl.defines.push_back(text); });
    Strings ids;
    for (const glsl::DialectFacts& facts : glsl::dialects) {
        ids.emplace_back(facts.id);
    }
    addFlag(app, "--dialect", "NAME", "In place of the one recognised: " + join(ids, ", "),
            [&glsl, ids](const std::string& id) {
                glsl.dialect = required(glsl::dialectNamed(id), "--dialect", id, join(ids, ", "));
            });
    app.add_flag_callback("--verbose", startTrace, "Trace what happens, on stderr");
}

void addWindowFlags(CLI::App& app, WindowCommand& window) {
    constexpr int largestWindow = 16384;
    app.add_option("SHADER", window.shader, "A file or a chapter's id; without it, the last one shown")->type_name("");
    addFlag(app, "--size", "WxH", "The window's size",
            [&](const std::string& text) { window.size = readSize(text, largestWindow); });
    addFlag(app, "--scale", "N", "The interface's scale, in place of the desktop's",
            [&](const std::string& text) { window.scale = static_cast<float>(readNumber("--scale", text, 0.5, 4)); });
    app.add_flag("--zen", window.zen, "Hide the panels");
    addShaderFlags(app, window.arguments);
}

void addRenderFlags(CLI::App& app, RenderCommand& render) {
    app.add_option("SHADER", render.shader, "A file or a chapter's id")->type_name("")->required();
    addFlag(app, "-o,--output", "OUT.png", "The file to write", [&](const std::string& text) {
        if (extensionOf(text) != ".png") {
            throw CLI::ValidationError("-o", fmt::format("'{}' does not end in .png", text));
        }
        render.output = text;
    })->required();
    addFlag(app, "--size", "WxH", "1536x1024 unless given",
            [&](const std::string& text) { render.size = readSize(text, maxExportEdge); });
    addFlag(app, "--time", "T", "In seconds; 0 unless given",
            [&](const std::string& text) { render.time = readNumber("--time", text, -1e9, 1e9); });
    addFlag(app, "--fps", "N", "Frame k is at time k/N; 60 unless given",
            [&](const std::string& text) { render.frameRate = readNumber("--fps", text, 0.001, 10000); });
    app.add_option("--pass", render.pass, "Show this buffer in place of the picture")->type_name("NAME");
    addShaderFlags(app, render.arguments);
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
    CheckCommand check;
    CLI::App& checkApp = addSubcommand("check", "Compile shaders and report their errors; needs no display", check);
    checkApp.add_option("SHADER", check.shaders, "Files or chapters' ids")->type_name("")->required();
    addShaderFlags(checkApp, check.arguments);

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
        const std::string subcommand = app.get_subcommands().empty() ? "" : app.get_subcommands()[0]->get_name() + " ";
        const Diagnostic usage =
            error("usage", "{}", failure.what()).withHint(fmt::format("see noiselab {}--help", subcommand));
        std::fputs(describe(usage).c_str(), stderr);
        return ExitStatus::WrongUsage;
    }
}

} // namespace noiselab::cli
