#include "inspect/ray/ray_diagram.hpp"

#include <algorithm>
#include <set>

#include "inspect/camera_fit.hpp"
#include "inspect/ray/ray_text.hpp"
#include "text/text.hpp"

namespace mirrorlab {
namespace {

using StrokeStyle = RayDiagram::Style;

/// Any more would bury the picture.
constexpr std::size_t mostMirrorsMarked = 4;
constexpr std::size_t mostTrianglesMarked = 500;

class Draughtsman {
public:
    Draughtsman(const RayPath& path, const Frame& frame)
        : path_(path),
          frame_(frame),
          corners_(path.corners()),
          inSight_(Plane::through(frame.camera.eye(), frame.camera.forward()).raised(frame.camera.focus / 20)) {}

    RayDiagram draw() && {
        // A veil makes the scene step back, so that the lines are clear on a bright floor too.
        const Vec2 size = frame_.viewport.center() * 2;
        diagram_.patches.push_back({{{0, 0}, {size.x, 0}, size, {0, size.y}}, black, 0.36F});

        const std::size_t marked = std::min(path_.bounces.size(), mostMirrorsMarked);
        std::set<ObjectId> outlined;
        for (std::size_t i = 0; i < marked; ++i) {
            if (outlined.insert(path_.bounces[i].mirror).second) addMirror(path_.bounces[i].mirror);
            addAngles(i);
        }
        if (!path_.bounces.empty()) addStraightLine(marked);
        addLegs();
        if (path_.object != noObject && !path_.isBeam()) {
            keepClear({});
            keepClear(path_.unfolding(path_.bounces.size()));
        }
        return std::move(diagram_);
    }

private:
    bool isInSight(Point3 point) const { return inSight_.heightOf(point) >= 0; }

    Vec2 onScreen(Point3 point) const {
        const Point3 seen = point * frame_.camera.worldToView;
        return frame_.viewport.center() + Vec2{seen.x, -seen.y} * (frame_.focalLength() / -seen.z);
    }

    /// Only the part in front of the viewer.
    void addStroke(Point3 from, Point3 to, Color color, StrokeStyle style) {
        const double a = inSight_.heightOf(from);
        const double b = inSight_.heightOf(to);
        if (a < 0 && b < 0) return;
        const Point3 first = a < 0 ? lerp(from, to, a / (a - b)) : from;
        const Point3 last = b < 0 ? lerp(from, to, a / (a - b)) : to;
        diagram_.strokes.push_back({onScreen(first), onScreen(last), color, style});
    }

    void addPatch(const std::vector<Point3>& corners, Color color, float opacity) {
        RayDiagram::Patch patch{{}, color, opacity};
        for (const Point3 corner : corners) {
            if (!isInSight(corner)) return;
            patch.corners.push_back(onScreen(corner));
        }
        diagram_.patches.push_back(std::move(patch));
    }

    void addDot(Point3 place, Color color) {
        if (isInSight(place)) diagram_.dots.push_back({onScreen(place), color});
    }

    void addLabel(Point3 place, Vec3 side, std::string text, Color color, bool isBadge = false) {
        if (!isInSight(place)) return;
        const Vec3 seen = side * frame_.camera.worldToView;
        diagram_.labels.push_back({onScreen(place), {seen.x, -seen.y}, std::move(text), color, isBadge});
    }

    /// Names must not hide what the ray ends on, or its ghost, if that is a small thing.
    void keepClear(const Matrix& unfolding) {
        Bounds box;
        for (const Point3 corner : frame_.objects().hullOf(path_.object)) {
            if (!isInSight(corner * unfolding)) return;
            const Vec2 place = onScreen(corner * unfolding);
            box.add(Point3{place.x, place.y, 0});
        }
        if (box.radius() > 0.2 * frame_.viewport.height) return;
        diagram_.figures.push_back({{box.center().x, box.center().y}, Vec2{box.size().x, box.size().y} * 0.4});
    }

    /// The edges that only one of its triangles has.
    void addOutline(ObjectId mirror, const Matrix& unfolding, Color color, StrokeStyle style) {
        const Mesh& mesh = *frame_.objects()[mirror].mesh;
        if (mesh.triangleCount() > mostTrianglesMarked) return;
        std::set<std::pair<Float3, Float3>> edges;
        for (std::size_t i = 0; i < 3 * mesh.triangleCount(); ++i) {
            const Float3& from = mesh.vertices[mesh.indices[i]].position;
            const Float3& to = mesh.vertices[mesh.indices[i % 3 == 2 ? i - 2 : i + 1]].position;
            if (edges.erase({to, from}) == 0) edges.emplace(from, to);
        }
        const Matrix toWorld = frame_.objects().meshToWorld(mirror) * unfolding;
        for (const auto& [from, to] : edges) addStroke(toPoint(from) * toWorld, toPoint(to) * toWorld, color, style);
    }

