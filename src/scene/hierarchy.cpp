#include "scene/hierarchy.hpp"

namespace mirrorlab {

Hierarchy::Hierarchy(std::vector<Object> objects)
    : objects_(std::move(objects)), children_(objects_.size()), objectToWorld_(objects_.size()) {
    for (ObjectId id = 0; id < size(); ++id) {
        const ObjectId parent = objects_[id].parent;
        if (parent == noObject)
            topLevel_.push_back(id);
        else
            children_[parent].push_back(id);
    }

    std::vector<BoundsTree::Entry> entries(size());
    std::vector<bool> moves(size());
    for (const ObjectId id : family(noObject)) {
        place(id);
        if (objects_[id].mesh) ++meshCount_;
        // The parts of a model share one origin, so only their bounds tell where each of them is.
        const Bounds own = measure(id);
        entries[id] = {own, own.empty() ? meshToWorld(id).position() : own.center(), children_[id]};
        const ObjectId parent = objects_[id].parent;
        const bool parentMoves = parent != noObject && moves[parent];
        moves[id] = parentMoves || !objects_[id].motion.isStill();
        if (moves[id] && !parentMoves) animated_.push_back(id);
    }
    tree_ = BoundsTree(entries, topLevel_);
}

std::vector<ObjectId> Hierarchy::family(ObjectId id) const {
    std::vector<ObjectId> members;
    std::vector<ObjectId> waiting{id};
    while (!waiting.empty()) {
        const ObjectId next = waiting.back();
        waiting.pop_back();
        if (next != noObject) members.push_back(next);
        const auto children = childrenOf(next);
        // The last one in is the first one out, so they go in backwards.
        waiting.insert(waiting.end(), children.rbegin(), children.rend());
    }
    return members;
}

std::vector<Point3> Hierarchy::hullOf(ObjectId id) const {
    const Mesh& mesh = *objects_[id].mesh;
    const auto box = mesh.bounds.corners();
    std::vector<Point3> hull = mesh.flat ? mesh.flat->hull : std::vector(box.begin(), box.end());
    const Matrix toWorld = meshToWorld(id);
    for (Point3& corner : hull) corner = corner * toWorld;
    return hull;
}

void Hierarchy::setTime(double seconds) {
    seconds_ = seconds;
    for (const ObjectId id : animated_) moveFamily(id);
    tree_.refit();
}

void Hierarchy::setPose(ObjectId id, const Pose& pose) {
    objects_[id].pose = pose;
    moveFamily(id);
    tree_.refit();
}

void Hierarchy::place(ObjectId id) {
    const Object& object = objects_[id];
    objectToWorld_[id] = object.objectToParent(seconds_);
    if (object.parent != noObject) objectToWorld_[id] *= objectToWorld_[object.parent];
}

void Hierarchy::moveFamily(ObjectId id) {
    for (const ObjectId member : family(id)) {
        place(member);
        tree_.setOwnBounds(member, measure(member));
    }
}

Bounds Hierarchy::measure(ObjectId id) const {
    return objects_[id].mesh ? objects_[id].mesh->bounds * meshToWorld(id) : Bounds{};
}

}  // namespace mirrorlab
