// The stencil technique itself. docs/technique.md walks through it with pictures.
#include "plan/finishes.hpp"
#include "plan/frame_plan.hpp"
#include "plan/object_steps.hpp"
#include "plan/picture_mask.hpp"
#include "plan/sky_step.hpp"
#include "plan/surface_state.hpp"
#include "plan/transparency_order.hpp"
#include "plan/view_tree.hpp"

namespace mirrorlab {
namespace {

class FramePlanner {
public:
    FramePlanner(const Frame& frame, std::span<const View> views, const Shadows& shadows, Culler& culler)
        : frame_(frame),
          views_(views),
          steps_(clearAndMask(frame)),
          curved_(frame, views),
          objects_(frame, shadows, curved_, culler, steps_) {
        steps_.insert(steps_.end(), curved_.steps().begin(), curved_.steps().end());
        steps_.insert(steps_.end(), shadows.steps.begin(), shadows.steps.end());
    }

    Steps planSteps() && {
        frame_.settings.stencil ? planView(views_.front()) : planWithoutStencil(views_.front());
        return std::move(steps_);
    }

private:
    /// Draws a view into the pixels whose stencil holds its level, and leaves the stencil as it found it.
    void planView(const View& view) {
        objects_.addOpaque(view);
        for (const ViewId id : view.reflections)
            if (!materialOf(views_[id]).isSeeThrough()) planMirror(views_[id]);
        if (frame_.settings.stencil) appendSky(steps_, frame_, view);
        for (const SeeThrough& glass : seeThroughIn(view, views_, frame_))
            glass.reflection != nullptr ? planMirror(*glass.reflection) : objects_.addTransparent(view, glass.visible);
    }

    /// The five steps. The lines between them do nothing for a plain mirror: see finishes.hpp.
    void planMirror(const View& reflection) {
        const std::vector<Surface> mirrors = mirrorsOf(reflection);
        const bool keeps = blendsOverItsOwnSurface(materialOf(reflection)) && frame_.settings.mirrorSurface;
        if (keeps) objects_.addSurface(views_[reflection.outer], mirrors.front());

        for (const Surface& mirror : mirrors) mark(mirror, reflection);  // 1
        if (keeps) steps_.push_back(copyPixelsStep(reflection));
        for (const Surface& mirror : mirrors) reset(mirror, reflection);  // 2
        planView(reflection);                                             // 3
        appendSoften(steps_, frame_, reflection);
        for (const Surface& mirror : mirrors) {
            keeps ? composite(mirror, reflection) : blend(mirror, reflection);  // 4
            seal(mirror, reflection);                                           // 5
        }
    }

    /// Where the mirror passes the depth test, the stencil goes up one level. Nothing else changes.
    void mark(const Surface& mirror, const View& reflection) {
        Step step = mirrorStep(StepKind::Mark, mirror, reflection);
        step.state.stencil.reference -= 1;
        step.state.stencil.onPass = StencilOp::Increment;
        step.state.stencil.writeMask = step.state.stencil.testMask;
        step.state.depth.write = false;
        if (blendsOverItsOwnSurface(mirror.draw.material))
            step.state.depth.bias = DepthBias::Nearest;  // past its own surface
        step.state.writeColor = false;
        append(steps_, step, silhouetteOf(mirror.draw));
    }

    /// Wipes away what stands behind the mirror: the depth goes to far, and the colour to the background.
    void reset(const Surface& mirror, const View& reflection) {
        Step step = mirrorStep(StepKind::Reset, mirror, reflection);
        step.state.depth = {.test = DepthTest::Always, .write = true, .farthest = true};
        append(steps_, step, silhouetteOf(mirror.draw, frame_.scene->background));
    }

