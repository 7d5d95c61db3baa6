#include "plan/beams/beam_tree.hpp"

#include <algorithm>
#include <cmath>
#include <iterator>
#include <unordered_map>
#include <utility>

#include "math/polygon.hpp"
#include "scene/rounding.hpp"

namespace mirrorlab {
namespace {

/// A flat mesh as one polygon if it is convex, or else as its triangles.
std::vector<ConvexPolygon> convexPiecesOf(const Mesh& mesh) {
    if (mesh.flat->fillsHull) return {mesh.flat->hull};
    // The coarsest level of detail that still has the exact outline has the fewest pieces.
    const auto losesShape = [](const DetailLevel& level) { return level.error.shape > 0; };
    const DetailLevel& level = *std::prev(std::find_if(mesh.levels.begin() + 1, mesh.levels.end(), losesShape));

    std::vector<ConvexPolygon> triangles;
    std::vector<Point3> corners;
    double area = 0;
    for (std::size_t i = 0; i < level.range.count; i += 3) {
        const auto triangle = mesh.triangleAt(level.range.first + i);
        triangles.emplace_back(triangle.begin(), triangle.end());
        corners.insert(corners.end(), triangle.begin(), triangle.end());
        area += length(areaVector(triangle));
    }
    const ConvexPolygon hull = hullInPlane(corners, mesh.flat->plane, false);
    const bool fillsItsHull = area > 0.9999 * length(areaVector(hull));
    if (fillsItsHull) return {hull};
    return triangles;
}

/// Eight planes around a spot's cone. There are none for another light, or for a very wide spot.
Frustum coneOf(const Light& light) {
    Frustum cone;
    if (!light.spot || light.spot->halfAngle.value > 85) return cone;
    const Vec3 axis = light.spot->axis;
    const Vec3 across = perpendicularTo(axis);
    const double angle = Radians(light.spot->halfAngle).value;
    for (int side = 0; side < 8; ++side) {
        const Vec3 outwards = across * std::cos(side * pi / 4) + cross(axis, across) * std::sin(side * pi / 4);
        cone.planes.push_back(
            Plane::through(light.source.point(), axis * std::sin(angle) - outwards * std::cos(angle)));
    }
    return cone;
}

/// The rays of a beam, as one frustum for each piece of its aperture. A light's own rays go everywhere.
std::vector<Frustum> exactRaysOf(const Beam& beam) {
    if (beam.level == 0) return {Frustum{}};
    std::vector<Frustum> all;
    for (const ConvexPolygon& piece : beam.aperture) {
        Frustum rays = beamThrough(piece, beam.image.source);
        rays.planes.push_back(beam.plane);
        all.push_back(std::move(rays));
    }
    return all;
}

/// A few corners around the part of the beam's aperture that lies in the incoming frustum, such as a spot's cone.
ConvexPolygon outlineOf(const Beam& beam, const Frustum& incoming) {
    std::vector<Point3> corners;
    for (const ConvexPolygon& piece : beam.aperture) {
        const ConvexPolygon inside = incoming.clip(piece);
        corners.insert(corners.end(), inside.begin(), inside.end());
    }
    return hullInPlane(corners, beam.plane, true);
}

double powerOf(const Beam& beam, const ConvexPolygon& outline, const Light& incoming) {
    const Point3 middle = lerp(outline.front(), outline[outline.size() / 2], 0.5);
    const double cosine = dot(beam.plane.normal, normalized(incoming.source.seenFrom(middle)));
    const double crossSection = length(areaVector(outline)) * cosine;
    const Color color = beam.image.color;
    return crossSection * (color.r + color.g + color.b) * std::max(incoming.strengthAt(middle), 1e-3);
}

/// The walk through the mirrors, for the lights. The most powerful beam matters most.
class BeamChooser final : public SubviewWalk<Beam> {
public:
    explicit BeamChooser(const Frame& frame) : frame_(frame), objects_(frame.objects()) {}

    SubviewTree<Beam> choose() && {
        std::vector<Beam> first;
        for (std::size_t i = 0; i < frame_.scene->lights.size(); ++i) {
            // The light itself is a beam of level 0, which has met no mirror yet.
            Beam direct;
            direct.light = i;
            direct.image = frame_.scene->light(i);
            direct.frustum = coneOf(direct.image);
            for (Beam& beam : lookInto(direct)) first.push_back(std::move(beam));
        }
        return walkFrom(std::move(first));
    }

private:
    double weightOf(const Beam& beam) const override { return beam.power; }
    std::size_t limit() const override { return maxBeams; }

