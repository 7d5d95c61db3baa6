#include "inspect/step_text.hpp"

#include "text/text.hpp"

namespace mirrorlab {
namespace {

std::string nameOf(const FramePlan& plan, ObjectId id) { return printable(plan.frame.objects()[id].name, 40); }

std::string namesIn(const FramePlan& plan, const Step& step) {
    std::size_t count = 0;
    for (const Draw& draw : step.draws()) count += draw.objectCount;
    if (count == 1) return nameOf(plan, step.draws().front().object);
    if (count == 2 && step.draws().size() == 2)
        return fmt::format("{} and {}", nameOf(plan, step.draws()[0].object), nameOf(plan, step.draws()[1].object));
    return countOf(count, "object");
}

std::string lightOf(const Step& step) {
    std::size_t light = 0;
    while (!step.lighting.lights[light]) ++light;
    return fmt::format("light {}", light + 1);
}

std::string hex(unsigned bits) { return fmt::format("0x{:X}", bits); }
std::string boolean(bool value) { return value ? "GL_TRUE" : "GL_FALSE"; }
std::string enable(std::string_view capability, bool on) {
    return fmt::format("{}{})", on ? "glEnable(" : "glDisable(", capability);
}

std::string_view nameOf(StencilOp op) {
    switch (op) {
        case StencilOp::Zero: return "GL_ZERO";
        case StencilOp::Replace: return "GL_REPLACE";
        case StencilOp::Increment: return "GL_INCR";
        case StencilOp::Decrement: return "GL_DECR";
        case StencilOp::Invert: return "GL_INVERT";
        default: return "GL_KEEP";
    }
}

void addStencilCalls(std::vector<std::string>& calls, const StencilState& stencil) {
    calls.push_back(enable("GL_STENCIL_TEST", stencil.enabled()));
    if (!stencil.enabled()) return;
    calls.push_back(fmt::format("glStencilFunc({}, {}, {})", stencil.testMask == 0 ? "GL_ALWAYS" : "GL_EQUAL",
                                stencil.reference, hex(stencil.testMask)));
    calls.push_back(fmt::format("glStencilOp(GL_KEEP, GL_KEEP, {})", nameOf(stencil.onPass)));
    calls.push_back(fmt::format("glStencilMask({})", hex(stencil.writeMask)));
}

void addDepthCalls(std::vector<std::string>& calls, const DepthState& depth) {
    calls.push_back(enable("GL_DEPTH_TEST", depth.test != DepthTest::Off));
    if (depth.test == DepthTest::Off) return;
    calls.push_back(fmt::format("glDepthFunc({})", depth.test == DepthTest::Always ? "GL_ALWAYS" : "GL_LEQUAL"));
    calls.push_back(fmt::format("glDepthMask({})", boolean(depth.write)));
    if (depth.farthest) calls.emplace_back("glDepthRange(1, 1)");
    if (depth.bias != DepthBias::None)
        calls.push_back(fmt::format("glPolygonOffset({}, {})", depth.biasFactor(), depth.biasUnits()));
}

}  // namespace

std::string describe(const FramePlan& plan, const Step& step) {
    const int level = plan.views[step.view].level;
    const std::string what = namesIn(plan, step);
    const std::string here = fmt::format(", level {}", level), inside = fmt::format(", level {}", level + 1);
    const std::string_view unlit = step.lighting.lights.all() ? "" : " without the light that casts shadows";
    switch (step.kind) {
        case StepKind::Clear: return "clear colour, depth and stencil";
        case StepKind::Mask:
            return fmt::format("draw the {} into the mask bit", findSetting("mask").valueIn(plan.frame.settings));
        case StepKind::Opaque: return fmt::format("{}{}{}{}", level == 0 ? "draw " : "reflect ", what, unlit, here);
        case StepKind::Mark: return fmt::format("mark {}{} to {}", what, here, level + 1);
        case StepKind::Reset: return fmt::format("reset depth and colour in {}{}", what, inside);
        case StepKind::Probe: return fmt::format("ask whether the mirror shows where {} lie far off{}", what, here);
        case StepKind::Blend: return fmt::format("blend {}{}{}", what, unlit, inside);
        case StepKind::Seal: return fmt::format("seal {}{} to {}", what, inside, level);
        case StepKind::BlendAndSeal: return fmt::format("blend and seal {}{}{} to {}", what, unlit, inside, level);
        case StepKind::Transparent:
            return fmt::format("draw {}see-through {}{}", step.state.cull == Cull::Front ? "the back faces of " : "",
                               what, here);
        case StepKind::ExpectLight: return fmt::format("set the shadow bit on {} for {}{}", what, lightOf(step), here);
        case StepKind::CastShadows:
            return fmt::format("cast shadows of {} on {}{}", what, nameOf(plan, step.shadow->receiver), here);
        case StepKind::AddLight: return fmt::format("add {} to {} outside its shadows{}", lightOf(step), what, here);
        default: return "draw guide lines";
    }
}

std::string describe(const FramePlan& plan, const View& view) {
    if (view.level == 0) return "the camera's view";
    const std::string mirror = nameOf(plan, view.mirrors.back().object);
    if (view.level == 1) return fmt::format("the view in {}", mirror);
    return fmt::format("the view in {}, seen in {}, level {}", mirror,
                       nameOf(plan, plan.views[view.outer].mirrors.back().object), view.level);
}

std::vector<std::string> glCallsOf(const PipelineState& state) {
    std::vector<std::string> calls;
    addStencilCalls(calls, state.stencil);
    addDepthCalls(calls, state.depth);
    calls.emplace_back(state.writeColor ? "glColorMask(1, 1, 1, 1)" : "glColorMask(0, 0, 0, 0)");
    calls.push_back(enable("GL_BLEND", state.blend != Blend::Off));
    if (state.blend != Blend::Off)
        calls.push_back(fmt::format("glBlendFunc(GL_SRC_ALPHA, {})",
                                    state.blend == Blend::Add ? "GL_ONE" : "GL_ONE_MINUS_SRC_ALPHA"));
    calls.push_back(enable("GL_CULL_FACE", state.cull != Cull::None));
    if (state.cull != Cull::None)
        calls.emplace_back(state.cull == Cull::Back ? "glCullFace(GL_BACK)" : "glCullFace(GL_FRONT)");
    calls.emplace_back(state.frontFace == Winding::Clockwise ? "glFrontFace(GL_CW)" : "glFrontFace(GL_CCW)");
    calls.push_back(enable("GL_CLIP_PLANE0", state.clip));
    if (const auto& box = state.scissor)
        calls.push_back(fmt::format("glScissor({}, {}, {}, {})", box->x, box->y, box->width, box->height));
    return calls;
}

}  // namespace mirrorlab
