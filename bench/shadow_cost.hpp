#pragma once

#include "io/files.hpp"

namespace mirrorlab {

/// Times mirrorlab with shadows off and on, in workloads from that folder. The peers have none.
void printShadowCost(const fs::path& folder);

/// Times a ring of 100 mirrors round a lamp, and one of 1,000. Each mirror has a beam, and half of them a view.
void printBeamCost(const fs::path& folder);

}  // namespace mirrorlab
