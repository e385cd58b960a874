#include "glsl/preprocess/macros.hpp"

#include <algorithm>
#include <optional>

namespace noiselab::glsl {
namespace {

std::size_t quickHashOf(std::string_view name) {
    return (name.size() % 32) * 128 + static_cast<unsigned char>(name[0]) % 128;
}

} // namespace

/// The input, with the expansions that are still being read stacked in front of it.
class Macros::Stream {
public:
    explicit Stream(Tokens input) : input_(input) {}
    Stream(const Stream&) = delete;
    Stream& operator=(const Stream&) = delete;
    /// After a mistake some expansions are left unread, and their macros must be usable again.
    ~Stream() {
        for (const Expansion& expansion : expansions_) {
            expansion.macro->beingExpanded = false;
        }
    }

    void push(Macro& macro, std::vector<Token> tokens) {
        macro.beingExpanded = true;
        expansions_.push_back({&macro, std::move(tokens)});
    }

    /// Returns null at the end of the input.
    const Token* peek() {
        while (!expansions_.empty()) {
            Expansion& top = expansions_.back();
            if (top.read < top.tokens.size()) {
                return &top.tokens[top.read];
            }
            top.macro->beingExpanded = false;
            expansions_.pop_back();
        }
        return read_ < input_.size() ? &input_[read_] : nullptr;
    }

    std::optional<Token> next() {
        const Token* token = peek();
        if (token == nullptr) {
            return std::nullopt;
        }
        if (expansions_.empty()) {
            ++read_;
        } else {
            ++expansions_.back().read;
        }
        return *token;
    }

    [[nodiscard]] std::size_t inputRead() const { return read_; }

private:
    struct Expansion {
        Macro* macro;
        std::vector<Token> tokens;
        std::size_t read = 0;
    };

