#pragma once

#include <future>

#include "app/options.hpp"
#include "gl/offscreen_context.hpp"
#include "gl/renderer.hpp"

namespace mirrorlab {

/// A scene file or a student's program, and all that it takes to draw it with no window.
class HeadlessScene {
public:
    /// Throws if the command would write over a file that it reads.
    explicit HeadlessScene(const Options& options);

    const Scene& scene() const { return options_.game != nullptr ? options_.game->scene() : loaded_.scene; }
    Settings settings() const;
    /// It is empty for a program.
    const LoadedScene& loaded() const { return loaded_; }
    std::string title() const;

    /// From the scene's own camera.
    Frame frame() const { return {&scene(), scene().camera, settings(), canvas_.viewport()}; }
    /// With `view` in the place of the scene's own camera, if it is given. A program's clock cannot go back.
    FramePlan planAt(double seconds, const std::optional<Camera>& view = {});
    void warnIfNothingIsInView();

    Driver& driver() { return driver_; }
    Renderer& renderer() { return renderer_; }
    const Canvas& canvas() const { return canvas_; }

private:
    Options options_;
    std::future<LoadedScene> loading_;  // a file loads while the driver starts
    std::shared_ptr<void> context_ = openOffscreenContext();
    Driver driver_ = Driver::current(printWarning);
    LoadedScene loaded_;
    Canvas canvas_;
    Renderer renderer_{driver_};
};

}  // namespace mirrorlab
