#include "inspect/step_text.hpp"

#include <set>
#include <variant>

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

std::string nameOfBeam(const FramePlan& plan, std::size_t number) {
    const Beam& beam = plan.beams[number];
    const std::string source =
        beam.level > 1 ? nameOfBeam(plan, beam.outer) + " and" : fmt::format("light {}'s beam from", beam.light + 1);
    return source + ' ' + nameOf(plan, beam.mirror);
}

std::string mapOf(const FramePlan& plan, const Step& step) {
    const std::size_t tile = step.intoTile.value_or(0);
    const auto isEarlier = [&](const ShadowTile& other) {
        return other.hasMap() && other.light == plan.shadowTiles[tile].light &&
               other.beam == plan.shadowTiles[tile].beam;
    };
    const auto number = 1 + std::count_if(plan.shadowTiles.begin(),
                                          plan.shadowTiles.begin() + static_cast<std::ptrdiff_t>(tile), isEarlier);
    if (const auto beam = plan.shadowTiles[tile].beam)
        return fmt::format("shadow map {} of {}", number, nameOfBeam(plan, *beam));
    return fmt::format("shadow map {} of light {}", number, plan.shadowTiles[tile].light + 1);
}

std::string mirrorOf(const FramePlan& plan, const Step& step) {
    return nameOf(plan, plan.views[step.reflection].reflector.largest());
}

std::string_view verbFor(const Soften& work) {
    if (work.ripple == 0) return "blur";
    return work.blur == 0 ? "ripple" : "ripple and blur";
}

}  // namespace

std::string describe(const FramePlan& plan, const Step& step) {
    const int level = plan.views[step.view].level;
    const std::string what = namesIn(plan, step);
    const std::string here = fmt::format(", level {}", level), inside = fmt::format(", level {}", level + 1);
    const std::string_view unlit = step.lighting.lights.all() ? "" : " without the lights that come later";
    switch (step.kind) {
        case StepKind::Clear: return "clear colour, depth and stencil";
        case StepKind::ClearDepth: return "clear the depth, so that the largest mirror's copy lies over the others";
        case StepKind::Mask:
            return fmt::format("draw the {} into the mask bit", findSetting("mask").valueIn(plan.frame.settings));
        case StepKind::Opaque: return fmt::format("{}{}{}{}", level == 0 ? "draw " : "reflect ", what, unlit, here);
        case StepKind::Mark: return fmt::format("mark {}{} to {}", what, here, level + 1);
        case StepKind::Reset: return fmt::format("reset depth and colour in {}{}", what, inside);
        case StepKind::Blend: return fmt::format("blend {}{}{}", what, unlit, inside);
        case StepKind::Seal: return fmt::format("seal {}{} to {}", what, inside, level);
        case StepKind::BlendAndSeal: return fmt::format("blend and seal {}{}{} to {}", what, unlit, inside, level);
        case StepKind::Probe: return fmt::format("ask where the mirror shows{}", here);
        case StepKind::Transparent:
            return fmt::format("draw {}see-through {}{}", step.state.cull == Cull::Front ? "the back faces of " : "",
                               what, here);
        case StepKind::CopyPixels: return fmt::format("keep a copy of the pixels of {}{}", mirrorOf(plan, step), here);
        case StepKind::Soften:
            return fmt::format("{} the reflection in {}{}", verbFor(std::get<Soften>(step.work)), mirrorOf(plan, step),
                               here);
        case StepKind::Composite: return fmt::format("blend the kept pixels back over {}{}", what, inside);
        case StepKind::CubeMap:
            return "draw a cube map from the middle of " + nameOf(plan, std::get<CubeMap>(step.work).object);
        case StepKind::CurvedReflection: return fmt::format("blend its surroundings over {}{}", what, here);
        case StepKind::Sky: return "draw the sky behind everything" + here;
        case StepKind::ClearShadowMap: return "clear " + mapOf(plan, step);
        case StepKind::OpenAperture: return "draw the lit part of the mirror into " + mapOf(plan, step);
        case StepKind::CastShadows: return fmt::format("draw the depth of {} into {}", what, mapOf(plan, step));
        case StepKind::AddLight:
            if (const auto& beam = step.lighting.beam)
                return fmt::format("add {} to {}{}", nameOfBeam(plan, beam->number), what, here);
            return fmt::format("add light {} to {}{}{}", step.lighting.firstLight() + 1, what,
                               !step.lighting.maps.empty() ? " outside its shadows" : "", here);
        case StepKind::ClearLitBit: return "clear the bit that kept the light from being added twice" + here;
        default: return "draw guide lines";
    }
}

std::string describe(const FramePlan& plan, const View& view) {
    if (view.level == 0) return "the camera's view";
    const std::string mirror = nameOf(plan, view.reflector.largest());
    if (view.level == 1) return fmt::format("the view in {}", mirror);
    return fmt::format("the view in {}, seen in {}, level {}", mirror,
                       nameOf(plan, plan.views[view.outer].reflector.largest()), view.level);
}

Listing listingOf(const Step& step, const std::vector<std::string>& calls,
                  const std::vector<std::string>& callsBefore) {
    Listing listing;
    std::multiset<std::string> unchanged(callsBefore.begin(), callsBefore.end());
    for (const std::string& call : calls) {
        const auto earlier = unchanged.find(call);
        listing.push_back({call, earlier == unchanged.end()});
        if (earlier != unchanged.end()) unchanged.erase(earlier);  // a second glScalef is new, though the first is not
    }
    // A flip is undone by loading the camera's matrix again, though that call reads the same as before.
    const bool undoesFlip = unchanged.contains("glScalef(1, -1, 1)");
    for (CodeLine& line : listing)
        if (undoesFlip && line.text == "glLoadMatrixd(worldToView)") line.isNew = true;

    // A stencil operation says little without its test.
    const bool changesStencil = step.kind == StepKind::Mark || step.kind == StepKind::Seal;
    for (CodeLine& line : listing)
        if (changesStencil && line.text.starts_with("glStencilFunc(")) line.isNew = true;

    std::size_t triangles = 0;
    for (const Draw& draw : step.draws()) triangles += draw.triangles.count();
    if (triangles > 0) listing.push_back({"// draw " + countOf(triangles, "triangle"), true});
    return listing;
}

int placeAmongFiveSteps(const FramePlan& plan, std::size_t index) {
    while (index > 0 && finishesStepBefore(plan.steps[index])) --index;
    const Step& step = plan.steps[index];
    if (step.intoTile || !plan.frame.settings.stencil) return 0;
    switch (step.kind) {
        case StepKind::Mark: return 1;
        case StepKind::Reset: return 2;
        case StepKind::Blend:
        case StepKind::BlendAndSeal:
        case StepKind::Composite: return 4;
        case StepKind::Seal: return 5;
        case StepKind::CopyPixels: return 0;
        case StepKind::Soften: return 3;
        default: return step.view != 0 ? 3 : 0;
    }
}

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
            return "The stencil goes up by one wherever the mirror is seen. GL_REPLACE would do for one floor, but "
                   "GL_INCR can count mirrors in mirrors.";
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
