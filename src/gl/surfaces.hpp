#pragma once

#include <map>

#include "gl/combiners.hpp"
#include "gl/cut_lighting.hpp"
#include "gl/mesh_buffers.hpp"
#include "gl/surface_program.hpp"
#include "gl/transcribed_gl.hpp"

namespace mirrorlab {

/// Sets up lights, material, textures and program for each draw, and changes only what differs from the last one.
class Surfaces {
public:
    Surfaces(Driver& driver, const ShadowTextures& shadowMaps)
        : driver_(driver), shadowMaps_(shadowMaps), textures_(driver) {}

    void beginFrame(const Scene& scene);
    /// Returns the vertex attributes that the draw then needs. They hold until the next call.
    Attributes apply(TranscribedGl& gl, const FramePlan& plan, const Step& step, const Draw& draw);
    /// Leaves plain, unlit drawing in the current colour.
    void applyPlain();

    Textures& textures() { return textures_; }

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
        bool bothSides = false, foggy = false;

        bool operator==(const ShadingState&) const = default;
    };

    Attributes applyBump(const FramePlan& plan, const Step& step, const Draw& draw, const Material& material);
    void lightCutMesh(const FramePlan& plan, const Step& step, const Draw& draw, Attributes& attributes);
    void setUp(const FramePlan& plan, const Step& step, const Material& material);
    void loadLookups(const FramePlan& plan, const Step& step, const Draw& draw);
    /// Compiled on first use. Null if the driver refuses it.
    const SurfaceProgram* programFor(const SurfaceProgram::Options& options);
    void useProgram(const SurfaceProgram* program);

    Driver& driver_;
    const ShadowTextures& shadowMaps_;
    Textures textures_;
    ResourceCache<Mesh, std::vector<Tangents>> tangents_;
    std::map<std::string, std::optional<SurfaceProgram>> programs_;  // by their definitions
    std::vector<Rgba> colors_;  // of the vertices, for a draw that cannot use its mesh's own
    VertexLight cutLight_;

    std::optional<ShadingState> shadingState_;
    GLenum unitsInUse_ = 0;
    const SurfaceProgram* program_ = nullptr;
};

}  // namespace mirrorlab
