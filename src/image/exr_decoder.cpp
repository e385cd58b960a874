#include "image/decoder.hpp"

#include <ImfAttribute.h>
#include <ImfChannelList.h>
#include <ImfFrameBuffer.h>
#include <ImfHeader.h>
#include <ImfIO.h>
#include <ImfInputFile.h>
#include <ImfVersion.h>

#include <algorithm>
#include <array>
#include <vector>

namespace noiselab {
namespace {

class ExrStream : public Imf::IStream {
public:
    explicit ExrStream(std::string_view file) : IStream("picture"), file_(file), rest_(file) {}

    bool read(char* bytes, int count) override {
        takeBytes(rest_, count).copy(bytes, count);
        return !rest_.empty();
    }
    std::uint64_t tellg() override { return file_.size() - rest_.size(); }
    void seekg(std::uint64_t position) override {
        rest_ = file_.substr(std::min<std::uint64_t>(position, file_.size()));
    }

private:
    std::string_view file_;
    std::string_view rest_;
};

std::string_view takeExrName(std::string_view& rest) {
    const std::string_view name = takeBytes(rest, std::min(rest.find('\0'), rest.size()) + 1);
    return name.substr(0, name.size() - 1);
}

std::uint32_t takeLittleEndian(std::string_view& rest) {
    std::uint32_t number = 0;
    for (int shift = 0; shift < 32; shift += 8) {
        number |= std::uint32_t{static_cast<std::uint8_t>(takeBytes(rest, 1)[0])} << shift;
    }
    return number;
}

/// The library sets memory aside for an attribute by the size that it claims, before it reads it.
void checkAttributeSizes(std::string_view header, int version) {
    while (!takeExrName(header).empty()) {
        const std::string type(takeExrName(header));
        const std::string_view value = takeBytes(header, takeLittleEndian(header));
        if (std::string_view rest = value; type == "preview") {
            const std::uint64_t width = takeLittleEndian(rest);
            std::ignore = takeBytes(rest, 4 * std::min<std::uint64_t>(width * takeLittleEndian(rest), UINT32_MAX));
        }
        // It reads a known type by that type's own length, and would take whatever is left for the next attribute.
        if (Imf::Attribute::knownType(type.c_str())) {
            ExrStream stream(value);
            const std::unique_ptr<Imf::Attribute> attribute(Imf::Attribute::newAttribute(type.c_str()));
            attribute->readValueFrom(stream, static_cast<int>(value.size()), version);
            if (stream.tellg() != value.size()) {
                throw std::runtime_error("its header cannot be read");
            }
        }
    }
}

/// Red, green, blue and alpha. A lone channel, or a `Y`, is grey; a render's first layer stands in for plain ones.
std::array<std::string, 4> channelsToRead(const Imf::ChannelList& channels) {
    std::vector<std::string> names;
    for (auto channel = channels.begin(); channel != channels.end(); ++channel) {
        names.emplace_back(channel.name());
    }
    const auto has = [&](const char* name) { return channels.findChannel(name) != nullptr; };
    if (names.size() == 1 || (has("Y") && !has("R") && !has("RY") && !has("X"))) {
        return {names.size() == 1 ? names[0] : "Y", "", "", names.size() == 1 ? "" : "A"};
    }
    const auto red = std::ranges::find_if(names, [](const std::string& name) { return name.ends_with(".R"); });
    if (!has("R") && red == names.end()) {
        throw std::runtime_error("it has neither an R channel nor a grey one");
    }
    const std::string layer = has("R") ? "" : red->substr(0, red->size() - 1);
    return {layer + "R", layer + "G", layer + "B", layer + "A"};
}

class ExrDecoder : public Decoder {
public:
    explicit ExrDecoder(std::string_view file) : file_(file) {
        std::string_view rest = file.substr(4);
        auto version = static_cast<int>(takeLittleEndian(rest));
        if (Imf::isMultiPart(version) || Imf::isNonImage(version)) {
            throw std::runtime_error("it has several parts, or deep pixels");
        }
        checkAttributeSizes(rest, version);
        ExrStream stream(rest);
        header_.readFrom(stream, version);
        header_.sanityCheck(Imf::isTiled(version));
    }

    [[nodiscard]] Size size() const override {
        const Imath::V2i extent = header_.dataWindow().size();
        return {extent.x + 1, extent.y + 1};
    }

    [[nodiscard]] SampleType type() const override { return SampleType::Float32; }

    Image decode() override {
        checkPieceSize();
        ExrStream stream(file_);
        Imf::InputFile input(stream, /*numThreads=*/0);
        const auto names = channelsToRead(header_.channels());
        const Imath::Box2i& window = header_.dataWindow();
        Image image(size(), {.type = type()});
        auto* samples = reinterpret_cast<float*>(image.bytes().data());
        Imf::FrameBuffer frame;
        for (std::size_t channel = 0; channel < 4; ++channel) {
            // A channel that the file lacks is filled in.
            frame.insert(names[channel].empty() ? "noiselab " + std::to_string(channel) : names[channel],
                         Imf::Slice::Make(Imf::FLOAT, samples + channel, window, image.format().pixelBytes(),
                                          image.rowBytes(), 1, 1, channel == 3 ? 1 : 0));
        }
        input.setFrameBuffer(frame);
        input.readPixels(window.min.y, window.max.y);
        for (std::size_t i = 0; names[1].empty() && i < image.size().area(); ++i) {
            samples[4 * i + 1] = samples[4 * i + 2] = samples[4 * i];
        }
        for (int y = 0; y < image.size().height / 2; ++y) {
            std::ranges::swap_ranges(image.row(y), image.row(image.size().height - 1 - y));
        }
        return image;
    }

private:
    /// The library unpacks a tile, or up to 256 rows, with all their channels, however few of those we read.
    void checkPieceSize() const {
        constexpr double mostSamples = 1 << 26;
        const bool tiled = header_.hasTileDescription();
        const double width = std::max<double>(size().width, tiled ? header_.tileDescription().xSize : 0);
        const double rows = tiled ? header_.tileDescription().ySize : std::min(size().height, 256);
        double samples = 0;
        for (auto channel = header_.channels().begin(); channel != header_.channels().end(); ++channel) {
            samples += width * rows;
        }
        if (samples > mostSamples) {
            throw std::runtime_error("it has too many channels, or too large tiles");
        }
    }

    std::string_view file_;
    Imf::Header header_;
};

} // namespace

std::unique_ptr<Decoder> makeExrDecoder(std::string_view file) {
    return std::make_unique<ExrDecoder>(file);
}

} // namespace noiselab
