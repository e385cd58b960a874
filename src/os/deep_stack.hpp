#pragma once

namespace noiselab {

/// Lets the main thread's stack grow far past the usual 8 MiB. A driver's compiler runs on it, and recurses once for
/// each operation in the longest chain of a shader, with its calls pasted in.
void allowDeepStack();

} // namespace noiselab
