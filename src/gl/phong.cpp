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

std::string PhongProgram::Options::definitions() const {
    std::string text = "#version 120\n#define ADD_EACH_LIGHT";
    std::size_t maps = 0;
    for (const LightUse& light : lights) {
        std::string reach = "1.0";
        for (const std::size_t end = maps + light.mapCount; maps < end; ++maps)
            reach += fmt::format(" * lookUp(shadowMaps[{0}], meshToMap[{0}])", maps);
        text += fmt::format(" addLight(gl_LightSource[{}], {}, {});", light.number, light.isSpot, reach);
    }
    text += fmt::format("\n#define MAP_COUNT {}", maps);
    for (const auto& [name, isOn] : {std::pair("TEXTURED", textured),
                                     {"TEXTURE_ALPHA", textureAlpha},
                                     {"BOTH_SIDES", bothSides},
                                     {"EMISSION_MAP", emissionMap},
                                     {"SHINY", shiny},

                                     {"FOGGY", foggy}})
        text += fmt::format("\n#define {} {:d}", name, isOn);
    return text + '\n';
}

PhongProgram::PhongProgram(const Options& options) {
    const std::string head = options.definitions();
    attach(name(), GL_VERTEX_SHADER, head + phongVertexSource);
    attach(name(), GL_FRAGMENT_SHADER, head + phongFragmentSource);
    glLinkProgram(name());

    GLint linked = GL_FALSE;
    glGetProgramiv(name(), GL_LINK_STATUS, &linked);
    if (linked == GL_FALSE) {
        std::array<char, 500> log{};
        glGetProgramInfoLog(name(), static_cast<GLsizei>(log.size()), nullptr, log.data());
        throw std::runtime_error(fmt::format("the graphics driver refuses the Phong shader: {}", log.data()));
    }

    const auto locationOf = [&](const std::string& uniform) { return glGetUniformLocation(name(), uniform.c_str()); };
    const GLint inUse = getInteger(GL_CURRENT_PROGRAM);
    glUseProgram(name());
    glUniform1i(locationOf("emissionMap"), textureUnits - 1);
    for (const LightUse& light : options.lights)
        for (std::size_t i = 0; i < light.mapCount; ++i) {
            glUniform1i(locationOf(fmt::format("shadowMaps[{}]", lookups_.size())),
                        static_cast<GLint>(firstMapUnit + lookups_.size()));
            lookups_.push_back(locationOf(fmt::format("meshToMap[{}]", lookups_.size())));
        }
    glUseProgram(static_cast<GLuint>(inUse));
}

void PhongProgram::setEmission(Color emission) const {
    glUniform3f(glGetUniformLocation(name(), "emission"), emission.r, emission.g, emission.b);
}

void PhongProgram::setLookup(std::size_t map, const Matrix& meshToMap) const {
    std::array<GLfloat, 16> elements{};
    std::transform(meshToMap.elements.begin(), meshToMap.elements.end(), elements.begin(),
                   [](double value) { return static_cast<GLfloat>(value); });
    glUniformMatrix4fv(lookups_[map], 1, GL_FALSE, elements.data());
}

}  // namespace mirrorlab
