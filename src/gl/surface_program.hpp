#pragma once

#include "gl/driver.hpp"
#include "gl/gl.hpp"
#include "plan/frame_plan.hpp"

namespace mirrorlab {

/// The program of shaders/phong.*. It reads the lights and the material from GL's own state.
class SurfaceProgram {
public:
    static constexpr GLenum firstMapUnit = 4;

    enum class LightKind { Sun, Lamp, Spot };  // numbered as in shaders/lighting.glsl

    struct LightUse {
        std::size_t number = 0;
        LightKind kind = LightKind::Sun;
        std::size_t mapCount = 0;  // its maps follow those of the lights before it
    };

    struct Options {
        std::vector<LightUse> lights{};
        bool textured = false;
        bool textureAlpha = false;
        bool bothSides = false;
        bool emissionMap = false;
        bool normalMap = false;
        bool chrome = false;
        bool addsEnvironment = false;  // only the first pass over chrome does
        bool shiny = false;
        bool foggy = false;

        /// What goes in front of the shaders' text.
        std::string definitions() const;
    };

    /// Gives nothing if the driver refuses it.
    static std::optional<SurfaceProgram> compile(Driver& driver, const Options& options);

    GLuint name() const { return program_.name(); }
    // While it is in use.
    void setMaterial(const Material& material) const;
    void setLookup(std::size_t map, const Matrix& meshToMap) const;

private:
    SurfaceProgram(GlProgram program, const Options& options);

    GlProgram program_;
    std::vector<GLint> lookups_;  // the uniforms' locations
};

}  // namespace mirrorlab
