#include "inspect/step_reason.hpp"

#include <variant>

namespace mirrorlab {
namespace {

std::string_view reasonForOpaque(const Step& step, const Settings& settings) {
    if (step.view == 0 && !settings.stencil)
        return "The real things are drawn unflipped, and only the depth test sorts them from their copies.";
    if (step.view == 0) return "Solid things come first, so that their depth tells which parts of a mirror they hide.";
    if (!settings.stencil)
        return "A reflection is the scene drawn again, flipped; with no stencil, nothing keeps it inside the mirror.";
    return "A reflection is the scene drawn again, flipped in the mirror's plane, and only in the marked pixels.";
}

std::string_view reasonForBlend(const Settings& settings) {
    if (!settings.blending) return "With blending off, the mirror's own surface covers its reflection.";
    return "No mirror is perfect, so its own surface is laid over the reflection, with an alpha of 1 - reflectivity.";
}

std::string_view reasonForClearingMap(const Step& step) {
    const auto* clear = std::get_if<Clear>(&step.work);
    if (clear != nullptr && clear->depth == 0)
        return "A beam's map starts all in shadow, because its light can come only through the mirror.";
    return "A shadow map starts empty, with nothing in the way of the light.";
}

}  // namespace

std::string_view reasonFor(const Step& step, const Settings& settings) {
    switch (step.kind) {
        case StepKind::Clear: return "The buffers still hold the last frame, so they are wiped first.";
        case StepKind::ClearDepth: return "With no stencil the copies overlap, and would hide the largest mirror's.";
        case StepKind::Mask: return "Later steps test this stencil bit, and draw nothing where it is set.";
        case StepKind::Opaque: return reasonForOpaque(step, settings);
        case StepKind::Mark:
            return "The reflection must stay inside the mirror, so the stencil goes up by one wherever the mirror "
                   "can be seen.";
        case StepKind::Reset:
            return "What stands behind the mirror was drawn here already, and would hide the reflection.";
        case StepKind::Blend: return reasonForBlend(settings);
        case StepKind::Seal:
            return "The mirror gets its own depth and the stencil goes back down, so that later steps treat it as "
                   "a solid thing.";
        case StepKind::BlendAndSeal: return "The blend and the seal draw the same triangles, so one draw does both.";
        case StepKind::Transparent:
            return "A see-through thing is mixed with what lies behind it, so that must be drawn first.";
        case StepKind::CopyPixels: return "The reset will wipe these pixels, but they must still show in the end.";
        case StepKind::Soften:
            return "A rough or wavy surface scatters the light, so the sharp reflection is redrawn to match.";
        case StepKind::Composite:
            return "The surface both shows and reflects, so the kept pixels are mixed with the reflection.";
        case StepKind::CubeMap:
            return "A curved mirror has no one plane to flip in, so it needs six pictures of what is around it.";
        case StepKind::CurvedReflection:
            return "Each point of a curved mirror looks up its reflected direction in the cube map.";
        case StepKind::Sky: return "The sky is farther than everything, so it fills only the pixels that are empty.";
        case StepKind::ClearShadowMap: return reasonForClearingMap(step);
        case StepKind::OpenAperture:
            return "A beam starts only where the light strikes the mirror, so that part of its map is opened.";
        case StepKind::CastShadows:
            return "The light reaches only what is nearest to it, so that depth is kept: all behind it is in shadow.";
        case StepKind::AddLight:
            if (step.lighting.beam)
                return "A mirror throws light as if from the light's image behind it, so that is added as one more "
                       "light.";
            return "This light was left out before, so that it can be added just where it reaches.";
        case StepKind::ClearLitBit: return "The next light needs the same stencil bit, so it goes back to 0.";
        case StepKind::Probe: return "A far crowd need not be drawn where nearer things cover the mirror.";
        case StepKind::Lines: return "These lines only explain the picture, and are no part of the scene.";
        default: return "It prepares a buffer that a later step needs.";
    }
}

}  // namespace mirrorlab
