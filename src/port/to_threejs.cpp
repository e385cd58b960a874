#include "os/folders.hpp"
#include "os/read_file.hpp"
#include "port/page_text.hpp"
#include "port/targets.hpp"
#include "port/three_material.hpp"

#include <nlohmann/json.hpp>

namespace noiselab::port {
namespace {

using Json = nlohmann::ordered_json;

Json listOf(const glm::dvec3& vector) {
    return {vector.x, vector.y, vector.z};
}

class PageWriter {
public:
    PageWriter(const Request& request, Diagnostics& warnings)
        : request_(request), sketch_(*request.sketch), warnings_(warnings) {}

    Result<std::string> run() {
        const std::vector<const Pass*> passes = passesShown();
        RETURN_IF_FAILED(checkSize(passes));
        std::string script = "const passes = [\n";
        for (const Pass* pass : passes) {
            const auto material = materialOf(*pass, request_.values, warnings_);
            RETURN_IF_FAILED(material);
            script += describe(*pass, *material);
        }
        script += fmt::format("];\n\nconst stage = {};\n", sketch_.stage ? describeStage(passes).dump() : "null");
        return fillTemplate(script);
    }

private:
    [[nodiscard]] StageView view() const { return request_.view.value_or(sketch_.stage->defaultView); }

    [[nodiscard]] std::vector<const Pass*> passesShown() const {
        std::vector<const Pass*> passes = sketch_.allPasses();
        if (sketch_.stage && sketch_.stage->shading && view().lit) {
            passes.push_back(&*sketch_.stage->shading);
        }
        return passes;
    }

    /// Browsers refuse a string of half a gigabyte.
    [[nodiscard]] Status checkSize(std::span<const Pass* const> passes) const {
        constexpr std::size_t mostBytes = std::size_t{256} << 20;
        std::map<const void*, std::size_t> sizes;
        for (const Pass* pass : passes) {
            for (const Binding& binding : pass->bindings) {
                if (const auto* picture = std::get_if<Picture>(&binding.input); picture != nullptr && binding.sampled) {
                    sizes[picture->image.get()] = picture->image->bytes().size();
                }
            }
        }
        if (sketch_.stage) {
            for (const StagePart& part : sketch_.stage->parts) {
                const Mesh& mesh = part.mesh->mesh;
                sizes[&mesh] = std::span(mesh.vertices).size_bytes() + std::span(mesh.triangles).size_bytes();
            }
        }
        std::size_t total = 0;
        for (const auto& [owner, size] : sizes) {
            total += size;
        }
        if (total > mostBytes) {
            return error("page-too-large", "a page may hold 256 MiB of pictures and meshes, and these are {} MiB",
                         total >> 20);
        }
        return {};
    }

    /// Returns the id of the element that holds `bytes`.
    std::string embed(std::span<const std::byte> bytes) {
        const auto [known, added] = ids_.try_emplace(bytes.data(), fmt::format("data{}", ids_.size()));
        if (added) {
            data_ += fmt::format("<script type=\"application/octet-stream\" id=\"{}\">\n{}</script>\n", known->second,
                                 packedText(bytes));
        }
        return known->second;
    }

    Json describeInput(const Binding& binding) {
        const Sampling& sampling = binding.sampling;
        Json input{{"filter", filterNames.at(static_cast<std::size_t>(sampling.filter))},
                   {"magnify", filterNames.at(static_cast<std::size_t>(sampling.magnify.value_or(sampling.filter)))},
                   {"wrap", wrapNames.at(static_cast<std::size_t>(sampling.wrap))}};
        if (const auto* output = std::get_if<PassOutput>(&binding.input)) {
            input["pass"] = output->pass;
        } else if (const auto* picture = std::get_if<Picture>(&binding.input)) {
            const Image& image = *picture->image;
            input.update({{"data", embed(image.bytes())},
                          {"size", {image.size().width, image.size().height}},
                          {"channels", image.format().channels},
                          {"sampleBytes", image.format().sampleBytes()},
                          {"sampler", glsl::samplerTypeName(binding.shape)},
                          {"topRowFirst", sampling.topRowFirst},
                          {"topSliceFirst", sampling.topSliceFirst},
                          {"srgb", sampling.srgb}});
        } else {
            input["keyboard"] = true;
        }
        return input;
    }

