// What is written beside a ray's picture.
#pragma once

#include "inspect/ray/beam_path.hpp"
#include "inspect/ray/color_sum.hpp"

namespace mirrorlab {

/// One line of a table: a badge or a patch of colour, a text, and a remark at the right.
struct RayRow {
    enum class Kind { Heading, Plain, Note, Total };

    Kind kind = Kind::Plain;
    std::string text;
    std::string remark{};
    std::string badge{};  // a mirror's number, as in the picture
    std::optional<Color> patch{};
};

/// What a ray ends on, in a word or two.
std::string nameOfEnd(const RayPath& path, const Scene& scene);

/// The mirrors that a line of sight meets, its stencil level, and the sum that makes its pixel's colour.
/// For a beam: its mirrors, and the product that makes the light that it adds.
std::vector<RayRow> rowsOf(const FollowedRay& ray, const Frame& frame, const DrawPicture& draw);

}  // namespace mirrorlab
