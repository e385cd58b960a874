#include "glsl/preprocess/preprocessor.hpp"

#include "glsl/preprocess/integer_expression.hpp"
#include "glsl/preprocess/macros.hpp"

#include <algorithm>
#include <map>

namespace noiselab::glsl {
namespace {

class Preprocessor {
public:
    Preprocessor(Source& source, const IncludePaths& paths, const FileReader& files, Spelling* spelling,
                 PreprocessRecord* record)
        : source_(source), paths_(paths), files_(files), macros_(source), speller_(spelling), record_(record) {}

    Result<Preprocessed> run(std::span<const std::uint16_t> entries) {
        std::size_t tokenCount = 0;
        for (const std::uint16_t entry : entries) {
            pasted_.emplace(source_.files()[entry].text.realPath, entry);
            tokenCount += source_.files()[entry].tokens.size();
        }
        result_.tokens.reserve(tokenCount + tokenCount / 4);
        for (const std::uint16_t entry : entries) {
            RETURN_IF_FAILED(runFile(entry, 0));
        }
        RETURN_IF_FAILED(expandPending());
        const auto stray = std::ranges::find(result_.tokens, TokenKind::Stray, &Token::kind);
        if (stray != result_.tokens.end()) {
            RETURN_IF_FAILED(tolerate(strayError(*stray, source_)));
            std::erase_if(result_.tokens, [](const Token& token) { return token.kind == TokenKind::Stray; });
        }
        result_.macroNames = macros_.names();
        speller_.number(result_.tokens);
        return std::move(result_);
    }

private:
    struct Condition {
        Token opener;
        bool active;
        /// No later branch may be active, because an earlier one was, or because the whole `#if` is inactive.
        bool settled;
    };

    [[nodiscard]] bool active() const { return conditions_.empty() || conditions_.back().active; }

    /// With a record, only a limit stops the run.
    Status tolerate(Status status) {
        if (status || record_ == nullptr) {
            return status;
        }
        const std::string_view name = status.firstError().name;
        if (name == "runaway-macro" || name == "too-many-includes" || name == "source-too-large") {
            return status;
        }
        appendNew(record_->errors, status.errors());
        return {};
    }

    /// Call this after a directive that may have started or ended an inactive branch.
    void recordBranch(bool wasActive, std::string_view directive) {
        if (wasActive && !active()) {
            inactiveStart_ = directive.end();
        } else if (!wasActive && active() && record_ != nullptr) {
            record_->inactive.emplace_back(inactiveStart_, directive.begin());
        }
    }

    Status runFile(std::uint16_t file, int depth) {
        const Tokens tokens = source_.files()[file].tokens;
        const std::size_t outerConditions = conditions_.size();
        closedFiles_.erase(file);
        std::vector<Token> line;
        for (std::size_t i = 0; i < tokens.size();) {
            if (!tokens[i].startsLine || !tokens[i].is("#")) {
                if (active()) {
                    speller_.addText(tokens[i]);
                }
                if (tokens[i].kind != TokenKind::Comment && active()) {
                    pending_.push_back(tokens[i]);
                    countBrackets(tokens[i]);
                }
                // Expanding between statements keeps the pending tokens few, and in the cache.
                if (tokens[i].is(";") && openParentheses_ == 0) {
                    RETURN_IF_FAILED(expandPending());
                }
                ++i;
                continue;
            }
            line.clear();
            const std::size_t hash = i;
            for (++i; i < tokens.size() && !tokens[i].startsLine; ++i) {
                if (tokens[i].kind != TokenKind::Comment) {
                    line.push_back(tokens[i]);
                }
            }
            if (!line.empty()) {
                const bool wasActive = active();
                RETURN_IF_FAILED(tolerate(runDirective(line, outerConditions, depth)));
                recordBranch(wasActive, {tokens[hash].text.begin(), line.back().text.end()});
            }
            if (active()) {
                speller_.addDirective(tokens.subspan(hash, i - hash));
            }
        }
        if (conditions_.size() > outerConditions) {
            RETURN_IF_FAILED(tolerate(directiveError(conditions_.back().opener, "has no #endif")));
            conditions_.resize(outerConditions);
        }
        closedFiles_.insert(file);
        return {};
    }

    void countBrackets(const Token& token) {
        if (token.is("(") || token.is(")")) {
            openParentheses_ += token.is("(") ? 1 : -1;
        } else if (token.is("{") || token.is("}")) {
            openBraces_ += token.is("{") ? 1 : -1;
        }
    }

    /// Code is not expanded at every directive, because a macro's arguments may span directives. It must be expanded
    /// before the macros change.
    Status expandPending() {
        const std::size_t expandedBefore = result_.tokens.size();
        Status status = macros_.expand(pending_, result_.tokens, speller_.inputRead());
        if (!status && tolerate(status)) {
            result_.tokens.resize(expandedBefore);
            status = expandEachStatement();
        }
        speller_.expanded();
        pending_.clear();
        openParentheses_ = 0;
        return status;
    }

