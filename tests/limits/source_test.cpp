#include "limits/refusal.hpp"

#include "glsl/syntax/shape_check.hpp"
#include "os/read_file.hpp"
#include "support/scratch.hpp"

#include <sys/stat.h>

namespace noiselab::test {
namespace {

TEST(SourceSize, IsCountedOverAllIncludes) {
    const std::string half = "//" + std::string(glsl::maxSourceBytes / 2, 'x');
    const MemoryFiles files{{"one", half}, {"two", half}};
    EXPECT_EQ(outcomeOfLoading(shaderWith("", "#include \"one\""), files), accepted);
    EXPECT_EQ(outcomeOfLoading(shaderWith("", "#include \"one\"\n#include \"two\""), files), "source-too-large");
    EXPECT_EQ(outcomeOfLoading(half + half), "source-too-large");
}

TEST(SourceSize, IsCountedInTokensBeforeAndAfterMacros) {
    EXPECT_EQ(outcomeOfLoading(shaderWith("#if 0\n" + std::string(glsl::maxSourceTokens, ';') + "\n#endif")),
              "source-too-large");
    const std::string macro = "#define MANY " + std::string(glsl::maxTokens / 10, ';');
    EXPECT_EQ(outcomeOfLoading(shaderWith(repeated("MANY ", 10), macro)), "source-too-large");
}

TEST(SourceSize, OfOneWordIsLimited) {
    const std::string longest(glsl::maxWordLength, 'n');
    EXPECT_EQ(outcomeOf(compile(shaderWith("float " + longest + ";"))), accepted);
    EXPECT_EQ(outcomeOfLoading(shaderWith("float n" + longest + ";")), "word-too-long");
}

TEST(Includes, AreLimitedInNumberAndDepth) {
    MemoryFiles empty;
    MemoryFiles chain{{"0", ""}};
    for (std::size_t file = 1; file <= glsl::maxSourceFiles; ++file) {
        empty[std::to_string(file)] = "";
        chain[std::to_string(file)] = fmt::format("#include \"{}\"", file - 1);
    }
    const auto including = [](std::size_t count) { return shaderWith("", numbered("#include \"{0}\"\n", count)); };
    EXPECT_EQ(outcomeOfLoading(including(glsl::maxSourceFiles - 2), empty), accepted);
    EXPECT_EQ(outcomeOfLoading(including(glsl::maxSourceFiles), empty), "too-many-includes");
    EXPECT_EQ(outcomeOfLoading(shaderWith("", "#include \"99\""), chain), accepted);
    EXPECT_EQ(outcomeOfLoading(shaderWith("", "#include \"100\""), chain), "too-many-includes");
}

TEST(Includes, OfOneFileOverAndOverComeToAnEnd) {
    const std::string source = shaderWith("", repeated("#include \"b\"\n", maxReadsInOneLoad));
    const auto sketch = loadSketch("a.frag", {}, readerOf({{"a.frag", source}, {"b", ""}}));
    ASSERT_EQ(outcomeOf(sketch), "include-unreadable");
    EXPECT_NE(sketch.firstError().message.text().find("one load may read at most"), std::string::npos);
}

TEST(Files, ThatCouldBlockOrNeverEndAreNotRead) {
    const Scratch folder;
    ASSERT_EQ(mkfifo((folder / "pipe.png").c_str(), 0600), 0);
    std::filesystem::resize_file(folder.write("vast", ""), maxFileBytes + 1);
    for (const std::filesystem::path& path :
         {folder / "pipe.png", folder / "vast", std::filesystem::path("/dev/zero")}) {
        EXPECT_EQ(outcomeOfLoading(fmt::format("#include \"{}\"", path.string())), "include-unreadable");
    }
    EXPECT_EQ(outcomeOfLoading(shaderWith("", "uniform sampler2D s; // " + (folder / "pipe.png").string())),
              "not-a-file");
    EXPECT_EQ(outcomeOf(readFile(folder / "vast")), "file-too-large");
}

TEST(Macros, ThatRunAwayNeverReachTheDriver) {
    const auto doubling = [](const std::string& first, std::size_t levels) {
        return shaderWith(fmt::format("M{}", levels),
                          "#define M0 " + first + "\n" + numbered("#define M{0} M{1} M{1}\n", levels));
    };
    EXPECT_EQ(outcomeOfLoading(doubling("a++;", 8)), accepted);
    EXPECT_EQ(outcomeOfLoading(doubling("a++;", 40)), "runaway-macro");
    EXPECT_EQ(outcomeOfLoading(doubling(std::string(1000, 'n') + ";", 14)), "runaway-macro");
    EXPECT_EQ(outcomeOfLoading(shaderWith(repeated("F(", 900) + "a" + repeated(")", 900) + ";", "#define F(x) x")),
              "runaway-macro");
}

TEST(Nesting, ThatWouldCrashTheDriverIsRefusedAtItsLine) {
    constexpr std::size_t many = 20'000;
    for (const std::string& body :
         {"a = a" + repeated(" + a", many) + ";", "a = " + repeated("(", many) + "a" + repeated(")", many) + ";",
          "a = " + repeated("- ", many) + "a;", "a = " + repeated("a > 0. ? a : ", many) + "a;",
          "a = vec2(a)" + repeated(".yx", many) + ".x;",
          "a = " + repeated("(", 20) + "a" + repeated(repeated(" + a", 3000) + ")", 20) + ";",
          repeated("{", many) + repeated("}", many), repeated("if (a > 0.) ", many) + ";",
          repeated("if (a > 0.) { a++; } else ", many) + ";", repeated("if (a > 0.) a++, a++; else ", many) + ";"}) {
        const auto renderer = compile(shaderWith(body));
        ASSERT_EQ(outcomeOf(renderer), "too-deep") << body.substr(0, 40);
        EXPECT_EQ(renderer.firstError().location.line, 5);
    }
}

TEST(Nesting, JustInsideTheLimitsIsDrawn) {
    constexpr std::size_t deep = glsl::maxNesting - 10;
    for (const std::string& body :
         {"a = 1." + repeated(" + u", glsl::maxOperators - 10) + ";",
          "a = " + repeated("(", deep) + "1." + repeated(")", deep) + ";", repeated("if (u < 1.) ", deep) + "a++;"}) {
        EXPECT_EQ(pixelAt(draw(mustCompile(shaderWith(body)), {.size = {1, 1}}), 0, 0).r, 1) << body.substr(0, 40);
    }
}

TEST(Nesting, DoesNotCountWhatIsOnlyLong) {
    EXPECT_EQ(outcomeOfLoading(shaderWith(repeated("if (a > 0.) { a += 1.; } else a -= 1.;", 5'000),
                                          "const int table[] = int[](" + repeated("-1, ", 10'000) + "0);")),
              accepted);
}

TEST(Passes, AreLimitedInNumber) {
    const auto withBuffers = [](std::size_t count) {
        return shaderWith("", numbered("uniform sampler2D u_buffer{0};\n#ifdef BUFFER_{0}\n#endif\n", count));
    };
    EXPECT_EQ(outcomeOfLoading(withBuffers(31)), accepted);
    EXPECT_EQ(outcomeOfLoading(withBuffers(32)), "too-many-passes");
}

TEST(Warnings, StopAtANumberThatCanBeRead) {
    const std::string source = shaderWith("", numbered("uniform float u{0}; // @range(x)\n", 1000));
    EXPECT_EQ(must(loadSketch("a", {}, readerOf({{"a", source}}))).warnings.size(), 200U);
}

} // namespace
} // namespace noiselab::test
