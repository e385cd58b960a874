#pragma once

#include "lesson/exercise.hpp"
#include "remote/client/preview.hpp"

namespace noiselab {

/// An exercise while its answer is open: the target picture, and what the last check said.
class Practice {
public:
    Practice(SharedRenderer solution, std::string solutionText)
        : solution_(std::move(solution)), solutionText_(std::move(solutionText)) {}

    /// Draws the target as the answer is drawn.
    Status drawTarget(const Moment& moment, Size pixels);
    [[nodiscard]] const Preview& target() const { return target_; }

    /// Starts to check the answer in a process of its own. It takes the place of a check that is under way.
    void startCheck(ProcessPool& pool, const remote::CoursePlace& course, const std::string& lesson,
                    const RemoteRenderer& answer);
    /// Whether the answer passes, once, when the check has ended.
    [[nodiscard]] std::optional<Result<bool>> takeVerdict();
    /// Returns when the check has ended, or else after `longest`.
    void awaitVerdict(Seconds longest) const {
        if (checking()) {
            verdict_.wait_for(longest);
        }
    }
    [[nodiscard]] bool checking() const { return verdict_.valid(); }
    /// Forgets what the check said, once it is no longer about this answer. A null answer is a broken one.
    void noteAnswer(const RemoteRenderer* answer);

    [[nodiscard]] bool passed() const { return passed_; }
    [[nodiscard]] const std::optional<ExerciseFailure>& failure() const { return failure_; }
    /// See-through red where the picture is wrong, at the failure's setting. Null if no place is to blame.
    [[nodiscard]] const std::shared_ptr<const Image>& blame() const { return blame_; }
    [[nodiscard]] const std::string& solutionText() const { return solutionText_; }

    bool solutionShown = false;

private:
    SharedRenderer solution_;
    std::string solutionText_;
    Preview target_;
    /// The answer that was checked.
    std::shared_ptr<const Sketch> checked_;
    std::shared_ptr<RenderProcess> checker_;
    Answer<remote::CheckAnswer> verdict_;
    bool passed_ = false;
    std::optional<ExerciseFailure> failure_;
    std::shared_ptr<const Image> blame_;
};

} // namespace noiselab
