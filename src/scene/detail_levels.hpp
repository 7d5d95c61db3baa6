#pragma once

#include <future>

#include "scene/mesh.hpp"

namespace mirrorlab {

/// Work on a few triangles is not worth a thread.
inline std::launch launchFor(IndexRange range) {
    return range.count > 3 * 10'000 ? std::launch::async | std::launch::deferred : std::launch::deferred;
}

/// Appends ever coarser versions of the mesh, on its own vertices, and measures the error of each.
void addDetailLevels(Mesh& mesh);

/// How far those triangles of `coarse` stray from `mesh`, which they do by about `shapeEstimate` in shape.
DetailError measureError(const Mesh& mesh, const Mesh& coarse, std::span<const Index> indices, double shapeEstimate);

}  // namespace mirrorlab
