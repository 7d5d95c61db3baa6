#include "gl/phong.hpp"

#include <stdexcept>

#include "gl/combiners.hpp"
#include "phong_sources.hpp"
#include "text/text.hpp"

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
    const std::string head = fmt::format(
        "#version 120\n#define LIGHT_COUNT {}\n#define TEXTURED {:d}\n#define TEXTURE_ALPHA {:d}\n"
        "#define BOTH_SIDES {:d}\n#define EMISSION_MAP {:d}\n",
        options.lightCount, options.textured, options.textureAlpha, options.bothSides, options.emissionMap);
    attach(name(), GL_VERTEX_SHADER, head + phongVertexSource);
    attach(name(), GL_FRAGMENT_SHADER, head + phongFragmentSource);
    glLinkProgram(name());

    GLint linked = GL_FALSE;
    glGetProgramiv(name(), GL_LINK_STATUS, &linked);
    if (linked == GL_TRUE) return;
    std::array<char, 500> log{};
    glGetProgramInfoLog(name(), static_cast<GLsizei>(log.size()), nullptr, log.data());
    throw std::runtime_error(fmt::format("the graphics driver refuses the Phong shader: {}", log.data()));
}

void PhongProgram::setEmission(Color color) const {
    glUniform3f(glGetUniformLocation(name(), "emission"), color.r, color.g, color.b);
    glUniform1i(glGetUniformLocation(name(), "emissionMap"), textureUnits - 1);
}

}  // namespace mirrorlab
