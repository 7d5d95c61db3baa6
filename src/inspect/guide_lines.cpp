#include "inspect/guide_lines.hpp"

#include "inspect/motion_lines.hpp"

namespace mirrorlab {
namespace {

void addHighlight(Lines& lines, ObjectId id, const Frame& frame) {
    constexpr Color amber{1, 0.8F, 0.2F};
    constexpr double axisPixels = 60;
    const Hierarchy& objects = frame.objects();
    if (objects[id].mesh)
        addBoxLines(lines, objects[id].mesh->bounds, objects.meshToWorld(id), amber);
    else
        addBoxLines(lines, objects.tree().nodeOf(id).whole, {}, amber);

    const Matrix& joint = objects.objectToWorld(id);
    const double size = distance(joint.position(), frame.camera.eye()) * axisPixels / frame.focalLength();
    constexpr std::array<Color, 3> colors{{{1, 0.3F, 0.3F}, {0.3F, 1, 0.3F}, {0.4F, 0.6F, 1}}};
    for (std::size_t axis = 0; axis < 3; ++axis)
        lines.push_back({joint.position(), joint.position() + normalized(joint.axis(axis)) * size, colors[axis]});
}

}  // namespace

void addBoxLines(std::vector<Line>& lines, const Bounds& box, const Matrix& boxToWorld, Color color) {
    if (box.empty()) return;
    const auto corners = box.corners();
    for (std::size_t from = 0; from < corners.size(); ++from)
        for (const std::size_t axis : {1U, 2U, 4U})
            if ((from & axis) == 0)
                lines.push_back({corners[from] * boxToWorld, corners[from | axis] * boxToWorld, color});
}

Step guideLineStep(Lines lines) {
    Step step{.kind = StepKind::Lines, .work = std::move(lines)};
    step.state.depth = noDepth;
    return step;
}

FramePlan withGuides(FramePlan plan, ObjectId selected) {
    Lines lines;
    if (plan.frame.settings.skeletons) lines = skeletonsAndPathsIn(plan.frame);
    if (selected != noObject) addHighlight(lines, selected, plan.frame);
    if (!lines.empty()) plan.steps.push_back(guideLineStep(std::move(lines)));
    return plan;
}

}  // namespace mirrorlab
