#pragma once

#include "base/result.hpp"
#include "gl/handle.hpp"

#include <map>
#include <span>

namespace noiselab::gl {

/// A uniform that the linked program really uses. Each element of an array is one.
struct ActiveUniform {
    GLint location = -1;
    GLenum type = 0;

    /// In the program in use, by its declared type. Missing components are 0, spare ones are ignored.
    void set(std::span<const double> components) const;
};

/// A fragment shader, linked to be drawn over the whole viewport or after a vertex shader.
class Program {
public:
    /// On failure, the one diagnostic's message is the driver's raw log. Its name is `vertexLog` if that is
    /// about `vertexText`.
    [[nodiscard]] static Result<Program> link(std::string_view fragmentText, std::string_view vertexText = {});
    static constexpr std::string_view vertexLog = "vertex-log";

    /// A vertex shader for `drawOverViewport`. With no more in it, it is the one that `link` uses unless given another.
    [[nodiscard]] static std::string coveringTriangle(std::string_view declarations = {},
                                                      std::string_view statements = {});

    void use() const { glUseProgram(program_.id()); }
    void drawOverViewport() const;

    /// Null when the shader lacks it, or the driver found that it has no effect.
    [[nodiscard]] const ActiveUniform* find(std::string_view name) const;

    /// The same as `ActiveUniform::set`, if there is such a uniform.
    void set(std::string_view name, std::span<const double> components) const;
    void set(std::string_view name, std::initializer_list<double> components) const {
        set(name, std::span(components.begin(), components.size()));
    }

    /// The current value. Right after linking, that is the uniform's initialiser.
    [[nodiscard]] std::vector<double> get(const ActiveUniform& uniform) const;

private:
    Program();
    void listUniforms();

    Handle program_;
    Handle vertexArray_;
    std::map<std::string, ActiveUniform, std::less<>> uniforms_;
};

} // namespace noiselab::gl
