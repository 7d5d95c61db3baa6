#include "optimise/optimise.hpp"

#include "optimise/shortcuts.hpp"

namespace mirrorlab {

FramePlan optimise(FramePlan plan) {
    const Settings& settings = plan.frame.settings;
    if (plan.steps.empty() || !settings.shortcuts || settings.visibility < Visibility::Clusters) return plan;
    skipNeedlessResets(plan);
    plan.steps = sealWhileBlending(std::move(plan.steps));
    for (Step& step : plan.steps)
        if (auto* cube = std::get_if<CubeMap>(&step.work)) {
            std::vector<FramePlan> faces = *cube->faces;
            for (FramePlan& face : faces) face = optimise(std::move(face));
            cube->faces = std::make_shared<const std::vector<FramePlan>>(std::move(faces));
        }
    return plan;
}

}  // namespace mirrorlab
