#pragma once

#include <utility>

#include "scene/bounds_tree.hpp"

namespace mirrorlab {

/// The scene graph: a scene's objects, and where each of them is in the world now. Children move with their parents.
class Hierarchy {
public:
    Hierarchy() = default;
    /// No object may be its own ancestor.
    explicit Hierarchy(std::vector<Object> objects);

    /// One more than the highest id. The id of an object that was removed has no mesh, until it is used again.
    ObjectId size() const { return static_cast<ObjectId>(objects_.size()); }
    std::size_t meshCount() const { return meshCount_; }
    const Object& operator[](ObjectId id) const { return objects_[id]; }
    /// The children of `noObject` are the objects that have no parent.
    std::span<const ObjectId> childrenOf(ObjectId id) const { return id == noObject ? topLevel_ : children_[id]; }
    /// The object and its descendants, with each parent before its children. The family of `noObject` is all objects.
    std::vector<ObjectId> family(ObjectId id) const;

    const Matrix& objectToWorld(ObjectId id) const { return objectToWorld_[id]; }
    Matrix meshToWorld(ObjectId id) const { return objects_[id].meshToObject * objectToWorld_[id]; }
    const Bounds& boundsOf(ObjectId id) const { return tree_.nodeOf(id).own; }
    const Bounds& bounds() const { return tree_[BoundsTree::root].whole; }
    /// The plane of a flat object, in world space.
    Plane planeOf(ObjectId id) const { return objects_[id].mesh->flat->plane * meshToWorld(id); }
    /// The corners of a convex shape that fits closely around an object's mesh, in world space. For a flat mesh it is
    /// the outline, and for any other the mesh's own box.
    std::vector<Point3> hullOf(ObjectId id) const;
    const BoundsTree& tree() const { return tree_; }

    /// The objects that spin or swing, without those that already move with an ancestor.
    std::span<const ObjectId> animated() const { return animated_; }
    bool movesWithClock(ObjectId id) const { return moves_[id]; }
    double seconds() const { return seconds_; }
    void setTime(double seconds);

    // These are for `Scene`, which knows what else a change makes stale. The bounds around several objects are out of
    // date until `refit`.
    ObjectId add(Object object);
    /// It must have no children.
    void remove(ObjectId id);
    void setPose(ObjectId id, const Pose& pose);
    /// The new mesh must have the same shape as the old one.
    void setMesh(ObjectId id, std::shared_ptr<const Mesh> mesh) { objects_[id].mesh = std::move(mesh); }
    void refit();

private:
    std::vector<ObjectId>& siblingsOf(ObjectId id);
    /// Counts it, and puts it in its place. Its parent must be in place already.
    void enter(ObjectId id);
    void buildTree();
    void place(ObjectId id);
    void moveFamily(ObjectId id);
    Bounds measure(ObjectId id) const;

    std::vector<Object> objects_;
    std::vector<std::vector<ObjectId>> children_;
    std::vector<ObjectId> topLevel_;
    std::vector<ObjectId> animated_;
    std::vector<Matrix> objectToWorld_;
    std::vector<bool> moves_;  // with the clock, by itself or with an ancestor
    std::vector<ObjectId> freeIds_;
    BoundsTree tree_;
    std::size_t changesToTree_ = 0;  // additions and removals since it was built
    std::size_t meshCount_ = 0;
    double seconds_ = 0;
};

}  // namespace mirrorlab
