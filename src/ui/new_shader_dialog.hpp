#pragma once

#include "workspace/new_shader.hpp"

namespace noiselab::ui {

class NewShaderDialog {
public:
    void open(const Workspace& workspace);
    void close() { open_ = false; }
    [[nodiscard]] bool isOpen() const { return open_; }
    void draw(Workspace& workspace);

private:
    bool open_ = false;
    std::vector<Starter> starters_;
    std::size_t chosen_ = 0;
    std::string folder_;
    std::string name_;
    std::string problem_;
    bool refocus_ = false;
};

} // namespace noiselab::ui
