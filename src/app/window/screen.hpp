#pragma once

#include <chrono>

#include "app/paced_drawing.hpp"
#include "io/files.hpp"
#include "ui/hud.hpp"

namespace mirrorlab {

enum class Backdrop { Blank, Picture };

/// Draws a workbench, in the current GLUT window or into a file. It owns the GL objects of the window's picture.
class Screen {
public:
    Screen();

    /// The picture, the selection and the HUD, which keeps clear of so much on the left and on the right.
    void draw(Workbench& bench, std::pair<int, int> edges);
    /// A few words on what the window is waiting for.
    void drawNotice(Workbench& bench, const std::string& text, Backdrop backdrop);
    /// The picture alone.
    void saveScreenshot(Workbench& bench, const fs::path& file);
    std::string drawReport(const Workbench& bench);
    void forgetScenes();
    /// Whether the last picture was drawn in haste, and an exact one is still to come.
    bool isRough() const { return onCanvas_ && paced_.isRough(); }

    /// Fits the canvas to the workbench's viewport, and learns the stencil's depth. Throws if GL cannot hold it.
    const Canvas& canvasFor(Workbench& bench);

private:
    /// All that the picture depends on, but for the stepper.
    struct Subject {
        double seconds;
        std::tuple<std::size_t, std::size_t, Matrix, Matrix> view;
        std::tuple<Settings, ObjectId, std::optional<std::size_t>, std::optional<ViewId>> choices;

        explicit Subject(const Workbench& bench);
        bool operator==(const Subject&) const = default;
    };

    void drawStep(Workbench& bench, const Canvas& canvas);
    void drawPicture(Workbench& bench, const Canvas& canvas, Change change);
    Change changeSince(const Subject& last, const Subject& now) const;
    Canvas canvasInMemory(const Workbench& bench);

    Driver driver_;
    Renderer renderer_{driver_};
    PacedDrawing paced_{driver_, renderer_};
    std::chrono::steady_clock::time_point lastMotion_, lastViewChange_;
    std::optional<Canvas> canvas_;
    std::optional<Subject> onCanvas_;
    FramePlan plan_;
    FrameOutcome outcome_;
};

}  // namespace mirrorlab
