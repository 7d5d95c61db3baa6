// How the surfaces on a line of sight add up to its pixel's colour.
#pragma once

#include "inspect/lesson.hpp"
#include "inspect/ray/ray_path.hpp"

namespace mirrorlab {

struct ColorTerm {
    float share = 1;             // of the pixel
    Color color;                 // of the surface there, lit and fogged
    ObjectId object = noObject;  // none for the last term
};

struct ColorSum {
    std::vector<ColorTerm>
        terms;    // one for each see-through pane and each mirror on the way, and one for the ray's end
    Color drawn;  // what GL makes of the whole ray

    Color total() const;
};

/// GL is asked for each colour, with a tiny picture along that leg of the ray.
ColorSum colorSumOf(const RayPath& path, const Frame& frame, const DrawPicture& draw);

}  // namespace mirrorlab
