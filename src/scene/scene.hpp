#pragma once

#include "scene/batches.hpp"
#include "scene/camera.hpp"
#include "scene/hierarchy.hpp"
#include "scene/light.hpp"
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
struct Scene {
    About about;
    Color background{0.08F, 0.1F, 0.16F};
    Color ambient{0.25F, 0.25F, 0.25F};
    std::vector<Light> lights;  // each in its parent's space
    std::optional<Sky> sky;
    std::optional<Fog> fog;
    std::shared_ptr<const Image> environment;  // the panorama that chrome shows; null for the built-in one
    Camera camera;                             // where the view starts
    Matrix maskBoxToWorld;                     // places the unit box of `mask = box`
    Hierarchy objects;
    Batches batches;

    // Filled in by `prepare`.
    bool hasRipples = false;
    bool hasCurvedMirrors = false;
    bool asksForShaders = false;  // with Phong shading, blur or ripple

    /// A light as it is now, in world space.
    Light light(std::size_t index) const {
        const Light& own = lights[index];
        return own.parent == noObject ? own : own * objects.objectToWorld(own.parent);
    }

    bool moves() const { return hasRipples || !objects.animated().empty(); }

    /// Works out what drawing needs, such as the batches. Call it once the lights and objects are in place.
    void prepare();

    void setPose(ObjectId id, const Pose& pose);
};

}  // namespace mirrorlab
