#pragma once

#include "math/frustum.hpp"
#include "scene/hierarchy.hpp"

namespace mirrorlab {

/// A mesh with its material, placed in the world: one object, or a batch of them.
struct Instance {
    const Mesh* mesh = nullptr;
    const Material* material = nullptr;
    Matrix meshToWorld;
    Bounds bounds;
    ObjectId object = noObject;  // none for a batch
    std::size_t objectCount = 1;
    PlaneMask planes = 0;                 // those of the frustum that cut through it
    std::span<const ObjectId> members{};  // of a batch

    bool isDoubleSided() const { return mirrorlab::isDoubleSided(*mesh, *material); }
};

/// The triangles of a mesh that are left after culling.
struct Triangles {
    std::vector<IndexRange> ranges{};  // runs of the mesh's own indices,
    std::vector<Index> indices{};      // or triangles that were picked one by one
    double shapeError = 0;             // of their level of detail, in the mesh's units

    bool operator==(const Triangles&) const = default;

    std::size_t count() const {
        std::size_t corners = indices.size();
        for (const IndexRange range : ranges) corners += range.count;
        return corners / 3;
    }
};

}  // namespace mirrorlab
