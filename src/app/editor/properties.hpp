#pragma once

#include "app/editor/panel_context.hpp"

namespace mirrorlab {

/// The keys of the selected object or light; with neither, those of the scene itself.
void showProperties(PanelContext& context);

}  // namespace mirrorlab
