#include "scene/layers.hpp"

#include <algorithm>
#include <limits>
#include <utility>

#include "math/frustum.hpp"
#include "math/polygon.hpp"

namespace mirrorlab {
namespace {

/// Thousands of copies in one place would all have to be compared with each other.
constexpr std::size_t mostNeighbours = 64;

double surfaceAreaOf(ObjectId id, const Hierarchy& objects) {
    const Mesh& mesh = *objects[id].mesh;
    const Matrix toWorld = objects.meshToWorld(id);
    if (mesh.flat) return length(areaVector(objects.hullOf(id)));
    const Vec3 x = toWorld.axis(0) * mesh.bounds.size().x;
    const Vec3 y = toWorld.axis(1) * mesh.bounds.size().y;
    const Vec3 z = toWorld.axis(2) * mesh.bounds.size().z;
    return std::max({length(cross(x, y)), length(cross(y, z)), length(cross(z, x))});
}

/// The smaller this is, the higher the object lies. As a float, it is the same for two of one size, however turned.
float rankingSizeOf(ObjectId id, const Hierarchy& objects) {
    double size = surfaceAreaOf(id, objects);
    if (objects[id].mesh->flat) size *= 0.99;
    if (objects[id].material->isMirror()) size *= 0.99;
    return static_cast<float>(size);
}

/// Surfaces that are nearer to each other than this are in one plane, as far as a user's numbers or GL can tell.
double gapAllowed(const Bounds& smaller, const Bounds& larger) {
    return 1e-4 * smaller.radius() + 4 * std::numeric_limits<float>::epsilon() * larger.radius();
}

/// A search of the bounds tree for the objects that touch some bounds.
struct NeighbourSearch {
    const BoundsTree& tree;
    Bounds bounds;
    double leastArea = 0;  // smaller objects need not be found
    std::size_t most = std::numeric_limits<std::size_t>::max();
    double ownGap = 1e-4 * bounds.radius();

    std::vector<ObjectId> find() const {
        std::vector<ObjectId> found;
        addUnder(tree[BoundsTree::root], found);
        return found;
    }

    /// It is asked very often, so it does without square roots. Its gap is a little more than `gapAllowed`.
    bool accepts(const Bounds& other) const {
        const Vec3 size = other.size();
        const double gap = ownGap + 2 * std::numeric_limits<float>::epsilon() * (size.x + size.y + size.z);
        return !other.empty() && bounds.touches(other, gap) && pi / 4 * dot(size, size) >= leastArea;
    }

    void addUnder(const BoundsTree::Node& node, std::vector<ObjectId>& found) const {
        if (found.size() >= most || !accepts(node.whole)) return;
        if (accepts(node.own)) found.push_back(node.object);
        for (const BoundsTree::NodeId child : node.children) addUnder(tree[child], found);
    }
};

/// Two opaque solids that only touch, as bricks do, hide the faces that they have in one plane.
bool onlyTouch(ObjectId a, ObjectId b, const Hierarchy& objects) {
    if (showsBackFaces(objects[a]) || showsBackFaces(objects[b])) return false;
    return !objects.boundsOf(a).touches(objects.boundsOf(b), -1e-6 * objects.boundsOf(a).radius());
}

/// A crate on a floor covers its own bottom, and has no other side in the floor's plane.
bool standsOn(ObjectId solid, ObjectId floor, const Hierarchy& objects) {
    const bool isOpaqueSolid = !objects[solid].mesh->flat && !showsBackFaces(objects[solid]);
    if (!isOpaqueSolid || !objects[floor].mesh->flat || objects[floor].material->isSeeThrough()) return false;

    // One vertex above the floor is enough to tell. A few are tried.
    const Plane plane = objects.planeOf(floor);
    const Matrix toWorld = objects.meshToWorld(solid);
    const double gap = 2 * gapAllowed(objects.boundsOf(solid), objects.boundsOf(floor));
    const std::vector<Vertex>& vertices = objects[solid].mesh->vertices;
    const auto isAbove = [&](const Vertex& vertex) { return plane.heightOf(toPoint(vertex.position) * toWorld) > gap; };
    return std::any_of(vertices.begin(), vertices.begin() + std::min<std::ptrdiff_t>(std::ssize(vertices), 24),
                       isAbove);
}

/// A flat part of one object, in the world, and the test of whether another object lies under it.
class Sole {
public:
    Sole(const FlatFace& face, const Matrix& meshToWorld, bool isSeenFromBehind)
        : plane_(face.plane * meshToWorld), isSeenFromBehind_(isSeenFromBehind) {
        for (const Point3 corner : face.hull) {
            outline_.push_back(corner * meshToWorld);
            bounds_.add(outline_.back());
        }
    }