    /// Lays the mirror's own surface over its reflection.
    void blend(const Surface& mirror, const View& reflection) {
        if (!frame_.settings.mirrorSurface) return;
        Step step = mirrorStep(StepKind::Blend, mirror, reflection);
        step.state.wireframe = mirror.step.state.wireframe;
        step.state.fog = mirror.step.state.fog;
        if (frame_.settings.stencil) step.state.depth = noDepth;  // the mark has found where it shows
        Draw surface = mirror.draw;
        if (frame_.settings.blending) {
            step.state.blend = Blend::Over;
            surface.material.opacity *= 1 - surface.material.reflectivity * reflection.fade;
        }
        objects_.addSurface(views_[reflection.outer], {step, surface, mirror.bounds, mirror.shadedFrom});
    }

    /// The same, with the pixels that were kept.
    void composite(const Surface& mirror, const View& reflection) {
        Step step = mirrorStep(StepKind::Composite, mirror, reflection);
        step.state.depth = noDepth;
        if (frame_.settings.blending) step.state.blend = Blend::Over;
        appendComposite(steps_, step, mirror.draw, reflection, mirror.draw.material.reflectivity * reflection.fade);
    }

    /// Makes the mirror a solid thing of the outer view again: its depth is written, and the stencil goes back down.
    void seal(const Surface& mirror, const View& reflection) {
        Step step = mirrorStep(StepKind::Seal, mirror, reflection);
        step.state.stencil.onPass = StencilOp::Decrement;
        step.state.stencil.writeMask = step.state.stencil.testMask;
        step.state.depth.test = DepthTest::Always;
        step.state.depth.write = true;
        step.state.writeColor = false;
        append(steps_, step, silhouetteOf(mirror.draw));
    }

    /// The classroom's first try: the whole reflection, then the mirror over it, then the real objects.
    void planWithoutStencil(const View& view) {
        appendSky(steps_, frame_, view);
        // Every copy spills over the whole picture. That of the largest mirror comes last and lies over the others, so
        // that it can still be seen.
        for (auto id = view.reflections.rbegin(); id != view.reflections.rend(); ++id) {
            if (*id == view.reflections.front() && view.reflections.size() > 1) clearDepth();
            planView(views_[*id]);
        }
        for (const ViewId id : view.reflections)
            for (const Surface& mirror : mirrorsOf(views_[id])) blend(mirror, views_[id]);
        objects_.addOpaque(view);
        for (const SeeThrough& glass : seeThroughIn(view, views_, frame_))
            if (glass.reflection == nullptr) objects_.addTransparent(view, glass.visible);
    }

    void clearDepth() {
        Step step{.kind = StepKind::ClearDepth, .work = Clear{}};
        step.state.writeColor = false;
        steps_.push_back(step);
    }

    /// It draws the mirror with the outer view's matrices, where the stencil holds the reflection's level.
    Step mirrorStep(StepKind kind, const Surface& mirror, const View& reflection) const {
        Step step{.kind = kind, .view = reflection.outer, .state = mirror.step.state, .reflection = reflection.id};
        step.state.stencil = stencilAtLevel(frame_, reflection.level);
        step.state.wireframe = false;
        step.state.fog.reset();
        step.state.blend = Blend::Off;
        return step;
    }

    const Material& materialOf(const View& reflection) const {
        return *frame_.objects()[reflection.mirrors.front().object].material;
    }

    /// Mirrors that lie in one plane share a reflection.
    std::vector<Surface> mirrorsOf(const View& reflection) {
        std::vector<Surface> mirrors;
        mirrors.reserve(reflection.mirrors.size());
        for (const VisibleObject mirror : reflection.mirrors)
            mirrors.push_back(objects_.mirrorSurface(views_[reflection.outer], mirror));
        return mirrors;
    }

    const Frame& frame_;
    std::span<const View> views_;
    Steps steps_;
    CurvedMirrors curved_;
    ObjectSteps objects_;
};

}  // namespace

FramePlan planFrame(const Frame& frame) {
    Culler culler(frame);
    ViewTree tree = chooseViews(frame, culler);
    Shadows shadows = planShadows(frame, tree.views, culler);
    Steps steps = FramePlanner(frame, tree.views, shadows, culler).planSteps();
    return {frame, std::move(tree.views), std::move(steps), culler.counts, tree.leftOut, std::move(shadows.tiles)};
}

}  // namespace mirrorlab
