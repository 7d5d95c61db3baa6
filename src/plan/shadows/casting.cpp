#include "plan/shadows/casting.hpp"

#include <algorithm>
#include <utility>

#include "plan/shadows/terminator.hpp"
#include "plan/surface_state.hpp"

namespace mirrorlab {
namespace {

/// A caster writes only depth. A solid is pushed back a little, against shadow acne: see ShadowMap::lookupFor.
PipelineState castingState(const Instance& caster, const ShadowMap& map, const Leg& leg, const Frame& frame) {
    const bool holdsLamp = map.isOfLamp && caster.bounds.distanceTo(leg.light.point()) == 0;
    const bool needsOnlyFront =
        frame.settings.faceCulling && caster.mesh->closed && !caster.isDoubleSided() && !holdsLamp;
    PipelineState state;
    state.writeColor = false;
    state.scissor = insideRimOf(map);
    state.cull = needsOnlyFront || caster.material->oneSided ? Cull::Back : Cull::None;
    state.frontFace = frontFaceUnder(caster.meshToWorld, leg.toMap * map.worldToLight);
    state.clipSides = Frustum{leg.mirrors}.allPlanes();
    // A flat shape is pushed back only if it shares its plane with another surface, which it would shade in stripes.
    const Layers& layers = frame.scene->layers;
    const bool sharesPlane = layers.carriesSolid(caster.object) || layers.of(caster.object).number > 0;
    if (!caster.mesh->flat || sharesPlane) state.depth.bias = {.slope = 1.5F, .units = 8};
    return state;
}

/// Moves a thing along a light's rays, so that its shadow keeps its outline.
Matrix awayFrom(Source light, const Bounds& thing, double way) {
    if (!light.isPoint()) return translation(normalized(light.xyz) * -way);
    const Vec3 lamp = light.point() - origin;
    const double growth = 1 + way / thing.farthestFrom(light.point());
    return translation(-lamp) * scaling({growth, growth, growth}) * translation(lamp);
}

}  // namespace

Step clearMapStep(std::size_t tile, double depth) {
    Step step{.kind = StepKind::ClearShadowMap, .intoTile = tile, .work = Clear{black, depth}};
    step.state.writeColor = false;
    return step;
}

Rect insideRimOf(const ShadowMap& map) { return {1, 1, map.width - 2, map.height - 2}; }

void Casting::append(Steps& steps, std::size_t tile, const ShadowMap& map, const Leg& leg) {
    const auto texelsPerUnit = [&](const Bounds& bounds) {
        // In the corner of a lamp's widest face, the depth is a third of the distance.
        const double depth = map.isOfLamp ? bounds.distanceTo(leg.light.point()) / 3 : 1;
        return depth > 0 ? 1 / (map.texel.x * depth) : infinity;
    };
    std::optional<Plane> clipPlane;
    if (!leg.mirrors.empty()) clipPlane = leg.mirrors.front();
    const Viewpoint viewpoint{leg.light, leg.region, clipPlane, texelsPerUnit, 0};

    Step step{.kind = StepKind::CastShadows, .intoTile = tile};
    for (const Plane& mirror : leg.mirrors) step.sides.push_back(mirror * leg.toMap);
    for (const Instance& caster : instancesOf(leg, viewpoint)) {
        step.state = castingState(caster, map, leg, frame_);
        Faces wanted = step.state.cull == Cull::Back ? Faces::Front : Faces::Both;

        // See terminator.hpp. A solid's far side casts the same shadow as its near side, but not on itself. An open
        // mesh may have no far side, so it is moved away from the light instead.
        const double depth = grazingDepth(caster, map, leg.light);
        const bool isSolid = caster.mesh->closed && !caster.material->isCutOut() && !caster.material->oneSided;
        if (depth > 0 && isSolid) {
            step.state.cull = Cull::Front;
            if (frame_.settings.faceCulling) wanted = Faces::Back;
        }
        Draw draw = silhouetteOf(drawOf(frame_, caster, culler_.trianglesOf(caster, viewpoint, wanted)));
        if (depth > 0 && !isSolid)
            draw.meshToWorld *= awayFrom(leg.light, caster.bounds, std::min(depth, caster.bounds.radius() / 5));
        if (!leg.mirrors.empty()) draw.meshToWorld *= leg.toMap;
        mirrorlab::append(steps, step, std::move(draw));
    }
}

std::vector<Instance> Casting::instancesOf(const Leg& leg, const Viewpoint& viewpoint) const {
    std::vector<VisibleObject> together;
    std::vector<VisibleObject> alone;  // not to be drawn as a batch, for that may hold the lamp's own bulb
    for (const VisibleObject caster : leg.casters) {
        const Material& material = *frame_.objects()[caster.object].material;
        std::vector<VisibleObject>& list = material.unlit || material.glows() ? alone : together;
        list.push_back(caster);
    }
    std::vector<Instance> instances = culler_.instancesOf(together, viewpoint);
    for (const VisibleObject caster : alone) instances.push_back(culler_.instanceOf(caster));

    // Casters with equal states stay together, so that one step can draw them all.
    const auto order = [](const Instance& caster) {
        return std::pair(caster.mesh->flat.has_value(), caster.isDoubleSided());
    };
    std::stable_sort(instances.begin(), instances.end(),
                     [&](const Instance& a, const Instance& b) { return order(a) < order(b); });
    return instances;
}

double Casting::grazingDepth(const Instance& caster, const ShadowMap& map, Source light) {
    const auto [entry, isNew] = grazingDepths_.try_emplace(caster.mesh);
    if (isNew) entry->second = grazingDepthOf(*caster.mesh);
    if (entry->second == 0) return 0;

    // Both cures let a little light creep under the caster. So they are kept for large faces: the bias against acne
    // hides the blocks of small ones, because it grows with the slope.
    constexpr double fewestTexels = 32;
    const double depth = entry->second * maxStretch(caster.meshToWorld);
    const double texel = map.texel.x * (map.isOfLamp ? caster.bounds.distanceTo(light.point()) : 1);
    return depth >= fewestTexels * texel ? depth : 0;
}

}  // namespace mirrorlab
