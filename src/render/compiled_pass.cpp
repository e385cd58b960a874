#include "render/compiled_pass.hpp"

#include "gl/driver.hpp"
#include "glsl/errors/explain.hpp"
#include "glsl/rewrite/fragment_interface.hpp"
#include "glsl/rewrite/rename.hpp"
#include "render/built_in_values.hpp"

#include <algorithm>

namespace noiselab {
namespace {

GLenum targetOf(glsl::SamplerShape shape) {
    constexpr std::array<GLenum, 3> targets{GL_TEXTURE_2D, GL_TEXTURE_CUBE_MAP, GL_TEXTURE_3D};
    return targets.at(static_cast<std::size_t>(shape));
}

std::shared_ptr<const gl::Handle> makeSampler(const Sampling& sampling) {
    constexpr std::array<GLint, 3> filters{GL_NEAREST, GL_LINEAR, GL_LINEAR_MIPMAP_LINEAR};
    constexpr std::array<GLint, 3> wraps{GL_REPEAT, GL_CLAMP_TO_EDGE, GL_MIRRORED_REPEAT};
    auto sampler = std::make_shared<const gl::Handle>(gl::Handle::generate<glGenSamplers, glDeleteSamplers>());
    const bool blocky = sampling.magnify.value_or(sampling.filter) == Filter::Nearest;
    glSamplerParameteri(sampler->id(), GL_TEXTURE_MIN_FILTER, filters.at(static_cast<std::size_t>(sampling.filter)));
    glSamplerParameteri(sampler->id(), GL_TEXTURE_MAG_FILTER, blocky ? GL_NEAREST : GL_LINEAR);
    for (const GLenum axis : {GL_TEXTURE_WRAP_S, GL_TEXTURE_WRAP_T, GL_TEXTURE_WRAP_R}) {
        glSamplerParameteri(sampler->id(), axis, wraps.at(static_cast<std::size_t>(sampling.wrap)));
    }
    return sampler;
}

Result<std::shared_ptr<const GpuCache::Linked>> link(const Sketch& sketch, const glsl::Translation& shader,
                                                     const GpuCache& older) {
    if (const auto known = older.programs.find(shader.programText()); known != older.programs.end()) {
        return known->second;
    }
    const glsl::Translation* vertex = shader.options.vertexBefore();
    const glsl::Wrapping quad = glsl::quadVertexWrapping();
    auto program = gl::Program::link(
        shader.text, vertex != nullptr ? vertex->text : gl::Program::coveringTriangle(quad.before, quad.setUp));
    if (!program) {
        const bool inVertex = vertex != nullptr && program.firstError().name == gl::Program::vertexLog;
        return glsl::explainLog(program.firstError().message.text(), inVertex ? *vertex : shader,
                                sketch.libraryFunctions());
    }
    Parameters initialValues;
    for (const glsl::Control& control : shader.uniforms.controls) {
        if (const gl::ActiveUniform* uniform = program->find(glsl::driverName(control.name))) {
            initialValues[control.name] = program->get(*uniform);
        }
    }
    return std::make_shared<const GpuCache::Linked>(GpuCache::Linked{std::move(*program), std::move(initialValues)});
}

Result<std::shared_ptr<const gl::Texture>> upload(const Picture& picture, const Binding& binding, const GpuCache& older,
                                                  GpuCache& cache) {
    const Size size = picture.image->size();
    if (std::max(size.width, size.height) > gl::maxTextureEdge()) {
        return error("image-too-large", "this picture is {}x{}, and this driver's limit is {} a side", size.width,
                     size.height, gl::maxTextureEdge())
            .in(picture.source);
    }
    const GpuCache::TextureKey key{
        picture.image,
        {targetOf(binding.shape), binding.sampling.topRowFirst, binding.sampling.topSliceFirst, binding.sampling.srgb}};
    auto& texture = cache.textures[key];
    if (!texture) {
        const auto known = older.textures.find(key);
        texture = known != older.textures.end() ? known->second : std::make_shared<gl::Texture>(*key.first, key.second);
    }
    if (binding.sampling.filter == Filter::Mipmap) {
        texture->bind();
        glGenerateMipmap(texture->target());
    }
    return texture;
}

} // namespace

Result<CompiledPass> CompiledPass::create(const Sketch& sketch, const Pass& pass, const GpuCache& older,
                                          GpuCache& cache) {
    auto linked = link(sketch, pass.shader, older);
    if (!linked) {
        return linked.errors();
    }
    CompiledPass compiled;
    compiled.pass_ = &pass;
    compiled.linked_ = cache.programs[pass.shader.programText()] = *linked;
    for (const glsl::Control& control : sketch.controls) {
        compiled.controlUniforms_.push_back((*linked)->program.find(glsl::driverName(control.name)));
    }
    for (const Binding& binding : pass.bindings) {
        Unit unit{&binding, (*linked)->program.find(glsl::driverName(binding.sampler)), nullptr,
                  makeSampler(binding.sampling)};
        if (const auto* picture = std::get_if<Picture>(&binding.input)) {
            auto texture = upload(*picture, binding, older, cache);
            if (!texture) {
                return texture.errors();
            }
            unit.picture = *texture;
        }
        compiled.units_.push_back(std::move(unit));
    }
    return compiled;
}

std::set<glsl::HostValue> CompiledPass::usedBuiltIns() const {
    std::set<glsl::HostValue> used;
    for (const glsl::BuiltInUniform& uniform : pass_->shader.uniforms.builtIn) {
        if (linked_->program.find(uniform.name) != nullptr) {
            used.insert(uniform.holds);
        }
    }
    return used;
}

bool CompiledPass::samples(const Binding& binding) const {
    return linked_->program.find(glsl::driverName(binding.sampler)) != nullptr;
}

bool CompiledPass::usesKeyboard() const {
    return std::ranges::any_of(units_,
                               [](const Unit& unit) { return std::holds_alternative<Keyboard>(unit.binding->input); });
}

Size CompiledPass::bindUnit(const Unit& unit, const Buffers& buffers, const std::optional<gl::Texture>& keyboard) {
    const auto* output = std::get_if<PassOutput>(&unit.binding->input);
    const gl::Texture* texture = output != nullptr ? &buffers.latest(output->pass).texture()
                                 : std::holds_alternative<Keyboard>(unit.binding->input) ? &*keyboard
                                                                                         : unit.picture.get();
    if (texture == nullptr) {
        glBindTexture(targetOf(unit.binding->shape), 0);
        return {};
    }
    texture->bind();
    if (texture != unit.picture.get() && unit.binding->sampling.filter == Filter::Mipmap) {
        glGenerateMipmap(GL_TEXTURE_2D);
    }
    return texture->size();
}

BoundPass CompiledPass::use(const Buffers& buffers, const FrameInputs& inputs, std::span<const glsl::Control> controls,
                            const Parameters& parameters, Size passSize, Size pixels, Rect tile) const {
    const gl::Program& program = linked_->program;
    program.use();
    if (pass_->shader.reportedLoopLimit) {
        buffers.cutLoops().bind();
    }
    auto keyboard = usesKeyboard() ? std::optional(gl::Texture(keyboardImage(inputs.keys))) : std::nullopt;
    std::map<std::string_view, Size> samplerSizes;
    GLuint unitsInUse = 0;
    for (const Unit& unit : units_) {
        // One that is never sampled still has a size, and may borrow the next unit to tell it.
        glActiveTexture(GL_TEXTURE0 + unitsInUse);
        samplerSizes[unit.binding->sampler] = bindUnit(unit, buffers, keyboard);
        if (unit.uniform != nullptr) {
            glBindSampler(unitsInUse, unit.sampler->id());
            unit.uniform->set(std::array{static_cast<double>(unitsInUse++)});
        }
    }
    for (const glsl::BuiltInUniform& uniform : pass_->shader.uniforms.builtIn) {
        const auto size = samplerSizes.find(uniform.sampler);
        program.set(uniform.name,
                    builtInValue(uniform.holds, inputs, passSize, size != samplerSizes.end() ? size->second : Size{}));
    }
    for (std::size_t index = 0; index < controls.size(); ++index) {
        if (const gl::ActiveUniform* uniform = controlUniforms_.at(index)) {
            uniform->set(valueOf(controls[index], parameters));
        }
    }
    for (const glsl::Translation* shader : {&pass_->shader, pass_->shader.options.vertexBefore()}) {
        for (const glsl::Control& number : shader != nullptr ? shader->liveNumbers : std::span<const glsl::Control>()) {
            program.set(number.name, valueOf(number, parameters));
        }
    }
    program.set(glsl::pixelSizeUniform, {static_cast<double>(passSize.width) / pixels.width,
                                         static_cast<double>(passSize.height) / pixels.height});
    program.set(glsl::tileUniform, {static_cast<double>(tile.x), static_cast<double>(tile.y),
                                    static_cast<double>(passSize.width), static_cast<double>(passSize.height)});
    return {program, std::move(keyboard)};
}

void CompiledPass::draw(const Buffers& buffers, const FrameInputs& inputs, std::span<const glsl::Control> controls,
                        const Parameters& parameters, Size passSize, Size pixels, Rect tile) const {
    use(buffers, inputs, controls, parameters, passSize, pixels, tile).program.drawOverViewport();
}

} // namespace noiselab
