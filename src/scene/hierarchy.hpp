#pragma once

#include <map>
#include <set>
#include <string_view>
#include <utility>

#include "scene/bounds_tree.hpp"
#include "scene/motion/rigged_model.hpp"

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
    /// The first object of that name, or `noObject`.
    ObjectId find(std::string_view name) const;
    /// Whether it stands later in the file, or was added later. Ids do not tell, for they are used again.
    bool comesAfter(ObjectId a, ObjectId b) const { return arrivals_[a] > arrivals_[b]; }
    /// The children of `noObject` are the objects that have no parent.
    std::span<const ObjectId> childrenOf(ObjectId id) const { return id == noObject ? topLevel_ : children_[id]; }
    /// The object and its descendants, with each parent before its children. The family of `noObject` is all objects.
    std::vector<ObjectId> family(ObjectId id) const;
    /// Most objects have no children, and this makes no list for them.
    template <class Visit>
    void forFamily(ObjectId id, const Visit& visit) const {
        if (children_[id].empty())
            visit(id);
        else
            for (const ObjectId member : family(id)) visit(member);
    }
    /// The parts and bones of an object's model, without what they carry.
    std::vector<ObjectId> partsOf(ObjectId id) const;

    const Matrix& objectToWorld(ObjectId id) const { return objectToWorld_[id]; }
    /// The same for an object's parent. For one with no parent, it is the identity.
    Matrix parentToWorld(ObjectId id) const;
    /// From the space in which the object's `position` is given. That is its parent's, except for a model's part.
    Matrix jointToWorld(ObjectId id) const { return jointToParent(id) * parentToWorld(id); }
    /// Its pose now, which its keyframes may have changed.
    Pose poseOf(ObjectId id) const { return objects_[id].motion.keyed(objects_[id].pose, seconds_); }
    /// From the space in which the points of its path are given.
    Matrix pathToWorld(ObjectId id) const { return translation(poseOf(id).position) * jointToWorld(id); }
    Matrix meshToWorld(ObjectId id) const { return objects_[id].meshToObject * objectToWorld_[id]; }
    const Bounds& boundsOf(ObjectId id) const { return tree_.nodeOf(id).own; }
    const Bounds& bounds() const { return tree_[BoundsTree::root].whole; }
    /// The plane of a flat object, in world space.
    Plane planeOf(ObjectId id) const { return objects_[id].mesh->flat->plane * meshToWorld(id); }
    /// The corners of a convex shape that fits closely around an object's mesh, in world space. For a flat mesh it is
    /// the outline, and for any other the mesh's own box.
    std::vector<Point3> hullOf(ObjectId id) const;
    const BoundsTree& tree() const { return tree_; }

    /// The objects that move with the clock, without those that already move with an ancestor.
    std::span<const ObjectId> animated() const { return animated_; }
    bool movesWithClock(ObjectId id) const { return moves_[id]; }
    double seconds() const { return seconds_; }

    // These are for `Scene`, which knows what else a change makes stale. Skins, and the bounds around several
    // objects, are out of date until `refit`.
    void setTime(double seconds);
    ObjectId add(Object object);
    /// It must have no children.
    void remove(ObjectId id);
    /// It keeps its parent and its children. The parts of its old model must have been removed.
    void replace(ObjectId id, Object object);
    void setParent(ObjectId id, ObjectId parent);
    void setPose(ObjectId id, const Pose& pose);
    /// The new mesh must have the same shape as the old one.
    void setMesh(ObjectId id, std::shared_ptr<const Mesh> mesh) { objects_[id].mesh = std::move(mesh); }
    void bendSkins();
    /// It bends the skins too.
    void refit();

private:
    std::vector<ObjectId>& siblingsOf(ObjectId id);
    /// Counts it, and puts it in its place. Its parent must be in place already.
    void enter(ObjectId id);
    /// Works out whether it moves with the clock. That must be known of its parent.
    void noteMotion(ObjectId id);
    void buildTree();
    Matrix jointToParent(ObjectId id) const;
    void place(ObjectId id);
    void bendSkinsOf(ObjectId whole);
    void moveFamily(ObjectId id);
    Bounds measure(ObjectId id) const;

    std::vector<Object> objects_;
    std::vector<std::vector<ObjectId>> children_;
    std::vector<ObjectId> topLevel_;
    std::vector<ObjectId> animated_;
    std::vector<Matrix> objectToWorld_;
    std::vector<bool> moves_;                 // with the clock, by itself or with an ancestor
    std::map<ObjectId, RiggedModel> models_;  // by the object that is the whole model
    std::vector<ObjectId> wholeOf_;           // for a part of one of those; `noObject` for anything else
    std::set<ObjectId> staleModels_;          // those whose bones have moved since their skins were bent
    std::vector<std::uint64_t> arrivals_;
    std::uint64_t arrivalCount_ = 0;
    std::vector<ObjectId> freeIds_;
    BoundsTree tree_;
    std::size_t changesToTree_ = 0;  // additions and removals since it was built
    std::size_t meshCount_ = 0;
    double seconds_ = 0;
};

}  // namespace mirrorlab
