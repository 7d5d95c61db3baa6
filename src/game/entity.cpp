// The calls of `Entity`. Each checks what it is given, and hands it to the `LiveScene`.
#include "game/live_scene.hpp"
#include "inspect/ray/beam_path.hpp"
#include "math/oriented_box.hpp"
#include "text/text.hpp"

namespace mirrorlab {
namespace {

void requireInRange(Vec3 v, std::string_view call, const Recipe& recipe) {
    if (!isFinite(v))
        throw std::runtime_error(
            fmt::format("{} of {} is given a number that is not finite", call, inQuotes(recipe.name)));
    if (std::max({std::abs(v.x), std::abs(v.y), std::abs(v.z)}) > anyNumber.high)
        throw std::runtime_error(
            fmt::format("{} of {} passes the limit of {:g} on numbers", call, inQuotes(recipe.name), anyNumber.high));
}

/// The pose after one more step in its own axes. It is taken apart again into a scale, angles and a position, so
/// absolute and incremental transforms can be mixed freely.
Pose afterStep(Pose pose, const Matrix& step) {
    const Matrix moved = step * rotationXYZ(pose.rotation) * pose.steps;
    pose.position += moved.axis(3);

    std::array<Vec3, 3> axes;
    for (std::size_t i = 0; i < 3; ++i) {
        double stretch = length(moved.axis(i));
        if (i == 0 && determinant(moved) < 0) stretch = -stretch;  // no rotation mirrors, so a scale must
        axes[i] = moved.axis(i) / stretch;
        if (std::abs(stretch - 1) > 1e-12) pose.scale[i] *= stretch;
    }

    const Matrix turn = fromAxes(axes[0], axes[1], axes[2], origin);
    const bool shears = std::abs(determinant(turn) - 1) > 1e-12;
    pose.rotation = anglesXYZ(shears ? orthonormalized(turn) : turn, pose.rotation);
    pose.steps = shears ? inverse(rotationXYZ(pose.rotation)) * turn : Matrix{};
    return pose;
}

/// Around its own meshes. If it has none, as a group does not, around those of its descendants.
OrientedBox boxOf(Slot slot, const LiveScene& live) {
    const Hierarchy& objects = live.scene().objects;
    const ObjectId whole = live.objectOf(slot);
    if (objects.childrenOf(whole).empty())
        return {objects[whole].mesh ? objects[whole].mesh->bounds : Bounds{}, objects.meshToWorld(whole)};

    const Matrix worldToOwn = inverse(objects.objectToWorld(whole));
    Bounds own;
    Bounds all;
    for (const ObjectId member : objects.family(whole)) {
        if (objects.boundsOf(member).empty()) continue;
        const Bounds bounds = objects[member].mesh->bounds * (objects.meshToWorld(member) * worldToOwn);
        all.add(bounds);
        if (live.ownerOf(member) == slot) own.add(bounds);
    }
    return {own.empty() ? all : own, objects.objectToWorld(whole)};
}

/// With the level's settings, so that the player's switches do not change the rules.
Frame frameOf(LiveScene& live) {
    const Scene& scene = live.refreshedScene();
    return {&scene, scene.camera, live.settings(), {}};
}

}  // namespace

LiveScene& Entity::scene() const {
    if (scene_ == nullptr) throw std::runtime_error("an empty Entity is used; give it one from find or add first");
    return *scene_;
}

bool Entity::exists() const { return scene_ != nullptr && scene_->exists(*this); }

std::string Entity::name() const { return scene().recipeOf(scene().slotOf(*this)).name; }

void Entity::set(const std::string& key, const KeyValue& value) const {
    scene().set(scene().slotOf(*this), key, value);
}

Vec3 Entity::position() const {
    const Slot slot = scene().slotOf(*this);
    if (scene_->recipeOf(slot).kind != EntityKind::Object) scene_->settle();  // its position is one of its keys
    return scene_->recipeOf(slot).pose.position;
}

Vec3 Entity::rotation() const { return scene().recipeOf(scene().slotOf(*this)).pose.rotation; }

void Entity::setPosition(Vec3 position) const {
    const Slot slot = scene().slotOf(*this);
    const Recipe& recipe = scene_->recipeOf(slot);
    requireInRange(position, "setPosition", recipe);
    if (recipe.kind != EntityKind::Object) set("position", position);
    Pose pose = recipe.pose;
    pose.position = position;
    scene_->setPose(slot, pose);
}

void Entity::setRotation(Vec3 degrees) const {
    const Slot slot = scene().slotOf(*this);
    requireInRange(degrees, "setRotation", scene_->recipeOf(slot));
    Pose pose = scene_->recipeOf(slot).pose;
    pose.rotation = degrees;
    pose.steps = {};
    scene_->setPose(slot, pose);
}

void Entity::move(Vec3 offset) const {
    const Vec3 from = position();
    const Recipe& recipe = scene_->recipeOf(slot_);
    const Vec3 to = from + offset * rotationXYZ(recipe.pose.rotation) * recipe.pose.steps;
    requireInRange(to, "move", recipe);
    setPosition(to);
}

void Entity::turn(Vec3 degrees) const {
    requireInRange(degrees, "turn", scene().recipeOf(scene().slotOf(*this)));
    if (degrees != Vec3{}) transform(rotationXYZ(degrees));
}

void Entity::transform(const Matrix& step) const {
    const Slot slot = scene().slotOf(*this);
    const Recipe& recipe = scene_->recipeOf(slot);
    for (std::size_t row = 0; row < 4; ++row) requireInRange(step.axis(row), "transform", recipe);
    const bool isAffine = step(0, 3) == 0 && step(1, 3) == 0 && step(2, 3) == 0 && step(3, 3) == 1;
    if (!isAffine || !std::isnormal(determinant(step)))
        throw std::runtime_error(fmt::format(
            "transform of {} is given a matrix that squashes it flat, or has perspective", inQuotes(recipe.name)));

    const Pose pose = afterStep(recipe.pose, step);
    requireInRange(pose.position, "transform", recipe);
    requireInRange(pose.scale, "transform", recipe);
    scene_->setPose(slot, pose);
}

void Entity::setParent(Entity parent) const {
    const Slot slot = scene().slotOf(*this);
    scene_->setParent(slot, parent == Entity() ? noSlot : scene_->slotOf(parent, EntityKind::Object, "a parent"));
}

std::vector<Entity> Entity::children() const {
    scene().settle();  // which makes the copies
    std::vector<Entity> all;
    for (const Slot child : scene_->childrenOf(scene_->slotOf(*this, EntityKind::Object, "children")))
        all.push_back(scene_->entityAt(child));
    return all;
}

Matrix Entity::toWorld() const {
    const Slot slot = scene().slotOf(*this);
    scene_->settle();
    const Scene& now = scene_->scene();
    switch (scene_->recipeOf(slot).kind) {
        case EntityKind::Object: return now.objects.objectToWorld(scene_->objectOf(slot));
        case EntityKind::Camera: return now.cameras[scene_->indexOf(slot)].now(now.objects).viewToWorld();
        default: {
            const ObjectId carrier = now.lights[scene_->indexOf(slot)].parent;
            const Matrix own = Motion{}.matrixOf(scene_->recipeOf(slot).pose, 0);
            return carrier == noObject ? own : own * now.objects.objectToWorld(carrier);
        }
    }
}

bool Entity::touches(Entity other) const {
    const Slot a = scene().slotOf(*this, EntityKind::Object, "touches");
    const Slot b = scene_->slotOf(other, EntityKind::Object, "touches");
    scene_->settledScene();
    return overlap(boxOf(a, *scene_), boxOf(b, *scene_));
}

bool Entity::reaches(Vec3 point) const {
    const Slot slot = scene().slotOf(*this, EntityKind::Light, "reaches");
    requireInRange(point, "reaches", scene_->recipeOf(slot));
    return lightReaches(frameOf(*scene_), scene_->indexOf(slot), origin + point);
}

bool Entity::beamReaches(Vec3 point) const {
    const Slot slot = scene().slotOf(*this, EntityKind::Light, "beamReaches");
    requireInRange(point, "beamReaches", scene_->recipeOf(slot));
    return mirrorlab::beamReaches(frameOf(*scene_), scene_->indexOf(slot), origin + point);
}

void Entity::play(const std::string& clip) const {
    scene().play(scene().slotOf(*this, EntityKind::Object, "play"), clip);
}

void Entity::remove() const { scene().remove(scene().slotOf(*this)); }

}  // namespace mirrorlab
