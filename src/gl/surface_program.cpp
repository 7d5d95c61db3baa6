#include "gl/surface_program.hpp"

#include <fmt/ranges.h>

#include "gl/combiners.hpp"
#include "gl/program.hpp"
#include "shader_sources.hpp"
#include "text/text.hpp"

namespace mirrorlab {

std::string SurfaceProgram::Options::definitions() const {
    std::string text = "#version 120\n#define ADD_EACH_LIGHT";
    std::vector<std::string> reaches(maxLights, "1.0");
    std::size_t maps = 0;
    for (const LightUse& light : lights) {
        text += fmt::format(" addLight(sum, point, facing, gl_LightSource[{0}], {1}, reach[{0}]);", light.number,
                            static_cast<int>(light.kind));
        const std::string_view lookUp = light.kind == LightKind::Sun ? "sunReaches" : "lampReaches";
        for (const std::size_t end = maps + light.mapCount; maps < end; ++maps)
            reaches[light.number] += fmt::format(" * {0}(shadowMaps[{1}], inMap[{1}])", lookUp, maps);
    }
    text += fmt::format("\n#define REACH_OF_EACH_LIGHT {}\n#define MAP_COUNT {}", fmt::join(reaches, ", "), maps);
    for (const auto& [name, isOn] : {std::pair("TEXTURED", textured),
                                     {"TEXTURE_ALPHA", textureAlpha},
                                     {"BOTH_SIDES", bothSides},
                                     {"EMISSION_MAP", emissionMap},
                                     {"NORMAL_MAP", normalMap},
                                     {"CHROME", chrome},
                                     {"ADDS_ENVIRONMENT", addsEnvironment},
                                     {"SHINY", shiny},
                                     {"FOGGY", foggy}})
        text += fmt::format("\n#define {} {:d}", name, isOn);
    return text + '\n';
}

std::optional<SurfaceProgram> SurfaceProgram::compile(Driver& driver, const Options& options) {
    auto program = linkProgram(driver, options.definitions(), phongVertexSource,
                               fmt::format("{}{}", lightingSource, phongFragmentSource));
    if (!program) return std::nullopt;
    return SurfaceProgram(std::move(*program), options);
}

SurfaceProgram::SurfaceProgram(GlProgram program, const Options& options) : program_(std::move(program)) {
    const auto locationOf = [&](const std::string& uniform) { return glGetUniformLocation(name(), uniform.c_str()); };
    const GLint inUse = getInteger(GL_CURRENT_PROGRAM);
    glUseProgram(name());
    glUniform1i(locationOf("environment"), 1);
    glUniform1i(locationOf("normalMap"), normalMapUnit);
    glUniform1i(locationOf("emissionMap"), textureUnits - 1);
    for (const LightUse& light : options.lights)
        for (std::size_t i = 0; i < light.mapCount; ++i) {
            glUniform1i(locationOf(fmt::format("shadowMaps[{}]", lookups_.size())),
                        static_cast<GLint>(firstMapUnit + lookups_.size()));
            lookups_.push_back(locationOf(fmt::format("meshToMap[{}]", lookups_.size())));
        }
    glUseProgram(static_cast<GLuint>(inUse));
}

void SurfaceProgram::setMaterial(const Material& material) const {
    const auto setColor = [&](const char* uniform, Color color) {
        glUniform3f(glGetUniformLocation(name(), uniform), color.r, color.g, color.b);
    };
    setColor("emission", material.emission);
    setColor("chromeShare", material.chromeTint * material.chrome);
}

void SurfaceProgram::setLookup(std::size_t map, const Matrix& meshToMap) const { setUniform(lookups_[map], meshToMap); }

}  // namespace mirrorlab
