#include "optimise/optimise.hpp"

#include "optimise/probes.hpp"
#include "optimise/shortcuts.hpp"
#include "optimise/trimming.hpp"

namespace mirrorlab {

FramePlan optimise(FramePlan plan) {
    if (plan.steps.empty() || !plan.frame.takesShortcuts()) return plan;
    trimToUncovered(plan);
    trimResets(plan);
    plan.steps = sealWhileBlending(std::move(plan.steps));
    probeFarBatches(plan);
    for (Step& step : plan.steps)
        if (auto* cube = std::get_if<CubeMap>(&step.work)) {
            std::vector<FramePlan> faces = *cube->faces;
            for (FramePlan& face : faces) face = optimise(std::move(face));
            cube->faces = std::make_shared<const std::vector<FramePlan>>(std::move(faces));
        }
    return plan;
}

}  // namespace mirrorlab
