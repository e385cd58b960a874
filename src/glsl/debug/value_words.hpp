#pragma once

#include "glsl/debug/site_table.hpp"
#include "glsl/semantics/code.hpp"

#include <functional>
#include <span>

// Values leave a shader as words. A word is a float, because every driver can draw those unchanged. An int or a uint
// takes two words of 16 bits each, so that it stays exact.
namespace noiselab::glsl {

/// Each recorded component adds code to the shader, so only the start of a larger value is recorded.
inline constexpr std::size_t maxRecordedComponents = 128;

/// It has no fields if the type is unknown, void or opaque. Doubles are recorded as floats.
[[nodiscard]] ValueLayout layoutOf(const Code& code, Type type);

/// Counts all of a type's components, or `maxRecordedComponents` if it has more.
[[nodiscard]] std::size_t componentsOf(const Code& code, Type type);

/// A GLSL expression for each component of `value`.
[[nodiscard]] std::vector<std::string> componentTexts(std::string_view value, BasicType type);

/// A GLSL expression for each word of `value`.
[[nodiscard]] std::vector<std::string> wordsOf(std::string_view value, const ValueLayout& layout);

/// The reverse of `wordsOf`: a GLSL expression that builds a value from the words that `nextWord` names.
[[nodiscard]] std::string valueFromWords(const Code& code, Type type, const std::function<std::string()>& nextWord);

[[nodiscard]] std::size_t wordCountOf(const ValueLayout& layout);

/// Appends the components that `words` hold. There must be at least `wordCountOf(layout)`.
void appendComponents(std::span<const float> words, const ValueLayout& layout, std::vector<double>& components);

/// A `vec4` expression for a scalar or a vector, as a watch draws it.
[[nodiscard]] std::string widenedToVec4(std::string_view value, int rows);

} // namespace noiselab::glsl
