#include "gl/driver.hpp"

#include "base/log.hpp"
#include "base/text.hpp"

#include <dlfcn.h>

#include <array>
#include <mutex>

namespace noiselab::gl {
namespace {

/// A driver that stops loops counts their iterations in one variable. LLVM's strength reduction follows that from loop
/// to loop, taking over twice as long for each, so sixteen calls of an fBm never finish compiling. Shaders run as fast
/// without it.
void turnOffStrengthReduction() {
    using ParseOptions = void (*)(int count, const char* const* options, const char* overview);
    if (const auto parse = reinterpret_cast<ParseOptions>(dlsym(RTLD_DEFAULT, "LLVMParseCommandLineOptions"))) {
        constexpr std::array options{"noiselab", "-disable-lsr"};
        parse(options.size(), options.data(), "");
    }
}

} // namespace

Status loadFunctions(GLADloadfunc findFunction) {
    if (gladLoadGL(findFunction) < GLAD_MAKE_VERSION(3, 3)) {
        return noOpenGl("the driver is older");
    }
    trace("drawing on " + rendererName());
    if (static std::once_flag once; stopsLoops()) {
        std::call_once(once, turnOffStrengthReduction);
    }
    resetState();
    return {};
}

void resetState() {
    // Dithering would make a pixel depend on where its tile lies.
    for (const GLenum feature : {GL_DITHER, GL_BLEND, GL_SCISSOR_TEST, GL_CULL_FACE, GL_DEPTH_TEST,
                                 GL_SAMPLE_ALPHA_TO_COVERAGE, GL_SAMPLE_ALPHA_TO_ONE}) {
        glDisable(feature);
    }
    glPolygonMode(GL_FRONT_AND_BACK, GL_FILL);
    glBlendEquation(GL_FUNC_ADD);
    glColorMask(GL_TRUE, GL_TRUE, GL_TRUE, GL_TRUE);
    // WebGL 2 always filters across a cube's faces.
    glEnable(GL_TEXTURE_CUBE_MAP_SEAMLESS);
    glBindBuffer(GL_PIXEL_PACK_BUFFER, 0);
    glPixelStorei(GL_PACK_ALIGNMENT, 1);
    glPixelStorei(GL_UNPACK_ALIGNMENT, 1);
}

Diagnostic noOpenGl(const Message& cause) {
    return error("no-opengl", "OpenGL 3.3 is not available: {}", cause)
        .withHint("update the graphics driver, or install Mesa's software renderer (libgl1-mesa-dri on Debian)");
}

std::string rendererName() {
    return reinterpret_cast<const char*>(glGetString(GL_RENDERER));
}

bool stopsLoops() {
    const std::string_view version = reinterpret_cast<const char*>(glGetString(GL_VERSION));
    const std::size_t mesa = version.find("Mesa ");
    return rendererName().find("llvmpipe") != std::string::npos && mesa != std::string_view::npos &&
           parseNumber<int>(version.substr(mesa + 5, 2)) < 25;
}

std::vector<std::string> extensionNames() {
    GLint count = 0;
    glGetIntegerv(GL_NUM_EXTENSIONS, &count);
    std::vector<std::string> names;
    names.reserve(count);
    for (GLint i = 0; i < count; ++i) {
        names.emplace_back(reinterpret_cast<const char*>(glGetStringi(GL_EXTENSIONS, i)));
    }
    return names;
}

int maxTextureEdge() {
    GLint edge = 0;
    glGetIntegerv(GL_MAX_TEXTURE_SIZE, &edge);
    return edge;
}

Diagnostic driverOutOfMemory() {
    return error("driver-out-of-memory", "the graphics driver ran out of memory on this shader")
        .withHint("drivers copy a function into each place that calls it: call large ones from a loop");
}

} // namespace noiselab::gl
