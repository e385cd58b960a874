#include "glsl/debug/watch_plan.hpp"

#include "base/text.hpp"
#include "glsl/debug/variable_path.hpp"
#include "glsl/debug/watch_expression.hpp"
#include "glsl/rewrite/library.hpp"
#include "glsl/semantics/call_graph.hpp"

#include <algorithm>

namespace noiselab::glsl {
namespace {

int depthOf(const Statement* statement) {
    int depth = 0;
    for (; statement != nullptr; statement = statement->parent) {
        ++depth;
    }
    return depth;
}

/// Whether a line has statements that an `#if` left out.
bool isLeftOut(const Code& code, std::uint16_t file, int line) {
    const Tokens written = tokensOnLine(code.source.files()[file].tokens, line);
    const auto endsStatement = [](const Token& token) { return token.is(";") || token.is("{") || token.is("}"); };
    const auto onLine = [&](const Token& token) { return token.file == file && token.line == line; };
    return std::ranges::any_of(written, endsStatement) && !written.front().is("#") &&
           std::ranges::none_of(code.tokens, onLine);
}

Code codeOfHost(Source& source, std::string_view declarations) {
    Code host{source,
              lex(source.keep(fmt::format("vec4 gl_FragCoord, gl_FragColor, gl_FragData[4]; {}", declarations)))};
    host.parseAgain();
    return host;
}

class WatchPlanner {
public:
    WatchPlanner(const Watch& watch, VariablePath path, const Code& code, const Function& entryPoint,
                 const WatchContext& context)
        : watch_(watch), path_(std::move(path)), code_(code), entryPoint_(entryPoint), context_(context),
          variables_(code, path_.root), host_(codeOfHost(code.source, context.hostDeclarations)),
          running_(functionsThatRun(code, entryPoint)),
          hostType_(findHostType()), plan_{.watched = {.watch = watch}, .expression = std::string(context.expression)} {
    }

    Result<WatchPlan> planExpression() {
        RETURN_IF_FAILED(findFile());
        plan_.watched.location = {fileName()};
        const auto probes = watch_.line > 0 ? findLine() : probesAtEnd();
        RETURN_IF_FAILED(probes);
        auto placed = placeExpression(code_, plan_.expression, watch_.name, *probes);
        if (!placed) {
            return placed.firstError().at(plan_.watched.location);
        }
        plan_.watched.type = placed->type;
        plan_.probes = std::move(placed->probes);
        if (const Status chosen = chooseIteration(); !chosen) {
            return chosen.firstError().at(plan_.watched.location);
        }
        return std::move(plan_);
    }

    Result<WatchPlan> planVariable() {
        RETURN_IF_FAILED(findFile());
        if (variables_.all().empty() && !hostType_) {
            return unknownVariable().in(fileName());
        }
        if (watch_.line > 0) {
            RETURN_IF_FAILED(placeAtLine());
        } else {
            RETURN_IF_FAILED(placeAtLastValue());
        }
        const auto type = target_ != nullptr ? typeAtEndOf(path_, code_.typeOf(*target_), code_)
                                             : typeAtEndOf(path_, hostType_.value_or(Type{}), host_);
        if (!type) {
            return type.firstError().at(plan_.watched.location);
        }
        if (const Status chosen = chooseIteration(); !chosen) {
            return chosen.firstError().at(plan_.watched.location);
        }
        plan_.watched.type = *type;
        if (target_ != nullptr) {
            Control hinted;
            std::ignore = applyHints(hinted, code_.source.commentBeside(nameOf(*target_)));
            plan_.watched.range = hinted.range;
        }
        return std::move(plan_);
    }

private:
    [[nodiscard]] const std::string& fileName() const { return code_.source.files()[file_].text.name; }
    [[nodiscard]] const Token& nameOf(const Variable& each) const { return code_.tokens[each.name]; }

    /// Finds the type of a name that the shader uses without declaring it.
    [[nodiscard]] std::optional<Type> findHostType() const {
        const std::string_view name = path_.root;
        if (name != "gl_FragCoord" && std::ranges::find(code_.tokens, name, &Token::text) == code_.tokens.end()) {
            return std::nullopt;
        }
        for (const Variable& variable : host_.tree.variables) {
            if (host_.text(variable.name) == name) {
                return host_.typeOf(variable);
            }
        }
        return std::nullopt;
    }

