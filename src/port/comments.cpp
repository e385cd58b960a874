#include "port/comments.hpp"

#include "base/text.hpp"
#include "glsl/preprocess/lexer.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <deque>
#include <limits>
#include <map>
#include <utility>

namespace noiselab::port {
namespace {

struct Remark {
    /// The line of the code that the comment describes.
    int line = 0;
    std::string_view text;
};

struct FunctionRemarks {
    std::deque<Remark> above;
    std::deque<Remark> inside;
};

struct Remarks {
    std::string loose;
    /// The key is the function's last line.
    std::map<int, FunctionRemarks> functions;
};

/// SPIRV-Cross moves or drops constants and uniforms, so a comment on one is kept with a copy of its declaration.
std::string commentedOut(std::string_view lines) {
    return fmt::format("// {}\n", replaceAll(lines, "\n", "\n// "));
}

class RemarkReader {
public:
    explicit RemarkReader(std::string_view source) : tokens_(glsl::lex(source)) {}

    Remarks run() {
        for (std::size_t index = 0; index < tokens_.size(); ++index) {
            if (tokens_[index].kind == glsl::TokenKind::Comment) {
                takeComment(index);
            } else {
                takeCode(index);
            }
        }
        setLoose();
        return std::move(remarks_);
    }

private:
    void setLoose() {
        for (const Remark& remark : std::exchange(current_.above, {})) {
            remarks_.loose += fmt::format("{}\n", remark.text);
        }
    }

    void takeComment(std::size_t index) {
        const glsl::Token& comment = tokens_[index];
        const int lastLine = comment.line + static_cast<int>(std::ranges::count(comment.text, '\n'));
        if (inFunction_) {
            current_.inside.push_back({comment.line == lastCode_.line ? comment.line : lastLine + 1, comment.text});
        } else if (!start_ && lastCode_.is(";") && comment.line == lastCode_.line) {
            remarks_.loose += commentedOut(fmt::format("{} {}", declaration_, comment.text));
        } else if (!start_ || depth_ == 0) {
            current_.above.push_back({0, comment.text});
            // A comment with a blank line after it describes the file.
            if (glsl::tokenAt(tokens_, index + 1).line > lastLine + 1) {
                setLoose();
                remarks_.loose += '\n';
            }
        }
    }

    void takeCode(std::size_t index) {
        const glsl::Token& token = tokens_[index];
        start_ = start_.value_or(index);
        inFunction_ = inFunction_ || (token.is("{") && depth_ == 0 && lastCode_.is(")"));
        if (token.is("{")) {
            ++depth_;
        } else if (token.is("}")) {
            --depth_;
        }
        lastCode_ = token;
        if (depth_ > 0 || !(inFunction_ || token.is(";"))) {
            return;
        }
        declaration_ = {tokens_[*start_].text.begin(), token.text.end()};
        start_.reset();
        if (inFunction_) {
            inFunction_ = false;
            remarks_.functions[token.line] = std::exchange(current_, {});
        } else if (!current_.above.empty() || declaration_.find("//") != std::string_view::npos) {
            setLoose();
            remarks_.loose += commentedOut(declaration_);
        }
    }

    std::vector<glsl::Token> tokens_;
    Remarks remarks_;
    FunctionRemarks current_;
    glsl::Token lastCode_;
    /// The first token of the global declaration that is being read.
    std::optional<std::size_t> start_;
    std::string_view declaration_;
    int depth_ = 0;
    bool inFunction_ = false;
};

void writeUpTo(int line, std::deque<Remark>& remarks, std::string_view indent, std::string& text) {
    while (!remarks.empty() && remarks.front().line <= line) {
        text += fmt::format("{}{}\n", indent, remarks.front().text);
        remarks.pop_front();
    }
}

} // namespace

std::string withCommentsOf(std::string_view source, std::string_view translated) {
    constexpr int all = std::numeric_limits<int>::max();
    Remarks remarks = RemarkReader(source).run();
    std::string text = remarks.loose + "\n";
    FunctionRemarks none;
    FunctionRemarks* function = &none;
    int from = 0;
    while (!translated.empty()) {
        const std::string_view line = translated.substr(0, translated.find('\n'));
        translated.remove_prefix(std::min(line.size() + 1, translated.size()));
        if (line.starts_with("#line ")) {
            from = parseNumber<int>(split(line, ' ')[1]).value_or(0);
            const auto owner = remarks.functions.lower_bound(from);
            function = owner != remarks.functions.end() ? &owner->second : &none;
            continue;
        }
        const std::string_view indent = line.substr(0, line.find_first_not_of(' '));
        if (line == "}") {
            writeUpTo(all, function->inside, "    ", text);
        } else if (from != 0 && indent.empty()) {
            writeUpTo(all, function->above, indent, text);
        } else if (from != 0) {
            writeUpTo(from, function->inside, indent, text);
        }
        from = 0;
        text.append(line).append("\n");
    }
    return text;
}

} // namespace noiselab::port
