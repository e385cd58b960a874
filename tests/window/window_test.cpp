#include "window/window_test.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cstdlib>
#include <fstream>
#include <utility>

namespace noiselab::test {
namespace {

/// `waitsIn` is a function of the kernel.
bool onlyListens(std::string_view waitsIn) {
#ifdef __SANITIZE_THREAD__
    // TSan's own thread wakes ten times a second.
    if (waitsIn == "hrtimer_nanosleep") {
        return true;
    }
#endif
    return waitsIn.find("poll") != std::string_view::npos;
}

/// Whether a thread of a process that `parent` started is running, or waits for a turn.
bool hasBusyChild(int parent) {
    std::error_code ended;
    const auto threadsOf = [&](int id) {
        const std::filesystem::path folder = fmt::format("/proc/{}/task", id);
        std::vector<std::filesystem::path> threads;
        for (std::filesystem::directory_iterator entry(folder, ended), end; entry != end; entry.increment(ended)) {
            threads.push_back(entry->path());
        }
        return threads;
    };
    const auto runs = [](const std::filesystem::path& thread) {
        std::string facts;
        std::getline(std::ifstream(thread / "stat"), facts);
        return facts.find(") R ") != std::string::npos;
    };
    for (const std::filesystem::path& thread : threadsOf(parent)) {
        std::ifstream children(thread / "children");
        for (int child = 0; children >> child;) {
            if (std::ranges::any_of(threadsOf(child), runs)) {
                return true;
            }
        }
    }
    return false;
}

} // namespace

std::string flatShader(std::string_view colour, std::string_view declarations) {
    return fmt::format("{}\nvoid main() {{\n    gl_FragColor = vec4({}, 1.0);\n}}\n", declarations, colour);
}

Screenshot screenshotOf(const Image& image) {
    Screenshot shot{{{}, image.size()}, {}};
    for (int y = image.size().height - 1; y >= 0; --y) {
        const auto row = image.row(y);
        for (std::size_t red = 0; red < row.size(); red += 4) {
            const auto channel = [&](std::size_t index) { return std::to_integer<Rgb>(row[red + index]); };
            shot.pixels.push_back(channel(0) << 16 | channel(1) << 8 | channel(2));
        }
    }
    return shot;
}

void WindowTest::start(std::vector<std::string> arguments) {
    arguments.insert(arguments.begin(), noiselabProgram());
    ProcessOptions user = asDesktopUser(home.path(), desktop.name());
    user.environment["PATH"] = (home / "bin").string() + ':' + std::getenv("PATH");
    // GLFW 3.4 looks there for a Wayland desktop first.
    user.environment["XDG_RUNTIME_DIR"] = home.path();
    user.environment["NOISELAB_PLACES"] = places().path();
    places().remove();
    for (const auto& [name, value] : environment) {
        user.environment[name] = value;
    }
    app.emplace(arguments, user);
    if (!eventually([this] { return desktop.title().ends_with(" - noiselab"); })) {
        throw std::runtime_error("the window never drew itself: " + app->output());
    }
}

void WindowTest::startWith(const std::string& shader, std::vector<std::string> arguments) {
    arguments.push_back(home.write("shader.frag", shader));
    start(std::move(arguments));
}

void WindowTest::quit() {
    desktop.press("ctrl+q");
    ASSERT_TRUE(eventually([this] { return desktop.frontWindow() == 0; }));
    EXPECT_EQ(app->wait(), 0) << app->output();
}

testing::AssertionResult WindowTest::shows(Rgb colour, int tolerance) const {
    if (places().quadShows(colour, tolerance)) {
        return testing::AssertionSuccess();
    }
    return testing::AssertionFailure() << fmt::format("wanted {:06x}, and the picture has {:06x}\n{}", colour,
                                                      desktop.pixel(onQuad()), app->output());
}

testing::AssertionResult WindowTest::shows(Rgb colour, Point point) const {
    return testing::AssertionResult(eventually([&] { return near(desktop.pixel(point), colour); }))
           << fmt::format("wanted {:06x}, and the screen has {:06x}\n{}", colour, desktop.pixel(point), app->output());
}

testing::AssertionResult WindowTest::spans(Rgb colour, Size size) const {
    Size found;
    const bool reached =
        eventually([&] { return (found = desktop.screenshot(areaOf("viewport")).boundsOf(colour).size) == size; });
    return testing::AssertionResult(reached) << fmt::format("it spans {}x{}", found.width, found.height);
}

testing::AssertionResult WindowTest::says(std::string_view text) const {
    return testing::AssertionResult(eventually([&] { return app->output().find(text) != std::string::npos; }))
           << "it said: " << app->output();
}

std::chrono::nanoseconds WindowTest::workDone() const {
    std::chrono::nanoseconds total{};
    for (const auto& thread : std::filesystem::directory_iterator(fmt::format("/proc/{}/task", app->id()))) {
        const int id = std::stoi(thread.path().filename());
        std::string waitsIn;
        std::ifstream(thread.path() / "wchan") >> waitsIn;
        if (id != app->id() && onlyListens(waitsIn)) {
            listeners_.insert(id);
        }
        std::int64_t used = 0;
        std::ifstream(thread.path() / "schedstat") >> used;
        total += std::chrono::nanoseconds(listeners_.contains(id) ? 0 : used);
    }
    if (total.count() == 0) {
        throw std::runtime_error("cannot read the threads' times: " + app->output());
    }
    return total;
}

Screenshot WindowTest::settled(Area area) const {
    return settledAt([area] { return area; });
}

Screenshot WindowTest::settled(std::string_view name) const {
    Area last = areaOf(name);
    return settledAt([&] {
        const std::vector<Area> found = places().find(name);
        return last = found.empty() ? last : found.front();
    });
}

Rgb WindowTest::settledColour() const {
    const Screenshot picture = settled();
    return picture.at(onQuad());
}

Screenshot WindowTest::settledAt(const std::function<Area()>& where) const {
    // On a busy machine equal screenshots may only mean that the program had no turn, so it must be asleep too.
    // It also sleeps while a render process draws for it.
    Screenshot last;
    int calmLooks = 0;
    auto used = workDone();
    const bool calm = eventually([&] {
        const auto usedBefore = std::exchange(used, workDone());
        const Screenshot before = std::exchange(last, desktop.screenshot(where()));
        calmLooks = usedBefore == used && before == last && !hasBusyChild(app->id()) ? calmLooks + 1 : 0;
        return calmLooks == 12;
    });
    if (!calm) {
        throw std::runtime_error("the window never came to rest");
    }
    return last;
}

Area WindowTest::areaOf(std::string_view name) const {
    return places().waitFor(name);
}

void WindowTest::choose(const std::string& dropdown, const std::string& choice) const {
    click(dropdown + "/opener");
    click(dropdown + "/" + choice);
}

void WindowTest::typeInto(std::string_view field, const std::string& text) const {
    click(field);
    desktop.type(text);
    desktop.press("Return");
}

} // namespace noiselab::test
