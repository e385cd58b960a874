#include "port/hlsl_text.hpp"

#include "base/text.hpp"
#include "glsl/preprocess/lexer.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <set>

namespace noiselab::port {
namespace {

using glsl::Token;
using glsl::tokenAt;

std::string withoutEntryPoint(std::string_view shader) {
    std::string text(shader.substr(0, shader.rfind("\nSPIRV_Cross_Output main(")));
    if (const std::size_t start = text.rfind("\nstruct SPIRV_Cross_Output\n"); start != std::string::npos) {
        text.erase(start, text.find("};\n", start) + 3 - start);
    }
    return text;
}

/// The name of a variable, a function or a struct follows a type or a keyword.
std::set<std::string_view> globalNamesOf(glsl::Tokens code) {
    std::set<std::string_view> names;
    for (std::size_t index = 1; index < code.size();) {
        const Token& token = code[index];
        const std::string_view next = tokenAt(code, index + 1).text;
        if (token.isIdentifier() && (code[index - 1].isIdentifier() || code[index - 1].is(">")) && next.size() == 1 &&
            std::string_view("(;=[{").find(next) != std::string_view::npos) {
            names.insert(token.text);
        }
        index = token.is("(") || token.is("{") || token.is("[") ? glsl::afterBrackets(code, index) : index + 1;
    }
    return names;
}

} // namespace

std::span<const std::string_view> hlslWords() {
    static const auto words = split(
        "lerp frac rsqrt atan2 ddx ddy ddx_fine ddy_fine ddx_coarse ddy_coarse mul mad fmod asfloat asint asuint "
        "saturate rcp clip lit dst noise f16tof32 f32tof16 countbits reversebits firstbithigh firstbitlow "
        "float2 float3 float4 int2 int3 int4 uint2 uint3 uint4 bool2 bool3 bool4 half half2 half3 half4 float2x2 "
        "float3x3 float4x4 dword vector matrix string line lineadj linear point triangle triangleadj pass technique "
        "compile register packoffset snorm unorm cbuffer tbuffer export groupshared nointerpolation column_major "
        "signed auto new delete private protected public friend operator try catch throw char Texture Buffer NULL "
        "frag_main Out real real2 real3 real4 PI TWO_PI FOUR_PI HALF_PI INV_PI INV_TWO_PI INV_HALF_PI FLT_MIN FLT_MAX "
        "FLT_EPS FLT_INF INT_MAX UINT_MAX",
        ' ');
    return words;
}

HlslLibrary asLibrary(std::string_view shader, std::string_view prefix) {
    const std::string text = withoutEntryPoint(shader);
    std::vector<Token> code = glsl::lex(text);
    std::erase_if(code, [](const Token& token) { return token.kind == glsl::TokenKind::Comment; });
    const std::set<std::string_view> globals = globalNamesOf(code);

    HlslLibrary library;
    const char* copied = text.data();
    std::size_t structEnd = 0;
    for (std::size_t index = 0; index < code.size(); ++index) {
        const Token& token = code[index];
        const Token& next = tokenAt(code, index + 1);
        if (token.is("struct")) {
            structEnd = glsl::afterBrackets(code, index + 2);
        }
        const bool isMember =
            (index > 0 && code[index - 1].is(".")) || (index < structEnd && (next.is(";") || next.is("[")));
        std::string replacement;
        if (token.is("uniform")) {
            library.uniforms.emplace(tokenAt(code, index + 2).text, next.text);
            replacement = "static";
        } else if (isMember || !globals.contains(token.text)) {
            continue;
        } else if (constexpr std::string_view suffix = "_sampler";
                   token.text.starts_with('_') && token.text.ends_with(suffix)) {
            replacement =
                fmt::format("sampler{}{}", prefix, token.text.substr(1, token.text.size() - suffix.size() - 1));
        } else {
            replacement = fmt::format("{}{}", prefix, token.text);
        }
        library.text.append(copied, token.text.data()).append(replacement);
        copied = token.text.data() + token.text.size();
    }
    library.text.append(copied, text.data() + text.size());
    return library;
}

} // namespace noiselab::port
