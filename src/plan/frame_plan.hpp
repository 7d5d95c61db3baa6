#pragma once

#include <bitset>

#include "plan/settings.hpp"
#include "plan/statistics.hpp"
#include "plan/view.hpp"
#include "scene/scene.hpp"

namespace mirrorlab {

/// One mesh, or the part of it that survived culling.
struct Draw {
    const Mesh* mesh = nullptr;
    const Material* material = nullptr;
    Matrix meshToWorld;
    ObjectId object = noObject;  // none for a batch or a mask
    float alpha = 1;
    std::size_t objectCount = 1;
    std::vector<IndexRange> ranges{};    // runs of the mesh's own indices,
    std::vector<Index> polygons{};       // or triangles that were picked one by one
    std::optional<std::size_t> probe{};  // it is skipped if that box of the last Probe step met no pixel

    std::size_t triangleCount() const {
        std::size_t indices = polygons.size();
        for (const IndexRange range : ranges) indices += range.count;
        return indices / 3;
    }
};

/// In the world.
struct Line {
    Point3 from, to;
    Color color;
};

enum class StepKind {
    Clear,
    Mask,
    Opaque,
    Mark,
    Reset,
    Probe,
    Blend,
    Seal,
    BlendAndSeal,
    Transparent,
    ExpectLight,
    CastShadows,
    AddLight,
    Lines,
};

struct Lighting {
    bool ambient = true;
    std::bitset<maxLights> lights = std::bitset<maxLights>().set();

    bool operator==(const Lighting&) const = default;
};

/// Flattens casters onto a surface.
struct ShadowProjection {
    Matrix projection;  // takes the place of the view's
    Plane surface;      // takes the place of the view's clip plane
    ObjectId receiver = noObject;
};

/// Some draws, under one state, with the matrices of one view.
struct Step {
    StepKind kind = StepKind::Clear;
    ViewId view = 0;
    PipelineState state{};
    Lighting lighting{};
    std::optional<ShadowProjection> shadow{};
    std::vector<Draw> draws{};
    std::vector<Line> lines{};
};

/// A whole frame as a value. It points into its scene, which must not change while the plan is in use.
struct FramePlan {
    const Scene* scene = nullptr;
    Camera camera;
    Settings settings;
    Viewport viewport;

    std::vector<View> views{};  // the camera's is first
    std::vector<Step> steps{};
    Statistics statistics{};

    double focalLength() const { return viewport.focalLength(camera.fov); }
    StencilLayout stencilLayout() const { return StencilLayout(viewport.stencilBits); }
    /// The material's own, unless the `shading` setting overrules it.
    Shading shadingOf(const Material& material) const {
        switch (settings.shading) {
            case ShadingMode::Material: return material.shading;
            case ShadingMode::Flat: return Shading::Flat;
            case ShadingMode::Phong: return Shading::Phong;
            default: return Shading::Gouraud;
        }
    }
};

/// Decides everything about a frame. It calls no GL and keeps nothing.
FramePlan planFrame(const Scene& scene, const Camera& camera, const Settings& settings, const Viewport& viewport);

}  // namespace mirrorlab