    /// An exact name is the best match. Next comes a user's file whose name ends that way, and then a shipped file.
    Status findFile() {
        const std::string wanted = std::filesystem::path(watch_.file).lexically_normal().string();
        const auto matchOf = [&](const SourceFile& file) {
            const std::string name = std::filesystem::path(file.text.name).lexically_normal().string();
            if (name == wanted) {
                return 3;
            }
            if (!name.ends_with("/" + wanted) && !name.ends_with(" [" + wanted + "]")) {
                return 0;
            }
            return isShipped(file, context_.library) ? 1 : 2;
        };
        const auto& files = code_.source.files();
        const auto best =
            watch_.file.empty() ? files.begin() + context_.entry : std::ranges::max_element(files, {}, matchOf);
        file_ = static_cast<std::uint16_t>(best - files.begin());
        if (!watch_.file.empty() && matchOf(*best) == 0) {
            return error("watch-no-file", "this shader has no file '{}' to watch in", watch_.file)
                .in(files[context_.entry].text.name);
        }
        return {};
    }

    [[nodiscard]] Diagnostic unknownVariable() const {
        if (code_.findFunction(path_.root) != nullptr) {
            return error("not-watchable", "'{}' is a function, not a variable", path_.root)
                .withHint("watch a call of it, with its arguments");
        }
        std::vector<std::string> names;
        for (const Variable& variable : code_.tree.variables) {
            if (variable.scope != Scope::Member) {
                names.emplace_back(code_.text(variable.name));
            }
        }
        // The entry file's names come last in the code, and they should win a tie.
        std::ranges::reverse(names);
        return error("unknown-variable", "this shader has no variable '{}' to watch", path_.root)
            .withHint(didYouMean(path_.root, names));
    }

    [[nodiscard]] Diagnostic outOfScope(const Message& where) const {
        std::vector<std::string> places;
        for (auto each = variables_.all().rbegin(); each != variables_.all().rend() && places.size() < 4; ++each) {
            const Token& name = nameOf(**each);
            places.push_back(fmt::format("{}:{}", code_.source.files()[name.file].text.name, name.line));
        }
        return error("not-in-scope", "'{}' is not in scope {}", path_.root, where)
            .at(plan_.watched.location)
            .withHint(places.empty() ? "" : Message::format("it is declared at {}", join(places, ", ")));
    }

    /// Returns the last variable of the watched name for which `holds` is true.
    [[nodiscard]] const Variable* lastThat(auto holds) const {
        const auto found = std::find_if(variables_.all().rbegin(), variables_.all().rend(),
                                        [&](const Variable* each) { return holds(*each); });
        return found == variables_.all().rend() ? nullptr : *found;
    }

    void keepProbesOfTarget(std::vector<Probe> probes) {
        std::erase_if(probes, [&](const Probe& probe) { return variables_.meantAt(probe) != target_; });
        plan_.probes = std::move(probes);
    }

    /// The places where the entry point ends.
    [[nodiscard]] std::vector<Probe> probesAtEnd() const {
        const Statement& body = *entryPoint_.body;
        std::vector<Probe> probes;
        for (const Statement& statement : code_.tree.statements) {
            const bool isLast = !body.children.empty() && &statement == body.children.back();
            const bool leaves = statement.kind == StatementKind::Return || statement.kind == StatementKind::Discard;
            if (statement.function == &entryPoint_ && (isLast || leaves)) {
                probes.push_back({&statement, Probe::When::After});
            }
        }
        return probes;
    }

    Result<std::vector<Probe>> findLine() {
        const Tokens written = code_.source.files()[file_].tokens;
        if (const int lines = written.empty() ? 0 : written.back().line; watch_.line > lines) {
            return error("watch-no-line", "there is no line {} to watch: the last is {}", watch_.line, lines)
                .in(fileName());
        }
        plan_.watched.location = code_.source.locate(file_, watch_.line);
        if (isLeftOut(code_, file_, watch_.line)) {
            return error("watch-no-line", "this line is not compiled, so it cannot be watched")
                .at(plan_.watched.location);
        }
        return probesOfLine(code_, file_, watch_.line);
    }

    Status placeAtLine() {
        const auto found = findLine();
        RETURN_IF_FAILED(found);
        const std::vector<Probe>& probes = *found;
        // The target is the variable that the line declares, or else the one that is in scope at the end of the line.
        target_ = lastThat(
            [&](const Variable& each) { return nameOf(each).file == file_ && nameOf(each).line == watch_.line; });
        for (auto probe = probes.rbegin(); target_ == nullptr && probe != probes.rend(); ++probe) {
            target_ = variables_.meantAt(*probe);
        }
        keepProbesOfTarget(probes);
        if (!plan_.probes.empty() && (target_ != nullptr || hostType_)) {
            return {};
        }
        plan_.probes.clear();
        if (probes.empty() && target_ == nullptr) {
            target_ = lastThat([&](const Variable& each) {
                return each.owner == nullptr && (nameOf(each).file != file_ || nameOf(each).line < watch_.line);
            });
        }
        const bool isGlobal = target_ != nullptr ? target_->owner == nullptr : hostType_.has_value();
        if (!isGlobal) {
            return outOfScope("at this line");
        }
        // Between functions, a global shows its first value. An output has no useful first value, so it shows its last.
        plan_.atStart = true;
        if (target_ != nullptr && target_->storage == Storage::Out) {
            keepProbesOfTarget(probesOfMentions(code_, path_.root));
        }
        return {};
    }

