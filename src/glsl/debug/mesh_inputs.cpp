#include "glsl/debug/mesh_inputs.hpp"

#include "base/text.hpp"
#include "glsl/debug/value_words.hpp"

#include <algorithm>
#include <array>

namespace noiselab::glsl {
namespace {

/// The words after the part's number, which every pixel has. `pinnedSurfaceText` reads them in this order.
constexpr std::array<std::string_view, 12> surfaceWords{
    "float(gl_PrimitiveID)", "nlab_uv.x",       "nlab_uv.y",      "nlab_position.x",
    "nlab_position.y",       "nlab_position.z", "nlab_normal.x",  "nlab_normal.y",
    "nlab_normal.z",         "gl_FragCoord.z",  "gl_FragCoord.w", "float(gl_FrontFacing)"};

/// The traced pixel gets its own words exactly. Its neighbours in the cell get what keeps the derivatives right.
constexpr std::string_view pinnedSurfaceText = R"(
    uniform vec3 nlab_pinnedInputs[{}];
    vec2 nlab_fromTraced = vec2(nlab_inCell - ivec2(nlab_query.w & 1, nlab_query.w >> 1));
    float nlab_inputWord(int index) {{
        vec3 word = nlab_pinnedInputs[index];
        return nlab_fromTraced == vec2(0.0) ? word.x : word.x + dot(word.yz, nlab_fromTraced);
    }}
    vec2 nlab_uv = vec2(nlab_inputWord(2), nlab_inputWord(3));
    vec3 nlab_position = vec3(nlab_inputWord(4), nlab_inputWord(5), nlab_inputWord(6));
    vec3 nlab_normal = vec3(nlab_inputWord(7), nlab_inputWord(8), nlab_inputWord(9));
    bool nlab_pinnedDepth = (nlab_pinnedCoord.zw = vec2(nlab_inputWord(10), nlab_inputWord(11)), true);
    bool nlab_pinnedFacing = nlab_inputWord(12) > 0.5;)";

constexpr std::string_view inputRecorderText = R"(
    vec4 nlab_askedWords = vec4(0.0);
    void nlab_offerWords(int index, vec4 words) {{
        vec4 alongX = dFdx(words), alongY = dFdy(words);
        if (index == nlab_query.x) {{
            nlab_askedWords = nlab_query.y == 0 ? words : (nlab_query.y == 1 ? alongX : alongY);
        }}
    }}
    void nlab_onDiscard() {{}}
    vec4 nlab_drawnValue(vec4 colour) {{ return {} ? colour : nlab_askedWords; }})";

std::vector<const Variable*> interpolatedInputsOf(const Code& code, const Varyings& varyings) {
    std::vector<const Variable*> inputs;
    for (const Variable& variable : code.tree.variables) {
        // The vertex shader's names have been through the renaming that is still to come here.
        const std::string_view name = code.text(variable.name);
        const bool isSet = varyings.contains(name) || varyings.contains(fmt::format("{}{}", ownPrefix, name));
        if (variable.scope == Scope::Global && variable.storage == Storage::In && isSet) {
            inputs.push_back(&variable);
        }
    }
    return inputs;
}

} // namespace

std::vector<std::string> meshInputWords(const Code& code, const Varyings& varyings, int part) {
    std::vector<std::string> words{fmt::format("{}.0", part)};
    words.insert(words.end(), surfaceWords.begin(), surfaceWords.end());
    for (const Variable* input : interpolatedInputsOf(code, varyings)) {
        std::ranges::move(wordsOf(code.text(input->name), layoutOf(code, code.typeOf(*input))),
                          std::back_inserter(words));
    }
    return words;
}

std::string recordMeshInputs(const Code& code, std::vector<std::string> words, bool drawsColour, Hooks& hooks) {
    words.resize((words.size() + 3) / 4 * 4, "0.0");
    for (std::size_t first = 0; first < words.size(); first += 4) {
        hooks.after(*code.tree.globals.back(), fmt::format("nlab_offerWords({}, vec4({}))", first / 4,
                                                           join(std::span(words).subspan(first, 4), ", ")));
    }
    // Without the colour, the driver can drop almost all of the shader.
    return fmt::format(inputRecorderText, drawsColour ? "nlab_query.x < 0" : "false");
}

std::string pinMeshInputs(const Code& code, const Varyings& varyings, Hooks& hooks) {
    std::size_t used = 1 + surfaceWords.size();
    const auto nextWord = [&] { return fmt::format("nlab_inputWord({})", used++); };
    for (const Variable* input : interpolatedInputsOf(code, varyings)) {
        hooks.edits().erase({input->first, input->type});
        hooks.edits().addBefore(input->end, "= " + valueFromWords(code, code.typeOf(*input), nextWord));
    }
    for (TokenIndex index = 0; index < code.tokens.size(); ++index) {
        if (code.text(index) == "gl_FrontFacing") {
            hooks.replace(index, "nlab_pinnedFacing");
        }
    }
    return fmt::format(pinnedSurfaceText, used);
}

} // namespace noiselab::glsl
