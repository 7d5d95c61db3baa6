#pragma once

#include <limits>
#include <set>

#include "scene/scene.hpp"
#include "scene/settings.hpp"

namespace mirrorlab {

/// What the graphics driver can do beyond OpenGL 1.5. The planner asks for nothing that is missing here.
struct Capabilities {
    bool framebuffers = true;   // drawing into textures, for shadow maps and cube maps
    bool shaders = true;        // GLSL 1.20, for Phong shading
    bool combiners = true;      // four texture units with DOT3, and cube maps: for chrome, emission and bump mapping
    std::size_t varyings = 32;  // how many vectors a vertex shader can hand on; GL promises only 8

    bool operator==(const Capabilities&) const = default;
};

/// What a frame is drawn into.
struct Viewport {
    int width = 1280, height = 720;
    int stencilBits = 8;
    Capabilities capabilities{};

    double aspect() const { return static_cast<double>(width) / height; }
    Vec2 center() const { return {width / 2.0, height / 2.0}; }
    /// How far from the eye the picture would hang if a pixel were one unit wide.
    double focalLength(Radians verticalFov) const { return height / 2.0 / std::tan(verticalFov.value / 2); }
};

/// How much work a frame may take. As it stands here, it allows the exact picture. The window lowers it while things
/// move, if the exact picture is too slow.
struct Budget {
    /// How many reflections of reflections may be drawn. A mirror that the camera sees directly always reflects.
    std::size_t deepViews = std::numeric_limits<std::size_t>::max();
    bool blurAndRipple = true;
    bool fineMeshes = true;   // off: a level of detail need only have the right outline
    bool fineShadows = true;  // off: shadow maps have fewer texels
    double leastLitView = 0;  // a reflection of fewer pixels gets no shadows and no beams
    /// If a frame has more beams than this, nothing casts a shadow in them.
    std::size_t mostShadowedBeams = std::numeric_limits<std::size_t>::max();
    /// Into how many pieces a view's see-through things may be taken apart, to put them in order.
    std::size_t glassPieces = 1024;
    /// How many views the camera's own may draw again, because the glass that shows them is in pieces.
    std::size_t repeatedViews = 1024;
    /// How many curved mirrors may get a cube map.
    std::size_t cubeMaps = 256;
    /// The curved mirrors whose cube maps the renderer has already, and which may stay as they are.
    std::set<ObjectId> keptCubeMaps{};
    /// Counts up from frame to frame, and picks one face of those cube maps to be drawn again.
    std::optional<std::size_t> cubeFaceTurn{};

    /// For a picture that moves.
    void giveUpFineDetail() {
        fineMeshes = false;
        fineShadows = false;
        leastLitView = 500;
        mostShadowedBeams = 64;
        glassPieces = 256;
        repeatedViews = 32;
    }
};

/// What is to be drawn, and how: all of the planner's input. The scene must not change while a frame is in use.
struct Frame {
    const Scene* scene = nullptr;
    Camera camera;
    Settings settings;
    Viewport viewport;
    std::vector<bool> leftOut{};  // for each object, whether it is hidden, as in the lesson; empty if none is
    ObjectId around = noObject;   // in a face of a cube map: the curved mirror that the eye is inside

    Budget budget{};

    const Hierarchy& objects() const { return scene->objects; }
    std::optional<Fog> fog() const { return settings.fog ? scene->fog : std::nullopt; }
    bool takesShortcuts() const { return settings.shortcuts && settings.visibility >= Visibility::Clusters; }
    double focalLength() const { return viewport.focalLength(camera.fov); }

    /// GL works in single precision, which is too coarse far from the origin. So there, every position is given to GL
    /// as measured from this point, the eye.
    Point3 anchor() const { return distance(camera.eye(), origin) > 20 * camera.focus ? camera.eye() : origin; }
    /// The material as this frame draws it: without what the settings switch off, and what the driver cannot do.
    Material resolved(Material material) const;
    /// The shading that `resolved` gives it.
    Shading shadingOf(const Material& material) const;
};

}  // namespace mirrorlab
