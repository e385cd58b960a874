#pragma once

#include "support/draw.hpp"
#include "support/model.hpp"
#include "support/process.hpp"
#include "support/scratch.hpp"
#include "workspace/model/model.hpp"

#include <gmock/gmock.h>

#include <cstdlib>

namespace noiselab::test {

inline void typeAtEnd(Editor& editor, std::string_view text) {
    editor.move(Movement::FileEnd);
    editor.type(text);
}

/// A model with no window, and an empty home folder.
class WorkspaceTest : public testing::Test {
protected:
    WorkspaceTest() {
        needGl();
        setenv("HOME", home.path().c_str(), 1);
        unsetenv("XDG_STATE_HOME");
        unsetenv("XDG_CONFIG_HOME");
        setenv("LC_ALL", "C", 1);
    }

    Model& start(const std::string& shader = "", LoadOptions options = {}) {
        model_.reset();
        model_ = std::make_unique<Model>(newProcessPool(), [] {});
        must(model_->start({shader, std::move(options)}));
        settle(*model_);
        return *model_;
    }

    void quit() { model_.reset(); }

    /// Types `text` at the end of the open file.
    void append(std::string_view text) { typeAtEnd(model_->editor(), text); }

    const glsl::Control& control(std::string_view name) {
        const auto controls = model_->values().controls();
        const auto found = std::ranges::find(controls, name, &glsl::Control::name);
        return found != controls.end() ? *found : throw std::runtime_error("no such control");
    }

    glsl::Value value(std::string_view name) { return model_->values().get(control(name)); }
    void set(std::string_view name, glsl::Value to) { model_->values().set(control(name), std::move(to)); }

    /// Saves the open file, and waits for the reload.
    void save(std::string_view text) {
        settle(*model_);
        std::filesystem::rename(home.write("draft~", text), model_->shader().entry());
        ASSERT_TRUE(eventually([this] { return model_->update(std::chrono::steady_clock::now()); }));
        settle(*model_);
    }

    /// Draws until the preview is complete, and returns its bottom left pixel from 0 to 255.
    glm::ivec4 shownPixel(Size size = {8, 8}) {
        do {
            settle(*model_);
            model_->draw({size}, std::chrono::steady_clock::now());
        } while (model_->player().preview().behind());
        return pixelAt(model_->player().preview().picture()->read(), 0, 0) * 255.0F + 0.5F;
    }

    Scratch home;

private:
    std::unique_ptr<Model> model_;
};

} // namespace noiselab::test
