#include "gl/program.hpp"

#include <array>
#include <stdexcept>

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

GlProgram linkProgram(const std::string& head, const char* vertexSource, const char* fragmentSource) {
    GlProgram program;
    attach(program.name(), GL_VERTEX_SHADER, head + vertexSource);
    attach(program.name(), GL_FRAGMENT_SHADER, head + fragmentSource);
    glLinkProgram(program.name());

    GLint linked = GL_FALSE;
    glGetProgramiv(program.name(), GL_LINK_STATUS, &linked);
    if (linked == GL_TRUE) return program;
    std::array<char, 500> log{};
    glGetProgramInfoLog(program.name(), static_cast<GLsizei>(log.size()), nullptr, log.data());
    throw std::runtime_error(std::string("the graphics driver refuses a shader: ") + log.data());
}

void setUniform(GLint location, const Matrix& matrix) {
    std::array<GLfloat, 16> elements{};
    for (std::size_t i = 0; i < elements.size(); ++i) elements[i] = static_cast<GLfloat>(matrix.elements[i]);
    glUniformMatrix4fv(location, 1, GL_FALSE, elements.data());
}

}  // namespace mirrorlab
