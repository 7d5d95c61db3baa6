#include "inspect/ray/ray_view.hpp"

#include <algorithm>
#include <cmath>
#include <set>

#include "cull/ray_cast.hpp"

namespace mirrorlab {
namespace {

constexpr double insetShare = 0.34;
constexpr std::size_t mostParts = 200;  // of a ghost
constexpr Color backdropColor{0.1F, 0.12F, 0.17F};

bool bouncesOff(const RayPath& path, ObjectId id) {
    return std::any_of(path.bounces.begin(), path.bounces.end(),
                       [&](const Bounce& bounce) { return bounce.mirror == id; });
}

/// Whether it is a thing that fits into the picture, and not a floor or a wall.
bool isSmallBeside(const RayPath& path, const Bounds& bounds) {
    return bounds.radius() < 0.25 * distance(path.start, path.image());
}

/// The object that a line of sight ends on, with the other parts of the same figure.
std::vector<ObjectId> figureAtEnd(const RayPath& path, const Hierarchy& objects) {
    if (path.object == noObject || path.isBeam()) return {};
    std::vector<ObjectId> figure{path.object};
    for (ObjectId id = path.object; id != noObject; id = objects[id].parent) {
        if (!isSmallBeside(path, objects.tree().nodeOf(id).whole)) break;
        std::vector<ObjectId> family = objects.family(id);
        const auto isMet = [&](ObjectId part) { return bouncesOff(path, part); };
        if (family.size() > mostParts || std::any_of(family.begin(), family.end(), isMet)) break;
        figure = std::move(family);
    }
    std::erase_if(figure, [&](ObjectId id) { return !objects[id].mesh; });
    return figure;
}

/// That figure and what stands close by it, as a house does on its island.
std::vector<ObjectId> ghostOf(const RayPath& path, const Hierarchy& objects) {
    std::vector<ObjectId> ghost = figureAtEnd(path, objects);
    Bounds figure;
    for (const ObjectId id : ghost) figure.add(objects.boundsOf(id));
    if (ghost.empty() || path.bounces.empty() || !isSmallBeside(path, figure)) return ghost;

    for (ObjectId id = 0; id < objects.size() && ghost.size() < mostParts; ++id) {
        if (!objects[id].mesh || objects[id].material->isMirror()) continue;
        const Bounds& bounds = objects.boundsOf(id);
        const bool isClose = bounds.farthestFrom(figure.center()) < 2.5 * figure.radius();
        const bool isInFront = bounds.lowestAbove(path.bounces.back().plane()) > 0;
        if (isClose && isInFront && std::find(ghost.begin(), ghost.end(), id) == ghost.end()) ghost.push_back(id);
    }
    return ghost;
}

/// Tries directions all round. An angle looks true from straight above the plane in which its two legs lie.
Vec3 bestSideOf(const RayPath& path, const Camera& camera) {
    const std::vector<Point3> corners = path.corners();
    const Vec3 firstLeg = normalized(corners[1] - corners[0]);

    // A long last leg is best seen a little from behind. It then looks shorter, and the mirrors larger.
    const Vec3 lastLeg = path.end - corners[corners.size() - 2];
    const bool isLong = !path.bounces.empty() && length(lastLeg) > 0.65 * distance(path.start, path.image());
    const Vec3 behind = isLong ? normalized(lastLeg) * -1.8 : Vec3{};

    Vec3 best{0, 0, 1};
    double bestScore = -infinity;
    for (const double pitch : {14.0, 28.0, 45.0, 64.0})
        for (int yaw = 0; yaw < 360; yaw += 5) {
            const Vec3 away = Vec3{0, 0, 1} * rotationXYZ({-pitch, static_cast<double>(yaw), 0});
            const Vec3 right = normalized(cross({0, 1, 0}, away));
            double score = 0.5 * dot(firstLeg, right) - 0.25 * dot(away, camera.forward());  // it reads from the left
            score += dot(away, behind);
            if (path.isBeam()) score += 4 * std::min(dot(away, path.normal), 0.35);  // the lit side must show
            for (std::size_t i = 0; i < path.bounces.size(); ++i) {
                const Vec3 normal = path.bounces[i].normal;
                const Vec3 across = normalized(cross(corners[i] - corners[i + 1], normal));
                const double frontInSight = std::min(dot(away, normal), 0.25);
                score +=
                    (2 * std::abs(dot(away, across)) + 0.5 * frontInSight) / static_cast<double>(path.bounces.size());
            }
            if (score <= bestScore) continue;
            bestScore = score;
            best = away;
        }
    return best;
}

/// The objects between a viewer and the ray, such as a room's ceiling or a periscope's tube.
std::set<ObjectId> whatHides(const RayPath& path, const Frame& frame) {
    constexpr std::size_t mostLegs = 5;
    constexpr std::size_t mostObjects = 40;
    const Hierarchy& objects = frame.objects();
    std::vector<ObjectId> kept = figureAtEnd(path, objects);
    if (!kept.empty() && objects.boundsOf(path.object).distanceTo(path.start) == 0) kept.clear();  // a whole room
    if (path.isBeam()) kept.push_back(path.object);

    std::set<ObjectId> hiding;
    const auto counts = [&](ObjectId id) {
        return !hiding.contains(id) && !bouncesOff(path, id) && std::find(kept.begin(), kept.end(), id) == kept.end();
    };
    const std::vector<Point3> corners = path.corners();
    for (std::size_t leg = 0; leg < std::min(corners.size() - 1, mostLegs); ++leg)
        for (const double share : {0.03, 0.5, 0.97}) {
            const Point3 point = lerp(corners[leg], corners[leg + 1], share);
            while (hiding.size() < mostObjects) {
                const std::optional<RayHit> hit = castRay(objects, {point, frame.camera.eye() - point}, counts);
                if (!hit) break;
                hiding.insert(hit->object);
            }
        }
    return hiding;
}

/// Blends the nearest faces of some objects over the picture, whatever stands before them.
void addGhost(FramePlan& plan, const std::vector<ObjectId>& parts, const View& view, float opacity) {
    Step clearDepth{.kind = StepKind::ClearDepth, .work = Clear{}};
    clearDepth.state.writeColor = false;
    plan.steps.push_back(clearDepth);

    const Hierarchy& objects = plan.frame.objects();
    for (const bool writesColor : {false, true})
        for (const ObjectId id : parts) {
            const Mesh& mesh = *objects[id].mesh;
            Draw draw{&mesh,
                      plan.frame.resolved(*objects[id].material),
                      objects.meshToWorld(id),
                      {.ranges = {mesh.levels.front().range}},
                      id};
            draw.material.opacity = opacity;
            Step step{StepKind::Transparent, view.id};
            step.state.writeColor = writesColor;
            step.state.blend = Blend::Over;
            step.state.lightBothSides = true;
            step.state.frontFace = frontFaceUnder(draw.meshToWorld, view.worldToView);
            append(plan.steps, step, std::move(draw));
        }
}

/// Adds a view that sees the world flipped in the first `count` mirrors of the ray, its lights included.
View addUnfoldedView(FramePlan& plan, const RayPath& path, std::size_t count) {
    const Camera& camera = plan.frame.camera;
    View view = plan.views.front();
    view.objects.clear();
    view.projection = perspective(camera.fov, plan.frame.viewport.aspect(), camera.focus / 20, camera.focus * 20);
    view.id = plan.views.size();
    plan.views.push_back(view);
    for (const Bounce& bounce : std::span(path.bounces).first(count)) {
        view.outer = view.id;
        view.id = plan.views.size();
        view.level += 1;
        view.plane = bounce.plane();
        view.worldToView = view.flip() * view.worldToView;
        view.eye = inverse(view.worldToView).position();
        plan.views.push_back(view);
    }
    return view;
}

}  // namespace

Rect insetOf(const Viewport& viewport) {
    const int width = std::max(1, static_cast<int>(std::lround(viewport.width * insetShare)));
    const int height = std::max(1, static_cast<int>(std::lround(viewport.height * insetShare)));
    return {viewport.width - width, 0, width, height};
}

Subject subjectOf(const RayPath& path, const Frame& frame) {
    Subject subject{
        path.corners(), {0.05, 0.16, 0.95 - insetShare, 0.93}, frame.viewport.aspect(), bestSideOf(path, frame.camera)};
    if (path.bounces.empty()) return subject;

    // A far eye would make the rest small, so only the end of its leg need show.
    const Point3 first = path.bounces.front().point;
    const double share = 0.9 * distance(first, path.image()) / distance(first, path.start);
    if (share < 0.6 && !path.isBeam()) subject.points.front() = lerp(first, path.start, std::max(share, 0.3));

    // A last leg to the horizon would make all the rest too small to see.
    const Point3 last = path.bounces.back().point;
    const double longest = 4 * distance(path.start, last * path.unfolding(path.bounces.size()));
    const bool isTooLong = distance(last, path.end) > longest;
    if (isTooLong) subject.points.back() = last + normalized(path.end - last) * longest;
    const Matrix unfolding = path.unfolding(path.bounces.size());

    // Between two facing mirrors, the straight line is many times as long as the room. Then only its start shows.
    Bounds realRay;
    for (const Point3 point : subject.points) realRay.add(point);
    const Point3 image = subject.points.back() * unfolding;
    const bool imageIsFar = distance(first, image) > 3 * realRay.radius();
    subject.points.push_back(imageIsFar ? first + normalized(image - first) * (1.2 * realRay.radius()) : image);

    for (const ObjectId id : figureAtEnd(path, frame.objects())) {
        const Bounds& bounds = frame.objects().boundsOf(id);
        if (isTooLong || !isSmallBeside(path, bounds)) continue;
        for (const Point3 corner : bounds.corners()) {
            subject.points.push_back(corner);
            if (!imageIsFar) subject.points.push_back(corner * unfolding);
        }
    }
    for (const Bounce& bounce : path.bounces)
        if (isSmallBeside(path, frame.objects().boundsOf(bounce.mirror)))
            for (const Point3 corner : frame.objects().hullOf(bounce.mirror)) subject.points.push_back(corner);
    return subject;
}

FramePlan planRayView(const RayPath& path, const Frame& observed, const Camera& outside) {
    Frame frame{observed.scene, outside, {}, observed.viewport, observed.leftOut};
    frame.settings.bounces = 0;
    frame.settings.lightBounces = path.isBeam() ? observed.settings.lightBounces : 0;
    frame.settings.shadows = path.isBeam() && observed.settings.shadows;
    frame.settings.fog = false;
    frame.settings.textures = observed.settings.textures;
    frame.settings.shading = observed.settings.shading;
    const std::set<ObjectId> hiding = whatHides(path, frame);
    frame.leftOut.resize(frame.objects().size());
    for (const ObjectId id : hiding) frame.leftOut[id] = true;

    FramePlan plan = planFrame(frame);
    plan.steps.front().work = Clear{backdropColor};
    std::erase_if(plan.steps, [](const Step& step) { return step.kind == StepKind::Sky; });
    addGhost(plan, {hiding.begin(), hiding.end()}, addUnfoldedView(plan, path, 0), 0.22F);

    const std::vector<ObjectId> figure = ghostOf(path, frame.objects());
    if (!path.bounces.empty() && !figure.empty()) {
        const float opacity = isSmallBeside(path, frame.objects().boundsOf(path.object)) ? 0.68F : 0.2F;
        addGhost(plan, figure, addUnfoldedView(plan, path, path.bounces.size()), opacity);
    }
    return plan;
}

}  // namespace mirrorlab
