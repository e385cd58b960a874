#include "lsp/server.hpp"

#include "base/json.hpp"
#include "lsp/edit_answers.hpp"
#include "lsp/framing.hpp"
#include "lsp/help_answers.hpp"
#include "lsp/published_problems.hpp"

#include <algorithm>
#include <istream>
#include <ostream>
#include <utility>

namespace noiselab::lsp {
namespace {

enum class ErrorCode : std::int32_t {
    ParseError = -32700,
    InvalidRequest = -32600,
    MethodNotFound = -32601,
    InvalidParams = -32602,
    InternalError = -32603,
    ServerNotInitialized = -32002,
    RequestFailed = -32803,
};

struct Method {
    std::string_view name;
    Result<Json> (*answer)(const Question&);
};

constexpr auto methods = std::to_array<Method>({
    {"textDocument/completion", answerCompletion},
    {"textDocument/hover", answerHover},
    {"textDocument/signatureHelp", answerSignatureHelp},
    {"textDocument/documentSymbol", answerDocumentSymbol},
    {"textDocument/definition", answerDefinition},
    {"textDocument/references", answerReferences},
    {"textDocument/prepareRename", answerPrepareRename},
    {"textDocument/rename", answerRename},
    {"textDocument/codeAction", answerCodeAction},
});

Json capabilitiesFor(const Session& session) {
    constexpr int incremental = 2;
    const bool prepares = session.capability("/textDocument/rename/prepareSupport") == true;
    return {{"positionEncoding", "utf-16"},
            {"textDocumentSync", {{"openClose", true}, {"change", incremental}, {"save", true}}},
            {"completionProvider", {{"triggerCharacters", {".", "#", "@", "<", "\"", "/"}}}},
            {"signatureHelpProvider", {{"triggerCharacters", Json::array({"(", ","})}}},
            {"hoverProvider", true},
            {"documentSymbolProvider", true},
            {"definitionProvider", true},
            {"referencesProvider", true},
            {"renameProvider", prepares ? Json{{"prepareProvider", true}} : Json(true)},
            {"codeActionProvider", true}};
}

class Server {
public:
    Server(std::ostream& output, const ServerOptions& options, const Catalogue& catalogue)
        : output_(output), version_(options.version), session_{Documents(options.glsl), catalogue} {}

    Status run(std::istream& input) {
        while (!wasToldToExit_ && output_) {
            const auto body = readMessage(input);
            if (!body) {
                refuse(nullptr, ErrorCode::ParseError, body.firstError());
                if (body.firstError().name != messageTooLarge) {
                    return body.errors();
                }
            } else if (const std::optional<std::string>& text = *body) {
                receive(*text);
            } else {
                break;
            }
            // While keys arrive faster than they are read, only the last text is worth checking.
            if (input.rdbuf()->in_avail() <= 0) {
                publishProblems();
            }
        }
        if (phase_ != Phase::ShutDown) {
            return error("no-shutdown", "the editor left without a shutdown request");
        }
        return {};
    }

private:
    enum class Phase : std::uint8_t { Starting, Running, ShutDown };

    void send(Json message) {
        message["jsonrpc"] = "2.0";
        // A comment in a file on the disk may be in any encoding.
        writeMessage(output_, message.dump(-1, ' ', false, Json::error_handler_t::replace));
    }

    void reply(const Json& id, Json result) { send({{"id", id}, {"result", std::move(result)}}); }

    void refuse(const Json& id, ErrorCode code, const Diagnostic& reason) {
        send({{"id", id}, {"error", {{"code", static_cast<int>(code)}, {"message", session_.textOf(reason)}}}});
    }

    /// A notification has no reply, so its failure goes to the editor's log.
    void fail(const Json& id, ErrorCode code, const Diagnostic& reason) {
        if (id.is_null()) {
            send({{"method", "window/logMessage"}, {"params", {{"type", 1}, {"message", session_.textOf(reason)}}}});
        } else {
            refuse(id, code, reason);
        }
    }

