#include "ui/widgets/thumbnails.hpp"

#include <algorithm>

namespace noiselab::ui {
namespace {

Image pickedPixels(const Image& image) {
    constexpr int longestEdge = 256;
    const Size from = image.size();
    Image small({std::min(from.width, longestEdge), std::min(from.height, longestEdge)}, image.format());
    const std::size_t pixelBytes = image.format().pixelBytes();
    for (int y = 0; y < small.size().height; ++y) {
        const std::span row = image.row(y * from.height / small.size().height);
        for (int x = 0; x < small.size().width; ++x) {
            std::ranges::copy(row.subspan(x * from.width / small.size().width * pixelBytes, pixelBytes),
                              &small.row(y)[x * pixelBytes]);
        }
    }
    return small;
}

} // namespace

const gl::Texture& Thumbnails::of(const std::shared_ptr<const Image>& image) {
    auto found = textures_.find(image);
    if (found == textures_.end()) {
        found = textures_.emplace(image, gl::Texture(pickedPixels(*image))).first;
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR_MIPMAP_LINEAR);
        glGenerateMipmap(GL_TEXTURE_2D);
    }
    return found->second;
}

const gl::Texture& Thumbnails::whole(const std::shared_ptr<const Image>& image) {
    const auto [entry, isNew] = textures_.try_emplace(image, *image);
    if (isNew) {
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_NEAREST);
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, GL_NEAREST);
    }
    return entry->second;
}

void Thumbnails::tidy() {
    std::erase_if(textures_, [](const auto& entry) { return entry.first.expired(); });
}

} // namespace noiselab::ui
