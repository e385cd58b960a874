#include "mesh/obj_lines.hpp"

#include "base/text.hpp"
#include "base/unicode.hpp"

#include <algorithm>
#include <cmath>
#include <limits>

namespace noiselab {
namespace {

/// Takes the first word off the front of `text`.
std::string_view takeObjField(std::string_view& text) {
    const auto isBlank = [](char letter) { return letter == ' ' || letter == '\t'; };
    const auto* start = std::find_if_not(text.begin(), text.end(), isBlank);
    const auto* end = std::find_if(start, text.end(), isBlank);
    text = {end, text.end()};
    return {start, end};
}

/// Whether `field` is like `1`, `1/2`, `1//3` or `1/2/3`, with no number that is too long for an int.
bool isObjCorner(std::string_view field) {
    constexpr int mostDigits = 9;
    int digits = 0;
    int slashes = 0;
    char before = '/';
    for (const char letter : field) {
        bool fits = false;
        if (letter >= '0' && letter <= '9') {
            ++digits;
            fits = digits <= mostDigits;
        } else if (letter == '/') {
            digits = 0;
            ++slashes;
            fits = slashes <= 2 && before != '-';
        } else {
            fits = letter == '-' && before == '/';
        }
        if (!fits) {
            return false;
        }
        before = letter;
    }
    return field.front() != '/' && before != '-';
}

/// Windows prints a NaN or an infinity as `1.#IND` or `1.#INF`, which must not be read as 1 and a comment.
std::string_view withoutObjComment(std::string_view line) {
    const std::size_t mark = line.find('#');
    return mark != std::string_view::npos && line.substr(0, mark).ends_with("1.") ? line : line.substr(0, mark);
}

std::string shownField(std::string_view field) {
    constexpr std::size_t longest = 40;
    return printable(field.substr(0, longest));
}

} // namespace

ObjLines::ObjLines(std::string_view bytes) : rest_(bytes) {}

Location ObjLines::location() const {
    return {.line = lineNumber_, .sourceLine = std::string(sourceLine_.substr(0, longestShownLine))};
}

/// Drops comments, and joins lines that end in a backslash.
void ObjLines::readStatement() {
    statement_.clear();
    bool continues = true;
    while (continues && !rest_.empty()) {
        // Any line may start with a byte-order mark, because people join files end to end.
        rest_ = withoutByteOrderMark(rest_);
        sourceLine_ = takeLine(rest_);
        ++lineNumber_;
        const std::string_view code = trim(withoutObjComment(sourceLine_));
        continues = code.ends_with('\\');
        if (statement_.size() + code.size() > maxObjLineBytes) {
            return fail(error("obj-too-large", "a line of a mesh may be at most {} MiB", maxObjLineBytes >> 20));
        }
        statement_.append(code.substr(0, code.size() - (continues ? 1 : 0))).push_back(' ');
    }
}

void ObjLines::checkNumbers(std::string_view fields, std::size_t fewest) {
    // A texture coordinate becomes a float as it is.
    constexpr double largest = std::numeric_limits<float>::max();
    std::size_t count = 0;
    for (std::string_view field = takeObjField(fields); !field.empty(); field = takeObjField(fields)) {
        ++count;
        const auto number = parseNumber<double>(field.substr(field.starts_with('+') ? 1 : 0));
        if (!number || !(std::abs(*number) < largest)) {
            return fail(error("obj-number", "'{}' is not a finite number", shownField(field))
                            .withHint(field.find(',') == std::string_view::npos
                                          ? ""
                                          : "OBJ has decimal points, and only spaces between numbers"));
        }
    }
    if (count < fewest) {
        fail(error("obj-number", "this line has {} of the {} numbers that it needs", count, fewest));
    }
}

void ObjLines::checkCorners(std::string_view fields) {
    std::size_t count = 0;
    for (std::string_view field = takeObjField(fields); !field.empty(); field = takeObjField(fields)) {
        ++count;
        if (!isObjCorner(field)) {
            return fail(error("obj-face", "'{}' is not a corner, such as 1, 1/2, 1//3 or 1/2/3", shownField(field)));
        }
    }
    if (count < 3) {
        fail(error("obj-face", "a face needs at least 3 corners, and this has {}", count));
    }
}

/// Skipping a vertex by mistake would renumber all those after it.
void ObjLines::checkSkipped(std::string_view keyword) {
    const auto isForeign = [](unsigned char letter) { return letter > 127; };
    if ((keyword.starts_with('v') || keyword.starts_with('f') || keyword.ends_with('v')) &&
        std::ranges::any_of(keyword, isForeign)) {
        fail(error("obj-keyword", "'{}' has a character that is not ASCII, such as a no-break space",
                   shownField(keyword)));
    }
}

ObjLines::int_type ObjLines::underflow() {
    while (!rest_.empty() && !failure_) {
        readStatement();
        std::string_view fields = statement_;
        const std::string_view keyword = takeObjField(fields);
        if (keyword == "f") {
            checkCorners(fields);
        } else if (keyword == "v" || keyword == "vt") {
            checkNumbers(fields, keyword == "v" ? 3 : 1);
        } else if (keyword == "vn" && std::ranges::any_of(fields, [](char c) { return c == 'n' || c == 'N'; })) {
            // Exporters write NaN for a face with no area. A zero normal is worked out anew.
            statement_ = "vn 0 0 0 ";
        } else if (keyword == "vn") {
            checkNumbers(fields, 3);
        } else {
            checkSkipped(keyword);
            continue;
        }
        if (!failure_) {
            statement_.back() = '\n';
            setg(statement_.data(), statement_.data(), statement_.data() + statement_.size());
            return traits_type::to_int_type(statement_.front());
        }
    }
    return traits_type::eof();
}

} // namespace noiselab
