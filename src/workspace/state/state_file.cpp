#include "workspace/state/state_file.hpp"

#include "base/json.hpp"
#include "os/atomic_file.hpp"
#include "os/file_lock.hpp"
#include "os/read_file.hpp"
#include "workspace/state/state_json.hpp"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <utility>

namespace noiselab {
namespace {

using nlohmann::json;

constexpr std::string_view stateDamaged = "state-damaged";

std::filesystem::path lockBeside(const std::filesystem::path& path) {
    return path.parent_path() / "state.lock";
}

/// `ours`, with the files that other windows opened since `before`, and the hints that they showed.
SavedState withTheirAdditions(SavedState ours, const SavedState& before, const SavedState& theirs) {
    for (auto& [id, lesson] : ours.progress) {
        const auto other = theirs.progress.find(id);
        lesson.hintsSeen = std::max(lesson.hintsSeen, other != theirs.progress.end() ? other->second.hintsSeen : 0);
    }
    if (ours.recentFiles == before.recentFiles) {
        return ours;
    }
    // The file that we opened last, then theirs that are new to us, then the rest of ours.
    std::vector<std::string>& recent = ours.recentFiles;
    std::vector<std::string> gained;
    std::ranges::copy_if(theirs.recentFiles, std::back_inserter(gained), [&](const std::string& file) {
        return std::ranges::count(recent, file) + std::ranges::count(before.recentFiles, file) == 0;
    });
    recent.insert(recent.begin() + (recent.empty() ? 0 : 1), gained.begin(), gained.end());
    recent.resize(std::min(recent.size(), mostRecentFiles));
    return ours;
}

/// Makes in `theirs` the changes that lead from `before` to `after`, and no others.
void applyChanges(const json& before, const json& after, json& theirs) {
    if (!after.is_object() || !theirs.is_object()) {
        if (before != after || theirs.is_null()) {
            theirs = after;
        }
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

std::optional<double> versionOf(const json& document) {
    const auto version = document.find("version");
    return version != document.end() && version->is_number() ? std::optional(version->get<double>()) : std::nullopt;
}

bool hasRightTypes(const json& document) {
    try {
        std::ignore = stateFromJson(document);
        return true;
    } catch (const json::exception&) {
        return false;
    }
}

/// Reads the file and checks its types. A missing file gives the defaults, and a damaged file is set aside.
Result<json> readState(const std::filesystem::path& path) {
    const auto file = readFile(path);
    if (!file) {
        if (file.firstError().name == fileMissing) {
            return toJson(SavedState{});
        }
        return file.errors();
    }
    Result<json> document = parseJson(file->bytes);
    const auto version = document ? versionOf(*document) : std::nullopt;
    if (version > stateVersion) {
        return error("state-newer", "a newer noiselab wrote these settings, so they are neither read nor changed")
            .in(path.string());
    }
    if (version && hasRightTypes(*document)) {
        return document;
    }
    const auto aside = writeFile(path.parent_path() / "state-damaged.json", file->bytes, IfExists::PickNewName);
    RETURN_IF_FAILED(aside);
    std::error_code ignored;
    std::filesystem::remove(path, ignored);
    return error(stateDamaged, "the saved settings were damaged, and are set aside as {}", aside->string());
}

} // namespace

Result<SavedState> StateFile::load() {
    const FileLock lock(lockBeside(path_));
    const Result<json> document = readState(path_);
    if (!document) {
        lastFailure_ = document.firstError();
        return document.errors();
    }
    written_ = stateFromJson(*document);
    tried_ = written_;
    return written_;
}

Status StateFile::save(const SavedState& state) {
    tried_ = state;
    if (state == written_) {
        return {};
    }
    const FileLock lock(lockBeside(path_));
    const Result<json> stored = readState(path_);
    if (!stored && stored.firstError().name != stateDamaged) {
        return stored.errors();
    }
    json document = toJson(state);
    if (std::error_code ignored; stored && std::filesystem::exists(path_, ignored)) {
        document = *stored;
        applyChanges(toJson(written_), toJson(withTheirAdditions(state, written_, stateFromJson(document))), document);
        document["version"] = stateVersion;
    }
    RETURN_IF_FAILED(writeFile(path_, document.dump(1, ' ', false, json::error_handler_t::replace) + '\n'));
    written_ = state;
    return stored.status();
}

Status StateFile::update(const SavedState& state, Instant now) {
    // The delay is short so that a crash loses little, and long enough that a drag does not write in every frame.
    constexpr std::chrono::milliseconds delay{500};
    if (due_ && now >= *due_) {
        due_.reset();
        Status status = save(state);
        const auto before = std::exchange(lastFailure_, status ? std::nullopt : std::optional(status.firstError()));
        return before == lastFailure_ ? Status{} : status;
    }
    if (!due_ && state != tried_) {
        due_ = now + delay;
    }
    return {};
}

std::optional<Instant> StateFile::nextDeadline(const SavedState& state) const {
    if (!due_ && state != tried_) {
        // This deadline is in the past, so `update` runs at once and schedules the save.
        return Instant{};
    }
    return due_;
}

bool StateFile::lacksWorkOf(const SavedState& state) const {
    const auto isNewPreset = [&](const std::string& key, const Presets::value_type& preset) {
        const auto written = written_.shaders.find(key);
        return written == written_.shaders.end() || !written->second.presets.contains(preset.first) ||
               !std::ranges::includes(preset.second, written->second.presets.at(preset.first));
    };
    for (const auto& [key, settings] : state.shaders) {
        for (const auto& preset : settings.presets) {
            if (isNewPreset(key, preset)) {
                return true;
            }
        }
    }
    return std::ranges::any_of(state.progress, [&](const auto& lesson) {
        const auto written = written_.progress.find(lesson.first);
        return lesson.second.solved && (written == written_.progress.end() || !written->second.solved);
    });
}

} // namespace noiselab
