#include "glsl/controls/control.hpp"

#include "base/text.hpp"
#include "base/unicode.hpp"

#include <algorithm>
#include <array>

namespace noiselab::glsl {

Hint takeHint(std::string_view& text) {
    const std::size_t wordEnd = std::min(text.find_first_not_of("abcdefghijklmnopqrstuvwxyz", 1), text.size());
    Hint hint{text.substr(1, wordEnd - 1)};
    text.remove_prefix(wordEnd);
    const bool takesArguments = hint.word != "log" && !hint.word.starts_with("colo");
    const std::string_view rest = takesArguments ? trim(text) : std::string_view();
    int depth = 0;
    for (std::size_t i = 0; rest.starts_with('(') && i < rest.size(); ++i) {
        if (rest[i] == '(') {
            ++depth;
        } else if (rest[i] == ')') {
            --depth;
        }
        if (depth == 0) {
            hint.arguments = rest.substr(1, i - 1);
            text = rest.substr(i + 1);
            break;
        }
    }
    return hint;
}

namespace {

Status applyHint(Control& control, const Hint& hint) {
    const bool isFloat = control.type.scalar == Scalar::Float;
    if (hint.word == "range") {
        const auto ends = parseValue({.type = {control.type.scalar, 2}}, hint.arguments);
        if (!ends || (*ends)[0] >= (*ends)[1]) {
            return error("bad-hint", "@range needs (low, high), two numbers that {} can hold", control.name);
        }
        control.range = Range{(*ends)[0], (*ends)[1]};
    } else if (hint.word == "step") {
        const auto size = parseValue({.type = {control.type.scalar, 1}}, hint.arguments);
        if (!size || (*size)[0] <= 0) {
            return error("bad-hint", "@step needs (size), a positive number that {} can hold", control.name);
        }
        control.step = (*size)[0];
    } else if (hint.word == "log") {
        control.logarithmic = true;
    } else if (hint.word == "choice") {
        if (control.type.components() != 1 || trim(hint.arguments).empty()) {
            return error("bad-hint", "@choice needs (names), on a single number");
        }
        for (const std::string_view choice : split(hint.arguments, ',')) {
            control.choices.push_back(printable(choice));
        }
    } else if (hint.word == "group") {
        if (trim(hint.arguments).empty()) {
            return error("bad-hint", "@group needs (name)");
        }
        control.group = printable(trim(hint.arguments));
    } else if (isFloat && control.type.rows >= 3 && control.type.columns == 1) {
        control.colour = true;
    } else {
        return error("bad-hint", "@color needs a vec3 or a vec4");
    }
    return {};
}

} // namespace

std::span<const std::string> hintWords() {
    static const std::array<std::string, 8> words{"range", "step",   "log",     "choice",
                                                  "color", "colour", "default", "group"};
    return words;
}

Diagnostics applyHints(Control& control, std::string_view comment) {
    const std::span<const std::string> words = hintWords();
    Diagnostics problems;
    std::optional<std::string_view> defaultText;
    std::string help;
    constexpr int mostHints = 32;
    for (int count = 0; count < mostHints && comment.find('@') != std::string_view::npos; ++count) {
        const std::size_t at = comment.find('@');
        help += comment.substr(0, at);
        comment.remove_prefix(at);
        const std::string_view fromHere = comment;
        const Hint hint = takeHint(comment);
        if (std::ranges::find(words, hint.word) == words.end()) {
            if (const auto meant = nearestWord(hint.word, words)) {
                problems.push_back(error("bad-hint", "@{} is not a hint: did you mean @{}?", hint.word, *meant));
            }
            help += fromHere.substr(0, fromHere.size() - comment.size());
        } else if (hint.word == "default") {
            defaultText = hint.arguments;
        } else if (const Status status = applyHint(control, hint); !status) {
            problems.push_back(status.firstError());
        }
    }
    control.help = printable(trim(help.append(comment)));
    // The default is read last, because it may name a choice.
    if (defaultText) {
        if (const Result<Value> value = parseValue(control, *defaultText)) {
            control.defaultValue = *value;
            control.defaultFrom = DefaultFrom::Source;
        } else {
            problems.push_back(error("bad-hint", "@default: {}", value.firstError().message));
        }
    }
    for (Diagnostic& problem : problems) {
        problem.severity = Severity::Warning;
    }
    return problems;
}

} // namespace noiselab::glsl
