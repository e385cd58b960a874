#include "base/text.hpp"
#include "base/unicode.hpp"
#include "workspace/text/line_mark.hpp"
#include "workspace/text/movement.hpp"
#include "workspace/text/search.hpp"
#include "workspace/text/text_buffer.hpp"
#include "workspace/text/text_command.hpp"
#include "workspace/text/typing.hpp"

#include <gmock/gmock.h>

#include <array>
#include <random>
#include <utility>

namespace noiselab::test {
namespace {

/// A text with its carets written into it: `|` is a caret, and `^` is the anchor of the one that follows.
class MarkedText {
public:
    explicit MarkedText(std::string_view marked, int wrapColumns = 0)
        : buffer(replaceAll(replaceAll(marked, "|", ""), "^", "")), wrapColumns_(wrapColumns) {
        Carets carets;
        std::size_t offset = 0;
        std::size_t anchor = std::string::npos;
        for (const char byte : marked) {
            if (byte == '|') {
                carets.push_back({std::min(std::exchange(anchor, std::string::npos), offset), offset});
            } else if (byte == '^') {
                anchor = offset;
            } else {
                ++offset;
            }
        }
        buffer.select(carets.empty() ? Carets{Caret{}} : carets);
    }

    MarkedText& run(TextCommand command) {
        const CodeIndex index(buffer.shown());
        buffer.apply(editFor(command, Rows(index, wrapColumns_), buffer.carets()), TextBuffer::Undo::OwnStep);
        return *this;
    }

    /// One key for each character.
    MarkedText& type(std::string_view text) {
        for (const char32_t character : codePointsOf(text)) {
            buffer.apply(typed(CodeIndex(buffer.shown()), buffer.carets(), utf8Of(character)),
                         TextBuffer::Undo::IfTyping);
        }
        return *this;
    }

    MarkedText& move(Movement movement, Selecting selecting = Selecting::No) {
        const CodeIndex index(buffer.shown());
        const Rows rows(index, wrapColumns_);
        Carets carets = buffer.carets();
        for (Caret& caret : carets) {
            caret = moved(rows, caret, movement, selecting, 3);
        }
        buffer.select(carets);
        return *this;
    }

    [[nodiscard]] Clip copy() const { return copied(CodeIndex(buffer.shown()), buffer.carets()); }
    MarkedText& paste(const Clip& clip) {
        buffer.apply(pasted(CodeIndex(buffer.shown()), buffer.carets(), clip), TextBuffer::Undo::OwnStep);
        return *this;
    }

    [[nodiscard]] std::string marked() const {
        std::string text = buffer.shown();
        Carets carets = buffer.carets();
        std::ranges::sort(carets, std::greater(), &Caret::at);
        for (const Caret& caret : carets) {
            text.insert(caret.span().to, "|");
            text.insert(caret.span().from, caret.selects() ? "^" : "");
        }
        return text;
    }