    std::string describe(const Pass& pass, const ThreeMaterial& material) {
        std::string values;
        for (const auto& [name, value] : material.values) {
            values += fmt::format("        {}: {{ value: {} }},\n", name, value);
        }
        Json builtIns = Json::object();
        for (const ThreeBuiltIn& builtIn : material.builtIns) {
            builtIns[builtIn.uniform] = {builtIn.source, builtIn.components};
        }
        Json inputs = Json::object();
        for (const auto& [name, binding] : material.samplers) {
            if (binding->sampled && !std::holds_alternative<Unbound>(binding->input)) {
                inputs[name] = describeInput(*binding);
            }
        }
        const std::optional<Size>& fixed = pass.size.fixed;
        Json buffer;
        if (pass.buffered && fixed) {
            buffer = Json{{"size", {fixed->width, fixed->height}}};
        } else if (pass.buffered) {
            buffer = Json{{"scale", pass.size.scale}};
        }
        return fmt::format("  {{\n    material: new THREE.ShaderMaterial({{\n      glslVersion: THREE.GLSL3,\n      "
                           "uniforms: {{\n{}      }},\n"
                           "      vertexShader: {},\n      fragmentShader: {},\n    }}),\n    feeds: {},\n    inputs: "
                           "{},\n    buffer: {},\n  }},\n",
                           values, templateLiteral("\n" + material.vertexShader),
                           templateLiteral("\n" + material.fragmentShader), builtIns.dump(), inputs.dump(),
                           buffer.dump());
    }

    Json describePart(const StagePart& part, const Pass& pass, std::span<const Pass* const> passes) {
        const Mesh& mesh = part.mesh->mesh;
        return {{"pass", std::ranges::find(passes, &pass) - passes.begin()},
                {"vertices", embed(std::as_bytes(std::span(mesh.vertices)))},
                {"triangles", embed(std::as_bytes(std::span(mesh.triangles)))},
                {"instances", part.instances},
                {"bothSides", !mesh.closed || pass.shader.discards || sketch_.stage->cutout},
                {"uvAspect", pass.shader.wrapsMesh && sketch_.passes.size() == 1 ? Json(mesh.uvAspect) : Json()}};
    }

    Json describeStage(std::span<const Pass* const> passes) {
        const MeshStage& stage = *sketch_.stage;
        const StageView shown = view();
        Json parts = Json::array();
        for (const StagePart& part : stage.parts) {
            parts.push_back(describePart(part, part.pass ? *part.pass : sketch_.passes.back(), passes));
        }
        if (stage.shading && shown.lit) {
            Json shading = describePart(stage.parts.front(), *stage.shading, passes);
            shading.update({{"multiplies", true}, {"bothSides", parts[0]["bothSides"]}});
            parts.push_back(shading);
        }
        if (shown.wireframe) {
            warnings_.push_back(warning("port-leaves-out", "the wireframe is left out"));
        }
        return {{"camera", listOf(shown.camera.position())},
                {"target", listOf(shown.camera.target)},
                {"fieldOfView", OrbitCamera::fieldOfView},
                {"light", listOf(shown.light.direction())},
                {"turntable", shown.turntable},
                {"relief", shown.relief},
                {"density", stage.choice.density},
                {"backdrop", {listOf(stage.backdrop[0]), listOf(stage.backdrop[1])}},
                {"cutout", stage.cutout},
                {"parts", parts}};
    }

    /// The template is scanned only once, so that the user's text is never taken for a placeholder.
    Result<std::string> fillTemplate(const std::string& script) const {
        std::map<std::string_view, std::string> parts{
            {"title", htmlText(request_.name)}, {"sketch", script}, {"data", data_}};
        const bool samples =
            std::ranges::any_of(sketch_.allPasses(), [](const Pass* pass) { return !pass->bindings.empty(); });
        const std::array<std::pair<std::string_view, bool>, 4> files{{{"page.html", true},
                                                                      {"unpack.js", !data_.empty()},
                                                                      {"inputs.js", samples},
                                                                      {"stage.js", sketch_.stage != nullptr}}};
        for (const auto& [name, needed] : files) {
            const auto file = needed ? readFile(shippedPath("assets/threejs") / name) : FileContents{};
            RETURN_IF_FAILED(file);
            parts[name] = file->bytes;
        }
        std::string page;
        std::string_view rest = parts["page.html"];
        for (std::size_t open = rest.find("{{"); open != std::string_view::npos; open = rest.find("{{")) {
            const std::size_t close = rest.find("}}", open);
            page.append(rest.substr(0, open)).append(parts[rest.substr(open + 2, close - open - 2)]);
            rest.remove_prefix(std::min(close, rest.size() - 2) + 2);
        }
        return page.append(rest);
    }

    const Request& request_;
    const Sketch& sketch_;
    Diagnostics& warnings_;
    std::map<const std::byte*, std::string> ids_;
    std::string data_;
};

} // namespace

Result<std::string> toThreeJs(const Request& request, Diagnostics& warnings) {
    return PageWriter(request, warnings).run();
}

} // namespace noiselab::port
