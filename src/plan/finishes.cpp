#include "plan/finishes.hpp"

#include "plan/surface_state.hpp"

namespace mirrorlab {

Step copyPixelsStep(const View& reflection) {
    Step step{.kind = StepKind::CopyPixels,
              .view = reflection.outer,
              .reflection = reflection.id,
              .work = CopyPixels{reflection.level}};
    step.state.scissor = reflection.scissor;
    return step;
}

void appendSoften(Steps& steps, const Frame& frame, const View& reflection) {
    const Material& material = *frame.objects()[reflection.mirrors.front().object].material;
    if (!frame.budget.blurAndRipple || (material.blur == 0 && material.ripple == 0)) return;
    const Soften work{material.blur, material.ripple, material.ripple > 0 ? frame.objects().seconds() : 0};
    Step& step = steps.emplace_back(
        Step{.kind = StepKind::Soften, .view = reflection.id, .reflection = reflection.id, .work = work});
    step.state.stencil = stencilAtLevel(frame, reflection.level);
    step.state.depth = noDepth;
    step.state.scissor = reflection.scissor;
}

void appendComposite(Steps& steps, Step step, const Draw& mirror, const View& reflection, float reflectivity) {
    TexturedOverlay overlay{silhouetteOf(mirror, white), CopyPixels{reflection.level}, mirror.material.fresnel};
    overlay.shape.material.opacity = 1 - reflectivity;
    step.work = std::move(overlay);
    steps.push_back(std::move(step));
}

}  // namespace mirrorlab
