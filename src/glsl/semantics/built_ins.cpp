#include "glsl/semantics/built_ins.hpp"

#include "base/text.hpp"
#include "glsl/semantics/built_in_table.hpp"
#include "glsl/syntax/builtin_names.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <deque>
#include <map>
#include <mutex>
#include <unordered_map>

namespace noiselab::glsl {
namespace {

/// The types that the table's capital letters stand for, in one overload.
using Letters = std::map<char, Type>;

Type floatsOf(int length) {
    return length > 0 ? Type::numeric(Component::Float, length) : Type{};
}

Type intsOf(int length) {
    return length > 0 ? Type::numeric(Component::Int, length) : Type{};
}

std::vector<Letters> lettersOfVectors(int shortest) {
    std::vector<Letters> all;
    for (int length = shortest; length <= 4; ++length) {
        for (const Component real : {Component::Float, Component::Double}) {
            all.push_back({{'F', floatsOf(length)},
                           {'I', intsOf(length)},
                           {'U', Type::numeric(Component::Uint, length)},
                           {'B', Type::numeric(Component::Bool, length)},
                           {'R', Type::numeric(real, length)},
                           {'X', Type::numeric(real)}});
        }
    }
    return all;
}

std::vector<Letters> lettersOfMatrices() {
    std::vector<Letters> all;
    for (const Component real : {Component::Float, Component::Double}) {
        for (int columns = 2; columns <= 4; ++columns) {
            for (int rows = 2; rows <= 4; ++rows) {
                all.push_back({{'M', Type::numeric(real, rows, columns)},
                               {'T', Type::numeric(real, columns, rows)},
                               {'Q', rows == columns ? Type::numeric(real, rows, rows) : Type{}},
                               {'C', Type::numeric(real, rows)},
                               {'W', Type::numeric(real, columns)},
                               {'X', Type::numeric(real)}});
            }
        }
    }
    return all;
}

Letters lettersOfTexture(const TextureShape& shape, std::string_view family, Type texel) {
    const int gradient = shape.name.starts_with("Cube") ? 3 : shape.offset;
    return {{'S', builtInType(fmt::format("{}{}", family, shape.name))},
            {'T', texel},
            {'P', floatsOf(shape.coordinate)},
            {'J', floatsOf(shape.coordinate < 4 ? shape.coordinate + 1 : 0)},
            {'N', intsOf(shape.coordinate)},
            {'Z', intsOf(shape.size)},
            {'O', intsOf(shape.offset)},
            {'G', floatsOf(gradient)}};
}

std::vector<Letters> lettersOfTextures(std::string_view family) {
    std::vector<Letters> all;
    for (const TextureShape& shape : textureShapes) {
        if (shape.name.ends_with("Shadow")) {
            all.push_back(lettersOfTexture(shape, family, floatType));
            continue;
        }
        for (const std::string_view prefix : {"", "i", "u"}) {
            const Type texel = builtInType(fmt::format("{}vec4", prefix));
            all.push_back(lettersOfTexture(shape, fmt::format("{}{}", prefix, family), texel));
        }
    }
    return all;
}

std::vector<Letters> lettersOf(Generic generic) {
    switch (generic) {
    case Generic::AnyLength: return lettersOfVectors(1);
    case Generic::Vectors: return lettersOfVectors(2);
    case Generic::Matrices: return lettersOfMatrices();
    case Generic::Samplers: return lettersOfTextures("sampler");
    case Generic::Images: return lettersOfTextures("image");
    }
    return {};
}

/// `form` is written as in the table. The result is empty if one of its letters has no type in `letters`.
std::optional<Signature> signatureOf(std::string_view form, const Letters& letters, int since) {
    const auto typeOf = [&](std::string_view word) {
        return word.size() == 1 ? letters.at(word[0]) : builtInType(word);
    };
    const std::size_t open = form.find('(');
    Signature signature{.result = typeOf(form.substr(0, open)), .since = since};
    for (const std::string_view parameter : split(form.substr(open + 1, form.size() - open - 2), ',')) {
        const std::vector<std::string_view> words = split(parameter, ' ');
        if (words.size() < 2) {
            continue;
        }
        const Type type = typeOf(words[words.size() - 2]);
        if (!type.isKnown()) {
            return std::nullopt;
        }
        if (type.component == Component::Double) {
            signature.since = std::max(signature.since, 400);
        }
        signature.parameters.push_back({type, words[0] == "out" ? Storage::Out : Storage::In, words.back()});
    }
    return signature;
}

/// The overloads of one row of the table, which are worked out when they are first needed.
struct LazyOverloads {
    const BuiltInFamily* family = nullptr;
    std::once_flag once;
    std::vector<Signature> overloads;

    void fill() {
        const auto isListed = [this](const Signature& signature) {
            return std::ranges::any_of(overloads, [&](const Signature& other) {
                return std::ranges::equal(signature.parameters, other.parameters, {}, &TypedParameter::type,
                                          &TypedParameter::type);
            });
        };
        const std::vector<std::string_view> forms = split(family->forms, ';');
        for (const Letters& letters : lettersOf(family->generic)) {
            for (const std::string_view form : forms) {
                if (auto signature = signatureOf(form, letters, family->since); signature && !isListed(*signature)) {
                    overloads.push_back(std::move(*signature));
                }
            }
        }
    }
};

} // namespace

std::span<const Signature> builtInOverloads(std::string_view name) {
    static std::deque<LazyOverloads> rows;
    static const auto byName = [] {
        std::unordered_map<std::string_view, LazyOverloads*> names;
        for (const BuiltInFamily& family : builtInFamilies) {
            rows.emplace_back().family = &family;
            for (const std::string_view each : split(family.names, ' ')) {
                names[each] = &rows.back();
            }
        }
        for (const LegacyName& legacy : legacyFunctions()) {
            names[legacy.old] = names.at(legacy.current);
        }
        return names;
    }();
    const auto found = byName.find(name);
    if (found == byName.end()) {
        return {};
    }
    LazyOverloads& row = *found->second;
    std::call_once(row.once, &LazyOverloads::fill, &row);
    return row.overloads;
}

std::optional<BuiltInVariable> builtInVariable(std::string_view name) {
    static const std::unordered_map<std::string_view, BuiltInVariable> variables{
        {"gl_FragCoord", {"vec4"}},
        {"gl_FrontFacing", {"bool"}},
        {"gl_PointCoord", {"vec2"}},
        {"gl_TexCoord", {"vec4[1]"}},
        {"gl_PrimitiveID", {"int"}},
        {"gl_SampleID", {"int"}},
        {"gl_SamplePosition", {"vec2"}},
        {"gl_Layer", {"int"}},
        {"gl_ViewportIndex", {"int"}},
        {"gl_HelperInvocation", {"bool"}},
        {"gl_VertexID", {"int"}},
        {"gl_InstanceID", {"int"}},
        {"gl_FragColor", {"vec4", true}},
        {"gl_FragData", {"vec4[4]", true}},
        {"gl_FragDepth", {"float", true}},
        {"gl_FragDepthEXT", {"float", true}},
        {"gl_Position", {"vec4", true}},
        {"gl_PointSize", {"float", true}},
        {"gl_ClipDistance", {"float[]", true}},
    };
    const auto found = variables.find(name);
    return found == variables.end() ? std::nullopt : std::optional(found->second);
}

} // namespace noiselab::glsl