    bool liesOn(ObjectId other, const Hierarchy& objects) const {
        const double gap = gapAllowed(bounds_, objects.boundsOf(other));
        if (!bounds_.touches(objects.boundsOf(other), gap)) return false;

        // A box that stands on a floor covers its own bottom. Only through glass could those two be seen to fight.
        const bool backsCount = isSeenFromBehind_ || objects[other].material->isSeeThrough();
        const Mesh& mesh = *objects[other].mesh;
        if (mesh.flat) {
            const bool facesTheSameWay = dot(objects.planeOf(other).normal, plane_.normal) > 0;
            return (facesTheSameWay || backsCount) && overlaps(objects.hullOf(other), gap);
        }

        const Matrix toWorld = objects.meshToWorld(other);
        const double stretch = maxStretch(toWorld);
        for (const Cluster& cluster : mesh.levels.front().clusters) {
            if (bounds_.distanceTo(cluster.center * toWorld) > cluster.radius * stretch + gap) continue;
            for (Index i = 0; i < cluster.range.count; i += 3) {
                const auto [a, b, c] = mesh.triangleAt(cluster.range.first + i);
                const Normal facing = Normal{cross(b - a, c - a)} * toWorld;
                const bool facesTheSameWay = dot(facing.direction, plane_.normal) > 0;
                if (!facesTheSameWay && !backsCount && mesh.closed) continue;
                if (overlaps(std::array{a * toWorld, b * toWorld, c * toWorld}, gap)) return true;
            }
        }
        return false;
    }

private:
    /// Whether a convex polygon lies in this plane, and shares more than an edge with this outline.
    bool overlaps(std::span<const Point3> polygon, double gap) const {
        const auto isInPlane = [&](Point3 corner) { return std::abs(plane_.heightOf(corner)) <= gap; };
        if (!std::all_of(polygon.begin(), polygon.end(), isInPlane)) return false;
        const Frustum prism = beamThrough(outline_, Source::towards(plane_.normal));
        const std::vector<Point3> common = prism.clip({polygon.begin(), polygon.end()});
        return length(areaVector(common)) > 1e-4 * length(areaVector(outline_));
    }

