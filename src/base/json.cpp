#include "base/json.hpp"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <climits>
#include <optional>

namespace noiselab {
namespace {

/// Reads as far as the first fault, and builds nothing.
class JsonChecker : public nlohmann::json::json_sax_t {
public:
    bool null() override { return countValue(); }
    bool boolean(bool /*value*/) override { return countValue(); }
    bool number_integer(number_integer_t /*value*/) override { return countValue(); }
    bool number_unsigned(number_unsigned_t /*value*/) override { return countValue(); }
    bool number_float(number_float_t /*value*/, const string_t& /*text*/) override { return countValue(); }
    bool string(string_t& /*value*/) override { return countValue(); }
    bool binary(binary_t& /*value*/) override { return countValue(); }
    bool key(string_t& /*name*/) override { return countValue(); }
    bool start_object(std::size_t /*size*/) override { return changeDepth(1) && countValue(); }
    bool start_array(std::size_t /*size*/) override { return changeDepth(1) && countValue(); }
    bool end_object() override { return changeDepth(-1); }
    bool end_array() override { return changeDepth(-1); }

    bool parse_error(std::size_t /*position*/, const std::string& /*token*/,
                     const nlohmann::json::exception& failure) override {
        // What comes in brackets is the library's own number for the fault.
        const std::string_view what = failure.what();
        fault_ = error("bad-json", "this JSON is damaged or cut off: {}", what.substr(what.find("] ") + 2, 200));
        return false;
    }

    [[nodiscard]] const std::optional<Diagnostic>& fault() const { return fault_; }

private:
    bool countValue() {
        if (++values_ > maxJsonValues) {
            fault_ = error("json-too-large", "JSON may have at most {} keys and values", maxJsonValues);
        }
        return !fault_;
    }

    bool changeDepth(int change) {
        depth_ += change;
        if (depth_ > maxJsonDepth) {
            fault_ = error("json-too-deep", "JSON may nest at most {} deep", maxJsonDepth);
        }
        return !fault_;
    }

    int depth_ = 0;
    int values_ = 0;
    std::optional<Diagnostic> fault_;
};

} // namespace

Result<nlohmann::json> parseJson(std::string_view text) {
    using nlohmann::json;
    if (text.size() > maxJsonBytes) {
        return error("json-too-large", "JSON may be at most {} MiB", maxJsonBytes >> 20);
    }
    JsonChecker checker;
    json::sax_parse(text, &checker, json::input_format_t::json, /*strict=*/true, /*ignore_comments=*/true);
    if (const auto& fault = checker.fault()) {
        return *fault;
    }
    return json::parse(text, nullptr, /*allow_exceptions=*/false, /*ignore_comments=*/true);
}

int intOfJson(const nlohmann::json& number) {
    return static_cast<int>(std::clamp<double>(number.get<double>(), INT_MIN, INT_MAX));
}

int intOfJson(const nlohmann::json& object, const char* key, int fallback) {
    return intOfJson(object.value(key, nlohmann::json(fallback)));
}

} // namespace noiselab
