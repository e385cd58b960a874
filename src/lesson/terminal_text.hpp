#pragma once

#include "lesson/lesson.hpp"

namespace noiselab {

/// What to show in place of a link's own text, by its target.
using LinkTexts = std::map<std::string, std::string, std::less<>>;

/// The lesson and its first `hints` hints for a terminal. "Try it" links become numbered notes at the end.
[[nodiscard]] std::string lessonAsText(const Lesson& lesson, std::size_t hints, const LinkTexts& replacements);

/// The parts, and each lesson's id, title and idea.
[[nodiscard]] std::string contentsAsText(const Course& course);

} // namespace noiselab
