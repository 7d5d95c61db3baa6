#pragma once

#include "app/editor/panel_context.hpp"

namespace mirrorlab {

/// The rows of buttons at the top of the panel.
void showToolbar(PanelContext& context);

}  // namespace mirrorlab
