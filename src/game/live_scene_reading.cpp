// How the keys that have been set get into the scene.
#include "game/live_scene.hpp"
#include "io/limits.hpp"
#include "io/scene/camera_reader.hpp"
#include "io/scene/light_reader.hpp"
#include "io/scene/references.hpp"
#include "io/scene/repeats.hpp"
#include "io/scene/scenery_reader.hpp"
#include "text/text.hpp"

namespace mirrorlab {
namespace {

/// A light and a camera have no rotation in a file. Theirs turns the way in which they point.
Matrix aimOf(const Pose& pose) { return rotationXYZ(pose.rotation) * pose.steps; }

Light aimed(Light light, const Matrix& aim) {
    const Source place = light.source;
    light = light * aim;
    if (place.isPoint()) light.source = place;
    return light;
}

SceneCamera aimed(SceneCamera camera, const Matrix& aim) {
    if (aim == Matrix{}) return camera;
    const Vec3 sight = camera.target ? *camera.target - camera.position : Vec3{0, 0, camera.focus};
    camera.target = camera.position + sight * aim;
    camera.up = camera.up * aim;
    return camera;
}

}  // namespace

void LiveScene::noteMoved(Slot slot) {
    Record& record = records_[slot];
    ++revision_;
    if (record.kind == EntityKind::Light) stale_.lights = true;
    if (record.kind == EntityKind::Camera) stale_.cameras = true;
    if (record.kind != EntityKind::Object || record.isWaiting) return;
    record.isWaiting = true;
    waiting_.push_back(slot);
}

void LiveScene::noteChanged(Slot slot) {
    Record& record = records_[slot];
    record.needsReading = true;
    noteMoved(slot);
    if (record.parent == noSlot || records_[record.parent].carriesOnJoint || !record.keys.has("joint")) return;
    records_[record.parent].carriesOnJoint = true;
    noteChanged(record.parent);
}

void LiveScene::readSurroundings() {
    const bool shadingMayChange = stale_.scenery || stale_.lights || stale_.materials;
    if (stale_.scenery) readScenery();
    if (stale_.lights) readLights();
    if (shadingMayChange) useShading(defaultShadingUnder(lightsAsRead_, scene_.fog));
    stale_.skies = false;
    stale_.scenery = false;
    stale_.materials = false;
}

void LiveScene::settle() {
    readSurroundings();
    readWaitingObjects();
    while (!waitingForCopies_.empty()) {
        const Slot slot = waitingForCopies_.front();
        waitingForCopies_.erase(waitingForCopies_.begin());
        if (records_[slot].needsCopies) makeCopies(slot);
        readWaitingObjects();
    }

    if (stale_.lights) placeLights();
    if (stale_.cameras) readCameras();
    stale_ = {};
    printWarnings();
}

const Scene& LiveScene::settledScene() {
    settle();
    scene_.objects.bendSkins();
    return scene_;
}

const Scene& LiveScene::refreshedScene() {
    settle();
    scene_.refresh();
    return scene_;
}

void LiveScene::chooseCamera(std::size_t index) {
    settle();
    scene_.chooseCamera(index);
}

void LiveScene::forgetUnused() {
    refreshedScene();
    scene_.forgetUnusedMeshes();
    bodies_->forgetUnused();
    loading_.assets.forgetUnused();
}

TomlValue LiveScene::tableOf(const Record& record, Keys keys) const {
    return TomlValue(record.keys.table(), record.name, home_).checkedAgainst(keys);
}

ObjectId LiveScene::carrierFor(const Record& record) {
    if (!record.keys.has("joint")) return objectOf(record.parent);
    if (record.parent != noSlot && records_[record.parent].needsReading) settleObject(record.parent);
    return carrierOn(objectOf(record.parent), TomlValue(record.keys.table(), record.name, home_), scene_.objects);
}

void LiveScene::readScenery() {
    const TomlValue file = TomlValue(scenery_.table(), "the scene", home_).checkedAgainst(sceneKeys);
    if (stale_.skies) readSkies(file, scene_, loading_);
    readAir(file, scene_);
    settings_ = readSettings(file);
    if (file["mask_box"]) scene_.maskBoxToWorld = readMaskBox(file["mask_box"], scene_.camera);
}

void LiveScene::readLights() {
    lightsAsRead_.clear();
    for (const Slot slot : lights_) {
        Record& record = records_[slot];
        const Light light = readLight(tableOf(record, lightKeys), record.parent != noSlot, loading_);
        if (light.source.isPoint()) record.pose.position = light.source.xyz;
        lightsAsRead_.push_back(aimed(light, aimOf(record.pose)));
        lightsAsRead_.back().name = record.name;
    }
    if (lights_.empty()) lightsAsRead_ = {defaultLight()};
}

void LiveScene::placeLights() {
    std::vector<Light> lights = lightsAsRead_;
    for (std::size_t i = 0; i < lights_.size(); ++i) lights[i].parent = carrierFor(records_[lights_[i]]);
    scene_.setLights(std::move(lights));
}

void LiveScene::readCameras() {
    scene_.objects.refit();  // a camera with no position frames the whole scene
    std::vector<SceneCamera> cameras;
    for (const Slot slot : cameras_) {
        Record& record = records_[slot];
        const SceneCamera camera =
            readCamera(tableOf(record, cameraKeys), carrierFor(record), scene_.objects, loading_);
        record.pose.position = camera.position - origin;
        cameras.push_back(aimed(camera, aimOf(record.pose)));
        cameras.back().name = record.name;
    }
    scene_.cameras = std::move(cameras);
    scene_.chooseCamera(std::min(scene_.chosenCamera(), cameras_.size() - 1));
}

/// Every object's material depends on the named materials, and on the shading that the lights call for.
void LiveScene::useShading(Shading shading) {
    if (shading == shading_ && !stale_.materials) return;
    const bool onlyNamedOnesChange = shading == shading_;
    shading_ = shading;
    bodies_.emplace(TomlValue(scenery_.table(), "the scene", home_), shading_, loading_);
    for (Slot slot = 0; slot < records_.size(); ++slot) {
        const Record& record = records_[slot];
        if (!record.isAlive || record.kind != EntityKind::Object) continue;
        const bool mayUseNamedOne = record.keys.table()["material"].is_string() || record.keys.has("model");
        if (mayUseNamedOne || !onlyNamedOnesChange) noteChanged(slot);
    }
}

void LiveScene::readWaitingObjects() {
    for (const Slot slot : waiting_) {
        if (!records_[slot].isWaiting) continue;  // it has been removed
        records_[slot].isWaiting = false;
        settleObject(slot);
    }
    waiting_.clear();
}

void LiveScene::settleObject(Slot slot) {
    if (!records_[slot].needsReading) {
        scene_.setPose(records_[slot].object, records_[slot].pose);
        return;
    }
    try {
        readObject(slot);
    } catch (const std::runtime_error& error) {
        const std::string message = error.what();
        const std::string& name = records_[slot].name;
        if (message.find(printable(name)) != std::string::npos) throw;
        throw std::runtime_error(fmt::format("{}, {}", inQuotes(name), message));
    }
}

void LiveScene::readObject(Slot slot) {
    Record& record = records_[slot];
    record.needsReading = false;
    std::vector<Object> body(1);
    body[0].name = record.name;
    bodies_->read(tableOf(record, objectKeys), body, 0, {record.carriesOnJoint, record.ownModel.get()});
    body[0].pose = record.pose;
    body[0].jointToParent = record.offset;
    if (body[0].motion.clip) body[0].motion.start = record.clipStart;

    if (body.size() == 1 && scene_.objects.childrenOf(record.object).empty())
        scene_.replace(record.object, std::move(body[0]));
    else
        replaceParts(slot, std::move(body));

    const ObjectId carrier = carrierFor(record);
    if (carrier != scene_.objects[record.object].parent) scene_.setParent(record.object, carrier);
}

/// `body` is the object and its new parts, which name each other by their places in that list.
void LiveScene::replaceParts(Slot slot, std::vector<Object> body) {
    const Hierarchy& objects = scene_.objects;
    const ObjectId whole = records_[slot].object;

    // Whatever hangs on one of the old parts must let go of it first.
    const auto isOldPart = [&](ObjectId id) { return id != noObject && id != whole && owners_[id] == slot; };
    std::vector<Slot> riders = childrenOf(slot);
    std::erase_if(riders, [&](Slot child) { return !isOldPart(objects[records_[child].object].parent); });
    for (const Slot rider : riders) scene_.setParent(records_[rider].object, whole);
    for (const Light& light : scene_.lights)
        if (isOldPart(light.parent)) stale_.lights = true;
    for (const SceneCamera& camera : scene_.cameras)
        if (isOldPart(camera.parent) || isOldPart(camera.subject)) stale_.cameras = true;

    const std::vector<ObjectId> children(objects.childrenOf(whole).begin(), objects.childrenOf(whole).end());
    for (const ObjectId child : children)
        if (isOldPart(child)) scene_.remove(child);
    if (objects.meshCount() + body.size() > maxObjectsWithModelParts)
        throw std::runtime_error("the scene would pass the limit of " + withCommas(maxObjectsWithModelParts) +
                                 " parts");

    scene_.replace(whole, std::move(body[0]));
    std::vector<ObjectId> ids{whole};
    for (Object& part : std::span(body).subspan(1)) {
        part.parent = ids[part.parent];
        if (part.original != noObject) part.original = ids[part.original];
        ids.push_back(scene_.add(std::move(part)));
        setOwner(ids.back(), slot);
    }
    for (const Slot rider : riders) scene_.setParent(records_[rider].object, carrierFor(records_[rider]));
}

void LiveScene::makeCopies(Slot slot) {
    records_[slot].needsCopies = false;
    const std::optional<Repeat> repeat = readRepeat(tableOf(records_[slot], objectKeys), noObject, loading_);
    if (!repeat) return;
    if (repeat->total() > maxObjects)
        throw std::runtime_error("'repeat' would pass the limit of " + withCommas(maxObjects) + " objects");

    const Slot parent = records_[slot].parent;
    for (const Slot old : findAll(records_[slot].name))
        if (old != slot && records_[old].isAlive && records_[old].parent == parent) remove(old);
    for (std::size_t i = 1; i < static_cast<std::size_t>(repeat->total()); ++i)
        copyFamily(slot, parent, fmt::format(" #{}", i + 1), repeat->offsetOf(i));
}

void LiveScene::copyFamily(Slot original, Slot parent, const std::string& suffix, Vec3 offset) {
    Recipe recipe = records_[original];
    if (recipe.originalsName.empty()) recipe.originalsName = recipe.name;
    recipe.name += suffix;
    recipe.parent = parent;
    recipe.shiftCopy(offset, scene_.objects[objectOf(original)].motion);

    const std::vector<Slot> children = childrenOf(original);
    const Slot copy = create(std::move(recipe));
    records_[copy].ownModel = records_[original].ownModel;
    for (const Slot child : children) copyFamily(child, copy, suffix, {});
}

void LiveScene::printWarnings() {
    constexpr std::size_t most = 50;
    for (const std::string& warning : loading_.warnings.all()) {
        // A table loses its line numbers when it is changed, so the place does not count.
        const std::string cause = warning.substr(warning.find(": ") + 1);
        if (warningsPrinted_.size() < most && warningsPrinted_.insert(cause).second) setup_.warn(warning);
    }
    loading_.warnings.clear();
}

}  // namespace mirrorlab
