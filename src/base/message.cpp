#include "base/message.hpp"

#include "base/text.hpp"

#include <algorithm>

namespace noiselab {

// fmt has checked the format at compile time, so each field is closed and has its argument.
Message::Message(fmt::string_view format, fmt::format_args args, std::span<const std::optional<Message>> nested)
    : origin_(Origin::Ours), text_(fmt::vformat(format, args)) {
    std::string_view rest(format.data(), format.size());
    while (!rest.empty()) {
        const bool isEscapedBrace = rest.starts_with("{{") || rest.starts_with("}}");
        if (isEscapedBrace || rest.front() != '{') {
            key_ += rest.front();
            rest.remove_prefix(isEscapedBrace ? 2 : 1);
            continue;
        }
        const std::string_view field = rest.substr(1, rest.find('}') - 1);
        const std::size_t colon = std::min(field.find(':'), field.size());
        const std::size_t index = parseNumber<std::size_t>(field.substr(0, colon)).value_or(blanks_.size());
        const std::string fieldAlone = fmt::format("{{{}{}}}", index, field.substr(colon));
        blanks_.push_back(nested[index].value_or(verbatim(fmt::vformat(fieldAlone, args))));
        key_ += "{}";
        rest.remove_prefix(field.size() + 2);
    }
}

void Message::replaceInArguments(std::string_view from, std::string_view to) {
    text_ = replaceAll(text_, from, to);
    for (Message& blank : blanks_) {
        blank.replaceInArguments(from, to);
    }
}

Message eitherOf(std::span<const std::string> words) {
    if (words.size() == 1) {
        return Message::verbatim(words.front());
    }
    return Message::format("{} or {}", words.front(), eitherOf(words.subspan(1)));
}

Message didYouMean(std::string_view word, std::span<const std::string> known) {
    const auto nearest = nearestWord(word, known);
    return nearest ? Message::format("did you mean '{}'?", *nearest) : Message();
}

} // namespace noiselab
