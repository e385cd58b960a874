#include "port/page_text.hpp"

#include "base/text.hpp"
#include "base/unicode.hpp"
#include "image/deflate.hpp"

extern "C" {
#include <b64/cencode.h>
}

namespace noiselab::port {

std::string htmlText(std::string_view text) {
    return replaceAll(replaceAll(printable(text), "&", "&amp;"), "<", "&lt;");
}

std::string templateLiteral(std::string_view text) {
    std::string literal = "`";
    char last = '\0';
    for (const char letter : text) {
        const bool special = letter == '\\' || letter == '`' || (letter == '{' && last == '$') ||
                             (last == '<' && (letter == '/' || letter == '!'));
        if (special) {
            literal += '\\';
        }
        literal += letter;
        last = letter;
    }
    return literal + "`";
}

std::string packedText(std::span<const std::byte> bytes) {
    const auto packed =
        deflateFast({reinterpret_cast<const std::uint8_t*>(bytes.data()), bytes.size()}, DeflateAs::ZlibStream);
    // Base64 needs four letters for every three bytes, and also some line ends.
    std::string text(2 * packed.size() + 8, '\0');
    base64_encodestate state;
    base64_init_encodestate(&state);
    const auto length = base64_encode_block(reinterpret_cast<const char*>(packed.data()),
                                            static_cast<int>(packed.size()), text.data(), &state);
    text.resize(length + base64_encode_blockend(&text[length], &state));
    return text;
}

} // namespace noiselab::port
