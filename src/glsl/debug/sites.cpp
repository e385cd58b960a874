#include "glsl/debug/sites.hpp"

#include "glsl/debug/value_words.hpp"
#include "glsl/semantics/writes.hpp"

#include <algorithm>
#include <map>
#include <numeric>

namespace noiselab::glsl {
namespace {

using Place = Anchor::Place;

std::vector<std::size_t> countingFrom(std::size_t first, std::size_t count) {
    std::vector<std::size_t> numbers(count);
    std::iota(numbers.begin(), numbers.end(), first);
    return numbers;
}

class SiteFinder {
public:
    SiteFinder(const Subject& subject, SiteTable& table)
        : subject_(subject), code_(subject.code), table_(table), hooksOnTrial_(subject.code) {}

    std::vector<Anchor> run() {
        for (const Declaration* global : code_.tree.globals) {
            if (global->function == nullptr) {
                addGlobals(*global);
            } else if (subject_.shows(*global->function)) {
                addFunction(*global->function);
            }
        }
        return std::move(anchors_);
    }

private:
    /// Where the sites that are being added lie.
    struct Context {
        std::optional<std::size_t> function;
        std::optional<std::size_t> loop;
        bool inLoopHead = false;
        bool runs = true;
        Extent lines;
    };

    std::size_t fileAt(TokenIndex index) {
        const auto known = std::ranges::find(table_.files, subject_.fileAt(index));
        if (known != table_.files.end()) {
            return static_cast<std::size_t>(known - table_.files.begin());
        }
        table_.files.push_back(subject_.fileAt(index));
        return table_.files.size() - 1;
    }

    [[nodiscard]] int lineAt(TokenIndex index) const { return tokenAt(code_.tokens, index).line; }

    std::size_t layoutFor(Type type) {
        const auto known = std::ranges::find(layouts_, type, &std::pair<Type, std::size_t>::first);
        if (known != layouts_.end()) {
            return known->second;
        }
        table_.layouts.push_back(layoutOf(code_, type));
        return layouts_.emplace_back(type, table_.layouts.size() - 1).second;
    }

    [[nodiscard]] bool canKeep(const Anchor& anchor) {
        return anchor.place != Place::Value || hooksOnTrial_.keep(anchor.expression, anchor.type);
    }

    Site& add(SiteKind kind, TokenIndex position, std::string name, Anchor anchor) {
        Site site{.kind = kind,
                  .file = fileAt(position),
                  .line = lineAt(position),
                  .firstLine = lineAt(context_.lines.begin),
                  .lastLine = lineAt(context_.lines.end - 1),
                  .name = std::move(name),
                  .function = context_.function,
                  .loop = context_.loop,
                  .inLoopHead = context_.inLoopHead,
                  .position = position};
        if (!table_.layouts[layoutFor(anchor.type)].fields.empty() && canKeep(anchor)) {
            site.layout = layoutFor(anchor.type);
        } else {
            anchor.type = {};
        }
        anchor.site = table_.sites.size();
        anchor.runs = context_.runs;
        anchors_.push_back(std::move(anchor));
        return table_.sites.emplace_back(std::move(site));
    }

    /// `declared` is null for a variable of the host's, such as gl_FragColor.
    std::size_t variableFor(const Variable* declared, TokenIndex name, Type type) {
        const auto [entry, isNew] = variables_.try_emplace({declared, code_.text(name)}, table_.variables.size());
        if (isNew) {
            const Statement* owner = declared != nullptr ? declared->owner : nullptr;
            table_.variables.push_back({.name = subject_.nameAt(name),
                                        .layout = layoutFor(type),
                                        .isGlobal = owner == nullptr,
                                        .scopeBegin = owner != nullptr ? declared->name : 0,
                                        .scopeEnd = owner != nullptr ? owner->extent.end : 0});
        }
        return entry->second;
    }

    void addWhole(SiteKind kind, const Variable& variable, Anchor anchor) {
        const Type type = code_.typeOf(variable);
        const std::string name = subject_.nameAt(variable.name);
        WrittenPart part{
            variableFor(&variable, variable.name, type), countingFrom(0, componentsOf(code_, type)), {}, name};
        add(kind, variable.name, name, std::move(anchor)).written = std::move(part);
    }

