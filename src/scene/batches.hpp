#pragma once

#include "scene/layers.hpp"

namespace mirrorlab {

/// Small, still, opaque neighbours that differ only in shape and colour, merged into one mesh for one draw.
struct Batch {
    std::shared_ptr<const Mesh> mesh;
    Matrix meshToWorld;
    Material material;
    Bounds bounds;
    std::vector<ObjectId> members;
};

class Batches {
public:
    Batches() = default;
    Batches(const Hierarchy& objects, const Layers& layers);

    /// Null for an object that is drawn by itself.
    const Batch* batchOf(ObjectId id) const { return id < batchOf_.size() ? batchOf_[id].get() : nullptr; }

    /// For when an object changes: it and the others of its batch are drawn one by one from then on.
    void dissolve(ObjectId id);

private:
    void merge(const Hierarchy& objects, std::vector<ObjectId> members, const Material& material);

    std::vector<std::shared_ptr<const Batch>> batchOf_;
};

}  // namespace mirrorlab
