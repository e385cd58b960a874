#pragma once

#include "workspace/model/model.hpp"

namespace noiselab {

/// Something that a new shader can start as a copy of.
struct Starter {
    std::string title;
    std::string idea;
    std::filesystem::path file;
};

/// The current lesson, if one is open, then the shipped templates.
[[nodiscard]] std::vector<Starter> startersFor(const Model& model);

/// Writes the copy, never over a file, and opens it. A copy of the open lesson keeps its values and shape.
Status createShader(Model& model, const Starter& starter, std::filesystem::path path);

/// Opens the file that the clipboard's text names. If the text is a shader, it is saved to a new file and opened.
Status openPasted(Model& model, std::string_view text);

} // namespace noiselab
