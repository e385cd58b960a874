#pragma once

#include "sketch/sketch.hpp"

namespace noiselab {

/// The pictures of one load. Each is decoded once, and together they keep within `maxImageBytes`.
class PictureShelf {
public:
    /// Pictures of `previous`, which may be null, are used again if their files have not changed.
    PictureShelf(const FileReader& files, const Sketch* previous);

    /// Counts a file that will be opened, by its header, so that too many are refused before any is decoded.
    /// Whatever else is wrong with it is left for `open` to say.
    Status expect(const std::string& source, glsl::SamplerShape shape);

    /// `source` is a path, or a built-in picture's name.
    [[nodiscard]] Result<Picture> open(const std::string& source, glsl::SamplerShape shape = glsl::SamplerShape::Flat);

private:
    Status count(const std::string& source, glsl::SamplerShape shape, std::size_t bytes);

    const FileReader& files_;
    std::map<std::string, Picture> known_;
    std::map<std::string, std::size_t> bytesOf_;
    std::size_t totalBytes_ = 0;
};

} // namespace noiselab
