#pragma once

#include "port/compilers.hpp"
#include "port/listing.hpp"

namespace noiselab::port {

/// Erases the library's overloads that nothing else calls, and then its constants and structs that nothing names.
/// `functions` are those of `listing`, with its own line numbers.
void pruneLibrary(Draft& draft, const Listing& listing, std::span<const CheckedFunction> functions);

} // namespace noiselab::port
