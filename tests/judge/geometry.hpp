// What a line of sight meets, and what stands in a light's way.
#pragma once

#include "scene/scene.hpp"
#include "tests/judge/triangle_tree.hpp"

namespace mirrorlab::judge {

/// A line of sight, which may have been reflected. Each length of its direction adds 1 to the depth.
struct Sight {
    Ray ray;
    double depth = 0;  // at its start: the way that it has come already
    int bounces = 0;   // so far

    /// Where the eye seems to be: behind the mirror, if there was one.
    Point3 eye() const { return ray.start - ray.direction * depth; }
};

/// A mirror reflects on its front. Glass, and what is `double_sided`, reflect on both sides.
inline bool reflectsBehind(const Material& material) { return material.opacity < 1 || material.doubleSided; }

/// A place on a surface, as a line of sight meets it.
struct Hit : Crossing {
    const Material* material = nullptr;
    Point3 point;
    double depth = 0;  // over the whole way from the eye
    bool isFront = true;
    double cosine = 1;  // between the line of sight and the surface's normal

    /// The unit normal of the side that is seen.
    Vec3 facing() const { return isFront ? triangle->facing : -triangle->facing; }
    /// Surfaces that are nearer to each other than this lie exactly on each other. It is far less than a pixel.
    double tolerance() const { return 2e-6 * depth; }
    /// A ray that starts here meets neither this surface, nor one that it lies on.
    Point3 justAbove() const { return point + facing() * tolerance(); }
    bool isReflectingSide() const { return material->reflectivity > 0 && (isFront || reflectsBehind(*material)); }
};

/// Whether the two lie exactly on each other.
bool coincide(const Hit& a, const Hit& b);

/// Every triangle of a scene, at full detail.
class Geometry {
public:
    explicit Geometry(const Scene& scene);

    /// Near to far: the see-through surfaces on the way, and last the opaque one, if there is any.
    std::vector<Hit> hitsAlong(const Sight& sight) const;

    /// Whether something blocks that light on one straight leg of its way. `surfaceLeft` is where the leg starts, or
    /// null.
    bool isBlocked(Point3 from, Source to, const Light& light, const Hit* surfaceLeft) const;
    /// Whether a point of a flat object's plane is inside its outline.
    bool isOn(ObjectId flat, Point3 point) const;

private:
    bool showsItsBack(ObjectId id) const;
    bool isHole(const Crossing& crossing) const;
    double sizeOf(ObjectId id) const;
    bool isInFront(const Hit& a, const Hit& b) const;
    bool isBulb(ObjectId id, const Light& light) const;

    const Hierarchy& objects_;
    TriangleTree tree_;
};

}  // namespace mirrorlab::judge
