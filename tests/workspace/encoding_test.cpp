#include "base/unicode.hpp"
#include "workspace/text/field_text.hpp"
#include "workspace/workspace_test.hpp"

#include <algorithm>
#include <random>

namespace noiselab::test {
namespace {

using Encodings = WorkspaceTest;

/// 噪声 in GBK.
const std::string gbkShader = "void main() {} // \xd4\xeb\xc9\xf9";

TEST(FieldText, HoldsAnyBytesIn16BitsACharacterAndGivesThemBack) {
    const std::array<std::string_view, 9> pieces{"a", "\r", "噪", "\xd4", "🙂", "𠮷", "\uF741", "\uA001", "\uFFFF"};
    std::mt19937 random(3);
    for (int round = 0; round < 200; ++round) {
        std::string bytes;
        for (int piece = 0; piece < 10; ++piece) {
            bytes += pieces.at(random() % pieces.size());
        }
        const std::string held = toFieldText(bytes);
        ASSERT_TRUE(isUtf8(held));
        ASSERT_TRUE(std::ranges::max(codePointsOf(held)) <= 0xFFFD);
        ASSERT_EQ(fromFieldText(held), bytes);
    }
    EXPECT_EQ(codePointsOf(toFieldText("🙂")).size(), 1U) << "one Backspace takes it all";
}

TEST_F(Encodings, TypingChineseIntoAGbkFileAsksAndGivesAFileInOneEncoding) {
    Editor& editor = start(home.write("a.frag", gbkShader)).editor();
    append(" ascii");
    EXPECT_FALSE(editor.encodingQuestion());
    append("你好");
    ASSERT_TRUE(editor.encodingQuestion());
    EXPECT_EQ(editor.encodingQuestion()->choices.at(0).sample, "噪声 ascii");
    editor.answerEncoding(0);
    EXPECT_EQ(editor.mainCaret().at, editor.index().text().size());
    editor.save();
    EXPECT_EQ(home.read("a.frag"), "void main() {} // 噪声 ascii你好");

    editor.undo();
    editor.undo();
    editor.save();
    EXPECT_EQ(home.read("a.frag"), gbkShader + " ascii");
}

TEST_F(Encodings, BackspaceNeverLeavesHalfACharacter) {
    Editor& editor = start(home.write("a.frag", gbkShader)).editor();
    editor.move(Movement::FileEnd);
    editor.run(TextCommand::Backspace);
    ASSERT_TRUE(editor.encodingQuestion());
    editor.answerEncoding(0);
    EXPECT_EQ(editor.index().text(), "void main() {} // 噪");
}

TEST_F(Encodings, TheUserMayLeaveTheOtherBytesAndIsNotAskedAgain) {
    Editor& editor = start(home.write("a.frag", gbkShader + " ")).editor();
    append("你");
    editor.answerEncoding(std::nullopt);
    append("好");
    editor.save();
    EXPECT_EQ(home.read("a.frag"), gbkShader + " 你好");
}

TEST_F(Encodings, ChineseAtSeveralCaretsIsConvertedWithTheFile) {
    Editor& editor = start(home.write("a.frag", gbkShader + " \n// ")).editor();
    editor.select({Caret::on(editor.index().line(1).to), Caret::on(editor.index().line(2).to)});
    editor.type("好");
    editor.answerEncoding(0);
    EXPECT_EQ(editor.buffer().bytes(), "void main() {} // 噪声 好\n// 好");
}

} // namespace
} // namespace noiselab::test
