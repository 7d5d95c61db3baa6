#include "inspect/footprint.hpp"

#include "plan/surface_state.hpp"

namespace mirrorlab {

FramePlan planFootprint(FramePlan plan, std::size_t index) {
    plan.steps.resize(index + 1);
    for (Step& step : plan.steps) {
        auto* clear = std::get_if<Clear>(&step.work);
        if (clear != nullptr) clear->color = black;
        step.state.writeColor = (clear != nullptr && step.state.writeColor) || &step == &plan.steps.back();
    }
    plan.steps.back().state.blend = Blend::Off;
    plan.steps.back().state.fog.reset();
    if (const auto* overlay = std::get_if<TexturedOverlay>(&plan.steps.back().work))
        plan.steps.back().work = Draws{overlay->shape};
    if (auto* draws = std::get_if<Draws>(&plan.steps.back().work))
        for (Draw& draw : *draws) draw = silhouetteOf(draw, white);
    return plan;
}

Image tinted(Image picture, const Image& footprint) {
    const int reach = 1 + picture.height / 700;
    const auto touched = [&](int x, int y) {
        return footprint.at(std::clamp(x, 0, footprint.width - 1), std::clamp(y, 0, footprint.height - 1)).r > 127;
    };
    for (int y = 0; y < picture.height; ++y)
        for (int x = 0; x < picture.width; ++x) {
            if (!touched(x, y)) continue;
            const bool inside =
                touched(x - reach, y) && touched(x + reach, y) && touched(x, y - reach) && touched(x, y + reach);
            picture.at(x, y) = toPixel(mix(toColor(picture.at(x, y)), footprintColor, inside ? 0.2F : 1));
        }
    return picture;
}

}  // namespace mirrorlab
