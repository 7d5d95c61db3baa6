#include "inspect/observer.hpp"

#include <iterator>

#include "cull/visibility.hpp"
#include "inspect/guide_lines.hpp"
#include "plan/mirror_view.hpp"
#include "plan/picture_mask.hpp"
#include "plan/screen_space.hpp"
#include "plan/sky_step.hpp"

namespace mirrorlab {
namespace {

constexpr Color cameraColor = white;
constexpr Color mirrorColor{0.3F, 0.8F, 1};
constexpr Color inColor{0.3F, 0.95F, 0.4F};
constexpr Color partColor{1, 0.8F, 0.2F};
constexpr Color outColor{1, 0.3F, 0.3F};

Color colorOf(Overlap verdict) {
    switch (verdict) {
        case Overlap::In: return inColor;
        case Overlap::Part: return partColor;
        default: return outColor;
    }
}

/// The corners of the view's window: on its mirror, or for the camera a little beyond its subject.
std::vector<Point3> windowOf(const Frame& frame, const View& view) {
    const double reach = 1.15 * frame.camera.focus;
    const Plane mirror = view.plane;
    std::vector<Point3> corners;
    for (const Vec2 pixel : view.outline) {
        const Vec3 direction = directionThrough(pixel, frame, view);
        const double closing = dot(mirror.normal, direction);
        const bool meetsMirror = view.level > 0 && closing > 0;
        const double farthest = frame.scene->objects.bounds().farthestFrom(view.eye);
        corners.push_back(view.eye +
                          direction * (meetsMirror ? std::min(-mirror.heightOf(view.eye) / closing, farthest) : reach));
    }
    return corners;
}

void addFrustumLines(std::vector<Line>& lines, const Frame& frame, const View& view, Color color) {
    const std::vector<Point3> corners = windowOf(frame, view);
    for (std::size_t i = 0; i < corners.size(); ++i) {
        lines.push_back({view.eye, corners[i], color});
        lines.push_back({corners[i], corners[(i + 1) % corners.size()], color});
    }
    const Vec3 half = Vec3{1, 1, 1} * (frame.camera.focus / 80);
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
                        addBoxLines(lines, bounds, {}, colorOf(overlap));
                    });
    }
    addFrustumLines(lines, frame, watched, watched.level > 0 ? mirrorColor : cameraColor);
    return lines;
}

/// The watched view's surfaces, with the lights that were added to them.
void addSurvivors(Steps& steps, const FramePlan& observed, ViewId watched, bool seeThrough) {
    const unsigned litBit = StencilLayout(observed.frame.viewport.stencilBits).litBit;
    bool isWanted = false;
    for (const Step& seen : observed.steps) {
        const bool opaque =
            seen.kind == StepKind::Opaque || seen.kind == StepKind::Blend || seen.kind == StepKind::BlendAndSeal;
        const bool addsLight = seen.kind == StepKind::AddLight;
        if (!addsLight && seen.kind != StepKind::ClearLitBit)
            isWanted = seen.view == watched && (seeThrough ? seen.kind == StepKind::Transparent : opaque);
        if (!isWanted) continue;
        if (seen.kind == StepKind::ClearLitBit) {
            steps.push_back(seen);
            steps.back().view = 0;
            steps.back().state.scissor.reset();
        }
        for (Draw draw : seen.draws()) {
            if (!seeThrough) draw.material.opacity = 1;
            // Nothing is culled here, so a missing face is one that the planner rejected.
            const StepKind surfaceKind = seeThrough ? StepKind::Transparent : StepKind::Opaque;
            Step step{.kind = addsLight ? StepKind::AddLight : surfaceKind, .lighting = seen.lighting};
            if (addsLight && seen.state.stencil.writeMask == litBit)
                step.state.stencil = {0, litBit, StencilOp::Invert, litBit};
            step.state.lightBothSides = true;
            step.state.frontFace = frontFaceUnder(draw.meshToWorld, {});
            step.state.wireframe = seen.state.wireframe;
            step.state.clipSides = seen.state.clipSides;
            step.sides = seen.sides;
            step.state.fog = seen.state.fog;
            step.state.blend = seeThrough || addsLight ? seen.state.blend : Blend::Off;
            step.state.depth = {DepthTest::LessOrEqual, !seeThrough && !addsLight, false, seen.state.depth.bias};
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
    view.farDistance = 4 * std::max(observer.focus, scene.empty() ? 0 : scene.farthestFrom(view.eye));
    view.projection = perspective(observer.fov, frame.viewport.aspect(), observer.focus / 50, view.farDistance);

    Steps steps = clearAndMask(frame);
    std::copy_if(observed.steps.begin(), observed.steps.end(), std::back_inserter(steps),
                 [](const Step& step) { return step.intoTile; });
    addSurvivors(steps, observed, watched, false);
    appendSky(steps, frame, view);
    addSurvivors(steps, observed, watched, true);
    steps.push_back(guideLineStep(guideLinesOf(observed, observed.views[watched])));
    return {frame, {view}, std::move(steps), {}, 0, observed.shadowTiles};
}

Subject subjectOf(const FramePlan& observed, ViewId watched) {
    constexpr std::array hudHeights{0.27, 0.32, 0.41, 0.53};  // for each size of text, as shares of the picture
    const Frame& frame = observed.frame;
    const View& view = observed.views[watched];
    const PictureArea area{0.03, hudHeights[static_cast<std::size_t>(frame.settings.textSize)],
                           frame.settings.stencilView ? 0.7 : 0.97, 0.97};

    // From the side of the view and a little above it. A mirrored view looks another way than the camera.
    const Vec3 ahead = view.eyePlane().normal;
    const Vec3 level = cross(ahead, {0, 1, 0});
    const Vec3 side = length(level) > 0.1 ? normalized(level) : frame.camera.viewToWorld().axis(0);
    const Vec3 away = normalized(side + Vec3{0, 0.35, 0} + Vec3{ahead.x, 0, ahead.z} * (view.level > 0 ? 0.35 : -0.45));

    Subject subject{windowOf(frame, view), area, frame.viewport.aspect(), away};
    subject.points.push_back(view.eye);
    if (view.level > 0) subject.points.push_back(frame.camera.target());  // or a small mirror would show no scene
    return subject;
}

std::vector<LegendEntry> observerLegend() {
    return {{cameraColor, "camera"},
            {mirrorColor, "mirrored eye"},
            {inColor, "In: all drawn"},
            {partColor, "Part: on the edge, so tested further"},
            {outColor, "Out: not drawn"}};
}

}  // namespace mirrorlab
