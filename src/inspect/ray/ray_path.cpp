#include "inspect/ray/ray_path.hpp"

#include <algorithm>
#include <cmath>
#include <iterator>
#include <map>

#include "cull/ray_cast.hpp"
#include "plan/screen_space.hpp"

namespace mirrorlab {
namespace {

bool isSeenThrough(const View& view, ObjectId mirror) {
    const std::vector<VisibleObject>& members = view.reflector.members;
    return std::any_of(members.begin(), members.end(), [&](VisibleObject member) { return member.object == mirror; });
}

/// The view that `outer` has in that mirror, or null.
const View* viewIn(ObjectId mirror, const View& outer, const FramePlan& plan) {
    for (const ViewId id : outer.reflections)
        if (isSeenThrough(plan.views[id], mirror)) return &plan.views[id];
    return nullptr;
}

std::optional<RayHit> firstHitIn(const View& view, const Ray& ray, const FramePlan& plan) {
    const Frame& frame = plan.frame;
    return castRay(frame.objects(), ray, [&](ObjectId id) {
        const bool isLeftOut = !frame.leftOut.empty() && frame.leftOut[id];
        if (isLeftOut || isSeenThrough(view, id)) return false;
        const Material& material = *frame.objects()[id].material;
        const bool isClear = material.isSeeThrough() && !material.isPartlySolid();
        const bool isUndrawn = material.isMirror() && !frame.settings.mirrorSurface;
        return (!isClear && !isUndrawn) || viewIn(id, view, plan) != nullptr;
    });
}

float shareOfReflection(const Material& material, Degrees angle, const View& reflection, const Settings& settings) {
    if (!settings.mirrorSurface) return 1;
    if (!settings.blending) return 0;
    double share = material.reflectivity;
    if (material.fresnel) share += (1 - share) * std::pow(1 - std::cos(Radians(angle).value), 5);
    return toShare(share * reflection.fade);
}

RayEnd endingAt(const RayHit& hit, const Hierarchy& objects) {
    const Material& material = *objects[hit.object].material;
    if (material.isCurvedMirror()) return RayEnd::CurvedMirror;
    if (!material.isMirror()) return RayEnd::Surface;
    const bool isFront = dot(objects.planeOf(hit.object).normal, hit.normal) > 0;
    return isFront || material.reflectsOnBothSides() ? RayEnd::MirrorWithoutView : RayEnd::BackOfMirror;
}

/// From GL's coordinates, which count from the bottom left.
PixelPlace placeOnScreen(Vec2 point, const Viewport& viewport) {
    return {static_cast<int>(std::clamp(point.x, 0.0, viewport.width - 1.0)),
            static_cast<int>(std::clamp(viewport.height - point.y, 0.0, viewport.height - 1.0))};
}

}  // namespace

std::vector<Point3> RayPath::corners() const {
    std::vector<Point3> points{start};
    for (const Bounce& bounce : bounces) points.push_back(bounce.point);
    points.push_back(end);
    return points;
}

Matrix RayPath::unfolding(std::size_t count) const {
    Matrix flips;
    for (const Bounce& bounce : std::span(bounces).first(count)) flips = reflectionIn(bounce.plane()) * flips;
    return flips;
}

Degrees angleBetween(Vec3 a, Vec3 b) { return {std::atan2(length(cross(a, b)), dot(a, b)) * 180 / pi}; }

RayPath lineOfSight(const FramePlan& plan, PixelPlace pixel) {
    const Frame& frame = plan.frame;
    const View* view = &plan.views.front();
    const Vec2 middle{pixel.x + 0.5, frame.viewport.height - pixel.y - 0.5};
    Ray ray{view->eye, normalized(directionThrough(middle, frame, *view))};
    RayPath path{ray.start};

    while (const std::optional<RayHit> hit = firstHitIn(*view, ray, plan)) {
        view = viewIn(hit->object, *view, plan);
        if (view == nullptr) {
            path.end = hit->point;
            path.object = hit->object;
            path.normal = hit->normal;
            path.ending = endingAt(*hit, frame.objects());
            return path;
        }
        const Vec3 normal = view->plane.normal;
        const Degrees angle = angleBetween(-ray.direction, normal);
        const float share = shareOfReflection(*frame.objects()[hit->object].material, angle, *view, frame.settings);
        path.bounces.push_back({hit->object, hit->point, normal, angle, share});

        // The next leg starts a little above the mirror, so that it does not meet what the mirror lies on.
        ray.start = hit->point + normal * (1e-5 * distance(view->eye, hit->point));
        ray.direction = ray.direction * view->flip();
    }
    const double reach = path.bounces.empty() ? frame.camera.focus : 0.6 * distance(view->eye, ray.start);
    path.end = ray.start + ray.direction * reach;
    return path;
}

PixelPlace tellingPixel(const FramePlan& plan) {
    constexpr std::size_t mostViews = 24;
    constexpr std::size_t mostTries = 80;
    struct Candidate {
        PixelPlace pixel;
        ObjectId object;
        int level;
    };
    const Frame& frame = plan.frame;

    // The middle of each thing that a mirror may show, the most promising first.
    std::multimap<double, Candidate, std::greater<>> candidates;
    for (const View& view : std::span(plan.views).first(std::min(plan.views.size(), mostViews)).subspan(1))
        for (const VisibleObject visible : view.objects) {
            const Bounds& bounds = frame.objects().boundsOf(visible.object);
            const double depth = view.eyePlane().heightOf(bounds.center());
            if (depth <= bounds.radius() || frame.objects()[visible.object].material->isMirror()) continue;
            const Vec3 size = bounds.size();
            const double thickness = std::min({size.x, size.y, size.z}) + 0.02 * bounds.radius();
            const double promise = std::sqrt(thickness / depth) * view.strength * (view.level == 2 ? 2 : 1);
            const PixelPlace pixel = placeOnScreen(pixelOf(bounds.center(), frame, view), frame.viewport);
            candidates.emplace(promise, Candidate{pixel, visible.object, view.level});
            if (candidates.size() > mostTries) candidates.erase(std::prev(candidates.end()));
        }
    for (const auto& [promise, candidate] : candidates) {
        const RayPath path = lineOfSight(plan, candidate.pixel);
        if (path.object == candidate.object && std::ssize(path.bounces) == candidate.level) return candidate.pixel;
    }

    // Failing that, the middle of the largest mirror, or of the picture.
    const std::vector<Vec2>& outline = plan.views[plan.views.size() > 1 ? 1 : 0].outline;
    Vec2 middle;
    for (const Vec2 corner : outline) middle = middle + corner * (1 / static_cast<double>(outline.size()));
    return placeOnScreen(middle, frame.viewport);
}

}  // namespace mirrorlab
