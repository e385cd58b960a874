#pragma once

#include "remote/client/remote_renderer.hpp"

namespace noiselab {

/// The open shader, loaded with another watch or on another stage. It is compiled when first asked for, and again after
/// a reload. Until that second compile ends, the first one stays.
class ShaderVariant {
public:
    using Loader = std::function<Result<SharedRenderer>()>;

    /// `load` is called if it is needed. It is not called for a reload while `mayReload` is false.
    [[nodiscard]] const Result<SharedRenderer>& get(const std::optional<glsl::Watch>& watch, const StageChoice& stage,
                                                    bool mayReload, const Loader& load);

    /// Takes the driver's verdicts. Returns whether there was one.
    bool poll();
    void markStale() { stale_ = true; }
    [[nodiscard]] std::optional<Instant> waitingSince() const;

private:
    std::optional<glsl::Watch> watch_;
    StageChoice stage_;
    std::optional<Result<SharedRenderer>> current_;
    SharedRenderer next_;
    bool stale_ = false;
};

} // namespace noiselab
