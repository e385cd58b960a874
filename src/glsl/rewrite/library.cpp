#include "glsl/rewrite/library.hpp"

#include "glsl/rewrite/token_edits.hpp"
#include "glsl/semantics/call_graph.hpp"

namespace noiselab::glsl {

bool isShipped(const SourceFile& file, const std::filesystem::path& library) {
    return !library.empty() && file.text.name.starts_with((library / "").lexically_normal().string());
}

std::vector<bool> libraryFilesOf(const Code& code, std::uint16_t entry, const std::filesystem::path& library) {
    std::vector<bool> inLibrary;
    for (const SourceFile& file : code.source.files()) {
        inLibrary.push_back(inLibrary.size() > entry && isShipped(file, library));
    }
    return inLibrary;
}

bool isLibraryFunction(const Code& code, const Function& function, const std::vector<bool>& inLibrary) {
    const Token& name = code.tokens[function.name];
    return inLibrary[name.file] && inLibrary[code.tokens[function.extent.begin].file] && !name.is("main") &&
           !name.is("mainImage");
}

void dropUnusedLibrary(Code& code, std::uint16_t entry, const std::filesystem::path& library) {
    // Code that we could not parse may call anything.
    if (!code.tree.errors.empty()) {
        return;
    }
    const std::vector<bool> inLibrary = libraryFilesOf(code, entry, library);
    // The driver must see both of two definitions, to refuse the second.
    std::unordered_set<TokenIndex> declaredAgain;
    for (const Redeclaration& redeclaration : code.semantics.redeclarations) {
        declaredAgain.insert(redeclaration.earlier);
    }
    std::vector<const Function*> candidates;
    std::vector<Extent> others;
    for (const Declaration* global : code.tree.globals) {
        const Function* function = global->function;
        if (function != nullptr && isLibraryFunction(code, *function, inLibrary) &&
            !declaredAgain.contains(function->name)) {
            candidates.push_back(function);
        } else {
            others.push_back(global->extent);
        }
    }
    if (candidates.empty()) {
        return;
    }
    const Signatures needed = functionsReachedFrom(code, std::move(others));
    TokenEdits edits;
    for (const Function* function : candidates) {
        if (!needed.contains(code.semantics.signatureOf.at(function))) {
            edits.erase(function->extent);
        }
    }
    edits.applyTo(code);
}

} // namespace noiselab::glsl
