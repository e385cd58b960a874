#pragma once

#include "export/fixture.hpp"

namespace noiselab::test {

inline constexpr Size squarePicture{128, 128};
/// Looks down the z axis from 4 away.
inline const StageView frontView{.camera = {.bearing = {0, 0}}};

/// A fragment shader whose colour is `expression`, after `declarations`.
[[nodiscard]] std::string fragmentOf(std::string_view expression, std::string_view declarations = "");

/// A vertex shader in three.js's manner, which puts each vertex at `expression`.
[[nodiscard]] std::string vertexOf(std::string_view expression, std::string_view declarations = "");

[[nodiscard]] Renderer onMesh(const std::string& fragment, StageChoice stage, MemoryFiles others = {});
[[nodiscard]] Renderer withVertex(const std::string& fragment, const std::string& vertex, StageChoice stage = {});
[[nodiscard]] Renderer surfaceLesson(std::string_view id, LoadOptions options = {});

[[nodiscard]] Image drawFromFront(const Renderer& renderer, const Parameters& parameters = {});
[[nodiscard]] std::vector<NamedMesh> meshesOf(const Renderer& renderer, const Parameters& parameters = {});

/// The sum of alpha: how many pixels the mesh covers.
[[nodiscard]] double coveredArea(const Image& image);
/// Of `squarePicture`, from the pinhole camera's geometry: how many pixels a slope off the axis comes to.
[[nodiscard]] double pixelsOfSlope(double slope);
/// The share of pixels in which some channel differs by more than `tolerance`.
[[nodiscard]] double shareDiffering(const Image& left, const Image& right, float tolerance);

/// How many edges have a triangle on one side only, once vertices at one position count as one.
[[nodiscard]] int openEdges(const Mesh& mesh);
[[nodiscard]] double surfaceArea(const Mesh& mesh);

[[nodiscard]] testing::AssertionResult isCloseTo(glm::vec3 found, glm::vec3 wanted, float tolerance = 0.02F);

} // namespace noiselab::test
