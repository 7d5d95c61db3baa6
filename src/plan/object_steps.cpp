#include "plan/object_steps.hpp"

#include <algorithm>

#include "plan/cutting.hpp"
#include "plan/huge_surface.hpp"
#include "plan/surface_state.hpp"
#include "scene/rounding.hpp"

namespace mirrorlab {
namespace {

Viewpoint viewpointOf(const Frame& frame, const View& view) {
    const auto pixelsPerUnit = [focal = frame.focalLength(), eyePlane = view.eyePlane()](const Bounds& bounds) {
        const double depth = bounds.lowestAbove(eyePlane);
        return depth > 0 ? focal / depth : infinity;
    };
    return {Source::at(view.eye), view.frustum, view.clipPlane, pixelsPerUnit, view.strength};
}

/// The faces that GL's culling will keep under that state. With `mirror_winding` off those are the wrong ones, and the
/// planner must make the same mistake, or the fault would not show.
Faces facesKept(const PipelineState& state, const View& view, const Instance& instance) {
    if (state.cull == Cull::None) return Faces::Both;
    const bool windingIsRight = state.frontFace == frontFaceUnder(instance.meshToWorld, view.worldToView);
    return (state.cull == Cull::Back) == windingIsRight ? Faces::Front : Faces::Back;
}

}  // namespace

void ObjectSteps::addOpaque(const View& view) {
    std::vector<VisibleObject> opaque;
    for (const VisibleObject visible : view.objects)
        if (!frame_.objects()[visible.object].material->isSeeThrough()) opaque.push_back(visible);

    const Viewpoint viewpoint = viewpointOf(frame_, view);
    std::vector<Instance> instances = culler_.instancesOf(opaque, viewpoint);
    culler_.sortForDrawing(instances, view.eye);

    std::vector<Surface> surfaces;
    surfaces.reserve(instances.size());
    for (const Instance& instance : instances) {
        Step step{StepKind::Opaque, view.id, surfaceState(frame_, view, instance)};
        Draw draw = wholeDrawOf(view, step, instance, viewpoint);
        surfaces.push_back(surfaceOf(view, std::move(step), instance, std::move(draw)));
    }
    appendLit(steps_, surfaces, frame_, view, shadows_.tiles);
    for (const Surface& surface : surfaces) curved_.appendReflection(steps_, surface, view);
}

void ObjectSteps::addTransparent(const View& view, const SeeThrough& thing) {
    const Instance instance = culler_.instanceOf(thing.visible);
    const Portion& portion = thing.portion;
    Step step{StepKind::Transparent, view.id, surfaceState(frame_, view, instance)};

    if (instance.material->isPartlySolid() && portion.faces != Faces::Front) {
        // A mesh's triangles are not sorted. So its solid texels first write their depth, to hide what is behind them.
        Step solid = step;
        solid.state.writeColor = false;
        solid.state.blend = Blend::Off;
        solid.state.depth = {.bias = step.state.depth.bias};
        const Draw whole = wholeDrawOf(view, solid, instance, viewpointOf(frame_, view));
        append(steps_, solid, silhouetteOf(surfaceOf(view, solid, instance, whole).draw));
    }

    const bool isInOnePlane = instance.mesh->flat || !portion.indices.empty();
    if (isInOnePlane || instance.material->oneSided || !frame_.settings.faceCulling) {
        if (!instance.material->oneSided) step.state.cull = Cull::None;
        if (portion.faces != Faces::Back) addPortion(view, step, instance, portion);
        return;
    }

    // Blending needs far things first, and a solid's back faces lie behind its front faces.
    step.state.cull = Cull::Front;
    if (portion.faces != Faces::Front) addPortion(view, step, instance, portion);
    step.state.cull = Cull::Back;
    if (portion.faces != Faces::Back) addPortion(view, step, instance, portion);
}

void ObjectSteps::addPortion(const View& view, const Step& step, const Instance& instance, const Portion& portion) {
    Draw draw = portion.indices.empty() ? wholeDrawOf(view, step, instance, viewpointOf(frame_, view))
                                        : drawOf(frame_, instance, {.indices = portion.indices});
    if (!portion.cuts.empty()) {
        // Cutting is slow, so it is done only to the triangles that cross a cut.
        TrianglesInRegion found = trianglesIn({portion.cuts}, draw);
        draw.triangles.ranges.clear();
        draw.triangles.indices = std::move(found.crossing);
        if (draw.triangles.count() > 0) addSurface(view, surfaceOf(view, step, instance, draw, portion.cuts));
        draw.triangles.indices = std::move(found.inside);
    }
    if (draw.triangles.count() > 0) addSurface(view, surfaceOf(view, step, instance, std::move(draw)));
}

void ObjectSteps::addSurface(const View& view, const Surface& surface) {
    appendLit(steps_, {&surface, 1}, frame_, view, shadows_.tiles);
    curved_.appendReflection(steps_, surface, view);
}

Surface ObjectSteps::mirrorSurface(const View& view, VisibleObject mirror, std::span<const Plane> cuts) {
    const Instance instance = culler_.instanceOf(mirror);
    const bool isGlass = instance.material->isSeeThrough();
    const Step step{isGlass ? StepKind::Transparent : StepKind::Opaque, view.id, surfaceState(frame_, view, instance)};
    return surfaceOf(view, step, instance, wholeDrawOf(view, step, instance, viewpointOf(frame_, view)), cuts);
}

Draw ObjectSteps::wholeDrawOf(const View& view, const Step& step, const Instance& instance,
                              const Viewpoint& viewpoint) {
    return drawOf(frame_, instance, culler_.trianglesOf(instance, viewpoint, facesKept(step.state, view, instance)));
}

Surface ObjectSteps::surfaceOf(const View& view, Step step, const Instance& instance, Draw draw,
                               std::span<const Plane> cuts) const {
    Frustum kept{cutsIfHuge(draw, instance.bounds, frame_, view)};
    const Point3 mostPrecise = kept.planes.empty() ? origin : view.eye * inverse(draw.meshToWorld);
    kept.planes.insert(kept.planes.end(), cuts.begin(), cuts.end());
    if (!kept.planes.empty()) draw = cutTo(kept, std::move(draw), mostPrecise);

    if (instance.object != noObject) draw.meshToWorld *= translation(liftOf(frame_, instance.object, view.eye));
    if (!showsShadowsAndBeams(view, frame_)) return {std::move(step), std::move(draw), instance.bounds, {}};
    return {std::move(step), std::move(draw), instance.bounds, shadows_.lightsShading(instance),
            beams_.beamsOn(instance)};
}

}  // namespace mirrorlab
