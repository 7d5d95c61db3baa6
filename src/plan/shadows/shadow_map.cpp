#include "plan/shadows/shadow_map.hpp"

#include <cmath>

namespace mirrorlab {

Matrix ShadowMap::lookupFor(const Draw& draw) const {
    const Mesh& mesh = *draw.mesh;
    const Matrix meshToLight = draw.meshToWorld * worldToLight;

    // The map may hold another level of detail than the view draws. So every point is looked up a little nearer to the
    // light than it is.
    const double range =
        isOfLamp ? mesh.bounds.farthestFrom(inverse(meshToLight).position()) : 1 / maxStretch(meshToLight);
    const double bias = (mesh.flat ? 0.1 : 0.8) * std::max(texel.x, texel.y) + 6 * draw.triangles.shapeError / range;
    Matrix offset = isOfLamp ? scaling(Vec3{1, 1, 1} * (1 - bias)) : translation({0, 0, bias});

    // A solid is pushed back in the map by its slope. That would let light under a wall with no thickness, so a flat
    // shape stays where it is in the map, and is looked up from as far above itself as it rises over one texel.
    if (mesh.flat) {
        const Plane plane = mesh.flat->plane * meshToLight;
        const double side = plane.heightOf(isOfLamp ? Source::at(origin) : Source::towards({0, 0, 1})) < 0 ? -1 : 1;
        const Vec3 rise =
            plane.normal * (side * (texel.x * std::abs(plane.normal.x) + texel.y * std::abs(plane.normal.y)));
        offset *= isOfLamp ? fromAxes({1, 0, 0}, {0, 1, 0}, Vec3{0, 0, 1} - rise, origin) : translation(rise);
    }
    return meshToLight * offset * projection * scaling({0.5, 0.5, 0.5}) * translation({0.5, 0.5, 0.5});
}

}  // namespace mirrorlab
