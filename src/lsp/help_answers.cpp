#include "lsp/help_answers.hpp"

#include "base/text.hpp"
#include "glsl/service/completion.hpp"
#include "glsl/service/hover.hpp"
#include "glsl/service/outline.hpp"
#include "glsl/service/signature_help.hpp"

#include <algorithm>
#include <cmath>

namespace noiselab::lsp {
namespace {

using service::NameKind;

/// The protocol's numbers for one kind of name.
struct KindNumbers {
    int completion;
    int symbol;
};

KindNumbers numbersOf(NameKind kind) {
    switch (kind) {
    case NameKind::Variable:
    case NameKind::Parameter: return {6, 13};
    case NameKind::Uniform:
    case NameKind::Hint: return {10, 7};
    case NameKind::Constant:
    case NameKind::Macro: return {21, 14};
    case NameKind::Member: return {5, 8};
    case NameKind::Function: return {3, 12};
    case NameKind::Structure:
    case NameKind::Type: return {22, 23};
    case NameKind::Keyword: return {14, 20};
    case NameKind::File: return {17, 1};
    case NameKind::Folder: return {19, 1};
    }
    return {};
}

std::vector<std::string> listFolder(const std::filesystem::path& folder) {
    constexpr std::size_t mostNames = 5000;
    std::vector<std::string> names;
    std::error_code failure;
    for (std::filesystem::directory_iterator entry(folder, failure);
         entry != std::filesystem::directory_iterator() && names.size() < mostNames; entry.increment(failure)) {
        names.push_back(entry->path().filename().string() + (entry->is_directory(failure) ? "/" : ""));
    }
    return names;
}

std::string paragraphsOf(std::vector<std::string> pieces) {
    std::erase(pieces, "");
    return join(pieces, "\n\n");
}

/// Editors show a bare string as Markdown at times, so the kind is always stated.
Json plainDocumentation(const Session& session, const Message& summary, const std::string& comment) {
    return {{"kind", "plaintext"}, {"value", paragraphsOf({session.catalogue.translate(summary), comment})}};
}

/// Draws the curve in one line of block characters.
std::string textOfGraph(const service::Graph& graph) {
    constexpr std::array bars{"▁", "▂", "▃", "▄", "▅", "▆", "▇", "█"};
    constexpr std::size_t columns = 33;
    const auto [lowest, highest] = std::ranges::minmax(graph.points, {}, &service::Graph::Point::y);
    std::string line;
    for (std::size_t column = 0; column < columns; ++column) {
        const double y = graph.points[column * (graph.points.size() - 1) / (columns - 1)].y;
        const double share = (y - lowest.y) / (highest.y - lowest.y);
        line += bars.at(std::isfinite(share) ? std::lround(share * (bars.size() - 1)) : 0);
    }
    return fmt::format("{}\n{}\nx: {:.3g} … {:.3g}, y: {:.3g} … {:.3g}", graph.caption, line, graph.points.front().x,
                       graph.points.back().x, lowest.y, highest.y);
}

/// Nothing inside a fence is Markdown, so long as the fence is longer than any run of backticks in it.
std::string fenced(const std::string& text, std::string_view language) {
    if (text.empty()) {
        return {};
    }
    std::string fence = "```";
    while (text.find(fence) != std::string::npos) {
        fence += '`';
    }
    return fmt::format("{0}{1}\n{2}\n{0}", fence, language, text);
}

/// `<` and `/` are operators too, and there they should open no list.
bool isUnwanted(const Question& question, const service::Completions& completions) {
    const std::string trigger = question.parameters.value(Json::json_pointer("/context/triggerCharacter"), "");
    const auto isPath = [](const service::Completion& item) {
        return item.description.kind == NameKind::File || item.description.kind == NameKind::Folder;
    };
    return (trigger == "<" || trigger == "/" || trigger == "\"") && std::ranges::none_of(completions.items, isPath);
}

Json symbolsOf(const Question& question, const std::vector<service::OutlineItem>& items) {
    const bool isTree =
        question.session.capability("/textDocument/documentSymbol/hierarchicalDocumentSymbolSupport") == true;
    Json symbols = Json::array();
    for (const service::OutlineItem& item : items) {
        Json symbol{{"name", item.name}, {"kind", numbersOf(item.kind).symbol}};
        const Json range = question.positions.rangeOf(item.span);
        if (isTree) {
            symbol.update({{"detail", item.detail},
                           {"range", range},
                           {"selectionRange", question.positions.rangeOf(item.nameSpan)},
                           {"children", symbolsOf(question, item.children)}});
        } else {
            symbol["location"] = {{"uri", question.session.documents.uriOf(question.analysis.file)}, {"range", range}};
        }
        symbols.push_back(std::move(symbol));
    }
    return symbols;
}

} // namespace

Result<Json> answerCompletion(const Question& question) {
    const service::Completions completions = completionsAt(question.analysis, question.offset(), listFolder);
    if (isUnwanted(question, completions)) {
        return Json();
    }
    const Json range = question.positions.rangeOf(completions.typed);
    Json items = Json::array();
    for (const auto& [name, description, extraEdit] : completions.items) {
        Json item{{"label", name},
                  {"kind", numbersOf(description.kind).completion},
                  {"detail", glsl::lineOf(description.code, 1)},
                  {"sortText", fmt::format("{:03}", items.size())},
                  {"textEdit", {{"range", range}, {"newText", name}}}};
        if (!description.summary.empty() || !description.comment.empty()) {
            item["documentation"] = plainDocumentation(question.session, description.summary, description.comment);
        }
        if (extraEdit) {
            item["additionalTextEdits"] = Json::array({question.positions.editOf(*extraEdit)});
        }
        items.push_back(std::move(item));
    }
    // The list depends on the letters typed, so the editor must ask again after each.
    return Json{{"isIncomplete", true}, {"items", std::move(items)}};
}

Result<Json> answerHover(const Question& question) {
    const auto hover = hoverAt(question.analysis, question.offset());
    if (!hover) {
        return Json();
    }
    const service::Description& description = hover->description;
    const std::string summary = question.session.catalogue.translate(description.summary);
    const std::string graph = hover->graph ? textOfGraph(*hover->graph) : "";
    const Json formats = question.session.capability("/textDocument/hover/contentFormat");
    Json contents{{"kind", "plaintext"},
                  {"value", paragraphsOf({description.code, summary, description.comment, graph})}};
    if (std::find(formats.begin(), formats.end(), "markdown") != formats.end()) {
        contents = {{"kind", "markdown"},
                    {"value", paragraphsOf({fenced(description.code, "glsl"), summary,
                                            fenced(description.comment, "text"), fenced(graph, "text")})}};
    }
    return Json{{"contents", contents}, {"range", question.positions.rangeOf(hover->span)}};
}

Result<Json> answerSignatureHelp(const Question& question) {
    const auto help = signatureHelpAt(question.analysis, question.offset());
    if (!help) {
        return Json();
    }
    const bool takesOffsets =
        question.session.capability(
            "/textDocument/signatureHelp/signatureInformation/parameterInformation/labelOffsetSupport") == true;
    Json signatures = Json::array();
    for (const service::Overload& overload : help->overloads) {
        Json parameters = Json::array();
        // A signature is ASCII, so its bytes are its UTF-16 code units.
        for (const auto [begin, end] : overload.parameters) {
            parameters.push_back(
                {{"label", takesOffsets ? Json{begin, end} : Json(overload.text.substr(begin, end - begin))}});
        }
        signatures.push_back({{"label", overload.text},
                              {"parameters", parameters},
                              {"documentation", plainDocumentation(question.session, help->summary, help->comment)}});
    }
    return Json{{"signatures", signatures},
                {"activeSignature", help->activeOverload},
                {"activeParameter", help->activeParameter}};
}

Result<Json> answerDocumentSymbol(const Question& question) {
    return symbolsOf(question, outlineOf(question.analysis));
}

} // namespace noiselab::lsp
