#include "remote/server/preview_run.hpp"

#include "base/unreached.hpp"

#include <glm/vec4.hpp>

#include <algorithm>
#include <cstring>

namespace noiselab::remote {
namespace {

/// `part` may reach outside the picture. There it holds `unreachedValue`.
Result<std::shared_ptr<const Image>> drawPart(const Canvas::Painter& paint, Size pixels, Rect part) {
    // The tile starts on even pixels, because derivatives use 2x2 quads.
    Rect tile{std::clamp(part.x, 0, pixels.width - 1) / 2 * 2, std::clamp(part.y, 0, pixels.height - 1) / 2 * 2};
    tile.size = {std::min(part.size.width + 1, pixels.width - tile.x),
                 std::min(part.size.height + 1, pixels.height - tile.y)};
    const auto target = gl::RenderTarget::create(tile.size, {.type = SampleType::Float32});
    RETURN_IF_FAILED(target);
    paint(*target, pixels, tile, Canvas::Detail::Full);
    const Image drawn = target->read();

    std::vector<glm::vec4> values;
    for (int y = part.y - tile.y; y < part.y - tile.y + part.size.height; ++y) {
        for (int x = part.x - tile.x; x < part.x - tile.x + part.size.width; ++x) {
            const bool inside = x >= 0 && y >= 0 && x < tile.size.width && y < tile.size.height;
            values.push_back(inside ? drawn.samples<glm::vec4>()[y * tile.size.width + x] : glm::vec4(unreachedValue));
        }
    }
    const auto image = std::make_shared<Image>(part.size, drawn.format());
    std::memcpy(image->bytes().data(), values.data(), image->bytes().size());
    return {image};
}

/// Makes a painter of the whole picture, which has the size `whole`, paint only `crop`.
Canvas::Painter cropped(Canvas::Painter paint, Size whole, Rect crop) {
    return [paint = std::move(paint), whole, crop](const gl::RenderTarget& target, Size pixels, Rect tile,
                                                   Canvas::Detail detail) {
        // A rough picture has fewer pixels than the crop.
        const glm::dvec2 scale =
            glm::dvec2(pixels.width, pixels.height) / glm::dvec2(crop.size.width, crop.size.height);
        const glm::ivec2 size = glm::round(glm::dvec2(whole.width, whole.height) * scale);
        const glm::ivec2 corner = glm::dvec2(crop.x, crop.y) * scale;
        paint(target, {size.x, size.y}, {tile.x + corner.x, tile.y + corner.y, tile.size}, detail);
    };
}

Result<Images> drawParts(const Canvas::Painter& paint, const PreviewShape& shape) {
    Images images;
    for (const Rect part : shape.parts) {
        const auto image = drawPart(paint, shape.pixels, part);
        RETURN_IF_FAILED(image);
        images.push_back(*image);
    }
    return images;
}

} // namespace

void PreviewRun::takeRenderer(const Renderer& renderer) {
    if (renderer_ && &renderer_->sketch() == &renderer.sketch()) {
        return;
    }
    if (!renderer_ || !renderer.drawsSameAs(*renderer_)) {
        run_.restart();
        canvas_.forgetCost(trianglesOf(renderer));
        drawn_.reset();
    }
    renderer_ = renderer;
}

Result<Images> PreviewRun::drawPicture(const Canvas::Painter& paint, const Moment& moment, const PreviewShape& shape) {
    if (drawn_ && sameMoment(*drawn_, moment) && canvas_.holds(shape.pixels, shape.type) && corner_ == shape.corner) {
        RETURN_IF_FAILED(canvas_.refine(paint));
    } else {
        if (drawn_ && *drawn_->parameters != *moment.parameters) {
            canvas_.doubtCost();
        }
        drawn_.reset();
        RETURN_IF_FAILED(canvas_.begin(paint, shape.pixels, shape.type));
        drawn_ = moment;
        corner_ = shape.corner;
    }
    if (!canvas_.sharp() && !shape.sendsRough) {
        return Images();
    }
    return Images{std::make_shared<const Image>(canvas_.picture()->read())};
}

Result<Drawn> PreviewRun::draw(const Renderer& renderer, const Moment& wanted, const PreviewShape& shape,
                               const PreviewRun* leader) {
    takeRenderer(renderer);
    if (leader == nullptr) {
        RETURN_IF_FAILED(run_.advance(renderer, wanted));
    }
    const BufferRun& run = leader != nullptr ? leader->run_ : run_;
    Drawn reply{.moment = run.reached(), .lagging = run_.behind(), .behind = true, .history = run_.takeHistoryUpdate()};
    if (!reply.moment) {
        return reply;
    }
    Canvas::Painter paint = painterOf(renderer, run.buffers(), *reply.moment);
    if (shape.corner) {
        paint = cropped(paint, reply.moment->inputs.size, {shape.corner->x, shape.corner->y, shape.pixels});
    }
    auto images = shape.parts.empty() ? drawPicture(paint, *reply.moment, shape) : drawParts(paint, shape);
    RETURN_IF_FAILED(images);
    reply.images = std::move(*images);
    reply.behind = reply.lagging || (shape.parts.empty() && !canvas_.sharp());
    reply.cost = run_.cost() + canvas_.cost();
    if (const Status loops = renderer.checkLoops(run.buffers()); !loops) {
        reply.loopErrors = loops.errors();
    }
    return reply;
}

std::optional<RunSnapshot> PreviewRun::snapshot() const {
    if (!run_.reached()) {
        return std::nullopt;
    }
    return RunSnapshot{*run_.reached(), run_.history().updateFrom(0), run_.buffers().read()};
}

} // namespace noiselab::remote
