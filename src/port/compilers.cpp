#include "port/compilers.hpp"

#include "base/text.hpp"
#include "glsl/driver_log.hpp"
#include "os/atomic_file.hpp"
#include "os/subprocess.hpp"
#include "port/replace.hpp"

#include <algorithm>
#include <map>

namespace noiselab::port {
namespace {

Result<Subprocess::Outcome> runToEnd(std::vector<std::string> words, std::string_view input, std::string_view package) {
    const auto program = Subprocess::start(std::move(words));
    if (!program) {
        return program.firstError().withHint(fmt::format("on Debian, install the package {}", package));
    }
    // If it stops reading, its outcome says why.
    std::ignore = input.empty() || (*program)->write(std::as_bytes(std::span(input)));
    return (*program)->finish();
}

/// What glslang printed.
Result<std::string> runGlslang(const std::string& text, Stage stage, std::vector<std::string> flags) {
    flags.insert(flags.begin(), {"glslangValidator", "--stdin", "-S", stage == Stage::Vertex ? "vert" : "frag"});
    auto outcome = runToEnd(std::move(flags), text, "glslang-tools");
    if (!outcome) {
        return outcome.errors();
    }
    if (outcome->status == 0 && outcome->signal == 0) {
        return std::move(outcome->output);
    }
    // It calls its input 0 when it only checks, and stdin when it compiles.
    for (const glsl::LogEntry& entry : glsl::parseDriverLog(replaceAll(outcome->output, ": stdin:", ": 0:"))) {
        if (entry.severity == Severity::Error) {
            return error(refusedShader, "{}", entry.message).at({.line = entry.line});
        }
    }
    return error("program-failed", "glslang failed on this shader: {:.200}", trim(outcome->complaints));
}

int lineOfNode(std::string_view node) {
    return node.starts_with("0:") ? parseNumber<int>(node.substr(2, node.find(' ') - 2)).value_or(0) : 0;
}

/// Reads the lines `0:12  Function Definition: name(f1; ...` and `0:14  Function Call: name(f1; ...` of its tree.
std::vector<CheckedFunction> functionsIn(std::string_view tree) {
    std::vector<CheckedFunction> functions;
    std::vector<std::pair<std::size_t, std::string_view>> calls;
    std::map<std::string_view, std::size_t> bySignature;
    for (const std::string_view line : split(tree, '\n')) {
        const auto wordAfter = [&](std::string_view label) {
            const std::size_t at = line.find(label);
            const std::string_view rest = at == std::string_view::npos ? "" : line.substr(at + label.size());
            return rest.substr(0, rest.find(' '));
        };
        if (const std::string_view defined = wordAfter("Function Definition: "); !defined.empty()) {
            bySignature.emplace(defined, functions.size());
            functions.push_back({lineOfNode(line)});
        } else if (const std::string_view called = wordAfter("Function Call: ");
                   !called.empty() && !functions.empty()) {
            calls.emplace_back(functions.size() - 1, called);
        }
    }
    for (const auto& [caller, signature] : calls) {
        if (const auto callee = bySignature.find(signature); callee != bySignature.end()) {
            functions[caller].calls.insert(callee->second);
        }
    }
    return functions;
}

/// WebGL forbids two things that its GLSL allows. In the tree, a node's first operand is on the line after it.
Status checkForWebGl(std::string_view tree) {
    const std::vector<std::string_view> lines = split(tree, '\n');
    for (std::size_t index = 0; index + 1 < lines.size(); ++index) {
        const auto has = [&](std::size_t offset, std::string_view words) {
            return lines[index + offset].find(words) != std::string_view::npos;
        };
        const Location where{.line = lineOfNode(lines[index])};
        if (has(0, " Test condition and select (") && (has(0, "structure{") || has(0, "-element array"))) {
            return error(refusedShader, "WebGL has no ?: for structs and arrays").at(where);
        }
        if (has(0, " Comma (") && (has(0, " void)") || has(1, " void)") || has(0, "-element array"))) {
            return error(refusedShader, "WebGL has no comma operator for arrays, or for calls that return nothing")
                .at(where);
        }
    }
    return {};
}

} // namespace

Result<std::vector<CheckedFunction>> checkWithGlslang(const std::string& text, Stage stage, bool readsTree) {
    const auto tree = runGlslang(text, stage, readsTree ? std::vector<std::string>{"-i"} : std::vector<std::string>{});
    const Status sound = tree && text.starts_with("#version 300 es") ? checkForWebGl(*tree) : tree.status();
    return sound ? Result(functionsIn(*tree)) : sound.errors();
}

Result<std::string> crossCompile(const std::string& text, Stage stage, std::vector<std::string> flags) {
    std::error_code reportedWhenMade;
    const std::filesystem::path name = std::filesystem::temp_directory_path(reportedWhenMade) / "shader.spv";
    const auto folder = DraftFolder::createBeside(name);
    if (!folder) {
        return folder.errors();
    }
    const std::string binary = folder->draftOf(name).string();
    const auto compiled =
        runGlslang(text, stage, {"-G", "-g", "--auto-map-locations", "--auto-map-bindings", "-o", binary});
    flags.insert(flags.begin(), {"spirv-cross", binary, "--emit-line-directives", "--remove-unused-variables"});
    auto outcome = compiled ? runToEnd(std::move(flags), "", "spirv-cross") : compiled.errors();
    if (!outcome) {
        return outcome.errors();
    }
    if (outcome->status != 0 || outcome->signal != 0) {
        return error("program-failed", "SPIRV-Cross failed on this shader: {:.200}",
                     split(outcome->complaints, ':').back());
    }
    return std::move(outcome->output);
}

} // namespace noiselab::port
