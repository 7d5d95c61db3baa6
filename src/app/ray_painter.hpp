#pragma once

#include "app/overlay/picture_gui.hpp"
#include "gl/renderer.hpp"
#include "inspect/ray/beam_path.hpp"

namespace mirrorlab {

/// Draws the whole picture of a ray: the scene from outside, the diagram, the camera's own picture and the text.
/// The window, `render --ray` and the report all use it.
class RayPainter {
public:
    RayPainter(Driver& driver, Renderer& renderer) : driver_(driver), renderer_(renderer) {}

    /// Draws the camera's own picture, and keeps it for `paint`.
    void takeInset(Frame frame);
    void paint(const Frame& frame, const FollowedRay& ray, const Camera& outside, const Canvas& canvas);

    /// Both at once, for a line of sight, from the side that shows it best.
    Image pictureOf(const FramePlan& plan, PixelPlace pixel, const Canvas& canvas);

private:
    Driver& driver_;
    Renderer& renderer_;
    Image inset_;
    PictureGui gui_;
};

}  // namespace mirrorlab
