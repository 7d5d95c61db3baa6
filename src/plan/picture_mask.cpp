#include "plan/picture_mask.hpp"

#include "plan/surface_state.hpp"
#include "scene/shapes.hpp"

namespace mirrorlab {
namespace {

Draw maskShape(const Frame& frame) {
    static const auto box = finishMesh(unitBox());
    static const auto triangle = finishMesh(flatMesh(std::array<Point3, 3>{{{-1, 0, 0.8}, {1, 0, 0.8}, {0, 0, -0.9}}}));
    if (frame.settings.mask == Mask::Box) return silhouetteOf(*box, frame.scene->maskBoxToWorld);

    // The triangle stands upright in front of the camera and moves with it, so it keeps its place on the screen.
    const double depth = std::max(frame.camera.focus, distance(frame.camera.eye(), origin));
    const double size = depth * std::min(frame.viewport.width, frame.viewport.height) / 2 / frame.focalLength();
    return silhouetteOf(*triangle, scaling({size, size, size}) * rotationX(Degrees{90}) * translation({0, 0, -depth}) *
                                       frame.camera.viewToWorld());
}

}  // namespace

Steps clearAndMask(const Frame& frame) {
    const StencilLayout layout(frame.viewport.stencilBits);
    const bool masked = frame.settings.mask != Mask::Off;
    const bool showsInside = masked && frame.settings.maskSide == MaskSide::Inside;

    // glClear obeys the write masks and the scissor, so this step opens them all.
    Steps steps{{.kind = StepKind::Clear, .work = Clear{frame.scene->background}}};
    steps.back().state.stencil = {showsInside ? layout.maskBit : 0, 0, StencilOp::Keep, layout.allBits()};
    if (!masked) return steps;

    Step mask{StepKind::Mask};
    mask.state.stencil = {showsInside ? 0 : layout.maskBit, 0, StencilOp::Replace, layout.maskBit};
    mask.state.depth = noDepth;
    mask.state.writeColor = false;
    append(steps, mask, maskShape(frame));
    return steps;
}

}  // namespace mirrorlab
