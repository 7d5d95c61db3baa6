#include "optimise/trimming.hpp"

#include <algorithm>
#include <cmath>
#include <map>
#include <utility>

#include "plan/screen_space.hpp"

namespace mirrorlab {
namespace {

/// The faces of a solid's box, or a flat object's outline.
std::vector<std::vector<Point3>> facesAround(ObjectId id, const Hierarchy& objects) {
    const std::vector<Point3> hull = objects.hullOf(id);
    if (objects[id].mesh->flat) return {hull};
    std::vector<std::vector<Point3>> faces;
    faces.reserve(sidesOfBox.size());
    for (const auto& [a, b, c, d] : sidesOfBox) faces.push_back({hull[a], hull[b], hull[c], hull[d]});
    return faces;
}

Rect scissorWithin(const View& view, std::span<const Vec2> corners, const Frame& frame) {
    if (corners.empty()) return {};
    return cutBy(scissorAround(corners, frame.viewport), view.scissor);
}

/// The view's own scissor, if there is no better one.
std::optional<Rect> scissorOfObject(ObjectId id, const Frame& frame, const View& view) {
    const Hierarchy& objects = frame.objects();
    const Bounds& bounds = objects.boundsOf(id);
    // Only the very largest solids are tried, since each has six faces.
    const bool isFlat = objects[id].mesh->flat.has_value();
    const double radius = frame.focalLength() * bounds.radius() / distance(bounds.center(), view.eye);
    if (!isWorthTrimming(radius * radius / (isFlat ? 1 : 25), frame, view)) return view.scissor;

    // A corner at the eye has no place on the screen.
    const double gap = isFlat ? std::abs(objects.planeOf(id).heightOf(view.eye)) : bounds.distanceTo(view.eye);
    if (gap < 1e-6 * bounds.radius()) return view.scissor;

    // The clip plane would cut a solid's box open, so it is not used on one.
    Frustum frustum = view.frustum;
    if (view.clipPlane && !isFlat) frustum.planes.pop_back();
    const bool yieldsToMirrors = isFlat && !objects[id].material->isMirror() && frame.scene->layers.of(id).number == 0;
    std::vector<Vec2> corners;
    for (std::vector<Point3>& face : facesAround(id, objects))
        for (const Vec2 corner : uncoveredCorners(frustum.clip(std::move(face)), frame, view, yieldsToMirrors))
            corners.push_back(corner);
    return scissorWithin(view, corners, frame);
}

std::optional<Rect> scissorOfSky(const Frame& frame, const View& view) {
    std::vector<Point3> farPlane;
    farPlane.reserve(view.outline.size());
    for (const Vec3 ray : cornerRaysOf(frame, view)) farPlane.push_back(view.eye + ray * view.farDistance);
    return scissorWithin(view, uncoveredCorners(std::move(farPlane), frame, view), frame);
}

class Trimmer {
public:
    explicit Trimmer(const FramePlan& plan) : plan_(plan) {}

    void add(Step step) {
        const View& view = plan_.views[step.view];
        const auto isTrimmed = [&](const Draw& draw) { return scissorOf(step, draw) != view.scissor; };
        const std::span<const Draw> all = step.draws();
        if (step.intoTile || !isWorthTrimming(infinity, plan_.frame, view) ||
            std::none_of(all.begin(), all.end(), isTrimmed)) {
            steps.push_back(std::move(step));
        } else if (auto* draws = std::get_if<Draws>(&step.work)) {
            // A step has one scissor, so it may have to become several.
            for (Draw& draw : std::exchange(*draws, {})) {
                Step part = trimmedFor(step, draw);
                append(steps, std::move(part), std::move(draw));
            }
        } else {
            steps.push_back(trimmedFor(step, all.front()));
        }
    }

    Steps steps;

private:
    Step trimmedFor(Step step, const Draw& draw) {
        if (const std::optional<Rect> scissor = scissorOf(step, draw))
            step.state.scissor = cutBy(*scissor, step.state.scissor);
        return step;
    }

    std::optional<Rect> scissorOf(const Step& step, const Draw& draw) {
        const View& view = plan_.views[step.view];
        if (step.kind == StepKind::Sky) return scissorOfSky(plan_.frame, view);
        if (draw.object == noObject) return view.scissor;
        const std::pair key(view.id, draw.object);
        if (!known_.contains(key)) known_[key] = scissorOfObject(draw.object, plan_.frame, view);
        return known_[key];
    }

    const FramePlan& plan_;
    std::map<std::pair<ViewId, ObjectId>, std::optional<Rect>> known_;  // for an object is in several steps
};

}  // namespace

void trimToUncovered(FramePlan& plan) {
    Trimmer trimmer(plan);
    trimmer.steps.reserve(plan.steps.size());
    for (Step& step : plan.steps) trimmer.add(std::move(step));
    plan.steps = std::move(trimmer.steps);
}

}  // namespace mirrorlab
