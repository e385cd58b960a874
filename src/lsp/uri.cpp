#include "lsp/uri.hpp"

#include "base/text.hpp"

#include <cctype>
#include <charconv>
#include <fmt/format.h>

namespace noiselab::lsp {

std::optional<std::filesystem::path> pathOfUri(std::string_view uri) {
    for (const std::string_view start : {"file://localhost/", "file:///", "file:/"}) {
        if (lowercase(uri.substr(0, start.size())) != start || uri.substr(start.size()).starts_with('/')) {
            continue;
        }
        std::string path;
        for (std::string_view rest = uri.substr(start.size() - 1); !rest.empty();) {
            unsigned char byte = 0;
            const bool isEscape = rest.size() >= 3 && rest[0] == '%' &&
                                  std::from_chars(&rest[1], &rest[1] + 2, byte, 16).ptr == &rest[1] + 2 && byte != 0;
            path += isEscape ? static_cast<char>(byte) : rest[0];
            rest.remove_prefix(isEscape ? 3 : 1);
        }
        return path;
    }
    return std::nullopt;
}

std::string uriOfPath(const std::filesystem::path& path) {
    std::string uri = "file://";
    for (const unsigned char byte : path.generic_string()) {
        const bool isPlain =
            byte < 0x80 && (std::isalnum(byte) != 0 ||
                            std::string_view("/-._~").find(static_cast<char>(byte)) != std::string_view::npos);
        uri += isPlain ? std::string(1, static_cast<char>(byte)) : fmt::format("%{:02X}", byte);
    }
    return uri;
}

} // namespace noiselab::lsp
