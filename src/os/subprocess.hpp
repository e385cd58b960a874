#pragma once

#include "base/result.hpp"

#include <memory>
#include <span>

namespace noiselab {

/// Another program, fed through its standard input. One thread at a time may use it; any thread may call `kill`.
/// Destroying it kills the program and waits for that.
class Subprocess {
public:
    struct Outcome {
        int status = 0;
        /// What ended it, or 0 if it ended by itself.
        int signal = 0;
        std::string output;
        /// The start of what it wrote to its standard error.
        std::string complaints;
    };

    /// Looks for the first word on PATH; no shell is involved. If it is not there, fails as `program-missing`.
    [[nodiscard]] static Result<std::unique_ptr<Subprocess>> start(std::vector<std::string> words);
    ~Subprocess();

    /// Waits until the program has taken all of it. False if it no longer reads.
    [[nodiscard]] bool write(std::span<const std::byte> bytes);

    /// Ends its input, and waits for it to end.
    [[nodiscard]] Outcome finish();

    /// Makes a `write` or `finish` that is waiting return.
    void kill();

private:
    struct Loop;
    Subprocess();

    std::unique_ptr<Loop> loop_;
};

} // namespace noiselab
