#include "workspace/commands/save_defaults.hpp"

#include "base/text.hpp"
#include "sketch/shadertoy_export.hpp"
#include "workspace/editing/write_defaults.hpp"

namespace noiselab {

void saveValuesAsDefaults(Model& model) {
    Editor& editor = model.editor();
    editor.show({});
    if (!model.notices().check(editor.makeEditable())) {
        return;
    }
    completePresets(model.settings().presets, model.values().controls());
    const Parameters values = model.values().changed();
    std::map<std::string, std::vector<glsl::Control>> byFile;
    // The first edit of a lesson has just moved it to other files, which only the newest sketch names.
    const SharedRenderer& newest = model.shader().newest();
    for (const glsl::Control& control : newest ? std::span(newest->controls()) : std::span<const glsl::Control>()) {
        if (values.contains(control.name)) {
            byFile[control.file].push_back(control);
        }
    }
    std::vector<std::string> skipped;
    for (const auto& entry : byFile) {
        const std::vector<glsl::Control>& controls = entry.second;
        editor.goTo({entry.first});
        const bool hadEdits = editor.unsaved();
        const auto withValues = [&](std::string_view bytes) {
            std::string text(bytes);
            for (const glsl::Control& control : controls) {
                const auto changed =
                    looksLikeJson(bytes) ? std::nullopt : withDefault(text, control, values.at(control.name));
                if (changed) {
                    text = *changed;
                } else {
                    skipped.push_back(control.name);
                }
            }
            return text;
        };
        if (model.notices().check(editor.rewrite(withValues)) && !hadEdits) {
            editor.save();
        }
    }
    if (!skipped.empty()) {
        model.notices().add(warning("no-own-default",
                                    "no default was written for {}: each needs a declaration on a line of its own",
                                    join(skipped, ", ")));
    }
}

} // namespace noiselab
