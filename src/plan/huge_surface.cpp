#include "plan/huge_surface.hpp"

#include "math/polygon.hpp"
#include "scene/rounding.hpp"

namespace mirrorlab {
namespace {

/// Its four sides, a little wider, so that GL still decides on every pixel at the edge.
Frustum roomyFrustumOf(const View& view) {
    Frustum frustum;
    for (const Plane& side : std::span(view.frustum.planes).first(4))
        frustum.planes.push_back(Plane::through(view.eye, side.normal + view.eyePlane().normal * 0.02));
    return frustum;
}

/// At a point of a triangle, but for the position.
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

}  // namespace

Draw clippedIfHuge(Draw draw, const Bounds& bounds, const Frame& frame, const View& view) {
    const Mesh& whole = *draw.mesh;
    const double farthest = bounds.farthestFrom(view.eye);
    const bool spoilsFog = frame.fog() && bounds.lowestAbove(view.eyePlane()) < 0;
    if (!spoilsFog && farthest < 100 * bounds.distanceTo(view.eye)) return draw;
    const double reach = preciseReach(frame, whole, draw.meshToWorld, view.eye);
    if (spoilsFog ? reach == infinity : farthest < reach) return draw;

    const Frustum roomy = roomyFrustumOf(view), frustum = roomy.intoObjectSpace(draw.meshToWorld, roomy.allPlanes());
    const Vec3 eye = view.eye * inverse(draw.meshToWorld) - origin;
    const auto part = std::make_shared<Mesh>();
    const auto add = [&](std::span<const Index> indices) {
        for (std::size_t i = 0; i < indices.size(); i += 3) {
            const auto triangle = indices.subspan(i).first<3>();
            const auto first = static_cast<Index>(part->vertices.size());
            for (const Point3 p : frustum.clip(
                     {whole.position(triangle[0]), whole.position(triangle[1]), whole.position(triangle[2])})) {
                const auto last = static_cast<Index>(part->vertices.size());
                part->vertices.push_back(interpolated(whole, triangle, p));
                part->vertices.back().position = toFloats(p - eye);
                if (last >= first + 2) part->indices.insert(part->indices.end(), {first, last - 1, last});
            }
        }
    };
    add(draw.triangles.indices);
    for (const IndexRange range : draw.triangles.ranges) add(whole.indicesIn(range));

    part->closed = whole.closed;
    part->convex = whole.convex;
    part->bounds = boundsOf(part->vertices);
    if (whole.flat) part->flat = {whole.flat->plane * translation(-eye), {}};
    part->levels = {{{0, static_cast<Index>(part->indices.size())}, {}, {}}};
    draw.meshToWorld = translation(eye) * draw.meshToWorld;
    draw.triangles = {.ranges = {part->levels.front().range}};
    draw.mesh = (draw.ownMesh = part).get();
    return draw;
}

}  // namespace mirrorlab
