#include "workspace/course/classroom.hpp"

#include "lesson/cost.hpp"
#include "os/folders.hpp"
#include "os/read_file.hpp"

#include <algorithm>
#include <utility>

namespace noiselab {

Status Classroom::load(Language language) {
    seen_.clear();
    const FileReader files = [this](const std::filesystem::path& path) {
        auto file = readFile(path);
        seen_[path] = fingerprintOf(summaryOf(file));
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
    const auto entry = course_.find(selected_);
    std::erase_if(seen_, [&](const auto& each) {
        const std::filesystem::path& path = each.first;
        const bool ofLesson = entry && (path.parent_path() == entry->folder || path == entry->shader);
        return !ofLesson && path != course_.source.assets / "course.txt";
    });
    followed_.follow(seen_);
}

bool Classroom::update() {
    if (!followed_.takeChange(readFile)) {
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

std::optional<std::string> Classroom::costOf(const LessonLink& link) const {
    if (const auto known = costs_.find(link.target); known != costs_.end()) {
        return known->second;
    }
    costWanted_ = costWanted_ ? costWanted_ : link;
    return std::nullopt;
}

bool Classroom::measureNext(ProcessPool& pool) {
    const auto link = std::exchange(costWanted_, std::nullopt);
    if (measuring_ && isReady(measuring_->cost)) {
        const auto cost = measuring_->cost.get();
        costs_[measuring_->target] = cost ? describeCost(*cost) : "?";
        measuring_.reset();
        return true;
    }
    if (link && !measuring_) {
        const auto process = pool.take("cost");
        measuring_ = Measurement{link->target, process, process->ask(remote::MeasureCost{place(), link->target})};
    }
    return false;
}

} // namespace noiselab
