#pragma once

#include <cstddef>

namespace mirrorlab {

/// What culling did in one frame. The manual's table of statistics says what each means.
struct CullCounts {
    std::size_t objectsTested = 0, objectsRejected = 0;
    std::size_t trianglesOutside = 0, backFacesRejected = 0, trianglesSimplified = 0;
};

}  // namespace mirrorlab
