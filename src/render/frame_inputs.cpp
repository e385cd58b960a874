#include "render/frame_inputs.hpp"

#include <algorithm>
#include <cmath>

namespace noiselab {

FrameInputs FrameInputs::atTime(double newTime, double frameRate) const {
    // k / rate * rate may fall just short of k.
    constexpr double slack = 1e-6;
    constexpr double lastFrame = 2e9;
    FrameInputs inputs = *this;
    inputs.time = newTime;
    inputs.timeDelta = 1 / frameRate;
    inputs.frame = static_cast<int>(std::clamp(std::floor(newTime * frameRate + slack), 0.0, lastFrame));
    inputs.date = FrameInputs{}.date;
    inputs.date[3] = newTime;
    return inputs;
}

double FrameInputs::frameRate() const {
    // Rounded, because 1 / (1 / 49.0) is not 49.
    constexpr double precision = 1e9;
    return timeDelta > 0 ? std::round(precision / timeDelta) / precision : defaultFrameRate;
}

bool sameMoment(const Moment& one, const Moment& other) {
    return one.inputs == other.inputs && *one.parameters == *other.parameters;
}

} // namespace noiselab
