// Culling inside one mesh. The eye and the frustum go into object space once, so that no vertex need come out of it.
#pragma once

#include "cull/cull_counts.hpp"
#include "math/frustum.hpp"
#include "scene/mesh.hpp"

namespace mirrorlab {

/// Which faces of a mesh are wanted: those that face the eye, those that face away, or both.
enum class Faces { Front, Back, Both };

/// An eye (or a light) and its frustum, as a mesh sees them.
struct ObjectSpaceViewpoint {
    Source eye;
    Frustum frustum;
    Faces wanted = Faces::Front;
};

std::vector<IndexRange> visibleClusters(const DetailLevel& level, const ObjectSpaceViewpoint& viewpoint,
                                        CullCounts& counts);

/// The indices of just those triangles that are wanted and may be in view.
std::vector<Index> visiblePolygons(const Mesh& mesh, const DetailLevel& level, const ObjectSpaceViewpoint& viewpoint,
                                   CullCounts& counts);

}  // namespace mirrorlab
