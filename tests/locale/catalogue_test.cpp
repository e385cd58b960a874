#include "language/catalogue.hpp"
#include "support/draw.hpp"

#include <gtest/gtest.h>

namespace noiselab::test {
namespace {

Result<Catalogue> load(const std::string& lines, Language language = Language::Chinese) {
    MemoryFiles files;
    files["assets-in-memory/locale/zh.tsv"] = lines;
    return Catalogue::load("assets-in-memory", language, readerOf(files));
}

Catalogue shipped() {
    return must(Catalogue::load(SHIPPED_ASSETS, Language::Chinese, readerOf(MemoryFiles())));
}

TEST(Catalogue, MatchesAWholePhraseWhateverTheCaseOfItsFirstLetter) {
    const Catalogue catalogue = must(load("# A comment\nOpen\t打开\n"));
    EXPECT_EQ(catalogue.translateText("Open"), "打开");
    EXPECT_EQ(catalogue.translateText("open"), "打开");
    EXPECT_EQ(catalogue.translateText("Open it"), "Open it");
    EXPECT_EQ(catalogue.translateText(""), "");
}

TEST(Catalogue, PlacesBlanksInTheTranslationsOrder) {
    const Catalogue catalogue = must(load("put {} in {}.\t在 {1} 放 {0}\n"));
    EXPECT_EQ(catalogue.translateText("Put a in b."), "在 b 放 a");
    EXPECT_EQ(catalogue.translateText("put a in b"), "put a in b");
}

TEST(Catalogue, TranslatesOnlyTheBlanksThatHoldAMessage) {
    const Catalogue catalogue = must(load("{} failed: {}\t{0} 失败：{1*}\nno room\t没有空间\n"));
    EXPECT_EQ(catalogue.translateText("no room failed: no room"), "no room 失败：没有空间");
}

TEST(Catalogue, PrefersThePatternThatSaysMost) {
    const Catalogue catalogue = must(load("a {}\t甲{0}\na {} b\t乙{0}\n"));
    EXPECT_EQ(catalogue.translateText("a 1 b"), "乙1");
    EXPECT_EQ(catalogue.translateText("a 1"), "甲1");
}

TEST(Catalogue, TranslatesTheMessageAndTheHintOfADiagnostic) {
    Diagnostic diagnostic;
    diagnostic.message = "no room";
    diagnostic.hint = "make some";
    const Diagnostic translated = must(load("no room\t没有空间\nmake some\t请清理\n")).translate(diagnostic);
    EXPECT_EQ(translated.message.text(), "没有空间");
    EXPECT_EQ(translated.hint.text(), "请清理");
}

TEST(Catalogue, LeavesEnglishAlone) {
    EXPECT_EQ(must(load("Open\t打开\n", Language::English)).translateText("Open"), "Open");
}

TEST(Catalogue, RefusesALineWithoutATranslation) {
    const auto loaded = load("Open\t打开\nClose\n");
    ASSERT_TRUE(!loaded);
    EXPECT_EQ(loaded.firstError().location.line, 2);
}

TEST(Catalogue, FindsAMessageByItsFormatWhateverItsArgumentsHold) {
    const Catalogue catalogue = must(load("put {} in {}\t在 {1} 放 {0}\nno room\t没有空间\n"));
    const std::string looksLikeTheFormat = "salt in water";
    const std::string looksLikeALine = "no room";
    EXPECT_EQ(catalogue.translate(Message::format("put {} in {}", looksLikeTheFormat, looksLikeALine)),
              "在 no room 放 salt in water");
    EXPECT_EQ(catalogue.translate(Message::verbatim(looksLikeALine)), looksLikeALine);
    EXPECT_EQ(catalogue.translate(Message::format("put {} in {}", std::string("{1}"), std::string("{0}"))),
              "在 {0} 放 {1}");
}

TEST(Catalogue, TranslatesOurOwnWordsInsideAMessage) {
    const Catalogue catalogue = must(load("put {} in {}\t在 {1} 放 {0}\nno room\t没有空间\n"));
    EXPECT_EQ(catalogue.translate(Message::format("put {} in {}", "no room", Message::format("put {} in {}", 1, 2))),
              "在 在 2 放 1 放 没有空间");
    EXPECT_EQ(catalogue.translate(Message::format("--{}", Message("no room"))), "--没有空间");
}

TEST(Catalogue, KeepsHowEachFieldIsFormatted) {
    const Catalogue catalogue = must(load("{} of { {} } is {}\t{2}|{1}|{0}\n"));
    const Message message = Message::format("{1:.2f} of {{ {0:.3} }} is {1:g}", std::string("abcdef"), 0.5);
    EXPECT_EQ(message.text(), "0.50 of { abc } is 0.5");
    EXPECT_EQ(catalogue.translate(message), "0.5|abc|0.50");
}

TEST(ShippedCatalogue, TranslatesMessagesThatAreMadeOfParts) {
    const Catalogue catalogue = shipped();
    EXPECT_EQ(catalogue.translate(Message::format("cannot write this file: {}", Message::foreign("Permission denied"))),
              "无法写入此文件：没有权限");
    EXPECT_EQ(catalogue.translate(Message::format("#{} {}", std::string("ifdef"), "has no #endif")),
              "#ifdef 缺少对应的 #endif");
    EXPECT_EQ(catalogue.translate("#define needs a name"), "#define 后面需要宏名");
}

TEST(ShippedCatalogue, LeavesAUsersOwnHelpAlone) {
    const Catalogue catalogue = shipped();
    for (const char* help : {"Goes from 0 to 1", "The number of bits", "One of the colours", "In pixels: the width"}) {
        EXPECT_EQ(catalogue.translateText(help), help);
    }
}

TEST(ShippedCatalogue, LeavesNamesAsTheyWereTyped) {
    const Catalogue catalogue = shipped();
    for (const char* message : {"Saved Your shaders", "A picture for Your shaders", "`Your shaders' undeclared"}) {
        const std::string translated = catalogue.translateText(message);
        EXPECT_NE(translated, message);
        EXPECT_NE(translated.find("Your shaders"), std::string::npos) << translated;
    }
}

} // namespace
} // namespace noiselab::test
