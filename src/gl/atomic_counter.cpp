#include "gl/atomic_counter.hpp"

#include "gl/driver.hpp"

#include <algorithm>

namespace noiselab::gl {
namespace {

// From GL_ARB_shader_atomic_counters, which needs no functions beyond those of 3.3.
constexpr GLenum atomicCounterBuffer = 0x92C0;
constexpr GLenum maxVertexAtomicCounters = 0x92D2;

constexpr GLuint zeroCount = 0;

} // namespace

AtomicCounter::AtomicCounter() : buffer_(Handle::generate<glGenBuffers, glDeleteBuffers>()) {
    glBindBuffer(GL_COPY_WRITE_BUFFER, buffer_.id());
    glBufferData(GL_COPY_WRITE_BUFFER, sizeof zeroCount, &zeroCount, GL_DYNAMIC_READ);
}

bool AtomicCounter::available() {
    const std::vector<std::string> names = extensionNames();
    GLint inVertexShaders = 0;
    if (std::ranges::count(names, "GL_ARB_shader_atomic_counters") != 0) {
        glGetIntegerv(maxVertexAtomicCounters, &inVertexShaders);
    }
    return inVertexShaders > 0;
}

void AtomicCounter::bind() const {
    glBindBufferBase(atomicCounterBuffer, 0, buffer_.id());
}

GLuint AtomicCounter::take() const {
    glFinish();
    GLuint count = 0;
    glBindBuffer(GL_COPY_WRITE_BUFFER, buffer_.id());
    glGetBufferSubData(GL_COPY_WRITE_BUFFER, 0, sizeof count, &count);
    if (count != 0) {
        glBufferSubData(GL_COPY_WRITE_BUFFER, 0, sizeof zeroCount, &zeroCount);
    }
    return count;
}

} // namespace noiselab::gl
