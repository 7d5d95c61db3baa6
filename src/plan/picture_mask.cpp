#include "plan/picture_mask.hpp"

#include "plan/step_list.hpp"
#include "scene/shapes.hpp"

namespace mirrorlab {
namespace {

Draw maskShape(const FramePlan& plan) {
    static const Material plain;
    static const auto box = finishMesh(unitBox());
    static const auto triangle = finishMesh(flatMesh(std::array<Point3, 3>{{{-1, 0, 0.8}, {1, 0, 0.8}, {0, 0, -0.9}}}));

    const Mesh& mesh = plan.settings.mask == Mask::Box ? *box : *triangle;
    Draw draw{&mesh, &plain, plan.scene->maskBoxToWorld, noObject, 1, 0, {mesh.levels.front().range}};
    if (plan.settings.mask == Mask::Triangle) {
        // It stands upright in front of the camera and moves with it, so it keeps its place on the screen.
        const double depth = std::max(plan.camera.focus, distance(plan.camera.eye(), origin));
        const double size = depth * std::min(plan.viewport.width, plan.viewport.height) / 2 / plan.focalLength();
        draw.meshToWorld = scaling({size, size, size}) * rotationX(Degrees{90}) * translation({0, 0, -depth}) *
                           plan.camera.viewToWorld();
    }
    return draw;
}

}  // namespace

void clearAndMask(FramePlan& plan) {
    const StencilLayout layout = plan.stencilLayout();
    const bool masked = plan.settings.mask != Mask::Off;
    const bool showsInside = masked && plan.settings.maskSide == MaskSide::Inside;

    // glClear obeys the write masks and the scissor, so this step opens them all. It clears to the reference.
    Step clear{StepKind::Clear};
    clear.state.stencil = {showsInside ? layout.maskBit : 0, 0, StencilOp::Keep, layout.allBits()};
    plan.steps.push_back(clear);
    if (!masked) return;

    Step mask{StepKind::Mask};
    mask.state.stencil = {showsInside ? 0 : layout.maskBit, 0, StencilOp::Replace, layout.maskBit};
    mask.state.depth = noDepth;
    mask.state.writeColor = false;
    addDraw(plan, mask, maskShape(plan));
}

}  // namespace mirrorlab
