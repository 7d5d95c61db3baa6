#include "plan/shadows/receivers.hpp"

#include <algorithm>
#include <unordered_map>

#include "math/polygon.hpp"

namespace mirrorlab {
namespace {

constexpr std::size_t mostPieces = 256;

class PatchFinder {
public:
    explicit PatchFinder(const Frame& frame) : frame_(frame), objects_(frame.objects()), focal_(frame.focalLength()) {}

    void add(const View& view, ObjectId id) {
        const Object& object = objects_[id];
        const Bounds& bounds = objects_.boundsOf(id);
        if (object.material->unlit || !showsShadowsAndBeams(view, frame_) || !reaches(view, bounds)) return;
        if (object.mesh->flat)
            addPolygon(view, id, objects_.hullOf(id), objects_.planeOf(id));
        else if (bounds.radius() < bounds.distanceTo(view.eye) / 2)
            addWhole(view, id);
        else if (object.mesh->triangleCount() > mostPieces)
            addClusters(view, id);
        else
            addTriangles(view, id);
    }

    std::vector<Patch> patches;

private:
    void addTriangles(const View& view, ObjectId id) {
        const Object& object = objects_[id];
        const Matrix toWorld = objects_.meshToWorld(id);
        for (std::size_t i = 0; i < 3 * object.mesh->triangleCount(); i += 3) {
            const auto [a, b, c] = object.mesh->triangleAt(i);
            const Vec3 facing = cross(b - a, c - a);
            if (facing == Vec3{}) continue;
            const Plane plane = Plane::through(a, facing) * toWorld;
            if (plane.heightOf(view.eye) > 0 || isDoubleSided(*object.mesh, *object.material) ||
                object.material->isSeeThrough())
                addPolygon(view, id, {a * toWorld, b * toWorld, c * toWorld}, plane);
        }
    }

    static bool reaches(const View& view, const Bounds& bounds) {
        PlaneMask planes = view.frustum.allPlanes();
        return view.frustum.classify(bounds, planes) != Overlap::Out;
    }

    double pixelsPerUnit(const View& view, const Bounds& bounds) const {
        return focal_ / std::max(bounds.distanceTo(view.eye), bounds.radius());
    }

    /// One patch does for all the views that see it from afar.
    void addWhole(const View& view, ObjectId id) {
        const auto [entry, isNew] = wholes_.try_emplace(id, patches.size());
        if (isNew) patches.push_back({id, {objects_.hullOf(id), true}});
        double& pixels = patches[entry->second].pixelsPerUnit;
        pixels = std::max(pixels, pixelsPerUnit(view, objects_.boundsOf(id)));
    }

    /// A patch for each cluster, at the first level of detail that has few enough of them.
    void addClusters(const View& view, ObjectId id) {
        const Matrix toWorld = objects_.meshToWorld(id);
        const std::vector<DetailLevel>& levels = objects_[id].mesh->levels;
        const DetailLevel& level = *std::find_if(levels.begin(), levels.end() - 1, [](const DetailLevel& each) {
            return each.clusters.size() <= mostPieces / 4;
        });
        for (const Cluster& cluster : level.clusters) {
            const Vec3 reach = Vec3{1, 1, 1} * (cluster.radius + 2 * level.error.shape);
            const Bounds bounds = Bounds{cluster.center - reach, cluster.center + reach} * toWorld;
            const auto corners = bounds.corners();
            if (reaches(view, bounds))
                patches.push_back({id, {{corners.begin(), corners.end()}, true}, pixelsPerUnit(view, bounds)});
        }
    }

    /// Cuts the polygon into slices. Each starts 1.5 times as far from the eye as the one before.
    void addPolygon(const View& view, ObjectId id, std::vector<Point3> polygon, const Plane& plane) {
        polygon = view.frustum.clip(std::move(polygon));
        const Plane eyePlane = view.eyePlane();
        double nearest = infinity;
        for (const Point3 corner : polygon) nearest = std::min(nearest, eyePlane.heightOf(corner));
        for (double depth = std::max(nearest, 1e-3 * frame_.camera.focus); polygon.size() >= 3; depth *= 1.5) {
            const Plane cut = eyePlane.raised(1.5 * depth);
            patches.push_back({id,
                               {clipPolygon(polygon, cut.flipped())},
                               focal_ / depth,
                               plane.heightOf(view.eye) > 0 ? plane : plane.flipped()});
            polygon = clipPolygon(polygon, cut);
        }
    }

    const Frame& frame_;
    const Hierarchy& objects_;
    double focal_;
    std::unordered_map<ObjectId, std::size_t> wholes_;
};

}  // namespace

std::vector<Patch> patchesSeen(const Frame& frame, std::span<const View> views) {
    PatchFinder finder(frame);
    for (const View& view : views) {
        for (const VisibleObject visible : view.objects) finder.add(view, visible.object);
        for (const VisibleObject mirror : view.reflector.members) finder.add(views[view.outer], mirror.object);
    }
    return std::move(finder.patches);
}

}  // namespace mirrorlab
