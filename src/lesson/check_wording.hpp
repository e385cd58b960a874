#pragma once

#include "lesson/course.hpp"

namespace noiselab {

/// The sentences of `lessons/messages.tsv` in one language.
class CheckWording {
public:
    /// What each `{name}` in a sentence stands for.
    using Blanks = std::map<std::string_view, std::string>;

    [[nodiscard]] static Result<CheckWording> load(const Course& course);

    /// The sentence called `name`, or the name itself if the file lacks it.
    [[nodiscard]] std::string say(std::string_view name, const Blanks& blanks = {}) const;

private:
    Glossary lines_;
};

} // namespace noiselab
