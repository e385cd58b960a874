#include "lsp/framing.hpp"

#include "base/json.hpp"
#include "base/text.hpp"

#include <istream>
#include <ostream>

namespace noiselab::lsp {

Result<std::optional<std::string>> readMessage(std::istream& input) {
    if (input.peek() == std::istream::traits_type::eof()) {
        return std::optional<std::string>();
    }
    std::optional<std::streamsize> length;
    std::array<char, 1024> buffer{};
    while (input.getline(buffer.data(), buffer.size()) && !trim(buffer.data()).empty()) {
        const std::vector<std::string_view> header = split(buffer.data(), ':');
        if (header.size() == 2 && lowercase(header[0]) == "content-length") {
            length = parseNumber<std::streamsize>(header[1]);
        }
    }
    if (!input || !length || *length < 0) {
        return error("bad-message", "a message must start with a Content-Length header and an empty line");
    }
    if (static_cast<std::size_t>(*length) > maxJsonBytes) {
        input.ignore(*length);
        return error(messageTooLarge, "a message may be at most {} MiB", maxJsonBytes >> 20);
    }
    std::string body(*length, '\0');
    if (!input.read(body.data(), *length)) {
        return error("bad-message", "the input ended inside a message");
    }
    return std::optional(std::move(body));
}

void writeMessage(std::ostream& output, std::string_view body) {
    output << "Content-Length: " << body.size() << "\r\n\r\n" << body << std::flush;
}

} // namespace noiselab::lsp
