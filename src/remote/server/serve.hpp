#pragma once

namespace noiselab::remote {

/// The whole life of a render process: it answers the requests on its standard input, and ends when that does.
[[noreturn]] void serve();

} // namespace noiselab::remote
