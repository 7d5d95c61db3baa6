#pragma once

#include "gl/gl.hpp"
#include "plan/step.hpp"

namespace mirrorlab {

/// GL's primary and secondary colour, for each vertex.
struct VertexLight {
    std::vector<Rgba> colors;
    std::vector<Rgba> highlights;
};

/// Gouraud shading for a mesh that was cut out of another. GL would light the new corners. So this lights the old ones
/// by GL's own equation, and mixes their colours, as GL does when it clips a triangle itself.
VertexLight lightBeforeCutting(const Draw& draw, std::span<const Light> lights, Color ambient, Point3 eye,
                               bool lightsBothSides);

}  // namespace mirrorlab
