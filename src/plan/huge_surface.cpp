#include "plan/huge_surface.hpp"

#include "math/polygon.hpp"
#include "scene/rounding.hpp"

namespace mirrorlab {
namespace {

/// The four sides of the view's frustum, opened a little, so that our clipping removes no pixel that GL would draw.
Frustum roomyFrustumOf(const View& view) {
    Frustum frustum;
    for (const Plane& side : std::span(view.frustum.planes).first(4))
        frustum.planes.push_back(Plane::through(view.eye, side.normal + view.eyePlane().normal * 0.02));
    return frustum;
}

/// The normal, colour and texture coordinates at a point of a triangle, mixed by its barycentric coordinates.
Vertex interpolated(const Mesh& mesh, std::span<const Index, 3> triangle, Point3 p) {
    std::array<Point3, 3> corners{mesh.position(triangle[0]), mesh.position(triangle[1]), mesh.position(triangle[2])};
    const Vec3 whole = areaVector(corners);
    Vec3 normal, uvAndAlpha;
    Color color = black;
    for (std::size_t i = 0; i < 3; ++i) {
        const Vertex& vertex = mesh.vertices[triangle[i]];
        const double weight =
            dot(areaVector(std::array{p, corners[(i + 1) % 3], corners[(i + 2) % 3]}), whole) / dot(whole, whole);
        normal += toVector(vertex.normal) * weight;
        uvAndAlpha += Vec3{vertex.uv[0], vertex.uv[1], vertex.alpha} * weight;
        color = color + vertex.color * static_cast<float>(weight);
    }
    const Float3 rest = toFloats(uvAndAlpha);
    return {{}, toFloats(normal), {rest[0], rest[1]}, color, rest[2]};
}

bool needsClipping(const Draw& draw, const Bounds& bounds, const Frame& frame, const View& view) {
    const double farthest = bounds.farthestFrom(view.eye);
    const bool spoilsFog = frame.fog() && bounds.lowestAbove(view.eyePlane()) < 0;
    const bool isPlainlySmall = farthest < 100 * bounds.distanceTo(view.eye);  // a quick test, which most objects pass
    if (isPlainlySmall && !spoilsFog) return false;

    const double reach = preciseReach(frame, *draw.mesh, draw.meshToWorld, view.eye);
    const bool canBeClipped = reach != infinity;
    return canBeClipped && (spoilsFog || farthest >= reach);
}

/// Adds what is left of some triangles inside the frustum to `part`, with its corners measured from `newOrigin`.
void appendClipped(Mesh& part, const Mesh& whole, std::span<const Index> indices, const Frustum& frustum,
                   Vec3 newOrigin) {
    for (std::size_t i = 0; i < indices.size(); i += 3) {
        const auto triangle = indices.subspan(i).first<3>();
        const std::vector<Point3> polygon =
            frustum.clip({whole.position(triangle[0]), whole.position(triangle[1]), whole.position(triangle[2])});

        const auto first = static_cast<Index>(part.vertices.size());
        for (const Point3 corner : polygon) {
            Vertex vertex = interpolated(whole, triangle, corner);
            vertex.position = toFloats(corner - newOrigin);
            part.vertices.push_back(vertex);
        }
        for (Index corner = 2; corner < polygon.size(); ++corner)  // a fan of triangles
            part.indices.insert(part.indices.end(), {first, first + corner - 1, first + corner});
    }
}

}  // namespace

Draw clippedIfHuge(Draw draw, const Bounds& bounds, const Frame& frame, const View& view) {
    if (!needsClipping(draw, bounds, frame, view)) return draw;

    const Mesh& whole = *draw.mesh;
    const Frustum inWorld = roomyFrustumOf(view);
    const Frustum frustum = inWorld.intoObjectSpace(draw.meshToWorld, inWorld.allPlanes());
    // Measured from the eye, the near corners have small numbers, which single precision holds well.
    const Vec3 eye = view.eye * inverse(draw.meshToWorld) - origin;

    const auto part = std::make_shared<Mesh>();
    appendClipped(*part, whole, draw.triangles.indices, frustum, eye);
    for (const IndexRange range : draw.triangles.ranges)
        appendClipped(*part, whole, whole.indicesIn(range), frustum, eye);
    const IndexRange all{0, static_cast<Index>(part->indices.size())};
    part->levels = {{all, {}, {}}};
    part->closed = whole.closed;
    part->convex = whole.convex;
    part->bounds = boundsOf(part->vertices);
    if (whole.flat) part->flat = {whole.flat->plane * translation(-eye), {}};

    draw.ownMesh = part;
    draw.mesh = part.get();
    draw.meshToWorld = translation(eye) * draw.meshToWorld;
    draw.triangles = {.ranges = {all}};
    return draw;
}

}  // namespace mirrorlab
