#include "fuzz/parsers/parsers.hpp"

#include "glsl/service/completion.hpp"
#include "glsl/service/hover.hpp"
#include "glsl/service/outline.hpp"
#include "glsl/service/problems.hpp"
#include "glsl/service/references.hpp"
#include "glsl/service/rename.hpp"
#include "glsl/service/signature_help.hpp"
#include "glsl/service/slider.hpp"

#include <random>

namespace noiselab::fuzz {
namespace {

namespace service = glsl::service;

void requireInside(service::Span span, std::string_view text) {
    require(span.begin <= span.end && span.end <= text.size(), "a span must lie in its text");
}

void requireInOrder(const std::vector<service::TextEdit>& edits, std::string_view text) {
    std::size_t end = 0;
    for (const service::TextEdit& edit : edits) {
        requireInside(edit.span, text);
        require(edit.span.begin >= end, "edits must be in order and must not overlap");
        end = edit.span.end;
    }
}

void askEverythingAt(const service::Analysis& analysis, std::size_t offset, std::string_view text) {
    const service::Completions completions = completionsAt(analysis, offset);
    for (const service::Completion& item : completions.items) {
        requireInOrder({item.extraEdit.value_or(service::TextEdit{}), {completions.typed}}, text);
    }
    std::ignore = signatureHelpAt(analysis, offset);
    requireInside(hoverAt(analysis, offset).value_or(service::Hover{}).span, text);
    requireInside(definitionAt(analysis, offset).value_or(service::Place{}).span, text);
    for (const service::Reference& reference : referencesAt(analysis, offset)) {
        requireInside(reference.place.span, text);
    }
    if (const auto files = renameAt(analysis, offset, "other"); acceptedOrExplained(files)) {
        for (const service::FileEdits& file : *files) {
            requireInOrder(file.edits, text);
        }
    }
    for (const auto kind : {service::SliderKind::Number, service::SliderKind::Colour}) {
        if (const auto slider = sliderAt(analysis, offset, kind); acceptedOrExplained(slider)) {
            requireInOrder(slider->edits, text);
        }
    }
}

} // namespace

bool tryService(std::string_view bytes) {
    const auto analysis =
        service::analyseShader({.entry = "self"}, [&](const std::filesystem::path& path) -> Result<FileContents> {
            if (path != "self") {
                return error(fileMissing, "no such file");
            }
            return FileContents{path, std::string(bytes)};
        });
    std::minstd_rand random(std::hash<std::string_view>()(bytes));
    for (int count = 0; count < 8; ++count) {
        askEverythingAt(analysis, random() % (bytes.size() + 1), bytes);
    }
    askEverythingAt(analysis, bytes.size(), bytes);
    for (const service::OutlineItem& item : outlineOf(analysis)) {
        requireInside(item.span, bytes);
    }
    const std::vector<service::Problem> problems = problemsOf(analysis);
    for (const service::Problem& problem : problems) {
        requireInside(problem.place.span, bytes);
    }
    return problems.empty();
}

} // namespace noiselab::fuzz
