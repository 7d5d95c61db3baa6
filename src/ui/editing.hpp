// Every change to a workbench's scene. Each is a change to its text, from which the scene is read again.
#pragma once

#include "edit/additions.hpp"
#include "ui/workbench.hpp"

namespace mirrorlab {

/// Changes the text, and shows the scene that it now tells of. If it is none, all stays as it was, with the cause in
/// `problem`.
bool edit(Workbench& bench, const std::function<void(SceneSource&)>& change);
void undoOrRedo(Workbench& bench, Document::Direction direction);

/// Shows the selection in that pose at once. The text follows when the move is settled.
void movePose(Workbench& bench, const Pose& pose);
/// Ends a move or a drag, as one step to undo.
void commitDrag(Workbench& bench);

/// The space in which the selected object's or light's position is given.
Matrix jointOfSelection(const Workbench& bench);

/// `offset` is in units of the distance to the camera's subject.
void moveSelected(Workbench& bench, Vec3 offset, Vec3 degrees);
void putSelectedBack(Workbench& bench);
void changeReflectivity(Workbench& bench, float change);
void duplicateSelected(Workbench& bench);
void deleteSelected(Workbench& bench);
void keepView(Workbench& bench);

// Each of these selects what it adds.
void addShape(Workbench& bench, std::string_view shape);
void addWallMirror(Workbench& bench);
void addModel(Workbench& bench, const fs::path& file);
void addLight(Workbench& bench, LightKind kind);

}  // namespace mirrorlab