    void receive(std::string_view body) {
        const Result<Json> message = parseJson(body);
        if (!message) {
            return refuse(nullptr, ErrorCode::ParseError, message.firstError());
        }
        // We send no requests, so a response needs nothing from us.
        if (!message->contains("method") && (message->contains("result") || message->contains("error"))) {
            return;
        }
        const auto field = [&](const char* name) { return message->contains(name) ? message->at(name) : Json(); };
        const Json id = field("id");
        const bool hasId = id.is_string() || id.is_number_integer();
        if (!field("method").is_string() || field("jsonrpc") != "2.0" || hasId != message->contains("id")) {
            return refuse(hasId ? id : Json(), ErrorCode::InvalidRequest,
                          error("bad-message", "this is not a JSON-RPC 2.0 request"));
        }
        const auto method = field("method").get<std::string>();
        try {
            if (hasId) {
                answer(id, method, field("params"));
            } else {
                takeNotice(method, field("params"));
            }
        } catch (const Json::exception& failure) {
            fail(id, ErrorCode::InvalidParams,
                 error("bad-message", "the parameters of {} are wrong: {}", method, failure.what()));
        } catch (const std::exception& failure) {
            fail(id, ErrorCode::InternalError, error("internal", "stopped by an internal failure: {}", failure.what()));
        }
    }

    void answer(const Json& id, const std::string& method, const Json& parameters) {
        if (phase_ == Phase::Starting && method == "initialize") {
            session_.capabilities = parameters.value("capabilities", Json::object());
            phase_ = Phase::Running;
            return reply(id, {{"capabilities", capabilitiesFor(session_)},
                              {"serverInfo", {{"name", "noiselab"}, {"version", version_}}}});
        }
        if (phase_ == Phase::Starting) {
            return refuse(id, ErrorCode::ServerNotInitialized,
                          error("bad-message", "the first request must be initialize"));
        }
        if (phase_ == Phase::ShutDown || method == "initialize") {
            return refuse(id, ErrorCode::InvalidRequest, error("bad-message", "it is too late for {}", method));
        }
        if (method == "shutdown") {
            publishProblems();
            phase_ = Phase::ShutDown;
            return reply(id, nullptr);
        }
        const auto* known = std::ranges::find(methods, method, &Method::name);
        if (known == methods.end()) {
            return refuse(id, ErrorCode::MethodNotFound, error("bad-message", "there is no method {}", method));
        }
        answerAboutDocument(id, *known, parameters);
    }

    void answerAboutDocument(const Json& id, const Method& method, const Json& parameters) {
        const auto uri = parameters.at("textDocument").at("uri").get<std::string>();
        const std::filesystem::path file = Documents::realPathOf(uri);
        if (!session_.documents.all().contains(file)) {
            return refuse(id, ErrorCode::RequestFailed, error("not-open", "the editor has not opened {}", uri));
        }
        const service::Analysis analysis = session_.documents.analysisOf(file);
        Result<Json> result =
            method.answer({session_, parameters, analysis, session_.documents.positionsIn(analysis, file)});
        if (!result) {
            return refuse(id, ErrorCode::RequestFailed, result.firstError());
        }
        reply(id, std::move(*result));
    }

    void takeNotice(const std::string& method, const Json& parameters) {
        wasToldToExit_ = method == "exit";
        if (phase_ != Phase::Running) {
            return;
        }
        const auto field = [&](const char* name) { return parameters.at("textDocument").at(name); };
        if (method == "textDocument/didOpen") {
            session_.documents.open(field("uri"), field("text"), intOfJson(field("version")));
        } else if (method == "textDocument/didChange") {
            session_.documents.change(field("uri"), parameters.at("contentChanges"), intOfJson(field("version")));
        } else if (method == "textDocument/didClose") {
            session_.documents.close(field("uri"));
        } else if (method == "textDocument/didSave" || method == "workspace/didChangeWatchedFiles") {
            session_.documents.forgetAnalyses();
        } else {
            return;
        }
        problemsAreStale_ = true;
    }

    void publishProblems() {
        if (phase_ != Phase::Running || !std::exchange(problemsAreStale_, false)) {
            return;
        }
        for (Json& parameters : published_.update(session_)) {
            send({{"method", "textDocument/publishDiagnostics"}, {"params", std::move(parameters)}});
        }
    }

    std::ostream& output_;
    std::string_view version_;
    Session session_;
    PublishedProblems published_;
    Phase phase_ = Phase::Starting;
    bool problemsAreStale_ = false;
    bool wasToldToExit_ = false;
};

} // namespace

Status serve(std::istream& input, std::ostream& output, const ServerOptions& options, const Catalogue& catalogue) {
    return Server(output, options, catalogue).run(input);
}

} // namespace noiselab::lsp
