// The state and the material with which a surface is drawn.
#pragma once

#include "cull/culler.hpp"
#include "plan/step.hpp"

namespace mirrorlab {

/// A stencil test that passes only where the stencil holds that level, and the picture mask hides nothing.
StencilState stencilAtLevel(const Frame& frame, int level);

/// The state for an ordinary surface in a view: the view's stencil level, scissor and clip plane, and the right
/// winding.
PipelineState surfaceState(const Frame& frame, const View& view, const Instance& instance);

/// Those triangles of the instance, with its material resolved for the frame.
Draw drawOf(const Frame& frame, const Instance& instance, Triangles triangles);

/// The same shape in one unlit colour. The holes of a cut-out stay.
Draw silhouetteOf(Draw draw, Color color = black);

/// Once the stencil has the holes of a cut-out mirror, its other steps need not find them again.
Draw withoutHoles(Draw draw);

/// The shape for a TexturedOverlay. It keeps a texture whose alpha says where the surface is.
Draw overlayShapeOf(const Draw& draw, Color color);

/// A whole mesh that is no part of the scene, for the stencil buffer.
Draw silhouetteOf(const Mesh& mesh, const Matrix& meshToWorld);

}  // namespace mirrorlab
