#include "glsl/hosts/dialect.hpp"

#include "base/text.hpp"
#include "glsl/hosts/host_inputs.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace noiselab::glsl {

std::optional<Dialect> dialectNamed(std::string_view id) {
    const auto* found = std::ranges::find(dialects, id, &DialectFacts::id);
    return found == dialects.end() ? std::nullopt : std::optional(found->dialect);
}

void Clues::gather(Tokens tokens) {
    // The shortest name that is a clue is `vUv`. Most tokens of a shader are shorter, so they are skipped early.
    for (std::size_t i = 0; i < tokens.size(); ++i) {
        const std::string_view text = tokens[i].text;
        if (text.size() < 3) {
            continue;
        }
        switch (text[0]) {
        case 'm': shadertoyNames |= text == "mainImage"; break;
        case 'i': shadertoyNames |= text == "iUniform" || declaredByHost(Dialect::Shadertoy, text) != nullptr; break;
        case 'u': viewerNames |= text.starts_with("u_"); break;
        case 'g': webGl1Output |= text == "gl_FragColor" || text == "gl_FragData"; break;
        case '<': threeChunks |= text == "<common>" || text.ends_with("_fragment>"); break;
        case 'v':
            viewerNames |= text == "v_texcoord";
            threeNames |= text == "vUv" || text == "vNormal" || text == "vPosition";
            if (text == "version" && i > 0 && tokens[i - 1].is("#") && !version) {
                const int number = parseNumber<int>(tokenAt(tokens, i + 1).text).value_or(0);
                version = Version{number, number == 100 || number == 300 || tokenAt(tokens, i + 2).is("es")};
            }
            break;
        default: break;
        }
    }
}

Dialect Clues::dialect() const {
    if (shadertoyNames) {
        return Dialect::Shadertoy;
    }
    if (version && !version->es) {
        return Dialect::Desktop;
    }
    if (threeChunks || (threeNames && !version)) {
        return Dialect::ThreeJs;
    }
    const bool isWebGl2 = version ? version->number >= 300 : !webGl1Output && !viewerNames;
    if (isWebGl2) {
        return Dialect::WebGl2;
    }
    return viewerNames ? Dialect::GlslViewer : Dialect::WebGl1;
}

std::string hostMacros(Dialect dialect, Version version) {
    std::string lines = fmt::format("#define __VERSION__ {}\n#define GL_FRAGMENT_PRECISION_HIGH 1\n{}", version.number,
                                    factsOf(dialect).macros);
    if (!version.es) {
        return lines + (version.number >= 150 ? "#define GL_core_profile 1\n" : "");
    }
    return lines + "#define GL_ES 1\n#define GL_OES_standard_derivatives 1\n#define GL_EXT_shader_texture_lod 1\n"
                   "#define GL_EXT_draw_buffers 1\n#define GL_EXT_frag_depth 1\n";
}

} // namespace noiselab::glsl
