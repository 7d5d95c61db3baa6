#pragma once

#include "scene/mesh.hpp"

namespace mirrorlab {

/// A solid, taken apart so that each of its flat faces can be a mirror of its own.
struct Facets {
    std::vector<std::shared_ptr<const Mesh>> flat;
    std::shared_ptr<const Mesh> curved;  // all the rest, or null
};

/// Past this many, a mesh's smaller faces count as curved.
inline constexpr std::size_t mostFacets = 2048;

/// A face is flat if it is shaded so, or is a large part of the whole. With `allFaces`, every one is.
Facets facetsOf(const std::shared_ptr<const Mesh>& mesh, bool allFaces);

}  // namespace mirrorlab
