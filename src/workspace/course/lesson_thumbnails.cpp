#include "workspace/course/lesson_thumbnails.hpp"

#include "os/read_file.hpp"

namespace noiselab {

const gl::Texture* LessonThumbnails::of(const LessonEntry& lesson) {
    const auto found = drawn_.find(lesson.id);
    if (found == drawn_.end() && !wanted_) {
        wanted_ = lesson;
    }
    return found != drawn_.end() && found->second ? &*found->second : nullptr;
}

bool LessonThumbnails::drawNext(const Course& course, ProcessPool& pool) {
    if (!wanted_) {
        return false;
    }
    constexpr Size size{144, 96};
    if (!renderer_) {
        auto loaded = LoadedSketch::load(wanted_->shader, course.source.loadOptions(), readFile);
        renderer_ = loaded ? std::make_shared<RemoteRenderer>(pool, std::move(*loaded), remote::WarmUp{size}) : nullptr;
    }
    const Moment moment{{.size = size}, std::make_shared<const Parameters>()};
    const bool works = renderer_ && preview_.update(renderer_, moment, {.pixels = size, .sendsRough = false});
    if (works && !preview_.showsWanted()) {
        return false;
    }
    std::optional<gl::Texture>& slot = drawn_[wanted_->id];
    if (works) {
        slot.emplace(*preview_.images().front());
    }
    preview_.clear();
    renderer_.reset();
    wanted_.reset();
    return true;
}

} // namespace noiselab
