#include "base/text.hpp"
#include "base/unicode.hpp"
#include "language/language.hpp"
#include "support/process.hpp"
#include "support/scratch.hpp"

#include <gmock/gmock.h>

#include <algorithm>

namespace noiselab::test {
namespace {

using testing::HasSubstr;

TEST(Terminal, EveryDescriptionInTheHelpIsTranslated) {
    for (const std::string_view command :
         {"", "render", "bake", "export", "check", "inspect", "trace", "profile", "devices", "lsp", "lesson list",
          "lesson show", "lesson start", "lesson solution", "lesson verify"}) {
        std::vector<std::string> arguments{"--help", "--lang", "zh"};
        if (const std::vector<std::string_view> words = split(command, ' '); !command.empty()) {
            arguments.insert(arguments.begin(), words.begin(), words.end());
        }
        const Outcome help = runNoiselab(arguments);
        ASSERT_EQ(help.status, 0) << help.output;
        for (std::string_view rest = help.output; !rest.empty();) {
            const std::string_view line = takeLine(rest);
            // A long flag has its description on the next line.
            const bool isFlagAlone = line.starts_with("  -") && rest.starts_with("     ");
            EXPECT_TRUE(line.empty() || isFlagAlone || std::ranges::any_of(codePointsOf(line), isWideCharacter))
                << line;
        }
    }
}

TEST(Terminal, CompileErrorsAreInTheLanguageAskedForWithTheUsersNamesAsTyped) {
    const Scratch folder;
    folder.write("a.frag", "void main() { Export = 1.0; }");
    for (std::vector<std::string> arguments : std::vector<std::vector<std::string>>{
             {"check"}, {"inspect"}, {"render", "-o", "a.png"}, {"export", "--to", "glsl", "-o", "b.frag"}}) {
        arguments.insert(arguments.end(), {"a.frag", "--lang=zh"});
        EXPECT_THAT(runNoiselab(arguments, {folder.path()}).output, HasSubstr("“Export”没有声明")) << arguments[0];
    }
    const ProcessOptions chineseLocale{folder.path(), {{"LC_ALL", "zh_CN.UTF-8"}}};
    EXPECT_THAT(runNoiselab({"check", "a.frag", "--lang", "en"}, chineseLocale).output, HasSubstr("is not declared"));
}

} // namespace
} // namespace noiselab::test
