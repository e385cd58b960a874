#include "glsl/debug/recorders.hpp"

#include "base/unreached.hpp"
#include "glsl/debug/sites.hpp"
#include "glsl/debug/value_words.hpp"

#include <algorithm>
#include <map>
#include <tuple>

namespace noiselab::glsl {
namespace {

constexpr std::string_view previewRecorderText = R"(
    uniform int nlab_shownLines[{}];
    ivec2 nlab_inPattern = ivec2(mod(gl_FragCoord.xy, vec2(nlab_query.xy)));
    int nlab_shownLine = nlab_shownLines[nlab_inPattern.y * nlab_query.x + nlab_inPattern.x];
    vec4 nlab_shownValue = vec4({:.9e}, 0.0, 0.0, 0.0);
    void nlab_showValue(int line, vec4 value) {{
        nlab_shownValue = mix(nlab_shownValue, value, bvec4(line == nlab_shownLine));
    }}
    void nlab_onDiscard() {{ nlab_shownLine = -1; }}
    vec4 nlab_drawnValue(vec4 colour) {{ return nlab_shownValue; }})";

/// A site that a line could show.
struct PreviewCandidate {
    const Anchor* anchor = nullptr;
    PreviewLine line;
    /// From the site's value to the part that is shown.
    std::string path;
    /// A line shows its highest: an assignment or a result before a condition, and then the one that ends last.
    std::tuple<bool, TokenIndex> rank;
};

std::optional<PreviewCandidate> candidateFor(const Anchor& anchor, const SiteTable& table, const Subject& subject) {
    const Site& site = table.sites[anchor.site];
    if (!site.layout || !anchor.runs || site.kind == SiteKind::Index || site.kind == SiteKind::Parameter) {
        return std::nullopt;
    }
    const ValueField& field = table.layouts[*site.layout].fields.front();
    const std::string path = field.path + (field.type.columns > 1 ? "[0]" : "");
    const bool inExpression = anchor.place == Anchor::Place::Value || anchor.place == Anchor::Place::AfterExpression;
    return PreviewCandidate{&anchor,
                            {table.files[site.file], site.line, site.name + path,
                             BasicType{field.type.scalar, field.type.rows},
                             subject.entryPoint.extent.contains(site.position)},
                            path,
                            {site.kind != SiteKind::Condition,
                             inExpression ? subject.code.expression(anchor.expression).extent.end : site.position}};
}

/// Another part of the stage may have listed the line already.
std::size_t listLine(const PreviewLine& line, std::vector<PreviewLine>& lines) {
    const auto listed = std::ranges::find_if(
        lines, [&](const PreviewLine& other) { return other.line == line.line && other.file == line.file; });
    if (listed != lines.end()) {
        return static_cast<std::size_t>(listed - lines.begin());
    }
    lines.push_back(line);
    return lines.size() - 1;
}

} // namespace

std::string recordPreviews(const Subject& subject, Hooks& hooks, Legend& legend) {
    SiteTable table;
    const std::vector<Anchor> anchors = findSites(subject, table);
    std::map<std::pair<std::size_t, int>, std::vector<PreviewCandidate>> lines;
    for (const Anchor& anchor : anchors) {
        if (auto candidate = candidateFor(anchor, table, subject)) {
            const Site& site = table.sites[anchor.site];
            lines[{site.file, site.line}].push_back(std::move(*candidate));
        }
    }
    for (const auto& [place, candidates] : lines) {
        const PreviewLine& best = std::ranges::max_element(candidates, {}, &PreviewCandidate::rank)->line;
        const std::size_t index = listLine(best, legend.previews);
        // Both branches of `if (a) b = 1.0; else b = 2.0;` belong to one picture.
        for (const PreviewCandidate& candidate : candidates) {
            const auto show = [&](const std::string& value) {
                return fmt::format("nlab_showValue({}, {})", index,
                                   widenedToVec4(value + candidate.path, best.type.rows));
            };
            if (candidate.line == legend.previews[index]) {
                attach(*candidate.anchor, show, hooks);
            }
        }
    }
    return fmt::format(previewRecorderText, maxShownLines, double{unreachedValue});
}

} // namespace noiselab::glsl
