#include "scene/hierarchy.hpp"

namespace mirrorlab {

Hierarchy::Hierarchy(std::vector<Object> objects)
    : objects_(std::move(objects)), children_(size()), objectToWorld_(size()), moves_(size()), wholeOf_(size()) {
    for (ObjectId id = 0; id < size(); ++id) {
        siblingsOf(id).push_back(id);
        arrivals_.push_back(id);
    }
    arrivalCount_ = size();
    for (const ObjectId id : family(noObject)) enter(id);
    buildTree();
    refit();
}

std::vector<ObjectId>& Hierarchy::siblingsOf(ObjectId id) {
    const ObjectId parent = objects_[id].parent;
    return parent == noObject ? topLevel_ : children_[parent];
}

void Hierarchy::enter(ObjectId id) {
    const Object& object = objects_[id];
    wholeOf_[id] = noObject;
    if (object.node != noNode || object.skin) {
        const ObjectId parentsWhole = wholeOf_[object.parent];
        wholeOf_[id] = parentsWhole != noObject ? parentsWhole : object.parent;
        models_.try_emplace(wholeOf_[id], wholeOf_[id]).first->second.addPart(id, object);
    }
    place(id);
    if (object.mesh) ++meshCount_;
    noteMotion(id);
}

void Hierarchy::noteMotion(ObjectId id) {
    const Object& object = objects_[id];
    if (moves_[id]) std::erase(animated_, id);
    const bool parentMoves = object.parent != noObject && moves_[object.parent];
    moves_[id] = parentMoves || !object.motion.isStill();
    if (moves_[id] && !parentMoves) animated_.push_back(id);
}

void Hierarchy::buildTree() {
    std::vector<BoundsTree::Entry> entries;
    entries.reserve(size());
    for (ObjectId id = 0; id < size(); ++id) {
        // The parts of a model share one origin, so only their bounds tell where each of them is.
        const Bounds own = measure(id);
        entries.push_back({own, own.empty() ? meshToWorld(id).position() : own.center(), children_[id]});
    }
    tree_ = BoundsTree(entries, topLevel_);
    changesToTree_ = 0;
}

ObjectId Hierarchy::find(std::string_view name) const {
    for (ObjectId id = 0; id < size(); ++id)
        if (objects_[id].name == name) return id;
    return noObject;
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

std::vector<ObjectId> Hierarchy::partsOf(ObjectId id) const {
    std::vector<ObjectId> parts{id};
    for (std::size_t i = 0; i < parts.size(); ++i)
        for (const ObjectId child : children_[parts[i]])
            if (!objects_[child].partName.empty()) parts.push_back(child);
    parts.erase(parts.begin());
    return parts;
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
}

ObjectId Hierarchy::add(Object object) {
    if (freeIds_.empty()) {
        freeIds_.push_back(size());
        objects_.emplace_back();
        children_.emplace_back();
        objectToWorld_.emplace_back();
        moves_.push_back(false);
        wholeOf_.push_back(noObject);
        arrivals_.push_back(0);
    }
    const ObjectId id = freeIds_.back();
    freeIds_.pop_back();

    objects_[id] = std::move(object);
    arrivals_[id] = arrivalCount_;
    ++arrivalCount_;
    siblingsOf(id).push_back(id);
    enter(id);
    tree_.add(id, objects_[id].parent);
    tree_.setOwnBounds(id, measure(id));
    ++changesToTree_;
    return id;
}

void Hierarchy::remove(ObjectId id) {
    std::erase(siblingsOf(id), id);
    if (moves_[id]) std::erase(animated_, id);
    if (objects_[id].mesh) --meshCount_;
    tree_.remove(id);
    ++changesToTree_;
    models_.erase(id);
    staleModels_.erase(id);
    objects_[id] = {};
    moves_[id] = false;
    freeIds_.push_back(id);
}

void Hierarchy::replace(ObjectId id, Object object) {
    if (objects_[id].mesh) --meshCount_;
    if (object.mesh) ++meshCount_;
    models_.erase(id);
    staleModels_.erase(id);
    object.parent = objects_[id].parent;
    objects_[id] = std::move(object);
    forFamily(id, [this](ObjectId member) { noteMotion(member); });
    moveFamily(id);
}

void Hierarchy::setParent(ObjectId id, ObjectId parent) {
    std::erase(siblingsOf(id), id);
    objects_[id].parent = parent;
    siblingsOf(id).push_back(id);
    forFamily(id, [this](ObjectId member) {
        noteMotion(member);
        tree_.remove(member);
        tree_.add(member, objects_[member].parent);
        ++changesToTree_;
    });
    moveFamily(id);
}

void Hierarchy::setPose(ObjectId id, const Pose& pose) {
    objects_[id].pose = pose;
    moveFamily(id);
}

void Hierarchy::bendSkins() {
    for (const ObjectId whole : staleModels_) bendSkinsOf(whole);
    staleModels_.clear();
}

void Hierarchy::refit() {
    bendSkins();

    // A new tree takes time for every object, so it waits until the changes number a good share of them.
    if (changesToTree_ > 16 + size() / 2)
        buildTree();
    else
        tree_.refit();
}

Matrix Hierarchy::parentToWorld(ObjectId id) const {
    const ObjectId parent = objects_[id].parent;
    return parent == noObject ? Matrix{} : objectToWorld_[parent];
}

Matrix Hierarchy::jointToParent(ObjectId id) const {
    if (wholeOf_[id] == noObject) return objects_[id].jointToParent;
    return models_.at(wholeOf_[id]).jointToParent(*this, id);
}

void Hierarchy::place(ObjectId id) {
    const Object& object = objects_[id];
    objectToWorld_[id] = object.motion.matrixOf(object.pose, seconds_) * jointToParent(id);
    if (object.parent != noObject) objectToWorld_[id] *= objectToWorld_[object.parent];
    if (wholeOf_[id] != noObject) staleModels_.insert(wholeOf_[id]);
}

void Hierarchy::bendSkinsOf(ObjectId whole) {
    const RiggedModel& model = models_.at(whole);
    for (const auto& [part, restMesh] : model.skins()) {
        objects_[part].mesh = model.meshOf(*this, part);
        tree_.setOwnBounds(part, measure(part));
    }
}

void Hierarchy::moveFamily(ObjectId id) {
    forFamily(id, [this](ObjectId member) {
        place(member);
        tree_.setOwnBounds(member, measure(member));
    });
}

Bounds Hierarchy::measure(ObjectId id) const {
    if (!objects_[id].mesh) return {};
    // A moving scale may pass through 0. An object without bounds is not drawn, and is in nothing's way.
    const Matrix toWorld = meshToWorld(id);
    if (!std::isnormal(determinant(toWorld))) return {};
    const Bounds bounds = objects_[id].mesh->bounds * toWorld;
    return std::isnormal(bounds.radius()) ? bounds : Bounds{};
}

}  // namespace mirrorlab
