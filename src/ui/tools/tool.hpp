// The window's tools for learning: the stepper, the observer and the ray. Each takes the whole picture, so only one can
// be open. A new tool is one more class in this folder, and a line in the command table.
#pragma once

#include <memory>
#include <string>
#include <utility>
#include <vector>

#include "inspect/buffer_picture.hpp"
#include "inspect/listing.hpp"
#include "inspect/ray/beam_path.hpp"
#include "inspect/stencil_view.hpp"
#include "ui/tools/outside_rig.hpp"

namespace mirrorlab {

class Workbench;
struct Hud;

/// What a tool draws with, since a tool knows nothing of GL.
class Painter {
public:
    /// What only drawing a step can tell.
    struct StepFacts {
        Listing calls{};
        std::vector<LegendEntry> legend{};
    };

    virtual ~Painter() = default;

    virtual void draw(FramePlan plan) = 0;
    /// One buffer, as it is after the step at that index.
    virtual StepFacts drawStep(const FramePlan& plan, std::size_t index, Buffer buffer) = 0;
    virtual void drawRay(const FramePlan& plan, const FollowedRay& ray, const Camera& outside) = 0;
};

/// As it stands here, each function does what the window does with no tool. A tool overrides the few that it needs.
/// It is always given the plan of the exact frame, however slow that is.
class Tool {
public:
    struct Traits {
        bool hasPanel = false;        // beside the picture
        bool takesArrowKeys = false;  // to advance, unless an object is selected
        bool textIsAllHints = false;  // so that a recording leaves it out
    };

    virtual ~Tool() = default;
    virtual std::unique_ptr<Tool> copy() const = 0;
    virtual Traits traits() const { return {}; }

    // The frame.

    /// The settings that hold while it is open.
    virtual Settings adjusted(Settings settings) const { return settings; }
    /// Is shown each new plan, before that is drawn.
    virtual void fitTo(const FramePlan& /*plan*/) {}
    virtual void draw(FramePlan plan, Painter& painter) { painter.draw(std::move(plan)); }
    virtual FramePlan stencilViewOf(const FramePlan& plan) const { return planStencilView(plan, false); }
    /// What it shows, in words. The window draws the picture again when they change.
    virtual std::string state() const { return ""; }
    /// Its own camera, if it shows the scene from outside.
    virtual OutsideRig* outside() { return nullptr; }

    // The input. Each of these returns whether the tool has taken it. Positions count from the top left.

    virtual bool advance(std::ptrdiff_t /*steps*/) { return false; }
    virtual bool hover(Vec2 /*position*/, const Viewport& /*picture*/) { return false; }
    virtual bool click(Vec2 /*position*/, const Viewport& /*picture*/) { return false; }

    // The text over the picture.

    virtual void write(Hud& /*hud*/, const Workbench& /*bench*/) const {}
};

class NoTool final : public Tool {
public:
    std::unique_ptr<Tool> copy() const override { return std::make_unique<NoTool>(); }
};

}  // namespace mirrorlab
