#include "plan/shadows/casters.hpp"

#include <algorithm>

#include "cull/culler.hpp"

namespace mirrorlab {
namespace {

/// Testing every caster against every receiver can take too long. Past this many pairs, the smaller casters are not
/// tested, and are taken to shade everything in the box around them.
constexpr std::size_t mostPairs = 100'000;

/// People draw a bulb by putting a lamp inside a shape that shines. That shape must not block the lamp.
bool isBulbOf(const Light& light, const Hierarchy& objects, ObjectId id) {
    const Material& material = *objects[id].material;
    if (!light.source.isPoint() || !(material.unlit || material.glows())) return false;
    const Bounds& box = objects[id].mesh->bounds;
    return box.distanceTo(light.source.point() * inverse(objects.meshToWorld(id))) <= 0.05 * box.radius();
}

/// The sides of an object's hull that face the light. The object cannot shade what is in front of one of them.
std::vector<Plane> litSidesOf(const Hierarchy& objects, ObjectId id, Source light) {
    std::vector<Plane> sides;
    const Mesh& mesh = *objects[id].mesh;
    if (mesh.flat) {
        sides = {objects.planeOf(id), objects.planeOf(id).flipped()};
    } else {
        for (std::size_t i = 0; i < sidesOfBox.size(); ++i)
            sides.push_back(mesh.bounds.side(i) * objects.meshToWorld(id));
    }
    std::erase_if(sides, [&](const Plane& side) { return side.heightOf(light) <= 0; });
    return sides;
}

bool liesInFront(std::span<const Point3> points, const Plane& plane, double slack) {
    return std::all_of(points.begin(), points.end(), [&](Point3 p) { return plane.heightOf(p) >= -slack; });
}

bool shadesItself(const Object& object) {
    return !object.mesh->flat && (!object.mesh->convex || isDoubleSided(*object.mesh, *object.material));
}

/// A patch, in the space of a light's face.
struct Receiver {
    const Patch* patch;
    Bounds extent;
    Bounds shaded{};  // around the casters that may shade it
};

/// Whether the two share some rays, and the caster starts nearer to the light than the receiver ends.
bool overlap(const Bounds& caster, const Bounds& receiver) {
    return caster.low.z < receiver.high.z && !commonRays(receiver, caster).empty();
}

/// Adds the caster to each receiver that it may shade, and returns whether there is any.
bool shade(std::span<Receiver> receivers, const Caster& caster, const Hierarchy& objects, Source light) {
    const std::vector<Plane> sides = litSidesOf(objects, caster.object, light);
    const std::vector<Point3> hull = objects.hullOf(caster.object);
    bool any = false;
    for (Receiver& receiver : receivers) {
        const Patch& patch = *receiver.patch;
        if (!overlap(caster.extent, receiver.extent)) continue;
        if (patch.object == caster.object && !shadesItself(objects[patch.object])) continue;
        const double slack = 0.1 / patch.pixelsPerUnit;  // a tenth of a pixel
        if (patch.face && liesInFront(hull, patch.face->flipped(), slack)) continue;
        if (std::any_of(sides.begin(), sides.end(),
                        [&](const Plane& side) { return liesInFront(patch.hull.points, side, slack); }))
            continue;
        receiver.shaded.add(caster.extent);
        any = true;
    }
    return any;
}

/// About a texel for each pixel. Light that grazes a surface stretches the texels over it, and so needs more of them.
double densityFor(const Receiver& receiver, const Bounds& extent, Source light) {
    const Patch& patch = *receiver.patch;
    const double cosine =
        patch.face ? patch.face->heightOf(light) / length(light.seenFrom(patch.hull.points.front())) : 1;
    return patch.pixelsPerUnit * (light.isPoint() ? extent.high.z : 1) / std::sqrt(std::clamp(cosine, 0.15, 1.0));
}

std::vector<Receiver> receiversAmong(std::span<const Patch> patches, Source light, const LightFace& face,
                                     const Hierarchy& objects) {
    std::vector<Receiver> receivers;
    for (const Patch& patch : patches) {
        if (patch.face && objects[patch.object].mesh->flat && patch.face->heightOf(light) <= 0) continue;
        const Bounds extent = face.extentOf(patch.hull);
        if (!extent.empty()) receivers.push_back({&patch, extent});
    }
    return receivers;
}

Bounds extentOfAll(std::span<const Receiver> receivers) {
    Bounds all;
    for (const Receiver& receiver : receivers) all.add(receiver.extent);
    return all;
}

Shadowing shadowingOf(std::vector<Receiver> receivers, std::span<const VisibleObject> casters, Source light,
                      const LightFace& face, const Hierarchy& objects) {
    const Bounds seen = extentOfAll(receivers);
    std::vector<Caster> candidates;
    for (const VisibleObject found : casters) {
        const Bounds extent = face.extentOf({objects.hullOf(found.object), !objects[found.object].mesh->flat});
        if (overlap(extent, seen)) candidates.push_back({found.object, extent});
    }
    const auto area = [](const Caster& caster) {
        return std::pair(caster.extent.size().x * caster.extent.size().y, caster.object);
    };
    std::sort(candidates.begin(), candidates.end(),
              [&](const Caster& a, const Caster& b) { return area(a) > area(b); });

    Shadowing shadowing;
    Bounds untested;
    for (std::size_t i = 0; i < candidates.size(); ++i) {
        const bool isTested = i < std::max<std::size_t>(4, mostPairs / receivers.size());
        if (!isTested) untested.add(candidates[i].extent);
        if (!isTested || shade(receivers, candidates[i], objects, light)) shadowing.casters.push_back(candidates[i]);
    }
    for (Receiver& receiver : receivers) {
        if (overlap(untested, receiver.extent)) receiver.shaded.add(untested);
        const Bounds extent = commonRays(receiver.extent, receiver.shaded);
        if (extent.empty()) continue;
        shadowing.demands.push_back({extent, densityFor(receiver, extent, light)});
        shadowing.receivers.push_back(receiver.patch->object);
    }
    return shadowing;
}

}  // namespace

bool casts(const Light& light, const Hierarchy& objects, ObjectId id) {
    const Material& material = *objects[id].material;
    const bool stopsLight = !material.isSeeThrough() || material.isPartlySolid();
    return material.castsShadow && stopsLight && !isBulbOf(light, objects, id);
}

Shadowing findShadowing(const Light& light, const LightFace& face, std::span<const Patch> patches, const Frame& frame) {
    const Hierarchy& objects = frame.objects();
    std::vector<Receiver> receivers = receiversAmong(patches, light.source, face, objects);
    if (receivers.empty()) return {};
    std::vector<VisibleObject> casters = Culler(frame).objectsIn(face.regionOf(extentOfAll(receivers)));
    std::erase_if(casters, [&](VisibleObject found) { return !casts(light, objects, found.object); });
    return shadowingOf(std::move(receivers), casters, light.source, face, objects);
}

Shadowing findShadowingBy(std::span<const VisibleObject> casters, Source light, const LightFace& face,
                          std::span<const Patch> patches, const Hierarchy& objects) {
    std::vector<Receiver> receivers = receiversAmong(patches, light, face, objects);
    if (receivers.empty()) return {};
    return shadowingOf(std::move(receivers), casters, light, face, objects);
}

std::vector<ShadowDemand> demandsOfAll(std::span<const Patch> patches, Source light, const LightFace& face,
                                       const Hierarchy& objects) {
    std::vector<ShadowDemand> demands;
    for (const Receiver& receiver : receiversAmong(patches, light, face, objects))
        demands.push_back({receiver.extent, densityFor(receiver, receiver.extent, light)});
    return demands;
}

}  // namespace mirrorlab
