#include "workspace/editing/refactorings.hpp"

#include "glsl/service/rename.hpp"
#include "glsl/service/slider.hpp"
#include "os/atomic_file.hpp"
#include "workspace/editing/navigator.hpp"
#include "workspace/editing/service_edits.hpp"

namespace noiselab {
namespace {

void applyServiceEdits(Editor& editor, std::span<const glsl::service::TextEdit> edits) {
    std::vector<Replacement> replacements;
    replacements.reserve(edits.size());
    for (const glsl::service::TextEdit& edit : edits) {
        replacements.push_back(replacementOf(editor.buffer(), edit));
    }
    editor.apply(carrying(editor.carets(), std::move(replacements)));
}

/// Checks each file before it changes any. It leaves the editor on one of them.
Status applyToFiles(Editor& editor, const glsl::service::Analysis& analysis,
                    const std::vector<glsl::service::FileEdits>& files) {
    for (const auto& [file, edits] : files) {
        showRealFile(editor, file);
        RETURN_IF_FAILED(editor.makeEditable());
        if (editor.buffer().bytes() != analysis.textOf(file)) {
            return error("changed-meanwhile", "this file has just changed; try again").in(file.string());
        }
    }
    for (const auto& [file, edits] : files) {
        showRealFile(editor, file);
        applyServiceEdits(editor, edits);
    }
    return {};
}

} // namespace

Result<std::string> nameToRename(Editor& editor, Analyser& analyser, std::size_t offset) {
    const auto span = glsl::service::renameTargetAt(analyser.now(), editor.buffer().byteOffset(offset));
    RETURN_IF_FAILED(span);
    return editor.buffer().bytes().substr(span->begin, span->end - span->begin);
}

Result<std::size_t> renameEverywhere(Editor& editor, Analyser& analyser, std::size_t offset, std::string_view newName) {
    const std::size_t byte = editor.buffer().byteOffset(offset);
    const std::filesystem::path entry = editor.shader().entry();
    glsl::service::Analysis analysis = analyser.now();
    auto files = glsl::service::renameAt(analysis, byte, newName);
    RETURN_IF_FAILED(files);
    RETURN_IF_FAILED(editor.makeEditable());
    if (editor.shader().entry() != entry) {
        // A lesson has just moved to the user's own copy.
        analysis = analyser.now();
        files = glsl::service::renameAt(analysis, byte, newName);
        RETURN_IF_FAILED(files);
    }
    const std::filesystem::path shown = editor.path();
    const Status applied = applyToFiles(editor, analysis, *files);
    editor.show(shown);
    RETURN_IF_FAILED(applied);
    return files->size();
}

Status makeSlider(Editor& editor, Analyser& analyser, std::size_t offset) {
    const glsl::Token* token = editor.index().tokenAt(offset);
    const bool isColour = token != nullptr && !editor.index().colourAt(*token).empty();
    const auto slider =
        glsl::service::sliderAt(analyser.now(), editor.buffer().byteOffset(offset),
                                isColour ? glsl::service::SliderKind::Colour : glsl::service::SliderKind::Number);
    RETURN_IF_FAILED(slider);
    // The caret ends on the new name, so that F2 renames it.
    editor.select({Caret::on(token != nullptr ? editor.index().spanOf(*token).from : offset)});
    applyServiceEdits(editor, slider->edits);
    editor.noteOutsideEdit();
    return {};
}

Status createInclude(Editor& editor, const std::filesystem::path& file) {
    if (editor.isLibraryFile(file)) {
        return error("read-only", "this text cannot be changed here").in(file.string());
    }
    if (std::error_code ignored; !std::filesystem::exists(file, ignored)) {
        RETURN_IF_FAILED(writeFile(file, "", IfExists::PickNewName));
    }
    editor.show(file);
    return {};
}

} // namespace noiselab
