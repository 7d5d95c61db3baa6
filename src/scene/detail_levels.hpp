// Levels of detail (LOD): coarser versions of a mesh, for when it is small on the screen.
#pragma once

#include <functional>
#include <future>

#include "scene/mesh.hpp"

namespace mirrorlab {

/// Work on a small mesh is not worth a thread.
inline std::launch launchFor(const Mesh& mesh) {
    return mesh.triangleCount() > 10'000 ? std::launch::async | std::launch::deferred : std::launch::deferred;
}

/// Appends ever coarser versions of the mesh, on its own vertices, and measures the error of each.
/// `onLevel` hears of each as soon as it is there.
void addDetailLevels(Mesh& mesh, const std::function<void(IndexRange)>& onLevel);

/// Measures how far those triangles of `coarse` stray from `mesh`. `shapeEstimate` is a first guess at the distance.
DetailError measureError(const Mesh& mesh, const Mesh& coarse, std::span<const Index> indices, double shapeEstimate);

}  // namespace mirrorlab