    void selectMember(ExpressionId id, WrittenPart& part) const {
        const Type whole = code_.typeOf(code_.tree.operandsOf(id)[0]);
        const std::string_view name = code_.text(code_.expression(id).token);
        part.pattern += "." + subject_.nameAt(code_.expression(id).token);
        std::vector<std::size_t> chosen;
        if (whole.kind == TypeKind::Struct) {
            std::size_t offset = part.components.empty() ? maxRecordedComponents : part.components[0];
            for (const std::size_t member : code_.tree.structures[whole.index].members) {
                const std::size_t count = componentsOf(code_, code_.semantics.variableTypes[member]);
                if (code_.text(code_.tree.variables[member].name) == name) {
                    chosen = countingFrom(offset, count);
                }
                offset += count;
            }
        } else if (std::ssize(part.components) == whole.rows) {
            for (const int component : swizzleOf(name, whole.rows)) {
                chosen.push_back(part.components[component]);
            }
        }
        part.components = std::move(chosen);
    }

    void selectElement(ExpressionId id, WrittenPart& part) {
        const ExpressionId index = code_.tree.operandsOf(id)[1];
        const Extent written = code_.expression(index).extent;
        const std::size_t stride = componentsOf(code_, code_.typeOf(id));
        const auto constant = code_.constantValue(index);
        std::size_t offset = part.components.empty() ? maxRecordedComponents : part.components[0];
        if (constant) {
            const auto element = static_cast<std::size_t>(std::max(*constant, 0.0));
            const bool isComponent = stride == 1 && element < part.components.size();
            offset = isComponent ? part.components[element] : offset + element * stride;
            part.pattern += fmt::format("[{}]", element);
        } else {
            part.indices.push_back({table_.sites.size(), stride});
            add(SiteKind::Index, written.begin, subject_.nameAt(written), {.expression = index, .type = intType});
            part.pattern += "[]";
        }
        part.components = countingFrom(offset, stride);
    }

    std::optional<WrittenPart> partWrittenBy(ExpressionId target) {
        const ExpressionId id = code_.tree.withoutBrackets(target);
        const Expression& expression = code_.expression(id);
        if (expression.kind == ExpressionKind::Name) {
            const auto index = code_.meaning(id).variable;
            const Variable* declared = index ? &code_.tree.variables[*index] : nullptr;
            return WrittenPart{variableFor(declared, expression.token, code_.typeOf(id)),
                               countingFrom(0, componentsOf(code_, code_.typeOf(id))),
                               {},
                               subject_.nameAt(expression.token)};
        }
        if (expression.kind != ExpressionKind::Member && expression.kind != ExpressionKind::Index) {
            return std::nullopt;
        }
        auto part = partWrittenBy(code_.tree.operandsOf(id)[0]);
        if (part && expression.kind == ExpressionKind::Member) {
            selectMember(id, *part);
        } else if (part) {
            selectElement(id, *part);
        }
        return part;
    }

    void addWrite(ExpressionId writer, ExpressionId target) {
        const Extent extent = code_.expression(target).extent;
        const Expression& expression = code_.expression(writer);
        Anchor anchor{.expression = writer, .type = code_.typeOf(target)};
        if (expression.kind == ExpressionKind::Call) {
            if (code_.meaning(writer).signature == nullptr) {
                return;
            }
            anchor.place = Place::AfterExpression;
            anchor.text = fmt::format("({})", code_.text(extent));
            anchor.type = writesOrCalls(code_, target) ? Type{} : anchor.type;
        } else if (expression.kind == ExpressionKind::Postfix && anchor.type.isNumeric()) {
            anchor.text = fmt::format("{} {}(1)", code_.text(expression.token).front(),
                                      code_.nameOf(Type::numeric(anchor.type.component)));
        }
        auto part = partWrittenBy(target);
        add(SiteKind::Assignment, extent.begin, subject_.nameAt(extent), std::move(anchor)).written = std::move(part);
    }

