#include "optimise/shortcuts.hpp"

#include "scene/rounding.hpp"

namespace mirrorlab {
namespace {

/// What is drawn before a mirror is the outer view's objects, and the mirrors that had their turn first.
bool hasSomethingBehind(const View& reflection, const View& outer, const Frame& frame, std::span<const View> views) {
    const Hierarchy& objects = frame.objects();
    const Plane plane = reflection.mirrorPlane();
    const double tolerance = planeTolerance(frame, reflection.mirrors.back().object, outer.eye);
    const auto isBehind = [&](VisibleObject other) {
        return reachesBehind(objects.boundsOf(other.object), plane, tolerance);
    };
    for (const ViewId earlier : outer.reflections) {
        if (earlier == reflection.id) break;
        if (std::any_of(views[earlier].mirrors.begin(), views[earlier].mirrors.end(), isBehind)) return true;
    }
    return std::any_of(outer.objects.begin(), outer.objects.end(), isBehind);
}

/// The blend among the steps so far that can do the work of this seal, or null.
Step* blendFor(const Step& seal, Steps& soFar) {
    // One light's shadows may come between them. A second light's would still need the inner level.
    const auto last = std::find_if(soFar.rbegin(), soFar.rend(), [](const Step& step) {
        return step.kind != StepKind::CastShadows && step.kind != StepKind::AddLight;
    });
    if (last->kind != StepKind::Blend || last->state.wireframe) return nullptr;
    // A vertex shader need not cover exactly the pixels that the mark did, which would leave some of them marked.
    if (last->draws().front().material.shading == Shading::Phong) return nullptr;
    return last->draws().front().object == seal.draws().front().object ? &*last : nullptr;
}

/// Goes down a level and sets the shadow bit in one operation, by inverting just the bits that must change.
StencilState decrementAndSet(StencilState stencil, unsigned shadowBit) {
    const unsigned inner = stencil.reference, outer = inner - 1;
    stencil.onPass = StencilOp::Invert;
    stencil.writeMask = (inner ^ outer) | shadowBit;
    return stencil;
}

}  // namespace

Steps skipNeedlessResets(Steps steps, const Frame& frame, std::span<const View> views) {
    std::vector<bool> needsReset(views.size());
    for (const View& view : views.subspan(1))
        needsReset[view.id] = frame.settings.stencil && hasSomethingBehind(view, views[view.outer], frame, views);
    std::erase_if(steps,
                  [&](const Step& step) { return step.kind == StepKind::Reset && !needsReset[step.reflection]; });
    return steps;
}

Steps sealWhileBlending(Steps steps, const Frame& frame) {
    Steps fewer;
    fewer.reserve(steps.size());
    for (Step& step : steps) {
        Step* blend = step.kind == StepKind::Seal ? blendFor(step, fewer) : nullptr;
        if (blend == nullptr) {
            fewer.push_back(std::move(step));
            continue;
        }
        Step both{StepKind::BlendAndSeal, step.view, step.state, blend->lighting, {}, step.reflection};
        both.state.writeColor = true;
        both.state.blend = blend->state.blend;
        Draw surface = blend->draws().front();
        if (blend == &fewer.back()) {
            fewer.pop_back();
            append(fewer, std::move(both), std::move(surface));
        } else {  // shadows follow it
            both.state.stencil =
                decrementAndSet(both.state.stencil, StencilLayout(frame.viewport.stencilBits).shadowBit);
            both.work = Draws{std::move(surface)};
            *blend = std::move(both);
        }
    }
    return fewer;
}

}  // namespace mirrorlab
