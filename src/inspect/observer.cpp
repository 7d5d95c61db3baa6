#include "inspect/observer.hpp"

#include "cull/visibility.hpp"
#include "inspect/guide_lines.hpp"
#include "plan/mirror_view.hpp"
#include "plan/picture_mask.hpp"

namespace mirrorlab {
namespace {

constexpr Color cameraColor = white;
constexpr Color mirrorColor{0.3F, 0.8F, 1};
constexpr Color inColor{0.3F, 0.95F, 0.4F};
constexpr Color partColor{1, 0.8F, 0.2F};
constexpr Color outColor{1, 0.3F, 0.3F};

/// From the eye to the view's window: on its mirror, or for the camera a little beyond its subject.
void addFrustumLines(std::vector<Line>& lines, const Frame& frame, const View& view, Color color) {
    const double reach = 1.15 * frame.camera.focus;
    const Plane mirror = view.mirrorPlane();
    std::vector<Point3> corners;
    for (const Vec2 pixel : view.window) {
        const Vec3 direction = directionThrough(pixel, frame, view);
        const double closing = dot(mirror.normal, direction);
        const bool meetsMirror = view.level > 0 && closing > 0;
        const double farthest = frame.scene->objects.bounds().farthestFrom(view.eye);
        corners.push_back(view.eye +
                          direction * (meetsMirror ? std::min(-mirror.heightOf(view.eye) / closing, farthest) : reach));
    }
    for (std::size_t i = 0; i < corners.size(); ++i) {
        lines.push_back({view.eye, corners[i], color});
        lines.push_back({corners[i], corners[(i + 1) % corners.size()], color});
    }
    const Vec3 half = Vec3{1, 1, 1} * (reach / 90);
    addBoxLines(lines, {origin - half, origin + half}, inverse(view.worldToView), color);
}

Lines guideLinesOf(const FramePlan& plan, const View& watched) {
    const Frame& frame = plan.frame;
    Lines lines;
    if (frame.settings.visibility != Visibility::Off) {
        CullCounts unused;
        // A Part only leads to further tests, unless it is the verdict on one object.
        findVisible(frame.objects().tree(), watched.frustum, unused,
                    [&](const BoundsTree::Node& node, const Bounds& bounds, Overlap overlap) {
                        if (overlap == Overlap::Part && bounds != node.own) return;
                        addBoxLines(lines, bounds, {},
                                    overlap == Overlap::In     ? inColor
                                    : overlap == Overlap::Part ? partColor
                                                               : outColor);
                    });
    }
    addFrustumLines(lines, frame, watched, watched.level > 0 ? mirrorColor : cameraColor);
    return lines;
}

void addSurvivors(Steps& steps, const FramePlan& observed, ViewId watched, bool seeThrough) {
    for (const Step& seen : observed.steps) {
        const bool opaque =
            seen.kind == StepKind::Opaque || seen.kind == StepKind::Blend || seen.kind == StepKind::BlendAndSeal;
        if (seen.view != watched || !(seeThrough ? seen.kind == StepKind::Transparent : opaque)) continue;
        for (Draw draw : seen.draws()) {
            draw.probe.reset();
            // Nothing is culled here, so a missing face is one that the planner rejected.
            Step step{seeThrough ? StepKind::Transparent : StepKind::Opaque};
            step.state.lightBothSides = true;
            step.state.frontFace = frontFaceUnder(draw.meshToWorld, {});
            step.state.wireframe = seen.state.wireframe;
            step.state.blend = seeThrough ? Blend::Over : Blend::Off;
            step.state.depth = {DepthTest::LessOrEqual, !seeThrough, false, seen.state.depth.bias};
            append(steps, step, std::move(draw));
        }
    }
}

}  // namespace

FramePlan planObserver(const FramePlan& observed, ViewId watched, const Camera& observer) {
    Frame frame = observed.frame;
    frame.camera = observer;
    frame.settings.mask = Mask::Off;

    View view = cameraView(frame);
    const Bounds& scene = frame.objects().bounds();
    const double farDistance = 4 * std::max(observer.focus, scene.empty() ? 0 : scene.farthestFrom(view.eye));
    view.projection = perspective(observer.fov, frame.viewport.aspect(), observer.focus / 50, farDistance);

    Steps steps = clearAndMask(frame);
    addSurvivors(steps, observed, watched, false);
    addSurvivors(steps, observed, watched, true);
    steps.push_back(guideLineStep(guideLinesOf(observed, observed.views[watched])));
    return {frame, {view}, std::move(steps)};
}

Camera observerCamera(const Camera& camera) {
    const Point3 middle = lerp(camera.eye(), camera.target(), 0.66) - Vec3{0, 0.14 * camera.focus, 0};
    const Vec3 side = camera.viewToWorld().axis(0);
    const Vec3 away = normalized(side + Vec3{0, 0.5, 0} + camera.forward() * 0.25);
    return lookAt(middle + away * (1.55 * camera.focus), middle);
}

std::vector<LegendEntry> observerLegend() {
    return {{cameraColor, "camera"},
            {mirrorColor, "mirrored eye"},
            {inColor, "In"},
            {partColor, "Part"},
            {outColor, "Out"}};
}

}  // namespace mirrorlab
