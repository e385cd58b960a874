#pragma once

#include "lesson/course.hpp"
#include "remote/client/preview.hpp"

namespace noiselab {

/// A small picture of each lesson, drawn when it is first wanted. Each needs a compile, so they come one at a time.
class LessonThumbnails {
public:
    /// Null until it has been drawn.
    [[nodiscard]] const gl::Texture* of(const LessonEntry& lesson);

    /// Works on one that was asked for. Returns whether it has just been finished.
    bool drawNext(const Course& course, ProcessPool& pool);

private:
    /// Empty for a lesson that does not compile.
    std::map<std::string, std::optional<gl::Texture>> drawn_;
    std::optional<LessonEntry> wanted_;
    SharedRenderer renderer_;
    Preview preview_;
};

} // namespace noiselab
