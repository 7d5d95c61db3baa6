#include "plan/step.hpp"

namespace mirrorlab {

bool Draw::operator==(const Draw& other) const {
    const bool hasSameMesh = mesh == other.mesh || (ownMesh && other.ownMesh && mesh->vertices == other.mesh->vertices);
    return hasSameMesh && material == other.material && meshToWorld == other.meshToWorld &&
           triangles == other.triangles;
}

void append(Steps& steps, Step step, Draw draw) {
    const bool isCutAway = step.state.scissor && step.state.scissor->empty();
    if (draw.triangles.count() == 0 || isCutAway) return;
    const auto continues = [&](const Step& last) {
        return std::holds_alternative<Draws>(last.work) && last.kind == step.kind && last.view == step.view &&
               last.state == step.state && last.lighting == step.lighting && last.intoTile == step.intoTile &&
               last.reflection == step.reflection && last.sides == step.sides;
    };
    if (steps.empty() || !continues(steps.back())) steps.push_back(std::move(step));
    std::get<Draws>(steps.back().work).push_back(std::move(draw));
}

}  // namespace mirrorlab
