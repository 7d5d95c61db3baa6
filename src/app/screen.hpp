#pragma once

#include "gl/renderer.hpp"
#include "io/files.hpp"
#include "ui/workbench.hpp"

namespace mirrorlab {

/// Draws a workbench, in the current GLUT window or into a file. It owns all of the window's GL objects.
class Screen {
public:
    Screen();

    /// The picture, the selection and the HUD.
    void draw(Workbench& bench);
    /// The picture alone.
    void saveScreenshot(Workbench& bench, const fs::path& file);
    void saveReport(Workbench& bench, const fs::path& folder);
    void forgetScenes() { renderer_.forgetScenes(); }

    /// Fits the canvas to the workbench's viewport, and learns the stencil's depth. Throws if GL cannot hold it.
    const Canvas& canvasFor(Workbench& bench);

private:
    BufferPicture drawInMemory(const Workbench& bench, const FramePlan& picture);

    Driver driver_;
    Renderer renderer_{driver_};
    std::optional<Canvas> canvas_;
};

}  // namespace mirrorlab
