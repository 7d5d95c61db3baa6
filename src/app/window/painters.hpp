// What the tools draw with.
#pragma once

#include "app/ray_painter.hpp"
#include "ui/tools/tool.hpp"

namespace mirrorlab {

/// For the window, and for a recording of it.
class CanvasPainter final : public Painter {
public:
    CanvasPainter(Driver& driver, Renderer& renderer, RayPainter& rayPainter, const Canvas& canvas)
        : driver_(driver), renderer_(renderer), rayPainter_(rayPainter), canvas_(canvas) {}

    ObjectId highlighted = noObject;
    bool keepsInset = false;  // whether the ray painter's small picture is still good

    void draw(FramePlan plan) override;
    StepFacts drawStep(const FramePlan& plan, std::size_t index, Buffer buffer) override;
    void drawRay(const FramePlan& plan, const FollowedRay& ray, const Camera& outside) override;

private:
    Driver& driver_;
    Renderer& renderer_;
    RayPainter& rayPainter_;
    const Canvas& canvas_;
};

/// A screenshot has no text, no highlight, and no tint on a step's pixels.
class ScreenshotPainter final : public Painter {
public:
    ScreenshotPainter(Driver& driver, Renderer& renderer) : driver_(driver), renderer_(renderer) {}

    Image picture;

    void draw(FramePlan plan) override;
    StepFacts drawStep(const FramePlan& plan, std::size_t index, Buffer buffer) override;
    void drawRay(const FramePlan& plan, const FollowedRay& /*ray*/, const Camera& /*outside*/) override { draw(plan); }

private:
    Driver& driver_;
    Renderer& renderer_;
};

}  // namespace mirrorlab
