#pragma once

#include "gl/atomic_counter.hpp"
#include "gl/render_target.hpp"
#include "sketch/sketch.hpp"

namespace noiselab {

/// What a sketch's buffered passes drew last. Each run of a sketch has its own: the window one, an export another.
class Buffers {
public:
    enum class Keeping : std::uint8_t {
        Latest,
        /// Also what each pass read of the previous frame, so that `before` is exact. It takes one more picture of
        /// memory for each pass that only an earlier pass reads, and no more drawing.
        PassInputs,
    };

    /// All zero, for a picture of this size.
    [[nodiscard]] static Result<Buffers> create(const Sketch& sketch, Size picture, Keeping keeping = Keeping::Latest);

    /// The buffers as they were when `pass` last began to draw. They share their pixels with these, so only read them.
    [[nodiscard]] Buffers before(std::size_t pass) const;

    /// What each buffered pass drew last.
    [[nodiscard]] std::vector<std::shared_ptr<const Image>> read() const;
    /// `pixels` must be what `read` gave, for the same sketch and size.
    void write(std::span<const std::shared_ptr<const Image>> pixels) const;

    [[nodiscard]] const gl::RenderTarget& latest(std::size_t pass) const { return *targets_.at(pass).front(); }

    /// Where `pass` draws next. It is not `latest` if the pass reads itself.
    [[nodiscard]] const gl::RenderTarget& next(std::size_t pass) const { return *targets_.at(pass).back(); }
    void finish(std::size_t pass) { std::swap(targets_.at(pass).front(), targets_.at(pass).back()); }

    /// Counts the pixels and vertices of this run whose loops were stopped.
    [[nodiscard]] const gl::AtomicCounter& cutLoops() const { return cutLoops_; }

private:
    gl::AtomicCounter cutLoops_;
    std::vector<std::vector<std::shared_ptr<const gl::RenderTarget>>> targets_;
};

} // namespace noiselab
