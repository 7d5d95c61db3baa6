#pragma once

#include "io/files.hpp"

namespace mirrorlab {

/// Times crowds of the shipped figure between two mirrors: walking, and frozen as still meshes.
void printCrowdCost(const fs::path& folder);

}  // namespace mirrorlab
