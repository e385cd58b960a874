#include "glsl/service/name_help.hpp"

#include "glsl/hosts/host_inputs.hpp"
#include "glsl/hosts/scene_inputs.hpp"
#include "glsl/syntax/builtin_names.hpp"

#include <algorithm>
#include <array>

namespace noiselab::glsl::service {
namespace {

struct Sentence {
    std::string_view name;
    const char* text;
};

constexpr auto builtInSentences = std::to_array<Sentence>({
    {"radians", "Turns an angle in degrees into radians: 180 becomes pi."},
    {"degrees", "Turns an angle in radians into degrees: pi becomes 180."},
    {"sin", "A smooth wave from -1 to 1 that starts at 0 and repeats every 2 pi."},
    {"cos", "A smooth wave from -1 to 1 that starts at 1 and repeats every 2 pi."},
    {"tan", "The slope of a line at this angle, which grows without limit near a right angle."},
    {"asin", "The angle whose sine is x, for x from -1 to 1."},
    {"acos", "The angle whose cosine is x, for x from -1 to 1."},
    {"atan", "The angle of the point (x, y), from -pi to pi, or with one argument the angle of a slope."},
    {"sinh", "The hyperbolic sine, which is half of exp(x) - exp(-x)."},
    {"cosh", "The hyperbolic cosine, which has the shape of a hanging chain."},
    {"tanh", "Squeezes any number smoothly into the range from -1 to 1."},
    {"asinh", "The number whose hyperbolic sine is x."},
    {"acosh", "The number whose hyperbolic cosine is x, for x from 1."},
    {"atanh", "The number whose hyperbolic tangent is x, for x between -1 and 1."},
    {"pow", "Raises the base to a power, and is undefined for a negative base."},
    {"exp", "Raises e to the power x, so exp(-x) fades from 1 towards 0."},
    {"log", "The natural logarithm, which undoes exp, for x above 0."},
    {"exp2", "Raises 2 to the power x, so each step of 1 doubles it."},
    {"log2", "How many times 1 must be doubled to reach x, for x above 0."},
    {"sqrt", "The square root, which is undefined for a negative number."},
    {"inversesqrt", "One divided by the square root, for x above 0."},
    {"abs", "The number without its sign, which mirrors a pattern at 0."},
    {"sign", "Gives -1 for a negative number, 1 for a positive one, and 0 for 0."},
    {"floor", "Rounds down to a whole number, which tells the cell that a point is in."},
    {"ceil", "Rounds up to a whole number."},
    {"trunc", "Drops the fraction, so it rounds towards 0."},
    {"round", "Rounds to the nearest whole number, and a half may go either way."},
    {"roundEven", "Rounds to the nearest whole number, and a half goes to the even one."},
    {"fract", "The part above floor(x), which rises from 0 to 1 again and again."},
    {"mod", "The remainder of x divided by y, which repeats every y, also below 0."},
    {"modf", "Splits a number into a fraction, which it returns, and a whole part."},
    {"min", "The smaller of two values, for each component."},
    {"max", "The larger of two values, for each component."},
    {"clamp", "Keeps a value between a low and a high limit."},
    {"mix", "Blends two values: an amount of 0 gives the first, and 1 gives the second."},
    {"step", "Gives 0 below the edge, and 1 from the edge on."},
    {"smoothstep", "Rises smoothly from 0 to 1 as x goes from the first edge to the second."},
    {"isnan", "Tells whether a value is not a number, as after 0.0 / 0.0."},
    {"isinf", "Tells whether a value is infinite, as after 1.0 / 0.0."},
    {"floatBitsToInt", "Reads the 32 bits of a float as an int, without changing them."},
    {"floatBitsToUint", "Reads the 32 bits of a float as a uint, which is how a hash takes a float."},
    {"intBitsToFloat", "Reads the 32 bits of an int as a float, without changing them."},
    {"uintBitsToFloat", "Reads the 32 bits of a uint as a float, without changing them."},
    {"length", "How long a vector is, which is its distance from the origin."},
    {"distance", "How far apart two points are."},
    {"dot", "The sum of the products of the components, which for unit vectors is the cosine of their angle."},
    {"cross", "A vector at right angles to both, as long as the area of their parallelogram."},
    {"normalize", "The vector with the same direction and a length of 1, which is undefined for a zero vector."},
    {"faceforward", "Flips a normal if needed, so that it faces against the incoming direction."},
    {"reflect", "The direction of a ray after it bounces off a surface with this unit normal."},
    {"refract", "The direction of a ray after it bends into another material, or zero if it cannot enter."},
    {"matrixCompMult", "Multiplies two matrices entry by entry, unlike the * operator."},
    {"outerProduct", "The matrix that a column times a row makes."},
    {"transpose", "Swaps the rows and columns of a matrix, which undoes a rotation."},
    {"determinant", "The factor by which a matrix scales areas or volumes, negative if it mirrors them."},
    {"inverse", "The matrix that undoes this one."},
    {"lessThan", "Tells for each component whether a is less than b."},
    {"lessThanEqual", "Tells for each component whether a is at most b."},
    {"greaterThan", "Tells for each component whether a is greater than b."},
    {"greaterThanEqual", "Tells for each component whether a is at least b."},
    {"equal", "Tells for each component whether a and b are equal."},
    {"notEqual", "Tells for each component whether a and b differ."},
    {"any", "Tells whether at least one component is true."},
    {"all", "Tells whether every component is true."},
    {"not", "Turns each true component into false, and each false one into true."},
    {"dFdx", "How much a value changes from one pixel to the next across the picture."},
    {"dFdy", "How much a value changes from one pixel to the next up the picture."},
    {"fwidth", "Roughly how much a value changes over one pixel, which is a good width for a smooth edge."},
    {"texture", "Reads a picture at a place from 0 to 1, or a cube map in a direction."},
    {"textureLod", "Reads a picture at a chosen mipmap level, where 0 is the sharpest."},
    {"textureGrad", "Reads a picture, and takes the mipmap level from the derivatives that you give."},
    {"textureOffset", "Reads a picture a constant number of texels away from a place."},
    {"textureProj", "Reads a picture after dividing the coordinates by their last component."},
    {"texelFetch", "Reads one texel by its whole-number position, with no blending."},
    {"textureSize", "The size of a picture in texels, at a mipmap level."},
    {"gl_FragCoord", "The centre of this pixel, in pixels from the bottom left."},
    {"gl_FragColor", "The colour that this pixel gets: red, green, blue and alpha."},
    {"gl_FrontFacing", "Tells whether this pixel shows the front of a triangle."},
    {"gl_FragDepth", "The depth that this pixel gets, from 0 to 1."},
    {"gl_Position", "Where this vertex goes, in clip space."},
    {"gl_VertexID", "The number of this vertex, from 0."},
    {"gl_InstanceID", "The number of this copy of the mesh, from 0."},
});

constexpr auto hintSentences = std::to_array<Sentence>({
    {"range", "The two ends of the slider, as in @range(0, 10)."},
    {"step", "Makes the slider snap, as in @step(0.5)."},
    {"log", "Makes the slider logarithmic."},
    {"choice", "Shows a list whose values count from 0, as in @choice(Soft, Hard)."},
    {"color", "Shows a colour picker for a vec3 or a vec4."},
    {"default", "The starting value, as in @default(0.5)."},
    {"group", "Puts the control under a heading that folds, as in @group(Light)."},
});

Message sentenceAmong(std::span<const Sentence> sentences, std::string_view name) {
    const auto found = std::ranges::find(sentences, name, &Sentence::name);
    return found == sentences.end() ? Message() : found->text;
}

Message helpForHostValue(HostValue value) {
    switch (value) {
    case HostValue::Time: return "The host sets it to the time in seconds.";
    case HostValue::TimeDelta: return "The host sets it to the seconds since the previous frame.";
    case HostValue::Frame: return "The host sets it to the number of the frame, from 0.";
    case HostValue::FrameRate: return "The host sets it to the frames per second.";
    case HostValue::Resolution: return "The host sets it to the width and height of the picture, in pixels.";
    case HostValue::Aspect: return "The host sets it to the width of the picture divided by its height.";
    case HostValue::Pointer: return "The host sets it to the place of the pointer, in pixels from the bottom left.";
    case HostValue::UnitPointer: return "The host sets it to the place of the pointer, from 0 to 1.";
    case HostValue::Drag:
        return "The host sets xy to where the pointer was last dragged and zw to where the drag began, in pixels.";
    case HostValue::Date: return "The host sets it to the year, the month, the day and the seconds since midnight.";
    case HostValue::SampleRate: return "The host sets it to the samples per second of sound.";
    case HostValue::SamplerSize: return "The host sets it to the size of the picture in each channel, in pixels.";
    case HostValue::Zero: return "The host sets it to 0.";
    }
    return {};
}

Message helpForSceneValue(SceneValue value) {
    switch (value) {
    case SceneValue::Model: return "The host sets it to the matrix from object space to world space.";
    case SceneValue::View: return "The host sets it to the matrix from world space to view space.";
    case SceneValue::Projection: return "The host sets it to the matrix from view space to clip space.";
    case SceneValue::ModelView: return "The host sets it to the matrix from object space to view space.";
    case SceneValue::ModelViewProjection: return "The host sets it to the matrix from object space to clip space.";
    case SceneValue::InverseView: return "The host sets it to the matrix from view space to world space.";
    case SceneValue::InverseProjection: return "The host sets it to the matrix from clip space to view space.";
    case SceneValue::NormalMatrix: return "The host sets it to the matrix that takes a normal to view space.";
    case SceneValue::CameraPosition: return "The host sets it to the place of the camera, in world space.";
    case SceneValue::CameraTarget: return "The host sets it to the point that the camera looks at.";
    case SceneValue::CameraDistance: return "The host sets it to the distance from the camera to its target.";
    case SceneValue::NearClip: return "The host sets it to the nearest distance that the camera sees.";
    case SceneValue::FarClip: return "The host sets it to the farthest distance that the camera sees.";
    case SceneValue::TowardsLight: return "The host sets it to the direction towards the light.";
    case SceneValue::FromLight: return "The host sets it to the direction in which the light shines.";
    case SceneValue::LightPosition: return "The host sets it to a far point towards the light.";
    case SceneValue::Density: return "The host sets it to the number of segments across the mesh.";
    case SceneValue::Relief: return "The host sets it to the height scale of the terrain.";
    case SceneValue::Numbers: return "The host sets it to true when raw numbers are wanted in place of a lit terrain.";
    case SceneValue::One: return "The host sets it to 1.";
    case SceneValue::Zero: return "The host sets it to 0.";
    }
    return {};
}

} // namespace

Message helpForBuiltIn(std::string_view name) {
    const auto legacy = std::ranges::find(legacyFunctions(), name, &LegacyName::old);
    return sentenceAmong(builtInSentences, legacy != legacyFunctions().end() ? legacy->current : name);
}

Message helpForUniform(std::string_view name, bool onMesh) {
    if (const HostUniform* host = findHostUniform(name)) {
        return helpForHostValue(host->holds);
    }
    if (declaredByHost(Dialect::Shadertoy, name) != nullptr) {
        return "The picture or the buffer that is connected to this channel.";
    }
    const SceneUniform* scene = onMesh ? findSceneUniform(name) : nullptr;
    return scene != nullptr ? helpForSceneValue(scene->holds) : Message();
}

Message helpForHint(std::string_view word) {
    return sentenceAmong(hintSentences, word == "colour" ? "color" : word);
}

} // namespace noiselab::glsl::service
