#include "image/exr_encoder.hpp"

#include "image/deflate.hpp"
#include "image/lanes.hpp"

#include <cstring>
#include <string_view>

namespace noiselab {
namespace {

template <typename... Numbers>
void appendNumbers(Bytes& bytes, Numbers... numbers) {
    const auto appendOne = [&](auto number) {
        bytes.resize(bytes.size() + sizeof number);
        std::memcpy(&bytes[bytes.size() - sizeof number], &number, sizeof number);
    };
    (appendOne(numbers), ...);
}

template <typename... Numbers>
Bytes bytesOf(Numbers... numbers) {
    Bytes bytes;
    appendNumbers(bytes, numbers...);
    return bytes;
}

void appendAttribute(Bytes& file, std::string_view name, std::string_view type, const Bytes& value) {
    for (const std::string_view word : {name, type}) {
        file.insert(file.end(), word.begin(), word.end());
        file.push_back(0);
    }
    appendNumbers(file, static_cast<std::int32_t>(value.size()));
    file.insert(file.end(), value.begin(), value.end());
}

/// What EXR's ZIP compression deflates: the even bytes, then the odd ones, each as a step from the one before.
void predict(const Bytes& line, Bytes& steps) {
    constexpr std::uint8_t noStep = 128;
    const std::size_t half = line.size() / 2;
    const auto byteAt = [&](std::size_t place) { return line[place < half ? 2 * place : 2 * (place - half) + 1]; };
    const auto stepOne = [&](std::size_t place) {
        steps[place] = static_cast<std::uint8_t>(byteAt(place) - (place > 0 ? byteAt(place - 1) : noStep) + noStep);
    };
    stepOne(0);
    stepOne(half);
    std::size_t pair = 1;
    for (; pair + laneBytes / 2 <= half; pair += laneBytes / 2) {
        using HalfLanes = std::uint8_t __attribute__((vector_size(laneBytes / 2)));
        const auto pairs =
            reinterpret_cast<SampleLanes>(loadLanes(&line[2 * pair]) - loadLanes(&line[2 * pair - 2]) + noStep);
        const auto even = __builtin_convertvector(pairs, HalfLanes);
        const auto odd = __builtin_convertvector(pairs >> 8, HalfLanes);
        std::memcpy(&steps[pair], &even, sizeof even);
        std::memcpy(&steps[half + pair], &odd, sizeof odd);
    }
    for (; pair < half; ++pair) {
        stepOne(pair);
        stepOne(half + pair);
    }
}

/// Each line is a block of its own: its number, its length, then each channel's samples in turn.
class ExrEncoder : public Encoder {
public:
    ExrEncoder(Size size, PixelFormat format) : Encoder(size, format) {}

    [[nodiscard]] EncodedRows encode(const Image& rows, int rowsAbove) const override {
        const auto [width, height] = rows.size();
        const std::size_t pixelBytes = rows.format().pixelBytes();
        Bytes line(format().pixelBytes() * width);
        Bytes steps(line.size());
        EncodedRows encoded;
        encoded.bytes.reserve((line.size() + blockHeadBytes) * height);
        for (int fromTop = 0; fromTop < height; ++fromTop) {
            const std::byte* row = rows.row(height - 1 - fromTop).data();
            std::uint8_t* out = line.data();
            // Channels go in the order of their names, which is RGBA backwards.
            for (int channel = format().channels - 1; channel >= 0; --channel) {
                for (int x = 0; x < width; ++x, out += sizeof(float)) {
                    std::memcpy(out, row + x * pixelBytes + channel * sizeof(float), sizeof(float));
                }
            }
            predict(line, steps);
            const std::span packed = deflateFast(steps, DeflateAs::ZlibStream);
            // Readers know a line that would not shrink by its length.
            const std::span<const std::uint8_t> block = packed.size() < line.size() ? packed : line;
            appendNumbers(encoded.bytes, rowsAbove + fromTop, static_cast<std::int32_t>(block.size()));
            encoded.bytes.insert(encoded.bytes.end(), block.begin(), block.end());
        }
        return encoded;
    }

    Bytes header() override {
        Bytes file = attributes();
        // Room for the table of where each line starts, which `finish` fills in.
        file.resize(file.size() + sizeof(std::uint64_t) * size().height);
        fileBytes_ = file.size();
        return file;
    }

    Bytes append(EncodedRows rows) override {
        for (std::size_t start = 0; start < rows.bytes.size();) {
            appendNumbers(lineStarts_, fileBytes_ + start);
            std::int32_t length = 0;
            std::memcpy(&length, &rows.bytes[start + sizeof length], sizeof length);
            start += blockHeadBytes + length;
        }
        fileBytes_ += rows.bytes.size();
        return std::move(rows.bytes);
    }

    FileEnding finish() override {
        FileEnding ending{.revisedHeader = attributes()};
        ending.revisedHeader.insert(ending.revisedHeader.end(), lineStarts_.begin(), lineStarts_.end());
        return ending;
    }

private:
    static constexpr std::size_t blockHeadBytes = 2 * sizeof(std::int32_t);

    [[nodiscard]] Bytes attributes() const {
        constexpr std::int32_t magic = 20000630;
        constexpr std::int32_t version = 2;
        constexpr std::int32_t floatSamples = 2;
        constexpr std::uint8_t zipEachLine = 2;
        constexpr std::uint8_t topLineFirst = 0;
        Bytes channels;
        for (const char name : std::string_view(format().channels == 1   ? "Y"
                                                : format().channels == 3 ? "BGR"
                                                                         : "ABGR")) {
            appendNumbers(channels, name, '\0', floatSamples, 0, 1, 1);
        }
        channels.push_back(0);
        const Bytes window = bytesOf(0, 0, size().width - 1, size().height - 1);

        Bytes file = bytesOf(magic, version);
        appendAttribute(file, "channels", "chlist", channels);
        appendAttribute(file, "compression", "compression", {zipEachLine});
        appendAttribute(file, "dataWindow", "box2i", window);
        appendAttribute(file, "displayWindow", "box2i", window);
        appendAttribute(file, "lineOrder", "lineOrder", {topLineFirst});
        appendAttribute(file, "pixelAspectRatio", "float", bytesOf(1.0F));
        appendAttribute(file, "screenWindowCenter", "v2f", bytesOf(0.0F, 0.0F));
        appendAttribute(file, "screenWindowWidth", "float", bytesOf(1.0F));
        file.push_back(0);
        return file;
    }

    std::uint64_t fileBytes_ = 0;
    Bytes lineStarts_;
};

} // namespace

std::unique_ptr<Encoder> makeExrEncoder(Size size, PixelFormat format) {
    return std::make_unique<ExrEncoder>(size, format);
}

} // namespace noiselab
