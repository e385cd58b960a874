#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace noiselab::glsl {

/// Says which types the capital letters in a row's forms stand for.
enum class Generic : std::uint8_t {
    /// F, I, U and B are a float, an int, a uint and a bool, or vectors of them, all of one length. R is like F, or
    /// the same of doubles, and X is one component of R.
    AnyLength,
    /// The same, without the scalars.
    Vectors,
    /// M is a matrix, T its transpose, C a column, W a row and X one component. Q is M where that is square.
    Matrices,
    /// S is a sampler and T its texel. P is a coordinate, J a projective one and N one in whole texels. Z is a size,
    /// O an offset and G a derivative.
    Samplers,
    /// The same, with an image as S.
    Images,
};

/// Built-in functions that have the same overloads.
struct BuiltInFamily {
    std::string_view names;
    /// Each is `RESULT(TYPE name, ...)`, with semicolons between.
    std::string_view forms;
    Generic generic = Generic::AnyLength;
    /// The first version of desktop GLSL that has them.
    int since = 330;
};

inline constexpr auto builtInFamilies = std::to_array<BuiltInFamily>({
    {"sin cos tan", "F(F angle)"},
    {"radians", "F(F degrees)"},
    {"degrees", "F(F radians)"},
    {"asin acos sinh cosh tanh asinh acosh atanh exp log exp2 log2 dFdx dFdy fwidth", "F(F x)"},
    {"dFdxFine dFdyFine dFdxCoarse dFdyCoarse fwidthFine fwidthCoarse", "F(F x)", Generic::AnyLength, 450},
    {"sqrt inversesqrt floor ceil fract trunc round roundEven normalize", "R(R x)"},
    {"atan", "F(F y, F x); F(F slope)"},
    {"pow", "F(F base, F exponent)"},
    {"abs sign", "R(R x); I(I x)"},
    {"mod", "R(R x, R y); R(R x, X y)"},
    {"modf", "R(R x, out R whole)"},
    {"min max", "R(R x, R y); R(R x, X y); I(I x, I y); I(I x, int y); U(U x, U y); U(U x, uint y)"},
    {"clamp", "R(R x, R low, R high); R(R x, X low, X high); I(I x, I low, I high); I(I x, int low, int high); "
              "U(U x, U low, U high); U(U x, uint low, uint high)"},
    {"mix", "R(R x, R y, R amount); R(R x, R y, X amount); R(R x, R y, B choice); I(I x, I y, B choice); "
            "U(U x, U y, B choice); B(B x, B y, B choice)"},
    {"step", "R(R edge, R x); R(X edge, R x)"},
    {"smoothstep", "R(R edge0, R edge1, R x); R(X edge0, X edge1, R x)"},
    {"isnan isinf", "B(R x)"},
    {"floatBitsToInt", "I(F x)"},
    {"floatBitsToUint", "U(F x)"},
    {"intBitsToFloat", "F(I bits)"},
    {"uintBitsToFloat", "F(U bits)"},
    {"fma", "R(R a, R b, R c)", Generic::AnyLength, 400},
    {"frexp", "R(R x, out I exponent)", Generic::AnyLength, 400},
    {"ldexp", "R(R x, I exponent)", Generic::AnyLength, 400},

    {"packUnorm2x16 packSnorm2x16 packHalf2x16", "uint(vec2 v)"},
    {"packUnorm4x8 packSnorm4x8", "uint(vec4 v)"},
    {"unpackUnorm2x16 unpackSnorm2x16 unpackHalf2x16", "vec2(uint bits)"},
    {"unpackUnorm4x8 unpackSnorm4x8", "vec4(uint bits)"},
    {"packDouble2x32", "double(uvec2 v)", Generic::AnyLength, 400},
    {"unpackDouble2x32", "uvec2(double x)", Generic::AnyLength, 400},

    {"length", "X(R v)"},
    {"distance dot", "X(R a, R b)"},
    {"cross", "vec3(vec3 a, vec3 b); dvec3(dvec3 a, dvec3 b)"},
    {"faceforward", "R(R normal, R incident, R reference)"},
    {"reflect", "R(R incident, R normal)"},
    {"refract", "R(R incident, R normal, X ratio)"},

    {"matrixCompMult", "M(M a, M b)", Generic::Matrices},
    {"outerProduct", "M(C column, W row)", Generic::Matrices},
    {"transpose", "T(M m)", Generic::Matrices},
    {"determinant", "X(Q m)", Generic::Matrices},
    {"inverse", "Q(Q m)", Generic::Matrices},

    {"lessThan lessThanEqual greaterThan greaterThanEqual", "B(R a, R b); B(I a, I b); B(U a, U b)", Generic::Vectors},
    {"equal notEqual", "B(R a, R b); B(I a, I b); B(U a, U b); B(B a, B b)", Generic::Vectors},
    {"any all", "bool(B v)", Generic::Vectors},
    {"not", "B(B v)", Generic::Vectors},

    {"uaddCarry usubBorrow", "U(U a, U b, out U carry)", Generic::AnyLength, 400},
    {"umulExtended", "void(U a, U b, out U high, out U low)", Generic::AnyLength, 400},
    {"imulExtended", "void(I a, I b, out I high, out I low)", Generic::AnyLength, 400},
    {"bitfieldExtract", "I(I x, int offset, int bits); U(U x, int offset, int bits)", Generic::AnyLength, 400},
    {"bitfieldInsert", "I(I base, I insert, int offset, int bits); U(U base, U insert, int offset, int bits)",
     Generic::AnyLength, 400},
    {"bitfieldReverse", "I(I x); U(U x)", Generic::AnyLength, 400},
    {"bitCount findLSB findMSB", "I(I x); I(U x)", Generic::AnyLength, 400},

    {"interpolateAtCentroid", "F(F input)", Generic::AnyLength, 400},
    {"interpolateAtSample", "F(F input, int sample)", Generic::AnyLength, 400},
    {"interpolateAtOffset", "F(F input, vec2 offset)", Generic::AnyLength, 400},
    {"atomicCounter atomicCounterIncrement atomicCounterDecrement", "uint(atomic_uint counter)", Generic::AnyLength,
     420},
    {"atomicAdd atomicMin atomicMax atomicAnd atomicOr atomicXor atomicExchange",
     "int(out int memory, int x); uint(out uint memory, uint x)", Generic::AnyLength, 430},
    {"memoryBarrier", "void()", Generic::AnyLength, 420},

    {"texture", "T(S sampler, P uv); T(S sampler, P uv, float bias)", Generic::Samplers},
    {"textureLod", "T(S sampler, P uv, float level)", Generic::Samplers},
    {"textureGrad", "T(S sampler, P uv, G dx, G dy)", Generic::Samplers},
    {"textureOffset", "T(S sampler, P uv, O offset); T(S sampler, P uv, O offset, float bias)", Generic::Samplers},
    {"textureLodOffset", "T(S sampler, P uv, float level, O offset)", Generic::Samplers},
    {"textureGradOffset", "T(S sampler, P uv, G dx, G dy, O offset)", Generic::Samplers},
    {"textureProj",
     "T(S sampler, J uv); T(S sampler, J uv, float bias); T(S sampler, vec4 uv); T(S sampler, vec4 uv, float bias)",
     Generic::Samplers},
    {"textureProjLod", "T(S sampler, J uv, float level); T(S sampler, vec4 uv, float level)", Generic::Samplers},
    {"textureProjGrad", "T(S sampler, J uv, G dx, G dy); T(S sampler, vec4 uv, G dx, G dy)", Generic::Samplers},
    {"textureProjOffset",
     "T(S sampler, J uv, O offset); T(S sampler, J uv, O offset, float bias); T(S sampler, vec4 uv, O offset); "
     "T(S sampler, vec4 uv, O offset, float bias)",
     Generic::Samplers},
    {"textureProjLodOffset", "T(S sampler, J uv, float level, O offset); T(S sampler, vec4 uv, float level, O offset)",
     Generic::Samplers},
    {"textureProjGradOffset", "T(S sampler, J uv, G dx, G dy, O offset); T(S sampler, vec4 uv, G dx, G dy, O offset)",
     Generic::Samplers},
    {"texelFetch",
     "T(S sampler, N texel, int level); vec4(sampler2DRect sampler, ivec2 texel); "
     "vec4(samplerBuffer sampler, int texel)",
     Generic::Samplers},
    {"texelFetchOffset", "T(S sampler, N texel, int level, O offset)", Generic::Samplers},
    {"textureSize",
     "Z(S sampler, int level); ivec2(sampler2DRect sampler); ivec2(sampler2DMS sampler); "
     "int(samplerBuffer sampler)",
     Generic::Samplers},
    {"textureQueryLod", "vec2(S sampler, G uv)", Generic::Samplers, 400},
    {"textureQueryLevels textureSamples", "int(S sampler)", Generic::Samplers, 430},
    {"textureGather",
     "vec4(sampler2DShadow sampler, vec2 uv, float depth); T(S sampler, P uv); "
     "T(S sampler, P uv, int channel)",
     Generic::Samplers, 400},
    {"textureGatherOffset", "T(S sampler, P uv, O offset); T(S sampler, P uv, O offset, int channel)",
     Generic::Samplers, 400},

    {"imageLoad", "T(S image, N texel)", Generic::Images, 420},
    {"imageStore", "void(S image, N texel, T value)", Generic::Images, 420},
    {"imageSize", "Z(S image)", Generic::Images, 430},
});

/// The suffix of a sampler's or an image's type name, and the lengths of the vectors that it uses. 0 means none.
struct TextureShape {
    std::string_view name;
    int coordinate;
    int size;
    int offset;
};

inline constexpr auto textureShapes = std::to_array<TextureShape>({
    {"2D", 2, 2, 2},
    {"3D", 3, 3, 3},
    {"Cube", 3, 2, 0},
    {"1D", 1, 1, 1},
    {"2DRect", 2, 2, 2},
    {"1DArray", 2, 2, 1},
    {"2DArray", 3, 3, 2},
    {"CubeArray", 4, 3, 0},
    {"Buffer", 1, 1, 0},
    {"2DMS", 2, 2, 0},
    {"2DMSArray", 3, 3, 0},
    {"1DShadow", 3, 1, 1},
    {"2DShadow", 3, 2, 2},
    {"CubeShadow", 4, 2, 0},
    {"2DRectShadow", 3, 2, 2},
    {"1DArrayShadow", 3, 2, 1},
    {"2DArrayShadow", 4, 3, 2},
    {"CubeArrayShadow", 4, 3, 0},
});

} // namespace noiselab::glsl
