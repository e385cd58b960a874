#include "glsl/rewrite/specialisation.hpp"

#include "glsl/rewrite/library.hpp"
#include "glsl/rewrite/library_variants.hpp"
#include "glsl/semantics/call_graph.hpp"

#include <algorithm>
#include <cstddef>
#include <map>
#include <string_view>
#include <unordered_set>
#include <utility>
#include <vector>

namespace noiselab::glsl {
namespace {

using FunctionSet = std::unordered_set<const Function*>;

/// A function with a prototype is left out, because its variants would need prototypes too.
FunctionSet functionsToSpecialise(const Code& code, const std::vector<bool>& inLibrary) {
    FunctionSet functions;
    for (const Function& function : code.tree.functions) {
        if (function.body != nullptr && isLibraryFunction(code, function, inLibrary)) {
            functions.insert(&function);
        }
    }
    for (const Function& function : code.tree.functions) {
        if (const auto signature = code.semantics.signatureOf.find(&function);
            function.body == nullptr && signature != code.semantics.signatureOf.end()) {
            functions.erase(signature->second->definition);
        }
    }
    return functions;
}

/// The names in the calls that may mean one of `library`. Empty if we are not sure what one of them means.
std::vector<TokenIndex> callsOfLibrary(const Code& code, const FunctionSet& library) {
    const auto isTyped = [&](ExpressionId argument) { return code.typeOf(argument).isKnown(); };
    const auto isInLibrary = [&](const Signature* target) { return library.contains(target->definition); };
    std::vector<TokenIndex> calls;
    for (ExpressionId id = 0; id < code.tree.expressions.size(); ++id) {
        const Meaning& meaning = code.meaning(id);
        if (meaning.referent != Referent::Function || std::ranges::none_of(targetsOf(code, id), isInLibrary)) {
            continue;
        }
        if (meaning.signature == nullptr || meaning.variable ||
            !std::ranges::all_of(code.tree.operandsOf(id), isTyped)) {
            return {};
        }
        calls.push_back(code.expression(id).token);
    }
    return calls;
}

/// Whether each of `calls` outside the library has a variant. One in the length of an array would have none.
bool coversCalls(const LibraryVariants& found, const std::vector<TokenIndex>& calls, const FunctionSet& library) {
    std::map<TokenIndex, Extent> extentsByEnd;
    for (const Function* function : library) {
        extentsByEnd[function->extent.end] = function->extent;
    }
    return std::ranges::all_of(calls, [&](TokenIndex call) {
        const auto next = extentsByEnd.upper_bound(call);
        return (next != extentsByEnd.end() && next->second.contains(call)) || found.calls.contains(call);
    });
}

/// Writes the code's tokens again, with the variants that are called in place of each library function.
class VariantWriter {
public:
    VariantWriter(const Code& code, const LibraryVariants& found)
        : code_(code), found_(found), names_(found.variants.size()) {
        std::vector<bool> needed(found.variants.size());
        for (const auto& [name, variant] : found.calls) {
            needed[variant] = true;
        }
        for (std::size_t left = needed.size(); left > 0; --left) {
            for (const auto& [name, variant] : found.variants[left - 1].calls) {
                needed[variant] = needed[variant] || needed[left - 1];
            }
        }
        for (std::size_t index = 0; index < needed.size(); ++index) {
            if (needed[index]) {
                name(index);
            }
        }
    }

    [[nodiscard]] bool dropsAnything() const { return dropsAnything_; }

    std::vector<Token> write(const FunctionSet& library) {
        TokenIndex written = 0;
        for (const Function& function : code_.tree.functions) {
            if (library.contains(&function)) {
                writeOtherCode({written, function.extent.begin});
                for (const std::size_t variant : variantsOf_[function.name]) {
                    writeVariant(variant);
                }
                written = function.extent.end;
            }
        }
        writeOtherCode({written, code_.tokens.size()});
        return std::move(tokens_);
    }

private:
    void name(std::size_t index) {
        const LibraryVariant& variant = found_.variants[index];
        std::vector<std::size_t>& siblings = variantsOf_[variant.function->name];
        siblings.push_back(index);
        names_[index] = code_.text(variant.function->name);
        if (siblings.size() > 1) {
            names_[index] = code_.source.keep(fmt::format("{}{}_{}", ownPrefix, names_[index], siblings.size()));
        }
        dropsAnything_ = dropsAnything_ || std::ranges::count(variant.dropped, true) != 0;
    }

    void writeToken(TokenIndex index, const VariantCalls& calls) {
        Token& token = tokens_.emplace_back(code_.tokens[index]);
        if (const auto call = token.isIdentifier() ? calls.find(index) : calls.end(); call != calls.end()) {
            token.text = names_[call->second];
        }
    }

    void writeOtherCode(Extent extent) {
        for (TokenIndex index = extent.begin; index < extent.end; ++index) {
            writeToken(index, found_.calls);
        }
    }

    void writeVariant(std::size_t number) {
        const LibraryVariant& variant = found_.variants[number];
        const Extent extent = variant.function->extent;
        for (TokenIndex index = extent.begin; index < extent.end; ++index) {
            if (!variant.dropped[index - extent.begin]) {
                writeToken(index, variant.calls);
            }
            if (index == variant.function->name) {
                tokens_.back().text = names_[number];
            }
        }
    }

    const Code& code_;
    const LibraryVariants& found_;
    /// In the order of the variants.
    std::vector<std::string_view> names_;
    /// The variants that are called, by the index of their function's name.
    std::map<TokenIndex, std::vector<std::size_t>> variantsOf_;
    bool dropsAnything_ = false;
    std::vector<Token> tokens_;
};

} // namespace

void specialiseLibrary(Code& code, std::uint16_t entry, const std::filesystem::path& library) {
    if (!code.tree.errors.empty() || !code.semantics.redeclarations.empty()) {
        return;
    }
    const FunctionSet functions = functionsToSpecialise(code, libraryFilesOf(code, entry, library));
    if (functions.empty()) {
        return;
    }
    const std::vector<TokenIndex> calls = callsOfLibrary(code, functions);
    if (calls.empty()) {
        return;
    }
    const auto found = findLibraryVariants(code, functions);
    if (!found || !coversCalls(*found, calls, functions)) {
        return;
    }
    if (VariantWriter writer(code, *found); writer.dropsAnything()) {
        code.tokens = writer.write(functions);
        code.parseAgain();
    }
}

} // namespace noiselab::glsl
