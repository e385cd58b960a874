#include "rig.hpp"

#include "lesson/course.hpp"
#include "os/folders.hpp"
#include "os/read_file.hpp"
#include "support/draw.hpp"
#include "window/places.hpp"

#include <thread>
#include <utility>

namespace noiselab::bench {
namespace {

using namespace std::chrono_literals;

/// The clock's field shows hundredths of a second, so it changes with every frame that reaches the screen.
double framesASecond(const Rig& rig) {
    constexpr auto watched = 3s;
    const test::Area field{{test::place::timeField.x - 24, test::place::timeField.y - 6}, {48, 12}};
    test::Screenshot last = rig.desktop.screenshot(field);
    int frames = 0;
    for (const auto end = std::chrono::steady_clock::now() + watched; std::chrono::steady_clock::now() < end;) {
        std::this_thread::sleep_for(4ms);
        const test::Screenshot before = std::exchange(last, rig.desktop.screenshot(field));
        frames += before == last ? 0 : 1;
    }
    return frames / static_cast<double>(watched.count());
}

} // namespace

void timeChapters() {
    const Rig rig;
    fmt::print("| chapter | frames a second |\n| --- | --- |\n");
    const Course course =
        test::must(loadCourse({shippedPath("assets"), shippedPath("shaders"), readFile}, Language::English));
    for (const LessonEntry& chapter : course.lessons) {
        const auto app = rig.open({chapter.id});
        std::this_thread::sleep_for(500ms);
        fmt::print("| {} | {:.0f} |\n", chapter.id, framesASecond(rig));
    }
    fmt::print("\n");
}

} // namespace noiselab::bench
