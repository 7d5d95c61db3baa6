// The editor's controls for motion. A field stands in a row that `beginRow` has started.
#pragma once

#include "app/editor/key_fields.hpp"

namespace mirrorlab {

/// Play, pause, and a slider for the time.
void showClock(PanelContext& context);

/// Null unless the table's `parent` is a model.
const Rig* rigOfParent(const PanelContext& context, const Table& table);

// These are for the selected object or camera.
void clipField(PanelContext& context, const Table& table);
void jointField(PanelContext& context, const Table& table);
void pathField(PanelContext& context);
void keyframesField(PanelContext& context);
/// A row for each keyframe, under that field.
void showKeyframes(PanelContext& context, const Table& table);

}  // namespace mirrorlab
