#include "plan/object_steps.hpp"

#include <tuple>

#include "plan/probes.hpp"
#include "plan/rounding.hpp"
#include "plan/shadows.hpp"
#include "plan/step_list.hpp"
#include "plan/transparency_order.hpp"

namespace mirrorlab {
namespace {

void drawItem(FramePlan& plan, const Step& step, const Instance& instance, const Viewpoint& viewpoint) {
    const Faces wanted = facesKept(step.state, plan.views[step.view], instance);
    addShadowedDraw(plan, step, chooseTriangles(plan, instance, viewpoint, wanted));
}

/// Keeps equal states together. Within them, near things come first, so that the depth test spares GL the rest.
std::vector<const Instance*> inDrawingOrder(const FramePlan& plan, std::span<const Instance> instances, Point3 eye) {
    using Key = std::tuple<bool, bool, bool, Shading, bool, double>;
    std::vector<std::pair<Key, const Instance*>> keyed;
    keyed.reserve(instances.size());
    for (const Instance& instance : instances) {
        const Material& material = *instance.draw.material;
        keyed.emplace_back(Key{instance.draw.mesh->flat.has_value(), instance.isDoubleSided(), instance.isInsideOut(),
                               plan.shadingOf(material), material.texture != nullptr, instance.bounds.distanceTo(eye)},
                           &instance);
    }
    std::sort(keyed.begin(), keyed.end());
    std::vector<const Instance*> ordered;
    ordered.reserve(instances.size());
    for (const auto& [key, instance] : keyed) ordered.push_back(instance);
    return ordered;
}

}  // namespace

void addOpaque(FramePlan& plan, const View& view) {
    std::vector<VisibleObject> opaque, plainMirrors;
    for (const VisibleObject& visible : view.objects) {
        const Material& material = *plan.scene->objects[visible.object].material;
        if (!material.isSeeThrough()) (material.isMirror() ? plainMirrors : opaque).push_back(visible);
    }

    const Viewpoint viewpoint = viewpointOf(plan, view);
    std::vector<Instance> instances = instancesOf(plan, opaque, viewpoint);
    probeFarBatches(plan, view, instances);
    for (const Instance* instance : inDrawingOrder(plan, instances, view.eye))
        drawItem(plan, {StepKind::Opaque, view.id, surfaceState(plan, view, *instance)}, *instance, viewpoint);

    for (const VisibleObject& mirror : plainMirrors) {
        MirrorSurface surface = mirrorSurface(plan, view, mirror);
        addShadowedDraw(plan, {StepKind::Opaque, view.id, surface.state}, std::move(surface.draw));
    }
}

void addTransparent(FramePlan& plan, const View& view) {
    const Hierarchy& objects = plan.scene->objects;
    std::vector<VisibleObject> seeThrough;
    for (const VisibleObject& visible : view.objects)
        if (objects[visible.object].material->isSeeThrough()) seeThrough.push_back(visible);

    const Viewpoint viewpoint = viewpointOf(plan, view);
    for (const VisibleObject& visible : farToNear(objects, std::move(seeThrough), view.eye)) {
        const Instance instance = instanceOf(objects, visible);
        Step step{StepKind::Transparent, view.id, surfaceState(plan, view, instance)};
        step.state.depth.write = false;
        step.state.blend = Blend::Over;
        step.state.lightBothSides = true;
        if (plan.settings.faceCulling && !instance.draw.mesh->flat) {
            step.state.cull = Cull::Front;  // a solid's back faces lie behind its front ones
            drawItem(plan, step, instance, viewpoint);
            step.state.cull = Cull::Back;
        }
        drawItem(plan, step, instance, viewpoint);
    }
}

MirrorSurface mirrorSurface(FramePlan& plan, const View& view, VisibleObject mirror) {
    const Hierarchy& objects = plan.scene->objects;
    const Instance instance = instanceOf(objects, mirror);
    MirrorSurface surface{surfaceState(plan, view, instance),
                          chooseTriangles(plan, instance, viewpointOf(plan, view), Faces::Both)};

    const Plane plane = objects.planeOf(mirror.object);
    surface.draw.meshToWorld *= translation(plane.normal * mirrorLift(objects, mirror.object, view.eye));
    surface.state.depth.bias = plane.heightOf(view.eye) > 0 ? DepthBias::Nearer : DepthBias::Farther;
    return surface;
}

}  // namespace mirrorlab
