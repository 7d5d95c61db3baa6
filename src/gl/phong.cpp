#include "gl/phong.hpp"

#include <stdexcept>

#include "phong_sources.hpp"
#include "plan/text.hpp"

namespace mirrorlab {
namespace {

void attach(GLuint program, GLenum stage, const std::string& source) {
    const GLuint shader = glCreateShader(stage);
    const char* text = source.c_str();
    glShaderSource(shader, 1, &text, nullptr);
    glCompileShader(shader);
    glAttachShader(program, shader);
    glDeleteShader(shader);  // it lives on until the program goes
}

}  // namespace

PhongProgram::PhongProgram(const Options& options) {
    const std::string head =
        concat("#version 120\n#define LIGHT_COUNT ", options.lightCount, "\n#define TEXTURED ", options.textured,
               "\n#define TEXTURE_ALPHA ", options.textureAlpha, "\n#define BOTH_SIDES ", options.bothSides, '\n');
    attach(name(), GL_VERTEX_SHADER, head + phongVertexSource);
    attach(name(), GL_FRAGMENT_SHADER, head + phongFragmentSource);
    glLinkProgram(name());

    GLint linked = GL_FALSE;
    glGetProgramiv(name(), GL_LINK_STATUS, &linked);
    if (linked == GL_TRUE) return;
    std::array<char, 500> log{};
    glGetProgramInfoLog(name(), static_cast<GLsizei>(log.size()), nullptr, log.data());
    throw std::runtime_error(concat("the graphics driver refuses the Phong shader: ", log.data()));
}

}  // namespace mirrorlab
