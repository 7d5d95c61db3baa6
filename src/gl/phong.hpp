#pragma once

#include "gl/gl.hpp"
#include "plan/frame_plan.hpp"

namespace mirrorlab {

/// The program of shaders/phong.*. It reads the lights and the material from GL's own state.
class PhongProgram {
public:
    struct Options {
        int lightCount = 0;
        bool textured = false;
        bool textureAlpha = false;
        bool bothSides = false;
        bool emissionMap = false;

        auto operator<=>(const Options&) const = default;
    };

    /// Throws, with the compiler's message, if the driver refuses it.
    explicit PhongProgram(const Options& options);

    GLuint name() const { return program_.name(); }
    /// While it is in use.
    void setEmission(Color color) const;

private:
    GlProgram program_;
};

}  // namespace mirrorlab
