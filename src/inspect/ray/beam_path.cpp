#include "inspect/ray/beam_path.hpp"

#include <algorithm>

#include "cull/ray_cast.hpp"
#include "plan/beams/beam_tree.hpp"
#include "plan/shadows/casters.hpp"
#include "plan/shadows/shadows.hpp"

namespace mirrorlab {
namespace {

/// Each leg aims at the light's image in the mirrors that are still ahead.
RayPath wayBack(Point3 lit, const Beam& last, std::span<const Beam> beams, const Scene& scene) {
    RayPath path{.start = lit, .ending = RayEnd::Light, .light = last.light};
    Point3 point = path.start;
    double way = 0;
    for (const Beam* beam = &last; beam != nullptr; beam = beam->beforeAmong(beams)) {
        const Vec3 back = normalized(beam->image.source.seenFrom(point));
        const double leg = -beam->plane.heightOf(point) / dot(beam->plane.normal, back);
        point = point + back * leg;
        way += leg;
        path.bounces.push_back({beam->mirror, point, beam->plane.normal, angleBetween(-back, beam->plane.normal),
                                scene.objects[beam->mirror].material->reflectivity});
    }
    const Source source = scene.light(last.light).source;
    path.end = source.isPoint() ? source.point() : point + source.xyz * (0.8 * way);
    return path;
}

bool isShadowed(const RayPath& path, const Frame& frame) {
    const Light light = frame.scene->light(path.light);
    if (!drawsShadows(frame) || !light.castsShadows) return false;
    const auto blocksIt = [&](ObjectId id) { return casts(light, frame.objects(), id); };
    const std::vector<Point3> corners = path.corners();
    for (std::size_t leg = 0; leg + 1 < corners.size(); ++leg) {
        // Its two ends lie on surfaces, which must not count.
        const Point3 from = lerp(corners[leg], corners[leg + 1], 1e-3);
        const Point3 to = lerp(corners[leg], corners[leg + 1], 1 - 1e-3);
        const bool goesToSun = leg == path.bounces.size() && !light.source.isPoint();
        const std::optional<RayHit> hit = castRay(frame.objects(), {from, to - from}, blocksIt);
        if (hit && (goesToSun || distance(from, hit->point) < distance(from, to))) return true;
    }
    return false;
}

/// A beam's aperture is its mirrors' outlines, and knows nothing of their holes.
bool meetsHole(const RayPath& path, const Hierarchy& objects) {
    return std::any_of(path.bounces.begin(), path.bounces.end(), [&](const Bounce& bounce) {
        if (objects[bounce.mirror].material->alpha == Alpha::Ignore) return false;
        const Vec3 above = bounce.normal * objects.boundsOf(bounce.mirror).radius();
        return !castRay(objects, {bounce.point + above, -above}, [&](ObjectId id) { return id == bounce.mirror; });
    });
}

}  // namespace

std::vector<RayPath> beamsAtEndOf(const RayPath& sight, const FramePlan& plan) {
    std::vector<RayPath> paths;
    if (sight.object == noObject || plan.frame.objects()[sight.object].material->unlit) return paths;
    for (const Beam& beam : plan.beams) {
        const bool facesBeam = dot(sight.normal, beam.image.source.seenFrom(sight.end)) > 0;
        if (!facesBeam || !beam.reaches(sight.end)) continue;
        RayPath path = wayBack(sight.end, beam, plan.beams, *plan.frame.scene);
        path.object = sight.object;
        path.normal = sight.normal;
        if (!isShadowed(path, plan.frame) && !meetsHole(path, plan.frame.objects())) paths.push_back(std::move(path));
    }
    return paths;
}

bool lightReaches(const Frame& frame, std::size_t light, Point3 point) {
    const Light inWorld = frame.scene->light(light);
    const Point3 end = point + inWorld.source.seenFrom(point);
    return inWorld.strengthAt(point) > 0 && !isShadowed({.start = point, .end = end, .light = light}, frame);
}

bool beamReaches(const Frame& frame, std::size_t light, Point3 point) {
    const std::vector<Beam> beams = chooseBeams(frame).nodes;
    return std::any_of(beams.begin(), beams.end(), [&](const Beam& beam) {
        if (beam.light != light || !beam.reaches(point)) return false;
        const RayPath path = wayBack(point, beam, beams, *frame.scene);
        return !isShadowed(path, frame) && !meetsHole(path, frame.objects());
    });
}

FollowedRay followRay(const FramePlan& plan, PixelPlace pixel, std::size_t beam) {
    FollowedRay ray{pixel, lineOfSight(plan, pixel)};
    const std::vector<RayPath> beams = beamsAtEndOf(ray.path, plan);
    ray.beamCount = beams.size();
    ray.beam = std::min(beam, beams.size());
    if (ray.beam > 0) ray.path = beams[ray.beam - 1];
    return ray;
}

}  // namespace mirrorlab
