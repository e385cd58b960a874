#include "workspace/state/state_json.hpp"

#include "base/json.hpp"
#include "base/text.hpp"
#include "base/unicode.hpp"
#include "mesh/shapes.hpp"

#include <nlohmann/json.hpp>

#include <algorithm>

namespace noiselab {
namespace {

using Json = nlohmann::json;

/// JSON holds only UTF-8, but a path may have any bytes. Bytes that are not UTF-8, and `%`, are written as `%XX`.
std::string escapePath(std::string_view path) {
    std::string text;
    while (!path.empty()) {
        const auto character = path[0] == '%' ? std::nullopt : firstCharacter(path);
        const std::size_t length = character ? character->bytes : 1;
        text += character ? std::string(path.substr(0, length))
                          : fmt::format("%{:02X}", static_cast<unsigned char>(path[0]));
        path.remove_prefix(length);
    }
    return text;
}

std::string unescapePath(std::string_view text) {
    std::string path;
    for (std::size_t i = 0; i < text.size(); ++i) {
        auto byte = static_cast<unsigned char>(text[i]);
        if (byte == '%' && i + 2 < text.size()) {
            std::from_chars(&text[i + 1], &text[i + 2] + 1, byte, 16);
            i += 2;
        }
        path += static_cast<char>(byte);
    }
    return path;
}

template <typename Enum>
std::string_view nameOf(std::optional<Enum> choice, std::span<const std::string_view> names) {
    return choice ? names[static_cast<std::size_t>(*choice)] : "";
}

/// Leaves out what the user never set, so that saving cannot undo what they set in another window.
Json withoutDefaults(Json object, const Json& defaults) {
    for (const auto& [key, value] : defaults.items()) {
        if (object[key] == value) {
            object.erase(key);
        }
    }
    return object;
}

Json progressToJson(LessonProgress progress) {
    return {{"hintsSeen", progress.hintsSeen}, {"solved", progress.solved}};
}

Json settingsToJson(const ShaderSettings& settings) {
    Json textures = Json::object();
    for (const auto& [key, choice] : settings.textures) {
        textures[escapePath(key)] = {{"source", escapePath(choice.source)},
                                     {"filter", nameOf(choice.filter, filterNames)},
                                     {"wrap", nameOf(choice.wrap, wrapNames)}};
    }
    Json view = Json::object();
    if (settings.view) {
        for (const ViewSetting& setting : viewSettings()) {
            view[std::string(setting.name)] = formatViewSetting(*settings.view, setting.name);
        }
    }
    Json notMovedFrom = Json::array();
    for (const std::string& path : settings.notMovedFrom) {
        notMovedFrom.push_back(escapePath(path));
    }
    return {{"values", settings.values},
            {"fingerprint", settings.fingerprint},
            {"notMovedFrom", notMovedFrom},
            {"mesh", escapePath(settings.stage.mesh)},
            {"density", settings.stage.density},
            {"view", view},
            {"textures", textures},
            {"presets", settings.presets},
            {"openGroups", settings.openGroups},
            {"dialect", settings.dialect ? glsl::factsOf(*settings.dialect).id : ""},
            {"aspect", nameOf(settings.aspect, aspectNames)}};
}

ShaderSettings settingsFromJson(const Json& json) {
    ShaderSettings settings{.values = json.value("values", Parameters()),
                            .dialect = glsl::dialectNamed(json.value("dialect", "")),
                            .presets = json.value("presets", Presets()),
                            .openGroups = json.value("openGroups", std::map<std::string, bool>()),
                            .fingerprint = json.value("fingerprint", "")};
    for (const std::string& path : json.value("notMovedFrom", std::vector<std::string>())) {
        settings.notMovedFrom.insert(unescapePath(path));
    }
    for (const auto& [key, choice] : json.value("textures", Json::object_t())) {
        settings.textures[unescapePath(key)] = {unescapePath(choice.value("source", "")),
                                                filterNamed(choice.value("filter", "")),
                                                wrapNamed(choice.value("wrap", ""))};
    }
    if (const auto* aspect = std::ranges::find(aspectNames, json.value("aspect", "")); aspect != aspectNames.end()) {
        settings.aspect = static_cast<Aspect>(aspect - aspectNames.begin());
    }
    settings.stage = {unescapePath(json.value("mesh", "")),
                      std::clamp(intOfJson(json, "density", 0), 0, maxMeshDensity)};
    const Settings written = json.value("view", Settings());
    if (const auto view = readView(written, {}); view && !written.empty()) {
        settings.view = *view;
    }
    return settings;
}

Json panelToJson(SidePanel panel) {
    return {{"width", panel.width}, {"open", panel.open}};
}

SidePanel panelFromJson(const Json& json, SidePanel usual) {
    // A width beyond the range of a float would become infinite, which JSON cannot hold.
    const double width = std::clamp(json.value("width", double{usual.width}), -1e6, 1e6);
    return {static_cast<float>(width), json.value("open", usual.open)};
}

/// It is one list, so that the places of two windows are never mixed.
Json placeToJson(const std::optional<WindowPlace>& place) {
    if (!place) {
        return Json::array();
    }
    const auto& [x, y, size] = place->area;
    return {x, y, size.width, size.height, place->maximised ? 1 : 0};
}

std::optional<WindowPlace> placeFromJson(const Json& json) {
    std::vector<int> numbers;
    for (const double number : json.get<std::vector<double>>()) {
        numbers.push_back(static_cast<int>(std::clamp(number, -1e6, 1e6)));
    }
    if (numbers.size() != 5) {
        return std::nullopt;
    }
    return WindowPlace{{numbers[0], numbers[1], {numbers[2], numbers[3]}}, numbers[4] != 0};
}

int textSizeFromJson(const Json& json, const char* name) {
    return std::clamp(intOfJson(json, name, 100), TextSizes::smallest, TextSizes::largest);
}

/// Version 1 stored its fixed default widths as if the user had chosen them.
void dropOldDefaultWidths(SavedState& state) {
    for (const auto& [panel, oldDefault] :
         {std::pair{&state.left, 360.0F}, {&state.right, 316.0F}, {&state.code, 500.0F}}) {
        panel->width = panel->width == oldDefault ? 0 : panel->width;
    }
}

Size sizeFromJson(const Json& json, Size usual) {
    return {std::clamp(intOfJson(json, "width", usual.width), 1, maxExportEdge),
            std::clamp(intOfJson(json, "height", usual.height), 1, maxExportEdge)};
}

} // namespace

Json toJson(const SavedState& state) {
    Json shaders = Json::object();
    for (const auto& [key, settings] : state.shaders) {
        if (settings != ShaderSettings{}) {
            shaders[escapePath(key)] = withoutDefaults(settingsToJson(settings), settingsToJson({}));
        }
    }
    Json progress = Json::object();
    for (const auto& [id, lesson] : state.progress) {
        progress[id] = withoutDefaults(progressToJson(lesson), progressToJson({}));
    }
    std::vector<std::string> recent(state.recentFiles.size());
    std::ranges::transform(state.recentFiles, recent.begin(), escapePath);
    return {{"version", stateVersion},
            {"lastShader", escapePath(state.lastShader)},
            {"recentFiles", recent},
            {"shaders", shaders},
            {"lessons", settingsToJson(state.lessons)},
            {"progress", progress},
            {"lastLesson", state.lastLesson},
            {"language", nameOf(state.language, languageCodes)},
            {"left", panelToJson(state.left)},
            {"right", panelToJson(state.right)},
            {"code", panelToJson(state.code)},
            {"lessonBesideCode", state.lessonBesideCode},
            {"window", placeToJson(state.window)},
            {"textSize", {{"interface", state.textSizes.interface}, {"code", state.textSizes.code}}},
            {"inspectorOpen", state.inspectorOpen},
            {"bake", {{"width", state.bakeSize.width}, {"height", state.bakeSize.height}}},
            {"picture",
             {{"width", state.picture.size.width},
              {"height", state.picture.size.height},
              {"followsQuad", state.picture.followsQuad},
              {"folder", escapePath(state.picture.folder)}}}};
}

SavedState stateFromJson(const Json& json) {
    const auto object = [&](const char* name) { return json.value(name, Json::object()); };
    SavedState state;
    state.lastShader = unescapePath(json.value("lastShader", ""));
    for (const std::string& file : json.value("recentFiles", std::vector<std::string>())) {
        state.recentFiles.push_back(unescapePath(file));
    }
    for (const auto& [key, settings] : json.value("shaders", Json::object_t())) {
        state.shaders[unescapePath(key)] = settingsFromJson(settings);
    }
    state.lessons = settingsFromJson(object("lessons"));
    for (const auto& [id, lesson] : json.value("progress", Json::object_t())) {
        state.progress[id] = {intOfJson(lesson, "hintsSeen", 0), lesson.value("solved", false)};
    }
    state.lastLesson = json.value("lastLesson", "");
    state.language = languageNamed(json.value("language", ""));
    state.left = panelFromJson(object("left"), state.left);
    state.right = panelFromJson(object("right"), state.right);
    state.code = panelFromJson(object("code"), state.code);
    if (intOfJson(json, "version", stateVersion) == 1) {
        dropOldDefaultWidths(state);
    }
    state.lessonBesideCode = json.value("lessonBesideCode", state.lessonBesideCode);
    state.window = placeFromJson(json.value("window", Json::array()));
    state.textSizes = {textSizeFromJson(object("textSize"), "interface"), textSizeFromJson(object("textSize"), "code")};
    state.inspectorOpen = json.value("inspectorOpen", state.inspectorOpen);
    state.bakeSize = sizeFromJson(object("bake"), state.bakeSize);
    const Json picture = object("picture");
    state.picture = {sizeFromJson(picture, state.picture.size), picture.value("followsQuad", state.picture.followsQuad),
                     unescapePath(picture.value("folder", ""))};
    return state;
}

} // namespace noiselab
