#include "gl/pipeline.hpp"

namespace mirrorlab {
namespace {

GLenum toGl(StencilOp op) {
    switch (op) {
        case StencilOp::Zero: return GL_ZERO;
        case StencilOp::Replace: return GL_REPLACE;
        case StencilOp::Increment: return GL_INCR;
        case StencilOp::Decrement: return GL_DECR;
        case StencilOp::Invert: return GL_INVERT;
        default: return GL_KEEP;
    }
}

GLboolean toGl(bool value) { return value ? GL_TRUE : GL_FALSE; }

void applyStencil(TranscribedGl& gl, const StencilState& stencil) {
    gl.setEnabled(GL_STENCIL_TEST, stencil.enabled());
    if (stencil.enabled()) {
        const GLenum test = stencil.testMask == 0 ? GL_ALWAYS : GL_EQUAL;
        gl.glStencilFunc(test, static_cast<GLint>(stencil.reference), stencil.testMask);
        // The stencil changes only where both the stencil test and the depth test pass.
        gl.glStencilOp(GL_KEEP, GL_KEEP, toGl(stencil.onPass));
    }
    gl.glStencilMask(stencil.writeMask);
}

void applyDepth(TranscribedGl& gl, const DepthState& depth) {
    gl.setEnabled(GL_DEPTH_TEST, depth.test != DepthTest::Off);
    if (depth.test != DepthTest::Off) gl.glDepthFunc(depth.test == DepthTest::Always ? GL_ALWAYS : GL_LEQUAL);
    gl.glDepthMask(toGl(depth.write));
    gl.glDepthRange(depth.farthest ? 1 : 0, 1);
    const bool isBiased = depth.bias != DepthBias{};
    gl.setEnabled(GL_POLYGON_OFFSET_FILL, isBiased);
    if (isBiased) gl.glPolygonOffset(depth.bias.slope, depth.bias.units);
}

void applyBlend(TranscribedGl& gl, Blend blend) {
    gl.setEnabled(GL_BLEND, blend != Blend::Off);
    switch (blend) {
        case Blend::Off: break;
        case Blend::Over: gl.glBlendFunc(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA); break;
        case Blend::Under: gl.glBlendFunc(GL_ONE_MINUS_SRC_ALPHA, GL_SRC_ALPHA); break;
        case Blend::Add: gl.glBlendFunc(GL_SRC_ALPHA, GL_ONE); break;
        case Blend::AddWhole: gl.glBlendFunc(GL_ONE, GL_ONE); break;
    }
}

void applyCull(TranscribedGl& gl, Cull cull) {
    gl.setEnabled(GL_CULL_FACE, cull != Cull::None);
    if (cull != Cull::None) gl.glCullFace(cull == Cull::Front ? GL_FRONT : GL_BACK);
}

void applyFog(TranscribedGl& gl, const std::optional<Fog>& fog) {
    gl.setEnabled(GL_FOG, fog.has_value());
    if (!fog) return;
    gl.glFogfv(GL_FOG_COLOR, rgba(fog->color));
    gl.glFogf(GL_FOG_DENSITY, fog->density);
}

/// The mirror has clip plane 0, and the sides of a shadow tile or a beam have the next five.
void applyClipSides(TranscribedGl& gl, PlaneMask sides) {
    for (GLenum side = 0; side < 5; ++side) {
        const bool clips = ((sides >> side) & 1U) != 0;
        if (clips)
            gl.glEnable(GL_CLIP_PLANE1 + side);
        else
            glDisable(GL_CLIP_PLANE1 +
                      side);  // not through `gl`, or the stepper would list five of these at every step
    }
}

void applyScissor(TranscribedGl& gl, const std::optional<Rect>& box) {
    gl.setEnabled(GL_SCISSOR_TEST, box.has_value());
    if (box) gl.glScissor(box->x, box->y, box->width, box->height);
}

}  // namespace

void applyState(TranscribedGl& gl, const PipelineState& wanted, const PipelineState* current) {
    const auto differs = [&](auto member) { return current == nullptr || wanted.*member != current->*member; };
    const GLboolean color = toGl(wanted.writeColor);
    using State = PipelineState;

    if (differs(&State::stencil)) applyStencil(gl, wanted.stencil);
    if (differs(&State::depth)) applyDepth(gl, wanted.depth);
    if (differs(&State::writeColor)) gl.glColorMask(color, color, color, color);
    if (differs(&State::blend)) applyBlend(gl, wanted.blend);
    if (differs(&State::cull)) applyCull(gl, wanted.cull);
    if (differs(&State::frontFace)) gl.glFrontFace(wanted.frontFace == Winding::Clockwise ? GL_CW : GL_CCW);
    if (differs(&State::lightBothSides)) gl.glLightModeli(GL_LIGHT_MODEL_TWO_SIDE, toGl(wanted.lightBothSides));
    if (differs(&State::clip)) gl.setEnabled(GL_CLIP_PLANE0, wanted.clip);
    if (differs(&State::clipSides)) applyClipSides(gl, wanted.clipSides);
    if (differs(&State::fog)) applyFog(gl, wanted.fog);
    if (differs(&State::clampDepth) && hasDepthClamp()) gl.setEnabled(GL_DEPTH_CLAMP, wanted.clampDepth);
    if (differs(&State::wireframe)) gl.glPolygonMode(GL_FRONT_AND_BACK, wanted.wireframe ? GL_LINE : GL_FILL);
    if (differs(&State::scissor)) applyScissor(gl, wanted.scissor);
}

void applyOverlayState() {
    PipelineState state;
    state.depth = noDepth;
    TranscribedGl gl;
    applyState(gl, state, nullptr);
}

}  // namespace mirrorlab
