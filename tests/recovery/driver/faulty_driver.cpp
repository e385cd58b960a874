// Preloaded into the program, this makes the real driver die or hang on shaders that hold certain names or numbers.

#include <dlfcn.h>
#include <glad/gl.h>
#include <sys/prctl.h>
#include <unistd.h>

#include <chrono>
#include <cstdio>
#include <cstdlib>
#include <optional>
#include <string>
#include <string_view>
#include <thread>
#include <vector>

namespace {

template <typename Function>
Function real(const char* name) {
    return reinterpret_cast<Function>(reinterpret_cast<GLADloadfunc>(dlsym(RTLD_NEXT, "eglGetProcAddress"))(name));
}

[[noreturn]] void crash() {
    // No core file is wanted.
    prctl(PR_SET_DUMPABLE, 0);
    std::abort();
}

[[noreturn]] void hang() {
    // The test sees the hang by this file, in the folder where the program was started.
    std::fclose(std::fopen("hanging", "w"));
    while (true) {
        pause();
    }
}

/// It stops at a gigabyte, which is above the limit that the tests set.
[[noreturn]] void fillMemory() {
    constexpr std::size_t piece = std::size_t{16} << 20;
    std::vector<std::string> pieces;
    while (pieces.size() < 64) {
        pieces.emplace_back(piece, 'x');
    }
    hang();
}

void shaderSource(GLuint shader, GLsizei count, const GLchar* const* texts, const GLint* lengths) {
    const std::string_view text = lengths != nullptr ? std::string_view(*texts, *lengths) : *texts;
    if (text.find("crashesTheCompiler") != std::string_view::npos) {
        crash();
    }
    if (text.find("slowsTheCompiler") != std::string_view::npos) {
        std::this_thread::sleep_for(std::chrono::milliseconds(50));
    }
    if (text.find("hangsTheCompiler") != std::string_view::npos || text.find("0.999876") != std::string_view::npos) {
        hang();
    }
    if (text.find("fillsTheMemory") != std::string_view::npos) {
        fillMemory();
    }
    real<PFNGLSHADERSOURCEPROC>("glShaderSource")(shader, count, texts, lengths);
}

/// Empty if the program in use lacks it.
std::optional<float> valueOf(const char* uniform) {
    GLint program = 0;
    real<PFNGLGETINTEGERVPROC>("glGetIntegerv")(GL_CURRENT_PROGRAM, &program);
    const GLint location = real<PFNGLGETUNIFORMLOCATIONPROC>("glGetUniformLocation")(program, uniform);
    if (location < 0) {
        return std::nullopt;
    }
    float value = 0;
    real<PFNGLGETUNIFORMFVPROC>("glGetUniformfv")(program, location, &value);
    return value;
}

void drawArrays(GLenum mode, GLint first, GLsizei count) {
    if (valueOf("crashesWhenDrawn") > 0) {
        crash();
    }
    if (valueOf("hangsWhenDrawn") > 0) {
        hang();
    }
    real<PFNGLDRAWARRAYSPROC>("glDrawArrays")(mode, first, count);
}

} // namespace

extern "C" GLADapiproc eglGetProcAddress(const char* name) {
    const std::string_view wanted = name;
    if (wanted == "glShaderSource") {
        return reinterpret_cast<GLADapiproc>(shaderSource);
    }
    return wanted == "glDrawArrays" ? reinterpret_cast<GLADapiproc>(drawArrays) : real<GLADapiproc>(name);
}
