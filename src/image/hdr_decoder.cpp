#include "image/decoder.hpp"

#include "base/text.hpp"

#include <algorithm>
#include <array>
#include <cmath>

namespace noiselab {
namespace {

/// Red, green and blue, and the power of two that they share.
using Rgbe = std::array<std::uint8_t, 4>;

/// Radiance's format: lines of text, an empty line, the size, and then rows, plain or as runs of each channel.
class HdrDecoder : public Decoder {
public:
    explicit HdrDecoder(std::string_view file) : rest_(file) {
        for (std::string_view line; !(line = takeHeaderLine()).empty();) {
            if (line.starts_with("FORMAT=") && line != "FORMAT=32-bit_rle_rgbe") {
                throw std::runtime_error("its colours are not RGB");
            }
        }
        constexpr std::size_t longestSize = 64;
        const auto words = split(takeHeaderLine().substr(0, longestSize), ' ');
        if (words.size() != 4 || (words[0] != "-Y" && words[0] != "+Y") || words[2] != "+X") {
            throw std::runtime_error("its rows do not run from left to right");
        }
        topRowFirst_ = words[0] == "-Y";
        size_ = {parseNumber<int>(words[3]).value_or(0), parseNumber<int>(words[1]).value_or(0)};
    }

    [[nodiscard]] Size size() const override { return size_; }
    [[nodiscard]] SampleType type() const override { return SampleType::Float32; }

    Image decode() override {
        std::array<float, 256> scales{};
        for (int exponent = 1; exponent < 256; ++exponent) {
            scales[exponent] = std::ldexp(1.0F, exponent - 128 - 8);
        }
        Image image(size_, {.type = type()});
        std::vector<Rgbe> row(size_.width);
        for (int y = 0; y < size_.height; ++y) {
            readRow(row);
            auto* out = reinterpret_cast<float*>(image.row(topRowFirst_ ? size_.height - 1 - y : y).data());
            for (const Rgbe& pixel : row) {
                for (int channel = 0; channel < 3; ++channel) {
                    *out++ = static_cast<float>(pixel[channel]) * scales[pixel[3]];
                }
                *out++ = 1;
            }
        }
        return image;
    }

private:
    std::string_view takeHeaderLine() { return trim(takeBytes(rest_, std::min(rest_.find('\n'), rest_.size()) + 1)); }

    std::uint8_t takeByte() { return static_cast<std::uint8_t>(takeBytes(rest_, 1)[0]); }

    void readRow(std::span<Rgbe> row) {
        const std::array<char, 4> markOfRuns{2, 2, static_cast<char>(row.size() >> 8), static_cast<char>(row.size())};
        if (row.size() < 8 || !rest_.starts_with(std::string_view(markOfRuns.data(), markOfRuns.size()))) {
            takeBytes(rest_, row.size_bytes()).copy(reinterpret_cast<char*>(row.data()), row.size_bytes());
            return;
        }
        rest_.remove_prefix(markOfRuns.size());
        for (int channel = 0; channel < 4; ++channel) {
            readRuns(row, channel);
        }
    }

    /// A count above 128 repeats the next byte; any other says how many bytes follow as they are.
    void readRuns(std::span<Rgbe> row, int channel) {
        while (!row.empty()) {
            const std::size_t count = takeByte();
            const bool repeats = count > 128;
            const std::size_t length = repeats ? count - 128 : count;
            if (length == 0 || length > row.size()) {
                throw std::runtime_error("a run does not fit its row");
            }
            const std::string_view bytes = takeBytes(rest_, repeats ? 1 : length);
            for (std::size_t i = 0; i < length; ++i) {
                row[i][channel] = static_cast<std::uint8_t>(bytes[repeats ? 0 : i]);
            }
            row = row.subspan(length);
        }
    }

    std::string_view rest_;
    Size size_;
    bool topRowFirst_ = true;
};

} // namespace

std::unique_ptr<Decoder> makeHdrDecoder(std::string_view file) {
    return std::make_unique<HdrDecoder>(file);
}

} // namespace noiselab
