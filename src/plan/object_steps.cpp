#include "plan/object_steps.hpp"

#include <tuple>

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

/// The faces that GL will keep under that state. With `mirror_winding` off they may be the wrong ones.
Faces facesKept(const PipelineState& state, const View& view, const Instance& instance) {
    if (state.cull == Cull::None) return Faces::Both;
    const bool windingIsRight = state.frontFace == frontFaceUnder(instance.meshToWorld, view.worldToView);
    return (state.cull == Cull::Back) == windingIsRight ? Faces::Front : Faces::Back;
}

/// Keeps equal states together. Within them, near things come first, so that the depth test spares GL the rest.
auto drawingOrder(const Frame& frame, const View& view, const Instance& instance) {
    return std::tuple(instance.mesh->flat.has_value(), instance.isDoubleSided(),
                      frontFaceUnder(instance.meshToWorld, {}), frame.shadingOf(*instance.material),
                      instance.material->texture != nullptr, instance.bounds.distanceTo(view.eye), &instance);
}

}  // namespace

void ObjectSteps::addOpaque(const View& view) {
    std::vector<VisibleObject> opaque, plainMirrors;
    for (const VisibleObject visible : view.objects) {
        const Material& material = *frame_.objects()[visible.object].material;
        if (!material.isSeeThrough()) (material.isMirror() ? plainMirrors : opaque).push_back(visible);
    }

    const Viewpoint viewpoint = viewpointOf(frame_, view);
    const std::vector<Instance> instances = culler_.instancesOf(opaque, viewpoint);
    std::vector<decltype(drawingOrder(frame_, view, {}))> order;
    order.reserve(instances.size());
    for (const Instance& instance : instances) order.push_back(drawingOrder(frame_, view, instance));
    std::sort(order.begin(), order.end());
    std::vector<Surface> surfaces;
    surfaces.reserve(order.size());
    for (const auto& place : order) {
        const Instance& instance = *std::get<const Instance*>(place);
        surfaces.push_back(
            surfaceOf(view, {StepKind::Opaque, view.id, surfaceState(frame_, view, instance)}, instance, viewpoint));
    }
    appendLit(steps_, surfaces, frame_, view, shadows_.tiles);
    for (const Surface& surface : surfaces) curved_.appendReflection(steps_, surface, view);

    for (const VisibleObject mirror : plainMirrors) addSurface(view, mirrorSurface(view, mirror));
}

void ObjectSteps::addTransparent(const View& view, VisibleObject object) {
    const Viewpoint viewpoint = viewpointOf(frame_, view);
    const Instance instance = culler_.instanceOf(object);
    if (instance.material->isMirror()) return addSurface(view, mirrorSurface(view, object));

    Step step{StepKind::Transparent, view.id, surfaceState(frame_, view, instance)};
    if (frame_.settings.faceCulling && !instance.mesh->flat && !instance.material->oneSided) {
        step.state.cull = Cull::Front;  // a solid's back faces lie behind its front ones
        addSurface(view, surfaceOf(view, step, instance, viewpoint));
        step.state.cull = Cull::Back;
    }
    addSurface(view, surfaceOf(view, step, instance, viewpoint));
}

void ObjectSteps::addSurface(const View& view, const Surface& surface) {
    appendLit(steps_, {&surface, 1}, frame_, view, shadows_.tiles);
    curved_.appendReflection(steps_, surface, view);
}

Surface ObjectSteps::mirrorSurface(const View& view, VisibleObject mirror) {
    const Instance instance = culler_.instanceOf(mirror);
    const bool isGlass = instance.material->isSeeThrough();
    Surface surface = surfaceOf(
        view, {isGlass ? StepKind::Transparent : StepKind::Opaque, view.id, surfaceState(frame_, view, instance)},
        instance, viewpointOf(frame_, view));
    Plane plane = frame_.objects().planeOf(mirror.object);
    if (isGlass && plane.heightOf(view.eye) < 0) plane = plane.flipped();
    surface.draw.meshToWorld *= translation(plane.normal * mirrorLift(frame_, mirror.object, view.eye));
    surface.step.state.depth.bias = plane.heightOf(view.eye) > 0 ? DepthBias::Nearer : DepthBias::Farther;
    return surface;
}

Surface ObjectSteps::surfaceOf(const View& view, Step step, const Instance& instance, const Viewpoint& viewpoint) {
    Draw draw =
        drawOf(frame_, instance, culler_.trianglesOf(instance, viewpoint, facesKept(step.state, view, instance)));
    return {std::move(step), clippedIfHuge(std::move(draw), instance.bounds, frame_, view), instance.bounds,
            shadows_.lightsShading(instance)};
}

}  // namespace mirrorlab
