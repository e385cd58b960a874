#include "sketch/picture_shelf.hpp"

#include "base/checksum.hpp"
#include "base/text.hpp"
#include "image/decode.hpp"
#include "sketch/built_in_pictures.hpp"

namespace noiselab {

namespace {

/// An atlas does not say how its slices or faces lie, and a wrong guess would still draw something.
Status checkLayout(Size size, glsl::SamplerShape shape) {
    const auto [width, height] = size;
    const bool isColumn = height % width == 0 && (height > width || width == 1);
    if (shape == glsl::SamplerShape::Volume && !isColumn) {
        return error("bad-layout",
                     "a sampler3D takes one column of square slices, such as 8x16 for two, and this picture is {}x{}",
                     width, height)
            .withHint("put the slices one below the other, with the first at the top");
    }
    if (shape == glsl::SamplerShape::Cube && width != height) {
        return error("bad-layout",
                     "a samplerCube takes one square picture, for all six faces, and this picture is {}x{}", width,
                     height);
    }
    return {};
}

} // namespace

PictureShelf::PictureShelf(const FileReader& files, const Sketch* previous) : files_(files) {
    for (const Pass* pass : previous != nullptr ? previous->allPasses() : std::vector<const Pass*>()) {
        for (const Binding& binding : pass->bindings) {
            if (const auto* picture = std::get_if<Picture>(&binding.input)) {
                known_[picture->source] = *picture;
            }
        }
    }
}

Status PictureShelf::expect(const std::string& source, glsl::SamplerShape shape) {
    // A reload should not read each file twice. One that has grown is counted when it is opened.
    if (source.starts_with(builtin::prefix) || known_.contains(source)) {
        return {};
    }
    const auto file = files_(source);
    const auto bytes = file ? decodedBytesOf(file->bytes) : file.errors();
    return bytes ? count(source, shape, *bytes) : Status{};
}

Result<Picture> PictureShelf::open(const std::string& source, glsl::SamplerShape shape) {
    Picture& known = known_[source];
    if (source.starts_with(builtin::prefix)) {
        known = known.image ? known : Picture{source, makeBuiltInPicture(source)};
        if (!known.image) {
            const std::vector<std::string> names(builtin::all.begin(), builtin::all.end());
            return error("unknown-name", "no such built-in picture; there are {}", join(names, ", "));
        }
        return known;
    }
    const auto summary = known.image ? files_.summarise(source) : FileSummary();
    RETURN_IF_FAILED(summary);
    if (known.image && known.checksum == summary->checksum) {
        RETURN_IF_FAILED(count(source, shape, known.image->bytes().size()));
    } else {
        const auto file = files_(source);
        RETURN_IF_FAILED(file);
        const auto bytes = decodedBytesOf(file->bytes);
        RETURN_IF_FAILED(bytes);
        RETURN_IF_FAILED(count(source, shape, *bytes));
        auto image = decodeImage(file->bytes);
        RETURN_IF_FAILED(image);
        known = {source, std::make_shared<const Image>(std::move(*image)), checksumOf(file->bytes)};
    }
    const Status suits = checkLayout(known.image->size(), shape);
    return suits ? Result(known) : suits.errors();
}

Status PictureShelf::count(const std::string& source, glsl::SamplerShape shape, std::size_t bytes) {
    // The driver keeps a copy for each face of a cube.
    const std::size_t needed = bytes * (shape == glsl::SamplerShape::Cube ? 6 : 1);
    if (std::size_t& counted = bytesOf_[source]; needed > counted) {
        totalBytes_ += needed - counted;
        counted = needed;
    }
    if (totalBytes_ > maxImageBytes) {
        return error("images-too-large", "together, a shader's pictures may take at most {} MiB", maxImageBytes >> 20);
    }
    return {};
}

} // namespace noiselab
