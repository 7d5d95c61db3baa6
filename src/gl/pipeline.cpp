#include "gl/pipeline.hpp"

#include "gl/gl.hpp"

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

void applyStencil(const StencilState& stencil) {
    setEnabled(GL_STENCIL_TEST, stencil.enabled());
    glStencilFunc(stencil.testMask == 0 ? GL_ALWAYS : GL_EQUAL, static_cast<GLint>(stencil.reference),
                  stencil.testMask);
    glStencilOp(GL_KEEP, GL_KEEP, toGl(stencil.onPass));
    glStencilMask(stencil.writeMask);
}

void applyDepth(const DepthState& depth) {
    setEnabled(GL_DEPTH_TEST, depth.test != DepthTest::Off);
    glDepthFunc(depth.test == DepthTest::Always ? GL_ALWAYS : GL_LEQUAL);
    glDepthMask(toGl(depth.write));
    glDepthRange(depth.farthest ? 1 : 0, 1);
    setEnabled(GL_POLYGON_OFFSET_FILL, depth.bias != DepthBias::None);
    glPolygonOffset(depth.biasFactor(), depth.biasUnits());
}

void applyBlend(Blend blend) {
    setEnabled(GL_BLEND, blend != Blend::Off);
    glBlendFunc(GL_SRC_ALPHA, blend == Blend::Add ? GL_ONE : GL_ONE_MINUS_SRC_ALPHA);
}

void applyCull(Cull cull) {
    setEnabled(GL_CULL_FACE, cull != Cull::None);
    glCullFace(cull == Cull::Front ? GL_FRONT : GL_BACK);
}

void applyScissor(const std::optional<Rect>& box) {
    setEnabled(GL_SCISSOR_TEST, box.has_value());
    if (box) glScissor(box->x, box->y, box->width, box->height);
}

}  // namespace

void applyState(const PipelineState& wanted, const PipelineState* current) {
    const auto differs = [&](auto member) { return current == nullptr || wanted.*member != current->*member; };
    const GLboolean color = toGl(wanted.writeColor);
    using State = PipelineState;

    if (differs(&State::stencil)) applyStencil(wanted.stencil);
    if (differs(&State::depth)) applyDepth(wanted.depth);
    if (differs(&State::writeColor)) glColorMask(color, color, color, color);
    if (differs(&State::blend)) applyBlend(wanted.blend);
    if (differs(&State::cull)) applyCull(wanted.cull);
    if (differs(&State::frontFace)) glFrontFace(wanted.frontFace == Winding::Clockwise ? GL_CW : GL_CCW);
    if (differs(&State::lightBothSides)) glLightModeli(GL_LIGHT_MODEL_TWO_SIDE, toGl(wanted.lightBothSides));
    if (differs(&State::clip)) setEnabled(GL_CLIP_PLANE0, wanted.clip);
    if (differs(&State::clampDepth) && hasDepthClamp()) setEnabled(GL_DEPTH_CLAMP, wanted.clampDepth);
    if (differs(&State::wireframe)) glPolygonMode(GL_FRONT_AND_BACK, wanted.wireframe ? GL_LINE : GL_FILL);
    if (differs(&State::scissor)) applyScissor(wanted.scissor);
}

}  // namespace mirrorlab
