#include "plan/step_list.hpp"

namespace mirrorlab {

void addDraw(FramePlan& plan, Step step, Draw draw) {
    if (draw.triangleCount() == 0) return;
    const auto continues = [&](const Step& last) {
        return last.kind == step.kind && last.view == step.view && last.state == step.state &&
               last.lighting == step.lighting;
    };
    if (plan.steps.empty() || !continues(plan.steps.back())) plan.steps.push_back(std::move(step));
    plan.steps.back().draws.push_back(std::move(draw));
}

StencilState stencilAtLevel(const FramePlan& plan, int level) {
    const StencilLayout layout = plan.stencilLayout();
    if (!plan.settings.stencil) return {0, plan.settings.mask == Mask::Off ? 0 : layout.maskBit};
    return {static_cast<unsigned>(level), layout.allBits()};
}

PipelineState surfaceState(const FramePlan& plan, const View& view, const Instance& instance) {
    const Settings& settings = plan.settings;
    PipelineState state;
    state.stencil = stencilAtLevel(plan, view.level);
    state.scissor = view.scissor;
    state.clip = view.clipPlane.has_value();
    state.clampDepth = view.clampsDepth;
    state.wireframe = settings.shading == ShadingMode::Wireframe;
    state.lightBothSides = instance.isDoubleSided();
    state.cull = settings.faceCulling && !instance.isDoubleSided() ? Cull::Back : Cull::None;

    // Every reflection turns anticlockwise into clockwise, and so does a negative scale.
    const bool mirrored = view.isMirrored() && settings.mirrorWinding;
    state.frontFace = mirrored != instance.isInsideOut() ? Winding::Clockwise : Winding::Anticlockwise;
    return state;
}

Faces facesKept(const PipelineState& state, const View& view, const Instance& instance) {
    if (state.cull == Cull::None) return Faces::Both;
    const bool windingIsRight =
        (state.frontFace == Winding::Clockwise) == (view.isMirrored() != instance.isInsideOut());
    return (state.cull == Cull::Back) == windingIsRight ? Faces::Front : Faces::Back;
}

}  // namespace mirrorlab
