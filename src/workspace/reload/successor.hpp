#pragma once

#include "remote/client/remote_renderer.hpp"
#include "workspace/reload/changed_numbers.hpp"
#include <cstdint>

namespace noiselab {

/// Compiles the shader that is to take the place of the one on the screen. A newer one overtakes it at once.
///
/// After an edit of numbers alone it also compiles a stand-in, in which numbers are uniforms. The next such edit needs
/// no compile to show: the stand-in draws it until the exact program is ready.
class Successor {
public:
    explicit Successor(ProcessPool& pool) : pool_(pool) {}

    /// `shown` may be null.
    void start(LoadedSketch loaded, const SharedRenderer& shown, const remote::WarmUp& warmUp);
    /// Drops the compile that is under way.
    void cancel();
    /// The same, and also drops the stand-in.
    void reset();

    struct Arrival {
        /// It is ready, or else it has failed.
        SharedRenderer renderer;
        /// It draws what the stand-in that came before it draws.
        bool replacesStandIn = false;
    };
    /// Each renderer comes once.
    [[nodiscard]] std::optional<Arrival> take(Instant now);
    [[nodiscard]] std::optional<Instant> nextDeadline() const {
        return deferred_ ? std::optional(deferred_->due) : std::nullopt;
    }

    /// The renderer of the newest text, until it has arrived. Null if there is none.
    [[nodiscard]] const SharedRenderer& coming() const { return exact_ ? exact_ : standInComing_; }
    /// When the compile began that the picture is waiting for.
    [[nodiscard]] std::optional<Instant> waitingSince() const;
    [[nodiscard]] bool busy() const { return exact_ || deferred_; }
    [[nodiscard]] bool hasStandIn() const { return standIn_ && standIn_->ready(); }

private:
    enum class Program : std::uint8_t { Exact, StandIn };

    /// One of the two programs of the newest text, while it waits behind the other.
    struct Deferred {
        LoadedSketch loaded;
        Instant due;
        Program program = Program::Exact;
    };

    void startDeferred(Deferred deferred);
    [[nodiscard]] SharedRenderer compile(LoadedSketch loaded, std::initializer_list<SharedRenderer> relatives) const;
    /// Returns whether the stand-in needs no compile.
    bool prepareStandIn(const LoadedSketch& loaded);

    ProcessPool& pool_;
    remote::WarmUp warmUp_;
    SharedRenderer exact_;
    std::optional<Deferred> deferred_;
    SharedRenderer standIn_;
    /// The stand-in, while it is for the newest text and has not arrived.
    SharedRenderer standInComing_;
    bool standInShown_ = false;
    /// The newest edit changes more than numbers and comments.
    bool changesCode_ = false;
    NumberPlaces changed_;
};

} // namespace noiselab
