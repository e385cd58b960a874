#include "gl/geometry.hpp"

namespace noiselab::gl {
namespace {

constexpr std::size_t triangleBytes = 3 * sizeof(GLuint);

Handle makeBuffer(GLenum target, std::size_t size, const void* bytes, GLenum usage) {
    Handle buffer = Handle::generate<glGenBuffers, glDeleteBuffers>();
    glBindBuffer(target, buffer.id());
    glBufferData(target, static_cast<GLsizeiptr>(size), bytes, usage);
    return buffer;
}

} // namespace

Geometry::Geometry(std::span<const std::byte> vertices, std::span<const std::byte> triangles)
    : array_(Handle::generate<glGenVertexArrays, glDeleteVertexArrays>()),
      vertices_(makeBuffer(GL_ARRAY_BUFFER, vertices.size(), vertices.data(), GL_STATIC_DRAW)),
      triangles_(makeBuffer(GL_COPY_WRITE_BUFFER, triangles.size(), triangles.data(), GL_STATIC_DRAW)),
      vertexCount_(vertices.size() / vertexBytes), triangleCount_(triangles.size() / triangleBytes) {
    glBindVertexArray(array_.id());
    glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, triangles_.id());
    for (const GLuint attribute : {0, 1, 2}) {
        glEnableVertexAttribArray(attribute);
        glVertexAttribPointer(attribute, attribute < 2 ? 3 : 2, GL_FLOAT, GL_FALSE, vertexBytes,
                              reinterpret_cast<const void*>(sizeof(float) * 3 * attribute));
    }
    glBindVertexArray(0);
}

void Geometry::draw(TriangleRun run, int instances) const {
    glBindVertexArray(array_.id());
    glDrawElementsInstanced(GL_TRIANGLES, static_cast<GLsizei>(3 * run.count), GL_UNSIGNED_INT,
                            reinterpret_cast<const void*>(run.first * triangleBytes), instances);
    glBindVertexArray(0);
}

std::vector<std::array<float, 4>> Geometry::capture(int instances) const {
    std::vector<std::array<float, 4>> positions(vertexCount_ * instances);
    const std::size_t size = std::span(positions).size_bytes();
    const Handle buffer = makeBuffer(GL_TRANSFORM_FEEDBACK_BUFFER, size, nullptr, GL_STREAM_READ);
    glBindBufferBase(GL_TRANSFORM_FEEDBACK_BUFFER, 0, buffer.id());
    glBindVertexArray(array_.id());
    glEnable(GL_RASTERIZER_DISCARD);
    glBeginTransformFeedback(GL_POINTS);
    glDrawArraysInstanced(GL_POINTS, 0, static_cast<GLsizei>(vertexCount_), instances);
    glEndTransformFeedback();
    glDisable(GL_RASTERIZER_DISCARD);
    glBindVertexArray(0);
    glGetBufferSubData(GL_TRANSFORM_FEEDBACK_BUFFER, 0, static_cast<GLsizeiptr>(size), positions.data());
    return positions;
}

} // namespace noiselab::gl
