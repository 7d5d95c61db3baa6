// New things, for a scene's text.
#pragma once

#include "edit/placement.hpp"
#include "edit/scene_source.hpp"

namespace mirrorlab {

// Each of these is the first new object.
void addShape(SceneSource& source, const Hierarchy& objects, const Placement& placement, std::string_view shape);
void addWallMirror(SceneSource& source, const Hierarchy& objects, const Placement& placement);
/// In its file's own units; `standOn` then sizes and places it.
void addModel(SceneSource& source, const Hierarchy& objects, const fs::path& file, const fs::path& shippedFolder);
void standOn(SceneSource& source, const Hierarchy& objects, ObjectId id, const Placement& placement);

enum class LightKind { Sun, Lamp, Spot };
/// It is the last of the lights.
void addLight(SceneSource& source, const Placement& placement, LightKind kind);

}  // namespace mirrorlab
