#include "fuzz/parsers/parsers.hpp"

#include "output/metadata/picture_metadata.hpp"
#include "workspace/state/state_json.hpp"

#include <nlohmann/json.hpp>

namespace noiselab::fuzz {
namespace {

/// A fuzzer could not guess the checksum.
Result<PictureMetadata> readFromChunk(const PngText& text) {
    Bytes png(pngSignature.begin(), pngSignature.end());
    appendPngText(png, text);
    return readMetadata(std::string(png.begin(), png.end()));
}

bool tryPictureMetadata(std::string_view bytes) {
    const auto metadata = readFromChunk({"noiselab", std::string(bytes)});
    if (!acceptedOrExplained(metadata)) {
        return false;
    }
    require((metadata->file + metadata->lesson + metadata->stage.mesh).find('/') == std::string::npos,
            "a picture must name nothing outside its folder");
    const PngText written = toPngText(*metadata);
    const auto again = readFromChunk(written);
    require(again && toPngText(*again).text == written.text, "a memory must read back as it was written");
    return true;
}

bool trySavedState(std::string_view bytes) {
    SavedState state;
    try {
        state = stateFromJson(nlohmann::json::parse(bytes));
    } catch (const nlohmann::json::exception&) {
        return false;
    }
    const std::string written = toJson(state).dump();
    require(toJson(stateFromJson(nlohmann::json::parse(written))).dump() == written,
            "saved state must read back as it was written");
    return true;
}

} // namespace

bool trySettings(std::string_view bytes) {
    const bool asState = trySavedState(bytes);
    return tryPictureMetadata(bytes) || asState;
}

} // namespace noiselab::fuzz
