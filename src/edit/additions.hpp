// New things, for a scene's text.
#pragma once

#include "edit/scene_source.hpp"
#include "scene/camera.hpp"
#include "scene/hierarchy.hpp"

namespace mirrorlab {

/// Where a new thing goes: on the ground in the middle of a view, in a size that suits that view.
struct Placement {
    Point3 middle;
    Point3 free;  // the middle, or beside it if something stands there
    double size = 1;
    int quarterTurns = 0;  // about y, from +z to the side that the camera is on

    static Placement inViewOf(const Camera& camera, const Hierarchy& objects);
};

/// A floor that reflects, a sun and a camera.
std::string newSceneText();

// Each of these is the first new object.
void addShape(SceneSource& source, const Hierarchy& objects, const Placement& placement, std::string_view shape);
void addWallMirror(SceneSource& source, const Hierarchy& objects, const Placement& placement);
/// In its file's own units; `standOn` then sizes and places it.
void addModel(SceneSource& source, const Hierarchy& objects, const fs::path& file);
void standOn(SceneSource& source, const Hierarchy& objects, ObjectId id, const Placement& placement);

enum class LightKind { Sun, Lamp, Spot };
/// It is the last of the lights.
void addLight(SceneSource& source, const Placement& placement, LightKind kind);

void writeCamera(SceneSource& source, const Camera& camera);

}  // namespace mirrorlab
