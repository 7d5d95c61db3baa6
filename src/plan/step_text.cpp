#include "plan/step_text.hpp"

#include "plan/text.hpp"

namespace mirrorlab {
namespace {

std::string nameOf(const FramePlan& plan, ObjectId id) { return printable(plan.scene->objects[id].name, 40); }

std::string namesIn(const FramePlan& plan, const Step& step) {
    std::size_t count = 0;
    for (const Draw& draw : step.draws) count += draw.objectCount;
    if (count == 1) return nameOf(plan, step.draws.front().object);
    if (count == 2 && step.draws.size() == 2)
        return concat(nameOf(plan, step.draws[0].object), " and ", nameOf(plan, step.draws[1].object));
    return countOf(count, "object");
}

std::string lightOf(const Step& step) {
    std::size_t light = 0;
    while (!step.lighting.lights[light]) ++light;
    return concat("light ", light + 1);
}

std::string hex(unsigned bits) { return concat("0x", std::hex, std::uppercase, bits); }
std::string boolean(bool value) { return value ? "GL_TRUE" : "GL_FALSE"; }
std::string enable(std::string_view capability, bool on) {
    return concat(on ? "glEnable(" : "glDisable(", capability, ')');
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
    calls.push_back(concat("glStencilFunc(", stencil.testMask == 0 ? "GL_ALWAYS" : "GL_EQUAL", ", ", stencil.reference,
                           ", ", hex(stencil.testMask), ')'));
    calls.push_back(concat("glStencilOp(GL_KEEP, GL_KEEP, ", nameOf(stencil.onPass), ')'));
    calls.push_back(concat("glStencilMask(", hex(stencil.writeMask), ')'));
}

void addDepthCalls(std::vector<std::string>& calls, const DepthState& depth) {
    calls.push_back(enable("GL_DEPTH_TEST", depth.test != DepthTest::Off));
    if (depth.test == DepthTest::Off) return;
    calls.push_back(concat("glDepthFunc(", depth.test == DepthTest::Always ? "GL_ALWAYS" : "GL_LEQUAL", ')'));
    calls.push_back(concat("glDepthMask(", boolean(depth.write), ')'));
    if (depth.farthest) calls.emplace_back("glDepthRange(1, 1)");
    if (depth.bias != DepthBias::None)
        calls.push_back(concat("glPolygonOffset(", depth.biasFactor(), ", ", depth.biasUnits(), ')'));
}

}  // namespace

std::string describe(const FramePlan& plan, const Step& step) {
    const int level = plan.views[step.view].level;
    const std::string what = namesIn(plan, step);
    const std::string here = concat(", level ", level), inside = concat(", level ", level + 1);
    const std::string_view unlit = step.lighting.lights.all() ? "" : " without the light that casts shadows";
    switch (step.kind) {
        case StepKind::Clear: return "clear colour, depth and stencil";
        case StepKind::Mask:
            return concat("draw the ", findSetting("mask").valueIn(plan.settings), " into the mask bit");
        case StepKind::Opaque: return concat(level == 0 ? "draw " : "reflect ", what, unlit, here);
        case StepKind::Mark: return concat("mark ", what, here, " to ", level + 1);
        case StepKind::Reset: return concat("reset depth and colour in ", what, inside);
        case StepKind::Probe: return concat("ask whether the mirror shows where ", what, " lie far off", here);
        case StepKind::Blend: return concat("blend ", what, unlit, inside);
        case StepKind::Seal: return concat("seal ", what, inside, " to ", level);
        case StepKind::BlendAndSeal: return concat("blend and seal ", what, unlit, inside, " to ", level);
        case StepKind::Transparent:
            return concat("draw ", step.state.cull == Cull::Front ? "the back faces of " : "", "see-through ", what,
                          here);
        case StepKind::ExpectLight: return concat("set the shadow bit on ", what, " for ", lightOf(step), here);
        case StepKind::CastShadows:
            return concat("cast shadows of ", what, " on ", nameOf(plan, step.shadow->receiver), here);
        case StepKind::AddLight: return concat("add ", lightOf(step), " to ", what, " outside its shadows", here);
        default: return "draw guide lines";
    }
}

std::string describe(const FramePlan& plan, const View& view) {
    if (view.level == 0) return "the camera's view";
    const std::string mirror = nameOf(plan, view.mirrors.back().object);
    if (view.level == 1) return concat("the view in ", mirror);
    return concat("the view in ", mirror, ", seen in ", nameOf(plan, plan.views[view.outer].mirrors.back().object),
                  ", level ", view.level);
}

std::vector<std::string> glCallsOf(const PipelineState& state) {
    std::vector<std::string> calls;
    addStencilCalls(calls, state.stencil);
    addDepthCalls(calls, state.depth);
    calls.emplace_back(state.writeColor ? "glColorMask(1, 1, 1, 1)" : "glColorMask(0, 0, 0, 0)");
    calls.push_back(enable("GL_BLEND", state.blend != Blend::Off));
    if (state.blend != Blend::Off)
        calls.push_back(
            concat("glBlendFunc(GL_SRC_ALPHA, ", state.blend == Blend::Add ? "GL_ONE" : "GL_ONE_MINUS_SRC_ALPHA", ')'));
    calls.push_back(enable("GL_CULL_FACE", state.cull != Cull::None));
    if (state.cull != Cull::None)
        calls.emplace_back(state.cull == Cull::Back ? "glCullFace(GL_BACK)" : "glCullFace(GL_FRONT)");
    calls.emplace_back(state.frontFace == Winding::Clockwise ? "glFrontFace(GL_CW)" : "glFrontFace(GL_CCW)");
    calls.push_back(enable("GL_CLIP_PLANE0", state.clip));
    if (const auto& box = state.scissor)
        calls.push_back(concat("glScissor(", box->x, ", ", box->y, ", ", box->width, ", ", box->height, ')'));
    return calls;
}

}  // namespace mirrorlab
