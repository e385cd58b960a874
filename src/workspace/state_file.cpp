#include "workspace/state_file.hpp"

#include "os/atomic_file.hpp"
#include "os/file_lock.hpp"
#include "os/read_file.hpp"
#include "workspace/state_json.hpp"

#include <nlohmann/json.hpp>

#include <utility>

namespace noiselab {
namespace {

using nlohmann::json;

/// Makes in `theirs` the changes that lead from `before` to `after`, and no others.
void applyChanges(const json& before, const json& after, json& theirs) {
    if (!after.is_object() || !theirs.is_object()) {
        theirs = before != after || theirs.is_null() ? after : theirs;
        return;
    }
    for (const auto& [key, value] : before.items()) {
        if (!after.contains(key) && value.is_object() && theirs.contains(key)) {
            // Another window may have put something of its own inside.
            applyChanges(value, json::object(), theirs[key]);
        }
        if (!after.contains(key) && (!value.is_object() || theirs.value(key, json()).empty())) {
            theirs.erase(key);
        }
    }
    for (const auto& [key, value] : after.items()) {
        const json old = before.contains(key) ? before[key] : json();
        if (old != value) {
            applyChanges(old, value, theirs[key]);
        }
    }
}

/// A file that parses and has the right types, or the defaults in place of a missing one.
Result<json> readState(const std::filesystem::path& path) {
    const auto file = readFile(path);
    if (!file) {
        return file.firstError().name == fileMissing ? Result<json>(toJson(SavedState{})) : file.errors();
    }
    try {
        constexpr int maxDepth = 16;
        json document =
            json::parse(file->bytes, [](int depth, json::parse_event_t, json&) { return depth < maxDepth; });
        if (document.at("version").get<int>() > stateVersion) {
            return error("state-newer", "a newer noiselab wrote these settings, so they are neither read nor changed")
                .in(path.string());
        }
        std::ignore = stateFromJson(document);
        return document;
    } catch (const json::exception&) {
        const auto aside = writeFile(path.parent_path() / "state-damaged.json", file->bytes, IfExists::PickNewName);
        if (!aside) {
            return aside.errors();
        }
        std::error_code ignored;
        std::filesystem::remove(path, ignored);
        return error("state-damaged", "the saved settings were damaged, and are set aside as {}", aside->string());
    }
}

} // namespace

Result<SavedState> StateFile::load() {
    const Result<json> document = readState(path_);
    if (!document) {
        return document.errors();
    }
    return known_ = stateFromJson(*document);
}

Status StateFile::save(const SavedState& state) {
    const json before = toJson(std::exchange(known_, state));
    const FileLock lock(path_.parent_path() / "state.lock");
    Result<json> document = readState(path_);
    if (!document) {
        return document.errors();
    }
    std::error_code ignored;
    applyChanges(std::filesystem::exists(path_, ignored) ? before : json(), toJson(state), *document);
    return writeFile(path_, document->dump(1) + '\n').status();
}

} // namespace noiselab
