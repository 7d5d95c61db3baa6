#pragma once

#include "scene/scene.hpp"
#include "scene/settings.hpp"

namespace mirrorlab {

/// What a frame is drawn into.
struct Viewport {
    int width = 1280, height = 720;
    int stencilBits = 8;
    bool drawsIntoTextures = true;  // which shadow maps need
    bool hasShaders = true;

    double aspect() const { return static_cast<double>(width) / height; }
    Vec2 center() const { return {width / 2.0, height / 2.0}; }
    /// How far from the eye the picture would hang if a pixel were one unit wide.
    double focalLength(Radians verticalFov) const { return height / 2.0 / std::tan(verticalFov.value / 2); }
};

/// What a frame may leave out, when it has to be quick more than exact.
struct Haste {
    std::size_t mostViews;
    std::optional<std::size_t> turn;  // tells which face of which cube map is drawn; all others stay as they are
};

/// What is to be drawn, and how: all of the planner's input. The scene must not change while a frame is in use.
struct Frame {
    const Scene* scene = nullptr;
    Camera camera;
    Settings settings;
    Viewport viewport;
    std::vector<bool> leftOut{};  // by object; empty if none is
    ObjectId around = noObject;   // in a face of a cube map: the curved mirror that the eye is inside

    std::optional<Haste> haste{};

    const Hierarchy& objects() const { return scene->objects; }
    std::optional<Fog> fog() const { return settings.fog ? scene->fog : std::nullopt; }
    double focalLength() const { return viewport.focalLength(camera.fov); }

    /// Where GL is told that the origin is. Far from the real one, its single precision would blur every position.
    Point3 anchor() const { return distance(camera.eye(), origin) > 20 * camera.focus ? camera.eye() : origin; }
    /// The material's own, unless the `shading` setting overrules it.
    Shading shadingOf(const Material& material) const {
        switch (settings.shading) {
            case ShadingMode::Material: return material.shading;
            case ShadingMode::Flat: return Shading::Flat;
            case ShadingMode::Phong: return Shading::Phong;
            default: return Shading::Gouraud;
        }
    }
};

}  // namespace mirrorlab
