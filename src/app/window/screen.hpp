#pragma once

#include <chrono>

#include "app/paced_canvas.hpp"
#include "io/files.hpp"
#include "ui/hud.hpp"

namespace mirrorlab {

/// The picture of a workbench in the current GLUT window. It owns the GL objects, and keeps the last picture, so that
/// the window can show it again under a new HUD.
class Screen {
public:
    Screen();

    /// The frame that has to be drawn now, in the quality that there is time for. Nothing, if the last picture is still
    /// good. Throws if GL cannot hold the window's picture.
    std::optional<Frame> nextFrame(Workbench& bench);
    /// Executes that frame's plan, or shows it through the stepper or the observer.
    void draw(FramePlan plan, Workbench& bench);
    /// Puts the last picture into the window, or a plain background if there is none.
    void show(const Workbench& bench) const;

    /// Whether another frame is due, though the user does nothing.
    bool needsAnotherFrame(const Workbench& bench) const;
    const FrameOutcome& outcome() const { return outcome_; }
    /// Null unless the setting asks for it.
    const Canvas* stencilView() const { return stencilView_.get(); }

    /// The picture alone.
    void saveScreenshot(Workbench& bench, const fs::path& file);
    std::string drawReport(const Workbench& bench);
    void forgetScenes();

private:
    using Clock = std::chrono::steady_clock;

    /// All that the picture depends on.
    struct Subject {
        double seconds;
        std::pair<std::size_t, std::size_t> scene;
        std::pair<Matrix, Matrix> cameras;
        Settings settings;
        ObjectId selected;
        std::optional<std::size_t> lessonStage;
        std::vector<ObjectId> lessonFloor;
        std::optional<ViewId> observed;
        std::optional<Workbench::Stepper> stepper;

        bool operator==(const Subject&) const = default;
    };

    Subject subjectOf(const Workbench& bench) const;
    Change changeUntil(const Subject& now) const;
    bool ripplesStandStill(const Workbench& bench) const;
    void drawStencilView(const FramePlan& plan, const Workbench& bench);
    void drawStep(const FramePlan& plan, const Workbench::Stepper& stepper);
    Canvas canvasInMemory(const Frame& frame);

    Driver driver_;
    Renderer renderer_{driver_};
    PacedCanvas canvas_{driver_, Canvas::Target::Window};
    std::unique_ptr<Canvas> stencilView_;
    std::optional<Subject> onCanvas_;
    bool hasPicture_ = false;
    Clock::time_point lastMotion_;
    FrameOutcome outcome_;
};

}  // namespace mirrorlab
