#include "glsl/debug/recorders.hpp"

#include "base/text.hpp"
#include "glsl/debug/sites.hpp"
#include "glsl/debug/value_words.hpp"

#include <algorithm>

namespace noiselab::glsl {
namespace {

/// Every cell runs the whole shader and counts its records down, so it keeps only one of them. A record costs a few
/// selections and no branch.
constexpr std::string_view traceRecorderText = R"(
    ivec2 nlab_cellPlace = ivec2(gl_FragCoord.xy) / nlab_query.x;
    ivec2 nlab_inCell = ivec2(gl_FragCoord.xy) - nlab_cellPlace * nlab_query.x;
    vec4 nlab_pinnedCoord = vec4(vec2(nlab_inCell) + 0.5, gl_FragCoord.zw);
    int nlab_ownRecord = nlab_query.z + nlab_cellPlace.y * nlab_query.y + nlab_cellPlace.x - 2;
    int nlab_recordsLeft = nlab_ownRecord;
    int nlab_leftAtDiscard = 0;
    vec4 nlab_heldRecord = vec4(0.0);
    void nlab_addRecord(float site) {
        nlab_heldRecord.x = mix(nlab_heldRecord.x, site, nlab_recordsLeft == 0);
        nlab_recordsLeft -= 1;
    }
    void nlab_addRecord(float site, float a) {
        nlab_heldRecord.xy = mix(nlab_heldRecord.xy, vec2(site, a), bvec2(nlab_recordsLeft == 0));
        nlab_recordsLeft -= 1;
    }
    void nlab_addRecord(float site, float a, float b) {
        nlab_heldRecord.xyz = mix(nlab_heldRecord.xyz, vec3(site, a, b), bvec3(nlab_recordsLeft == 0));
        nlab_recordsLeft -= 1;
    }
    void nlab_addRecord(float site, float a, float b, float c) {
        nlab_heldRecord = mix(nlab_heldRecord, vec4(site, a, b, c), bvec4(nlab_recordsLeft == 0));
        nlab_recordsLeft -= 1;
    }
    void nlab_onDiscard() { nlab_leftAtDiscard = nlab_recordsLeft; }
    vec4 nlab_drawnValue(vec4 colour) {
        uint count = uint(nlab_ownRecord - (nlab_wasDiscarded ? nlab_leftAtDiscard : nlab_recordsLeft));
        vec4 header = nlab_ownRecord == -2 ? colour : vec4(count >> 16u, count & 65535u, nlab_wasDiscarded, 0.0);
        return nlab_ownRecord < 0 ? header : nlab_heldRecord;
    })";

std::string recordsOf(std::size_t site, std::span<const std::string> words) {
    std::vector<std::string> calls;
    do {
        const auto taken = words.first(std::min(words.size(), wordsInRecord));
        calls.push_back(fmt::format("nlab_addRecord({}.0{}{})", site, taken.empty() ? "" : ", ", join(taken, ", ")));
        words = words.subspan(taken.size());
    } while (!words.empty());
    return join(calls, ", ");
}

} // namespace

std::string recordTrace(const Subject& subject, Hooks& hooks, Legend& legend) {
    for (const Anchor& anchor : findSites(subject, legend.table)) {
        const auto layout = legend.table.sites[anchor.site].layout;
        const auto record = [&](const std::string& value) {
            return recordsOf(anchor.site,
                             layout ? wordsOf(value, legend.table.layouts[*layout]) : std::vector<std::string>());
        };
        attach(anchor, record, hooks);
    }
    return std::string(traceRecorderText);
}

} // namespace noiselab::glsl
