#include "gl/program.hpp"

#include <algorithm>
#include <array>

namespace noiselab::gl {
namespace {

struct Shape {
    GLenum scalar = GL_INT;
    int count = 1;
    PFNGLUNIFORMMATRIX2FVPROC setMatrix = nullptr;
};

Shape shapeOf(GLenum type) {
    switch (type) {
    case GL_FLOAT: return {GL_FLOAT, 1};
    case GL_FLOAT_VEC2: return {GL_FLOAT, 2};
    case GL_FLOAT_VEC3: return {GL_FLOAT, 3};
    case GL_FLOAT_VEC4: return {GL_FLOAT, 4};
    case GL_UNSIGNED_INT: return {GL_UNSIGNED_INT, 1};
    case GL_UNSIGNED_INT_VEC2: return {GL_UNSIGNED_INT, 2};
    case GL_UNSIGNED_INT_VEC3: return {GL_UNSIGNED_INT, 3};
    case GL_UNSIGNED_INT_VEC4: return {GL_UNSIGNED_INT, 4};
    case GL_INT_VEC2:
    case GL_BOOL_VEC2: return {GL_INT, 2};
    case GL_INT_VEC3:
    case GL_BOOL_VEC3: return {GL_INT, 3};
    case GL_INT_VEC4:
    case GL_BOOL_VEC4: return {GL_INT, 4};
    case GL_FLOAT_MAT2: return {GL_FLOAT, 4, glUniformMatrix2fv};
    case GL_FLOAT_MAT3: return {GL_FLOAT, 9, glUniformMatrix3fv};
    case GL_FLOAT_MAT4: return {GL_FLOAT, 16, glUniformMatrix4fv};
    case GL_FLOAT_MAT2x3: return {GL_FLOAT, 6, glUniformMatrix2x3fv};
    case GL_FLOAT_MAT2x4: return {GL_FLOAT, 8, glUniformMatrix2x4fv};
    case GL_FLOAT_MAT3x2: return {GL_FLOAT, 6, glUniformMatrix3x2fv};
    case GL_FLOAT_MAT3x4: return {GL_FLOAT, 12, glUniformMatrix3x4fv};
    case GL_FLOAT_MAT4x2: return {GL_FLOAT, 8, glUniformMatrix4x2fv};
    case GL_FLOAT_MAT4x3: return {GL_FLOAT, 12, glUniformMatrix4x3fv};
    default: return {}; // int, bool and samplers
    }
}

template <typename Scalar>
std::array<Scalar, 16> convertedTo(std::span<const double> components) {
    std::array<Scalar, 16> scalars{};
    for (std::size_t i = 0; i < std::min(components.size(), scalars.size()); ++i) {
        scalars[i] = static_cast<Scalar>(components[i]);
    }
    return scalars;
}

template <typename Scalar>
std::vector<double> readUniform(void (*query)(GLuint, GLint, Scalar*), GLuint program, const ActiveUniform& uniform) {
    std::array<Scalar, 16> scalars{};
    query(program, uniform.location, scalars.data());
    return {scalars.begin(), scalars.begin() + shapeOf(uniform.type).count};
}

Status checkLog(GLuint object, GLenum question, PFNGLGETSHADERIVPROC ask, PFNGLGETSHADERINFOLOGPROC readLog) {
    GLint succeeded = GL_FALSE;
    ask(object, question, &succeeded);
    if (succeeded == GL_TRUE) {
        return {};
    }
    std::string log(std::size_t{1} << 16, '\0');
    GLsizei length = 0;
    readLog(object, static_cast<GLsizei>(log.size()), &length, log.data());
    log.resize(length);
    return error("driver-log", "{}", log);
}

Status attachShader(GLuint program, GLenum stage, std::string_view text) {
    const Handle shader(glCreateShader(stage), [](GLuint id) { glDeleteShader(id); });
    const char* start = text.data();
    const auto length = static_cast<GLint>(text.size());
    glShaderSource(shader.id(), 1, &start, &length);
    glCompileShader(shader.id());
    glAttachShader(program, shader.id());
    return checkLog(shader.id(), GL_COMPILE_STATUS, glGetShaderiv, glGetShaderInfoLog);
}

} // namespace

Program::Program()
    : program_(glCreateProgram(), [](GLuint id) { glDeleteProgram(id); }),
      vertexArray_(Handle::generate<glGenVertexArrays, glDeleteVertexArrays>()) {}

/// Two triangles would shade the pixels along their shared edge twice.
std::string Program::coveringTriangle(std::string_view declarations, std::string_view statements) {
    return fmt::format("#version 330 core\n{}\nvoid main() {{ {} "
                       "gl_Position = vec4(vec2(gl_VertexID & 1, gl_VertexID >> 1) * 4.0 - 1.0, 0.0, 1.0); }}\n",
                       declarations, statements);
}

Result<Program> Program::link(std::string_view fragmentText, std::string_view vertexText) {
    Program program;
    const GLuint id = program.program_.id();
    Status status = attachShader(id, GL_FRAGMENT_SHADER, fragmentText);
    if (status) {
        status = attachShader(id, GL_VERTEX_SHADER, vertexText.empty() ? coveringTriangle() : vertexText);
        status = status ? status : error(vertexLog, "{}", status.firstError().message);
    }
    if (!vertexText.empty()) {
        // For Geometry::capture.
        const char* captured = "gl_Position";
        glTransformFeedbackVaryings(id, 1, &captured, GL_INTERLEAVED_ATTRIBS);
    }
    if (status) {
        glLinkProgram(id);
        status = checkLog(id, GL_LINK_STATUS, glGetProgramiv, glGetProgramInfoLog);
    }
    if (!status) {
        return status.errors();
    }
    program.listUniforms();
    return program;
}

void Program::listUniforms() {
    GLint count = 0;
    glGetProgramiv(program_.id(), GL_ACTIVE_UNIFORMS, &count);
    for (GLint index = 0; index < count; ++index) {
        std::array<char, 1100> buffer{};
        GLint elements = 0;
        GLenum type = 0;
        glGetActiveUniform(program_.id(), index, buffer.size(), nullptr, &elements, &type, buffer.data());
        const std::string_view first = buffer.data();
        for (GLint element = 0; element < elements; ++element) {
            const std::string name =
                element == 0 ? std::string(first) : fmt::format("{}[{}]", first.substr(0, first.rfind('[')), element);
            uniforms_[name] = {glGetUniformLocation(program_.id(), name.c_str()), type};
        }
    }
}

void Program::drawOverViewport() const {
    glBindVertexArray(vertexArray_.id());
    glDrawArrays(GL_TRIANGLES, 0, 3);
}

const ActiveUniform* Program::find(std::string_view name) const {
    const auto found = uniforms_.find(name);
    return found == uniforms_.end() || found->second.location < 0 ? nullptr : &found->second;
}

void Program::set(std::string_view name, std::span<const double> components) const {
    if (const ActiveUniform* uniform = find(name)) {
        uniform->set(components);
    }
}

void ActiveUniform::set(std::span<const double> components) const {
    const Shape shape = shapeOf(type);
    if (shape.setMatrix != nullptr) {
        shape.setMatrix(location, 1, GL_FALSE, convertedTo<GLfloat>(components).data());
    } else if (shape.scalar == GL_FLOAT) {
        const std::array setters{glUniform1fv, glUniform2fv, glUniform3fv, glUniform4fv};
        setters[shape.count - 1](location, 1, convertedTo<GLfloat>(components).data());
    } else if (shape.scalar == GL_INT) {
        const std::array setters{glUniform1iv, glUniform2iv, glUniform3iv, glUniform4iv};
        setters[shape.count - 1](location, 1, convertedTo<GLint>(components).data());
    } else {
        const std::array setters{glUniform1uiv, glUniform2uiv, glUniform3uiv, glUniform4uiv};
        setters[shape.count - 1](location, 1, convertedTo<GLuint>(components).data());
    }
}

std::vector<double> Program::get(const ActiveUniform& uniform) const {
    switch (shapeOf(uniform.type).scalar) {
    case GL_FLOAT: return readUniform(glGetUniformfv, program_.id(), uniform);
    case GL_INT: return readUniform(glGetUniformiv, program_.id(), uniform);
    default: return readUniform(glGetUniformuiv, program_.id(), uniform);
    }
}

} // namespace noiselab::gl
