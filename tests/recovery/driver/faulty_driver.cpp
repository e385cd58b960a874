// Preloaded into the program, this makes the real driver die or hang on shaders that declare certain names.

#include <dlfcn.h>
#include <glad/gl.h>
#include <sys/prctl.h>
#include <unistd.h>

#include <cstdio>
#include <cstdlib>
#include <string_view>

namespace {

template <typename Function>
Function real(const char* name) {
    return reinterpret_cast<Function>(reinterpret_cast<GLADloadfunc>(dlsym(RTLD_NEXT, "glfwGetProcAddress"))(name));
}

[[noreturn]] void crash() {
    // No core file is wanted.
    prctl(PR_SET_DUMPABLE, 0);
    std::abort();
}

[[noreturn]] void hang() {
    std::fputs("the driver hangs\n", stderr);
    while (true) {
        pause();
    }
}

void shaderSource(GLuint shader, GLsizei count, const GLchar* const* texts, const GLint* lengths) {
    const std::string_view text = lengths != nullptr ? std::string_view(*texts, *lengths) : *texts;
    if (text.find("crashesTheCompiler") != std::string_view::npos) {
        crash();
    }
    real<PFNGLSHADERSOURCEPROC>("glShaderSource")(shader, count, texts, lengths);
}

bool programUses(const char* uniform) {
    GLint program = 0;
    real<PFNGLGETINTEGERVPROC>("glGetIntegerv")(GL_CURRENT_PROGRAM, &program);
    return real<PFNGLGETUNIFORMLOCATIONPROC>("glGetUniformLocation")(program, uniform) >= 0;
}

void drawArrays(GLenum mode, GLint first, GLsizei count) {
    if (programUses("crashesWhenDrawn")) {
        crash();
    }
    if (programUses("hangsWhenDrawn")) {
        hang();
    }
    real<PFNGLDRAWARRAYSPROC>("glDrawArrays")(mode, first, count);
}

} // namespace

extern "C" GLADapiproc glfwGetProcAddress(const char* name) {
    const std::string_view wanted = name;
    return wanted == "glShaderSource" ? reinterpret_cast<GLADapiproc>(shaderSource)
           : wanted == "glDrawArrays" ? reinterpret_cast<GLADapiproc>(drawArrays)
                                      : real<GLADapiproc>(name);
}
