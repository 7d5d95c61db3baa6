#pragma once

#include <cstddef>

namespace mirrorlab {

/// What culling did in one frame. The manual's table of statistics says what each means.
struct CullCounts {
    std::size_t objectsTested = 0;
    std::size_t objectsRejected = 0;
    std::size_t trianglesOutside = 0;
    std::size_t backFacesRejected = 0;
    std::size_t trianglesSimplified = 0;
};

}  // namespace mirrorlab