    void addExpression(std::optional<ExpressionId> root) {
        for (const ExpressionId id : root ? subject_.partsOf(*root) : std::vector<ExpressionId>()) {
            if (const TokenIndex name = code_.expression(id).token; subject_.callsShown(id)) {
                add(SiteKind::Call, name, subject_.nameAt(name), {.place = Place::BeforeExpression, .expression = id});
            }
            for (const ExpressionId target : operandsWrittenBy(code_, id)) {
                addWrite(id, target);
            }
        }
    }

    /// `afterwards` is where the variable can be read, for an initialiser that must stay as it is.
    void addInitialisation(const Variable& variable, const Initialiser& initialiser, Anchor afterwards) {
        addExpression(initialiser.value);
        const Type type = code_.typeOf(variable);
        Anchor anchor{.expression = initialiser.value, .type = type};
        if (variable.isConst || code_.expression(initialiser.value).kind == ExpressionKind::List ||
            type.kind == TypeKind::Array || !canKeep(anchor)) {
            anchor = std::move(afterwards);
            anchor.type = anchor.place == Place::BeforeStatement ? Type{} : type;
            anchor.text = code_.text(variable.name);
        }
        addWhole(SiteKind::Initialisation, variable, std::move(anchor));
    }

    void addGlobals(const Declaration& global) {
        for (const std::size_t index : global.variables) {
            if (const Variable& variable = code_.tree.variables[index];
                variable.initialiser && subject_.shows(variable)) {
                context_ = {.lines = global.extent};
                addInitialisation(variable, *variable.initialiser, {.place = Place::AfterGlobal, .global = &global});
            }
        }
    }

    void addLocals(const Declaration* declaration, const Statement& statement) {
        const Anchor before{.place = Place::BeforeStatement, .statement = &statement};
        // A loop's head has no room for a statement after its declaration.
        const Anchor after{.place = statement.isLoop() ? Place::BeforeStatement : Place::AfterStatement,
                           .statement = &statement};
        for (const std::size_t index : declaration != nullptr ? declaration->variables : std::vector<std::size_t>()) {
            if (const Variable& variable = code_.tree.variables[index]; variable.initialiser) {
                addInitialisation(variable, *variable.initialiser, after);
            } else {
                addWhole(SiteKind::Declaration, variable, before);
            }
        }
    }

    void addMark(SiteKind kind, const Statement& statement, std::string name) {
        add(kind, statement.extent.begin, std::move(name), {.place = Place::BeforeStatement, .statement = &statement});
    }

    /// Adds a site for the value of the statement's expression.
    void addResult(SiteKind kind, const Statement& statement, Type type) {
        if (const auto root = statement.expression) {
            addExpression(root);
            const std::string keyword = statement.kind == StatementKind::Do ? "while" : keywordOf(statement);
            add(kind, code_.expression(*root).extent.begin, keyword, {.expression = *root, .type = type});
        }
    }

    [[nodiscard]] std::string keywordOf(const Statement& statement) const {
        return subject_.nameAt(statement.extent.begin);
    }

    /// Whether running the expression always makes a step.
    [[nodiscard]] bool makesStep(ExpressionId root) const {
        const ExpressionId id = code_.tree.withoutBrackets(root);
        if (code_.expression(id).kind == ExpressionKind::Binary && code_.text(code_.expression(id).token) == ",") {
            return makesStep(code_.tree.operandsOf(id)[1]);
        }
        return subject_.callsShown(id) || !operandsWrittenBy(code_, id).empty();
    }

    void addLoop(const Statement& loop) {
        addLocals(loop.declaration, loop);
        addExpression(loop.start);
        const Context outside = context_;
        const TokenIndex keyword = loop.extent.begin;
        table_.loops.push_back({fileAt(keyword), lineAt(keyword), lineAt(loop.extent.end - 1), outside.loop});
        context_.loop = table_.loops.size() - 1;
        const Statement& body = *loop.children.front();
        add(SiteKind::Iteration, keyword, keywordOf(loop), {.place = Place::BeforeStatement, .statement = &body})
            .position = body.extent.begin;

        context_.inLoopHead = true;
        context_.lines = loop.kind == StatementKind::Do ? Extent{body.extent.end, loop.extent.end} : loop.head;
        addLocals(loop.declaredCondition, loop);
        addResult(SiteKind::Condition, loop, boolType);
        addExpression(loop.step);
        context_.inLoopHead = false;

        addStatement(body);
        context_ = outside;
    }

