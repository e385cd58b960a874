#include "glsl/service/rename.hpp"

#include "base/unicode.hpp"
#include "glsl/hosts/scene_inputs.hpp"
#include "glsl/semantics/built_ins.hpp"
#include "glsl/service/references.hpp"
#include "glsl/syntax/builtin_names.hpp"

#include <algorithm>
#include <set>

namespace noiselab::glsl::service {
namespace {

const Variable* globalOf(const Mention& mention) {
    const Variable* variable = mention.symbol.kind == Symbol::Kind::Variable
                                   ? &mention.reading->code.tree.variables[mention.symbol.index]
                                   : nullptr;
    return variable != nullptr && variable->scope == Scope::Global ? variable : nullptr;
}

/// Whether the host would give a uniform of this name its value.
bool isHostsUniform(const Reading& reading, std::string_view name) {
    constexpr std::string_view sizeSuffix = "Resolution";
    const auto isSampler = [&](std::string_view sampler) {
        const Variable* variable = reading.code.findGlobal(sampler);
        return variable != nullptr && reading.code.typeOf(*variable).kind == TypeKind::Opaque;
    };
    const bool isSize = name.ends_with(sizeSuffix) && isSampler(name.substr(0, name.size() - sizeSuffix.size()));
    const bool hasSize = reading.code.findGlobal(std::string(name).append(sizeSuffix)) != nullptr;
    const bool isWired = name.starts_with("u_buffer") || name.starts_with("u_doubleBuffer") ||
                         declaredByHost(Dialect::Shadertoy, name) != nullptr;
    return isSize || hasSize || isWired || findHostUniform(name) != nullptr ||
           (reading.stage != Stage::FlatFragment && findSceneUniform(name) != nullptr);
}

bool isHostsName(const Mention& mention, std::span<const Mention> all, std::string_view name) {
    if (mention.symbol.kind == Symbol::Kind::Function) {
        return name == "main" || name == "mainImage";
    }
    if (mention.symbol.kind == Symbol::Kind::Macro) {
        return name == "mainImage" || name == "main";
    }
    const Variable* global = globalOf(mention);
    if (global == nullptr) {
        return mention.symbol.kind == Symbol::Kind::Given;
    }
    if (global->storage == Storage::In) {
        // An input gets its value by its name, unless the user's vertex shader sets it.
        return std::ranges::none_of(all, [](const Mention& other) {
            const Variable* output = globalOf(other);
            return output != nullptr && output->storage == Storage::Out;
        });
    }
    return global->storage == Storage::Uniform && isHostsUniform(*mention.reading, name);
}

bool isInLibrary(const Mention& mention) {
    const auto file = mention.place ? mention.reading->fileAt(mention.place->file) : std::nullopt;
    return file && mention.reading->isLibrary(*file);
}

Status checkRenamable(std::span<const Mention> mentions) {
    if (mentions.empty()) {
        return error("rename-nothing", "there is no name of yours here to rename");
    }
    const std::string_view name = mentions.front().token->text;
    for (const Mention& mention : mentions) {
        if (mention.symbol.kind == Symbol::Kind::BuiltInFunction || mention.symbol.kind == Symbol::Kind::Swizzle ||
            name.starts_with("gl_")) {
            return error("rename-built-in", "'{}' is part of GLSL, so it cannot be renamed", name);
        }
        if (isHostsName(mention, mentions, name) || (!mention.place && mention.symbol.kind == Symbol::Kind::Macro)) {
            return error("rename-host", "the host knows '{}' by this name, so it cannot be renamed", name);
        }
        if (isInLibrary(mention)) {
            return error("rename-library", "'{}' is in the noise library, which is read-only", name);
        }
        if (!mention.place) {
            return error("rename-pasted", "a macro makes the name '{}' with ##, so it cannot be renamed", name);
        }
    }
    return {};
}

Status checkSpelling(std::string_view name) {
    const std::vector<Token> tokens = lex(name);
    if (tokens.size() != 1 || !tokens[0].isIdentifier() || !tokens[0].is(name) || name.size() > maxWordLength) {
        return error("rename-invalid", "'{}' is not a name: use ASCII letters, digits and _, and start with a letter",
                     printable(name));
    }
    constexpr auto alsoReserved = std::to_array<std::string_view>(
        {"precision", "highp",     "mediump", "lowp", "defined",   "main",     "mainImage", "input",
         "output",    "half",      "fixed",   "long", "short",     "unsigned", "static",    "extern",
         "external",  "interface", "sizeof",  "cast", "namespace", "superp"});
    const bool isReserved = isReservedEverywhere(name) || isTakenByLaterGlsl(name) ||
                            std::ranges::count(alsoReserved, name) != 0 || name.starts_with("gl_") ||
                            name.starts_with("GL_") || name.starts_with(ownPrefix) ||
                            name.find("__") != std::string_view::npos;
    if (isReserved || builtInType(name).isKnown() || !builtInOverloads(name).empty()) {
        return error("rename-reserved", "'{}' is one of GLSL's own words, so it cannot be a name", name);
    }
    return {};
}

Diagnostic collisionWith(std::string_view name) {
    return error("rename-collides", "'{}' already means something else where this name is used", name);
}

/// Finds the collisions that leave each name's meaning as it is, and that a driver or the host would still mind.
Status checkFree(std::span<const Mention> mentions, std::string_view name) {
    for (const Mention& mention : mentions) {
        const Reading& reading = *mention.reading;
        const Code& code = reading.code;
        const Variable* global = globalOf(mention);
        const bool isUniform = mention.symbol.kind == Symbol::Kind::DirectiveUniform ||
                               (global != nullptr && global->storage == Storage::Uniform);
        if ((isUniform && isHostsUniform(reading, name)) || declaredByHost(Dialect::Shadertoy, name) != nullptr) {
            return error("rename-host", "the host sets '{}' itself: choose another name", name);
        }
        const bool isTopLevel = global != nullptr || (mention.symbol.kind != Symbol::Kind::Variable &&
                                                      mention.symbol.kind != Symbol::Kind::MacroParameter);
        const bool isTaken = code.semantics.overloads.contains(name) || code.findGlobal(name) != nullptr ||
                             reading.findDirectiveUniform(name) != nullptr ||
                             std::ranges::any_of(code.tree.structures, [&](const Structure& each) {
                                 return each.name && code.text(*each.name) == name;
                             });
        if (reading.findMacro(name) != nullptr || reading.preprocessed.testedMacros.contains(name) ||
            (isTopLevel && isTaken)) {
            return collisionWith(name);
        }
        if (mention.symbol.kind == Symbol::Kind::MacroParameter) {
            const WrittenMacro& macro = reading.macros[mention.symbol.index];
            const Tokens rest = reading.tokensOf(macro.file).subspan(macro.name, macro.extent.end - macro.name);
            if (std::ranges::count(rest, name, &Token::text) != 0) {
                return collisionWith(name);
            }
        }
    }
    return {};
}

/// Whether the code is the same up to the one name, and each name in it still means what it did.
bool meansTheSame(const Reading& before, const Reading& after, std::string_view oldName, std::string_view newName) {
    const auto isSame = [&](const Token& one, const Token& other) {
        return one.is(other.text) || (one.is(oldName) && other.is(newName));
    };
    const auto hidesCall = [](const Meaning& meaning) {
        return meaning.variable && meaning.referent != Referent::Variable;
    };
    const Semantics& was = before.code.semantics;
    const Semantics& is = after.code.semantics;
    return std::ranges::equal(before.code.tokens, after.code.tokens, isSame) &&
           symbolsOfCode(before) == symbolsOfCode(after) && was.redeclarations.size() == is.redeclarations.size() &&
           std::ranges::equal(was.meanings, is.meanings, {}, hidesCall, hidesCall);
}

bool hasMemberTwice(const Code& code, std::string_view name) {
    return std::ranges::any_of(code.tree.structures, [&](const Structure& structure) {
        return std::ranges::count(structure.members, name,
                                  [&](std::size_t member) { return code.text(code.tree.variables[member].name); }) > 1;
    });
}

std::vector<FileEdits> editsOf(std::span<const Mention> mentions, std::string_view newName) {
    std::set<Place> places;
    for (const Mention& mention : mentions) {
        places.insert(mention.place.value_or(Place{}));
    }
    std::vector<FileEdits> files;
    for (const Place& place : places) {
        if (files.empty() || files.back().file != place.file) {
            files.push_back({place.file});
        }
        files.back().edits.push_back({place.span, std::string(newName)});
    }
    return files;
}

} // namespace

Result<Span> renameTargetAt(const Analysis& analysis, std::size_t offset) {
    const std::vector<Mention> mentions = mentionsTiedTo(analysis, offset);
    RETURN_IF_FAILED(checkRenamable(mentions));
    // The first mention is the one that the search began with.
    return mentions.front().place.value_or(Place{}).span;
}

Result<std::vector<FileEdits>> renameAt(const Analysis& analysis, std::size_t offset, std::string_view newName) {
    const std::vector<Mention> mentions = mentionsTiedTo(analysis, offset);
    RETURN_IF_FAILED(checkRenamable(mentions));
    const std::string_view oldName = mentions.front().token->text;
    if (newName == oldName) {
        return std::vector<FileEdits>();
    }
    RETURN_IF_FAILED(checkSpelling(newName));
    // One mention of each symbol is enough for the checks, which search the whole code.
    std::set<std::pair<const Reading*, Symbol>> seen;
    std::vector<Mention> distinct;
    std::ranges::copy_if(mentions, std::back_inserter(distinct),
                         [&](const Mention& each) { return seen.emplace(each.reading, each.symbol).second; });
    RETURN_IF_FAILED(checkFree(distinct, newName));

    std::vector<FileEdits> edits = editsOf(mentions, newName);
    const Analysis renamed = analysis.after(edits);
    const bool isSame =
        std::ranges::equal(analysis.readings, renamed.readings, [&](const auto& before, const auto& after) {
            return meansTheSame(*before, *after, oldName, newName) && !hasMemberTwice(after->code, newName);
        });
    if (!isSame) {
        return collisionWith(newName);
    }
    return edits;
}

} // namespace noiselab::glsl::service
