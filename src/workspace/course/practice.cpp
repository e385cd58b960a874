#include "workspace/course/practice.hpp"

#include <algorithm>

namespace noiselab {
namespace {

std::shared_ptr<const Image> blamePicture(const PixelValues& mask) {
    if (mask.values.empty()) {
        return nullptr;
    }
    auto image = std::make_shared<Image>(mask.size, PixelFormat{});
    for (std::size_t i = 0; i < mask.values.size(); ++i) {
        const std::array<std::uint8_t, 4> red{255, 70, 60, static_cast<std::uint8_t>(mask.values[i] > 0 ? 130 : 0)};
        std::ranges::copy(std::as_bytes(std::span(red)), &image->bytes()[4 * i]);
    }
    return image;
}

} // namespace

Status Practice::drawTarget(const Moment& moment, Size pixels) {
    return target_.update(solution_, moment, {pixels});
}

void Practice::startCheck(ProcessPool& pool, const remote::CoursePlace& course, const std::string& lesson,
                          const RemoteRenderer& answer) {
    checked_ = answer.sharedSketch();
    checker_ = pool.take(subjectOf(answer.recipe()));
    verdict_ = checker_->ask(remote::CheckAnswer{course, lesson, answer.recipe()});
}

std::optional<Result<bool>> Practice::takeVerdict() {
    if (!isReady(verdict_)) {
        return std::nullopt;
    }
    auto outcome = verdict_.get();
    checker_.reset();
    if (!outcome) {
        return outcome.errors();
    }
    failure_ = std::move(*outcome);
    blame_ = failure_ ? blamePicture(failure_->mask) : nullptr;
    passed_ = !failure_;
    return Result(passed_);
}

void Practice::noteAnswer(const RemoteRenderer* answer) {
    if (!checked_ || (answer != nullptr && compileAlike(*checked_, answer->sketch()))) {
        return;
    }
    passed_ = false;
    failure_.reset();
    blame_.reset();
    // The check of a broken answer goes on, since it ends by saying so.
    if (answer != nullptr) {
        checked_.reset();
        verdict_ = {};
        checker_.reset();
    }
}

} // namespace noiselab
