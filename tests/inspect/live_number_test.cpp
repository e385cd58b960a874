#include "inspect/watching.hpp"

namespace noiselab::test {
namespace {

/// Makes the first occurrence of each of `literals` in the entry file live.
LoadOptions withLive(const std::string& source, std::initializer_list<std::string_view> literals) {
    LoadOptions options;
    for (const std::string_view literal : literals) {
        options.glsl.liveNumbers.push_back({"shader.frag", source.find(literal)});
    }
    return options;
}

glm::vec4 colourWith(const Renderer& renderer, std::initializer_list<double> values = {}) {
    Parameters parameters;
    for (const double value : values) {
        parameters.emplace(glsl::liveNumberName(parameters.size()), glsl::Value{value});
    }
    return pixelAt(draw(renderer, {.size = rowOfFour}, parameters), 0, 0);
}

TEST(LiveNumber, ChangesOneLiteralAndFallsBackToItsOwnValue) {
    const std::string source = inMain("colour = vec4(-0.25, 0.25, 7, 1);");
    const Renderer renderer = mustCompile(source, {}, withLive(source, {"0.25", "7"}));
    EXPECT_EQ(colourWith(renderer, {2, 0.5}), glm::vec4(-2, 0.25, 0.5, 1));
    EXPECT_EQ(colourWith(renderer), glm::vec4(-0.25, 0.25, 7, 1));
    EXPECT_TRUE(renderer.controls().empty());
}

TEST(LiveNumber, ReachesEveryUseOfAMacroAndTheConstantsBuiltOnIt) {
    const std::string source = "#define GAIN 1.5\nconst int count = 2;\nconst float a = 1.0, b = GAIN;\n"
                               "const float c = a + b; float list[count];\n" +
                               inMain("const float d = 2.0 * c;\ncolour = vec4(GAIN, b, c, d);");
    EXPECT_EQ(colourWith(mustCompile(source, {}, withLive(source, {"1.5"})), {3}), glm::vec4(3, 3, 4, 8));
}

TEST(LiveNumber, ReachesEveryPassAndAWatch) {
    const MemoryFiles others{
        {"gain.glsl", "float gain = 1.5;"},
        {"a.glsl", "#include \"gain.glsl\"\nvoid mainImage(out vec4 c, vec2 p) { c = vec4(gain); }"}};
    const std::string source = "#iChannel0 \"a.glsl\"\n#include \"gain.glsl\"\nvoid mainImage(out vec4 c, vec2 p) {"
                               "float product = gain * texelFetch(iChannel0, ivec2(p), 0).r; }";
    LoadOptions options = watching("product");
    options.glsl.liveNumbers = {{"gain.glsl", 13}};
    EXPECT_EQ(colourWith(mustCompile(source, others, options), {3}).r, 9);
}

TEST(LiveNumber, FailsWhereGlslNeedsAConstantOrThereIsNoNumber) {
    const std::string source = "const float size = 2.5; float list[int(size)];\n" + inMain("");
    EXPECT_TRUE(compile(source));
    EXPECT_EQ(compile(source, {}, withLive(source, {"2.5"})).firstError().name, "needs-constant");
    EXPECT_EQ(compile(source, {}, withLive(source, {".5"})).firstError().name, "no-number");
}

TEST(LiveNumber, OptionalOnesGiveOneProgramForAnyValuesAndThePictureOfTheExactOne) {
    const auto sourceWith = [](double gain, int count) {
        return fmt::format("#define GAIN {0:.2f}\nuniform float uLevel = {0:.2f}; const int size = 2, other = 3;\n"
                           "const int count = {1}; const float half_ = GAIN * 0.5; float list[size + 1];\n",
                           gain, count) +
               inMain("float sum = 0.0; for (int i = 0; i < count; i++) sum += half_;\n"
                      "switch (size) { case 2: colour = vec4(sum, uLevel, other / 2, 1u); }");
    };
    const auto live = [](const std::string& source) {
        LoadOptions options;
        for (const glsl::Token& token : glsl::lex(source)) {
            if (token.kind == glsl::TokenKind::Number) {
                const auto offset = static_cast<std::size_t>(token.text.data() - source.data());
                options.glsl.liveNumbers.push_back({"shader.frag", offset, true});
            }
        }
        return mustCompile(source, {}, options);
    };
    const Renderer first = live(sourceWith(0.25, 4));
    for (const auto& [gain, count] : {std::pair(1.5, 2), std::pair(12.75, 11)}) {
        const Renderer changed = live(sourceWith(gain, count));
        EXPECT_TRUE(compileAlike(first.sketch(), changed.sketch()));
        EXPECT_FALSE(changed.drawsSameAs(first));
        EXPECT_EQ(colourWith(changed), colourWith(mustCompile(sourceWith(gain, count))));
    }
}

} // namespace
} // namespace noiselab::test
