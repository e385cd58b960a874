#include "base/json.hpp"
#include "lsp/framing.hpp"
#include "lsp/server.hpp"
#include "lsp/uri.hpp"

#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include <sstream>

namespace noiselab::test {
namespace {

using Json = nlohmann::json;

/// Writes all that an editor says, lets the server read it, and keeps the answers.
class Conversation {
public:
    void sendBody(std::string_view body) { lsp::writeMessage(input, body); }
    void notify(const std::string& method, const Json& parameters = Json::object()) {
        sendBody(Json{{"jsonrpc", "2.0"}, {"method", method}, {"params", parameters}}.dump());
    }
    int ask(const std::string& method, const Json& parameters = Json::object()) {
        sendBody(Json{{"jsonrpc", "2.0"}, {"id", ++lastId_}, {"method", method}, {"params", parameters}}.dump());
        return lastId_;
    }
    void start() {
        ask("initialize",
            Json::parse(R"({"capabilities": {"textDocument": {"hover": {"contentFormat": ["markdown"]}}}})"));
    }
    void open(const std::string& name, const std::string& text) {
        notify("textDocument/didOpen", {{"textDocument", {{"uri", uriOf(name)}, {"version", 1}, {"text", text}}}});
    }
    int askAt(const std::string& method, const std::string& name, int line, int column) {
        return ask("textDocument/" + method,
                   {{"textDocument", {{"uri", uriOf(name)}}}, {"position", at(line, column)}, {"newName", "Z"}});
    }

    Status run() {
        std::stringstream output;
        Status status = lsp::serve(input, output, {}, {});
        for (auto body = lsp::readMessage(output); body && *body; body = lsp::readMessage(output)) {
            answers_.push_back(Json::parse(body->value_or("")));
        }
        return status;
    }
    void finish() {
        ask("shutdown");
        notify("exit");
        EXPECT_TRUE(run());
    }

    [[nodiscard]] Json resultOf(int id) const {
        const auto found =
            std::ranges::find_if(answers_, [&](const Json& each) { return each.value("id", Json()) == id; });
        return found == answers_.end() ? Json() : found->at("result");
    }
    [[nodiscard]] std::vector<int> errorCodes() const {
        std::vector<int> codes;
        for (const Json& answer : answers_) {
            if (answer.contains("error")) {
                codes.push_back(answer["error"]["code"]);
            }
        }
        return codes;
    }
    [[nodiscard]] Json diagnosticsOf(const std::string& name) const {
        Json last;
        for (const Json& answer : answers_) {
            if (answer.value(Json::json_pointer("/params/uri"), "") == uriOf(name)) {
                last = answer["params"]["diagnostics"];
            }
        }
        return last;
    }

    static std::string uriOf(const std::string& name) { return "file:///no%20such/" + name; }
    static Json at(int line, int column) { return {{"line", line}, {"character", column}}; }

    std::stringstream input;

private:
    int lastId_ = 0;
    std::vector<Json> answers_;
};

} // namespace

TEST(Protocol, RequestsOutOfTurnGetTheirErrorCodes) {
    Conversation editor;
    editor.ask("shutdown");
    editor.start();
    editor.start();
    editor.ask("$/unknown");
    editor.notify("$/unknown");
    editor.ask("textDocument/hover");
    editor.askAt("hover", "closed.frag", 0, 0);
    editor.ask("shutdown");
    editor.finish();
    EXPECT_THAT(editor.errorCodes(), testing::ElementsAre(-32002, -32600, -32601, -32602, -32803, -32600));
}

TEST(Protocol, ExitWithoutShutdownIsAFailure) {
    Conversation editor;
    editor.start();
    editor.notify("exit");
    editor.ask("shutdown");
    EXPECT_FALSE(editor.run());
}

TEST(Protocol, GoesOnAfterAMalformedOrOversizedMessage) {
    Conversation editor;
    editor.start();
    for (const std::string& body : {std::string("{"), std::string("[]"), std::string(R"({"id": {}, "method": 1})"),
                                    std::string(maxJsonBytes + 1, ' ')}) {
        editor.sendBody(body);
    }
    editor.notify("textDocument/didOpen", 5);
    editor.finish();
    EXPECT_THAT(editor.errorCodes(), testing::ElementsAre(-32700, -32600, -32600, -32700));
}

TEST(Protocol, StopsWhereItCannotFindTheNextMessage) {
    for (const char* bytes : {"Content-Length: -1\r\n\r\n", "hello\r\n\r\n{}", "Content-Length: 9\r\n\r\n{}"}) {
        Conversation editor;
        editor.input << bytes;
        EXPECT_EQ(editor.run().firstError().name, "bad-message");
    }
}

TEST(Protocol, UrisKeepSpacesAndChinese) {
    EXPECT_EQ(lsp::uriOfPath("/a b/噪#%"), "file:///a%20b/%E5%99%AA%23%25");
    EXPECT_EQ(lsp::pathOfUri("file:///a%20b/%e5%99%AA%23%25"), "/a b/噪#%");
    EXPECT_EQ(lsp::pathOfUri("file://server/a"), std::nullopt);
}

TEST(Protocol, ChangesAndRangesCountUtf16) {
    Conversation editor;
    editor.start();
    editor.open("a.frag", "");
    const Json range{{"start", Conversation::at(2, 8)}, {"end", Conversation::at(2, 999)}};
    editor.notify("textDocument/didChange",
                  {{"textDocument", {{"uri", Conversation::uriOf("a.frag")}, {"version", 2}}},
                   {"contentChanges",
                    {{{"text", "\rvoid main() {\r\n/*中😀*/ 1;\r\n}"}}, {{"range", range}, {"text", "typo;"}}}}});
    editor.finish();
    ASSERT_EQ(editor.diagnosticsOf("a.frag").size(), 1U);
    EXPECT_EQ(editor.diagnosticsOf("a.frag")[0]["range"],
              (Json{{"start", Conversation::at(2, 8)}, {"end", Conversation::at(2, 12)}}));
}

TEST(Protocol, AnIncludeIsSeenThroughEachOpenShader) {
    Conversation editor;
    editor.start();
    editor.open("part.glsl", "float f() { return gain + typo; }");
    editor.open("a.frag", "float gain;\n#include \"part.glsl\"\nvoid main() { f(); }");
    editor.open("b.frag", "float gain;\n#include \"part.glsl\"\nvoid main() { f(); }");
    const int rename = editor.askAt("rename", "a.frag", 2, 14);
    const int definition = editor.askAt("definition", "part.glsl", 0, 20);
    editor.finish();
    EXPECT_EQ(editor.diagnosticsOf("part.glsl").size(), 1U);
    EXPECT_EQ(editor.diagnosticsOf("a.frag"), Json::array());
    EXPECT_EQ(editor.resultOf(rename)["changes"].size(), 3U);
    EXPECT_EQ(editor.resultOf(definition)["uri"], Conversation::uriOf("a.frag"));
}

TEST(Protocol, ACommentCannotBecomeMarkdown) {
    Conversation editor;
    editor.start();
    editor.open("a.frag", "// ```\n// ![a](b)\nfloat a;");
    const int hover = editor.askAt("hover", "a.frag", 2, 6);
    editor.finish();
    EXPECT_EQ(editor.resultOf(hover)["contents"]["value"], "```glsl\nfloat a\n```\n\n````text\n```\n![a](b)\n````");
}

} // namespace noiselab::test