    Tokens input_;
    std::size_t read_ = 0;
    std::vector<Expansion> expansions_;
};

Result<bool> Macros::define(const Token& directive, Tokens definition) {
    const Token& name = tokenAt(definition, 0);
    if (!name.isIdentifier()) {
        return error("bad-directive", "#define needs a name").at(source_.locate(directive));
    }
    Macro macro;
    std::size_t bodyStart = 1;
    const Token& open = tokenAt(definition, 1);
    macro.takesArguments = open.is("(") && open.text.data() == name.text.data() + name.text.size();
    if (macro.takesArguments) {
        bodyStart = 2;
        while (tokenAt(definition, bodyStart).isIdentifier()) {
            macro.parameters.push_back(definition[bodyStart++].text);
            if (tokenAt(definition, bodyStart).is(",")) {
                ++bodyStart;
            }
        }
        if (constexpr std::size_t most = 64; macro.parameters.size() > most) {
            return error("runaway-macro", "a macro may have at most {} parameters", most).at(source_.locate(name));
        }
        if (!tokenAt(definition, bodyStart).is(")")) {
            return error("bad-directive", "the parameters of macro '{}' must be names between ( and )", name.text)
                .at(source_.locate(name));
        }
        ++bodyStart;
    }
    macro.body.assign(definition.begin() + static_cast<std::ptrdiff_t>(bodyStart), definition.end());
    const Macro* old = find(name);
    const bool changed = old != nullptr && !std::ranges::equal(old->body, macro.body, {}, &Token::text, &Token::text);
    definedHashes_.set(quickHashOf(name.text));
    macros_[name.text] = std::move(macro);
    return changed;
}

std::vector<std::string> Macros::names() const {
    std::vector<std::string> names;
    names.reserve(macros_.size());
    for (const auto& [name, macro] : macros_) {
        names.emplace_back(name);
    }
    return names;
}

Macros::Macro* Macros::find(const Token& token) {
    if (!token.isIdentifier() || token.neverExpand || !definedHashes_[quickHashOf(token.text)]) {
        return nullptr;
    }
    const auto found = macros_.find(token.text);
    return found == macros_.end() ? nullptr : &found->second;
}

Status Macros::expand(Tokens input, std::vector<Token>& output, int depth, std::vector<std::size_t>* inputRead) {
    Stream stream(input);
    while (auto token = stream.next()) {
        Macro* macro = find(*token);
        if (macro != nullptr && macro->beingExpanded) {
            token->neverExpand = true;
        } else if (macro != nullptr &&
                   (!macro->takesArguments || (stream.peek() != nullptr && stream.peek()->is("(")))) {
            const auto arguments = macro->takesArguments ? readArguments(*macro, *token, stream) : Arguments{};
            RETURN_IF_FAILED(arguments);
            auto tokens = substitute(*macro, *token, *arguments, depth);
            RETURN_IF_FAILED(tokens);
            stream.push(*macro, std::move(*tokens));
            continue;
        } else if (token->is("__LINE__") || token->is("__FILE__")) {
            token->text = source_.keep(std::to_string(token->is("__LINE__") ? token->line : 0));
            token->kind = TokenKind::Number;
        }
        output.push_back(*token);
        if (inputRead != nullptr) {
            inputRead->push_back(stream.inputRead());
        }
    }
    return {};
}

Result<Macros::Arguments> Macros::readArguments(const Macro& macro, const Token& use, Stream& stream) {
    Arguments arguments(1);
    stream.next();
    int depth = 0;
    while (true) {
        const auto token = stream.next();
        if (!token) {
            return error("macro-call", "this use of macro '{}' lacks its ')'", use.text).at(source_.locate(use));
        }
        if (token->is("(")) {
            ++depth;
        } else if (token->is(")")) {
            --depth;
        }
        if (depth < 0) {
            break;
        }
        if (depth == 0 && token->is(",")) {
            arguments.emplace_back();
        } else {
            arguments.back().push_back(*token);
        }
    }
    const std::size_t given =
        macro.parameters.empty() && arguments[0].empty() ? arguments.size() - 1 : arguments.size();
    if (given != macro.parameters.size()) {
        return error("macro-call", "macro '{}' takes {} arguments, not {}", use.text, macro.parameters.size(), given)
            .at(source_.locate(use));
    }
    return arguments;
}

Result<std::vector<Token>> Macros::substitute(const Macro& macro, const Token& use, const Arguments& arguments,
                                              int depth) {
    constexpr int maxDepth = 200;
    if (depth > maxDepth) {
        return error("runaway-macro", "macro calls may nest at most {} deep", maxDepth).at(source_.locate(use));
    }
    RETURN_IF_FAILED(spend(macro.body.size(), use));
    std::vector<Token> tokens;
    std::vector<Token> piece;
    bool leftOfPasteExists = false;
    for (std::size_t i = 0; i < macro.body.size(); ++i) {
        Token token = macro.body[i];
        if (token.is("##")) {
            continue;
        }
        const bool afterPaste = i > 0 && macro.body[i - 1].is("##");
        const auto parameter = std::ranges::find(macro.parameters, token.text);
        piece.clear();
        if (parameter == macro.parameters.end()) {
            token.file = use.file;
            token.line = use.line;
            piece.push_back(token);
        } else if (const auto& argument = arguments[parameter - macro.parameters.begin()];
                   afterPaste || tokenAt(macro.body, i + 1).is("##")) {
            piece = argument;
        } else {
            RETURN_IF_FAILED(spend(argument.size(), use));
            RETURN_IF_FAILED(expand(argument, piece, depth + 1, nullptr));
        }
        const bool pastes = afterPaste && leftOfPasteExists && !piece.empty();
        if (pastes) {
            RETURN_IF_FAILED(paste(tokens.back(), piece.front()));
        }
        RETURN_IF_FAILED(spend(piece.size(), use));
        tokens.insert(tokens.end(), piece.begin() + (pastes ? 1 : 0), piece.end());
        leftOfPasteExists = !piece.empty() || (afterPaste && leftOfPasteExists);
    }
    return tokens;
}

Status Macros::paste(Token& left, const Token& right) {
    constexpr std::size_t longestName = 1024;
    const std::string_view joined = source_.keep(std::string(left.text) + std::string(right.text));
    const std::vector<Token> tokens = lex(joined);
    if (tokens.size() != 1 || tokens[0].kind == TokenKind::Comment || joined.size() > longestName) {
        return error("macro-call", "## makes '{:.40}', which is not one token", joined).at(source_.locate(left));
    }
    left = {joined, left.line, left.file, tokens[0].kind};
    return spend(joined.size(), left);
}

Status Macros::spend(std::size_t tokens, const Token& use) {
    constexpr std::size_t budget = 4'000'000;
    tokensSpent_ += tokens;
    if (tokensSpent_ > budget) {
        return error("runaway-macro", "macros expand to more than {} tokens here", budget).at(source_.locate(use));
    }
    return {};
}

} // namespace noiselab::glsl
