#pragma once

#include "port/working_copy.hpp"
#include "sketch/parameters.hpp"

namespace noiselab::port {

enum class Reach : std::uint8_t { Globals, Everywhere };

/// Renames whatever the shader declares under one of `names`, so that it does not clash with the host's names.
void renameAwayFrom(WorkingCopy& copy, std::span<const std::string_view> names, Reach reach = Reach::Globals);

/// Replaces all that comes before the type in the port's declaration.
void setQualifiers(WorkingCopy& copy, const Port& port, std::string_view qualifiers);
void eraseDeclaration(WorkingCopy& copy, const Port& port);
void eraseInitialiser(WorkingCopy& copy, const Port& port);

/// Gives a control its current value as its initialiser.
void initialiseControl(WorkingCopy& copy, const Port& port, const Parameters& values);

/// Converts `expression` from type `from` to type `to`. Missing components are 0.
[[nodiscard]] std::string convert(std::string_view expression, glsl::BasicType from, glsl::BasicType to);

/// Makes a uniform that holds a sampler's size a plain global, which the set-up fills.
void measureSampler(WorkingCopy& copy, const Port& port);

void eraseFragCoordDeclaration(WorkingCopy& copy);

/// Adds set-up code that applies the shader's gl_FragCoord layout, for a host that has no such layouts.
/// `height` is an expression for the picture's height.
void keepPixelConvention(WorkingCopy& copy, std::string_view height);

/// The declarations that `placePixelsByUv` needs.
inline constexpr std::string_view uvAndSize = "in vec2 nlab_vUv; uniform vec2 nlab_uResolution; ";

/// Makes gl_FragCoord the position in a picture that UV spans. The working copy must be opened with `uvAndSize`.
void placePixelsByUv(WorkingCopy& copy);

/// Moves each global initialiser that is not constant to the end of the set-up. WebGL does not allow such
/// initialisers, and in other hosts they would run before the set-up has given them their inputs.
void deferInitialisers(WorkingCopy& copy);

/// Makes every variable start at zero, for a host that does not.
void zeroVariables(WorkingCopy& copy);

/// Renames the entry point, and returns a statement that calls it.
[[nodiscard]] std::string takeEntryPoint(WorkingCopy& copy);

/// Ends the working copy with a function of this signature, which runs `setUp`, `call` and `finish`.
void addEntryPoint(WorkingCopy& copy, std::string_view signature, const std::string& call);

/// Declares the colour if necessary, and makes sure that the shader starts at a `main`.
void startAtMain(WorkingCopy& copy);

} // namespace noiselab::port