    void addMirror(ObjectId mirror) {
        const Mesh& mesh = *frame_.objects()[mirror].mesh;
        if (mesh.triangleCount() > mostTrianglesMarked) return;
        const Matrix toWorld = frame_.objects().meshToWorld(mirror);
        for (std::size_t i = 0; i < 3 * mesh.triangleCount(); i += 3) {
            const auto [a, b, c] = mesh.triangleAt(i);
            addPatch({a * toWorld, b * toWorld, c * toWorld}, glassColor, 0.16F);
        }
        addOutline(mirror, {}, glassColor, StrokeStyle::Thin);
    }

    void addAngles(std::size_t index) {
        constexpr int pieces = 16;
        const Bounce& bounce = path_.bounces[index];
        const std::array<Vec3, 2> legs{corners_[index] - bounce.point, corners_[index + 2] - bounce.point};
        const double usual = 0.075 * frame_.viewport.height * frame_.camera.focus / frame_.focalLength();
        const double radius = std::clamp(0.42 * std::min(length(legs[0]), length(legs[1])), usual / 2, usual);
        const bool hasRoomForNumbers = radius == usual && bounce.angle.value > 15 && path_.bounces.size() <= 3;

        for (const Vec3 leg : legs) {
            std::vector<Point3> sector{bounce.point};
            for (int piece = 0; piece <= pieces; ++piece) {
                const double share = static_cast<double>(piece) / pieces;
                sector.push_back(bounce.point +
                                 normalized(bounce.normal * (1 - share) + normalized(leg) * share) * radius);
                if (piece > 0) addStroke(sector[sector.size() - 2], sector.back(), angleColor, StrokeStyle::Thin);
            }
            addPatch(sector, angleColor, 0.3F);
            const Point3 middle = sector[1 + pieces / 2];
            if (hasRoomForNumbers)
                addLabel(middle, middle - bounce.point, fmt::format("{:.0f}\u00B0", bounce.angle.value), angleColor);
        }
        addStroke(bounce.point, bounce.point + bounce.normal * (1.7 * radius), white, StrokeStyle::Thin);
        const Vec3 behind = -bounce.normal - normalized(normalized(legs[1]) - normalized(legs[0])) * 0.6;
        const std::size_t number = path_.isBeam() ? path_.bounces.size() - index : index + 1;
        addLabel(bounce.point, behind, std::to_string(number), glassColor, true);
    }

    /// It passes through the image of each later mirror, at the image of the bounce there.
    void addStraightLine(std::size_t marked) {
        for (std::size_t i = 1; i < marked; ++i) {
            const Matrix unfolding = path_.unfolding(i);
            addOutline(path_.bounces[i].mirror, unfolding, virtualColor, StrokeStyle::ThinDashes);
            addDot(path_.bounces[i].point * unfolding, virtualColor);
        }
        addStroke(corners_[1], path_.image(), virtualColor, StrokeStyle::Dashes);
        if (path_.ending != RayEnd::Nothing) addDot(path_.image(), virtualColor);
        const Point3 named = firstInPicture(path_.image(), corners_[1]);
        const std::string name =
            (named == path_.image() ? "image of " : "on to the image of ") + nameOfEnd(path_, *frame_.scene);
        addLabel(named, corners_[1] - corners_[0], name, virtualColor);
    }

    /// Going along a line, the first point that shows in the large picture. If none does, the line's start.
    Point3 firstInPicture(Point3 from, Point3 to) const {
        constexpr int stops = 50;
        Subject place{{}, {0.03, 0.14, 0.62, 0.96}, frame_.viewport.aspect(), {}};
        for (int stop = 0; stop < stops; ++stop) {
            place.points = {lerp(from, to, static_cast<double>(stop) / stops)};
            if (shows(frame_.camera, place)) return place.points.front();
        }
        return from;
    }

    /// An eye that is outside the picture is named where its ray comes in.
    void addStartLabel() {
        const Point3 named = firstInPicture(corners_[0], corners_[1]);
        const std::string name = named == corners_[0] ? "eye" : "from the eye";
        addLabel(named, corners_[0] - corners_[1], path_.isBeam() ? "lit point" : name, white);
    }

    /// A line of sight leaves the eye, and a beam leaves its light.
    void addLegs() {
        for (std::size_t leg = 0; leg + 1 < corners_.size(); ++leg) {
            const Point3 from = corners_[path_.isBeam() ? leg + 1 : leg];
            const Point3 to = corners_[path_.isBeam() ? leg : leg + 1];
            addStroke(from, to, rayColor, StrokeStyle::Arrow);
        }
        for (const Bounce& bounce : path_.bounces) addDot(bounce.point, rayColor);
        addDot(path_.start, white);
        if (path_.ending != RayEnd::Nothing) addDot(path_.end, rayColor);
        addStartLabel();
        addLabel(path_.end, path_.end - corners_[corners_.size() - 2], nameOfEnd(path_, *frame_.scene), rayColor);
    }

    const RayPath& path_;
    const Frame& frame_;
    std::vector<Point3> corners_;
    Plane inSight_;
    RayDiagram diagram_;
};

}  // namespace

RayDiagram diagramOf(const RayPath& path, const Frame& outside) { return Draughtsman(path, outside).draw(); }

}  // namespace mirrorlab
