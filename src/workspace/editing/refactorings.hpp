#pragma once

#include "workspace/editing/analyser.hpp"

namespace noiselab {

// Edits that the language service works out. Offsets are in the editor's shown text.

/// The name at `offset`, or the reason why it cannot be renamed.
[[nodiscard]] Result<std::string> nameToRename(Editor& editor, Analyser& analyser, std::size_t offset);

/// It is one step of undo in each file, and none is saved. Returns how many files it changed.
Result<std::size_t> renameEverywhere(Editor& editor, Analyser& analyser, std::size_t offset, std::string_view newName);

/// Turns the number or the colour at `offset` into a uniform, which gets a control.
Status makeSlider(Editor& editor, Analyser& analyser, std::size_t offset);

/// Creates an empty file, and shows it.
Status createInclude(Editor& editor, const std::filesystem::path& file);

} // namespace noiselab
