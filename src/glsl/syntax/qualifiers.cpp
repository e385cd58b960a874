#include "glsl/syntax/qualifiers.hpp"

#include "glsl/syntax/basic_type.hpp"

#include <array>

namespace noiselab::glsl {
namespace {

enum class Reserved : std::uint8_t { Always, InLaterVersions };

struct QualifierWord {
    std::string_view text;
    Reserved reserved;
    std::optional<Storage> storage;
};

constexpr auto qualifierWords = std::to_array<QualifierWord>({
    {"const", Reserved::Always, Storage::Const},
    {"uniform", Reserved::Always, Storage::Uniform},
    {"in", Reserved::Always, Storage::In},
    {"varying", Reserved::Always, Storage::In},
    {"attribute", Reserved::Always, Storage::In},
    {"out", Reserved::Always, Storage::Out},
    {"inout", Reserved::Always, Storage::InOut},
    {"highp", Reserved::Always},
    {"mediump", Reserved::Always},
    {"lowp", Reserved::Always},
    {"invariant", Reserved::Always},
    {"volatile", Reserved::Always},
    {"buffer", Reserved::InLaterVersions, Storage::Buffer},
    {"flat", Reserved::InLaterVersions},
    {"smooth", Reserved::InLaterVersions},
    {"noperspective", Reserved::InLaterVersions},
    {"centroid", Reserved::InLaterVersions},
    {"sample", Reserved::InLaterVersions},
    {"precise", Reserved::InLaterVersions},
    {"coherent", Reserved::InLaterVersions},
    {"restrict", Reserved::InLaterVersions},
    {"readonly", Reserved::InLaterVersions},
    {"writeonly", Reserved::InLaterVersions},
});

bool atLayout(const Cursor& cursor, Scope scope) {
    return cursor.at("layout") && cursor.peek(1).is("(") && (scope == Scope::Global || scope == Scope::Member);
}

const QualifierWord* qualifierAt(const Cursor& cursor) {
    const Token& token = cursor.peek();
    const Token& next = cursor.peek(1);
    // A qualifier may come right before a semicolon, as in `layout(...) in;`.
    if (!token.isIdentifier() || (!next.isIdentifier() && !next.is(";"))) {
        return nullptr;
    }
    for (const QualifierWord& word : qualifierWords) {
        if (!token.is(word.text)) {
            continue;
        }
        const bool typeFollows = next.isIdentifier() && (cursor.peek(2).isIdentifier() || cursor.peek(2).is("{") ||
                                                         basicType(next.text) || next.is("layout"));
        return word.reserved == Reserved::Always || typeFollows ? &word : nullptr;
    }
    return nullptr;
}

void readLayout(Cursor& cursor, Qualifiers& qualifiers) {
    // The list must stay short, because each name of the declaration gets a copy of it.
    constexpr std::size_t mostNames = 32;
    cursor.advance();
    cursor.advance();
    do {
        if (cursor.peek().isIdentifier() && qualifiers.layout.size() < mostNames) {
            qualifiers.layout.push_back(cursor.position());
        }
        while (!cursor.atEnd() && !cursor.at(",") && !cursor.at(")") && !cursor.at(";")) {
            cursor.skip();
        }
    } while (cursor.take(","));
    cursor.expect(")");
}

} // namespace

bool atQualifier(const Cursor& cursor, Scope scope) {
    return atLayout(cursor, scope) || qualifierAt(cursor) != nullptr;
}

Qualifiers readQualifiers(Cursor& cursor, Scope scope) {
    Qualifiers qualifiers;
    while (true) {
        if (atLayout(cursor, scope)) {
            readLayout(cursor, qualifiers);
            continue;
        }
        const QualifierWord* word = qualifierAt(cursor);
        if (word == nullptr) {
            return qualifiers;
        }
        qualifiers.storage = word->storage.value_or(qualifiers.storage);
        qualifiers.isConst |= word->storage == Storage::Const;
        cursor.advance();
    }
}

} // namespace noiselab::glsl
