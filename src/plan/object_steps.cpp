#include "plan/object_steps.hpp"

#include <tuple>

#include "plan/shadows.hpp"
#include "plan/surface_state.hpp"
#include "plan/transparency_order.hpp"
#include "plan/vast_surface.hpp"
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
    for (const auto& place : order) {
        const Instance& instance = *std::get<const Instance*>(place);
        add(view, {StepKind::Opaque, view.id, surfaceState(frame_, view, instance)}, instance, viewpoint);
    }

    for (const VisibleObject mirror : plainMirrors) {
        MirrorSurface surface = surfaceOf(view, mirror);
        addSurface(view, {StepKind::Opaque, view.id, surface.state}, std::move(surface.draw));
    }
}

void ObjectSteps::addTransparent(const View& view) {
    std::vector<VisibleObject> seeThrough;
    for (const VisibleObject visible : view.objects)
        if (frame_.objects()[visible.object].material->isSeeThrough()) seeThrough.push_back(visible);

    const Viewpoint viewpoint = viewpointOf(frame_, view);
    for (const VisibleObject visible : farToNear(frame_.objects(), std::move(seeThrough), view.eye)) {
        const Instance instance = culler_.instanceOf(visible);
        Step step{StepKind::Transparent, view.id, surfaceState(frame_, view, instance)};
        step.state.depth.write = false;
        step.state.blend = Blend::Over;
        step.state.lightBothSides = true;
        if (frame_.settings.faceCulling && !instance.mesh->flat && !instance.material->oneSided) {
            step.state.cull = Cull::Front;  // a solid's back faces lie behind its front ones
            add(view, step, instance, viewpoint);
            step.state.cull = Cull::Back;
        }
        add(view, step, instance, viewpoint);
    }
}

void ObjectSteps::addSurface(const View& view, Step step, Draw draw) {
    const std::vector<Shadow> shadows = shadowsOn(draw, frame_, view, culler_);
    appendShadowed(steps_, std::move(step), std::move(draw), shadows,
                   StencilLayout(frame_.viewport.stencilBits).shadowBit);
}

MirrorSurface ObjectSteps::surfaceOf(const View& view, VisibleObject mirror) {
    const Instance instance = culler_.instanceOf(mirror);
    MirrorSurface surface{surfaceState(frame_, view, instance),
                          drawIn(view, instance, viewpointOf(frame_, view), Faces::Both)};

    const Plane plane = frame_.objects().planeOf(mirror.object);
    surface.draw.meshToWorld *= translation(plane.normal * mirrorLift(frame_, mirror.object, view.eye));
    surface.state.depth.bias = plane.heightOf(view.eye) > 0 ? DepthBias::Nearer : DepthBias::Farther;
    return surface;
}

void ObjectSteps::add(const View& view, const Step& step, const Instance& instance, const Viewpoint& viewpoint) {
    const Faces wanted = facesKept(step.state, view, instance);
    addSurface(view, step, drawIn(view, instance, viewpoint, wanted));
}

Draw ObjectSteps::drawIn(const View& view, const Instance& instance, const Viewpoint& viewpoint, Faces wanted) {
    return trimmedIfVast(drawOf(frame_, instance, culler_.trianglesOf(instance, viewpoint, wanted)), instance.bounds,
                         frame_, view);
}

}  // namespace mirrorlab
