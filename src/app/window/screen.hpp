#pragma once

#include "gl/renderer.hpp"
#include "io/files.hpp"
#include "ui/hud.hpp"

namespace mirrorlab {

enum class Backdrop { Blank, Picture };

/// Draws a workbench, in the current GLUT window or into a file. It owns the GL objects of the window's picture.
class Screen {
public:
    Screen();

    /// The picture, the selection and the HUD, which keeps clear of so much on the left and on the right.
    void draw(Workbench& bench, std::pair<int, int> edges = {});
    /// A few words on what the window is waiting for.
    void drawNotice(Workbench& bench, const std::string& text, Backdrop backdrop);
    /// The picture alone.
    void saveScreenshot(Workbench& bench, const fs::path& file);
    std::string drawReport(const Workbench& bench);
    void forgetScenes() { renderer_.forgetScenes(); }

    /// Fits the canvas to the workbench's viewport, and learns the stencil's depth. Throws if GL cannot hold it.
    const Canvas& canvasFor(Workbench& bench);

private:
    /// All that a plain picture depends on.
    struct Subject {
        std::size_t readings, moves;
        double seconds;
        Matrix worldToView;
        double fov;
        Settings settings;
        ObjectId selected;

        bool operator==(const Subject&) const = default;
    };

    void drawPicture(Workbench& bench, const Canvas& canvas);
    Canvas canvasInMemory(const Workbench& bench);

    Driver driver_;
    Renderer renderer_{driver_};
    std::optional<Canvas> canvas_;
    std::optional<Subject> onCanvas_;
    FramePlan plan_;
    FrameOutcome outcome_;
};

}  // namespace mirrorlab