    /// A half-typed call of a macro stays as it is written, so that it does not swallow the statements after it.
    Status expandEachStatement() {
        for (Tokens rest = pending_; !rest.empty();) {
            const auto semicolon = std::ranges::find(rest, ";", &Token::text);
            const Tokens statement(rest.begin(), semicolon == rest.end() ? semicolon : semicolon + 1);
            rest = rest.subspan(statement.size());
            const std::size_t expandedBefore = result_.tokens.size();
            if (const Status status = macros_.expand(statement, result_.tokens); !status) {
                RETURN_IF_FAILED(tolerate(status));
                result_.tokens.resize(expandedBefore);
                result_.tokens.insert(result_.tokens.end(), statement.begin(), statement.end());
            }
        }
        return {};
    }

    void recordInclude(const Token& name, std::optional<std::uint16_t> file) {
        if (record_ != nullptr) {
            record_->includes.push_back({name, file});
        }
    }

    [[nodiscard]] Diagnostic directiveError(const Token& name, const Message& problem) const {
        return error("bad-directive", "#{} {}", name.text, problem).at(source_.locate(name));
    }

    Status runDirective(Tokens line, std::size_t outerConditions, int depth) {
        const Token& name = line[0];
        const Tokens rest = line.subspan(1);
        if (name.is("if") || name.is("ifdef") || name.is("ifndef")) {
            conditions_.push_back({name, false, !active()});
            return enterBranch(name, rest);
        }
        if (name.is("elif") || name.is("else") || name.is("endif")) {
            return conditions_.size() > outerConditions ? enterBranch(name, rest) : directiveError(name, "has no #if");
        }
        if (!active()) {
            return {};
        }
        if (name.is("define") || name.is("undef")) {
            return changeMacro(name, rest);
        }
        if (name.is("include") || (name.is("pragma") && tokenAt(rest, 0).is("include"))) {
            return include(name, name.is("include") ? rest : rest.subspan(1), depth);
        }
        if (name.is("error")) {
            const std::string_view text(name.text.begin(), line.back().text.end());
            return error("error-directive", "#{}", text).at(source_.locate(name));
        }
        if (name.is("pragma") && tokenAt(rest, 0).is("once")) {
            pastedOnlyOnce_.insert(name.file);
        } else if (name.is("version") || name.is("extension") || name.is("iUniform") ||
                   name.text.starts_with("iChannel")) {
            result_.directives.emplace_back(line.begin(), line.end());
        } else if (name.is("iKeyboard") || name.is("iVertex") || name.is("iFirstPersonControls")) {
            return error("unsupported", "VS Code's #{} is not supported", name.text)
                .at(source_.locate(name))
                .withHint(name.is("iKeyboard") ? "read the keys as on Shadertoy: #iChannel0 \"builtin:keyboard\"" : "");
        } else if (!name.is("pragma") && !name.is("line") && !name.is("StrictCompatibility")) {
            return name.kind == TokenKind::Stray ? strayError(name, source_)
                                                 : directiveError(name, "is not a directive");
        }
        return {};
    }

    Status enterBranch(const Token& name, Tokens rest) {
        if (name.is("endif")) {
            conditions_.pop_back();
            return {};
        }
        const bool isRead = conditions_.size() == 1 || conditions_[conditions_.size() - 2].active;
        if (isRead && name.is("else") && tokenAt(rest, 0).is("if")) {
            return error("bad-directive", "#else takes no condition")
                .at(source_.locate(name, rest[0]))
                .withHint("write #elif in place of #else if");
        }
        if (conditions_.back().settled) {
            conditions_.back().active = false;
            return {};
        }
        const Result<bool> holds = test(name, rest);
        RETURN_IF_FAILED(holds);
        conditions_.back().active = *holds;
        conditions_.back().settled = *holds;
        return {};
    }

    bool isDefined(const Token& name) {
        result_.testedMacros.insert(name.text);
        return macros_.isDefined(name.text);
    }

    Result<bool> test(const Token& name, Tokens rest) {
        if (name.is("else")) {
            return true;
        }
        if (const auto stray = std::ranges::find(rest, TokenKind::Stray, &Token::kind); stray != rest.end()) {
            return strayError(*stray, source_);
        }
        if (name.is("ifdef") || name.is("ifndef")) {
            if (!tokenAt(rest, 0).isIdentifier()) {
                return directiveError(name, "needs a macro's name");
            }
            return isDefined(rest[0]) == name.is("ifdef");
        }
        std::vector<Token> expanded;
        RETURN_IF_FAILED(macros_.expand(answerDefined(rest), expanded));
        const auto value = evaluateInteger(answerDefined(expanded), [](std::string_view) { return 0; });
        if (!value) {
            return directiveError(name, "needs an expression of whole numbers");
        }
        return *value != 0;
    }

