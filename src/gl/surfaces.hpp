#pragma once

#include <map>

#include "gl/combiners.hpp"
#include "gl/mesh_buffers.hpp"
#include "gl/phong.hpp"
#include "gl/transcribed_gl.hpp"

namespace mirrorlab {

/// Sets up lights, material, textures and program for each draw, and changes only what differs from the last one.
class Surfaces {
public:
    explicit Surfaces(Driver& driver) : driver_(driver), textures_(driver) {}

    void beginFrame();
    /// Returns the vertex attributes that the draw then needs. They hold until the next call.
    Attributes apply(TranscribedGl& gl, const FramePlan& plan, const Step& step, const Draw& draw);
    /// Leaves plain, unlit drawing in the current colour.
    void applyPlain();

    void clear() {
        textures_.clear();
        tangents_.clear();
    }

private:
    /// All that `setUp` looks at, of which the colour is no part.
    struct ShadingState {
        Material material;
        Lighting lighting;
        ViewId view = 0;
        bool bothSides = false;

        bool operator==(const ShadingState&) const = default;
    };

    Material supported(const Draw& draw, const View& view);
    void setUp(const FramePlan& plan, const Step& step, const Material& material);
    void useProgram(GLuint program);

    Driver& driver_;
    Textures textures_;
    ResourceCache<Mesh, std::vector<Tangents>> tangents_;
    std::map<PhongProgram::Options, PhongProgram> programs_;
    std::vector<Rgba> colors_;  // of the vertices, for a draw that cannot use its mesh's own

    std::optional<ShadingState> shadingState_;
    GLenum unitsInUse_ = 0;
    GLuint program_ = 0;
};

}  // namespace mirrorlab
