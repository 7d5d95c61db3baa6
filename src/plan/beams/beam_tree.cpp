#include "plan/beams/beam_tree.hpp"

#include <algorithm>
#include <cmath>
#include <functional>
#include <iterator>
#include <map>
#include <unordered_map>
#include <utility>

#include "math/polygon.hpp"
#include "scene/rounding.hpp"

namespace mirrorlab {
namespace {

/// A flat mesh as one polygon if it is convex, or else as its triangles.
std::vector<ConvexPolygon> convexPiecesOf(const Mesh& mesh) {
    if (mesh.flat->fillsHull) return {mesh.flat->hull};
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
    if (area > 0.9999 * length(areaVector(hull))) return {hull};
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

/// Light on its way to the next mirrors: a light's own, or a beam.
struct Incoming {
    std::size_t number;  // of the light
    std::optional<std::size_t> beam;
    int bounces;
    Light light;
    Frustum around;
    std::vector<Frustum> exactly;
    std::vector<Plane> mirrorLeft;
};

class BeamChooser {
public:
    explicit BeamChooser(const Frame& frame) : frame_(frame), objects_(frame.objects()) {}

    BeamTree choose() && {
        for (std::size_t i = 0; i < frame_.scene->lights.size(); ++i) {
            const Light light = frame_.scene->light(i);
            meetMirrors({i, std::nullopt, 0, light, coneOf(light), {Frustum{}}, {}});
        }
        while (!waiting_.empty()) take(std::move(waiting_.extract(waiting_.begin()).mapped()));
        return std::move(tree_);
    }

private:
    void take(Beam beam) {
        tree_.beams.push_back(std::move(beam));
        const Beam& taken = tree_.beams.back();
        if (taken.bounces == frame_.settings.lightBounces) return;

        Incoming onwards{taken.light, tree_.beams.size() - 1, taken.bounces, taken.image, taken.frustum,
                         {},          {taken.frontPlane()}};
        for (const ConvexPolygon& piece : taken.aperture) {
            onwards.exactly.push_back(beamThrough(piece, taken.image.source));
            onwards.exactly.back().planes.push_back(taken.plane);
        }
        meetMirrors(onwards);
    }

    void meetMirrors(const Incoming& incoming) {
        for (const VisibleObject found : objectsBetween(frame_, incoming.around, incoming.mirrorLeft)) {
            if (!objects_[found.object].material->isMirror()) continue;
            std::optional<Beam> beam = thrownBy(found.object, incoming);
            if (!beam) continue;
            const double power = beam->power;
            waiting_.emplace(power, std::move(*beam));
            if (tree_.beams.size() + waiting_.size() <= maxBeams) continue;
            waiting_.erase(std::prev(waiting_.end()));
            ++tree_.leftOut;
        }
    }

    std::optional<Beam> thrownBy(ObjectId mirror, const Incoming& incoming) {
        const Material& material = *objects_[mirror].material;
        const Source source = incoming.light.source;
        const double size = objects_.boundsOf(mirror).radius();

        // An opaque mirror reflects only at its front. Glass reflects on both sides.
        Beam beam{incoming.number, incoming.beam, incoming.bounces + 1, mirror, objects_.planeOf(mirror)};
        if (material.isSeeThrough() && beam.plane.heightOf(source) < 0) beam.plane = beam.plane.flipped();
        if (beam.plane.heightOf(source) <= 1e-6 * (source.isPoint() ? size : 1)) return std::nullopt;

        beam.aperture = apertureOf(mirror, incoming);
        std::vector<Point3> corners;
        for (const ConvexPolygon& piece : beam.aperture) {
            const ConvexPolygon inCone = incoming.around.clip(piece);
            corners.insert(corners.end(), inCone.begin(), inCone.end());
        }
        const ConvexPolygon hull = hullInPlane(corners, beam.plane, true);
        const double area = hull.size() < 3 ? 0 : length(areaVector(hull));
        if (area < 1e-8 * size * size) return std::nullopt;

        beam.tolerance = planeTolerance(frame_, mirror, frame_.camera.eye());
        beam.image = incoming.light * beam.flipMatrix();
        beam.image.color = incoming.light.color * material.reflectivity;
        beam.frustum = beamThrough(hull, beam.image.source);
        beam.frustum.planes.push_back(beam.frontPlane());

        const Point3 middle = lerp(hull.front(), hull[hull.size() / 2], 0.5);
        const double crossSection = area * dot(beam.plane.normal, normalized(source.seenFrom(middle)));
        const Color color = beam.image.color;
        beam.power = crossSection * (color.r + color.g + color.b) * std::max(incoming.light.strengthAt(middle), 1e-3);
        return beam;
    }

    std::vector<ConvexPolygon> apertureOf(ObjectId mirror, const Incoming& incoming) {
        const Mesh& mesh = *objects_[mirror].mesh;
        const auto [entry, isNew] = pieces_.try_emplace(&mesh);
        if (isNew) entry->second = convexPiecesOf(mesh);

        const Matrix toWorld = objects_.meshToWorld(mirror);
        const double size = objects_.boundsOf(mirror).radius();
        std::vector<ConvexPolygon> aperture;
        for (ConvexPolygon piece : entry->second) {
            for (Point3& corner : piece) corner = corner * toWorld;
            for (const Frustum& rays : incoming.exactly) {
                ConvexPolygon lit = rays.clip(piece);
                if (lit.size() >= 3 && length(areaVector(lit)) > 1e-10 * size * size)
                    aperture.push_back(std::move(lit));
            }
        }
        return aperture;
    }

    const Frame& frame_;
    const Hierarchy& objects_;
    BeamTree tree_;
    std::multimap<double, Beam, std::greater<>> waiting_;  // by power
    std::unordered_map<const Mesh*, std::vector<ConvexPolygon>> pieces_;
};

}  // namespace

BeamTree chooseBeams(const Frame& frame) {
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