    TextBuffer buffer;

private:
    int wrapColumns_;
};

std::string after(TextCommand command, std::string_view marked) {
    return MarkedText(marked).run(command).marked();
}

/// Code as people really save it: with any line ends, and with bytes of other encodings.
std::string messyBytes(std::mt19937& random) {
    const std::array<std::string_view, 18> pieces{"a",      "word", " ",       "    ", "\n",    "\n",
                                                  "\r\n",   "噪",   "{",       "}",    "\xd4 ", "🙂",
                                                  "\uF741", "\t",   {"\0", 1}, "()",   "// ",   "vec3(1,0,0)"};
    std::string bytes = random() % 2 == 0 ? "\uFEFF" : "";
    for (std::size_t count = random() % 60; count > 0; --count) {
        bytes += pieces.at(random() % pieces.size());
    }
    return bytes;
}

void scatterCarets(TextBuffer& buffer, std::mt19937& random, Selecting selecting) {
    Carets carets;
    for (std::size_t count = 1 + random() % 4; count > 0; --count) {
        const std::size_t at = random() % (buffer.shown().size() + 1);
        carets.push_back({selecting == Selecting::Yes && random() % 2 == 0 ? at + random() % 9 : at, at});
    }
    buffer.select(carets);
}

void doAnything(MarkedText& text, std::mt19937& random) {
    constexpr std::array<std::string_view, 7> keys{"x", "(", ")", "{", "}", "\"", "声"};
    switch (random() % 6) {
    case 0: scatterCarets(text.buffer, random, Selecting::Yes); break;
    case 1: text.type(keys.at(random() % keys.size())); break;
    case 2: text.paste(text.copy()); break;
    case 3:
        text.move(static_cast<Movement>(random() % (static_cast<int>(Movement::OtherBracket) + 1)),
                  static_cast<Selecting>(random() % 2));
        break;
    default: text.run(static_cast<TextCommand>(random() % (static_cast<int>(TextCommand::AddCaretBelow) + 1)));
    }
}

TEST(TextCommands, AnyCommandsAndAsManyUndosGiveBackTheBytesAndTheCarets) {
    std::mt19937 random(1);
    for (int round = 0; round < 300; ++round) {
        MarkedText text(messyBytes(random), 12 * (round % 2));
        TextBuffer& buffer = text.buffer;
        const std::string bytes = buffer.bytes();
        Carets firstCarets;
        for (int command = 0; command < 15; ++command) {
            const Carets before = buffer.carets();
            const int revision = buffer.revision();
            doAnything(text, random);
            firstCarets = revision == 0 ? before : firstCarets;
            ASSERT_EQ(tidied(buffer.carets(), buffer.shown()), buffer.carets());
        }
        // The last step is then one whose carets are known.
        text.run(TextCommand::CopyLinesDown);
        firstCarets = buffer.revision() == 1 ? Carets() : firstCarets;
        const Carets lastCarets = buffer.carets();
        const std::string edited = buffer.bytes();
        while (buffer.undo()) {
        }
        ASSERT_EQ(buffer.bytes(), bytes) << round;
        ASSERT_TRUE(firstCarets.empty() || buffer.carets() == firstCarets) << round;
        while (buffer.redo()) {
        }
        ASSERT_EQ(buffer.bytes(), edited) << round;
        ASSERT_EQ(buffer.carets(), lastCarets) << round;
    }
}

TEST(TextCommands, TypingAtAnyCaretsChangesNoOtherByte) {
    std::mt19937 random(2);
    for (int round = 0; round < 300; ++round) {
        MarkedText text(messyBytes(random));
        const std::string bytes = text.buffer.bytes();
        std::size_t typedCount = 0;
        for (int edit = 0; edit < 4; ++edit) {
            scatterCarets(text.buffer, random, Selecting::No);
            typedCount += text.buffer.carets().size();
            text.type("Z");
        }
        std::string without = text.buffer.bytes();
        ASSERT_EQ(std::erase(without, 'Z'), typedCount);
        ASSERT_EQ(without, bytes);
    }
}

TEST(TextCommands, ANewLineGetsTheFilesOwnLineEnd) {
    EXPECT_EQ(MarkedText("a\r\nb").move(Movement::FileEnd).run(TextCommand::BreakLine).type("c").buffer.bytes(),
              "a\r\nb\r\nc");
}

TEST(TextCommands, BracketsCloseThemselvesAreTypedOverAndAreDeletedInPairs) {
    EXPECT_EQ(MarkedText("|;").type("f(a[").marked(), "f(a[|]);");
    EXPECT_EQ(MarkedText("|;").type("f(a[1])").marked(), "f(a[1])|;");
    EXPECT_EQ(MarkedText("|").type("#include \"a\"").marked(), "#include \"a\"|");
    EXPECT_EQ(MarkedText("|x").type("(").marked(), "(|x");
    EXPECT_EQ(MarkedText("// |").type("(").marked(), "// (|");
    EXPECT_EQ(MarkedText("f(g(x|)").type(")").marked(), "f(g(x)|)");
    EXPECT_EQ(MarkedText("^a + b| * c").type("(").marked(), "(^a + b|) * c");
    EXPECT_EQ(after(TextCommand::Backspace, "f(|)"), "f|");
    EXPECT_EQ(MarkedText("|(a /* ) */ (b))").move(Movement::OtherBracket).marked(), "(a /* ) */ (b)|)");
}

TEST(TextCommands, AWordWithItsBracketsIsOneStepOfUndo) {
    MarkedText text("x = |;");
    text.type("sin(a) + b").buffer.undo();
    EXPECT_EQ(text.marked(), "x = |;");
}

TEST(TextCommands, IndentsAsTheFileDoes) {
    EXPECT_EQ(after(TextCommand::BreakLine, "f() {|}"), "f() {\n    |\n}");
    EXPECT_EQ(after(TextCommand::BreakLine, "f() {\n  if (a) { // b|"), "f() {\n  if (a) { // b\n    |");
    EXPECT_EQ(after(TextCommand::OpenLineBelow, "f() {\n\tif (|a) {"), "f() {\n\tif (a) {\n\t\t|");
    EXPECT_EQ(after(TextCommand::OpenLineAbove, "  a|b"), "  |\n  ab");
    EXPECT_EQ(MarkedText("  {\n      a;\n      |").type("}").marked(), "  {\n      a;\n  }|");
    EXPECT_EQ(after(TextCommand::Tab, "a|"), "a   |");
    EXPECT_EQ(after(TextCommand::Tab, "^a\n\n\tb\n|c"), "^\ta\n\n\t\tb\n|c");
    EXPECT_EQ(after(TextCommand::Outdent, "^      a\n\tb|"), "^    a\nb|");
    EXPECT_EQ(after(TextCommand::Backspace, "        |a"), "    |a");
}

TEST(TextCommands, TogglingACommentTwiceChangesNothing) {
    const std::string code = "^  a;\n\n    // b\n  c;|\nd;";
    EXPECT_EQ(after(TextCommand::ToggleComment, code), "^  // a;\n\n  //   // b\n  // c;|\nd;");
    EXPECT_EQ(MarkedText(code).run(TextCommand::ToggleComment).run(TextCommand::ToggleComment).marked(), code);
}

TEST(TextCommands, MovesCopiesAndDeletesLines) {
    EXPECT_EQ(after(TextCommand::MoveLinesUp, "a\nb|b\nc\nd|"), "b|b\na\nd|\nc");
    EXPECT_EQ(after(TextCommand::MoveLinesUp, "a|\nb"), "a|\nb");
    EXPECT_EQ(after(TextCommand::MoveLinesDown, "^a\nb\n|c\nd"), "c\n^a\nb\n|d");
    EXPECT_EQ(after(TextCommand::CopyLinesDown, "a|\nb\nc|"), "a\na|\nb\nc\nc|");
    EXPECT_EQ(after(TextCommand::CopyLinesUp, "a|\nb"), "a|\na\nb");
    EXPECT_EQ(after(TextCommand::DeleteLines, "a|\n  b\nc\nd|"), "  |b\nc|");
}

TEST(TextCommands, CopiesAWholeLineOrOnePieceForEachCaret) {
    EXPECT_EQ(MarkedText("a\nb|c").paste(MarkedText("x|y\nz").copy()).marked(), "a\nxy\nb|c");
    EXPECT_EQ(MarkedText("(|) (|)").paste(MarkedText("^a| ^b|").copy()).marked(), "(a|) (b|)");
    EXPECT_EQ(MarkedText("(|) (|)").paste({{"1\n2\n"}}).marked(), "(1|) (2|)");
    EXPECT_EQ(MarkedText("(|)").paste(MarkedText("^a| ^b|").copy()).marked(), "(a\nb|)");
}

TEST(TextCommands, SelectsOccurrencesOfAWordAndNotOfItsLetters) {
    MarkedText text("p + step(|p, p)");
    text.run(TextCommand::SelectNextOccurrence).run(TextCommand::SelectNextOccurrence);
    EXPECT_EQ(text.marked(), "p + step(^p|, ^p|)");
    EXPECT_EQ(text.run(TextCommand::SelectNextOccurrence).type("uv").marked(), "uv| + step(uv|, uv|)");
    EXPECT_EQ(after(TextCommand::SelectAllOccurrences, "a| ab a A"), "^a| ab ^a| A");
}

TEST(TextCommands, FindsByCaseAndByWholeWords) {
    const std::string_view text = "Noise noise noises 噪声";
    EXPECT_EQ(findAll(text, {"noise"}).size(), 3U);
    EXPECT_EQ(findAll(text, {"noise", true}).size(), 2U);
    EXPECT_THAT(findAll(text, {"noise", true, true}), testing::ElementsAre(TextSpan{6, 11}));
    EXPECT_THAT(findAll(text, {"声"}), testing::ElementsAre(TextSpan{22, 25}));
}

TEST(TextCommands, ACaretKeepsItsColumnThroughShortLinesTabsAndChinese) {
    MarkedText text("abcdef|g\na\n\tabc\n噪声噪声");
    EXPECT_EQ(text.move(Movement::Down).move(Movement::Down).marked(), "abcdefg\na\n\tab|c\n噪声噪声");
    EXPECT_EQ(text.move(Movement::Down).marked(), "abcdefg\na\n\tabc\n噪声噪|声");
}

TEST(TextCommands, MovesByWordsAndByWrappedRows) {
    EXPECT_EQ(MarkedText("|a_b += 1").move(Movement::WordRight).move(Movement::WordRight).marked(), "a_b +=| 1");
    MarkedText text("  one two thr|ee", 10);
    EXPECT_EQ(text.move(Movement::Home).marked(), "  one two |three");
    EXPECT_EQ(text.move(Movement::Home).marked(), "  |one two three");
    EXPECT_EQ(text.move(Movement::Down).marked(), "  one two |three") << "the wrapped row keeps the indent";
    EXPECT_EQ(text.move(Movement::Up).move(Movement::Home).marked(), "|  one two three");
    EXPECT_EQ(text.move(Movement::End).move(Movement::End).marked(), "  one two three|");
}

TEST(Rows, HoldAllOfAnyTextWithinTheWidthAndFindEachCharacterAgain) {
    std::mt19937 random(3);
    for (int round = 0; round < 200; ++round) {
        const CodeIndex index(TextBuffer(messyBytes(random) + std::string(round, 'x')).shown());
        const int columns = 8 + round % 20;
        const Rows rows(index, columns);
        std::string joined;
        for (int row = 0; row < rows.count(); ++row) {
            for (const Cell& cell : rows.cells(row, 0, 1000)) {
                joined += cell.span.in(index.text());
                ASSERT_LE(cell.column + cell.columns, trim(cell.span.in(index.text())).empty() ? columns + 4 : columns);
                ASSERT_EQ(rows.rowAt(cell.span.from), row);
                ASSERT_EQ(rows.offsetAt(row, rows.columnAt(cell.span.from)), cell.span.from);
            }
            joined += rows[row].endsLine ? "\n" : "";
        }
        ASSERT_EQ(joined, index.text() + '\n');
    }
}

TEST(LineMark, StaysWithItsLineThroughAnyEditsOfOtherLinesAndTheirUndo) {
    constexpr std::array commands{TextCommand::MoveLinesUp,   TextCommand::MoveLinesDown, TextCommand::OpenLineAbove,
                                  TextCommand::OpenLineBelow, TextCommand::Indent,        TextCommand::ToggleComment};
    std::mt19937 random(4);
    for (int round = 0; round < 100; ++round) {
        MarkedText text("one;\n  two;\nmarked;\nfour;\n");
        const ChangeLog& log = text.buffer.log();
        LineMark mark(CodeIndex(text.buffer.shown()), log, 3);
        for (int edit = 0; edit < 12; ++edit) {
            scatterCarets(text.buffer, random, Selecting::No);
            if (random() % 4 != 0 || !text.buffer.undo()) {
                text.run(commands.at(random() % commands.size()));
            }
            const CodeIndex index(text.buffer.shown());
            ASSERT_EQ(mark.follow(index, log), index.lineAt(index.text().find("marked"))) << round;
        }
    }
}

TEST(LineMark, GoesWithItsLine) {
    MarkedText text("a\nb|\nc");
    LineMark mark(CodeIndex(text.buffer.shown()), text.buffer.log(), 2);
    text.run(TextCommand::DeleteLines);
    EXPECT_EQ(mark.follow(CodeIndex(text.buffer.shown()), text.buffer.log()), std::nullopt);
}

} // namespace
} // namespace noiselab::test
