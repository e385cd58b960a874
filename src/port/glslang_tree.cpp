#include "port/glslang_tree.hpp"

#include "base/text.hpp"

#include <map>

namespace noiselab::port {
namespace {

int lineOfNode(std::string_view node) {
    return node.starts_with("0:") ? parseNumber<int>(node.substr(2, node.find(' ') - 2)).value_or(0) : 0;
}

} // namespace

// Reads the lines `0:12  Function Definition: name(f1; ...` and `0:14  Function Call: name(f1; ...` of its tree.
std::vector<CheckedFunction> functionsIn(std::string_view tree) {
    std::vector<CheckedFunction> functions;
    std::vector<std::pair<std::size_t, std::string_view>> calls;
    std::map<std::string_view, std::size_t> bySignature;
    for (const std::string_view line : split(tree, '\n')) {
        const auto wordAfter = [&](std::string_view label) {
            const std::size_t at = line.find(label);
            const std::string_view rest = at == std::string_view::npos ? "" : line.substr(at + label.size());
            return rest.substr(0, rest.find(' '));
        };
        if (const std::string_view defined = wordAfter("Function Definition: "); !defined.empty()) {
            bySignature.emplace(defined, functions.size());
            functions.push_back({lineOfNode(line)});
        } else if (const std::string_view called = wordAfter("Function Call: ");
                   !called.empty() && !functions.empty()) {
            calls.emplace_back(functions.size() - 1, called);
        }
    }
    for (const auto& [caller, signature] : calls) {
        if (const auto callee = bySignature.find(signature); callee != bySignature.end()) {
            functions[caller].calls.insert(callee->second);
        }
    }
    return functions;
}

// A node's first operand is on the line after it.
Status checkForWebGl(std::string_view tree) {
    const std::vector<std::string_view> lines = split(tree, '\n');
    for (std::size_t index = 0; index + 1 < lines.size(); ++index) {
        const auto has = [&](std::size_t offset, std::string_view words) {
            return lines[index + offset].find(words) != std::string_view::npos;
        };
        const Location where{.line = lineOfNode(lines[index])};
        if (has(0, " Test condition and select (") && (has(0, "structure{") || has(0, "-element array"))) {
            return error(refusedShader, "WebGL has no ?: for structs and arrays").at(where);
        }
        if (has(0, " Comma (") && (has(0, " void)") || has(1, " void)") || has(0, "-element array"))) {
            return error(refusedShader, "WebGL has no comma operator for arrays, or for calls that return nothing")
                .at(where);
        }
    }
    return {};
}

} // namespace noiselab::port
