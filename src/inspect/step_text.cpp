#include "inspect/step_text.hpp"

#include <set>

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

    std::size_t triangles = 0;
    for (const Draw& draw : step.draws()) triangles += draw.triangles.count();
    if (triangles > 0) listing.push_back({"// draw " + countOf(triangles, "triangle"), true});
    return listing;
}

}  // namespace mirrorlab
