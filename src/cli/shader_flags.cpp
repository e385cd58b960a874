#include "cli/shader_flags.hpp"

#include "base/log.hpp"
#include "mesh/shapes.hpp"

namespace noiselab::cli {
namespace {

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
                    throw UsageError("--mesh", known.firstError().message);
                }
                stage.mesh = text;
            });
    addFlag(app, "--density", "N", "Segments across a plane or a terrain, or around another shape",
            [&](const std::string& text) { stage.density = readWholeNumber("--density", text); })
        ->check(CLI::Range(1, maxMeshDensity).description(""));
}

} // namespace

void addShaderOperand(CLI::App& app, std::string& shader) {
    app.add_option("SHADER", shader, "A file, a lesson's id, or a PNG that noiselab wrote")->type_name("")->required();
}

void addSetFlag(CLI::App& app, Strings& assignments) {
    addRepeatedFlag(app, "--set", "NAME=V[,V...]", "Set a uniform", [&](const std::string& text) {
        readPair("--set", text);
        assignments.push_back(text);
    });
}

void addReadingFlags(CLI::App& app, glsl::TranslateOptions& glsl) {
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
}

void addShaderFlags(CLI::App& app, ShaderArguments& arguments) {
    addSetFlag(app, arguments.assignments);
    addTextureFlags(app, arguments.load.textures);
    addStageFlags(app, arguments.load.stage);
    addReadingFlags(app, arguments.load.glsl);
    addFlag(app, "--watch", "VAR[@[FILE:]LINE][#N]", "Draw this variable or expression in place of the picture",
            [&](const std::string& text) {
                auto watch = glsl::parseWatch(text);
                if (!watch) {
                    throw UsageError("--watch", watch.firstError().message);
                }
                arguments.load.watch = std::move(*watch);
            });
    app.add_flag_callback("--verbose", startTrace, "Trace what happens, on stderr");
}

} // namespace noiselab::cli
