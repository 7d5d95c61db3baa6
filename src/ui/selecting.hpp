// The ways in which the user selects. Each also says what can be done with the selection.
#pragma once

#include "ui/workbench.hpp"

namespace mirrorlab {

/// `noObject` selects nothing.
void selectObject(Workbench& bench, ObjectId id);
void selectLight(Workbench& bench, std::size_t index);
/// Goes through the objects forwards (1) or backwards (-1). After the last one, nothing is selected.
void selectNext(Workbench& bench, int direction);
/// A click takes a whole model, and a second click the part under the pointer. In the editor, a light comes first.
void selectAt(Workbench& bench, Vec2 pixel);

}  // namespace mirrorlab
