#include "plan/surface_state.hpp"

#include <algorithm>

#include "plan/mirror_view.hpp"
#include "scene/rounding.hpp"

namespace mirrorlab {
namespace {

int stepsNearerOf(const Instance& instance, const Frame& frame, Point3 eye) {
    if (instance.object != noObject) return stepsNearer(frame, instance.object, eye);

    // All the members of a batch have one layer, but not all need show the side that lies in it.
    if (frame.scene->layers.of(instance.members.front()).number == 0) return 0;
    int most = 0;
    for (const ObjectId member : instance.members) most = std::max(most, stepsNearer(frame, member, eye));
    return most;
}

}  // namespace

StencilState stencilAtLevel(const Frame& frame, int level) {
    const StencilLayout layout(frame.viewport.stencilBits);
    // With `stencil` off there are no levels, and only the picture mask is still tested.
    if (!frame.settings.stencil) return {.testMask = frame.settings.mask == Mask::Off ? 0 : layout.maskBit};
    return {.reference = static_cast<unsigned>(level), .testMask = layout.allBits()};
}

PipelineState surfaceState(const Frame& frame, const View& view, const Instance& instance) {
    const Settings& settings = frame.settings;
    PipelineState state;
    state.stencil = stencilAtLevel(frame, view.level);
    state.scissor = view.scissor;
    state.clip = view.clipPlane.has_value();
    state.depth.bias = DepthBias{}.nearerBy(stepsNearerOf(instance, frame, view.eye));
    state.fog = frame.fog();
    state.clampDepth = view.clampsDepth;
    state.wireframe = settings.shading == ShadingMode::Wireframe;
    state.lightBothSides = instance.isDoubleSided();
    state.cull = settings.faceCulling && !instance.isDoubleSided() ? Cull::Back : Cull::None;
    if (instance.material->isSeeThrough()) {
        state.depth.write = false;
        state.blend = Blend::Over;
        if (isGlassOnMirror(instance.object, view, frame)) state.clip = false;
        state.lightBothSides = true;
    }
    // Each reflection flips the winding. With `mirror_winding` off that is ignored, to show the classic fault.
    state.frontFace =
        frontFaceUnder(instance.meshToWorld, settings.mirrorWinding ? view.worldToView : frame.camera.worldToView);
    return state;
}

Draw drawOf(const Frame& frame, const Instance& instance, Triangles triangles) {
    return {.mesh = instance.mesh,
            .material = frame.resolved(*instance.material),
            .meshToWorld = instance.meshToWorld,
            .triangles = std::move(triangles),
            .object = instance.object,
            .objectCount = instance.objectCount};
}

Draw silhouetteOf(Draw draw, Color color) {
    Material plain{.color = color, .unlit = true};
    if (draw.material.isCutOut() || draw.material.isPartlySolid()) {
        plain.texture = draw.material.texture;
        plain.tiling = draw.material.tiling;
        plain.sampler = draw.material.sampler;
        plain.cutoff = draw.material.cutoff;
        plain.alpha = Alpha::Cutout;
    }
    draw.material = plain;
    return draw;
}

Draw withoutHoles(Draw draw) {
    if (draw.material.isCutOut()) draw.material.alpha = Alpha::Ignore;
    return draw;
}

Draw overlayShapeOf(const Draw& draw, Color color) {
    Draw asCutOut = draw;
    if (draw.material.alpha == Alpha::Blend) asCutOut.material.alpha = Alpha::Cutout;
    return silhouetteOf(std::move(asCutOut), color);
}

Draw silhouetteOf(const Mesh& mesh, const Matrix& meshToWorld) {
    return silhouetteOf({&mesh, {}, meshToWorld, {.ranges = {mesh.levels.front().range}}, noObject, 0});
}

}  // namespace mirrorlab
