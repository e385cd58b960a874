#pragma once

#include "lesson/course.hpp"

namespace noiselab {

/// A lesson in one language, with its excerpts filled in.
struct Lesson {
    LessonEntry entry;
    /// All between the one-line idea and the exercise.
    TextBlocks body;
    /// Starts with the exercise's heading.
    TextBlocks task;
    /// Each starts with its heading.
    std::vector<TextBlocks> hints;
    /// What each `TextRun::link` points to.
    std::vector<LessonLink> links;
    /// For the labels, choices and help of its controls, and for comments.
    Glossary glossary;
};

[[nodiscard]] Result<Lesson> loadLesson(const Course& course, std::string_view id);

/// The starter or the solution, with its comments in the lesson's language.
[[nodiscard]] Result<std::string> readExerciseFile(const Course& course, const LessonEntry& lesson,
                                                   const std::filesystem::path& file);

/// Follows every link without drawing: each lesson is listed, each control takes its value, each variable is declared.
Status checkLinks(const Course& course, const Lesson& lesson);

} // namespace noiselab
