#pragma once

#include "noise/field.hpp"
#include "render/renderer.hpp"

namespace noiselab::noise {

/// A chapter, compiled from a copy of its text in another folder, as when a user starts a shader from it.
class Chapter {
public:
    /// With `shown`, the picture is that vec4 in place of the colour. It may use the variables of `main`.
    explicit Chapter(const std::string& id, const std::string& shown = "");

    [[nodiscard]] Field draw(const Parameters& parameters = {}, double time = 0, Size size = {192, 128}) const;
    [[nodiscard]] const std::vector<glsl::Control>& controls() const { return renderer_.controls(); }

private:
    Renderer renderer_;
};

[[nodiscard]] std::string chapterText(const std::string& id);

} // namespace noiselab::noise
