#pragma once

#include "port/working_copy.hpp"
#include "sketch/parameters.hpp"

namespace noiselab::port {

enum class Reach : std::uint8_t { Globals, Everywhere };

/// Moves what the shader declares under one of `names` out of the host's way.
void renameAwayFrom(WorkingCopy& copy, std::span<const std::string_view> names, Reach reach = Reach::Globals);

/// Replaces all that comes before the type in the port's declaration.
void setQualifiers(WorkingCopy& copy, const Port& port, std::string_view qualifiers);
void eraseDeclaration(WorkingCopy& copy, const Port& port);
void eraseInitialiser(WorkingCopy& copy, const Port& port);

/// Gives a control its current value as its initialiser.
void initialiseControl(WorkingCopy& copy, const Port& port, const Parameters& values);

/// `expression`, which is of type `from`, as a `to`. Missing components are 0.
[[nodiscard]] std::string convert(std::string_view expression, glsl::BasicType from, glsl::BasicType to);

/// Makes a uniform that holds a sampler's size a plain global, which the set-up fills.
void measureSampler(WorkingCopy& copy, const Port& port);

void eraseFragCoordDeclaration(WorkingCopy& copy);

/// For a host that has no layout for gl_FragCoord: works out in the set-up what the shader's layout asks for.
/// `height` is an expression for the picture's height.
void keepPixelConvention(WorkingCopy& copy, std::string_view height);

/// For `placePixelsByUv`.
inline constexpr std::string_view uvAndSize = "in vec2 nlab_vUv; uniform vec2 nlab_uResolution; ";

/// Makes gl_FragCoord the place in a picture that UV spans. The draft must have been opened with `uvAndSize`.
void placePixelsByUv(WorkingCopy& copy);

/// Moves each global initialiser that is not constant into the set-up, after what is there. WebGL has no such
/// initialisers, and elsewhere they would run before the set-up has given them their inputs.
void deferInitialisers(WorkingCopy& copy);

/// Makes every variable start at zero, for a host that does not.
void zeroVariables(WorkingCopy& copy);

/// Renames the entry point, and returns a statement that calls it.
[[nodiscard]] std::string takeEntryPoint(WorkingCopy& copy);

/// Ends the draft with a function of this signature: the set-up, `call` and the finish.
void addEntryPoint(WorkingCopy& copy, std::string_view signature, const std::string& call);

/// Declares the colour if need be, and sees to it that the shader starts at a `main`.
void startAtMain(WorkingCopy& copy);

} // namespace noiselab::port
