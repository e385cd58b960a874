#pragma once

#include "workspace/text/text_buffer.hpp"

namespace noiselab {

// The code panel types UTF-8. A file's comments may be in another encoding, and only the user knows which.

/// Whether the edit would put UTF-8 beside another encoding, or could cut one of that encoding's characters in two.
[[nodiscard]] bool wouldMixEncodings(std::string_view bytes, const TextBuffer::Splices& edit);

/// One way to read a file that is not UTF-8.
struct EncodingChoice {
    std::string_view title;
    /// A line of the file, read in this way.
    std::string sample;
    /// The whole file as UTF-8, and the edit as it applies to that.
    std::string converted;
    TextBuffer::Splices edit;
};

/// The usual encodings in which `bytes` can be read.
[[nodiscard]] std::vector<EncodingChoice> encodingChoicesFor(std::string_view bytes, const TextBuffer::Splices& edit);

} // namespace noiselab
