// Which entities there are, and which carries which.
#include "game/live_scene.hpp"

#include "io/limits.hpp"
#include "text/text.hpp"

namespace mirrorlab {
namespace {

constexpr std::size_t mostNamesRemembered = 10'000;
constexpr std::array<std::string_view, 3> kindNames{"an object", "a light", "a camera"};

/// For `add`, anything with a dot in it is a model's file.
void requireShape(const std::string& what) {
    const std::span<const std::string_view> shapes = findKey(objectKeys, "shape")->choices;
    if (std::find(shapes.begin(), shapes.end(), what) != shapes.end()) return;
    std::vector<std::string_view> known(shapes.begin(), shapes.end());
    known.insert(known.end(), {"group", "light", "camera"});
    throw std::runtime_error(
        fmt::format("cannot add {}, which is no shape and no model's file{}", inQuotes(what), suggestion(what, known)));
}

void requireRoom(std::size_t count, std::size_t limit, std::string_view things) {
    if (count >= limit)
        throw std::runtime_error(fmt::format("the scene would pass the limit of {} {}", withCommas(limit), things));
}

}  // namespace

Entity LiveScene::entityAt(Slot slot) {
    Entity entity;
    entity.scene_ = this;
    entity.slot_ = slot;
    entity.generation_ = records_[slot].generation;
    return entity;
}

bool LiveScene::exists(Entity entity) const {
    if (entity.scene_ != this) return false;
    const Record& record = records_[entity.slot_];
    return record.isAlive && record.generation == entity.generation_;
}

Slot LiveScene::slotOf(Entity entity) const {
    if (exists(entity)) return entity.slot_;
    if (entity.scene_ != this) throw std::runtime_error("an Entity is used that is empty, or belongs to another Game");
    const Record& record = records_[entity.slot_];
    const std::string name = record.generation == entity.generation_ ? inQuotes(record.name) : "an entity";
    throw std::runtime_error(name + " is used after it was removed; exists() tells whether it is still there");
}

Slot LiveScene::slotOf(Entity entity, EntityKind kind, std::string_view use) const {
    const Slot slot = slotOf(entity);
    const Record& record = records_[slot];
    if (record.kind != kind)
        throw std::runtime_error(fmt::format("{} needs {}, and {} is {}", use,
                                             kindNames[static_cast<std::size_t>(kind)], inQuotes(record.name),
                                             kindNames[static_cast<std::size_t>(record.kind)]));
    return slot;
}

Slot LiveScene::find(const std::string& name) const {
    const auto found = slotOfName_.find(name);
    if (found != slotOfName_.end()) return found->second;
    if (namesEverUsed_.contains(name)) throw std::runtime_error(inQuotes(name) + " has been removed or renamed");
    throw std::runtime_error(fmt::format("nothing is named {}{}", inQuotes(name), nearestKey(name, slotOfName_)));
}

std::vector<Slot> LiveScene::findAll(const std::string& name) const {
    std::vector<Slot> found;
    for (Slot slot = 0; slot < records_.size(); ++slot) {
        const Record& record = records_[slot];
        if (record.isAlive && (record.name == name || record.originalsName == name)) found.push_back(slot);
    }
    const bool mayHaveBeenUsed = namesEverUsed_.contains(name) || namesEverUsed_.size() >= mostNamesRemembered;
    if (found.empty() && !mayHaveBeenUsed) find(name);  // which throws
    return found;
}

std::size_t LiveScene::indexOf(Slot slot) const {
    const std::vector<Slot>& list = records_[slot].kind == EntityKind::Light ? lights_ : cameras_;
    return static_cast<std::size_t>(std::find(list.begin(), list.end(), slot) - list.begin());
}

std::vector<Slot> LiveScene::childrenOf(Slot slot) const {
    // A child may hang on a joint, among the parts.
    std::vector<Slot> children;
    std::vector<ObjectId> own{records_[slot].object};
    for (std::size_t i = 0; i < own.size(); ++i)
        for (const ObjectId child : scene_.objects.childrenOf(own[i])) {
            if (owners_[child] == slot)
                own.push_back(child);
            else
                children.push_back(owners_[child]);
        }
    return children;
}

Slot LiveScene::add(const std::string& what) {
    Recipe recipe{.name = unusedName(what)};
    if (what == "light") {
        recipe.kind = EntityKind::Light;
    } else if (what == "camera") {
        recipe.kind = EntityKind::Camera;
    } else if (what.find('.') != std::string::npos) {
        const Slot slot = create(std::move(recipe));
        set(slot, "model", what);
        return slot;
    } else if (what != "group") {
        requireShape(what);
        recipe.keys.set("shape", what);
    }
    if (what == "polygon") recipe.keys.set("points", {{-0.5, 0.5}, {0.5, 0.5}, {0, -0.5}});
    return create(std::move(recipe));
}

Slot LiveScene::addMesh(std::shared_ptr<const Model> model) {
    const Slot slot = create({.name = unusedName("mesh")});
    records_[slot].ownModel = std::move(model);
    return slot;
}

std::string LiveScene::unusedName(std::string_view what) {
    std::string name;
    do {
        ++additions_;
        name = fmt::format("new {} {}", what, additions_);
    } while (slotOfName_.contains(name));
    return name;
}

void LiveScene::takeName(Slot slot, const std::string& name) {
    records_[slot].name = name;
    slotOfName_.emplace(name, slot);
    if (namesEverUsed_.size() < mostNamesRemembered) namesEverUsed_.insert(name);
}

void LiveScene::releaseName(Slot slot) {
    const auto named = slotOfName_.find(records_[slot].name);
    if (named != slotOfName_.end() && named->second == slot) slotOfName_.erase(named);
}

void LiveScene::setOwner(ObjectId id, Slot slot) {
    if (id >= owners_.size()) owners_.resize(id + 1);
    owners_[id] = slot;
}

Slot LiveScene::enter(Recipe recipe) {
    if (recipe.kind == EntityKind::Light) requireRoom(lights_.size(), maxLights, "lights");
    if (recipe.kind == EntityKind::Camera) requireRoom(cameras_.size(), maxCameras, "cameras");
    const std::size_t objects = records_.size() - freeSlots_.size() - lights_.size() - cameras_.size();
    if (recipe.kind == EntityKind::Object) requireRoom(objects, maxObjects, "objects");

    if (freeSlots_.empty()) {
        freeSlots_.push_back(static_cast<Slot>(records_.size()));
        records_.emplace_back();
    }
    const Slot slot = freeSlots_.back();
    freeSlots_.pop_back();
    Record& record = records_[slot];
    record = {std::move(recipe), record.generation + 1, true};
    slotOfName_.emplace(record.name, slot);
    if (record.kind == EntityKind::Light) lights_.push_back(slot);
    if (record.kind == EntityKind::Camera) cameras_.push_back(slot);
    return slot;
}

Slot LiveScene::create(Recipe recipe) {
    const Slot slot = enter(std::move(recipe));
    Record& record = records_[slot];
    if (record.kind == EntityKind::Object) {
        Object empty;
        empty.parent = objectOf(record.parent);
        record.object = scene_.add(std::move(empty));
        setOwner(record.object, slot);
    }
    noteChanged(slot);
    return slot;
}

void LiveScene::remove(Slot slot) {
    ++revision_;
    const Record& record = records_[slot];
    if (record.kind == EntityKind::Camera && cameras_.size() == 1)
        throw std::runtime_error(inQuotes(record.name) + " cannot be removed, because it is the scene's only camera");
    if (record.kind == EntityKind::Camera) {
        const std::size_t chosen = scene_.chosenCamera();
        const std::size_t next = indexOf(slot) < chosen ? chosen - 1 : chosen;
        forget(slot);
        chooseCamera(next);
        return;
    }
    if (record.kind == EntityKind::Light) {
        forget(slot);
        return;
    }

    const ObjectId object = record.object;
    releaseCamerasFrom(slot);
    scene_.objects.forFamily(object, [this](ObjectId member) {
        if (records_[owners_[member]].object == member) forget(owners_[member]);
    });
    for (const Slot light : std::vector(lights_)) {
        const Slot parent = records_[light].parent;
        if (parent != noSlot && !records_[parent].isAlive) forget(light);
    }
    scene_.remove(object);
}

/// A camera that rides on that entity or on one of its descendants, or looks at one, keeps the view that it has now.
void LiveScene::releaseCamerasFrom(Slot removed) {
    for (const Slot slot : cameras_) {
        const auto* subject = records_[slot].keys.table()["look_at"].as_string();
        const auto named = subject != nullptr ? slotOfName_.find(subject->get().substr(0, subject->get().find('/')))
                                              : slotOfName_.end();
        const bool looksAtIt = named != slotOfName_.end() && isInFamily(named->second, removed);
        if (!looksAtIt && !isInFamily(slot, removed)) continue;

        readSurroundings();
        readWaitingObjects();
        readCameras();
        const Camera view = scene_.cameras[indexOf(slot)].now(scene_.objects);
        Record& record = records_[slot];
        record.parent = noSlot;
        record.pose = {};
        record.keys = {};
        record.keys.set("position", view.eye() - origin);
        record.keys.set("look_at", view.target() - origin);
        record.keys.set("fov", view.fov.value);
        stale_.cameras = true;
    }
}

bool LiveScene::isInFamily(Slot slot, Slot head) const {
    while (slot != noSlot && slot != head) slot = records_[slot].parent;
    return slot != noSlot;
}

void LiveScene::forget(Slot slot) {
    Record& record = records_[slot];
    if (std::erase(lights_, slot) > 0) stale_.lights = true;
    if (std::erase(cameras_, slot) > 0) stale_.cameras = true;
    releaseName(slot);

    // The name stays, for the message if the program goes on using the entity.
    record = {{.name = std::move(record.name)}, record.generation};
    freeSlots_.push_back(slot);
}

void LiveScene::setParent(Slot slot, Slot parent) {
    Record& record = records_[slot];
    if (record.parent == parent) return;
    if (isInFamily(parent, slot))
        throw std::runtime_error(fmt::format("{} cannot be the parent of {}: the parents would form a circle",
                                             inQuotes(records_[parent].name), inQuotes(record.name)));
    std::size_t depth = 0;
    for (Slot above = parent; above != noSlot; above = records_[above].parent) ++depth;
    requireRoom(depth, maxDepth, "levels in its hierarchy");

    // A joint is one of the old parent's.
    if (record.parent != noSlot) record.keys.erase("joint");
    record.parent = parent;
    if (record.kind == EntityKind::Object) scene_.setParent(record.object, objectOf(parent));
    noteChanged(slot);
}

void LiveScene::setPose(Slot slot, const Pose& pose) {
    Record& record = records_[slot];
    if (pose == record.pose) return;
    if (record.kind != EntityKind::Object && pose.position != record.pose.position)
        record.keys.set("position", pose.position);
    record.pose = pose;
    noteMoved(slot);
}

}  // namespace mirrorlab
