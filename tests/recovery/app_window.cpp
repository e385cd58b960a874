#include "recovery/app_window.hpp"

namespace noiselab::test {

void AppWindow::launch(std::vector<std::string> arguments, Driver driver) {
    process.reset();
    ASSERT_TRUE(eventually([this] { return desktop->frontWindow() == 0; }));
    arguments.insert(arguments.begin(), noiselabProgram());
    ProcessOptions options = asDesktopUser(home_.path(), desktop->name());
    options.environment["LD_PRELOAD"] = driver == Driver::Faulty ? FAULTY_DRIVER : "";
    options.environment["NOISELAB_PLACES"] = places().path();
    places().remove();
    process.emplace(arguments, options);
}

void AppWindow::open(std::vector<std::string> arguments, Driver driver) {
    launch(std::move(arguments), driver);
    if (!eventually([this] { return desktop->title().ends_with(" - noiselab"); })) {
        throw std::runtime_error("the window never drew itself: " + process->output());
    }
}

void AppWindow::quit() {
    desktop->press("ctrl+q");
    EXPECT_EQ(end(), 0) << process->output();
}

int AppWindow::end() {
    return eventually([this] { return process->ended(); }) ? process->wait() : -1;
}

testing::AssertionResult AppWindow::shows(Rgb colour) const {
    if (places().quadShows(colour)) {
        return testing::AssertionSuccess();
    }
    return testing::AssertionFailure() << "the picture has " << std::hex << desktop->pixel(places().onQuad()) << '\n'
                                       << process->output();
}

testing::AssertionResult AppWindow::says(std::string_view text) const {
    return testing::AssertionResult(eventually([&] { return process->output().find(text) != std::string::npos; }))
           << "it said: " << process->output();
}

void AppWindow::append(const std::string& text) const {
    click("code/text");
    desktop->press("ctrl+End");
    desktop->type(text);
}

} // namespace noiselab::test
