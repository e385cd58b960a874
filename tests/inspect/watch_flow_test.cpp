#include "inspect/watching.hpp"

namespace noiselab::test {
namespace {

TEST(Watch, GivesTheValueJustAfterALineOrElseTheLast) {
    const std::string source = inMain("float v = float(k);\nv *= 10.0;\n// Nothing here.\nv -= 100.0;");
    EXPECT_EQ(watched(source, "v@2"), (Reds{0, 1, 2, 3}));
    EXPECT_EQ(watched(source, "v@3"), (Reds{0, 10, 20, 30}));
    EXPECT_EQ(watched(source, "v@4"), (Reds{0, 10, 20, 30}));
    EXPECT_EQ(watched(source, "v"), (Reds{-100, -90, -80, -70}));
}

TEST(Watch, WaitsForTheEndOfAStatementOfSeveralLines) {
    EXPECT_EQ(watched(inMain("int v = 5;\nv = k +\n10;"), "v@3"), (Reds{10, 11, 12, 13}));
}

TEST(Watch, MarksPixelsThatTakeAnotherBranch) {
    const std::string bare = inMain("int v = 9;\nif (k == 0)\nv = 1;\nelse if (k == 1)\nv = 2;\nelse\nv = 3;");
    EXPECT_EQ(watched(bare, "v@3"), (Reds{9, 9, 9, 9}));
    EXPECT_EQ(watched(bare, "v@4"), (Reds{1, none, none, none}));
    EXPECT_EQ(watched(bare, "v@5"), (Reds{none, 9, 9, 9}));
    EXPECT_EQ(watched(bare, "v@6"), (Reds{none, 2, none, none}));
    EXPECT_EQ(watched(bare, "v@8"), (Reds{none, none, 3, 3}));
    EXPECT_EQ(watched(bare, "v"), (Reds{1, 2, 3, 3}));

    const std::string braced = inMain("int v = 9;\nif (k == 0) {\nv = 1;\n} else {\nv = 3;\n}");
    EXPECT_EQ(watched(braced, "v@5"), (Reds{none, 9, 9, 9}));
    EXPECT_EQ(watched(braced, "v@7"), (Reds{1, 3, 3, 3}));
}

TEST(Watch, CountsEveryPixelThatReachesAOneLineIf) {
    EXPECT_EQ(watched(inMain("int v = 9;\nif (k < 2) v = k;\nv = 0;"), "v@3"), (Reds{0, 1, 9, 9}));
    EXPECT_EQ(watched(inMain("int v = k;\nif (++v > 2) return;\nv = 0;"), "v@3"), (Reds{1, 2, 3, 4}));
    EXPECT_EQ(watched(inMain("if (k < 2) { int v = k; }"), "v@2"), (Reds{0, 1, none, none}));
}

TEST(Watch, KeepsAnElseWithItsOwnIf) {
    const std::string source = inMain("int v = 9;\nif (k < 2)\nif (k == 0)\nv = 1;\nelse\nv = 2;");
    EXPECT_EQ(watched(source, "v@7"), (Reds{none, 2, none, none}));
    EXPECT_EQ(watched(source, "v"), (Reds{1, 2, 9, 9}));
}

TEST(Watch, GivesALoopsLastPassOrAChosenOne) {
    for (const std::string loop :
         {"for (int i = 0; i < k; i++)\nv += 10;", "for (int i = 0; i < k; i++) {\nv += 10;\n}",
          "while (v < 10 * k)\nv += 10;", "if (k > 0) do\nv += 10;\nwhile (v < 10 * k);"}) {
        const std::string source = inMain("int v = 0;\n" + loop);
        EXPECT_EQ(watched(source, "v@4"), (Reds{none, 10, 20, 30})) << loop;
        EXPECT_EQ(watched(source, "v@4#1"), (Reds{none, none, 20, 20})) << loop;
    }
}

TEST(Watch, SeesInsideALoopOnOneLine) {
    const std::string source = inMain("int v = 0;\nfor (int i = 0; i < k; i++) v += 10;");
    EXPECT_EQ(watched(source, "v@3"), (Reds{0, 10, 20, 30}));
    EXPECT_EQ(watched(source, "v@3#0"), (Reds{none, 10, 10, 10}));
    EXPECT_EQ(watched(source, "i@3"), (Reds{none, 0, 1, 2}));
    EXPECT_EQ(watched(source, "i#1"), (Reds{none, none, 1, 1}));
}

TEST(Watch, CountsAPassThatSkipsTheLine) {
    const std::string source = inMain("for (int i = 0; i < 4; i++) {\nif (i == k) continue;\nint v = i;\n}");
    EXPECT_EQ(watched(source, "v@4#2"), (Reds{2, 2, none, 2}));
    EXPECT_EQ(watched(source, "v"), (Reds{3, 3, 3, 2}));
}

TEST(Watch, CountsThePassesOfNestedLoopsStraightThrough) {
    const std::string source =
        inMain("for (int y = 0; y < 3; y++)\nfor (int x = 0; x < 3; x++) {\nint v = 10 * y + x;\n}");
    EXPECT_EQ(watched(source, "v#5"), Reds(4, 12));
}

TEST(Watch, ChoosesAmongTheCallsOfAFunction) {
    const std::string source =
        "int twice(int n) {\nint v = 2 * n;\nreturn v;\n}\n" + inMain("for (int i = 0; i < 3; i++) twice(k + i);");
    EXPECT_EQ(watched(source, "v"), (Reds{4, 6, 8, 10}));
    EXPECT_EQ(watched(source, "v#1"), (Reds{2, 4, 6, 8}));
    EXPECT_EQ(watched(source, "n@1#0"), (Reds{0, 1, 2, 3}));
    EXPECT_TRUE(mustCompile(source, {}, watching("v")).sketch().watched.value().inLoop);
    EXPECT_FALSE(mustCompile(source, {}, watching("k")).sketch().watched.value().inLoop);
}

TEST(Watch, FollowsASwitch) {
    const std::string source =
        inMain("int v = 9;\nswitch (k) {\ncase 0:\nv = 1;\ncase 1: v += 1; break;\ndefault:\nv = 5;\n}");
    EXPECT_EQ(watched(source, "v@3"), Reds(4, 9));
    EXPECT_EQ(watched(source, "v@4"), (Reds{9, none, none, none}));
    EXPECT_EQ(watched(source, "v@6"), (Reds{2, 10, none, none}));
    EXPECT_EQ(watched(source, "v@9"), (Reds{2, 10, 5, 5}));
}

TEST(Watch, SurvivesEarlyReturns) {
    const std::string source = "int f(int n) {\nint v = n;\nif (n == 1) return v += 5;\nv = 20;\nreturn v;\n}\n" +
                               inMain("if (k == 0) return;\nint result = f(k);");
    EXPECT_EQ(watched(source, "v"), (Reds{none, 6, 20, 20}));
    EXPECT_EQ(watched(source, "v@5"), (Reds{none, none, 20, 20}));
    EXPECT_EQ(watched(source, "result"), (Reds{none, 6, 20, 20}));
}

TEST(Watch, KeepsWhatAPixelHadBeforeItWasDiscarded) {
    const std::string source = inMain("int v = k;\nif (k == 1) discard;\nv += 10;");
    EXPECT_EQ(watched(source, "v@2"), (Reds{0, 1, 2, 3}));
    EXPECT_EQ(watched(source, "v@4"), (Reds{10, none, 12, 13}));
}

TEST(Watch, StopsAtADiscardInsideAFunction) {
    const std::string source = "bool check(int n) { if (n >= 3) discard; return true; }\n" +
                               inMain("int v = 0;\nwhile (check(v + k)) v++;\nv = 99;");
    EXPECT_EQ(watched(source, "v"), (Reds{3, 2, 1, 0}));
    EXPECT_EQ(watched(source, "v@5"), Reds(4, none));
}

TEST(Watch, TellsVariablesOfOneNameApart) {
    const std::string source = "float v = 7.0; void other() { vec2 v = vec2(8); }\n" +
                               inMain("int v = k;\n{\nfloat v = 0.5;\nif (k == 1) return;\n}\nv += 10; other();");
    EXPECT_EQ(watched(source, "v"), (Reds{10, 1, 12, 13}));
    EXPECT_EQ(watched(source, "v@2"), Reds(4, 7));
    EXPECT_EQ(watched(source, "v@6"), Reds(4, 0.5));
    EXPECT_EQ(watched(source, "v@7"), (Reds{0, none, 2, 3}));
}

TEST(Watch, TakesTheLastDeclaredWhenMainHasNone) {
    const std::string source = "void a() { int v = 1; }\nvoid b() { int v = 2; }\n" + inMain("b(); a();");
    EXPECT_EQ(watched(source, "v"), Reds(4, 2));
}

} // namespace
} // namespace noiselab::test
