// Between the world and the screen, whose pixels count from the bottom left, as in GL.
#pragma once

#include "plan/view.hpp"
#include "scene/frame.hpp"

namespace mirrorlab {

/// Where a point shows. It must be in front of the eye.
Vec2 pixelOf(Point3 point, const Frame& frame, const View& view);
std::vector<Vec2> pixelsOf(std::span<const Point3> points, const Frame& frame, const View& view);

/// The corners, on the screen, of a convex polygon that lies in the view's frustum. There are none if it does not show.
/// If it is large, the parts that the view's occluders cover are left out.
std::vector<Vec2> cornersThatShow(std::vector<Point3> polygon, const Frame& frame, const View& view);
/// Whether it is worth asking what covers a thing of that many pixels.
bool isWorthTrimming(double pixels, const Frame& frame, const View& view);
/// The corners of the polygon's uncovered parts, however small it is.
std::vector<Vec2> uncoveredCorners(std::vector<Point3> polygon, const Frame& frame, const View& view,
                                   bool yieldsToMirrors = false);

/// The direction from the eye through a point of the screen. It is so long that it advances one unit of depth.
Vec3 directionThrough(Vec2 pixel, const Frame& frame, const View& view);
/// Those through the corners of the view's outline.
std::vector<Vec3> cornerRaysOf(const Frame& frame, const View& view);

/// The view frustum: the part of the world that shows in the view's outline, and lies in front of its mirror.
/// Its first four planes are always its right, left, top and bottom.
Frustum frustumThroughOutline(const Frame& frame, const View& view);

/// The rectangle around some points of the screen.
Rect scissorAround(std::span<const Vec2> pixels, const Viewport& viewport);
/// The rectangle around where a box shows in a view.
Rect scissorAround(const Bounds& box, const Frame& frame, const View& view);
/// The part of a rectangle that a scissor lets through. With no scissor, that is all of it.
Rect cutBy(const Rect& box, const std::optional<Rect>& scissor);

}  // namespace mirrorlab
