#pragma once

#include "lesson/lesson.hpp"
#include "remote/client/process_pool.hpp"
#include "workspace/reload/followed_files.hpp"

namespace noiselab {

/// The course and the open lesson's text, which follow their files as a shader does.
class Classroom {
public:
    explicit Classroom(const std::function<void()>& wake) : followed_(wake) {}

    Status load(Language language);
    /// Empty for no lesson.
    void select(const std::string& id);

    /// Reloads if a file may have changed. Returns whether it did.
    bool update();

    [[nodiscard]] const Course& course() const { return course_; }
    /// Null with no lesson, or one whose text is broken, and then `problems` says why.
    [[nodiscard]] const Lesson* lesson() const { return lesson_ ? &*lesson_ : nullptr; }
    [[nodiscard]] const Diagnostics& problems() const { return problems_; }
    /// The lesson's place in the course.
    [[nodiscard]] std::optional<std::size_t> position() const;
    [[nodiscard]] bool hasNext() const { return position().value_or(0) + 1 < course_.lessons.size(); }

    /// What a cost link stands for. The first call for a link only asks for it to be measured, and gives nothing.
    [[nodiscard]] std::optional<std::string> costOf(const LessonLink& link) const;
    /// Has the costs that were asked for measured, one at a time. Returns whether one has just become known.
    bool measureNext(ProcessPool& pool);
    [[nodiscard]] remote::CoursePlace place() const {
        return {course_.source.assets, course_.source.shaders, course_.language};
    }

private:
    struct Measurement {
        std::string target;
        std::shared_ptr<RenderProcess> process;
        Answer<remote::MeasureCost> cost;
    };

    void watchWhatWasRead();

    Course course_;
    std::string selected_;
    std::optional<Lesson> lesson_;
    Diagnostics problems_;
    std::map<std::string, std::string> costs_;
    mutable std::optional<LessonLink> costWanted_;
    std::optional<Measurement> measuring_;
    Fingerprints seen_;
    FollowedFiles followed_;
};

} // namespace noiselab
