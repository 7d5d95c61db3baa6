#pragma once

#include "gl/renderer.hpp"
#include "io/files.hpp"
#include "ui/workbench.hpp"

namespace mirrorlab {

enum class Backdrop { Blank, Picture };

/// Draws a workbench, in the current GLUT window or into a file. It owns all of the window's GL objects.
class Screen {
public:
    Screen();

    /// The picture, the selection and the HUD.
    void draw(Workbench& bench);
    /// A few words on what the window is waiting for.
    void drawNotice(Workbench& bench, const std::string& text, Backdrop backdrop);
    /// The picture alone.
    void saveScreenshot(Workbench& bench, const fs::path& file);
    void saveReport(const Workbench& bench, const fs::path& folder);
    void forgetScenes() { renderer_.forgetScenes(); }

    /// Fits the canvas to the workbench's viewport, and learns the stencil's depth. Throws if GL cannot hold it.
    const Canvas& canvasFor(Workbench& bench);

private:
    Canvas canvasInMemory(const Workbench& bench);

    Driver driver_;
    Renderer renderer_{driver_};
    std::optional<Canvas> canvas_;
};

}  // namespace mirrorlab
