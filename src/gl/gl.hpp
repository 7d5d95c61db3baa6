// OpenGL itself, and owners for its objects.
#pragma once

#include <GL/glew.h>

#include <array>
#include <utility>

#include "scene/color.hpp"

namespace mirrorlab {

/// Owns one GL object, and deletes it. Its context must still be current then.
template <class Kind>
class GlObject {
public:
    GlObject() : name_(Kind::create()) {}
    GlObject(GlObject&& other) noexcept : name_(std::exchange(other.name_, 0)) {}
    GlObject& operator=(GlObject&& other) noexcept {
        std::swap(name_, other.name_);
        return *this;
    }
    GlObject(const GlObject&) = delete;
    GlObject& operator=(const GlObject&) = delete;
    ~GlObject() {
        if (name_ != 0) Kind::destroy(name_);
    }

    GLuint name() const { return name_; }

private:
    GLuint name_;
};

namespace kind {

template <class Generate>
GLuint generated(Generate generate) {
    GLuint name = 0;
    generate(1, &name);
    return name;
}

struct Buffer {
    static GLuint create() { return generated(glGenBuffers); }
    static void destroy(GLuint name) { glDeleteBuffers(1, &name); }
};
struct Texture {
    static GLuint create() { return generated(glGenTextures); }
    static void destroy(GLuint name) { glDeleteTextures(1, &name); }
};
struct Framebuffer {
    static GLuint create() { return generated(glGenFramebuffers); }
    static void destroy(GLuint name) { glDeleteFramebuffers(1, &name); }
};
struct Renderbuffer {
    static GLuint create() { return generated(glGenRenderbuffers); }
    static void destroy(GLuint name) { glDeleteRenderbuffers(1, &name); }
};
struct Query {
    static GLuint create() { return generated(glGenQueries); }
    static void destroy(GLuint name) { glDeleteQueries(1, &name); }
};
struct Program {
    static GLuint create() { return glCreateProgram(); }
    static void destroy(GLuint name) { glDeleteProgram(name); }
};

}  // namespace kind

using GlBuffer = GlObject<kind::Buffer>;
using GlTexture = GlObject<kind::Texture>;
using GlFramebuffer = GlObject<kind::Framebuffer>;
using GlRenderbuffer = GlObject<kind::Renderbuffer>;
using GlQuery = GlObject<kind::Query>;
using GlProgram = GlObject<kind::Program>;

inline void setEnabled(GLenum capability, bool enabled) {
    if (enabled)
        glEnable(capability);
    else
        glDisable(capability);
}

inline bool hasDepthClamp() { return GLEW_VERSION_3_2 != GL_FALSE || GLEW_ARB_depth_clamp != GL_FALSE; }

inline GLint getInteger(GLenum name) {
    GLint value = 0;
    glGetIntegerv(name, &value);
    return value;
}

using Rgba = std::array<GLfloat, 4>;
inline Rgba rgba(Color color, float alpha = 1) { return {color.r, color.g, color.b, alpha}; }

}  // namespace mirrorlab
