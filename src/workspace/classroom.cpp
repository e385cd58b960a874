#include "workspace/classroom.hpp"

#include "lesson/cost.hpp"
#include "os/folders.hpp"
#include "os/read_file.hpp"
#include "workspace/live_shader.hpp"

#include <algorithm>
#include <utility>

namespace noiselab {

Classroom::Classroom(const std::function<void()>& wake)
    : watcher_([this, wake] {
          touched_ = true;
          wake();
      }) {}

Status Classroom::load(Language language) {
    seen_.clear();
    const FileReader files = [this](const std::filesystem::path& path) {
        auto file = readFile(path);
        seen_[path] = fingerprintOf(file);
        return file;
    };
    auto course = loadCourse({shippedPath("assets"), shippedPath("shaders"), files}, language);
    if (course) {
        course_ = std::move(*course);
    }
    select(selected_);
    return course.status();
}

void Classroom::select(const std::string& id) {
    selected_ = id;
    lesson_.reset();
    problems_.clear();
    costWanted_.reset();
    if (!id.empty()) {
        auto lesson = loadLesson(course_, id);
        lesson_ = lesson ? std::optional(std::move(*lesson)) : std::nullopt;
        problems_ = lesson ? Diagnostics() : lesson.errors();
    }
    watchWhatWasRead();
}

void Classroom::watchWhatWasRead() {
    // A folder takes a watch, and other lessons' titles are not worth thirty of them.
    std::set<std::filesystem::path> paths{course_.source.assets / "course.txt"};
    const auto entry = course_.find(selected_);
    for (const auto& [path, fingerprint] : seen_) {
        if (entry && (path.parent_path() == entry->folder || path == entry->shader)) {
            paths.insert(path);
        }
    }
    std::erase_if(seen_, [&](const auto& each) { return !paths.contains(each.first); });
    watcher_.watch(std::move(paths));
}

bool Classroom::update() {
    const auto differs = [](const auto& seen) { return fingerprintOf(readFile(seen.first)) != seen.second; };
    if (!touched_.exchange(false) || std::ranges::none_of(seen_, differs)) {
        return false;
    }
    if (const Status loaded = load(course_.language); !loaded) {
        problems_ = loaded.errors();
    }
    return true;
}

std::optional<std::size_t> Classroom::position() const {
    const auto found = std::ranges::find(course_.lessons, selected_, &LessonEntry::id);
    return found == course_.lessons.end() ? std::nullopt : std::optional<std::size_t>(found - course_.lessons.begin());
}

std::optional<std::string> Classroom::costOf(const LessonLink& link) {
    if (const auto known = costs_.find(link.target); known != costs_.end()) {
        return known->second;
    }
    costWanted_ = costWanted_ ? costWanted_ : link;
    return std::nullopt;
}

bool Classroom::measureNext() {
    const auto link = std::exchange(costWanted_, std::nullopt);
    if (link) {
        const auto cost = measureCost(course_, *link);
        costs_[link->target] = cost ? describeCost(*cost) : "?";
    }
    return link.has_value();
}

} // namespace noiselab
