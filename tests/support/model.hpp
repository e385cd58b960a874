#pragma once

#include "support/process.hpp"
#include "workspace/model/model.hpp"

#include <stdexcept>
#include <thread>

namespace noiselab::test {

[[nodiscard]] inline std::unique_ptr<ProcessPool> newProcessPool() {
    return std::make_unique<ProcessPool>(noiselabProgram(), [] {});
}

/// Does what the window's loop does between frames, until every compile, check and export has ended.
inline void settle(Model& model) {
    const Instant deadline = std::chrono::steady_clock::now() + std::chrono::seconds(30);
    for (model.update(std::chrono::steady_clock::now()); model.working();
         model.update(std::chrono::steady_clock::now())) {
        if (std::chrono::steady_clock::now() > deadline) {
            throw std::runtime_error("the model never came to rest");
        }
        std::this_thread::sleep_for(std::chrono::milliseconds(1));
    }
}

} // namespace noiselab::test
