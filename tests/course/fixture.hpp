#pragma once

#include "lesson/exercise.hpp"
#include "lesson/lesson.hpp"
#include "support/draw.hpp"

namespace noiselab::test {

/// The shipped course, with `changed` files in place of those on the disk. They are named from `assets/`.
[[nodiscard]] Result<Course> shippedCourse(Language language = Language::English, const MemoryFiles& changed = {});

/// The path of one of the answers that only tests use.
[[nodiscard]] std::filesystem::path testAnswer(const std::string& id, const std::string& name);

[[nodiscard]] std::string bytesOf(const std::filesystem::path& path);

} // namespace noiselab::test
