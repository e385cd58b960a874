#include "port/compilers.hpp"

#include "base/text.hpp"
#include "glsl/errors/driver_log.hpp"
#include "os/atomic_file.hpp"
#include "os/subprocess.hpp"

namespace noiselab::port {
namespace {

Result<Subprocess::Outcome> runToEnd(std::vector<std::string> words, std::string_view input, std::string_view package) {
    const auto program = Subprocess::start(std::move(words));
    if (!program) {
        return program.firstError().withHint("on Debian, install the package {}", package);
    }
    if (!input.empty()) {
        // If the program stops reading, its outcome says why.
        std::ignore = (*program)->write(std::as_bytes(std::span(input)));
    }
    return (*program)->finish();
}

/// Returns what glslang printed.
Result<std::string> runGlslang(const std::string& text, ShaderStage stage, std::vector<std::string> flags) {
    flags.insert(flags.begin(), {"glslangValidator", "--stdin", "-S", stage == ShaderStage::Vertex ? "vert" : "frag"});
    auto outcome = runToEnd(std::move(flags), text, "glslang-tools");
    RETURN_IF_FAILED(outcome);
    if (outcome->status == 0 && outcome->signal == 0) {
        return std::move(outcome->output);
    }
    // glslang calls its input "0" when it only checks, and "stdin" when it compiles.
    for (const glsl::LogEntry& entry : glsl::parseDriverLog(replaceAll(outcome->output, ": stdin:", ": 0:"))) {
        if (entry.severity == Severity::Error) {
            return error(refusedShader, "{}", Message::foreign(entry.message)).at({.line = entry.line});
        }
    }
    return error("program-failed", "glslang failed on this shader: {:.200}", trim(outcome->complaints));
}

} // namespace

Status checkWithGlslang(const std::string& text, ShaderStage stage) {
    return runGlslang(text, stage, {}).status();
}

Result<std::string> crossCompile(const std::string& text, ShaderStage stage, std::vector<std::string> flags) {
    std::error_code reportedWhenMade;
    const std::filesystem::path name = std::filesystem::temp_directory_path(reportedWhenMade) / "shader.spv";
    const auto folder = TemporaryFolder::createBeside(name);
    RETURN_IF_FAILED(folder);
    const std::string binary = folder->temporaryOf(name).string();
    RETURN_IF_FAILED(
        runGlslang(text, stage, {"-G", "-g", "--auto-map-locations", "--auto-map-bindings", "-o", binary}));
    flags.insert(flags.begin(), {"spirv-cross", binary, "--emit-line-directives", "--remove-unused-variables"});
    auto outcome = runToEnd(std::move(flags), "", "spirv-cross");
    RETURN_IF_FAILED(outcome);
    if (outcome->status != 0 || outcome->signal != 0) {
        return error("program-failed", "SPIRV-Cross failed on this shader: {:.200}",
                     split(outcome->complaints, ':').back());
    }
    return std::move(outcome->output);
}

} // namespace noiselab::port
