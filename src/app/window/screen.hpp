#pragma once

#include <chrono>

#include "app/paced_canvas.hpp"
#include "app/ray_painter.hpp"
#include "ui/hud.hpp"

namespace mirrorlab {

/// Keeps the window's last picture, so that it can be shown again under a new HUD. It decides when a new picture is
/// needed, and how rough that must be to come in time.
class Screen {
public:
    Screen(Driver& driver, Renderer& renderer) : driver_(driver), renderer_(renderer) {}

    /// The frame that has to be drawn now, in the quality that there is time for. Nothing, if the last picture is still
    /// good. Throws if GL cannot hold the window's picture.
    std::optional<Frame> beginFrame(Workbench& bench);
    /// Takes what the HUD shows from that frame's plan: the statistics, the tool's subject and the stencil view.
    void inspect(const FramePlan& plan, Workbench& bench);
    /// What that frame is to be drawn on.
    const Canvas& canvas() const { return canvas_.current(); }
    /// Has the open tool draw its picture of that plan on the canvas.
    void drawWithTool(FramePlan plan, const Workbench& bench);
    void endFrame(const Workbench& bench);

    /// Puts the last picture into the window, or a plain background if there is none.
    void show(const Workbench& bench) const;
    /// Whether another frame is due, though the user does nothing.
    bool needsAnotherFrame(const Workbench& bench) const;
    /// Whether the last picture stands in for a first exact one, which may be slow to come.
    bool showsDraft() const { return lastChange_ == Change::WholeScene && canvas_.isRough(); }
    const FrameOutcome& outcome() const { return outcome_; }
    /// Null unless the setting asks for it.
    const Canvas* stencilView() const { return stencilView_.get(); }
    /// For another scene, which gets the exact picture however slow the last scene was.
    void startAfresh();

private:
    using Clock = std::chrono::steady_clock;

    /// All that the picture depends on.
    struct PictureInputs {
        Revision sceneRevision;
        double seconds;
        std::pair<Matrix, Matrix> cameras;
        Degrees fov;
        Settings settings;
        Capabilities capabilities;
        ObjectId selected;
        std::optional<std::size_t> lessonStage;
        std::vector<ObjectId> lessonFloor;
        std::string tool;  // its state

        bool operator==(const PictureInputs&) const = default;
    };

    PictureInputs inputsOf(const Workbench& bench) const;
    Change changeUntil(const PictureInputs& now, const std::string& sceneTitle) const;
    bool ripplesStandStill(const Workbench& bench) const;
    void drawStencilView(const FramePlan& plan, const Workbench& bench);

    Driver& driver_;
    Renderer& renderer_;
    PacedCanvas canvas_{driver_, Canvas::Target::Window};
    std::unique_ptr<Canvas> stencilView_;
    std::optional<PictureInputs> onCanvas_;
    RayPainter rayPainter_{driver_, renderer_};
    std::optional<PictureInputs> inRayInset_;
    bool hasPicture_ = false;
    std::optional<std::string> sceneTitle_;  // as the last frame was begun
    Change lastChange_ = Change::None;
    Clock::time_point lastMotion_;
    FrameOutcome outcome_;
};

}  // namespace mirrorlab
