#include "image/decode.hpp"
#include "shaders/checks.hpp"
#include "support/scratch.hpp"

#include <ImfChannelList.h>
#include <ImfFrameBuffer.h>
#include <ImfHeader.h>
#include <ImfMultiPartOutputFile.h>
#include <ImfOutputPart.h>
#include <ImfPartType.h>

namespace noiselab::test {
namespace {

struct ExrPart {
    std::string name;
    /// The start of each layer's channels, and its red.
    std::map<std::string, float> layers;
};

/// Of one pixel.
std::string exrOfParts(const std::vector<ExrPart>& parts) {
    std::vector<Imf::Header> headers;
    std::vector<Imf::FrameBuffer> frames(parts.size());
    for (std::size_t index = 0; index < parts.size(); ++index) {
        Imf::Header& header = headers.emplace_back(1, 1);
        header.setName(parts[index].name);
        header.setType(Imf::SCANLINEIMAGE);
        for (const auto& [start, value] : parts[index].layers) {
            for (const char* channel : {"R", "G", "B"}) {
                header.channels().insert(start + channel, Imf::Channel(Imf::FLOAT));
                frames[index].insert(start + channel, Imf::Slice::Make(Imf::FLOAT, &value, header.dataWindow()));
            }
        }
    }
    const Scratch scratch;
    {
        Imf::MultiPartOutputFile file((scratch / "a.exr").c_str(), headers.data(), static_cast<int>(headers.size()));
        for (int index = 0; index < std::ssize(parts); ++index) {
            Imf::OutputPart part(file, index);
            part.setFrameBuffer(frames[index]);
            part.writePixels(1);
        }
    }
    return scratch.read("a.exr");
}

float redOf(const std::vector<ExrPart>& parts) {
    return pixelAt(must(decodeImage(exrOfParts(parts))), 0, 0).r;
}

TEST(ExrLayers, TheFinishedPictureIsReadFromOnePartOrFromMany) {
    EXPECT_EQ(redOf({{"", {{"ViewLayer.AO.", 1}, {"ViewLayer.Combined.", 2}}}}), 2);
    EXPECT_EQ(redOf({{"ViewLayer.AO", {{"ViewLayer.AO.", 1}}}, {"ViewLayer.Combined", {{"ViewLayer.Combined.", 2}}}}),
              2);
    EXPECT_EQ(redOf({{"AO", {{"", 1}}}, {"rgba", {{"", 2}}}}), 2);
    EXPECT_EQ(redOf({{"", {{"AO.", 1}, {"", 2}}}}), 2);
    EXPECT_EQ(redOf({{"", {{"Diffuse.", 2}}}}), 2);
}

TEST(ExrLayers, SeveralWithNoFinishedPictureAreRefusedByName) {
    const auto image = decodeImage(exrOfParts({{"", {{"AO.", 1}, {"Diffuse.", 2}}}}));
    ASSERT_FALSE(image);
    EXPECT_TRUE(contains(image.firstError().message.text(), "AO and Diffuse"));
}

TEST(ExrLayers, AFileOfManyPartsThatIsCutOffNeverGivesAWrongPicture) {
    const std::string file = exrOfParts({{"AO", {{"AO.", 1}}}, {"Combined", {{"Combined.", 2}}}});
    for (std::size_t length = 0; length < file.size(); ++length) {
        EXPECT_FALSE(decodeImage(file.substr(0, length))) << length;
    }
}

} // namespace
} // namespace noiselab::test
