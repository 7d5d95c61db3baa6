#pragma once

#include <functional>

#include "scene/object.hpp"

namespace mirrorlab {

/// A bounding volume hierarchy, for view frustum culling. Each object has a node with two boxes in world space.
/// Testing thousands of siblings one by one would be slow. So a long list is split by position under extra nodes, and
/// one test can then reject many objects.
class BoundsTree {
public:
    using NodeId = std::uint32_t;
    static constexpr NodeId root = 0;

    struct Node {
        Bounds own;    // around the object's mesh
        Bounds whole;  // around that and all descendants
        ObjectId object = noObject;
        NodeId parent = root;
        std::vector<NodeId> children;
        bool stale = false;  // `whole` is out of date until the next refit
    };

    /// What the tree is told about one object.
    struct Entry {
        Bounds own;
        Point3 place;
        std::span<const ObjectId> children;
    };

    BoundsTree() = default;
    BoundsTree(std::span<const Entry> objects, std::span<const ObjectId> topLevel);

    const Node& operator[](NodeId node) const { return nodes_[node]; }
    const Node& nodeOf(ObjectId object) const { return nodes_[nodeOfObject_[object]]; }

    /// It goes straight under its parent's node. So after many additions a new tree is quicker to walk.
    void add(ObjectId object, ObjectId parent);
    void remove(ObjectId object);
    void setOwnBounds(ObjectId object, const Bounds& bounds);
    bool needsRefit() const { return !stale_.empty(); }
    /// Updates `whole` in every changed node and its ancestors. Returns how many nodes that were.
    std::size_t refit();

private:
    NodeId addNode(NodeId parent);
    void addSiblings(NodeId parent, std::vector<ObjectId> siblings, std::span<const Entry> objects);

    std::vector<Node> nodes_{1};  // parents come before their children
    std::vector<NodeId> nodeOfObject_;
    std::vector<NodeId> stale_;
};

/// Splits the objects into two equal halves, along the axis on which they are spread widest.
std::array<std::vector<ObjectId>, 2> splitByPlace(std::vector<ObjectId> objects,
                                                  const std::function<Point3(ObjectId)>& placeOf);

}  // namespace mirrorlab
