// A bounding volume hierarchy (BVH): boxes within boxes, so that a ray is tested against only a few triangles.
#pragma once

#include <array>
#include <functional>
#include <span>
#include <vector>

#include "math/bounds.hpp"
#include "math/ray.hpp"
#include "scene/object.hpp"

namespace mirrorlab::judge {

/// One triangle of an object, in the world.
struct Triangle {
    ObjectId object = noObject;
    std::array<Point3, 3> corners;
    std::array<const Vertex*, 3> vertices{};
    std::array<Vec3, 3> normals;  // of the vertices
    Vec3 facing;                  // the unit normal of its front
};

/// Where a ray passes through a triangle, from either side.
struct Crossing {
    const Triangle* triangle = nullptr;
    double travel = 0;                // in lengths of the ray's direction
    std::array<double, 3> weights{};  // of the corners: barycentric coordinates
};

class TriangleTree {
public:
    /// Hears of a crossing, and answers how far along the ray the search must still look.
    using Visitor = std::function<double(const Crossing&)>;

    explicit TriangleTree(std::vector<Triangle> triangles);

    /// Visits the crossings up to `farthest`, in no fixed order.
    void search(const Ray& ray, double farthest, const Visitor& visit) const;

private:
    /// A leaf has triangles. Any other node has two children, which stand side by side in the list.
    struct Node {
        Bounds bounds;
        std::size_t first = 0;  // triangle, or child
        std::size_t triangleCount = 0;
    };

    void split(std::size_t node);

    std::vector<Triangle> triangles_;
    std::vector<Node> nodes_;
};

}  // namespace mirrorlab::judge
