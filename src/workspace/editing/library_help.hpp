#pragma once

#include <map>
#include <string>

namespace noiselab {

struct FunctionHelp {
    /// One line for each overload.
    std::string signatures;
    /// The `///` header of the first overload.
    std::string text;
};

using LibraryHelp = std::map<std::string, FunctionHelp, std::less<>>;

/// Reads the headers of the noise library's functions.
[[nodiscard]] LibraryHelp loadLibraryHelp();

} // namespace noiselab
