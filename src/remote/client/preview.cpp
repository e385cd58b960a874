#include "remote/client/preview.hpp"

#include "base/log.hpp"

#include <utility>

namespace noiselab {

Preview::~Preview() {
    disconnect();
}

void Preview::disconnect() {
    if (process_) {
        process_->forget(id_);
    }
    process_.reset();
    coming_ = {};
    asked_.reset();
    errors_.clear();
    lagging_ = false;
    unfinished_ = false;
}

void Preview::restart(RunHistory history) {
    disconnect();
    wanted_.reset();
    answered_.reset();
    shown_.reset();
    history_ = std::move(history);
}

void Preview::clear(RunHistory history) {
    restart(std::move(history));
    images_.clear();
}

bool Preview::needsNewProcess() const {
    const RemoteRenderer& renderer = *wanted_->renderer;
    if (!asked_ || *asked_->moment.parameters == *wanted_->moment.parameters) {
        return false;
    }
    if (renderer.state() == RemoteRenderer::State::Failed) {
        return !process_->usable();
    }
    // A new process must compile again, so the wait is at least as long as that.
    constexpr Seconds shortestWait{0.25};
    return waiting() && std::chrono::steady_clock::now() - askedAt_ > std::max(shortestWait, renderer.compileTook());
}

Status Preview::update(const SharedRenderer& renderer, const Moment& wanted, const PreviewShape& shape,
                       const Preview* leader) {
    wanted_ = Order{renderer, wanted, shape};
    justAsked_ = false;
    takeReply();
    renderer->poll();
    if (process_ == renderer->process() && needsNewProcess()) {
        trace("a picture that nobody wants any more is dropped");
        renderer->restart();
    }
    if (process_ != renderer->process()) {
        disconnect();
    }
    if (renderer->ready() && !waiting() && (asked_ != wanted_ || unfinished_)) {
        ask(leader);
    }
    return status();
}

void Preview::ask(const Preview* leader) {
    const bool isNew = !process_;
    if (isNew) {
        process_ = wanted_->renderer->process();
        id_ = process_->newId();
    }
    remote::Draw request{.renderer = wanted_->renderer->id(),
                         .preview = id_,
                         .history = history_.updateFrom(isNew ? 0 : history_.frames()),
                         .wanted = wanted_->moment,
                         .shape = wanted_->shape};
    if (leader != nullptr) {
        request.follows = leader->process_ == process_ ? leader->id_ : 0;
    }
    coming_ = process_->ask(std::move(request));
    asked_ = wanted_;
    askedAt_ = std::chrono::steady_clock::now();
    justAsked_ = true;
}

Status Preview::waitBriefly() {
    // The first picture of a shader is quick whatever the shader costs, since it may be rough.
    const std::chrono::milliseconds longestWait(shown_ ? 12 : 20);
    if (justAsked_ && waiting() && (!shown_ || cost_ < longestWait)) {
        coming_.wait_until(askedAt_ + longestWait);
        takeReply();
    }
    return status();
}

void Preview::takeReply() {
    if (!isReady(coming_)) {
        return;
    }
    auto drawn = coming_.get();
    errors_.clear();
    lagging_ = drawn && drawn->lagging;
    unfinished_ = drawn && drawn->behind;
    if (!drawn && process_->usable()) {
        errors_ = drawn.errors();
    } else if (!drawn && asked_->renderer->process() == process_) {
        asked_->renderer->noteDeath(drawn.errors());
    }
    if (!drawn) {
        return;
    }
    history_.apply(std::move(drawn->history));
    appendNew(loopErrors_, drawn->loopErrors);
    if (drawn->images.empty()) {
        return;
    }
    cost_ = drawn->cost;
    if (answered_ != asked_ || !sameMoment(*shown_, *drawn->moment)) {
        ++edition_;
        if (drawn->behind) {
            trace(fmt::format("rough preview, for a picture of {:.1f} ms", cost_.count() * 1000));
        }
    }
    answered_ = asked_;
    shown_ = std::move(drawn->moment);
    images_ = std::move(drawn->images);
    uploaded_ = false;
}

Status Preview::status() const {
    if (wanted_ && wanted_->renderer->state() == RemoteRenderer::State::Failed) {
        return wanted_->renderer->errors();
    }
    return errors_.empty() ? Status() : errors_;
}

bool Preview::behind() const {
    if (!wanted_ || wanted_->renderer->state() == RemoteRenderer::State::Failed) {
        return false;
    }
    return waiting() || unfinished_ || asked_ != wanted_;
}

bool Preview::showsWanted() const {
    return answered_ && answered_ == wanted_ && !lagging_;
}

const gl::RenderTarget* Preview::picture() const {
    if (images_.empty()) {
        return nullptr;
    }
    const Image& image = *images_.front();
    if (!picture_ || picture_->size() != image.size() || picture_->texture().format() != image.format()) {
        auto target = gl::RenderTarget::create(image.size(), image.format());
        if (!target) {
            return nullptr;
        }
        picture_ = std::move(*target);
    }
    if (!std::exchange(uploaded_, true)) {
        picture_->write(image);
    }
    return &*picture_;
}

Status Preview::checkLoops() {
    return loopErrors_.empty() ? Status() : std::exchange(loopErrors_, {});
}

Answer<remote::ReadRun> Preview::readRun(const SharedRenderer& renderer) const {
    if (!asked_ || asked_->renderer != renderer) {
        return {};
    }
    return process_->ask(remote::ReadRun{id_});
}

} // namespace noiselab
