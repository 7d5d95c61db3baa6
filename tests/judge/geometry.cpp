#include "tests/judge/geometry.hpp"
#include "math/polygon.hpp"

#include <algorithm>
#include <array>
#include <cmath>

namespace mirrorlab::judge {
namespace {

std::vector<Triangle> trianglesOf(const Hierarchy& objects) {
    std::vector<Triangle> triangles;
    for (ObjectId id = 0; id < objects.size(); ++id) {
        if (!objects[id].mesh) continue;
        const Mesh& mesh = *objects[id].mesh;
        const Matrix meshToWorld = objects.meshToWorld(id);
        const double handedness = determinant(meshToWorld) < 0 ? -1 : 1;
        for (std::size_t first = 0; first < 3 * mesh.triangleCount(); first += 3) {
            Triangle triangle;
            triangle.object = id;
            for (std::size_t corner = 0; corner < 3; ++corner) {
                const Vertex& vertex = mesh.vertices[mesh.indices[first + corner]];
                triangle.vertices[corner] = &vertex;
                triangle.corners[corner] = toPoint(vertex.position) * meshToWorld;
                triangle.normals[corner] = (Normal{toVector(vertex.normal)} * meshToWorld).direction;
            }
            const auto& [a, b, c] = triangle.corners;
            triangle.facing = normalized(cross(b - a, c - a)) * handedness;
            if (triangle.facing != Vec3{}) triangles.push_back(triangle);
        }
    }
    return triangles;
}

/// How much farther than a hit the ray may travel, and still be on the same surface.
double slackOf(const Hit& hit) { return hit.tolerance() / std::max(hit.cosine, 1e-3); }

}  // namespace

bool coincide(const Hit& a, const Hit& b) { return std::abs(a.travel - b.travel) <= std::min(slackOf(a), slackOf(b)); }

Geometry::Geometry(const Scene& scene) : objects_(scene.objects), tree_(trianglesOf(scene.objects)) {}

std::vector<Hit> Geometry::hitsAlong(const Sight& sight) const {
    const Ray& ray = sight.ray;
    const Vec3 ahead = normalized(ray.direction);
    std::vector<Hit> hits;
    double farthest = infinity;
    const auto addHit = [&](const Crossing& crossing) {
        const ObjectId id = crossing.triangle->object;
        const double approach = -dot(ahead, crossing.triangle->facing);
        if ((approach < 0 && !showsItsBack(id)) || isHole(crossing)) return farthest;
        const Hit hit{crossing,
                      objects_[id].material.get(),
                      ray.start + ray.direction * crossing.travel,
                      sight.depth + crossing.travel,
                      approach > 0,
                      std::abs(approach)};

        // On the edge between two triangles, a ray crosses both.
        const auto isSame = [&](const Hit& other) { return other.triangle->object == id && coincide(hit, other); };
        if (std::any_of(hits.begin(), hits.end(), isSame)) return farthest;

        const auto isBehind = [&](const Hit& other) { return isInFront(hit, other); };
        hits.insert(std::find_if(hits.begin(), hits.end(), isBehind), hit);
        if (hit.material->opacity == 1) farthest = std::min(farthest, hit.travel + slackOf(hit));
        return farthest;
    };
    tree_.search(ray, farthest, std::cref(addHit));

    const auto opaque = std::find_if(hits.begin(), hits.end(), [](const Hit& h) { return h.material->opacity == 1; });
    if (opaque != hits.end()) hits.erase(opaque + 1, hits.end());
    return hits;
}

bool Geometry::isOn(ObjectId flat, Point3 point) const {
    const double gap = 1e-5 * objects_.boundsOf(flat).radius();
    if (objects_.boundsOf(flat).distanceTo(point) > gap) return false;
    const Vec3 normal = objects_.planeOf(flat).normal;
    bool isFound = false;
    const auto look = [&](const Crossing& crossing) {
        if (crossing.triangle->object == flat && !isHole(crossing)) isFound = true;
        return 2 * gap;
    };
    tree_.search({point + normal * gap, -normal}, 2 * gap, std::cref(look));
    return isFound;
}

bool Geometry::isBlocked(Point3 from, Source to, const Light& light, const Hit* surfaceLeft) const {
    const Ray toLight{from, to.seenFrom(from)};
    const double wholeWay = to.isPoint() ? 1 : infinity;
    bool hasMetCaster = false;
    const auto tryCaster = [&](const Crossing& crossing) {
        const ObjectId id = crossing.triangle->object;
        const Material& material = *objects_[id].material;
        const bool facesLight = dot(toLight.direction, crossing.triangle->facing) > 0;
        if (!material.castsShadow || material.opacity < 1 || (material.oneSided && !facesLight)) return wholeWay;
        if (isBulb(id, light) || isHole(crossing)) return wholeWay;

        // Where the light grazes a curved surface, its flat triangles would shade their neighbours (the shadow
        // terminator problem). The smooth surface that they stand for does not.
        const bool onlyGrazes = surfaceLeft != nullptr && id == surfaceLeft->triangle->object &&
                                dot(toLight.direction, surfaceLeft->facing()) < 0;
        if (onlyGrazes) return wholeWay;

        hasMetCaster = true;
        return 0.0;
    };
    tree_.search(toLight, wholeWay, std::cref(tryCaster));
    return hasMetCaster;
}

bool Geometry::showsItsBack(ObjectId id) const {
    const Material& material = *objects_[id].material;
    if (material.oneSided) return false;
    return !objects_[id].mesh->closed || material.doubleSided || material.opacity < 1 ||
           material.alpha == Alpha::Cutout;
}

bool Geometry::isHole(const Crossing& crossing) const {
    const Material& material = *objects_[crossing.triangle->object].material;
    if (material.alpha != Alpha::Cutout || !material.texture) return false;
    std::array<double, 2> uv{};
    for (std::size_t axis = 0; axis < 2; ++axis) {
        for (std::size_t i = 0; i < 3; ++i) uv[axis] += crossing.triangle->vertices[i]->uv[axis] * crossing.weights[i];
        uv[axis] *= material.tiling[axis];
        uv[axis] -= std::floor(uv[axis]);
    }
    const Image& image = *material.texture;
    const int column = std::min(static_cast<int>(uv[0] * image.width), image.width - 1);
    const int rowFromBottom = std::min(static_cast<int>(uv[1] * image.height), image.height - 1);
    return image.at(column, image.height - 1 - rowFromBottom).a < 128;
}

/// "A flat shape counts by its area, and a solid by the largest side of its box."
double Geometry::sizeOf(ObjectId id) const {
    const std::vector<Point3> hull = objects_.hullOf(id);
    if (objects_[id].mesh->flat) return length(areaVector(hull));
    double largest = 0;
    for (const auto& [a, b, c, d] : sidesOfBox)
        largest = std::max(largest, length(areaVector(std::array{hull[a], hull[b], hull[c], hull[d]})));
    return largest;
}

/// "Where two surfaces lie in one plane, the smaller shows." But the plain back of a mirror shows over nothing.
bool Geometry::isInFront(const Hit& a, const Hit& b) const {
    if (!coincide(a, b)) return a.travel < b.travel;
    const auto isBackOfMirror = [](const Hit& hit) {
        return hit.material->reflectivity > 0 && !hit.isReflectingSide();
    };
    if (isBackOfMirror(a) != isBackOfMirror(b)) return isBackOfMirror(b);

    const double ratio = sizeOf(a.triangle->object) / sizeOf(b.triangle->object);
    const bool areAboutEqual = std::abs(ratio - 1) < 0.01;
    if (!areAboutEqual) return (ratio < 1) != isBackOfMirror(a);
    if (a.isReflectingSide() != b.isReflectingSide()) return a.isReflectingSide();
    return a.triangle->object > b.triangle->object;
}

/// "A lamp inside an unlit or emissive shape shines through it."
bool Geometry::isBulb(ObjectId id, const Light& light) const {
    const Material& material = *objects_[id].material;
    if (!light.source.isPoint() || (!material.unlit && material.emission == black)) return false;
    return objects_[id].mesh->bounds.distanceTo(light.source.point() * inverse(objects_.meshToWorld(id))) == 0;
}

}  // namespace mirrorlab::judge
