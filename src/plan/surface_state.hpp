// The state and the material with which a surface is drawn.
#pragma once

#include "cull/culler.hpp"
#include "plan/step.hpp"

namespace mirrorlab {

/// Passes only at `level`, and outside the picture mask.
StencilState stencilAtLevel(const Frame& frame, int level);

/// For an ordinary surface in a view: confined to it, clipped, and with the right side in front.
PipelineState surfaceState(const Frame& frame, const View& view, const Instance& instance);

/// The instance with its own material, less what the settings leave out.
Draw drawOf(const Frame& frame, const Instance& instance, Triangles triangles);

/// The same shape in one unlit colour. The holes of a cut-out stay.
Draw silhouetteOf(Draw draw, Color color = black);

/// A whole mesh that is no part of the scene, for the stencil buffer.
Draw silhouetteOf(const Mesh& mesh, const Matrix& meshToWorld);

}  // namespace mirrorlab
