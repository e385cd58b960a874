#include "port/prune.hpp"

#include <algorithm>

namespace noiselab::port {
namespace {

void pruneFunctions(Draft& draft, const Listing& listing, std::span<const CheckedFunction> functions) {
    glsl::Code& code = draft.code();
    const auto lineOf = [&](glsl::TokenIndex index) { return listing.lines[code.tokens[index].line]; };
    std::map<std::size_t, glsl::Extent> unneeded;
    for (const LibraryPart& part : draft.library) {
        const auto same = std::ranges::find_if(functions, [&](const CheckedFunction& function) {
            return part.body && function.line >= lineOf(part.name) && function.line <= lineOf(*part.body);
        });
        if (same != functions.end()) {
            unneeded[same - functions.begin()] = part.extent;
        }
    }
    std::vector<std::size_t> callers;
    for (std::size_t index = 0; index < functions.size(); ++index) {
        if (!unneeded.contains(index)) {
            callers.push_back(index);
        }
    }
    for (std::size_t next = 0; next < callers.size(); ++next) {
        for (const std::size_t callee : functions[callers[next]].calls) {
            if (unneeded.erase(callee) != 0) {
                callers.push_back(callee);
            }
        }
    }
    for (const auto& [index, extent] : unneeded) {
        code.erase(extent.begin, extent.end);
    }
}

/// From the last to the first, since each can only be named after its declaration.
void pruneDeclarations(Draft& draft) {
    glsl::Code& code = draft.code();
    std::vector<LibraryPart> parts = draft.library;
    std::ranges::sort(parts, std::greater(), &LibraryPart::name);
    for (const LibraryPart& part : parts) {
        const auto names = [&](const glsl::Token& token) { return firstWord(token.text) == code.text(part.name); };
        if (!part.body && std::ranges::none_of(std::span(code.tokens).subspan(part.extent.end), names)) {
            code.erase(part.extent.begin, part.extent.end);
        }
    }
}

} // namespace

void pruneLibrary(Draft& draft, const Listing& listing, std::span<const CheckedFunction> functions) {
    pruneFunctions(draft, listing, functions);
    pruneDeclarations(draft);
}

} // namespace noiselab::port
