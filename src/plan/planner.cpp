// The stencil technique itself. docs/technique.md walks through it with pictures.
//
// Nothing here calls GL. Each function adds steps to a list, and each step holds the GL state that it needs.
// gl/pipeline.cpp turns that state into glStencilFunc, glBlendFunc and the rest.
#include "plan/frame_planner.hpp"
#include "plan/sky_step.hpp"
#include "plan/surface_state.hpp"

namespace mirrorlab {

/// Draws a view into the pixels whose stencil value is its level. It leaves the stencil as it found it.
void FramePlanner::planView(const View& view) {
    objects_.addOpaque(view);
    for (const ViewId id : view.reflections)
        if (!views_[id].reflector.isSeeThrough()) planReflection(mirrorOf(views_[id]));

    if (frame_.settings.stencil) appendSky(steps_, frame_, view);

    // See-through things are blended over all that, from far to near. Glass that reflects takes its turn among them.
    for (const SeeThrough& thing : seeThroughThingsIn(view)) {
        if (thing.reflection != nullptr)
            planReflection(mirrorOf(*thing.reflection, thing.portion.cuts));
        else
            objects_.addTransparent(view, thing);
    }
}

/// The five steps.
void FramePlanner::planMirror(const Mirror& mirror) {
    mark(mirror);                 // 1
    reset(mirror);                // 2
    planView(mirror.reflection);  // 3
    for (const Surface& surface : mirror.surfaces) {
        blend(surface, mirror.reflection);  // 4
        seal(surface, mirror.reflection);   // 5
    }
}

/// Step 1. Where the mirror passes the depth test, the stencil goes up one level. Nothing else changes.
/// The holes of a cut-out fail the alpha test, and are not marked.
void FramePlanner::mark(const Mirror& mirror, int stepsNearer) {
    for (const Surface& surface : mirror.surfaces) {
        Step step = stepOn(surface, mirror.reflection, StepKind::Mark);
        step.state.stencil.reference -= 1;  // these pixels are still at the outer view's level
        step.state.stencil.onPass = StencilOp::Increment;
        step.state.stencil.writeMask = StencilLayout(frame_.viewport.stencilBits).allBits();
        step.state.depth.write = false;
        step.state.depth.bias = step.state.depth.bias.nearerBy(stepsNearer);
        step.state.writeColor = false;
        append(steps_, step, silhouetteOf(surface.draw));
    }
}

/// Step 2. Whatever stands behind the mirror has been drawn there already, and would hide the reflection. So in the
/// marked pixels the depth goes back to the far plane, and the colour to the background.
void FramePlanner::reset(const Mirror& mirror) {
    for (const Surface& surface : mirror.surfaces) {
        Step step = stepOn(surface, mirror.reflection, StepKind::Reset);
        step.state.depth = {.test = DepthTest::Always, .write = true, .farthest = true};
        append(steps_, step, silhouetteOf(withoutHoles(surface.draw), frame_.scene->background));
    }
}

/// Step 4. The mirror's own surface is laid over its reflection, with an alpha of 1 - reflectivity.
/// `fade` is 1, except for the smallest views of a frame that has too many.
void FramePlanner::blend(const Surface& surface, const View& reflection) {
    if (!frame_.settings.mirrorSurface) return;

    Surface blended = surface;
    blended.step = stepOn(surface, reflection, StepKind::Blend);
    PipelineState& state = blended.step.state;
    state.wireframe = surface.step.state.wireframe;
    state.fog = surface.step.state.fog;
    if (frame_.settings.stencil) {  // the mark has already found where it shows
        state.depth = noDepth;
        blended.draw = withoutHoles(surface.draw);
    }
    if (frame_.settings.blending) {
        state.blend = Blend::Over;
        blended.draw.material.opacity *= 1 - surface.draw.material.reflectivity * reflection.fade;
    }
    objects_.addSurface(views_[reflection.outer], blended);
}

/// Step 5. The mirror's own depth is written, and the stencil goes back down one level. To the outer view, the mirror
/// is now an ordinary solid thing with a picture on it.
void FramePlanner::seal(const Surface& surface, const View& reflection) {
    Step step = stepOn(surface, reflection, StepKind::Seal);
    step.state.stencil.onPass = StencilOp::Decrement;
    step.state.stencil.writeMask = StencilLayout(frame_.viewport.stencilBits).allBits();
    step.state.depth.test = DepthTest::Always;
    step.state.depth.write = true;
    step.state.writeColor = false;
    append(steps_, step, silhouetteOf(withoutHoles(surface.draw)));
}

/// What steps 1, 2, 4 and 5 have in common. Each draws the mirror itself, with the outer view's matrices, and only
/// where the stencil holds the reflection's level.
Step FramePlanner::stepOn(const Surface& surface, const View& reflection, StepKind kind) const {
    Step step{.kind = kind, .view = reflection.outer, .state = surface.step.state, .reflection = reflection.id};
    step.state.stencil = stencilAtLevel(frame_, reflection.level);
    step.state.wireframe = false;
    step.state.fog.reset();
    step.state.blend = Blend::Off;
    return step;
}

// The rest of this file is for mirrors that are not plain. finishes.cpp has their further steps.

void FramePlanner::planReflection(const Mirror& mirror) {
    const Finish& finish = mirror.reflection.reflector.finish;
    if (const auto* glass = std::get_if<GlassFinish>(&finish))
        planGlassMirror(mirror, *glass);
    else if (const auto* soft = std::get_if<SoftFinish>(&finish))
        planSoftMirror(mirror, *soft);
    else
        planMirror(mirror);
}

/// The five steps, with the reflection blurred or rippled before the surface goes over it.
void FramePlanner::planSoftMirror(const Mirror& mirror, const SoftFinish& finish) {
    mark(mirror);
    reset(mirror);
    planView(mirror.reflection);
    soften(mirror.reflection, finish);
    for (const Surface& surface : mirror.surfaces) {
        blend(surface, mirror.reflection);
        seal(surface, mirror.reflection);
    }
}

/// The reset would wipe out what lies behind the glass, and that must still show. So the glass is first drawn as an
/// ordinary surface. Those pixels are copied, and in the place of the blend, the copy is mixed back in.
void FramePlanner::planGlassMirror(const Mirror& mirror, const GlassFinish& finish) {
    if (!frame_.settings.mirrorSurface) {  // there is nothing to mix back in
        planSoftMirror(mirror, finish.softness);
        return;
    }
    const Surface& glass = mirror.surfaces.front();  // glass shares its view with no other
    if (glass.draw.triangles.count() == 0) return;   // cutting has left nothing of this piece
    objects_.addSurface(views_[mirror.reflection.outer], glass);
    mark(mirror, 1);  // one step nearer than the surface that was just drawn
    copyPixels(mirror.reflection);
    reset(mirror);
    planView(mirror.reflection);
    soften(mirror.reflection, finish.softness);
    composite(glass, mirror.reflection);
    seal(glass, mirror.reflection);
}

}  // namespace mirrorlab
