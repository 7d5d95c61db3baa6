#include "gl/surface_program.hpp"

#include "gl/combiners.hpp"
#include "gl/program.hpp"
#include "shader_sources.hpp"
#include "text/text.hpp"

namespace mirrorlab {

std::string SurfaceProgram::Options::definitions() const {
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

std::optional<SurfaceProgram> SurfaceProgram::compile(Driver& driver, const Options& options) {
    auto program = linkProgram(driver, options.definitions(), phongVertexSource, phongFragmentSource);
    if (!program) return std::nullopt;
    return SurfaceProgram(std::move(*program), options);
}

SurfaceProgram::SurfaceProgram(GlProgram program, const Options& options) : program_(std::move(program)) {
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

void SurfaceProgram::setEmission(Color emission) const {
    glUniform3f(glGetUniformLocation(name(), "emission"), emission.r, emission.g, emission.b);
}

void SurfaceProgram::setLookup(std::size_t map, const Matrix& meshToMap) const { setUniform(lookups_[map], meshToMap); }

}  // namespace mirrorlab