    Plane plane_;
    bool isSeenFromBehind_;
    std::vector<Point3> outline_;
    Bounds bounds_;
};

}  // namespace

bool showsOver(ObjectId a, ObjectId b, const Hierarchy& objects) {
    const float sizeOfA = rankingSizeOf(a, objects);
    const float sizeOfB = rankingSizeOf(b, objects);
    return sizeOfA != sizeOfB ? sizeOfA < sizeOfB : objects.comesAfter(a, b);
}

bool Layer::isOn(ObjectId support) const {
    return std::find(supports.begin(), supports.end(), support) != supports.end();
}

Layers::Layers(const Hierarchy& objects) {
    for (ObjectId id = 0; id < objects.size(); ++id) findSupports(objects, id);
    countLayers(objects);
}

const Layer& Layers::of(ObjectId id) const {
    static const Layer none;
    const auto found = layers_.find(id);
    return found != layers_.end() ? found->second : none;
}

int Layers::stepsOf(ObjectId id, const Hierarchy& objects) const {
    const Material& material = *objects[id].material;
    return std::max(of(id).number, material.isMirror() || material.isSeeThrough() ? 1 : 0);
}

std::vector<ObjectId> Layers::update(const Hierarchy& objects, std::span<const ObjectId> changed) {
    if (changed.empty()) return {};

    if (2 * changed.size() >= objects.size()) {  // it is quicker then to look at them all
        for (ObjectId id = 0; id < objects.size(); ++id) findSupports(objects, id);
        return countLayers(objects);
    }

    // What lay on them before, and what may lie on them now, must be looked at too.
    const std::unordered_set<ObjectId> hasChanged(changed.begin(), changed.end());
    std::vector<ObjectId> stale(changed.begin(), changed.end());
    for (const auto& [id, layer] : layers_)
        for (const ObjectId support : layer.supports)
            if (hasChanged.contains(support)) stale.push_back(id);
    for (const ObjectId id : changed) {
        if (objects.boundsOf(id).empty()) continue;
        const std::vector<ObjectId> neighbours = NeighbourSearch{objects.tree(), objects.boundsOf(id)}.find();
        stale.insert(stale.end(), neighbours.begin(), neighbours.end());
    }

    std::sort(stale.begin(), stale.end());
    stale.erase(std::unique(stale.begin(), stale.end()), stale.end());
    for (const ObjectId id : stale) findSupports(objects, id);
    return countLayers(objects);
}

void Layers::findSupports(const Hierarchy& objects, ObjectId id) {
    // An old layer keeps its number for now, so that `countLayers` can tell whether that changes.
    if (const auto old = layers_.find(id); old != layers_.end()) old->second = {.number = old->second.number};
    const Object& object = objects[id];
    if (objects.boundsOf(id).empty()) return;
    const std::span<const FlatFace> faces = object.mesh->flat ? std::span(&*object.mesh->flat, 1) : object.mesh->sides;
    if (faces.empty()) return;

    const NeighbourSearch search{objects.tree(), objects.boundsOf(id), rankingSizeOf(id, objects), mostNeighbours};
    std::vector<ObjectId> larger = search.find();
    std::erase_if(larger, [&](ObjectId other) {
        if (other == id || onlyTouch(id, other, objects) || standsOn(id, other, objects)) return true;
        return !showsOver(id, other, objects);
    });
    if (larger.empty()) return;

    for (const FlatFace& face : faces) {
        const Sole sole(face, objects.meshToWorld(id), showsBackFaces(object));
        bool liesOnAny = false;
        for (const ObjectId other : larger) {
            if (!sole.liesOn(other, objects)) continue;
            liesOnAny = true;
            if (!layers_[id].isOn(other)) layers_[id].supports.push_back(other);
        }
        if (liesOnAny) layers_[id].planes.push_back(face.plane);
    }
}

std::vector<ObjectId> Layers::countLayers(const Hierarchy& objects) {
    std::vector<ObjectId> changed;
    std::vector<std::pair<float, ObjectId>> largestFirst;  // so that each comes after its supports
    for (const auto& [id, layer] : layers_) {
        if (layer.supports.empty())
            changed.push_back(id);
        else
            largestFirst.emplace_back(-rankingSizeOf(id, objects), id);
    }
    for (const ObjectId id : changed) layers_.erase(id);
    std::sort(largestFirst.begin(), largestFirst.end());

    underSolids_.clear();
    for (const auto& [size, id] : largestFirst) {
        Layer& layer = layers_.at(id);
        if (!objects[id].mesh->flat) underSolids_.insert(layer.supports.begin(), layer.supports.end());
        int number = 0;
        for (const ObjectId support : layer.supports) number = std::max(number, stepsOf(support, objects) + spacing);
        number = std::min(number, highest);
        if (number != layer.number) changed.push_back(id);
        layer.number = number;
    }
    return changed;
}

}  // namespace mirrorlab
