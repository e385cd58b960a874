#pragma once

#include "base/diagnostic.hpp"

#include <optional>
#include <streambuf>

namespace noiselab {

inline constexpr std::size_t maxObjLineBytes = std::size_t{4} << 20;

/// Gives tinyobjloader the `v`, `vt`, `vn` and `f` lines of an OBJ, one at a time, after checking each. Without this,
/// tinyobjloader reads a broken number as 0, and cannot say which line it is on.
class ObjLines : public std::streambuf {
public:
    explicit ObjLines(std::string_view bytes);

    /// The line that was handed over last, with no file name.
    [[nodiscard]] Location location() const;

    /// Ends the stream with an error at that line. Only the first error is kept.
    void fail(const Diagnostic& problem) {
        if (!failure_) {
            failure_ = problem.at(location());
        }
    }
    [[nodiscard]] const std::optional<Diagnostic>& failure() const { return failure_; }

protected:
    int_type underflow() override;

private:
    void readStatement();
    void checkNumbers(std::string_view fields, std::size_t fewest);
    void checkCorners(std::string_view fields);
    void checkSkipped(std::string_view keyword);

    std::string_view rest_;
    std::string_view sourceLine_;
    int lineNumber_ = 0;
    std::string statement_;
    std::optional<Diagnostic> failure_;
};

} // namespace noiselab
