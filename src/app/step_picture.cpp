#include "app/step_picture.hpp"

#include "app/pictures_in_memory.hpp"
#include "inspect/footprint.hpp"
#include "inspect/step_text.hpp"

namespace mirrorlab {

BufferPicture bufferAfter(const FramePlan& plan, std::size_t stepCount, Buffer buffer, Renderer& renderer,
                          const Canvas& canvas) {
    if (buffer == Buffer::Depth)
        renderer.execute(withOneDepthRange(plan), canvas, stepCount);
    else
        renderer.execute(plan, canvas, stepCount);
    if (stepCount == 0 || stepCount > plan.steps.size()) return readBuffer(canvas, buffer);
    const Step& last = plan.steps[stepCount - 1];
    const int width = canvas.viewport().width;
    const int height = canvas.viewport().height;
    if (last.intoTile && buffer == Buffer::Depth)
        return framed(shadowMapPicture(renderer.readShadowMap(*last.intoTile)), width, height);
    if (const auto* cube = std::get_if<CubeMap>(&last.work); cube != nullptr && buffer == Buffer::Color)
        return framed({renderer.readCubeMap(cube->object), {}}, width, height);
    return readBuffer(canvas, buffer);
}

BufferPicture plainPictureAfterStep(const FramePlan& plan, std::size_t index, Buffer buffer, Renderer& renderer,
                                    const Canvas& canvas) {
    return bufferAfter(plan, index + 1, plan.steps[index].intoTile ? Buffer::Depth : buffer, renderer, canvas);
}

BufferPicture pictureAfterStep(const FramePlan& plan, std::size_t index, Buffer buffer, Renderer& renderer,
                               const Canvas& canvas) {
    const Step& step = plan.steps[index];
    BufferPicture picture = plainPictureAfterStep(plan, index, buffer, renderer, canvas);
    if (buffer != Buffer::Color || step.intoTile || step.draws().empty()) return picture;
    renderer.execute(planFootprint(plan, index), canvas);
    return {tinted(std::move(picture.image), canvas.readColor()), {{footprintColor, "touched by this step"}}};
}

Listing listingOfStep(const FramePlan& plan, std::size_t index, Renderer& renderer, const Canvas& canvas) {
    const std::vector<std::string> before =
        index > 0 ? renderer.callsOf(plan, canvas, index - 1) : std::vector<std::string>{};
    return listingOf(plan.steps[index], renderer.callsOf(plan, canvas, index), before);
}

}  // namespace mirrorlab
