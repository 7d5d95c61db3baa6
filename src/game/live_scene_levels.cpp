// How a level becomes the live scene, and how the editor's changes to it get there.
#include "game/live_scene.hpp"
#include "io/disk.hpp"
#include "io/scene/light_reader.hpp"
#include "io/scene/scenery_reader.hpp"
#include "text/text.hpp"

namespace mirrorlab {
namespace {

fs::path findLevel(const fs::path& file, std::span<const fs::path> folders) {
    if (Disk().isFile(file)) return file;
    for (const fs::path& folder : folders)
        if (Disk().isFile(folder / file)) return folder / file;
    return file;  // reading it will say what is wrong
}

std::string nameOfParent(const Recipe& recipe, std::span<const Recipe> all) {
    return recipe.parent == noSlot ? "" : all[recipe.parent].name;
}

}  // namespace

void LiveScene::load(const fs::path& file) {
    loading_.files.shippedFolder = setup_.shippedFolder;
    loading_.toleratesEmptyScene = true;
    LoadedScene loaded;
    setup_.callOnLargeStack([&] {
        loaded = file.empty() ? readScene("", "scene.toml", loading_)
                              : loadScene(findLevel(file, setup_.levelFolders), loading_);
        if (!isSceneFile(loaded.home)) loaded = readScene(loaded.text, loaded.home, loading_);
    });
    adopt(levelOf(std::move(loaded)));
    printWarnings();
}

void LiveScene::adopt(Level level) {
    for (Slot slot = 0; slot < records_.size(); ++slot)
        if (records_[slot].isAlive) forget(slot);
    std::sort(freeSlots_.begin(), freeSlots_.end(), std::greater<>());  // so that `findAll` keeps the file's order
    waiting_.clear();
    waitingForCopies_.clear();
    modelsRead_.clear();

    const double seconds = scene_.objects.seconds();
    scene_ = std::move(level.loaded.scene);
    scene_.setTime(seconds);
    settings_ = level.loaded.settings;
    home_ = level.loaded.home;
    levelText_ = std::move(level.loaded.text);
    levelEntities_ = std::move(level.entities);
    levelScenery_ = level.scenery;
    scenery_ = KeyTable(std::make_shared<toml::table>(level.scenery.table()));

    std::vector<Slot> slots;
    for (Recipe recipe : levelEntities_) {
        if (recipe.parent != noSlot) recipe.parent = slots[recipe.parent];
        if (recipe.parent != noSlot && recipe.keys.has("joint")) records_[recipe.parent].carriesOnJoint = true;
        slots.push_back(enter(recipe));
        takeName(slots.back(), recipe.name);
    }
    for (std::size_t i = 0; i < level.objects.size(); ++i) {
        records_[slots[i]].object = level.objects[i];
        setOwner(level.objects[i], slots[i]);
        // A copy's offset has gone into its position, so the object must be read before it is next moved.
        const bool isCopy = scene_.objects[level.objects[i]].jointToParent != levelEntities_[i].offset;
        records_[slots[i]].needsReading = isCopy;
    }
    for (const ObjectId id : scene_.objects.family(noObject))
        if (scene_.objects[id].partOfModel) setOwner(id, owners_[scene_.objects[id].parent]);

    lightsAsRead_ = scene_.lights;
    shading_ = defaultShadingUnder(scene_.lights, scene_.fog);
    bodies_.emplace(TomlValue(scenery_.table(), "the scene", home_), shading_, loading_);
    stale_ = {};
    ++revision_;
}

void LiveScene::prepare() {
    stale_.cameras = true;
    refreshedScene();
    scene_.batches = Batches(scene_.objects, scene_.layers);
    scene_.maskBoxToWorld = readMaskBox(TomlValue(scenery_.table(), "the scene", home_)["mask_box"], scene_.camera);
}

Slot LiveScene::findKind(EntityKind kind, const std::string& name) const {
    if (kind == EntityKind::Object) {
        const auto found = slotOfName_.find(name);
        return found != slotOfName_.end() && records_[found->second].kind == kind ? found->second : noSlot;
    }
    for (const Slot slot : kind == EntityKind::Light ? lights_ : cameras_)
        if (records_[slot].name == name) return slot;
    return noSlot;
}

void LiveScene::takeEdits(const std::string& text) {
    if (text == levelText_) return;
    LoadedScene loaded;
    setup_.callOnLargeStack([&] { loaded = readScene(text, home_, loading_); });
    loading_.warnings.clear();  // the editor has shown them
    Level level = levelOf(std::move(loaded));

    std::map<std::pair<EntityKind, std::string>, const Recipe*> unmatched;
    for (const Recipe& old : levelEntities_) unmatched[{old.kind, old.name}] = &old;
    for (const Recipe& edited : level.entities) {
        const auto match = unmatched.extract({edited.kind, edited.name});
        const Recipe* old = match ? match.mapped() : nullptr;
        const std::string parent = nameOfParent(edited, level.entities);
        const bool isUnchanged =
            old != nullptr && old->keys == edited.keys && nameOfParent(*old, levelEntities_) == parent;
        if (!isUnchanged) startAgain(edited, parent);
    }
    for (const auto& [key, deleted] : unmatched) retire(findKind(deleted->kind, deleted->name));

    if (level.scenery != levelScenery_) {
        scenery_ = KeyTable(std::make_shared<toml::table>(level.scenery.table()));
        stale_.skies = true;
        stale_.scenery = true;
        stale_.materials = true;
    }
    levelText_ = text;
    levelEntities_ = std::move(level.entities);
    levelScenery_ = level.scenery;
    ++revision_;
}

void LiveScene::startAgain(const Recipe& recipe, const std::string& parentsName) {
    Slot slot = findKind(recipe.kind, recipe.name);
    if (slot == noSlot) {
        const bool isPastLimit = recipe.kind == EntityKind::Light && lights_.size() == maxLights;
        if (isPastLimit) return;
        slot = create({recipe.kind, recipe.name, recipe.originalsName});
        takeName(slot, recipe.name);
    }
    // The program may have turned the hierarchy upside down, or have removed the parent.
    const Slot parent = findKind(EntityKind::Object, parentsName);
    setParent(slot, isInFamily(parent, slot) ? noSlot : parent);

    Record& record = records_[slot];
    record.keys = recipe.keys;
    record.pose = recipe.pose;
    record.offset = recipe.offset;
    if (record.parent == noSlot) record.keys.erase("joint");
    const auto* subject = record.keys.table()["look_at"].as_string();
    if (subject != nullptr && !slotOfName_.contains(subject->get())) record.keys.erase("look_at");
    noteChanged(slot);
}

/// The program may still use an entity that the editor has deleted. So it stays, but shows nothing.
void LiveScene::retire(Slot slot) {
    if (slot == noSlot) return;
    Record& record = records_[slot];
    if (record.kind == EntityKind::Camera) return;
    record.keys = {};
    record.originalsName.clear();
    if (record.kind == EntityKind::Light) {
        record.keys.set("color", {0, 0, 0});
        record.keys.set("shadows", false);
    }
    for (Record& other : records_)
        if (other.parent == slot) other.keys.erase("joint");
    noteChanged(slot);
}

}  // namespace mirrorlab
