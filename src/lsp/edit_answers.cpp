#include "lsp/edit_answers.hpp"

#include "glsl/service/references.hpp"
#include "glsl/service/rename.hpp"
#include "glsl/service/slider.hpp"

#include <algorithm>
#include <set>

namespace noiselab::lsp {
namespace {

/// A name, as one shader sees it.
struct NameInShader {
    service::Analysis analysis;
    std::size_t offset = 0;
};

/// A name in an included file belongs to each open shader that includes it.
std::vector<NameInShader> inEveryShader(const Question& question) {
    std::vector<NameInShader> found{{question.analysis, question.offset()}};
    std::set<const service::Analysis::Files*> seen{question.analysis.files.get()};
    for (const service::Reference& reference : referencesAt(question.analysis, question.offset())) {
        const auto shaders = reference.isDeclaration ? question.session.documents.shadersUsing(reference.place.file)
                                                     : std::vector<service::Analysis>();
        for (const service::Analysis& shader : shaders) {
            if (seen.insert(shader.files.get()).second && !referencesAt(shader, reference.place.span.begin).empty()) {
                found.push_back({shader, reference.place.span.begin});
            }
        }
    }
    return found;
}

/// Turns places into the protocol's locations, and counts the lines of each file only once.
class Locator {
public:
    explicit Locator(const Documents& documents) : documents_(documents) {}

    /// `analysis` must outlive this.
    Json locate(const service::Analysis& analysis, const service::Place& place) {
        if (!files_.contains(place.file)) {
            files_.emplace(place.file, documents_.positionsIn(analysis, place.file));
        }
        return {{"uri", documents_.uriOf(place.file)}, {"range", files_.at(place.file).rangeOf(place.span)}};
    }

private:
    const Documents& documents_;
    std::map<std::filesystem::path, Positions> files_;
};

} // namespace

Result<Json> answerDefinition(const Question& question) {
    const auto place = definitionAt(question.analysis, question.offset());
    return place ? Locator(question.session.documents).locate(question.analysis, *place) : Json();
}

Result<Json> answerReferences(const Question& question) {
    const bool wantsDeclaration = question.parameters.value(Json::json_pointer("/context/includeDeclaration"), true);
    const std::vector<NameInShader> names = inEveryShader(question);
    Locator locator(question.session.documents);
    std::set<service::Place> listed;
    Json locations = Json::array();
    for (const auto& [analysis, offset] : names) {
        for (const auto& [place, isDeclaration] : referencesAt(analysis, offset)) {
            if ((wantsDeclaration || !isDeclaration) && listed.insert(place).second) {
                locations.push_back(locator.locate(analysis, place));
            }
        }
    }
    return locations;
}

Result<Json> answerPrepareRename(const Question& question) {
    const auto span = renameTargetAt(question.analysis, question.offset());
    RETURN_IF_FAILED(span);
    return question.positions.rangeOf(*span);
}

Result<Json> answerRename(const Question& question) {
    const auto newName = question.parameters.at("newName").get<std::string>();
    const std::vector<NameInShader> names = inEveryShader(question);
    Locator locator(question.session.documents);
    std::set<service::Place> edited;
    Json changes = Json::object();
    for (const auto& [analysis, offset] : names) {
        const auto files = renameAt(analysis, offset, newName);
        RETURN_IF_FAILED(files);
        for (const auto& [file, edits] : *files) {
            for (const service::TextEdit& edit : edits) {
                if (edited.insert({file, edit.span}).second) {
                    const Json location = locator.locate(analysis, {file, edit.span});
                    changes[location["uri"].get<std::string>()].push_back(
                        {{"range", location["range"]}, {"newText", edit.text}});
                }
            }
        }
    }
    return Json{{"changes", changes}};
}

Result<Json> answerCodeAction(const Question& question) {
    constexpr std::string_view actionKind = "refactor.extract";
    Json actions = Json::array();
    const Json only = question.parameters.value(Json::json_pointer("/context/only"), Json());
    if (only.is_array() && std::none_of(only.begin(), only.end(), [&](const Json& kind) {
            return actionKind.starts_with(kind.get<std::string>());
        })) {
        return actions;
    }
    const std::size_t offset = question.positions.offsetOf(question.parameters.at("range").at("start"));
    for (const auto kind : {service::SliderKind::Number, service::SliderKind::Colour}) {
        const auto slider = sliderAt(question.analysis, offset, kind);
        if (!slider) {
            continue;
        }
        Json edits = Json::array();
        for (const service::TextEdit& edit : slider->edits) {
            edits.push_back(question.positions.editOf(edit));
        }
        const Message title = kind == service::SliderKind::Number
                                  ? Message::format("Turn this number into the slider {}", slider->name)
                                  : Message::format("Turn this colour into the control {}", slider->name);
        Json action{{"title", question.session.catalogue.translate(title)}, {"kind", actionKind}};
        action["edit"]["changes"][question.session.documents.uriOf(question.analysis.file)] = std::move(edits);
        actions.push_back(std::move(action));
    }
    return actions;
}

} // namespace noiselab::lsp
