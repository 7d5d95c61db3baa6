#include "plan/detail_choice.hpp"

namespace mirrorlab {
namespace {

// In pixels.
constexpr double unseenShapeError = 0.35;
constexpr double unseenShadingError = 0.5;

/// Light from a lamp changes direction across a triangle, which only Phong shading can follow.
double longestEdgeUnderLamps(const FramePlan& plan, const Bounds& bounds) {
    double longest = infinity;
    for (const Light& light : plan.scene->lights)
        if (light.source.isPoint()) longest = std::min(longest, bounds.distanceTo(light.source.point()) / 4);
    return longest;
}

}  // namespace

const DetailLevel& chooseDetail(const FramePlan& plan, const Draw& draw, const Appearance& appearance) {
    const std::vector<DetailLevel>& levels = draw.mesh->levels;
    if (levels.size() == 1 || !plan.settings.simplify) return levels.front();

    const Material& material = *draw.material;
    const Shading shading = plan.shadingOf(material);
    const bool showsTriangles =
        shading == Shading::Flat || plan.settings.shading == ShadingMode::Wireframe || material.isSeeThrough();
    if (showsTriangles && !appearance.outlineOnly) return levels.front();

    const double stretch = maxStretch(draw.meshToWorld), pixels = appearance.pixelsPerUnit * stretch;
    const bool even = stretch * maxStretch(inverse(draw.meshToWorld)) < 1.5;  // else errors in normals grow
    const bool matte = even && material.specular == black && material.chrome == 0;
    const bool textured = material.texture || material.normalMap;
    const double longestEdge = shading == Shading::Phong ? infinity : longestEdgeUnderLamps(plan, appearance.bounds);

    const auto looksRight = [&](const DetailLevel& level) {
        const DetailError& error = level.error;
        if (!(error.shape * pixels <= unseenShapeError)) return false;
        if (appearance.outlineOnly && !material.isCutOut()) return true;
        const double shift = std::max(matte ? error.matteShading : error.glossyShading, textured ? error.texture : 0);
        return shift * pixels <= unseenShadingError && error.edgeLength * stretch <= longestEdge;
    };
    return *std::prev(std::find_if_not(levels.begin() + 1, levels.end(), looksRight));
}

}  // namespace mirrorlab
