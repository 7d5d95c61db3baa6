#include "scene/bounds_tree.hpp"

#include <utility>

namespace mirrorlab {

BoundsTree::BoundsTree(std::span<const Entry> objects, std::span<const ObjectId> topLevel)
    : nodeOfObject_(objects.size()) {
    addSiblings(root, {topLevel.begin(), topLevel.end()}, objects);
    refit();
}

BoundsTree::NodeId BoundsTree::addNode(NodeId parent) {
    const auto node = static_cast<NodeId>(nodes_.size());
    nodes_.emplace_back().parent = parent;
    nodes_[parent].children.push_back(node);
    return node;
}

void BoundsTree::addSiblings(NodeId parent, std::vector<ObjectId> siblings, std::span<const Entry> objects) {
    constexpr std::size_t mostChildren = 8;
    if (siblings.size() > mostChildren) {
        for (auto& half : splitByPlace(std::move(siblings), [&](ObjectId id) { return objects[id].place; }))
            addSiblings(addNode(parent), std::move(half), objects);
        return;
    }
    for (const ObjectId id : siblings) {
        const NodeId node = addNode(parent);
        nodeOfObject_[id] = node;
        nodes_[node].object = id;
        setOwnBounds(id, objects[id].own);
        addSiblings(node, {objects[id].children.begin(), objects[id].children.end()}, objects);
    }
}

void BoundsTree::add(ObjectId object, ObjectId parent) {
    const NodeId node = addNode(parent == noObject ? root : nodeOfObject_[parent]);
    nodes_[node].object = object;
    if (object >= nodeOfObject_.size()) nodeOfObject_.resize(object + 1);
    nodeOfObject_[object] = node;
}

void BoundsTree::remove(ObjectId object) {
    setOwnBounds(object, {});
    const NodeId node = nodeOfObject_[object];
    std::erase(nodes_[nodes_[node].parent].children, node);
}

void BoundsTree::setOwnBounds(ObjectId object, const Bounds& bounds) {
    nodes_[nodeOfObject_[object]].own = bounds;
    // All its ancestors need refitting too. The walk ends at the root at the latest, which is its own parent.
    for (NodeId node = nodeOfObject_[object]; !nodes_[node].stale; node = nodes_[node].parent) {
        nodes_[node].stale = true;
        stale_.push_back(node);
    }
}

std::size_t BoundsTree::refit() {
    // A child has a higher id than its parent, so this order refits children first.
    std::sort(stale_.begin(), stale_.end(), std::greater<>());
    for (const NodeId id : stale_) {
        Node& node = nodes_[id];
        node.whole = node.own;
        for (const NodeId child : node.children) node.whole.add(nodes_[child].whole);
        node.stale = false;
    }
    const std::size_t count = stale_.size();
    stale_.clear();
    return count;
}

std::array<std::vector<ObjectId>, 2> splitByPlace(std::vector<ObjectId> objects,
                                                  const std::function<Point3(ObjectId)>& placeOf) {
    Bounds places;
    for (const ObjectId id : objects) places.add(placeOf(id));
    const Vec3 size = places.size();
    auto axis = &Point3::z;  // the coordinate in which the places are spread widest
    if (size.x >= std::max(size.y, size.z))
        axis = &Point3::x;
    else if (size.y >= size.z)
        axis = &Point3::y;

    const auto middle = objects.begin() + std::ssize(objects) / 2;
    std::nth_element(objects.begin(), middle, objects.end(),
                     [&](ObjectId a, ObjectId b) { return placeOf(a).*axis < placeOf(b).*axis; });
    return {std::vector(objects.begin(), middle), std::vector(middle, objects.end())};
}

}  // namespace mirrorlab
