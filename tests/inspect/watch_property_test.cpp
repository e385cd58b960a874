#include "inspect/watching.hpp"

#include "os/folders.hpp"
#include "os/read_file.hpp"

#include <random>

namespace noiselab::test {
namespace {

const MemoryFiles global{{"global.glsl", "out vec4 colour; int v = 1;"}};

/// Writes random control flow that changes `v`, breaking lines at random.
class FlowWriter {
public:
    explicit FlowWriter(unsigned seed) : random_(seed) {}

    /// Its colour is the last value of the global `v`, which has a file of its own to tell it from its namesakes.
    std::string shader() {
        std::string text = "#include \"global.glsl\"\nint run(int k) {\n";
        for (int count = 0; count < 3; ++count) {
            text += statement(3, false);
        }
        return text + "\nreturn 0; }\nvoid main() { run(int(gl_FragCoord.x)); colour = vec4(v); }\n";
    }

    int below(int limit) { return static_cast<int>(random_() % limit); }

private:
    std::string gap() { return below(3) == 0 ? " " : below(6) == 0 ? "\n\n" : "\n"; }

    std::string statement(int depth, bool inLoop) {
        const int kind = below(depth == 0 ? 4 : 12);
        // Drawn first, because the order in which arguments are evaluated differs between compilers.
        const std::string space = gap();
        const std::string condition = fmt::format("(v + k) % {} == 0", 2 + below(2));
        const bool loops = kind == 7 || kind == 8;
        std::string first = kind < 4 ? "" : statement(depth - 1, inLoop || loops);
        const std::string second = kind < 4 ? "" : statement(depth - 1, inLoop);
        switch (kind) {
        case 0: return fmt::format("v = (v * 3 +{0}k) % 101;{0}", space);
        case 1: return "v++;" + space;
        case 2: return fmt::format("if ({}){}{};{}", condition, space, inLoop ? "continue" : "return v++", space);
        case 3: return (inLoop ? "break;" : ";") + space;
        case 4: return fmt::format("if (++v > 0 && {}){}{}", condition, space, first);
        case 5: return fmt::format("if ({0}){1}{2}else{1}{3}", condition, space, first, second);
        case 6: return fmt::format("{{{0}{1}{2}}}{0}", space, first, second);
        case 7: return fmt::format("for (int i = 0; i < k; i++, v++){}{}", space, first);
        case 8: return fmt::format("{{ int n = 0; do{0}{1}while (++n < 2); }}{0}", space, first);
        case 9: return fmt::format("{{{0}int v = k;{0}{1}}}{0}", space, first);
        case 10:
            return fmt::format("switch (k){0}{{{0}case 1:{0}{1}break; default: {2}break; }}{0}", space, first, second);
        default: return first;
        }
    }

    std::mt19937 random_;
};

TEST(WatchProperty, TheLastValueIsWhatTheShaderComputes) {
    for (unsigned seed = 0; seed < 40; ++seed) {
        const std::string source = FlowWriter(seed).shader();
        // Left in, the colour's line would record the right value whatever was missed before it.
        const std::string unread = source.substr(0, source.rfind("colour = ")) + "}";
        EXPECT_EQ(watched(unread, "v@global.glsl:end", global),
                  redsOf(draw(mustCompile(source, global), {.size = rowOfFour})))
            << source;
    }
}

TEST(WatchProperty, EveryLineOfRandomCodeCanBeWatched) {
    for (unsigned seed = 100; seed < 130; ++seed) {
        FlowWriter writer(seed);
        const std::string source = writer.shader();
        const auto lines = static_cast<int>(std::ranges::count(source, '\n'));
        for (int trial = 0; trial < 8; ++trial) {
            const glsl::Watch watch{"v", "", 2 + writer.below(lines - 2),
                                    trial % 2 == 0 ? std::optional(1) : std::nullopt};
            const auto renderer = compile(source, global, {.watch = watch});
            ASSERT_TRUE(renderer) << glsl::formatWatch(watch) << '\n' << source << describe(renderer.errors());
        }
    }
}

TEST(WatchProperty, NoWordOfAChapterBreaksIt) {
    needGl();
    std::mt19937 random(1);
    int accepted = 0;
    for (const auto& file : std::set<std::filesystem::path>(
             std::filesystem::directory_iterator(shippedPath("shaders") / "chapters"), {})) {
        const std::string source = must(readFile(file)).bytes;
        std::vector<glsl::Token> words = glsl::lex(source);
        std::erase_if(words, [](const glsl::Token& token) { return !token.isIdentifier(); });
        for (int trial = 0; trial < 8; ++trial) {
            const glsl::Token& word = words[random() % words.size()];
            LoadOptions options{
                .watch = glsl::Watch{std::string(word.text), file.filename(), trial % 4 == 0 ? 0 : word.line}};
            options.glsl.includePaths.library = shippedPath("shaders");
            // A vertex shader is opened by its fragment shader.
            const auto renderer =
                Renderer::load(std::filesystem::path(file).replace_extension(".frag"), options, readFile);
            accepted += renderer ? 1 : 0;
            EXPECT_TRUE(renderer || renderer.firstError().name != "compile") << file << describe(renderer.errors());
        }
    }
    EXPECT_GE(accepted, 16);
}

} // namespace
} // namespace noiselab::test
