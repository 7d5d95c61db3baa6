// A lake may fill half the screen and yet show only beside a terrace. Pixels cost time even where they fail the depth
// test. So a large thing is drawn only in the rectangle around what its view's occluders leave uncovered.
#pragma once

#include "plan/view.hpp"
#include "scene/frame.hpp"

namespace mirrorlab {

/// Whether it is worth asking what covers a thing of that many pixels.
bool isWorthTrimming(double pixels, const Frame& frame, const View& view);

/// The corners, on the screen, of all that is uncovered of a convex polygon. It must lie inside the view's frustum.
std::vector<Vec2> uncoveredCorners(std::vector<Point3> polygon, const Frame& frame, const View& view,
                                   bool yieldsToMirrors = false);

// These give the view's own scissor if they know no better.
std::optional<Rect> scissorOfObject(ObjectId id, const Frame& frame, const View& view);
std::optional<Rect> scissorOfSky(const Frame& frame, const View& view);

}  // namespace mirrorlab
