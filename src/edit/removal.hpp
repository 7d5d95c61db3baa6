#pragma once

#include "edit/text_map.hpp"

namespace mirrorlab {

/// What must go from the text for a value or a table to be gone, and the rest to be TOML still.
std::vector<Extent> extentsToRemove(const TextMap& map, const Address& address);

}  // namespace mirrorlab
