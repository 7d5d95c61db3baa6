#pragma once

#include "app/editor/desk.hpp"

namespace mirrorlab {

/// The keys of the selected object or light; with neither, those of the scene itself.
void showProperties(Desk& desk);

}  // namespace mirrorlab
