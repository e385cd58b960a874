#pragma once

#include <glad/gl.h>

#include <utility>

namespace noiselab::gl {

/// Owns one GL object. It must die before its context, on the thread that has the context.
class Handle {
public:
    using Release = void (*)(GLuint);

    Handle(GLuint id, Release release) : id_(id), release_(release) {}
    Handle(Handle&& other) noexcept : id_(std::exchange(other.id_, 0)), release_(other.release_) {}
    Handle& operator=(Handle&& other) noexcept {
        std::swap(id_, other.id_);
        std::swap(release_, other.release_);
        return *this;
    }
    ~Handle() {
        if (id_ != 0) {
            release_(id_);
        }
    }

    /// For objects of the `glGenX`, `glDeleteX` kind.
    template <auto& Generate, auto& Delete>
    [[nodiscard]] static Handle generate() {
        GLuint id = 0;
        Generate(1, &id);
        return {id, [](GLuint dying) { Delete(1, &dying); }};
    }

    [[nodiscard]] GLuint id() const { return id_; }

private:
    GLuint id_;
    Release release_;
};

} // namespace noiselab::gl
