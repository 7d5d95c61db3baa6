#pragma once

#include <optional>

#include "inspect/ray/ray_view.hpp"
#include "text/text.hpp"
#include "ui/hud.hpp"

namespace mirrorlab {

/// Shows from outside the line of sight through the pixel that the user points at, in the camera's small picture.
class RayFollower final : public Tool {
public:
    std::unique_ptr<Tool> copy() const override { return std::make_unique<RayFollower>(*this); }
    Traits traits() const override { return {.textIsAllHints = true}; }

    /// Its picture holds text, which must stay sharp.
    Settings adjusted(Settings settings) const override {
        settings.adaptive = false;
        return settings;
    }

    void fitTo(const FramePlan& plan) override {
        const Viewport& picture = plan.frame.viewport;
        if (!pixel_ || pixel_->x >= picture.width || pixel_->y >= picture.height) pixel_ = tellingPixel(plan);
        shown_ = followRay(plan, *pixel_, beam_);
        rig_.keepInView(subjectOf(shown_.path, plan.frame));
    }

    void draw(FramePlan plan, Painter& painter) override { painter.drawRay(plan, shown_, rig_.camera()); }

    std::string state() const override {
        return pixel_ ? fmt::format("beam {} at pixel {}, {}", beam_, pixel_->x, pixel_->y) : "any ray";
    }

    OutsideRig* outside() override { return &rig_; }

    /// It takes the pointer over the small picture.
    bool hover(Vec2 position, const Viewport& picture) override {
        const Rect inset = insetOf(picture);
        const Vec2 share{(position.x + 0.5 - inset.x) / inset.width, (position.y + 0.5 - inset.y) / inset.height};
        const bool isOnInset = share.x >= 0 && share.x < 1 && share.y >= 0 && share.y < 1;
        if (isOnInset && !isPinned_)
            pixel_ = PixelPlace{static_cast<int>(share.x * picture.width), static_cast<int>(share.y * picture.height)};
        return isOnInset;
    }

    /// A click in the small picture pins the ray there and finds the best side for it. The next click lets it go.
    bool click(Vec2 position, const Viewport& picture) override {
        if (!hover(position, picture)) return true;
        isPinned_ = !isPinned_;
        if (isPinned_)
            rig_ = {};
        else
            hover(position, picture);
        return true;
    }

    void write(Hud& hud, const Workbench& bench) const override {
        hud.tool.add(Tone::Heading,
                     fmt::format("Follow a {}: {}", beam_ > 0 ? "beam" : "ray",
                                 isPinned_ ? "click the small picture to let it go" : "point at the small picture"));
        if (beam_ > 0 && shown_.beamCount == 0)
            hud.tool.add(Tone::Alarm, bench.settings().lightBounces == 0
                                          ? "There are no beams while light bounces are 0."
                                          : "No beam lights that point, so this is its line of sight.");
        hud.tool.add(Tone::Quiet, fmt::format("Click: {}   Drag: turn either picture   {}Esc: leave",
                                              isPinned_ ? "let go" : "pin", hintOnBeams()));
    }

    /// After the last of them comes the line of sight again.
    void nextBeam() {
        beam_ = beam_ > 0 && beam_ >= shown_.beamCount ? 0 : beam_ + 1;
        rig_ = {};
    }

    const FollowedRay& shown() const { return shown_; }

private:
    std::string_view hintOnBeams() const {
        if (beam_ == 0) return shown_.beamCount > 0 ? "Shift+l: the beam that lights it   " : "";
        return beam_ < shown_.beamCount ? "Shift+l: the next beam   " : "Shift+l: the line of sight   ";
    }

    OutsideRig rig_;
    std::optional<PixelPlace> pixel_;  // until the user points, `fitTo` chooses one
    bool isPinned_ = false;
    std::size_t beam_ = 0;  // which of the beams there is wanted, from 1; or 0, for the line of sight
    FollowedRay shown_;
};

}  // namespace mirrorlab
