#include "shaders/checks.hpp"

#include "base/text.hpp"

#include <random>

namespace noiselab::test {
namespace {

class Dice {
public:
    explicit Dice(unsigned seed) : engine_(seed) {}

    std::size_t below(std::size_t limit) { return engine_() % limit; }

    template <typename List>
    auto pick(const List& list) {
        return list[below(list.size())];
    }

private:
    std::mt19937 engine_;
};

TEST(AnySpacing, GivesTheDriverTheSameCodeAndEachTokenItsTrueLine) {
    const std::string clean = "precision mediump float; struct S { float filter; }; uniform sampler2D texture;"
                              "void f(out S s) { for (float i; i < 1e+1; i++) s.filter += - -i; }"
                              "void main() { S a[2], b; int marked = 1 << 2; gl_FragColor = texture2D(texture, .5); }";
    const auto gaps = split("_|\t_|_\n_|_\r\n_|_\r_|\u00A0|/* \xff\n */|_// \xd4\xeb\n_|\\\n_", '|');
    Dice dice(2);
    for (int trial = 0; trial < 200; ++trial) {
        std::string text;
        int markedLine = 0;
        int line = 1;
        for (const glsl::Token& token : glsl::lex(clean)) {
            std::string gap(dice.pick(gaps));
            std::ranges::replace(gap, '_', ' ');
            markedLine = token.is("marked") ? line : markedLine;
            line += gap.find_first_of("\r\n") != std::string::npos ? 1 : 0;
            text.append(token.text).append(gap);
        }
        ASSERT_EQ(driverText(text), driverText(clean)) << text;
        const auto shader = must(loadSketch("a", {}, readerOf({{"a", text}}))).passes[0].shader;
        const auto before = std::string_view(shader.text).substr(0, shader.text.find("marked"));
        ASSERT_EQ(shader.lines.at(std::ranges::count(before, '\n')).line, markedLine) << text;
    }
}

TEST(AnyCondition, IsWorkedOutAsTheDriverWorksOutTheSameIntegers) {
    const auto operators = split("+ - * & | ^", ' ');
    Dice dice(3);
    std::string source = "#version 330\nout vec4 c; void main() {\n";
    constexpr int count = 200;
    for (int trial = 0; trial < count; ++trial) {
        std::string sum = std::to_string(dice.below(9));
        for (int term = 0; term < 5; ++term) {
            sum = dice.below(3) == 0 ? fmt::format("-({})", sum) : sum;
            sum.append(" ").append(dice.pick(operators)).append(" ").append(std::to_string(dice.below(9)));
        }
        source += fmt::format("#if (({0}) & 6) > 2\nc.x += float((({0}) & 6) > 2);\n"
                              "#else\nc.x += float((({0}) & 6) <= 2);\n#endif\n",
                              sum);
    }
    EXPECT_TRUE(draws(source + "}", {count, 0, 0, 0}));
}

} // namespace
} // namespace noiselab::test
