#pragma once

#include <fmt/format.h>

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <type_traits>
#include <vector>

namespace noiselab {

/// Words for the user. It keeps its format apart from its arguments, so that it can be translated by its format, and
/// the user's own words in it stay as they are.
///
/// An argument that is a string literal or another Message is translated too. Any other argument is not.
class Message {
public:
    enum class Origin : std::uint8_t {
        /// We wrote it, and `key` finds its translation.
        Ours,
        /// The driver, the system or a library wrote it. Only a pattern can find its translation.
        Foreign,
        /// It is never translated.
        Verbatim,
    };

    Message() = default;
    Message(const char* ourWords) : origin_(Origin::Ours), text_(ourWords), key_(ourWords) {}

    template <typename... Args>
    [[nodiscard]] static Message format(fmt::format_string<Args...> format, Args&&... args) {
        const std::array<std::optional<Message>, sizeof...(Args)> nested{asNested(args)...};
        return {format, fmt::make_format_args(args...), nested};
    }
    [[nodiscard]] static Message foreign(std::string text) { return {Origin::Foreign, std::move(text)}; }
    [[nodiscard]] static Message verbatim(std::string text) { return {Origin::Verbatim, std::move(text)}; }

    /// For sending a message to another process. `archive` reads or writes each part.
    template <typename Archive>
    void serialize(Archive& archive) {
        archive(origin_, text_, key_, blanks_);
    }

    [[nodiscard]] Origin origin() const { return origin_; }
    /// The whole message, in English.
    [[nodiscard]] const std::string& text() const { return text_; }
    [[nodiscard]] bool empty() const { return text_.empty(); }
    /// The format, with `{}` for each field.
    [[nodiscard]] const std::string& key() const { return key_; }
    /// What stands in each `{}` of the key.
    [[nodiscard]] const std::vector<Message>& blanks() const { return blanks_; }

    /// Changes the parts that are not our own words.
    void replaceInArguments(std::string_view from, std::string_view to);

    bool operator==(const Message& other) const { return text_ == other.text_; }

private:
    Message(Origin origin, std::string text) : origin_(origin), text_(std::move(text)) {}
    Message(fmt::string_view format, fmt::format_args args, std::span<const std::optional<Message>> nested);

    template <typename Argument>
    [[nodiscard]] static std::optional<Message> asNested(const Argument& argument) {
        if constexpr (std::is_convertible_v<const Argument&, Message>) {
            return argument;
        } else {
            return std::nullopt;
        }
    }

    Origin origin_ = Origin::Verbatim;
    std::string text_;
    std::string key_;
    std::vector<Message> blanks_;
};

/// "a", "a or b", "a or b or c". The words themselves are not translated.
[[nodiscard]] Message eitherOf(std::span<const std::string> words);

/// "did you mean 'x'?" for the nearest of the known words. Empty if none is near.
[[nodiscard]] Message didYouMean(std::string_view word, std::span<const std::string> known);

} // namespace noiselab

template <>
struct fmt::formatter<noiselab::Message> : fmt::formatter<std::string_view> {
    auto format(const noiselab::Message& message, fmt::format_context& context) const {
        return fmt::formatter<std::string_view>::format(message.text(), context);
    }
};