    /// Replaces `defined X` and `defined(X)` by 0 or 1.
    std::vector<Token> answerDefined(Tokens tokens) {
        std::vector<Token> answered;
        for (std::size_t i = 0; i < tokens.size(); ++i) {
            Token& token = answered.emplace_back(tokens[i]);
            const bool bracketed = tokenAt(tokens, i + 1).is("(") && tokenAt(tokens, i + 3).is(")");
            const Token& name = tokenAt(tokens, i + (bracketed ? 2 : 1));
            if (token.is("defined") && name.isIdentifier()) {
                token.text = isDefined(name) ? "1" : "0";
                token.kind = TokenKind::Number;
                i += bracketed ? 3 : 1;
            }
        }
        return answered;
    }

    Status changeMacro(const Token& name, Tokens rest) {
        RETURN_IF_FAILED(expandPending());
        if (name.is("undef")) {
            macros_.undefine(tokenAt(rest, 0).text);
            return {};
        }
        const Result<bool> changed = macros_.define(name, rest);
        RETURN_IF_FAILED(changed);
        if (*changed) {
            appendNew(result_.warnings,
                      {warning("macro-redefined", "this replaces an earlier definition of '{}'", rest[0].text)
                           .at(source_.locate(rest[0]))});
        }
        return {};
    }

    Status include(const Token& name, Tokens rest, int depth) {
        constexpr int maxDepth = 100;
        const Token& file = tokenAt(rest, 0);
        if (file.kind == TokenKind::Stray && !file.is("\"")) {
            return strayError(file, source_);
        }
        if (file.kind != TokenKind::String) {
            return directiveError(name, "needs a file name in \"\" or <>");
        }
        if (depth >= maxDepth) {
            return error("too-many-includes", "includes may nest at most {} deep", maxDepth).at(source_.locate(name));
        }
        auto text = findInclude(file, source_, paths_, files_);
        if (!text) {
            recordInclude(file, std::nullopt);
            return text.errors();
        }
        if (const auto known = pasted_.find(text->realPath); known != pasted_.end()) {
            recordInclude(file, known->second);
            return pasteAgain(known->second, name, depth);
        }
        const auto added = source_.add(std::move(*text));
        RETURN_IF_FAILED(added);
        pasted_.emplace(source_.files()[*added].text.realPath, *added);
        recordInclude(file, *added);
        return runFile(*added, depth + 1);
    }

    /// A file that is included between braces holds statements or members, so it is pasted every time.
    Status pasteAgain(std::uint16_t file, const Token& name, int depth) {
        if (openBraces_ <= 0 || !closedFiles_.contains(file) || pastedOnlyOnce_.contains(file)) {
            return {};
        }
        tokensPastedAgain_ += source_.files()[file].tokens.size();
        ++filesPastedAgain_;
        if (filesPastedAgain_ > maxSourceFiles || tokensPastedAgain_ > maxSourceTokens) {
            return error("too-many-includes", "files may be pasted again at most {} times, with {} tokens in all",
                         maxSourceFiles, maxSourceTokens)
                .at(source_.locate(name));
        }
        return runFile(file, depth + 1);
    }

    Source& source_;
    const IncludePaths& paths_;
    const FileReader& files_;
    Macros macros_;
    Speller speller_;
    PreprocessRecord* record_;
    const char* inactiveStart_ = nullptr;
    std::vector<Condition> conditions_;
    std::map<std::filesystem::path, std::uint16_t> pasted_;
    /// The files that have been read to their end. Pasting one of them again cannot make a cycle.
    std::set<std::uint16_t> closedFiles_;
    std::set<std::uint16_t> pastedOnlyOnce_;
    std::size_t filesPastedAgain_ = 0;
    std::size_t tokensPastedAgain_ = 0;
    int openBraces_ = 0;
    std::vector<Token> pending_;
    int openParentheses_ = 0;
    Preprocessed result_;
};

} // namespace

Result<Preprocessed> preprocess(Source& source, std::span<const std::uint16_t> entries, const IncludePaths& paths,
                                const FileReader& files, Spelling* spelling) {
    return Preprocessor(source, paths, files, spelling, nullptr).run(entries);
}

Result<Preprocessed> preprocessTolerantly(Source& source, std::span<const std::uint16_t> entries,
                                          const IncludePaths& paths, const FileReader& files,
                                          PreprocessRecord& record) {
    return Preprocessor(source, paths, files, nullptr, &record).run(entries);
}

} // namespace noiselab::glsl
