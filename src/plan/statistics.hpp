#pragma once

#include <cstddef>
#include <string_view>
#include <vector>

namespace mirrorlab {

/// Counts for one frame, over all its views and shadows. statistics.cpp says what each means.
struct Statistics {
    std::size_t views = 0, viewsLeftOut = 0, deepestLevel = 0;
    std::size_t objectsTested = 0, objectsRejected = 0;
    std::size_t trianglesOutside = 0, backFacesRejected = 0, trianglesSimplified = 0;
    std::size_t triangles = 0, drawCalls = 0, steps = 0;

    struct Entry {
        std::string_view name, meaning;
        std::size_t value;
    };
    std::vector<Entry> entries() const;
};

}  // namespace mirrorlab
