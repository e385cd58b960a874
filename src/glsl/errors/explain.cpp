#include "glsl/errors/explain.hpp"

#include "base/text.hpp"
#include "glsl/errors/driver_log.hpp"
#include "glsl/rewrite/variable_sizes.hpp"
#include "glsl/syntax/builtin_names.hpp"
#include "glsl/translate/read_code.hpp"

#include <algorithm>

namespace noiselab::glsl {
namespace {

std::string inUsersNames(std::string message, std::string_view sourceLine) {
    for (std::size_t at = message.find(ownPrefix); at != std::string::npos; at = message.find(ownPrefix, at)) {
        message.erase(at, ownPrefix.size());
    }
    for (const Token& written : lex(sourceLine)) {
        const auto legacy = std::ranges::find(legacyFunctions(), written.text, &LegacyName::old);
        if (legacy == legacyFunctions().end()) {
            continue;
        }
        for (const Token& word : lex(message)) {
            if (word.is(legacy->current)) {
                return message.replace(word.text.data() - message.data(), word.text.size(), legacy->old);
            }
        }
    }
    return message;
}

SourceLine sourceLineOf(const LogEntry& entry, const Translation& translation) {
    if (entry.line < 1) {
        return {translation.entry};
    }
    return translation.lines[std::min<std::size_t>(entry.line, translation.lines.size()) - 1];
}

Location locationOf(SourceLine from, const Source& source) {
    return from.line > 0 ? source.locate(from.file, from.line) : Location{source.files()[from.file].text.name};
}

Diagnostic inDriversWords(const LogEntry& entry, const Location& where, const Translation& translation) {
    std::string message = inUsersNames(entry.message, where.sourceLine);
    // Mesa lists the overloads on further lines, which are dropped here.
    message = message.substr(0, message.find("; candidates are"));
    Diagnostic refusal = error("compile", "{}", Message::foreign(message)).at(where);
    if (lineOf(translation.text, entry.line).find(lengthGuard) != std::string_view::npos &&
        lowercase(message).find("array size") != std::string::npos) {
        refusal.hint = Message::format("an array's length is a constant from 1 to {}", maxElements);
    }
    const bool namesVertexVariable =
        message.find("gl_Position") != std::string::npos || message.find("gl_VertexID") != std::string::npos;
    if (namesVertexVariable && !translation.options.isVertex) {
        refusal.hint = "this is a vertex shader: open the fragment shader that goes with it";
    }
    return refusal;
}

/// The driver decides what is an error, so a mistake that we found counts only if the driver reports the same place.
const Mistake* mistakeAt(const Location& where, std::span<const Mistake> mistakes, const Code& code) {
    const auto isThere = [&](const Token& token) {
        return token.line == where.line && code.source.files()[token.file].text.name == where.file;
    };
    const Mistake* nearby = nullptr;
    for (const Mistake& mistake : mistakes) {
        const Tokens reach = Tokens(code.tokens).subspan(mistake.reach.begin, mistake.reach.end - mistake.reach.begin);
        const bool isReported = where.line == 0 ? mistake.isFoundByLinker : std::ranges::any_of(reach, isThere);
        if (!isReported) {
            continue;
        }
        if (mistake.diagnostic.location.line == where.line) {
            return &mistake;
        }
        if (nearby == nullptr) {
            nearby = &mistake;
        }
    }
    return nearby;
}

} // namespace

Diagnostics explainLog(std::string_view log, const Translation& translation,
                       std::span<const std::string> libraryFunctions) {
    constexpr std::size_t mostErrors = 10;
    const auto read = readCodeAgain(translation, translation.hostDeclarations);
    const std::vector<Mistake> mistakes =
        read ? findMistakes(read->code, translation.macroNames, libraryFunctions) : std::vector<Mistake>();
    Diagnostics errors;
    std::vector<Location> blamed;
    for (const LogEntry& entry : parseDriverLog(log)) {
        const Location where = locationOf(sourceLineOf(entry, translation), *translation.source);
        if (entry.severity != Severity::Error || blamed.size() == mostErrors ||
            std::ranges::count(blamed, where) != 0) {
            continue;
        }
        blamed.push_back(where);
        const Mistake* mistake = read ? mistakeAt(where, mistakes, read->code) : nullptr;
        appendNew(errors, {mistake != nullptr ? mistake->diagnostic : inDriversWords(entry, where, translation)});
        if (mistake != nullptr && mistake->inMacro) {
            appendNew(errors, {*mistake->inMacro});
        }
    }
    if (errors.empty()) {
        errors.push_back(
            error("compile", "the driver refused this shader: {}", Message::foreign(std::string(trim(log))))
                .in(translation.source->files()[translation.entry].text.name));
    }
    return errors;
}

} // namespace noiselab::glsl