    std::vector<Beam> lookInto(Beam& incoming) override {
        if (incoming.level == frame_.settings.lightBounces) return {};
        std::vector<Plane> mirrorLeft;
        if (incoming.level > 0) mirrorLeft.push_back(incoming.frontPlane());
        const std::vector<Frustum> rays = exactRaysOf(incoming);

        std::vector<Beam> thrown;
        for (const VisibleObject found : objectsBetween(frame_, incoming.frustum, mirrorLeft)) {
            if (!objects_[found.object].material->isMirror()) continue;
            if (std::optional<Beam> beam = thrownBy(found.object, incoming, rays)) thrown.push_back(std::move(*beam));
        }
        return thrown;
    }

    std::optional<Beam> thrownBy(ObjectId mirror, const Beam& incoming, std::span<const Frustum> rays) {
        const Source source = incoming.image.source;
        const std::optional<Subview> subview = subviewIn(mirror, incoming, source, objects_);
        if (!subview) return std::nullopt;

        Beam beam{*subview, incoming.light, mirror};
        beam.aperture = apertureOf(mirror, rays);
        const ConvexPolygon outline = outlineOf(beam, incoming.frustum);
        const double size = objects_.boundsOf(mirror).radius();
        if (outline.size() < 3 || length(areaVector(outline)) < 1e-8 * size * size) return std::nullopt;

        beam.tolerance = planeTolerance(frame_, mirror, frame_.camera.eye());
        const bool lampLiesInMirror = source.isPoint() && beam.frontPlane().heightOf(source) <= 0;
        if (lampLiesInMirror) return std::nullopt;

        beam.image = incoming.image * beam.flip();
        beam.image.color = incoming.image.color * objects_[mirror].material->reflectivity;
        beam.frustum = beamThrough(outline, beam.image.source);
        beam.frustum.planes.push_back(beam.frontPlane());
        beam.power = powerOf(beam, outline, incoming.image);
        return beam;
    }

    /// The part of the mirror that those rays meet.
    std::vector<ConvexPolygon> apertureOf(ObjectId mirror, std::span<const Frustum> rays) {
        const Mesh& mesh = *objects_[mirror].mesh;
        if (!pieces_.contains(&mesh)) pieces_[&mesh] = convexPiecesOf(mesh);

        const Matrix toWorld = objects_.meshToWorld(mirror);
        const double size = objects_.boundsOf(mirror).radius();
        std::vector<ConvexPolygon> aperture;
        for (ConvexPolygon piece : pieces_[&mesh]) {
            for (Point3& corner : piece) corner = corner * toWorld;
            for (const Frustum& some : rays) {
                ConvexPolygon lit = some.clip(piece);
                if (lit.size() >= 3 && length(areaVector(lit)) > 1e-10 * size * size)
                    aperture.push_back(std::move(lit));
            }
        }
        return aperture;
    }

    const Frame& frame_;
    const Hierarchy& objects_;
    std::unordered_map<const Mesh*, std::vector<ConvexPolygon>> pieces_;
};

}  // namespace

SubviewTree<Beam> chooseBeams(const Frame& frame) {
    const Settings& settings = frame.settings;
    if (settings.lightBounces == 0 || !settings.reflections || settings.shading == ShadingMode::Wireframe) return {};
    return BeamChooser(frame).choose();
}

std::vector<VisibleObject> objectsBetween(const Frame& frame, const Frustum& region, std::span<const Plane> mirrors) {
    CullCounts unused;
    std::vector<VisibleObject> found = findVisible(frame.objects().tree(), region, unused);
    std::erase_if(found, [&](VisibleObject each) {
        const auto hidesIt = [&](const Plane& mirror) { return liesBehind(frame.objects(), each.object, mirror); };
        const bool isLeftOut = !frame.leftOut.empty() && frame.leftOut[each.object];
        return isLeftOut || std::any_of(mirrors.begin(), mirrors.end(), hidesIt);
    });
    return found;
}

}  // namespace mirrorlab
