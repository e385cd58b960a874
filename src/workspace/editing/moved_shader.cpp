#include "workspace/editing/moved_shader.hpp"

#include "output/metadata/reopen_picture.hpp"

#include <algorithm>

namespace noiselab {
namespace {

namespace fs = std::filesystem;

bool isGone(const fs::path& path) {
    std::error_code ignored;
    return fs::status(path, ignored).type() == fs::file_type::not_found;
}

/// The old path of `file`, if it moved with the shader from `from` to `to`. Swap those two to get a new path.
fs::path placeBeside(const fs::path& from, const fs::path& file, const fs::path& to) {
    if (file == to) {
        return from;
    }
    return (from.parent_path() / file.lexically_normal().lexically_relative(to.parent_path())).lexically_normal();
}

/// How likely `old` is the shader's old path: a lower rank is more likely. Empty if there is no evidence.
std::optional<int> rankOf(const fs::path& old, const ShaderSettings& settings, const ArrivedShader& shader,
                          const std::string& fingerprint, const OpenTexts& texts) {
    const bool sameName = old.filename() == shader.key.filename();
    if (!fingerprint.empty() && settings.fingerprint == fingerprint) {
        return sameName ? 0 : 1;
    }
    if (sameName) {
        return 2;
    }
    if (!settings.fingerprint.empty() || mayHaveMetadata(old) || !isGone(old)) {
        return std::nullopt;
    }
    // State version 1 has no fingerprints, but a draft has the hash of the file that it began from.
    if (const auto base = texts.baseOfEdits(old); base && fingerprintOfFile(*base) == fingerprint) {
        return 1;
    }
    return old.parent_path() == shader.key.parent_path() ? std::optional(3) : std::nullopt;
}

void mergeInto(ShaderSettings& own, ShaderSettings old) {
    own.values.merge(old.values);
    own.textures.merge(old.textures);
    for (auto& [name, preset] : old.presets) {
        std::string free = name;
        for (int number = 2; own.presets.contains(free) && own.presets.at(free) != preset; ++number) {
            free = fmt::format("{}-{}", name, number);
        }
        own.presets[free] = std::move(preset);
    }
    if (!own.dialect) {
        own.dialect = old.dialect;
    }
    if (!own.aspect) {
        own.aspect = old.aspect;
    }
    if (!own.view) {
        own.view = old.view;
    }
    if (own.stage == StageChoice{}) {
        own.stage = old.stage;
    }
}

} // namespace

std::string fingerprintOfFile(std::uint64_t stableHash) {
    return fmt::format("{:016x}", stableHash);
}

std::optional<MoveOffer> findMove(const ArrivedShader& shader, const SavedState& state, const OpenTexts& texts) {
    const ShaderSettings& own = state.shaders.at(shader.key);
    const ShaderSettings nothing;
    std::set<std::string> keys(state.recentFiles.begin(), state.recentFiles.end());
    for (const auto& [key, settings] : state.shaders) {
        keys.insert(key);
    }
    std::optional<MoveOffer> best;
    std::optional<int> bestRank;
    for (const fs::path old : keys) {
        if (!old.is_absolute() || old == shader.key || own.notMovedFrom.contains(old)) {
            continue;
        }
        const ShaderSettings& settings = state.shaders.contains(old) ? state.shaders.at(old) : nothing;
        const auto rank = rankOf(old, settings, shader, own.fingerprint, texts);
        if (!rank || (bestRank && *bestRank <= *rank) || !isGone(old)) {
            continue;
        }
        const auto hadEdits = [&](const fs::path& file) {
            const fs::path before = placeBeside(old, file, shader.key);
            return isGone(before) && texts.baseOfEdits(before).has_value();
        };
        // A PNG's values are in its metadata, so only its presets count.
        const MoveOffer offer{old, std::ranges::any_of(shader.files, hadEdits),
                              mayHaveMetadata(old) ? !settings.presets.empty() : settings.hasSettings()};
        if (offer.hasEdits || offer.hasSettings) {
            best = offer;
            bestRank = rank;
        }
    }
    return best;
}

Status bringAlong(const fs::path& from, const ArrivedShader& shader, SavedState& state, OpenTexts& texts) {
    for (const fs::path& file : shader.files) {
        const fs::path before = placeBeside(from, file, shader.key);
        if (isGone(before)) {
            RETURN_IF_FAILED(texts.bringEdits(before, file));
        }
    }
    ShaderSettings old = std::move(state.shaders[from]);
    state.shaders.erase(from);
    std::erase(state.recentFiles, from.string());
    const auto follow = [&](std::string& source) {
        const fs::path now = placeBeside(shader.key, source, from);
        if (fs::path(source).is_absolute() && isGone(source) && !isGone(now)) {
            source = now.string();
        }
    };
    follow(old.stage.mesh);
    for (auto& [sampler, choice] : old.textures) {
        follow(choice.source);
    }
    mergeInto(state.shaders[shader.key], std::move(old));
    return {};
}

} // namespace noiselab
