#include "gl/program.hpp"

#include <array>

namespace mirrorlab {
namespace {

/// Of a shader or a program. `getLog` is GL's function for that kind.
template <class GetLog>
std::string logOf(GLuint object, GetLog getLog) {
    std::array<char, 2000> log{};  // the first messages are the ones that matter
    getLog(object, static_cast<GLsizei>(log.size()), nullptr, log.data());
    std::string text = log.data();
    text.erase(text.find_last_not_of(" \r\n") + 1);
    return text.empty() ? "" : text + '\n';
}

/// Returns the compiler's log.
std::string attach(GLuint program, GLenum stage, const std::string& source) {
    const GLuint shader = glCreateShader(stage);
    const char* text = source.c_str();
    glShaderSource(shader, 1, &text, nullptr);
    glCompileShader(shader);
    glAttachShader(program, shader);
    glDeleteShader(shader);  // it lives on until the program goes
    return logOf(shader, glGetShaderInfoLog);
}

}  // namespace

std::optional<GlProgram> linkProgram(Driver& driver, const std::string& head, const std::string& vertexSource,
                                     const std::string& fragmentSource) {
    if (!driver.shaders) return std::nullopt;
    GlProgram program;
    std::string log = attach(program.name(), GL_VERTEX_SHADER, head + vertexSource);
    log += attach(program.name(), GL_FRAGMENT_SHADER, head + fragmentSource);
    glLinkProgram(program.name());

    GLint linked = GL_FALSE;
    glGetProgramiv(program.name(), GL_LINK_STATUS, &linked);
    if (linked == GL_TRUE) return program;
    log += logOf(program.name(), glGetProgramInfoLog);
    if (!log.empty()) log.pop_back();  // the end of the last line
    driver.giveUpShaders(log);
    return std::nullopt;
}

void setUniform(GLint location, const Matrix& matrix) {
    std::array<GLfloat, 16> elements{};
    for (std::size_t i = 0; i < elements.size(); ++i) elements[i] = static_cast<GLfloat>(matrix.elements[i]);
    glUniformMatrix4fv(location, 1, GL_FALSE, elements.data());
}

}  // namespace mirrorlab
