#include "app/ray_painter.hpp"

#include "app/overlay/ray_overlay.hpp"
#include "app/pictures_in_memory.hpp"
#include "gl/pipeline.hpp"
#include "inspect/ray/ray_diagram.hpp"
#include "inspect/ray/ray_view.hpp"
#include "optimise/optimise.hpp"

namespace mirrorlab {
namespace {

void drawAtTop(const Image& image, int left, const Canvas& canvas) {
    canvas.beginDrawing();
    applyOverlayState();
    glWindowPos2i(left, canvas.viewport().height);
    glPixelZoom(1, -1);  // an image starts with its top row
    glDrawPixels(image.width, image.height, GL_RGBA, GL_UNSIGNED_BYTE, image.pixels.data());
    glPixelZoom(1, 1);
}

}  // namespace

void RayPainter::takeInset(Frame frame) {
    const Rect inset = insetOf(frame.viewport);
    const Canvas canvas(driver_, Canvas::Target::Memory, inset.width, inset.height, frame.settings.antialiasing);
    frame.viewport = canvas.viewport();
    renderer_.execute(optimise(planFrame(frame)), canvas);
    inset_ = canvas.readColor();
}

void RayPainter::paint(const Frame& frame, const FollowedRay& ray, const Camera& outside, const Canvas& canvas) {
    const std::vector<RayRow> rows = rowsOf(ray, frame, thumbnailsBy(driver_, renderer_));
    const FramePlan view = planRayView(ray.path, frame, outside);
    const Rect inset = insetOf(frame.viewport);
    renderer_.execute(view, canvas);
    drawAtTop(inset_, inset.x, canvas);

    const FontSizes sizes = fontSizesFor(frame.viewport, frame.settings.textSize);
    gui_.paint(frame.viewport, sizes, [&] {
        showRayDiagram(diagramOf(ray.path, view.frame), {0, 0, inset.x, frame.viewport.height});
        const Rect rest = showRayRows(rows, inset,
                                      {inset.x + (ray.pixel.x + 0.5) * inset.width / frame.viewport.width,
                                       inset.y + (ray.pixel.y + 0.5) * inset.height / frame.viewport.height});
        if (rest.height > 7 * sizes.text) showRayDiagram(closeUpsOf(ray.path, rest), rest);
    });
}

Image RayPainter::pictureOf(const FramePlan& plan, PixelPlace pixel, const Canvas& canvas) {
    const FollowedRay ray = followRay(plan, pixel);
    takeInset(plan.frame);
    paint(plan.frame, ray, cameraShowing(subjectOf(ray.path, plan.frame)), canvas);
    return canvas.readColor();
}

}  // namespace mirrorlab
