#pragma once

#include <set>
#include <unordered_map>

#include "game/engine_setup.hpp"
#include "game/level.hpp"
#include "io/scene/body_reader.hpp"

namespace mirrorlab {

/// The scene of a running program.
///
/// Each entity keeps the keys that a scene file would have for it. To set one is to change that table, and to read that
/// one entity again with the scene file's own readers. So the scene is always the one that such a file would give.
/// The reading waits until `settle`, so an entity is read once, however many of its keys have been set.
class LiveScene {
public:
    explicit LiveScene(EngineSetup setup) : setup_(std::move(setup)) {}
    LiveScene(const LiveScene&) = delete;
    LiveScene& operator=(const LiveScene&) = delete;
    ~LiveScene() = default;

    // Entities, in live_scene.cpp.

    Entity entityAt(Slot slot);
    /// The entity that an object is, or is a part of.
    Slot ownerOf(ObjectId id) const { return owners_[id]; }
    /// Throws unless it exists.
    Slot slotOf(Entity entity) const;
    /// Throws unless it is of that kind. `use` names the call that needs it to be.
    Slot slotOf(Entity entity, EntityKind kind, std::string_view use) const;
    bool exists(Entity entity) const;
    Slot find(const std::string& name) const;
    std::vector<Slot> findAll(const std::string& name) const;

    const Recipe& recipeOf(Slot slot) const { return records_[slot]; }
    ObjectId objectOf(Slot slot) const { return slot == noSlot ? noObject : records_[slot].object; }
    /// Its place among the scene's lights, or among its cameras.
    std::size_t indexOf(Slot slot) const;

    /// The objects whose parent it is.
    std::vector<Slot> childrenOf(Slot slot) const;
    /// Whether it is `head`, or one of its descendants.
    bool isInFamily(Slot slot, Slot head) const;

    Slot add(const std::string& what);
    Slot addMesh(std::shared_ptr<const Model> model);
    void remove(Slot slot);
    void setParent(Slot slot, Slot parent);
    void setPose(Slot slot, const Pose& pose);

    // Keys, in live_scene_keys.cpp.

    void set(Slot slot, const std::string& key, const KeyValue& value);
    void set(const std::string& key, const KeyValue& value);
    void play(Slot slot, const std::string& clip);

    // From the keys to the scene, in live_scene_reading.cpp.

    /// Reads what has changed. Every object is then in its place, and every skin is bent.
    const Scene& settledScene();
    /// The same, and the scene is ready for drawing and for rays.
    const Scene& refreshedScene();
    /// Reads what has changed, and throws if there is a mistake in that.
    void settle();
    void setTime(double seconds) { scene_.advanceTo(seconds); }
    void chooseCamera(std::size_t index);
    /// To be called now and then, so that memory stays level.
    void forgetUnused();

    const Scene& scene() const { return scene_; }
    const Settings& settings() const { return settings_; }
    Loading& loading() { return loading_; }
    /// Grows whenever the scene changes, except by its clock.
    std::size_t revision() const { return revision_; }

    // Levels, in live_scene_levels.cpp.

    /// With an empty path, the level is empty.
    void load(const fs::path& file);
    /// Does for what the program has added what loading does for a file: it frames it, and batches it.
    void prepare();
    /// The level's text has been edited. Each entity whose table has changed starts again as that says.
    void takeEdits(const std::string& text);
    const std::string& levelText() const { return levelText_; }
    const fs::path& home() const { return home_; }

private:
    struct Record : Recipe {
        std::uint32_t generation = 0;
        bool isAlive = false;
        ObjectId object = noObject;
        std::shared_ptr<const Model> ownModel{};
        std::shared_ptr<const ClipStart> clipStart{};
        bool carriesOnJoint = false;

        // What `settle` is to do for it.
        bool isWaiting = false;
        bool needsReading = false;
        bool needsCopies = false;
    };

    /// Enters it in the lists. An object is still to be put into the scene.
    Slot enter(Recipe recipe);
    Slot create(Recipe recipe);
    void forget(Slot slot);
    void releaseCamerasFrom(Slot removed);
    std::string unusedName(std::string_view what);
    void takeName(Slot slot, const std::string& name);
    void releaseName(Slot slot);
    void setOwner(ObjectId id, Slot slot);

    void rename(Slot slot, const std::string& name);
    void setPoseKey(Slot slot, const std::string& key, const KeyValue& value);
    void copyNamedMaterial(Record& record) const;

    void noteMoved(Slot slot);
    void noteChanged(Slot slot);
    TomlValue tableOf(const Record& record, Keys keys) const;
    ObjectId carrierFor(const Record& record);
    /// What the objects depend on.
    void readSurroundings();
    void readScenery();
    void readLights();
    void useShading(Shading shading);
    void readWaitingObjects();
    void settleObject(Slot slot);
    void readObject(Slot slot);
    void replaceParts(Slot slot, std::vector<Object> body);
    void makeCopies(Slot slot);
    void copyFamily(Slot original, Slot parent, const std::string& suffix, Vec3 offset);
    void placeLights();
    void readCameras();
    void printWarnings();

    void adopt(Level level);
    Slot findKind(EntityKind kind, const std::string& name) const;
    void startAgain(const Recipe& recipe, const std::string& parentsName);
    void retire(Slot slot);

    EngineSetup setup_;
    Loading loading_;
    Scene scene_;
    Settings settings_;
    std::size_t revision_ = 0;

    fs::path home_;  // the paths in all keys start from its folder
    std::string levelText_;
    std::vector<Recipe> levelEntities_;  // as that text has them
    KeyTable levelScenery_;

    std::vector<Record> records_;
    std::vector<Slot> freeSlots_;
    std::vector<Slot> owners_;  // by the object
    std::vector<Slot> lights_;
    std::vector<Slot> cameras_;
    std::unordered_map<std::string, Slot> slotOfName_;
    std::set<std::string> namesEverUsed_;  // so that `findAll` can tell a slip of the pen
    std::size_t additions_ = 0;
    KeyTable scenery_;

    std::optional<BodyReader> bodies_;
    Shading shading_ = Shading::Gouraud;
    std::vector<Light> lightsAsRead_;
    std::set<std::string> modelsRead_;
    std::set<std::string> warningsPrinted_;

    // What `settle` is to read.
    std::vector<Slot> waiting_;
    std::vector<Slot> waitingForCopies_;
    struct Stale {
        bool skies = false;
        bool scenery = false;
        bool materials = false;
        bool lights = false;
        bool cameras = false;
    } stale_;
};

}  // namespace mirrorlab
