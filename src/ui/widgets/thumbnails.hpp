#pragma once

#include "gl/texture.hpp"

#include <map>

namespace noiselab::ui {

/// Small copies of pictures on the GPU.
class Thumbnails {
public:
    [[nodiscard]] const gl::Texture& of(const std::shared_ptr<const Image>& image);

    /// With all its pixels, for a mask.
    [[nodiscard]] const gl::Texture& whole(const std::shared_ptr<const Image>& image);

    /// Drops the thumbnails whose picture is gone. Call it between frames.
    void tidy();

private:
    std::map<std::weak_ptr<const Image>, gl::Texture, std::owner_less<>> textures_;
};

} // namespace noiselab::ui
