#include "glsl/service/references.hpp"

#include <algorithm>
#include <map>
#include <set>

namespace noiselab::glsl::service {
namespace {

/// Whether other passes or the other stage find it by its name.
bool isSharedByName(const Reading& reading, Symbol symbol) {
    const Tree& tree = reading.code.tree;
    const auto isShared = [&](Storage storage) {
        return storage == Storage::Uniform || storage == (reading.stage == Stage::Vertex ? Storage::Out : Storage::In);
    };
    if (symbol.kind == Symbol::Kind::Variable && tree.variables[symbol.index].scope != Scope::Member) {
        return tree.variables[symbol.index].scope == Scope::Global && isShared(tree.variables[symbol.index].storage);
    }
    const auto isInBlock = [&](const Declaration* global) {
        if (!global->isInterfaceBlock || !global->structure || !isShared(global->qualifiers.storage)) {
            return false;
        }
        const bool isMember = symbol.kind == Symbol::Kind::Variable &&
                              std::ranges::count(tree.structures[*global->structure].members, symbol.index) != 0;
        return isMember || symbol == Symbol{Symbol::Kind::Structure, *global->structure};
    };
    return symbol.kind == Symbol::Kind::DirectiveUniform || std::ranges::any_of(tree.globals, isInBlock);
}

class MentionFinder {
public:
    explicit MentionFinder(std::string_view name) : name_(name) {}

    void addFromCode(const Reading& reading) {
        const Code& code = reading.code;
        const std::vector<Symbol> symbols = symbolsOfCode(reading);
        for (TokenIndex index = 0; index < symbols.size(); ++index) {
            const Symbol::Kind kind = symbols[index].kind;
            const bool wasSkipped = kind == Symbol::Kind::None && !code.tree.errors.empty();
            if (!code.tokens[index].is(name_) || kind == Symbol::Kind::Unresolved || wasSkipped) {
                continue;
            }
            const auto place = reading.placeOf(code.tokens[index]);
            add({&reading, symbols[index], &code.tokens[index], place});
            if (place) {
                explained_.insert(*place);
            }
        }
    }

    /// Call this after `addFromCode` for every reading, because one pass may explain what another leaves out.
    void addGuesses(const Reading& reading) {
        for (const SourceFile& file : reading.source.files()) {
            for (const Token& token : file.tokens) {
                if (!token.is(name_)) {
                    continue;
                }
                const auto place = reading.placeOf(token);
                if (place && explained_.contains(*place)) {
                    continue;
                }
                const std::size_t offset = token.text.data() - file.text.bytes.data();
                add({&reading, guessSymbol({reading, token.file, offset}), &token, place});
            }
        }
    }

    [[nodiscard]] std::vector<Mention> tiedTo(const Place& start) const {
        using Identity = std::pair<const Reading*, Symbol>;
        std::vector<Identity> identities;
        identities.reserve(mentions_.size());
        for (const Mention& mention : mentions_) {
            identities.push_back(isSharedByName(*mention.reading, mention.symbol)
                                     ? Identity{}
                                     : Identity{mention.reading, mention.symbol});
        }
        std::set<Place> places{start};
        std::set<Identity> symbols;
        std::vector<bool> isTaken(mentions_.size());
        std::vector<Mention> tied;
        for (bool grew = true; grew;) {
            grew = false;
            for (std::size_t index = 0; index < mentions_.size(); ++index) {
                const Mention& mention = mentions_[index];
                if (isTaken[index] ||
                    !(symbols.contains(identities[index]) || (mention.place && places.contains(*mention.place)))) {
                    continue;
                }
                isTaken[index] = grew = true;
                tied.push_back(mention);
                symbols.insert(identities[index]);
                places.insert(mention.place.value_or(start));
            }
        }
        return tied;
    }

private:
    void add(Mention mention) {
        if (mention.symbol.kind == Symbol::Kind::AnyOverload) {
            for (const Signature* signature : overloadsOf(mention.reading->code, mention.symbol, name_)) {
                mention.symbol = {Symbol::Kind::Function, signature->declaration->name};
                mentions_.push_back(mention);
            }
        } else if (mention.symbol.kind != Symbol::Kind::None) {
            mentions_.push_back(std::move(mention));
        }
    }

    std::string_view name_;
    std::vector<Mention> mentions_;
    std::set<Place> explained_;
};

} // namespace

std::optional<Place> definitionAt(const Analysis& analysis, std::size_t offset) {
    const auto caret = analysis.caretAt(offset);
    if (!caret) {
        return std::nullopt;
    }
    const Reading& reading = caret->reading;
    if (const auto path = caret->touched(TokenKind::String)) {
        for (const auto& [name, file] : reading.record.includes) {
            if (file && name.text.data() == caret->tokens()[*path].text.data()) {
                return Place{reading.source.files()[*file].text.realPath};
            }
        }
    }
    const auto written = caret->touched(TokenKind::Identifier);
    const Token* declared =
        written ? declarationOf(reading, symbolAt(*caret, *written), caret->tokens()[*written]) : nullptr;
    return declared != nullptr ? reading.placeOf(*declared) : std::nullopt;
}

std::vector<Mention> mentionsTiedTo(const Analysis& analysis, std::size_t offset) {
    const auto caret = analysis.caretAt(offset);
    const auto written = caret ? caret->touched(TokenKind::Identifier) : std::nullopt;
    if (!caret || !written) {
        return {};
    }
    const std::string_view name = caret->tokens()[*written].text;
    MentionFinder finder(name);
    for (const auto& reading : analysis.readings) {
        finder.addFromCode(*reading);
    }
    for (const auto& reading : analysis.readings) {
        finder.addGuesses(*reading);
    }
    return finder.tiedTo({analysis.file, caret->spanOf(name)});
}

std::vector<Reference> referencesAt(const Analysis& analysis, std::size_t offset) {
    std::map<Place, bool> declares;
    for (const Mention& mention : mentionsTiedTo(analysis, offset)) {
        if (mention.place) {
            const Token* declared = declarationOf(*mention.reading, mention.symbol, *mention.token);
            declares[*mention.place] |= declared != nullptr && declared->text.data() == mention.token->text.data();
        }
    }
    std::vector<Reference> references;
    references.reserve(declares.size());
    for (const auto& [place, isDeclaration] : declares) {
        references.push_back({place, isDeclaration});
    }
    return references;
}

} // namespace noiselab::glsl::service
