#include "port/glsl_host.hpp"

#include "glsl/rewrite/vertex_interface.hpp"
#include "port/comments.hpp"
#include "port/compilers.hpp"
#include "port/edits.hpp"
#include "port/prune.hpp"
#include "port/webgl_rules.hpp"

#include <algorithm>

namespace noiselab::port {
namespace {

ShaderStage shaderStageOf(const WorkingCopy& copy) {
    return copy.original.options.isVertex ? ShaderStage::Vertex : ShaderStage::Fragment;
}

int lineCount(std::string_view text) {
    return static_cast<int>(std::ranges::count(text, '\n'));
}

/// Restates a compiler's error with the user's own line and names.
Diagnostic explained(const Diagnostic& cause, const WorkingCopy& copy, const Listing& listing, const GlslHost& host) {
    if (cause.name != refusedShader) {
        return cause;
    }
    Message words = cause.message;
    words.replaceInArguments(glsl::ownPrefix, "");
    return error(refusedShader, "{} cannot express this: {}", host.title, words)
        .at(locate(copy, listing, cause.location.line - lineCount(host.before)));
}

Result<Listing> checkAndPrune(WorkingCopy& copy, const GlslHost& host, MacroUse macros) {
    pruneLibrary(copy);
    const Listing listing = list(copy, macros);
    const Status checked = checkWithGlslang(host.before + listing.text + std::string(host.after), shaderStageOf(copy));
    if (!checked) {
        return explained(checked.firstError(), copy, listing, host);
    }
    if (const auto violation = host.es ? findWebGlViolation(copy.code()) : std::nullopt) {
        const int line = listing.lines.at(copy.code().tokens[violation->token].line) + lineCount(host.before);
        return explained(error(refusedShader, "{}", violation->rule).at({.line = line}), copy, listing, host);
    }
    return listing;
}

Result<std::string> writeOnce(const glsl::Translation& shader, const GlslHost& host, const Adaptation& adapt,
                              std::optional<std::string> rewritten) {
    auto copy = openWorkingCopy(shader, {host.declarations, std::move(rewritten), host.es});
    RETURN_IF_FAILED(copy);
    RETURN_IF_FAILED(adapt(*copy));
    const auto listing = checkAndPrune(*copy, host, MacroUse::Keep);
    RETURN_IF_FAILED(listing);
    return listing->text;
}

Result<std::string> rewriteWithSpirvCross(const glsl::Translation& shader, const GlslHost& host) {
    auto copy = openWorkingCopy(shader, {.forWebGl = host.es});
    RETURN_IF_FAILED(copy);
    for (const auto& attribute : glsl::threeJsAttributes) {
        if (shader.options.isVertex && copy->code().findGlobal(attribute.first) == nullptr) {
            copy->opening += fmt::format("in {} {};\n", attribute.second, attribute.first);
        }
    }
    // SPIR-V loses the layout, so `openWorkingCopy` declares it again for the translated code.
    eraseFragCoordDeclaration(*copy);
    zeroVariables(*copy);
    startAtMain(*copy);
    return translateCopy(*copy, host.title,
                         host.es ? std::vector<std::string>{"--es", "--version", "300"}
                                 : std::vector<std::string>{"--version", "330", "--no-420pack-extension"});
}

} // namespace

Result<std::string> writeForHost(const glsl::Translation& shader, const GlslHost& host, const Adaptation& adapt,
                                 Diagnostics& warnings) {
    auto asWritten = writeOnce(shader, host, adapt, {});
    if (asWritten || asWritten.firstError().name != refusedShader) {
        return asWritten;
    }
    const auto rewritten = rewriteWithSpirvCross(shader, host);
    if (!rewritten && rewritten.firstError().name == "program-missing") {
        return rewritten.errors();
    }
    if (!rewritten) {
        return asWritten;
    }
    auto translated = writeOnce(shader, host, adapt, *rewritten);
    if (!translated) {
        return asWritten;
    }
    const Message& cause = asWritten.firstError().message;
    appendNew(
        warnings,
        {warning("port-translated",
                 "{} does not take this line as it is, so the code was translated, and reads less well", host.title)
             .at(asWritten.firstError().location)
             .withHint(cause.text().find("WebGL") != std::string::npos || !host.es
                           ? cause
                           : "to keep your own text, write 2.0 for 2 and float(i) for i wherever a float is meant")});
    return translated;
}

Result<std::string> translateCopy(WorkingCopy& copy, std::string_view hostTitle, std::vector<std::string> flags) {
    const GlslHost desktop{.title = hostTitle, .before = "#version 450 core\n"};
    const auto listing = checkAndPrune(copy, desktop, MacroUse::Expand);
    RETURN_IF_FAILED(listing);
    const auto translated = crossCompile(desktop.before + listing->text, shaderStageOf(copy), std::move(flags));
    if (!translated) {
        return explained(translated.firstError(), copy, *listing, desktop);
    }
    return withCommentsOf("\n" + listing->text, *translated);
}

} // namespace noiselab::port
