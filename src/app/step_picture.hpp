#pragma once

#include "gl/renderer.hpp"
#include "inspect/buffer_picture.hpp"
#include "inspect/listing.hpp"

namespace mirrorlab {

/// A buffer after one step. A step that draws a shadow map shows that map, whichever buffer is asked for.
BufferPicture plainPictureAfterStep(const FramePlan& plan, std::size_t index, Buffer buffer, Renderer& renderer,
                                    const Canvas& canvas);
/// The same, for the stepper and the report. In the colour buffer, the pixels that the step touched are tinted.
BufferPicture pictureAfterStep(const FramePlan& plan, std::size_t index, Buffer buffer, Renderer& renderer,
                               const Canvas& canvas);

Listing listingOfStep(const FramePlan& plan, std::size_t index, Renderer& renderer, const Canvas& canvas);

/// A buffer after a frame's first steps, untinted. If the last of them drew a shadow map, that is its depth buffer; a
/// cube map is its colour buffer.
BufferPicture bufferAfter(const FramePlan& plan, std::size_t stepCount, Buffer buffer, Renderer& renderer,
                          const Canvas& canvas);

}  // namespace mirrorlab
