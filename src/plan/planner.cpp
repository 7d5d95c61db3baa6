// The stencil technique itself. docs/technique.md walks through it with pictures.
#include "plan/frame_plan.hpp"
#include "plan/object_steps.hpp"
#include "plan/picture_mask.hpp"
#include "plan/shadows.hpp"
#include "plan/shortcuts.hpp"
#include "plan/step_list.hpp"
#include "plan/view_tree.hpp"

namespace mirrorlab {
namespace {

class FramePlanner {
public:
    explicit FramePlanner(FramePlan& plan) : plan_(plan) {}

    /// Draws a view into the pixels whose stencil holds its level, and leaves the stencil as it found it.
    void planView(const View& view) {
        addOpaque(plan_, view);
        for (const ViewId id : view.reflections) {
            const View& reflection = plan_.views[id];
            const std::vector<MirrorSurface> mirrors = surfacesOf(reflection);
            for (const MirrorSurface& mirror : mirrors) mark(view, mirror);
            if (needsReset(plan_, reflection))
                for (const MirrorSurface& mirror : mirrors) reset(view, mirror);
            planView(reflection);
            for (const MirrorSurface& mirror : mirrors) {
                blend(view, mirror);
                seal(view, mirror);
            }
        }
        addTransparent(plan_, view);
    }

    /// The classroom's order: the whole reflection, then the mirror over it, then the real objects.
    void planWithoutStencil(const View& view) {
        for (const ViewId id : view.reflections) planView(plan_.views[id]);
        for (const ViewId id : view.reflections)
            for (const MirrorSurface& mirror : surfacesOf(plan_.views[id]))
                paint({StepKind::Blend, view.id, mirror.state}, mirror.draw);
        addOpaque(plan_, view);
        addTransparent(plan_, view);
    }

private:
    /// Where the mirror passes the depth test, the stencil goes up one level. Nothing else changes.
    void mark(const View& view, const MirrorSurface& mirror) {
        Step step = stepAtLevel(StepKind::Mark, view, mirror, view.level);
        step.state.stencil.onPass = StencilOp::Increment;
        step.state.stencil.writeMask = plan_.stencilLayout().allBits();
        step.state.depth.write = false;
        step.state.writeColor = false;
        addDraw(plan_, step, mirror.draw);
    }

    /// Wipes away what stands behind the mirror: the depth goes to far, and the colour to the background.
    void reset(const View& view, const MirrorSurface& mirror) {
        Step step = stepAtLevel(StepKind::Reset, view, mirror, view.level + 1);
        step.state.depth = {.test = DepthTest::Always, .write = true, .farthest = true};
        addDraw(plan_, step, mirror.draw);
    }

    /// Lays the mirror's own surface over its reflection.
    void blend(const View& view, const MirrorSurface& mirror) {
        Step step = stepAtLevel(StepKind::Blend, view, mirror, view.level + 1);
        step.state.depth = noDepth;
        step.state.wireframe = mirror.state.wireframe;
        paint(step, mirror.draw);
    }

    /// Makes the mirror a solid thing of the outer view again: its depth is written, and the stencil goes back down.
    void seal(const View& view, const MirrorSurface& mirror) {
        Step step = stepAtLevel(StepKind::Seal, view, mirror, view.level + 1);
        step.state.stencil.onPass = StencilOp::Decrement;
        step.state.stencil.writeMask = plan_.stencilLayout().allBits();
        step.state.depth.test = DepthTest::Always;
        step.state.writeColor = false;
        if (!sealWhileBlending(plan_, step, mirror.draw)) addDraw(plan_, step, mirror.draw);
    }

    void paint(Step step, Draw surface) {
        if (!plan_.settings.mirrorSurface) return;
        if (plan_.settings.blending) {
            step.state.blend = Blend::Over;
            surface.alpha = 1 - surface.material->reflectivity;
        }
        addShadowedDraw(plan_, std::move(step), std::move(surface));
    }

    Step stepAtLevel(StepKind kind, const View& view, const MirrorSurface& mirror, int level) const {
        Step step{kind, view.id, mirror.state};
        step.state.stencil = stencilAtLevel(plan_, level);
        step.state.wireframe = false;
        return step;
    }

    std::vector<MirrorSurface> surfacesOf(const View& reflection) {
        std::vector<MirrorSurface> surfaces;
        surfaces.reserve(reflection.mirrors.size());
        for (const VisibleObject& mirror : reflection.mirrors)
            surfaces.push_back(mirrorSurface(plan_, plan_.views[reflection.outer], mirror));
        return surfaces;
    }

    FramePlan& plan_;
};

void countWork(FramePlan& plan) {
    plan.statistics.steps = plan.steps.size();
    for (const Step& step : plan.steps) {
        plan.statistics.drawCalls += step.draws.size();
        for (const Draw& draw : step.draws) plan.statistics.triangles += draw.triangleCount();
    }
}

}  // namespace

FramePlan planFrame(const Scene& scene, const Camera& camera, const Settings& settings, const Viewport& viewport) {
    FramePlan plan{&scene, camera, settings, viewport};
    chooseViews(plan);
    clearAndMask(plan);
    if (settings.stencil)
        FramePlanner(plan).planView(plan.views.front());
    else
        FramePlanner(plan).planWithoutStencil(plan.views.front());
    countWork(plan);
    return plan;
}

}  // namespace mirrorlab
