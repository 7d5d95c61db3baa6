// What the self-test cannot hold against a ray-traced picture, because drivers may filter differently or the method is
// approximate. In these scenes, the colours of a few spots follow from the geometry alone.
#pragma once

#include <vector>

#include "mirrorlab/vector.hpp"
#include "scene/color.hpp"

namespace mirrorlab {

struct ColorAtSpot {
    Point3 point;  // of the scene
    Color color;
    float tolerance = 0.05F;
};

struct SpotTrial {
    const char* subject;
    const char* scene;
    std::vector<ColorAtSpot> spots;
};

const std::vector<SpotTrial>& spotTrials();

}  // namespace mirrorlab
