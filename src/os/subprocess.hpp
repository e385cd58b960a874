#pragma once

#include "base/result.hpp"

#include <memory>
#include <span>

namespace noiselab {

/// Another program, with pipes to it and from it. One thread at a time may use it; any thread may call `kill` and
/// `hangUp`. Destroying it kills the program and waits for that.
class Subprocess {
public:
    struct Outcome {
        int status = 0;
        /// What ended it, or 0 if it ended by itself.
        int signal = 0;
        /// What it wrote, but for what `read` has taken.
        std::string output;
        /// The start of what it wrote to its standard error.
        std::string complaints;
    };

    /// Looks for the first word on PATH; no shell is involved. If it is not there, fails as `program-missing`.
    [[nodiscard]] static Result<std::unique_ptr<Subprocess>> start(std::vector<std::string> words);
    ~Subprocess();

    /// Waits until the program has taken all of it. False if it no longer reads.
    [[nodiscard]] bool write(std::span<const std::byte> bytes);

    /// Waits until the program has written enough to fill `bytes`. False if its output ends first.
    [[nodiscard]] bool read(std::span<std::byte> bytes);

    /// Ends its input, and waits for it to end.
    [[nodiscard]] Outcome finish();

    /// Makes a `write`, `read` or `finish` that is waiting return.
    void kill();
    /// Ends its input, from any thread. That happens while a `write`, `read` or `finish` waits.
    void hangUp();

private:
    struct Loop;
    Subprocess();

    std::unique_ptr<Loop> loop_;
};

} // namespace noiselab
