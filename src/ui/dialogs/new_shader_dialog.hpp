#pragma once

#include "ui/dialogs/file_form.hpp"
#include "workspace/interface/workspace.hpp"

namespace noiselab::ui {

class NewShaderDialog {
public:
    void open(const Workspace& workspace);
    void close() { open_ = false; }
    [[nodiscard]] bool isOpen() const { return open_; }
    /// Returns whether a shader was created.
    bool draw(Workspace& workspace);

private:
    bool open_ = false;
    std::vector<Starter> starters_;
    std::size_t chosen_ = 0;
    NewFileFields fields_;
};

} // namespace noiselab::ui
