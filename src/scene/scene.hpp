#pragma once

#include "scene/batches.hpp"
#include "scene/camera.hpp"
#include "scene/hierarchy.hpp"

namespace mirrorlab {

/// What every OpenGL promises.
inline constexpr std::size_t maxLights = 8;

struct Light {
    Source source;
    Color color = white;
    bool castsShadows = true;
};

/// Everything that a frame shows.
struct Scene {
    Color background{0.08F, 0.1F, 0.16F};
    Color ambient{0.25F, 0.25F, 0.25F};
    std::vector<Light> lights;
    std::shared_ptr<const Image> environment;  // the panorama that chrome shows; null for the built-in one
    Camera camera;                             // where the view starts
    Matrix maskBoxToWorld;                     // places the unit box of `mask = box`
    Hierarchy objects;
    Batches batches;

    /// To be called once the lights and objects are in place.
    void prepare();

    void setPose(ObjectId id, const Pose& pose);
    void setMaterial(ObjectId id, const Material& material);
};

}  // namespace mirrorlab
