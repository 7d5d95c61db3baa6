#pragma once

#include "io/files.hpp"

namespace mirrorlab {

/// Times mirrorlab with shadows off and on, in workloads from that folder. The peers have none.
void printShadowCost(const fs::path& folder);

}  // namespace mirrorlab
