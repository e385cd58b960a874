#pragma once

#include "remote/protocol/requests.hpp"

// Requests and replies as bytes. Both ends are the same program, so the format has no version.
namespace noiselab::remote {

/// Fills all of its argument, or returns false.
using ByteSource = std::function<bool(std::span<std::byte>)>;
using ByteSink = std::function<bool(std::span<const std::byte>)>;

/// Each returns false if the other end has gone.
[[nodiscard]] bool send(const Envelope& envelope, const ByteSink& sink);
[[nodiscard]] bool send(const AnyReply& reply, const ByteSink& sink);
[[nodiscard]] bool receive(Envelope& envelope, const ByteSource& source);
[[nodiscard]] bool receive(AnyReply& reply, const ByteSource& source);

} // namespace noiselab::remote
