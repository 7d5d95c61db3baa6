#pragma once

#include <map>
#include <unordered_map>

#include "scene/batches.hpp"
#include "scene/hierarchy.hpp"
#include "scene/layers.hpp"
#include "scene/light.hpp"
#include "scene/motion/scene_camera.hpp"
#include "scene/sky.hpp"

namespace mirrorlab {

/// A surface keeps exp(-density * depth) of its colour.
struct Fog {
    Color color;
    float density = 0;

    bool operator==(const Fog&) const = default;
};

/// Plain text, for the report.
struct About {
    std::string title;
    std::string author;
    std::string notes;
};

/// Everything that a frame shows.
class Scene {
public:
    static constexpr Color defaultBackground{0.08F, 0.1F, 0.16F};
    static constexpr Color defaultAmbient{0.25F, 0.25F, 0.25F};

    About about;
    Color background = defaultBackground;
    Color ambient = defaultAmbient;
    std::vector<Light> lights;  // each in its parent's space
    std::optional<Sky> sky;
    std::optional<Fog> fog;
    std::shared_ptr<const Image> environment;  // the panorama that chrome shows; null for the built-in one
    std::vector<SceneCamera> cameras;
    Camera camera;          // the view that the chosen one of them has now
    Matrix maskBoxToWorld;  // places the unit box of `mask = box`
    Hierarchy objects;
    Layers layers;
    Batches batches;

    /// A light as it is now, in world space.
    Light light(std::size_t index) const {
        const Light& own = lights[index];
        return own.parent == noObject ? own : own * objects.objectToWorld(own.parent);
    }

    bool hasRipples() const { return counts_.rippling > 0; }
    bool hasCurvedMirrors() const { return counts_.curvedMirrors > 0; }
    /// Whether any object or camera moves with the clock.
    bool hasMotion() const;
    bool moves() const { return hasRipples() || hasMotion(); }
    std::size_t chosenCamera() const { return chosenCamera_; }
    void chooseCamera(std::size_t index);

    /// Puts everything where it is at that time. The scene is then ready to be drawn.
    void setTime(double seconds);

    /// Works out what drawing needs, such as the batches. Call it once, when the lights, cameras and objects are in
    /// place.
    void prepare();

    // A change takes time only for the objects that it touches. It marks what it has made stale, and `refresh` mends
    // that once for any number of changes.

    /// Its parent, if it has one, must be in the scene.
    ObjectId add(Object object);
    /// With its descendants, and the lights that they carry. Their ids may be given to new objects.
    void remove(ObjectId id);
    /// It keeps its parent and its children. The parts of its old model must have been removed.
    void replace(ObjectId id, Object object);
    void setParent(ObjectId id, ObjectId parent);
    void setPose(ObjectId id, const Pose& pose);
    void setLights(std::vector<Light> newLights);
    /// As `setTime`, without the refresh.
    void advanceTo(double seconds);
    /// To be called before the scene is drawn again.
    void refresh();
    bool needsRefresh() const { return objects.tree().needsRefit(); }
    /// Frees the finer meshes of objects that have gone.
    void forgetUnusedMeshes();

private:
    /// Notes what is made stale when an object and its descendants move.
    void noteMoved(ObjectId id);
    void splitForLamps(ObjectId id);
    void countFinishes(ObjectId id, int change);

    /// How many objects are of each kind.
    struct Counts {
        int rippling = 0;
        int curvedMirrors = 0;
    };
    Counts counts_;
    std::size_t chosenCamera_ = 0;

    // Since the last refresh.
    std::vector<ObjectId> moved_;  // or added, or removed
    bool lampsHaveChanged_ = false;

    // A flat mesh near a lamp is split into smaller triangles. These keep it as it was, and after each number of
    // splits.
    std::unordered_map<ObjectId, std::shared_ptr<const Mesh>> plainMeshes_;
    std::map<std::pair<std::shared_ptr<const Mesh>, int>, std::shared_ptr<const Mesh>> splitMeshes_;
};

}  // namespace mirrorlab
