#include "workspace/editing/navigator.hpp"

#include "base/unicode.hpp"
#include "glsl/service/references.hpp"
#include "workspace/editing/service_edits.hpp"

#include <utility>

namespace noiselab {
namespace fs = std::filesystem;
namespace {

/// Counts lines on from the usage before, since a long file may have thousands.
Location locationOfUsage(const glsl::service::Place& place, std::string_view bytes, const Usage* before) {
    const bool goesOn = before != nullptr && before->place.file == place.file && before->place.span <= place.span;
    const auto [begin, end] = place.span;
    const std::size_t counted = goesOn ? before->place.span.begin : 0;
    const auto lines = static_cast<int>(glsl::linesOf(bytes.substr(counted, end - counted)).size());
    const std::size_t lineStart = bytes.substr(0, begin).find_last_of("\r\n") + 1;
    constexpr std::size_t mostBefore = 40;
    const std::size_t start = std::max(lineStart, begin - std::min(begin, mostBefore));
    const std::size_t lineEnd = std::min(bytes.find_first_of("\r\n", end), end + longestShownLine);
    const std::string lead = (start > lineStart ? "…" : "") + printable(bytes.substr(start, begin - start));
    return {place.file.string(), (goesOn ? before->location.line - 1 : 0) + lines,
            static_cast<int>(codePointsOf(lead).size()) + 1, lead + std::string(bytes.substr(begin, lineEnd - begin)),
            static_cast<int>(end - begin)};
}

} // namespace

void showRealFile(Editor& editor, const fs::path& realPath) {
    const auto isThatFile = [&](const fs::path& file) {
        std::error_code ignored;
        return file == realPath || fs::weakly_canonical(file, ignored) == realPath;
    };
    if (isThatFile(editor.path())) {
        return;
    }
    const std::vector<fs::path>& files = editor.shader().sourceFiles();
    const auto known = std::ranges::find_if(files, isThatFile);
    editor.show(known != files.end() ? *known : realPath);
}

Status Navigator::goToDefinition(std::size_t offset) {
    const auto place = glsl::service::definitionAt(analyser_.now(), editor_.buffer().byteOffset(offset));
    if (!place) {
        return note("no-definition", "the shader's files do not define this");
    }
    goTo(*place);
    return {};
}

Result<std::vector<Usage>> Navigator::referencesAt(std::size_t offset) {
    const glsl::service::Analysis analysis = analyser_.now();
    std::vector<Usage> usages;
    for (const auto& reference : glsl::service::referencesAt(analysis, editor_.buffer().byteOffset(offset))) {
        const Usage* before = usages.empty() ? nullptr : &usages.back();
        usages.push_back(
            {reference.place, locationOfUsage(reference.place, analysis.textOf(reference.place.file), before)});
    }
    if (usages.empty()) {
        return note("no-references", "put the caret on a name first");
    }
    return usages;
}

void Navigator::goTo(const glsl::service::Place& place) {
    if (std::exchange(entry_, editor_.shader().entry()) != editor_.shader().entry()) {
        origins_.clear();
    }
    origins_.push_back(
        {editor_.path() == entry_ ? fs::path() : editor_.path(), editor_.mainCaret().at, editor_.buffer().revision()});
    showRealFile(editor_, place.file);
    editor_.select({Caret::over(shownSpanOf(editor_.buffer(), place.span))}, Reveal::Middle);
}

void Navigator::goBack() {
    if (origins_.empty() || entry_ != editor_.shader().entry()) {
        return;
    }
    const Origin origin = std::move(origins_.back());
    origins_.pop_back();
    editor_.show(origin.file);
    const TextSpan then{origin.offset, origin.offset};
    editor_.select({Caret::over(editor_.buffer().log().follow(then, origin.revision).value_or(then))}, Reveal::Middle);
}

} // namespace noiselab
