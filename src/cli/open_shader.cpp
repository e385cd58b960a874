#include "cli/open_shader.hpp"

#include "lesson/chapters.hpp"
#include "os/folders.hpp"
#include "os/read_file.hpp"

#include <cstdio>

namespace noiselab::cli {

Result<OpenShader> openShader(const std::string& shader, const ShaderArguments& arguments) {
    LoadOptions options = arguments.load;
    options.glsl.includePaths.library = shippedPath("shaders");
    const auto chapters = loadChapters(shippedPath("assets"), shippedPath("shaders"), readFile);
    const auto path = chapters ? resolveShader(shader, *chapters) : chapters.errors();
    auto renderer = path ? Renderer::load(*path, options, readFile) : path.errors();
    if (!renderer) {
        return renderer.errors();
    }
    const Status named = checkTextureNames(options.textures, renderer->sketch());
    auto parameters = named ? parseAssignments(arguments.assignments, renderer->controls()) : named.errors();
    if (!parameters) {
        return parameters.firstError().in(shader);
    }
    print(renderer->sketch().warnings);
    return OpenShader{std::move(*renderer), std::move(*parameters)};
}

void print(const Diagnostics& diagnostics) {
    std::fputs(describe(diagnostics).c_str(), stderr);
}

} // namespace noiselab::cli
