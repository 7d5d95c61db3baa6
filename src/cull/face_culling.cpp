#include "cull/face_culling.hpp"

namespace mirrorlab {
namespace {

bool isOutside(const Cluster& cluster, const Frustum& frustum) {
    return std::any_of(frustum.planes.begin(), frustum.planes.end(),
                       [&](const Plane& plane) { return plane.heightOf(cluster.center) < -cluster.radius; });
}

/// Whether every normal in the cone, from anywhere in the cluster, points the unwanted way.
bool facesWrongWay(const Cluster& cluster, const ObjectSpaceViewpoint& viewpoint) {
    if (viewpoint.wanted == Faces::Both || cluster.coneSine >= 1) return false;
    const Vec3 toEye = viewpoint.eye.seenFrom(cluster.center);
    const double away = dot(toEye, cluster.coneAxis) * (viewpoint.wanted == Faces::Front ? -1 : 1);
    return away - cluster.thickness * viewpoint.eye.w >
           cluster.coneSine * (length(toEye) + cluster.radius * viewpoint.eye.w);
}

/// Bit i is set if the point is outside plane i.
PlaneMask planesOutside(Point3 p, const Frustum& frustum) {
    PlaneMask outside = 0;
    for (std::size_t i = 0; i < frustum.planes.size(); ++i)
        if (frustum.planes[i].heightOf(p) < 0) outside |= PlaneMask{1} << i;
    return outside;
}

}  // namespace

std::vector<IndexRange> visibleClusters(const DetailLevel& level, const ObjectSpaceViewpoint& viewpoint,
                                        CullCounts& counts) {
    std::vector<IndexRange> ranges;
    for (const Cluster& cluster : level.clusters) {
        if (isOutside(cluster, viewpoint.frustum))
            counts.trianglesOutside += cluster.range.count / 3;
        else if (facesWrongWay(cluster, viewpoint))
            counts.backFacesRejected += cluster.range.count / 3;
        else if (!ranges.empty() && ranges.back().first + ranges.back().count == cluster.range.first)
            ranges.back().count += cluster.range.count;
        else
            ranges.push_back(cluster.range);
    }
    return ranges;
}

std::vector<Index> visiblePolygons(const Mesh& mesh, const DetailLevel& level, const ObjectSpaceViewpoint& viewpoint,
                                   CullCounts& counts) {
    std::vector<PlaneMask> outside(level.endVertex);
    if (!viewpoint.frustum.planes.empty())
        for (Index vertex = level.firstVertex; vertex < outside.size(); ++vertex)
            outside[vertex] = planesOutside(mesh.position(vertex), viewpoint.frustum);

    std::vector<Index> kept;
    const std::span<const Index> indices = mesh.indicesIn(level.range);
    for (std::size_t i = 0; i < indices.size(); i += 3) {
        const Index a = indices[i];
        const Index b = indices[i + 1];
        const Index c = indices[i + 2];
        // A triangle with all three corners outside may still cross the frustum. So they must be outside the same
        // plane.
        if ((outside[a] & outside[b] & outside[c]) != 0) {
            ++counts.trianglesOutside;
            continue;
        }
        // The face's own plane decides. Vertex normals would misjudge the silhouette.
        const Point3 corner = mesh.position(a);
        const bool facesEye =
            dot(cross(mesh.position(b) - corner, mesh.position(c) - corner), viewpoint.eye.seenFrom(corner)) > 0;
        if (viewpoint.wanted == Faces::Both || facesEye == (viewpoint.wanted == Faces::Front))
            kept.insert(kept.end(), {a, b, c});
        else
            ++counts.backFacesRejected;
    }
    return kept;
}

}  // namespace mirrorlab