    Status placeAtLastValue() {
        for (const Variable* each : variables_.all()) {
            const bool inEntryPoint = each->owner != nullptr && each->owner->function == &entryPoint_ &&
                                      (watch_.file.empty() || nameOf(*each).file == file_);
            if (inEntryPoint && (target_ == nullptr || depthOf(each->owner) <= depthOf(target_->owner))) {
                target_ = each;
            }
        }
        if (target_ == nullptr) {
            target_ = lastThat([&](const Variable& each) {
                return nameOf(each).file == file_ && (each.owner == nullptr || runs(*each.owner));
            });
        }
        if (target_ == nullptr) {
            target_ = lastThat([&](const Variable& each) { return nameOf(each).file == file_; });
        }
        plan_.watched.location = {fileName()};
        if (target_ == nullptr && !hostType_) {
            target_ = lastThat([&](const Variable& each) { return each.owner == nullptr; });
            if (target_ == nullptr && watch_.file.empty()) {
                // The library has very many local variables, and a name without a file seldom means one of them.
                target_ = lastThat([&](const Variable& each) {
                    return !isShipped(code_.source.files()[nameOf(each).file], context_.library);
                });
            }
            if (target_ == nullptr) {
                return outOfScope("in this file");
            }
        }
        if (target_ != nullptr) {
            plan_.watched.location = code_.source.locate(nameOf(*target_));
        }
        keepProbesOfTarget(probesOfMentions(code_, path_.root));
        plan_.atStart = target_ == nullptr || target_->owner == nullptr;
        return {};
    }

    /// Finds the loop body or function around the watch. If an iteration is chosen, only the probes inside it stay.
    Status chooseIteration() {
        if (!plan_.atStart && !plan_.probes.empty()) {
            // A last value belongs to the loop of its declaration, which has the first probe.
            const auto depthOfLoop = [](const Probe& probe) { return depthOf(&repeatedPartAround(*probe.statement)); };
            const Probe& deepest =
                watch_.line > 0 ? *std::ranges::max_element(plan_.probes, {}, depthOfLoop) : plan_.probes.front();
            plan_.repeated = &repeatedPartAround(*deepest.statement);
            describeCalls(*plan_.repeated);
        }
        if (!watch_.iteration) {
            return {};
        }
        const Statement* repeated = plan_.repeated;
        if (repeated == nullptr || (repeated->parent == nullptr && repeated->function == &entryPoint_)) {
            return error("watch-no-loop", "'{}' is not in a loop here, so it has no iteration {}", watch_.name,
                         *watch_.iteration)
                .withHint("name a line inside the loop: VAR@LINE#N");
        }
        std::erase_if(plan_.probes,
                      [&](const Probe& probe) { return !repeated->extent.contains(probe.statement->extent.begin); });
        return {};
    }

    [[nodiscard]] const Signature* functionOf(const Statement& statement) const {
        return code_.semantics.signatureOf.at(statement.function);
    }

    [[nodiscard]] bool runs(const Statement& statement) const { return running_.contains(functionOf(statement)); }

    void describeCalls(const Statement& repeated) {
        std::vector<Extent> loops;
        for (const Statement& statement : code_.tree.statements) {
            if (statement.isLoop() && runs(statement)) {
                loops.push_back(statement.extent);
            }
        }
        plan_.watched.reachable = runs(repeated);
        plan_.watched.inLoop =
            repeated.parent != nullptr || functionsReachedFrom(code_, std::move(loops)).contains(functionOf(repeated));
    }

    const Watch& watch_;
    VariablePath path_;
    const Code& code_;
    const Function& entryPoint_;
    const WatchContext& context_;
    VariablesOfName variables_;
    Code host_;
    Signatures running_;
    std::optional<Type> hostType_;
    WatchPlan plan_;
    std::uint16_t file_ = 0;
    /// The target is null if the host declares the variable.
    const Variable* target_ = nullptr;
};

} // namespace

Result<WatchPlan> planWatch(const Watch& watch, const Code& code, const Function& entryPoint,
                            const WatchContext& context) {
    auto path = parseVariablePath(context.expression);
    if (path) {
        return WatchPlanner(watch, std::move(*path), code, entryPoint, context).planVariable();
    }
    return WatchPlanner(watch, {}, code, entryPoint, context).planExpression();
}

} // namespace noiselab::glsl
