#pragma once

#include "workspace/editing/editor.hpp"

namespace noiselab {

struct Tab {
    std::filesystem::path file;
    /// The file's name, after its folder's where two files have the same name.
    std::string title;
    /// The shader's own files always have a tab. Any other file has one from when it is shown until it is closed.
    bool closable = false;
    bool readOnly = false;
};

/// The files that the code panel has a tab for.
class Tabs {
public:
    [[nodiscard]] const std::vector<Tab>& list(Editor& editor);
    [[nodiscard]] std::size_t current(Editor& editor);
    /// Shows the file that is `step` tabs on. It wraps around.
    void turn(Editor& editor, int step);
    /// Does nothing unless that tab is closable.
    void close(Editor& editor, std::size_t tab);

private:
    void rebuild(const Editor& editor);

    std::vector<Tab> tabs_;
    std::vector<std::filesystem::path> visited_;
    std::filesystem::path entry_;
    std::filesystem::path shown_;
    /// The file that was shown before that.
    std::filesystem::path previous_;
    int loads_ = -1;
};

} // namespace noiselab
