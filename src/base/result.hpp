#pragma once

#include "base/diagnostic.hpp"

#include <variant>

namespace noiselab {

/// A value, or the diagnostics that explain why there is none.
template <typename T>
class [[nodiscard]] Result {
public:
    Result() = default;
    Result(T value) : state_(std::move(value)) {}
    Result(Diagnostic failure) : state_(Diagnostics{std::move(failure)}) {}
    Result(Diagnostics failures) : state_(std::move(failures)) {}

    explicit operator bool() const { return state_.index() == 0; }
    T& operator*() { return std::get<0>(state_); }
    const T& operator*() const { return std::get<0>(state_); }
    T* operator->() { return &**this; }
    const T* operator->() const { return &**this; }

    [[nodiscard]] const Diagnostics& errors() const { return std::get<1>(state_); }
    [[nodiscard]] const Diagnostic& firstError() const { return errors().front(); }

    /// Only whether there is a value, and if not, why.
    [[nodiscard]] Result<std::monostate> status() const {
        return *this ? Result<std::monostate>() : Result<std::monostate>(errors());
    }

private:
    std::variant<T, Diagnostics> state_;
};

/// `return {};` is success.
using Status = Result<std::monostate>;

} // namespace noiselab

/// Returns from the enclosing function with the errors of a Result, if it has any.
#define RETURN_IF_FAILED(result)                                                                                       \
    do {                                                                                                               \
        if (const auto& checkedResult = (result); !checkedResult) {                                                    \
            return checkedResult.errors();                                                                             \
        }                                                                                                              \
    } while (false)
