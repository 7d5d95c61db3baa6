#include "optimise/optimise.hpp"

#include "optimise/probes.hpp"
#include "optimise/shortcuts.hpp"

namespace mirrorlab {

FramePlan optimise(FramePlan plan) {
    const Settings& settings = plan.frame.settings;
    if (!settings.shortcuts || settings.visibility < Visibility::Clusters) return plan;
    plan.steps = skipNeedlessResets(std::move(plan.steps), plan.frame, plan.views);
    plan.steps = sealWhileBlending(std::move(plan.steps));
    plan.steps = probeFarBatches(std::move(plan.steps), plan.frame, plan.views);
    return plan;
}

}  // namespace mirrorlab
