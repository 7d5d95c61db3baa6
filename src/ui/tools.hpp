// The window's tools for learning: the stepper, the observer, the ray and the lesson.
#pragma once

#include <optional>
#include <variant>

#include "inspect/buffer_picture.hpp"
#include "inspect/lesson.hpp"
#include "inspect/observer.hpp"
#include "inspect/stencil_view.hpp"
#include "ui/ray_follower.hpp"

namespace mirrorlab {

/// Shows one buffer after the frame's first steps.
struct Stepper {
    std::size_t stepsDone = 1;
    Buffer buffer = Buffer::Color;
    bool isPlaced = false;  // where it opens depends on the plan, so `Workbench::fitToolTo` puts it there

    bool operator==(const Stepper&) const = default;
};

/// Shows from outside what one of the frame's views sends to GL, with that view's frustum.
struct Observer {
    OutsideRig rig{};
    ViewId watched = 0;
};

using NoTool = std::monostate;
/// Each tool takes the whole picture, so only one can be open.
using Tool = std::variant<NoTool, Stepper, Observer, RayFollower>;

/// The plan as that tool shows it: cut short by the stepper, or seen from outside by the observer.
inline FramePlan throughTool(FramePlan plan, const Tool& tool) {
    if (const auto* observer = std::get_if<Observer>(&tool))
        return planObserver(plan, observer->watched, observer->rig.camera());
    if (const auto* stepper = std::get_if<Stepper>(&tool)) plan.steps.resize(stepper->stepsDone);
    return plan;
}

/// The stepper's stencil view is the buffer after its step. Any other shows all that the mirrors wrote on the way.
inline FramePlan planStencilView(const FramePlan& plan, const Tool& tool) {
    const bool isStepping = std::holds_alternative<Stepper>(tool);
    return isStepping ? planStencilView(throughTool(plan, tool), true) : planStencilView(plan, false);
}

/// Builds the technique up in stages. It only chooses settings, so it can stay open under a `Tool`.
struct Lesson {
    std::size_t stage = 0;
    Settings userSettings;  // which come back when the lesson is left
    // Working these two out takes pictures, so they are empty until `Workbench::fitLessonToScene`.
    std::optional<LessonFloor> floor{};
    std::optional<LessonRemark> remark{};
    std::size_t sceneRevision = 0;  // that they were worked out for
};

}  // namespace mirrorlab