    void addStatement(const Statement& statement) {
        context_.lines = statement.head;
        if (statement.isLoop() && !statement.children.empty()) {
            addLoop(statement);
            return;
        }
        switch (statement.kind) {
        case StatementKind::Declaration: addLocals(statement.declaration, statement); break;
        case StatementKind::If: addResult(SiteKind::Condition, statement, boolType); break;
        case StatementKind::Switch: addResult(SiteKind::Condition, statement, intType); break;
        case StatementKind::Discard: addMark(SiteKind::Discard, statement, "discard"); break;
        case StatementKind::Break:
        case StatementKind::Continue: addMark(SiteKind::Statement, statement, keywordOf(statement)); break;
        case StatementKind::Return:
            if (!statement.expression) {
                addMark(SiteKind::Return, statement, "return");
            }
            addResult(SiteKind::Return, statement, code_.semantics.signatureOf.at(statement.function)->result);
            break;
        case StatementKind::Expression:
            if (statement.expression && !makesStep(*statement.expression)) {
                const bool isCall = code_.expression(*statement.expression).kind == ExpressionKind::Call;
                addMark(SiteKind::Statement, statement, isCall ? keywordOf(statement) : "");
            }
            addExpression(statement.expression);
            break;
        default: break;
        }
        for (const Statement* child : statement.children) {
            addStatement(*child);
        }
    }

    void addFunction(const Function& function) {
        const Statement& body = *function.body;
        const std::string name = subject_.nameAt(function.name);
        table_.functions.push_back(name);
        context_ = {.function = table_.functions.size() - 1,
                    .runs = subject_.runs(function),
                    .lines = {function.name, body.extent.begin}};
        const Anchor start{.place = Place::BeforeStatement, .statement = &body};
        add(SiteKind::Enter, function.name, name, start);
        for (const Parameter& parameter : function.parameters) {
            if (!parameter.variable) {
                continue;
            }
            const Variable& variable = code_.tree.variables[*parameter.variable];
            Anchor anchor = start;
            if (parameter.storage == Storage::Out) {
                addWhole(SiteKind::Declaration, variable, anchor);
            } else if (componentsOf(code_, code_.typeOf(variable)) > 0) {
                anchor.type = code_.typeOf(variable);
                anchor.text = code_.text(variable.name);
                addWhole(SiteKind::Parameter, variable, anchor);
            }
        }
        addStatement(body);
        if (body.children.empty() || body.children.back()->kind != StatementKind::Return) {
            context_.lines = {body.extent.end - 1, body.extent.end};
            add(SiteKind::Return, body.extent.end - 1, "return", {.place = Place::AfterStatement, .statement = &body});
        }
    }

    const Subject& subject_;
    const Code& code_;
    SiteTable& table_;
    /// These are never applied. They only tell which values can be kept.
    Hooks hooksOnTrial_;
    Context context_;
    std::vector<Anchor> anchors_;
    std::vector<std::pair<Type, std::size_t>> layouts_;
    std::map<std::pair<const Variable*, std::string_view>, std::size_t> variables_;
};

} // namespace

std::vector<Anchor> findSites(const Subject& subject, SiteTable& table) {
    return SiteFinder(subject, table).run();
}

void attach(const Anchor& anchor, const SiteAction& action, Hooks& hooks) {
    if (!anchor.runs) {
        return;
    }
    std::string value = anchor.type.isKnown() ? anchor.text : "";
    if (anchor.place == Place::Value && anchor.type.isKnown()) {
        value = fmt::format("({} {})", hooks.keep(anchor.expression, anchor.type).value_or(""), anchor.text);
    }
    const std::string text = action(value);
    switch (anchor.place) {
    case Place::Value:
    case Place::AfterExpression:
        if (!hooks.after(anchor.expression, text)) {
            hooks.before(anchor.expression, text);
        }
        break;
    case Place::BeforeExpression: hooks.before(anchor.expression, text); break;
    case Place::BeforeStatement: hooks.before(*anchor.statement, text + ";"); break;
    case Place::AfterStatement: hooks.after(*anchor.statement, text + ";"); break;
    case Place::AfterGlobal: hooks.after(*anchor.global, text); break;
    }
}

} // namespace noiselab::glsl
