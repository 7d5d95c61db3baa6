#include "cull/detail_choice.hpp"

#include <iterator>

namespace mirrorlab {
namespace {

// In pixels.
constexpr double unseenShapeError = 0.5, unseenAntialiasedShapeError = 0.12;
constexpr double coarseShapeError = 0.7;
constexpr double unseenShift = 0.75, unseenPatternShift = 0.5;
constexpr double unseenEdgeInHighlight = 2;
/// Of the full range. It holds for the worst hundredth of a surface, lit from the worst direction.
constexpr double unseenColorError = 11.0 / 255;

/// Light from a lamp changes direction across a triangle, which only Phong shading can follow.
double longestEdgeUnderLamps(const Frame& frame, const Bounds& bounds) {
    double longest = infinity;
    for (std::size_t i = 0; i < frame.scene->lights.size(); ++i)
        if (const Source source = frame.scene->light(i).source; source.isPoint())
            longest = std::min(longest, bounds.distanceTo(source.point()) / 4);
    return longest;
}

/// By how much a material's colour can change for each radian that its normal turns.
double contrastOf(const Material& material, const std::vector<Light>& lights) {
    const auto brightest = [](Color color) { return double{std::max({color.r, color.g, color.b})}; };
    double light = 0;
    for (const Light& each : lights) light += brightest(each.color);
    const double diffuse = material.vertexColors ? 1 : brightest(material.color);
    const double highlight = brightest(material.specular) * std::sqrt(double{material.shininess});
    return (material.unlit ? 0 : light * (diffuse + highlight)) + 20.0 * material.chrome;
}

}  // namespace

const DetailLevel& chooseDetail(const Frame& frame, const Instance& instance, double pixelsPerUnit, double strength) {
    const std::vector<DetailLevel>& levels = instance.mesh->levels;
    if (levels.size() == 1 || !frame.settings.simplify) return levels.front();

    const Material& material = *instance.material;
    const Shading shading = frame.shadingOf(material);
    const bool showsTriangles =
        shading == Shading::Flat || frame.settings.shading == ShadingMode::Wireframe || material.isSeeThrough();
    if (showsTriangles && strength > 0 && frame.budget.fineMeshes) return levels.front();

    const double stretch = maxStretch(instance.meshToWorld),
                 pixels = std::min(1e30, pixelsPerUnit * stretch);  // no error is none even at the eye
    const double unevenness =
        stretch * maxStretch(inverse(instance.meshToWorld));  // by which errors in normals can grow
    const double contrast = contrastOf(material, frame.scene->lights) * unevenness * strength;
    const bool patterned = material.texture || material.normalMap || material.emissionMap || material.vertexColors;
    const double longestEdge =
        shading == Shading::Phong || material.unlit ? infinity : longestEdgeUnderLamps(frame, instance.bounds);
    // Chrome, curved mirrors and Gouraud shading find a highlight only where there is a vertex.
    const bool shinesAtVertices =
        material.chrome > 0 || material.isCurvedMirror() || (shading != Shading::Phong && material.specular != black);
    const double shapeError = frame.settings.antialiasing ? unseenAntialiasedShapeError : unseenShapeError;

    const auto looksRight = [&](const DetailLevel& level) {
        const DetailError& error = level.error;
        if (!frame.budget.fineMeshes)
            return error.shape * pixels <= coarseShapeError &&
                   (!instance.mesh->flat || strength == 0 || error.edgeLength * stretch <= longestEdge);
        if (!(error.shape * pixels <= shapeError)) return false;
        if (strength == 0 && !material.isCutOut()) return true;
        if (shinesAtVertices && error.edgeLength * pixels * std::sqrt(strength) > unseenEdgeInHighlight) return false;
        return (error.normalAngle * contrast <= unseenColorError || error.normalShift * pixels <= unseenShift) &&
               (!patterned || error.patternShift * pixels <= unseenPatternShift) &&
               error.edgeLength * stretch <= longestEdge;
    };
    return *std::prev(std::find_if_not(levels.begin() + 1, levels.end(), looksRight));
}

}  // namespace mirrorlab
