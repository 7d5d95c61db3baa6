// The editor's commands. Each hands one edit to the workbench's `EditSession`, and tells the user what has happened.
#pragma once

#include "edit/additions.hpp"
#include "ui/workbench.hpp"

namespace mirrorlab {

void undo(Workbench& bench);
void redo(Workbench& bench);

/// From the space in which the selected object's or light's position is given, to the world.
Matrix jointOfSelection(const Workbench& bench);

// These two are part of a drag, which `Input` commits when the user lets go.
/// For an object with keyframes, it stops the clock and keys the pose at that time.
void dragSelectedTo(Workbench& bench, const Pose& pose);
/// `offset` is in units of the distance to the camera's subject.
void moveSelected(Workbench& bench, Vec3 offset, Vec3 degrees);

void putSelectedBack(Workbench& bench);
void changeReflectivity(Workbench& bench, float change);
/// Stands it on the surface below.
void dropSelected(Workbench& bench);
/// Moves the camera so that the selection fills the picture.
void frameSelected(Workbench& bench);
void groupSelected(Workbench& bench);
/// It stays where it is in the world.
void giveParent(Workbench& bench, ObjectId id, ObjectId parent);
bool canBeParentOf(const Hierarchy& objects, ObjectId parent, ObjectId id);
void duplicateSelected(Workbench& bench);
void deleteSelected(Workbench& bench);

// Each of these selects what it adds.
void addShape(Workbench& bench, std::string_view shape);
void addWallMirror(Workbench& bench);
void addModel(Workbench& bench, const fs::path& file);
void addLight(Workbench& bench, LightKind kind);

}  // namespace mirrorlab
