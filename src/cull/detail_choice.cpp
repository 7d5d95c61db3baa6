#include "cull/detail_choice.hpp"

#include <iterator>

namespace mirrorlab {
namespace {

// The largest errors that cannot be seen, in pixels.
constexpr double unseenShapeError = 0.5;
constexpr double unseenAntialiasedShapeError = 0.12;
constexpr double unseenShapeErrorOfSmallThing = 0.06;
constexpr double unseenShadingShift = 0.75;
constexpr double unseenPatternShift = 0.5;
constexpr double unseenEdgeInHighlight = 2;
/// In pixels, for a rough picture.
constexpr double roughShapeError = 0.7;
/// Of the full range. It holds for the worst hundredth of a surface, lit from the worst direction.
constexpr double unseenColorError = 11.0 / 255;

/// How far a level of detail may stray from the real shape, in pixels, if the object's radius is that many pixels.
double allowedShapeError(const Settings& settings, double radius, double strength) {
    if (settings.antialiasing) return unseenAntialiasedShapeError;
    if (strength == 0) return unseenShapeError;
    // A coarse outline loses some of the pixels along it. On a large object the next pixel has nearly the same colour,
    // but on a small round one it has not, and a picture can hold hundreds of those. So a small object's outline must
    // be more exact, unless it is seen in a dim reflection.
    const double forItsSize = std::max(unseenShapeErrorOfSmallThing, radius / 300);
    return std::min(unseenShapeError, forItsSize / strength);
}

/// Light from a lamp changes direction across a triangle, which only Phong shading can follow.
double longestEdgeUnderLamps(const Frame& frame, const Bounds& bounds) {
    double longest = infinity;
    for (std::size_t i = 0; i < frame.scene->lights.size(); ++i) {
        const Source source = frame.scene->light(i).source;
        if (source.isPoint()) longest = std::min(longest, bounds.distanceTo(source.point()) / 4);
    }
    return longest;
}

/// By how much a material's colour can change for each radian that its normal turns.
double contrastOf(const Material& material, const std::vector<Light>& lights) {
    double light = 0;
    for (const Light& each : lights) light += brightestOf(each.color);
    const double diffuse = material.vertexColors ? 1 : brightestOf(material.color);
    const double highlight = brightestOf(material.specular) * std::sqrt(double{material.shininess});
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

    const double stretch = maxStretch(instance.meshToWorld);
    // For each unit of the mesh. It is kept finite, because an error of 0 times infinity would be no number.
    const double pixels = std::min(1e30, pixelsPerUnit * stretch);
    // An uneven scale can make an error in a normal this many times larger.
    const double unevenness = stretch * maxStretch(inverse(instance.meshToWorld));
    const double contrast = contrastOf(material, frame.scene->lights) * unevenness * strength;
    const bool patterned = material.texture || material.normalMap || material.emissionMap || material.vertexColors;
    const double longestEdge =
        shading == Shading::Phong || material.unlit ? infinity : longestEdgeUnderLamps(frame, instance.bounds);
    // Chrome, curved mirrors and Gouraud shading find a highlight only where there is a vertex.
    const bool shinesAtVertices =
        material.chrome > 0 || material.isCurvedMirror() || (shading != Shading::Phong && material.specular != black);
    const double shapeError = allowedShapeError(frame.settings, instance.mesh->bounds.radius() * pixels, strength);

    const auto looksRight = [&](const DetailLevel& level) {
        const DetailError& error = level.error;
        const bool followsLamps = error.edgeLength * stretch <= longestEdge;
        if (!frame.budget.fineMeshes)
            return error.shape * pixels <= roughShapeError && (followsLamps || !instance.mesh->flat || strength == 0);

        const bool keepsShape = error.shape * pixels <= shapeError;
        if (strength == 0 && !material.isCutOut()) return keepsShape;
        const bool keepsShading =
            error.normalAngle * contrast <= unseenColorError || error.normalShift * pixels <= unseenShadingShift;
        const bool keepsHighlight =
            !shinesAtVertices || error.edgeLength * pixels * std::sqrt(strength) <= unseenEdgeInHighlight;
        const bool keepsPattern = !patterned || error.patternShift * pixels <= unseenPatternShift;
        return keepsShape && keepsShading && keepsHighlight && keepsPattern && followsLamps;
    };
    const auto firstTooCoarse = std::find_if_not(levels.begin() + 1, levels.end(), looksRight);
    return *std::prev(firstTooCoarse);
}

}  // namespace mirrorlab
