#pragma once

#include <string_view>

#include "plan/frame_plan.hpp"

namespace mirrorlab {

/// Counts for one frame, over all its views and shadows. statistics.cpp says what each means.
struct Statistics : CullCounts {
    std::size_t views = 0, viewsLeftOut = 0, deepestLevel = 0;
    std::size_t triangles = 0, drawCalls = 0, steps = 0;
    std::size_t cubeMaps = 0, cubeMapsLeftOut = 0;
    std::size_t beams = 0, beamsLeftOut = 0;

    struct Entry {
        std::string_view name, meaning;
        std::size_t value;
    };
    std::vector<Entry> entries() const;
};

Statistics statisticsOf(const FramePlan& plan);

}  // namespace mirrorlab
