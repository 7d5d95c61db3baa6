#pragma once

#include <string>

#include "app/platform/input.hpp"

namespace mirrorlab {

/// The name that the command table has for a key, such as "w", "Ctrl+s" or "F2". Empty if it can have none.
///
/// A key whose character is not ASCII is named after the key in its place on an American keyboard. So under a Russian
/// layout, the keys where w, a, s and d would be still move the camera.
std::string nameOfKey(const KeyStroke& stroke);

}  // namespace mirrorlab
