#pragma once

#include "lesson/check_wording.hpp"
#include "lesson/flaws.hpp"
#include "render/renderer.hpp"

namespace noiselab {

/// Why an answer is not right yet, in the course's language.
struct ExerciseFailure {
    /// Stable, like a Diagnostic's.
    std::string_view name;
    /// What is wrong, and where.
    std::string message;
    /// The teacher's, if there is any.
    std::string advice;
    /// Draw the answer and the solution with these, at the aspect of `size`, to see it.
    ShaderSetting setting;
    Size size;
    /// Of `size`, and above 0 where the picture is wrong. It has no values if no place is to blame.
    PixelValues mask;
    /// From 0 to 1 across the picture, from the bottom left.
    std::optional<glm::dvec2> worstPlace;
};

/// A lesson's solution and checks, compiled in the current context.
class Exercise {
public:
    [[nodiscard]] static Result<Exercise> load(const Course& course, const LessonEntry& lesson);

    /// Draws the target picture.
    [[nodiscard]] const Renderer& solution() const { return solution_; }

    /// The first failure, or nothing if the answer passes. An error means that it could not be drawn.
    [[nodiscard]] Result<std::optional<ExerciseFailure>> check(const Renderer& answer) const;

private:
    [[nodiscard]] Result<std::optional<ExerciseFailure>> checkOnce(const Renderer& answer, const PlannedCheck& check,
                                                                   const CheckSetting& setting) const;
    [[nodiscard]] ExerciseFailure explain(PictureFlaw flaw, const PlannedCheck& check, const std::string& settingText,
                                          ShaderSetting setting) const;

    Renderer solution_;
    std::vector<PlannedCheck> checks_;
    CheckWording wording_;
};

} // namespace noiselab
