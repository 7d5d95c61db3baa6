// The further steps of satin, water, glass and Fresnel. A plain mirror takes none of them.
#include "plan/frame_planner.hpp"
#include "plan/surface_state.hpp"

namespace mirrorlab {

/// Redraws the finished reflection through moving waves, or blurs it.
void FramePlanner::soften(const View& reflection, const SoftFinish& finish) {
    // A blur alone does not depend on the clock. Leaving the time out lets a cube map see that nothing has changed.
    Soften work{finish.blur, finish.ripple, finish.ripple > 0 ? frame_.objects().seconds() : 0};
    const bool isInCubeMap = frame_.around != noObject;
    if (isInCubeMap && work.widestBlur(frame_) < 1) work.blur = 0;  // the map's own filtering blurs that much
    if (!frame_.budget.blurAndRipple || work == Soften{}) return;

    Step step{.kind = StepKind::Soften, .view = reflection.id, .reflection = reflection.id, .work = work};
    step.state.stencil = stencilAtLevel(frame_, reflection.level);
    step.state.depth = noDepth;
    step.state.scissor = reflection.scissor;
    steps_.push_back(step);
}

/// Saves the pixels around the mirror in a texture, before the reset wipes them.
void FramePlanner::copyPixels(const View& reflection) {
    Step step{.kind = StepKind::CopyPixels,
              .view = reflection.outer,
              .reflection = reflection.id,
              .work = CopyPixels{reflection.level}};
    step.state.scissor = reflection.scissor;
    steps_.push_back(step);
}

/// Blends those saved pixels over the reflection, with an alpha of 1 - reflectivity.
void FramePlanner::composite(const Surface& surface, const View& reflection) {
    const Material& material = surface.draw.material;
    TexturedOverlay overlay{overlayShapeOf(withoutHoles(surface.draw), white), CopyPixels{reflection.level},
                            material.fresnel};
    overlay.shape.material.opacity = 1 - material.reflectivity * reflection.fade;
    overlay.grazingAlpha = 1 - reflection.fade;

    Step step = stepOn(surface, reflection, StepKind::Composite);
    step.state.depth = noDepth;
    if (frame_.settings.blending) step.state.blend = Blend::Over;
    step.work = std::move(overlay);
    steps_.push_back(std::move(step));
}

}  // namespace mirrorlab
