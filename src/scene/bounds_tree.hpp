#pragma once

#include <functional>

#include "scene/object.hpp"

namespace mirrorlab {

/// The hierarchy as culling sees it: two world bounds for each object. A long list of siblings is split by place
/// under extra nodes, so that a walk can drop most of it unseen.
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
        bool stale = false;
    };

    struct Entry {
        Bounds own;
        Point3 place;
        std::span<const ObjectId> children;
    };

    BoundsTree() = default;
    BoundsTree(std::span<const Entry> objects, std::span<const ObjectId> topLevel);

    const Node& operator[](NodeId node) const { return nodes_[node]; }
    const Node& nodeOf(ObjectId object) const { return nodes_[nodeOfObject_[object]]; }

    void setOwnBounds(ObjectId object, const Bounds& bounds);
    /// Brings the whole bounds above every changed object up to date, and no others. Returns how many that were.
    std::size_t refit();

private:
    NodeId addNode(NodeId parent);
    void addSiblings(NodeId parent, std::vector<ObjectId> siblings, std::span<const Entry> objects);

    std::vector<Node> nodes_{1};  // parents come before their children
    std::vector<NodeId> nodeOfObject_;
    std::vector<NodeId> stale_;
};

/// Splits the objects into two halves across the longest side of their places.
std::array<std::vector<ObjectId>, 2> splitByPlace(std::vector<ObjectId> objects,
                                                  const std::function<Point3(ObjectId)>& placeOf);

}  // namespace mirrorlab
