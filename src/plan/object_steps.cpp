#include "plan/object_steps.hpp"

#include <tuple>

#include "plan/probes.hpp"
#include "plan/rounding.hpp"
#include "plan/shadows.hpp"
#include "plan/step_list.hpp"
#include "plan/transparency_order.hpp"

namespace mirrorlab {
namespace {

void drawItem(FramePlan& plan, const Step& step, const Item& item, const Sight& sight) {
    const Faces wanted = facesKept(step.state, plan.views[step.view], item);
    addShadowedDraw(plan, step, chooseTriangles(plan, item, sight, wanted));
}

/// Keeps equal states together. Within them, near things come first, so that the depth test spares GL the rest.
std::vector<const Item*> inDrawingOrder(const FramePlan& plan, std::span<const Item> items, Point3 eye) {
    using Key = std::tuple<bool, bool, bool, Shading, bool, double>;
    std::vector<std::pair<Key, const Item*>> keyed;
    keyed.reserve(items.size());
    for (const Item& item : items) {
        const Material& material = *item.draw.material;
        keyed.emplace_back(Key{item.draw.mesh->flat.has_value(), item.isDoubleSided(), item.isInsideOut(),
                               plan.shadingOf(material), material.texture != nullptr, item.bounds.distanceTo(eye)},
                           &item);
    }
    std::sort(keyed.begin(), keyed.end());
    std::vector<const Item*> ordered;
    ordered.reserve(items.size());
    for (const auto& [key, item] : keyed) ordered.push_back(item);
    return ordered;
}

}  // namespace

void drawOpaque(FramePlan& plan, const View& view) {
    std::vector<Sighting> opaque, plainMirrors;
    for (const Sighting& sighting : view.objects) {
        const Material& material = *plan.scene->objects[sighting.object].material;
        if (!material.isSeeThrough()) (material.isMirror() ? plainMirrors : opaque).push_back(sighting);
    }

    const Sight sight = sightOf(plan, view);
    std::vector<Item> items = itemsOf(plan, opaque, sight);
    probeFarBatches(plan, view, items);
    for (const Item* item : inDrawingOrder(plan, items, view.eye))
        drawItem(plan, {StepKind::Opaque, view.id, surfaceState(plan, view, *item)}, *item, sight);

    for (const Sighting& mirror : plainMirrors) {
        MirrorSurface surface = mirrorSurface(plan, view, mirror);
        addShadowedDraw(plan, {StepKind::Opaque, view.id, surface.state}, std::move(surface.draw));
    }
}

void drawTransparent(FramePlan& plan, const View& view) {
    const Hierarchy& objects = plan.scene->objects;
    std::vector<Sighting> seeThrough;
    for (const Sighting& sighting : view.objects)
        if (objects[sighting.object].material->isSeeThrough()) seeThrough.push_back(sighting);

    const Sight sight = sightOf(plan, view);
    for (const Sighting& sighting : farToNear(objects, std::move(seeThrough), view.eye)) {
        const Item item = itemOf(objects, sighting);
        Step step{StepKind::Transparent, view.id, surfaceState(plan, view, item)};
        step.state.depth.write = false;
        step.state.blend = Blend::Over;
        step.state.lightBothSides = true;
        if (plan.settings.faceCulling && !item.draw.mesh->flat) {
            step.state.cull = Cull::Front;  // a solid's back faces lie behind its front ones
            drawItem(plan, step, item, sight);
            step.state.cull = Cull::Back;
        }
        drawItem(plan, step, item, sight);
    }
}

MirrorSurface mirrorSurface(FramePlan& plan, const View& view, Sighting mirror) {
    const Hierarchy& objects = plan.scene->objects;
    const Item item = itemOf(objects, mirror);
    MirrorSurface surface{surfaceState(plan, view, item),
                          chooseTriangles(plan, item, sightOf(plan, view), Faces::Both)};

    const Plane plane = objects.planeOf(mirror.object);
    surface.draw.meshToWorld *= translation(plane.normal * mirrorLift(objects, mirror.object, view.eye));
    surface.state.depth.bias = plane.heightOf(view.eye) > 0 ? DepthBias::Nearer : DepthBias::Farther;
    return surface;
}

}  // namespace mirrorlab
