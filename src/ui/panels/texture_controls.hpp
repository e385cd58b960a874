#pragma once

#include "ui/panels/view.hpp"

namespace noiselab::ui {

/// For each sampler that reads no buffer: a thumbnail, its source, its filter and its wrap. Takes dropped pictures.
void drawTextureControls(View& view);

/// Gives a picture to the first sampler that reads no buffer. Returns false if there is none.
bool giveToFirstSampler(Workspace& workspace, const std::filesystem::path& picture);

} // namespace noiselab::ui
