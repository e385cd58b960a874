#pragma once

#include "support/model.hpp"
#include "support/scratch.hpp"
#include "workspace/export/export_form.hpp"

namespace noiselab::bench {

/// Works on the window's real model as a tireless user would. Throws if a reload or an export does not end as it
/// should.
class User {
public:
    static constexpr int reloadsARound = 250;

    /// `home` must be the process's home folder.
    explicit User(const test::Scratch& home);

    /// Goes through each kind of shader and a fifth of the course. Each round ends in the same
    /// view.
    void workOneRound();

    [[nodiscard]] int reloads() const { return reloads_; }
    [[nodiscard]] int exports() const { return exports_; }

private:
    struct Project;

    void workOn(const Project& project, int reloads);
    void takeLesson();
    void save(const std::string& name, const std::string& text);
    void type(const std::string& text);
    void exportAs(std::string_view extension);
    void showFrame();
    /// Does what the window's loop does until `done`.
    void runUntil(const std::function<bool()>& done);

    const test::Scratch& home_;
    Model model_{test::newProcessPool(), [] {}};
    int reloads_ = 0;
    int exports_ = 0;
    int texts_ = 0;
    std::size_t lessons_ = 0;
};

} // namespace noiselab::bench
