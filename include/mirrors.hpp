// mirrors.hpp: planar reflections for a program on fixed-function OpenGL. It is part of mirrorlab (MIT licence).
// Copy this one file. It needs C++14 and OpenGL 1.1, and there is nothing to link. Then change three places:
//
//     glutInitDisplayMode(GLUT_RGB | GLUT_DOUBLE | GLUT_DEPTH | GLUT_STENCIL);  // 1. Ask for a stencil buffer.
//     mirrors::rectangle(20, 20, 0.7);  // 2. In drawWorld: a mirror under the current matrix, as glutSolidCube is.
//     mirrors::draw(drawWorld);         // 3. In display, once the camera is placed: instead of drawWorld().
//
// Keep drawing your own floor. A mirror blends a reflection over it:
// (1 - reflectivity) * your pixels + reflectivity * the reflection. If something is wrong, the console says so.
//
// Part 1 is what you call, and part 2 is the whole technique. You may skip the rest.
#pragma once
#ifndef __cplusplus
#error "mirrors.hpp is C++. In a C program, include mirrors.h instead, and add mirrors_c.cpp to the build."
#endif

#pragma push_macro("min")  // windows.h makes macros of these
#pragma push_macro("max")
#if defined(_WIN32) && !defined(GL_VERSION_1_1)
#include <windows.h>
#endif
#if defined(__APPLE__)
#include <OpenGL/gl.h>
#else
#include <GL/gl.h>
#endif
#undef min
#undef max

// Not <map>, <set> or <chrono>: after `using namespace std`, they clash with a game's own map, set, ratio or time.
#include <algorithm>
#include <array>
#include <cmath>
#include <cstddef>
#include <cstdio>
#include <functional>
#include <string>
#include <utility>
#include <vector>
#ifdef _WIN32
extern "C" __declspec(dllimport) unsigned long __stdcall GetTickCount();
#else
#include <time.h>
#endif

namespace mirrors {

// ==== 1. What you call ===============================================================================================

struct Point {
    double x, y, z;
};

struct Options {
    int bounces = 2;    // how many mirrors deep a view may go
    int maxViews = 32;  // the most calls of drawWorld; the mirrors that are largest on screen get them
    std::function<void()> transparent = nullptr;  // draws see-through things, after each view's mirrors
    std::function<void()> sky = nullptr;          // draws a sky box or a flat backdrop, before each view's world
    bool enabled = true;                          // false turns reflections off
    bool checks = true;                           // false: it looks for no mistakes, and prints nothing
    bool usesStencil = false;                     // true: drawWorld draws stencil shadows, or calls glClear
    bool zIsUp = false;  // true: floor mirrors lie in the xy plane, and walls and sprites stand along z
};

struct Result {
    int views = 0;        // the camera's, and one for each mirror drawn
    std::string problem;  // empty unless something is wrong; it is also printed, once
};

/// Calls drawWorld once for the camera, and once for each mirror seen. It leaves GL as the first call left it.
template <class DrawWorld>
Result draw(DrawWorld&& drawWorld, const Options& options = {});

/// Floor mirrors. They are centred in the xz plane, and face +y.
inline void rectangle(double sizeX, double sizeZ, double reflectivity = 0.7);
inline void disc(double radius, double reflectivity = 0.7);

/// An upright rectangle. `facing` is the direction from the wall into the room, such as {0, 0, 1}.
inline void wall(Point centre, Point facing, double width, double height, double reflectivity = 0.7);

/// A flat outline, which may be concave or a star. It faces the side from which it runs anticlockwise.
inline void polygon(const std::vector<Point>& outline, double reflectivity = 0.7);

/// How many mirrors deep this call of drawWorld is. Move things only at 0; draw a first-person player only above 0.
inline int level();

/// This view's eye, and whether a sphere may show in it; both in the current modelview's coordinates.
inline Point eye();
inline bool sees(Point centre, double radius);

/// For a sprite in the xy plane: turns the current matrix so that +z points at this view's eye.
/// The upright one turns only about y, which suits a tree.
inline void faceEye();
inline void faceEyeUpright();

/// Use it in drawWorld in place of glFrontFace. A mirror swaps GL_CW and GL_CCW.
inline void frontFace(GLenum winding);

namespace detail {

// ==== 2. The technique ===============================================================================================
// A reflection is the world drawn again, flipped through the mirror's plane. The stencil buffer keeps that copy inside
// the mirror. It holds each pixel's level: how many mirrors the pixel is seen through.
//
// Everything here is in eye space, where the camera is the same for every view and only the world is flipped.

/// A point (w = 1), a direction (w = 0) or a plane. dot(plane, point) is the point's height above the plane.
struct Vector {
    double x, y, z, w;
};
using Matrix = std::array<double, 16>;  // by columns, as in OpenGL: where the x, y and z axes go, and then the origin
using Outline = std::vector<Vector>;    // its corners
using Frustum = std::vector<Vector>;    // its planes, which face inwards

/// A rectangle of the window's pixels.
struct Box {
    int left, bottom, right, top;
    int width() const { return right - left; }
    int height() const { return top - bottom; }
};

/// A texture that holds a copy of some of the window's pixels.
struct Tile {
    Box box;
    GLuint texture;
};

/// A mirror, as the program declared it in some view.
struct Mirror {
    std::size_t number = 0;        // how many were declared before it
    std::vector<Outline> parts{};  // convex, since GL fills nothing else
    Vector plane{};                // faces the eye
    double reflectivity = 0;
    double clearance = 0;  // a little more than GL's rounding error there, against z-fighting
    Matrix modelview{};    // GL's matrices when it was declared
    Matrix projection{};
};

/// One look at the world: the camera's own at level 0, or through a mirror.
struct View {
    int level = 0;
    const View* outer = nullptr;  // the view in which the mirror is seen
    Mirror mirror{};
    Matrix reflection{};  // flipThrough(mirror.plane) times the outer view's reflection
    Matrix projection{};
    std::vector<Frustum> frusta{};  // the lines of sight through each visible piece of the mirror
    Box box{};                      // around those pieces
    double area = 0;                // theirs, in pixels
    Vector middle{};                // of those pieces, in pixels
    double depth = -1;              // of their farthest corner
};

// The tools that the technique uses. They come later in this file.
struct Frame;                                                 // one call of draw, with GL's state at its start
inline void beginStep(const Frame& frame, const View& view);  // stencil and depth tests on; lighting, fog and so on off
inline void fillMirror(const View& view, double lift);        // draws the mirror's shape, raised by `lift`
inline void useBackgroundColour();
inline std::vector<Tile> copyPixels(Box box);
inline void drawTiles(const std::vector<Tile>& tiles, Box box, double alpha);
inline void deleteTiles(const std::vector<Tile>& tiles);
inline void restoreSwitches(const Frame& frame);  // the program's lights, fog and so on, as at the frame's start
inline GLenum programsWinding(const Frame& frame);
inline void applyCamera(const Frame& frame, const View& view);  // multiplies the modelview matrix by the camera's
inline void drawSkyIn(Frame& frame, const View& view);
inline void drawView(Frame& frame, const View& view);  // calls drawWorld, and then drawMirror for each mirror in sight

/// A mirror would z-fight with the floor that it lies on, so glPolygonOffset moves its depth by two tiny amounts.
constexpr GLfloat offsetInPixels = 1.0F / 32;  // GL rounds corners to a grid, usually of 1/256 pixel: allow for a few
constexpr GLfloat offsetInDepthSteps = 4;      // GL also rounds each pixel's depth: allow for a few steps

/// Step 1. Where the mirror passes the depth test, the stencil goes up one level. Nothing else changes.
inline void mark(const Frame& frame, const View& view) {
    beginStep(frame, view);
    if (view.level == 1) glClear(GL_STENCIL_BUFFER_BIT);  // many programs never clear it
    glColorMask(GL_FALSE, GL_FALSE, GL_FALSE, GL_FALSE);
    glStencilFunc(GL_EQUAL, view.level - 1, ~0U);
    glStencilOp(GL_KEEP, GL_KEEP, GL_INCR);
    glDepthFunc(GL_LEQUAL);
    glDepthMask(GL_FALSE);
    glEnable(GL_POLYGON_OFFSET_FILL);
    glPolygonOffset(-offsetInPixels, -offsetInDepthSteps);  // nearer, so that it wins over the floor
    fillMirror(view, view.mirror.clearance);
}

/// Step 2. In the marked pixels the picture starts afresh, with the background's colour and the farthest depth.
inline void reset(const Frame& frame, const View& view) {
    beginStep(frame, view);
    glStencilFunc(GL_EQUAL, view.level, ~0U);
    glDepthFunc(GL_ALWAYS);
    glDepthMask(GL_TRUE);
    glDepthRange(1, 1);
    useBackgroundColour();
    fillMirror(view, view.mirror.clearance);
    glFlush();  // the driver can start on these pixels while the program sends its triangles
}

/// The flip moves a point down through the plane by twice its height: point - 2 * dot(plane, point) * normal.
/// For the floor y = 0, the plane is (0, 1, 0, 0), and this is the matrix of glScalef(1, -1, 1).
inline Matrix flipThrough(Vector plane) {
    const double x = plane.x, y = plane.y, z = plane.z, w = plane.w;
    // clang-format off
    return {{1 - 2 * x * x,    -2 * x * y,    -2 * x * z, 0,
                -2 * y * x, 1 - 2 * y * y,    -2 * y * z, 0,
                -2 * z * x,    -2 * z * y, 1 - 2 * z * z, 0,
                -2 * w * x,    -2 * w * y,    -2 * w * z, 1}};
    // clang-format on
}

/// Each flip makes anticlockwise faces clockwise. Face culling must be told, or it would remove the wrong faces.
inline GLenum windingAt(int viewLevel, GLenum winding) {
    if (viewLevel % 2 == 0) return winding;
    return winding == GL_CCW ? GL_CW : GL_CCW;
}

/// The flip would bring what is behind the mirror out in front of it. So GL keeps only what lands beyond the mirror.
inline void clipTo(const Mirror& mirror) {
    const Vector plane = mirror.plane;
    const std::array<GLdouble, 4> beyond{{-plane.x, -plane.y, -plane.z, -plane.w - mirror.clearance}};
    glMatrixMode(GL_MODELVIEW);
    glLoadIdentity();  // the plane is in eye space already
    glClipPlane(GL_CLIP_PLANE5, beyond.data());
    glEnable(GL_CLIP_PLANE5);
}

/// From here on, GL draws only in the view's marked pixels.
inline void confineTo(const View& view) {
    glEnable(GL_STENCIL_TEST);
    glStencilFunc(GL_EQUAL, view.level, ~0U);
    glStencilOp(GL_KEEP, GL_KEEP, GL_KEEP);
    glEnable(GL_SCISSOR_TEST);  // which saves GL from testing the rest of the window
    glScissor(view.box.left, view.box.bottom, view.box.width(), view.box.height());
}

/// Step 3. The program draws its world again, flipped, and only in the marked pixels.
inline void reflect(Frame& frame, const View& view) {
    drawSkyIn(frame, view);

    // GL moves a light by the modelview matrix when the light is placed. So placing it under the flip mirrors it.
    glMatrixMode(GL_MODELVIEW);
    glLoadMatrixd(view.reflection.data());
    restoreSwitches(frame);

    glFrontFace(windingAt(view.level, programsWinding(frame)));
    clipTo(view.mirror);
    confineTo(view);

    // Each vertex is moved by the camera's matrix, and is then flipped.
    glLoadMatrixd(view.reflection.data());
    applyCamera(frame, view);
    drawView(frame, view);
}

/// Step 4. The program's own pixels are laid over the reflection. The stencil cuts them to the mirror's shape.
inline void blend(const Frame& frame, const View& view, const std::vector<Tile>& surface) {
    beginStep(frame, view);
    glStencilFunc(GL_EQUAL, view.level, ~0U);
    glEnable(GL_BLEND);
    glBlendFunc(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA);
    drawTiles(surface, view.box, 1 - view.mirror.reflectivity);
}

/// Step 5. The mirror is a solid thing of the outer view again: it gets its depth, and the stencil goes back down.
inline void seal(const Frame& frame, const View& view) {
    beginStep(frame, view);
    glColorMask(GL_FALSE, GL_FALSE, GL_FALSE, GL_FALSE);
    glStencilFunc(GL_EQUAL, view.level, ~0U);
    glDepthFunc(GL_ALWAYS);
    glDepthMask(GL_TRUE);
    glEnable(GL_POLYGON_OFFSET_FILL);
    glPolygonOffset(offsetInPixels, offsetInDepthSteps);  // farther, so that what is drawn on the floor later shows
    fillMirror(view, -view.mirror.clearance);

    glDepthMask(GL_FALSE);
    glStencilOp(GL_KEEP, GL_KEEP, GL_DECR);
    fillMirror(view, view.mirror.clearance);
}

/// The whole technique, for one mirror. The outer view has been drawn already, with the mirror's own surface in it.
/// If step 3 meets another mirror, that one takes the same five steps, one level deeper.
inline void drawMirror(Frame& frame, const View& view) {
    const std::vector<Tile> surface = copyPixels(view.box);
    mark(frame, view);
    reset(frame, view);
    reflect(frame, view);
    blend(frame, view, surface);
    seal(frame, view);
    deleteTiles(surface);
}

// =====================================================================================================================
// That is the whole technique. The rest of this file may be skipped.
//
//     3. Geometry                     6. The frame
//     4. OpenGL's state and pixels    7. Noticing mistakes
//     5. Finding a mirror's view      8. Programs that use the stencil buffer themselves
//                                     9. The calls of part 1
// =====================================================================================================================

// ==== 3. Geometry ====================================================================================================

inline Vector operator+(Vector a, Vector b) { return {a.x + b.x, a.y + b.y, a.z + b.z, a.w + b.w}; }
inline Vector operator-(Vector a, Vector b) { return {a.x - b.x, a.y - b.y, a.z - b.z, a.w - b.w}; }
inline Vector operator*(Vector v, double factor) { return {v.x * factor, v.y * factor, v.z * factor, v.w * factor}; }
inline double dot(Vector a, Vector b) { return a.x * b.x + a.y * b.y + a.z * b.z + a.w * b.w; }
inline Vector cross(Vector a, Vector b) {
    return {a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x, 0};
}
inline Vector direction(Vector v) { return {v.x, v.y, v.z, 0}; }
inline double length(Vector v) { return std::sqrt(dot(v, direction(v))); }
inline Vector normalised(Vector v) { return v * (1 / length(v)); }
inline double halfTurn() { return std::acos(-1.0); }

inline Vector planeThrough(Vector point, Vector normal) {
    return normalised({normal.x, normal.y, normal.z, -dot(normal, point)});
}

/// The point that lies in three planes, by Cramer's rule. If it is infinitely far away, this gives its direction.
inline Vector meet(Vector a, Vector b, Vector c) {
    const double determinant = dot(a, cross(b, c));
    const Vector sum = cross(b, c) * a.w + cross(c, a) * b.w + cross(a, b) * c.w;
    if (determinant == 0) return normalised(sum);
    return {-sum.x / determinant, -sum.y / determinant, -sum.z / determinant, 1};
}

/// From a point towards the eye, which may be a point or a direction.
inline Vector towards(Vector viewer, Vector point) { return viewer - point * viewer.w; }

inline Vector row(const Matrix& m, std::size_t i) { return {m[i], m[4 + i], m[8 + i], m[12 + i]}; }
inline Vector column(const Matrix& m, std::size_t i) { return {m[4 * i], m[4 * i + 1], m[4 * i + 2], m[4 * i + 3]}; }

inline Matrix fromColumns(Vector x, Vector y, Vector z, Vector origin) {
    return {{x.x, x.y, x.z, x.w, y.x, y.y, y.z, y.w, z.x, z.y, z.z, z.w, origin.x, origin.y, origin.z, origin.w}};
}

inline Matrix identity() { return fromColumns({1, 0, 0, 0}, {0, 1, 0, 0}, {0, 0, 1, 0}, {0, 0, 0, 1}); }

inline Vector product(const Matrix& m, Vector v) {
    return column(m, 0) * v.x + column(m, 1) * v.y + column(m, 2) * v.z + column(m, 3) * v.w;
}

/// First b, then a.
inline Matrix product(const Matrix& a, const Matrix& b) {
    return fromColumns(product(a, column(b, 0)), product(a, column(b, 1)), product(a, column(b, 2)),
                       product(a, column(b, 3)));
}

inline Vector transformed(Vector point, const Matrix& m) {
    const Vector moved = product(m, point);
    return moved * (1 / moved.w);
}

/// The point that a matrix moves to (x, y, z).
inline Vector untransformed(double x, double y, double z, const Matrix& m) {
    const Vector w = row(m, 3);
    return meet(row(m, 0) - w * x, row(m, 1) - w * y, row(m, 2) - w * z);
}

/// How a matrix changes volumes. It is negative if the matrix makes a mirror image.
inline double volumeScale(const Matrix& m) { return dot(column(m, 0), cross(column(m, 1), column(m, 2))); }

/// In eye space: where -w < x, y, z < w after the projection.
inline Frustum frustumOf(const Matrix& projection) {
    const Vector x = row(projection, 0);
    const Vector y = row(projection, 1);
    const Vector z = row(projection, 2);
    const Vector w = row(projection, 3);
    return {w + x, w - x, w + y, w - y, w + z, w - z};
}

inline Vector nearPlaneOf(const Matrix& projection) { return row(projection, 3) + row(projection, 2); }
inline bool isPerspective(const Matrix& projection) { return length(row(projection, 3)) > 0; }

/// Where the lines of sight meet: a point, or for an orthographic camera the direction towards it.
/// It is not always the origin, because some programs put gluLookAt into the projection matrix.
inline Vector eyeOf(const Matrix& projection) {
    const Vector x = row(projection, 0);
    const Vector y = row(projection, 1);
    if (isPerspective(projection)) return meet(x, y, row(projection, 3));
    const Vector along = normalised(cross(x, y));
    return dot(row(projection, 2), along) > 0 ? along * -1 : along;
}

inline double nearDistanceOf(const Matrix& projection) {
    return std::abs(dot(normalised(nearPlaneOf(projection)), eyeOf(projection)));
}

/// A reflection is farther away than its object, so a mirror's view needs a farther far plane. In perspective it goes
/// to infinity. An orthographic view gets the camera's depth range once more for each level.
inline Matrix withFartherFarPlane(Matrix projection, int viewLevel) {
    const Vector nearPlane = nearPlaneOf(projection);
    const Vector w = row(projection, 3);
    const double almostTwo = 2 - 1e-6;  // so that rounding cannot push a far thing past a depth of 1
    const double stretch =
        isPerspective(projection) ? almostTwo * length(w) / length(nearPlane) : viewLevel / (viewLevel + 1.0);
    const Vector z = nearPlane * stretch - w;
    projection[2] = z.x;
    projection[6] = z.y;
    projection[10] = z.z;
    projection[14] = z.w;
    return projection;
}

/// At right angles to a flat outline, on the side from which it runs anticlockwise, and as long as its area.
inline Vector areaVector(const Outline& points) {
    Vector sum{};
    for (std::size_t i = 2; i < points.size(); ++i) sum = sum + cross(points[i - 1] - points[0], points[i] - points[0]);
    return sum * 0.5;
}

inline Vector middleOf(const Outline& points) {
    Vector sum{};
    for (const Vector point : points) sum = sum + point;
    return sum * (1 / sum.w);
}

/// The part of a convex outline that is above a plane (Sutherland and Hodgman's method).
inline Outline clipped(const Outline& outline, Vector plane) {
    Outline kept;
    for (std::size_t i = 0; i < outline.size(); ++i) {
        const Vector from = outline[i];
        const Vector to = outline[(i + 1) % outline.size()];
        const double fromHeight = dot(plane, from);
        const double toHeight = dot(plane, to);
        if (fromHeight >= 0) kept.push_back(from);
        if (fromHeight * toHeight < 0) kept.push_back(from + (to - from) * (fromHeight / (fromHeight - toHeight)));
    }
    return kept;
}

/// Cuts a flat outline into convex parts.
class Cutter {
public:
    explicit Cutter(Outline outline) : corners_(std::move(outline)), normal_(areaVector(corners_)) {}

    /// There are none if the outline crosses itself, unless it does so as a star does.
    std::vector<Outline> convexParts() {
        if (isConvex()) return {corners_};
        if (crossesItself()) return fan();
        return ears();
    }

private:
    Vector corner(std::size_t i) const { return corners_[i % corners_.size()]; }

    /// 1 if the way from a by b to c turns left, -1 if it turns right, and 0 if it runs straight on.
    int turn(Vector a, Vector b, Vector c) const {
        const double share = dot(cross(b - a, c - a), normal_) / dot(normal_, normal_);
        if (std::abs(share) <= 1e-9) return 0;  // well above the rounding error of a double
        return share > 0 ? 1 : -1;
    }

    /// A star turns left at every corner too, but it goes round twice.
    bool isConvex() const {
        double angle = 0;
        for (std::size_t i = 0; i < corners_.size(); ++i) {
            if (turn(corner(i), corner(i + 1), corner(i + 2)) != 1) return false;
            const Vector in = corner(i + 1) - corner(i);
            const Vector out = corner(i + 2) - corner(i + 1);
            angle += std::atan2(length(cross(in, out)), dot(in, out));
        }
        return angle < 3 * halfTurn();
    }

    bool crossesItself() const {
        const auto separates = [&](std::size_t edge, std::size_t other) {
            const int startSide = turn(corner(edge), corner(edge + 1), corner(other));
            const int endSide = turn(corner(edge), corner(edge + 1), corner(other + 1));
            return startSide * endSide < 0;
        };
        for (std::size_t i = 0; i < corners_.size(); ++i) {
            for (std::size_t j = 0; j < i; ++j) {
                if (separates(i, j) && separates(j, i)) return true;
            }
        }
        return false;
    }

    /// A triangle from the middle to each edge. They overlap, which the stencil test makes harmless.
    std::vector<Outline> fan() const {
        const Vector middle = middleOf(corners_);
        std::vector<Outline> triangles;
        for (std::size_t i = 0; i < corners_.size(); ++i) {
            if (turn(middle, corner(i), corner(i + 1)) < 0) return {};
            triangles.push_back({middle, corner(i), corner(i + 1)});
        }
        return triangles;
    }

    /// An ear is a corner whose triangle holds no other corner.
    bool isEar(Vector a, Vector b, Vector c) const {
        if (turn(a, b, c) != 1) return turn(a, b, c) == 0;
        return std::none_of(corners_.begin(), corners_.end(), [&](Vector point) {
            const bool isOwnCorner = length(point - a) == 0 || length(point - b) == 0 || length(point - c) == 0;
            return !isOwnCorner && turn(a, b, point) >= 0 && turn(b, c, point) >= 0 && turn(c, a, point) >= 0;
        });
    }

    /// Cuts off one ear after another.
    std::vector<Outline> ears() {
        std::vector<Outline> triangles;
        std::size_t tries = 0;
        for (std::size_t i = 0; corners_.size() > 2; i = (i + 1) % corners_.size()) {
            if (tries == corners_.size()) return {};
            ++tries;
            if (!isEar(corner(i), corner(i + 1), corner(i + 2))) continue;
            triangles.push_back({corner(i), corner(i + 1), corner(i + 2)});
            corners_.erase(corners_.begin() + static_cast<std::ptrdiff_t>((i + 1) % corners_.size()));
            tries = 0;
        }
        return triangles;
    }

    Outline corners_;
    Vector normal_;
};

inline Box overlap(Box a, Box b) {
    return {std::max(a.left, b.left), std::max(a.bottom, b.bottom), std::min(a.right, b.right), std::min(a.top, b.top)};
}

inline Box around(Box a, Box b) {
    return {std::min(a.left, b.left), std::min(a.bottom, b.bottom), std::max(a.right, b.right), std::max(a.top, b.top)};
}

/// A pixel's height in eye space, where the projection makes w = 1. In perspective it grows with w.
inline double pixelSizeOf(const Matrix& projection, Box viewport) {
    return 2 / (viewport.height() * length(row(projection, 1)));
}

/// The point of eye space that is drawn at a place in the viewport. Its depth runs from -1 (near) to 1 (far).
inline Vector unprojected(Vector pixel, double depth, Box viewport, const Matrix& projection) {
    const double x = 2 * (pixel.x - viewport.left) / viewport.width() - 1;
    const double y = 2 * (pixel.y - viewport.bottom) / viewport.height() - 1;
    return untransformed(x, y, depth, projection);
}

/// Where a pixel's line of sight meets a mirror's plane.
inline Vector pointOn(const Mirror& mirror, Vector pixel, Box viewport) {
    const Vector start = unprojected(pixel, -1, viewport, mirror.projection);
    const Vector along = towards(eyeOf(mirror.projection), start);
    return start - along * (dot(mirror.plane, start) / dot(mirror.plane, along));
}

/// It is negative if the eye is behind the mirror.
inline double heightOfEye(const Mirror& mirror) { return dot(mirror.plane, eyeOf(mirror.projection)); }

/// The side of a square that has the mirror's area.
inline double sizeOf(const Mirror& mirror) {
    double area = 0;
    for (const Outline& part : mirror.parts) area += length(areaVector(part));
    return std::sqrt(area);
}

// ==== 4. OpenGL's state and pixels ===================================================================================

using Names = std::vector<GLenum>;
using Floats = std::array<GLfloat, 4>;
using Code = std::function<void()>;
using Calls = std::vector<Code>;

struct Matrices {
    Matrix modelview, projection, texture;
    GLenum mode;
};

struct StencilState {
    bool isOn;
    GLenum test;
    GLint reference;
    GLuint testMask, writeMask;
    std::array<GLenum, 3> operations;
    GLint clearValue;
};

/// GL's state at one moment. drawWorld may leave any of it changed, and each view must start as the first one did.
/// glPushAttrib cannot do that job: its stack is only 16 deep, and gives back only the latest state.
struct State {
    Calls calls;  // they set every switch back to what it was
    Matrices matrices;
    GLenum frontFace;
    Box viewport;
    Floats depthRange, colourMask;
    StencilState stencil;
};

inline GLint getInteger(GLenum name) {
    std::array<GLint, 4> values{};
    glGetIntegerv(name, values.data());
    return values[0];
}

inline GLenum getName(GLenum name) { return static_cast<GLenum>(getInteger(name)); }

inline Floats getFloats(GLenum name) {
    Floats values{};
    glGetFloatv(name, values.data());
    return values;
}

inline Box getBox(GLenum name) {
    std::array<GLint, 4> values{};
    glGetIntegerv(name, values.data());
    return {values[0], values[1], values[0] + values[2], values[1] + values[3]};
}

inline Matrix getMatrix(GLenum name) {
    Matrix matrix{};
    glGetDoublev(name, matrix.data());
    return matrix;
}

inline void loadMatrix(GLenum mode, const Matrix& matrix) {
    glMatrixMode(mode);
    glLoadMatrixd(matrix.data());
}

inline Matrices getMatrices() {
    return {getMatrix(GL_MODELVIEW_MATRIX), getMatrix(GL_PROJECTION_MATRIX), getMatrix(GL_TEXTURE_MATRIX),
            getName(GL_MATRIX_MODE)};
}

inline void loadMatrices(const Matrices& matrices) {
    loadMatrix(GL_MODELVIEW, matrices.modelview);
    loadMatrix(GL_PROJECTION, matrices.projection);
    loadMatrix(GL_TEXTURE, matrices.texture);
    glMatrixMode(matrices.mode);
}

inline void setViewport(Box box) { glViewport(box.left, box.bottom, box.width(), box.height()); }
inline void setScissor(Box box) { glScissor(box.left, box.bottom, box.width(), box.height()); }
inline void setColourMask(Floats mask) { glColorMask(mask[0] > 0, mask[1] > 0, mask[2] > 0, mask[3] > 0); }

inline void setSwitch(GLenum name, GLboolean isOn) {
    if (isOn) {
        glEnable(name);
    } else {
        glDisable(name);
    }
}

// clang-format off
inline Names allSwitches() {
    return {GL_ALPHA_TEST, GL_AUTO_NORMAL, GL_BLEND, GL_CLIP_PLANE0, GL_CLIP_PLANE1, GL_CLIP_PLANE2, GL_CLIP_PLANE3,
            GL_CLIP_PLANE4, GL_CLIP_PLANE5, GL_COLOR_LOGIC_OP, GL_COLOR_MATERIAL, GL_CULL_FACE, GL_DEPTH_TEST, GL_FOG,
            GL_LIGHTING, GL_LINE_SMOOTH, GL_LINE_STIPPLE, GL_NORMALIZE, GL_POINT_SMOOTH, GL_POLYGON_OFFSET_FILL,
            GL_POLYGON_OFFSET_LINE, GL_POLYGON_SMOOTH, GL_POLYGON_STIPPLE, GL_SCISSOR_TEST, GL_STENCIL_TEST,
            GL_TEXTURE_1D, GL_TEXTURE_2D, GL_TEXTURE_GEN_S, GL_TEXTURE_GEN_T, GL_TEXTURE_GEN_R, GL_TEXTURE_GEN_Q};
}
// clang-format on

inline void switchAllOff() {
    for (const GLenum name : allSwitches()) glDisable(name);
    glPolygonMode(GL_FRONT_AND_BACK, GL_FILL);
}

// Each function below reads some values now, and adds the calls that will set them again later.

inline void saveSwitches(Calls& calls) {
    for (const GLenum name : allSwitches()) {
        const GLboolean isOn = glIsEnabled(name);
        calls.emplace_back([=] { setSwitch(name, isOn); });
    }
    for (const GLenum name : Names{GL_VERTEX_ARRAY, GL_NORMAL_ARRAY, GL_COLOR_ARRAY, GL_TEXTURE_COORD_ARRAY}) {
        if (glIsEnabled(name)) {
            calls.emplace_back([=] { glEnableClientState(name); });
        } else {
            calls.emplace_back([=] { glDisableClientState(name); });
        }
    }
}

inline void saveLights(Calls& calls) {
    for (GLenum light = GL_LIGHT0; light <= GL_LIGHT7; ++light) {
        const GLboolean isOn = glIsEnabled(light);
        calls.emplace_back([=] { setSwitch(light, isOn); });
        for (GLenum name = GL_AMBIENT; name <= GL_QUADRATIC_ATTENUATION; ++name) {  // GL_POSITION is among them
            Floats value{};
            glGetLightfv(light, name, value.data());
            calls.emplace_back([=] { glLightfv(light, name, value.data()); });
        }
    }
    for (const GLenum name : Names{GL_LIGHT_MODEL_AMBIENT, GL_LIGHT_MODEL_LOCAL_VIEWER, GL_LIGHT_MODEL_TWO_SIDE}) {
        const Floats value = getFloats(name);
        calls.emplace_back([=] { glLightModelfv(name, value.data()); });
    }
}

inline void saveClipPlanes(Calls& calls) {
    for (GLenum plane = GL_CLIP_PLANE0; plane <= GL_CLIP_PLANE5; ++plane) {
        std::array<GLdouble, 4> equation{};
        glGetClipPlane(plane, equation.data());
        calls.emplace_back([=] { glClipPlane(plane, equation.data()); });
    }
}

inline void saveMaterials(Calls& calls) {
    const GLenum colouredFace = getName(GL_COLOR_MATERIAL_FACE);
    const GLenum colouredPart = getName(GL_COLOR_MATERIAL_PARAMETER);
    calls.emplace_back([=] { glColorMaterial(colouredFace, colouredPart); });
    const Floats colour = getFloats(GL_CURRENT_COLOR);
    calls.emplace_back([=] { glColor4fv(colour.data()); });
    const Floats normal = getFloats(GL_CURRENT_NORMAL);
    calls.emplace_back([=] { glNormal3fv(normal.data()); });
    for (const GLenum face : Names{GL_FRONT, GL_BACK}) {
        for (const GLenum name : Names{GL_AMBIENT, GL_DIFFUSE, GL_SPECULAR, GL_EMISSION, GL_SHININESS}) {
            Floats value{};
            glGetMaterialfv(face, name, value.data());
            calls.emplace_back([=] { glMaterialfv(face, name, value.data()); });
        }
    }
}

inline void saveFogAndTexture(Calls& calls) {
    for (GLenum name = GL_FOG_DENSITY; name <= GL_FOG_COLOR; ++name) {
        const Floats value = getFloats(name);
        calls.emplace_back([=] { glFogfv(name, value.data()); });
    }
    GLint mode = 0;
    glGetTexEnviv(GL_TEXTURE_ENV, GL_TEXTURE_ENV_MODE, &mode);
    calls.emplace_back([=] { glTexEnvi(GL_TEXTURE_ENV, GL_TEXTURE_ENV_MODE, mode); });
    const GLuint texture = getName(GL_TEXTURE_BINDING_2D);
    calls.emplace_back([=] { glBindTexture(GL_TEXTURE_2D, texture); });
}

/// How polygons, lines and points are turned into pixels.
inline void saveRasterising(Calls& calls) {
    const Floats polygonModes = getFloats(GL_POLYGON_MODE);
    const GLenum shadeModel = getName(GL_SHADE_MODEL);
    const GLenum culledFace = getName(GL_CULL_FACE_MODE);
    const GLfloat lineWidth = getFloats(GL_LINE_WIDTH)[0];
    const GLfloat pointSize = getFloats(GL_POINT_SIZE)[0];
    const GLfloat offsetFactor = getFloats(GL_POLYGON_OFFSET_FACTOR)[0];
    const GLfloat offsetUnits = getFloats(GL_POLYGON_OFFSET_UNITS)[0];
    calls.emplace_back([=] {
        glPolygonMode(GL_FRONT, static_cast<GLenum>(polygonModes[0]));
        glPolygonMode(GL_BACK, static_cast<GLenum>(polygonModes[1]));
        glShadeModel(shadeModel);
        glCullFace(culledFace);
        glLineWidth(lineWidth);
        glPointSize(pointSize);
        glPolygonOffset(offsetFactor, offsetUnits);
    });
}

/// Which pixels are kept, and how they are written.
inline void savePixelTests(Calls& calls) {
    const Box scissor = getBox(GL_SCISSOR_BOX);
    const GLenum alphaTest = getName(GL_ALPHA_TEST_FUNC);
    const GLfloat alphaLimit = getFloats(GL_ALPHA_TEST_REF)[0];
    const GLenum depthTest = getName(GL_DEPTH_FUNC);
    const bool writesDepth = getInteger(GL_DEPTH_WRITEMASK) != 0;
    const GLenum sourceFactor = getName(GL_BLEND_SRC);
    const GLenum destinationFactor = getName(GL_BLEND_DST);
    calls.emplace_back([=] {
        setScissor(scissor);
        glAlphaFunc(alphaTest, alphaLimit);
        glDepthFunc(depthTest);
        glDepthMask(writesDepth);
        glBlendFunc(sourceFactor, destinationFactor);
    });
}

inline StencilState getStencilState() {
    StencilState stencil{};
    stencil.isOn = glIsEnabled(GL_STENCIL_TEST) != 0;
    stencil.test = getName(GL_STENCIL_FUNC);
    stencil.reference = getInteger(GL_STENCIL_REF);
    stencil.testMask = getName(GL_STENCIL_VALUE_MASK) & 0xFF;
    stencil.writeMask = getName(GL_STENCIL_WRITEMASK) & 0xFF;
    stencil.operations = {
        {getName(GL_STENCIL_FAIL), getName(GL_STENCIL_PASS_DEPTH_FAIL), getName(GL_STENCIL_PASS_DEPTH_PASS)}};
    stencil.clearValue = getInteger(GL_STENCIL_CLEAR_VALUE);
    return stencil;
}

inline void setStencilState(const StencilState& stencil) {
    setSwitch(GL_STENCIL_TEST, stencil.isOn);
    glStencilFunc(stencil.test, stencil.reference, stencil.testMask);
    glStencilMask(stencil.writeMask);
    glStencilOp(stencil.operations[0], stencil.operations[1], stencil.operations[2]);
    glClearStencil(stencil.clearValue);
}

inline bool operator!=(const StencilState& a, const StencilState& b) {
    return a.isOn != b.isOn || a.test != b.test || a.reference != b.reference || a.testMask != b.testMask ||
           a.writeMask != b.writeMask || a.operations != b.operations;
}

inline State saveState() {
    State state{};
    saveSwitches(state.calls);
    saveLights(state.calls);
    saveClipPlanes(state.calls);
    saveMaterials(state.calls);
    saveFogAndTexture(state.calls);
    saveRasterising(state.calls);
    savePixelTests(state.calls);
    state.matrices = getMatrices();
    state.frontFace = getName(GL_FRONT_FACE);
    state.viewport = getBox(GL_VIEWPORT);
    state.depthRange = getFloats(GL_DEPTH_RANGE);
    state.colourMask = getFloats(GL_COLOR_WRITEMASK);
    state.stencil = getStencilState();
    return state;
}

/// All but the matrices. GL reports lights and clip planes in eye space, and this moves them by the modelview matrix.
inline void setSwitches(const State& state) {
    for (const Code& call : state.calls) call();
    glFrontFace(state.frontFace);
    setViewport(state.viewport);
    glDepthRange(state.depthRange[0], state.depthRange[1]);
    setColourMask(state.colourMask);
    setStencilState(state.stencil);
}

inline void restoreState(const State& state) {
    loadMatrix(GL_MODELVIEW, identity());
    setSwitches(state);
    loadMatrices(state.matrices);
}

/// Runs the code, and then puts all of GL's state back, even what State leaves out.
inline void keepingState(const Code& code) {
    const int depth = getInteger(GL_ATTRIB_STACK_DEPTH);
    const Matrices matrices = getMatrices();  // glPushAttrib leaves them out
    glPushAttrib(GL_ALL_ATTRIB_BITS);
    glPushClientAttrib(GL_CLIENT_ALL_ATTRIB_BITS);
    code();
    loadMatrices(matrices);
    glPopClientAttrib();
    while (getInteger(GL_ATTRIB_STACK_DEPTH) > depth) glPopAttrib();
}

inline void useBackgroundColour() { glColor4fv(getFloats(GL_COLOR_CLEAR_VALUE).data()); }

/// In OpenGL 1.1 the sides of a texture are powers of two, and may be shorter than the window's.
inline int textureSideFor(int pixels) {
    const int longest = getInteger(GL_MAX_TEXTURE_SIZE);
    int side = 1;
    while (side < pixels && side < longest) side *= 2;
    return side;
}

/// One tile is enough, unless textures are smaller than the box.
inline std::vector<Tile> copyPixels(Box box) {
    const int width = textureSideFor(box.width());
    const int height = textureSideFor(box.height());
    std::vector<Tile> tiles;
    glReadBuffer(getName(GL_DRAW_BUFFER));
    for (int y = box.bottom; y < box.top; y += height) {
        for (int x = box.left; x < box.right; x += width) {
            Tile tile{{x, y, x + width, y + height}, 0};
            const Box needed = overlap(tile.box, box);
            glGenTextures(1, &tile.texture);
            glBindTexture(GL_TEXTURE_2D, tile.texture);
            glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_NEAREST);
            glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, GL_NEAREST);
            glTexImage2D(GL_TEXTURE_2D, 0, GL_RGB, width, height, 0, GL_RGB, GL_UNSIGNED_BYTE, nullptr);
            glCopyTexSubImage2D(GL_TEXTURE_2D, 0, 0, 0, x, y, needed.width(), needed.height());
            tiles.push_back(tile);
        }
    }
    return tiles;
}

/// From here on GL draws flat, and (-1, -1) is the box's bottom left corner.
inline void beginFlat(Box box) {
    glDisable(GL_CLIP_PLANE5);
    setViewport(box);
    loadMatrix(GL_PROJECTION, identity());
}

inline void drawTiles(const std::vector<Tile>& tiles, Box box, double alpha) {
    beginFlat(box);
    glOrtho(box.left, box.right, box.bottom, box.top, -1, 1);
    glDisable(GL_DEPTH_TEST);
    glColor4d(1, 1, 1, alpha);
    glEnable(GL_TEXTURE_2D);
    glTexEnvi(GL_TEXTURE_ENV, GL_TEXTURE_ENV_MODE, GL_REPLACE);
    for (const Tile& tile : tiles) {
        glBindTexture(GL_TEXTURE_2D, tile.texture);
        glBegin(GL_TRIANGLE_STRIP);
        for (const int up : {0, 1}) {
            for (const int across : {0, 1}) {
                glTexCoord2i(across, up);
                glVertex2i(tile.box.left + across * tile.box.width(), tile.box.bottom + up * tile.box.height());
            }
        }
        glEnd();
    }
}

inline void deleteTiles(const std::vector<Tile>& tiles) {
    for (const Tile& tile : tiles) glDeleteTextures(1, &tile.texture);
}

// The stencil and depth buffers cannot go into a texture in OpenGL 1.1. They are copied into memory, which is slower.
using Stencils = std::vector<GLubyte>;
using Depths = std::vector<GLfloat>;

inline std::size_t pixelsIn(Box box) {
    return static_cast<std::size_t>(box.width()) * static_cast<std::size_t>(box.height());
}

/// Rows of pixels lie in memory with no gaps, until glPopClientAttrib.
inline void pushTightRows() {
    glPushClientAttrib(GL_CLIENT_PIXEL_STORE_BIT);
    glPixelStorei(GL_PACK_ALIGNMENT, 1);
    glPixelStorei(GL_UNPACK_ALIGNMENT, 1);
    for (const GLenum name : Names{GL_PACK_ROW_LENGTH, GL_PACK_SKIP_ROWS, GL_PACK_SKIP_PIXELS, GL_UNPACK_ROW_LENGTH,
                                   GL_UNPACK_SKIP_ROWS, GL_UNPACK_SKIP_PIXELS}) {
        glPixelStorei(name, 0);
    }
}

inline void readPixels(Box box, GLenum buffer, GLenum type, void* pixels) {
    pushTightRows();
    glReadPixels(box.left, box.bottom, box.width(), box.height(), buffer, type, pixels);
    glPopClientAttrib();
}

inline Stencils readStencils(Box box) {
    Stencils stencils(pixelsIn(box));
    readPixels(box, GL_STENCIL_INDEX, GL_UNSIGNED_BYTE, stencils.data());
    return stencils;
}

inline Depths readDepths(Box box) {
    Depths depths(pixelsIn(box));
    readPixels(box, GL_DEPTH_COMPONENT, GL_FLOAT, depths.data());
    return depths;
}

inline void writePixels(Box box, GLenum buffer, GLenum type, const void* pixels) {
    beginFlat(box);
    glColorMask(GL_FALSE, GL_FALSE, GL_FALSE, GL_FALSE);
    glRasterPos2i(-1, -1);
    glPixelZoom(1, 1);
    pushTightRows();
    glDrawPixels(box.width(), box.height(), buffer, type, pixels);
    glPopClientAttrib();
}

inline void writeStencils(Box box, const Stencils& stencils) {
    switchAllOff();
    loadMatrices({identity(), identity(), identity(), GL_MODELVIEW});
    glStencilMask(~0U);
    writePixels(box, GL_STENCIL_INDEX, GL_UNSIGNED_BYTE, stencils.data());
}

// ==== 5. Finding a mirror's view =====================================================================================

/// One call of draw.
struct Frame {
    Code drawWorld;
    Options options;
    State beforeSky{};
    State start{};  // before the camera's call of drawWorld
    int views = 1;

    const View* view = nullptr;     // the one being drawn
    std::vector<View> seen{};       // the views through the mirrors that the program has declared in it
    std::vector<double> waiting{};  // the areas of the views that wait for their turn, at any level
};

inline View cameraView(const State& state) {
    View camera;
    camera.reflection = identity();
    camera.projection = state.matrices.projection;
    camera.frusta = {frustumOf(camera.projection)};
    camera.box = state.viewport;
    if (glIsEnabled(GL_SCISSOR_TEST)) camera.box = overlap(camera.box, getBox(GL_SCISSOR_BOX));
    return camera;
}

/// GL works in floats, so its rounding error grows with the largest coordinate that it works with.
inline double clearanceOf(const Frame& frame, const Mirror& mirror) {
    const double relativeError = 3e-7;  // one rounding of a float costs up to 6e-8, and a vertex goes through several
    double largest = std::max(length(column(frame.start.matrices.modelview, 3)), length(column(mirror.modelview, 3)));
    for (const Outline& part : mirror.parts) {
        for (const Vector corner : part) largest = std::max(largest, length(corner));
    }
    if (!isPerspective(mirror.projection)) return relativeError * largest;

    // In perspective, the depth at a distance d is about 1 - 2 * near / d. So an error in the depth moves a point along
    // its line of sight by error * d * d / (2 * near). That changes its height by error * d * eyeHeight / (2 * near).
    largest += length(eyeOf(mirror.projection));
    const double fromDepth = std::abs(heightOfEye(mirror)) / (2 * nearDistanceOf(mirror.projection));
    return relativeError * largest * (1 + fromDepth);
}

inline void turnRound(Mirror& mirror) {
    for (Outline& part : mirror.parts) std::reverse(part.begin(), part.end());
    mirror.plane = mirror.plane * -1;
}

/// Moves a mirror from the program's coordinates into eye space.
inline void place(const Frame& frame, Mirror& mirror) {
    Vector normal{};
    for (Outline& part : mirror.parts) {
        for (Vector& corner : part) corner = transformed(corner, mirror.modelview);
        normal = normal + areaVector(part);
    }
    mirror.plane = planeThrough(mirror.parts[0][0], normal);
    mirror.clearance = clearanceOf(frame, mirror);

    // A flip, or a negative scale, makes the outline run the other way round. The mirror still faces the same side.
    const double volume = volumeScale(mirror.modelview);
    const bool isFlipped = volume == 0 ? frame.view->level % 2 == 1 : volume < 0;
    if (isFlipped) turnRound(mirror);
}

/// Widens a view by the lines of sight through one visible, convex piece of its mirror.
inline void lookThrough(const Outline& piece, const Frame& frame, View& view) {
    const Box viewport = frame.start.viewport;
    Outline pixels;
    for (const Vector corner : piece) {
        const Vector projected = transformed(corner, view.mirror.projection);
        const double x = viewport.left + (projected.x + 1) / 2 * viewport.width();
        const double y = viewport.bottom + (projected.y + 1) / 2 * viewport.height();
        pixels.push_back({x, y, 0, 1});
        view.depth = std::max(view.depth, projected.z);
    }
    const double area = length(areaVector(pixels));
    if (!(area > 0.01)) return;  // of a pixel: too small to see

    const Vector viewer = eyeOf(view.mirror.projection);
    Frustum frustum = frustumOf(view.projection);
    frustum.push_back(Vector{0, 0, 0, -view.mirror.clearance} - view.mirror.plane);  // the plane of clipTo
    for (std::size_t i = 0; i < piece.size(); ++i) {
        const std::size_t next = (i + 1) % piece.size();
        const bool hasDirection = length(pixels[next] - pixels[i]) > 1e-6;  // that of a tiny edge is only noise
        const Vector normal = cross(towards(viewer, piece[i]), piece[next] - piece[i]);
        if (hasDirection) frustum.push_back(planeThrough(piece[i], normal));

        const int x = static_cast<int>(pixels[i].x);
        const int y = static_cast<int>(pixels[i].y);
        const Box margin{x - 2, y - 2, x + 3, y + 3};  // two pixels on each side, for rounding and antialiasing
        const bool isFirst = i == 0 && view.frusta.empty();
        view.box = isFirst ? margin : around(view.box, margin);
    }
    view.frusta.push_back(frustum);
    view.middle = (view.middle * view.area + middleOf(pixels) * area) * (1 / (view.area + area));
    view.area += area;
}

/// How many pixels high the clearance is, in the middle of the mirror.
inline double clearanceInPixels(const View& view, Box viewport) {
    const Mirror& mirror = view.mirror;
    const double w = dot(row(mirror.projection, 3), pointOn(mirror, view.middle, viewport));
    return mirror.clearance / (pixelSizeOf(mirror.projection, viewport) * w);
}

/// Where a wall or a second mirror meets the mirror, its reflection must reach the real thing. It would stop just
/// short, because step 1 raises the mirror and step 3 clips below it. The background would show in that crack, as
/// specks. So this projection draws the reflection a fraction of a pixel higher. It leaves the eye where it is.
inline Matrix closingSeams(const View& view, Box viewport) {
    const Mirror& mirror = view.mirror;

    // Each of these is used like a plane: its dot product with a point gives a height for that point.
    const Vector one{0, 0, 0, 1};
    const Vector zeroAtEye = one - mirror.plane * (1 / heightOfEye(mirror));  // and 1 on the mirror
    const double clearance = mirror.clearance / std::max(1.0, clearanceInPixels(view, viewport));  // a pixel at most
    const Vector ofClearance = (isPerspective(mirror.projection) ? zeroAtEye : one) * clearance;
    const Vector ofOffset = row(mirror.projection, 3) * (offsetInPixels * pixelSizeOf(mirror.projection, viewport));

    // Once each for the mark, the clip plane, a neighbouring mirror's seal, and the rounding itself.
    const Vector lift = (ofClearance + ofOffset) * 4;
    const Vector up = direction(mirror.plane);
    const Matrix raise = fromColumns(Vector{1, 0, 0, 0} + up * lift.x, Vector{0, 1, 0, 0} + up * lift.y,
                                     Vector{0, 0, 1, 0} + up * lift.z, Vector{0, 0, 0, 1} + up * lift.w);
    return product(mirror.projection, raise);
}

/// Its area is 0 if no part of the mirror's front is in sight.
inline View viewThrough(const Frame& frame, const Mirror& mirror) {
    const View& outer = *frame.view;
    View view;
    view.level = outer.level + 1;
    view.outer = &outer;
    view.mirror = mirror;
    if (!(heightOfEye(mirror) > 0)) return view;
    view.reflection = product(flipThrough(mirror.plane), outer.reflection);
    view.projection = withFartherFarPlane(mirror.projection, view.level);

    const std::vector<Frustum> frusta =
        outer.level == 0 ? std::vector<Frustum>{frustumOf(mirror.projection)} : outer.frusta;
    for (const Frustum& frustum : frusta) {
        for (Outline piece : mirror.parts) {
            for (const Vector side : frustum) piece = clipped(piece, side);
            lookThrough(piece, frame, view);
        }
    }
    view.box = overlap(view.box, outer.box);
    if (view.box.width() <= 0 || view.box.height() <= 0) view.area = 0;
    if (view.area > 0) view.projection = withFartherFarPlane(closingSeams(view, frame.start.viewport), view.level);
    return view;
}

// ==== 6. The frame ===================================================================================================

inline void restoreSwitches(const Frame& frame) { setSwitches(frame.start); }
inline GLenum programsWinding(const Frame& frame) { return frame.start.frontFace; }

/// It loads the view's other matrices too.
inline void applyCamera(const Frame& frame, const View& view) {
    const Matrices& start = frame.start.matrices;
    glMultMatrixd(start.modelview.data());
    loadMatrix(GL_PROJECTION, view.projection);
    loadMatrix(GL_TEXTURE, start.texture);
    glMatrixMode(start.mode);
}

inline void beginStep(const Frame& frame, const View& view) {
    switchAllOff();
    setViewport(frame.start.viewport);
    glDepthRange(frame.start.depthRange[0], frame.start.depthRange[1]);
    setColourMask(frame.start.colourMask);
    loadMatrices({identity(), view.mirror.projection, identity(), GL_MODELVIEW});
    if (view.outer->level > 0) clipTo(view.outer->mirror);
    glEnable(GL_DEPTH_TEST);
    confineTo(view);
    glStencilMask(~0U);
    glClearStencil(0);
}

/// The corners slide along their lines of sight, so a raised mirror covers the same pixels.
inline void fillMirror(const View& view, double lift) {
    const Vector viewer = eyeOf(view.mirror.projection);
    double share = lift / dot(view.mirror.plane, viewer);
    if (isPerspective(view.mirror.projection)) share = std::max(-0.5, std::min(share, 0.5));  // never as far as the eye
    for (const Outline& part : view.mirror.parts) {
        glBegin(GL_TRIANGLE_FAN);
        for (const Vector corner : part) {
            const Vector raised = corner + towards(viewer, corner) * share;
            glVertex3d(raised.x, raised.y, raised.z);
        }
        glEnd();
    }
}

/// Runs one of the program's functions. The mirrors that it declares go into frame.seen.
inline void run(Frame& frame, const View& view, const Code& code) {
    frame.view = &view;
    code();
}

/// Whether a view may be drawn, once the larger ones that still wait have had their share of maxViews.
inline bool takeTurn(Frame& frame, const View& view) {
    std::vector<double>& waiting = frame.waiting;
    waiting.erase(std::find(waiting.begin(), waiting.end(), view.area));
    const auto larger = std::count_if(waiting.begin(), waiting.end(), [&](double area) { return area > view.area; });
    if (frame.views + larger >= frame.options.maxViews) return false;
    ++frame.views;
    return true;
}

/// Draws the mirrors that the program has just declared. Far ones come first, so that glass shows those behind it.
inline void drawMirrors(Frame& frame) {
    std::vector<View> views = std::exchange(frame.seen, {});
    std::stable_sort(views.begin(), views.end(), [](const View& a, const View& b) { return a.depth > b.depth; });
    for (const View& view : views) frame.waiting.push_back(view.area);
    for (const View& view : views) {
        if (takeTurn(frame, view)) drawMirror(frame, view);
    }
}

/// What a mirror shows: the world, then the mirrors in it, and last the see-through things.
inline void drawView(Frame& frame, const View& view) {
    run(frame, view, frame.drawWorld);
    if (!frame.options.transparent) {
        drawMirrors(frame);
        return;
    }

    // The see-through things start with the switches that drawWorld left.
    const State afterWorld = saveState();
    drawMirrors(frame);
    restoreState(afterWorld);
    clipTo(view.mirror);
    confineTo(view);
    glLoadMatrixd(view.reflection.data());
    applyCamera(frame, view);
    run(frame, view, frame.options.transparent);
    drawMirrors(frame);
}

/// In the camera's view, the program must not notice that anything came between its calls.
inline void drawCameraMirrors(Frame& frame) {
    if (!frame.seen.empty()) keepingState([&] { drawMirrors(frame); });
}

/// The see-through things start with the camera's matrices. A matrix that they leave alone goes back to how drawWorld
/// left it.
inline void drawCameraTransparent(Frame& frame, const View& camera) {
    const Matrices afterWorld = getMatrices();
    const Matrices& start = frame.start.matrices;
    loadMatrices(start);
    run(frame, camera, frame.options.transparent);
    Matrices end = getMatrices();
    if (end.modelview == start.modelview) end.modelview = afterWorld.modelview;
    if (end.projection == start.projection) end.projection = afterWorld.projection;
    if (end.texture == start.texture) end.texture = afterWorld.texture;
    if (end.mode == start.mode) end.mode = afterWorld.mode;
    loadMatrices(end);
}

/// The sky is behind everything, so it writes no depth. Whatever else it switches lasts into drawWorld.
inline void drawCameraSky(Frame& frame, const View& camera) {
    frame.beforeSky = frame.start;
    const bool writesDepth = getInteger(GL_DEPTH_WRITEMASK) != 0;
    glDepthMask(GL_FALSE);
    run(frame, camera, frame.options.sky);
    glDepthMask(writesDepth);
    loadMatrices(frame.beforeSky.matrices);
    frame.start = saveState();
}

/// The sky is infinitely far away. So a mirror only turns it about the eye, and no clip plane cuts it. The turn goes
/// into the projection matrix, because many programs begin their sky with glLoadIdentity.
inline void drawSkyIn(Frame& frame, const View& view) {
    if (!frame.options.sky) return;
    restoreState(frame.beforeSky);
    confineTo(view);
    glDepthMask(GL_FALSE);
    glFrontFace(windingAt(view.level, frame.beforeSky.frontFace));
    glDisable(GL_CULL_FACE);  // a flat backdrop is not flipped, and would be culled

    const Vector viewer = eyeOf(view.projection);
    const Vector pivot = isPerspective(view.projection) ? viewer : Vector{0, 0, 0, 1};
    const Vector shift = pivot - transformed(pivot, view.reflection);
    loadMatrix(GL_PROJECTION, view.projection);
    glTranslated(shift.x, shift.y, shift.z);
    glMultMatrixd(view.reflection.data());
    glMatrixMode(frame.beforeSky.matrices.mode);
    run(frame, view, frame.options.sky);
}

inline void drawFrame(Frame& frame) {
    frame.start = saveState();
    const View camera = cameraView(frame.start);
    if (frame.options.sky) drawCameraSky(frame, camera);

    run(frame, camera, frame.drawWorld);
    drawCameraMirrors(frame);

    if (frame.options.transparent) {
        drawCameraTransparent(frame, camera);
        drawCameraMirrors(frame);
    }
}

// ==== 7. Noticing mistakes ===========================================================================================
// Nothing above calls this part. It is wrapped round the program's own functions, and looks at GL before and after.

inline double secondsNow() {
#ifdef _WIN32
    return GetTickCount() / 1e3;
#else
    timespec now{};
    clock_gettime(CLOCK_MONOTONIC, &now);
    return static_cast<double>(now.tv_sec) + static_cast<double>(now.tv_nsec) / 1e9;
#endif
}

/// What has been learnt about one mirror. A mirror is known by its number.
struct History {
    bool hasShown = false;  // after that, its pixels are never read again
    bool hasFacedAnEye = false;
    double depthInSurface = 0;  // how deep it lies in its floor or wall, if it does
    bool isAskew = false;       // whether that surface is turned a little against it
    bool showsItsBack = false;
    double backSince = 0;  // in seconds
};

/// All that lasts from one call of draw to the next.
struct Memory {
    bool isQuiet = false;
    std::string problem{};  // the first since the last Result
    std::vector<std::string> printed{};
    std::vector<History> histories{};
    std::size_t declared = 0;     // how many mirrors the last frame had
    double nextInspection = 0;    // in seconds
    bool skyUsesStencil = false;  // see part 8
    bool worldUsesStencil = false;
};

/// A function holds it, so that all source files share it.
inline Memory& memory() {
    static Memory only;
    return only;
}

inline History& historyOf(std::size_t number) {
    std::vector<History>& histories = memory().histories;
    if (number >= histories.size()) histories.resize(number + 1);
    return histories[number];
}

/// Each cause is printed only once, even if the numbers in its cure change.
inline void complain(const std::string& cause, const std::string& cure) {
    if (memory().isQuiet) return;
    const std::string sentence = cause + "; " + cure + ".";
    if (memory().problem.empty()) memory().problem = sentence;
    std::vector<std::string>& printed = memory().printed;
    if (std::find(printed.begin(), printed.end(), cause) != printed.end()) return;
    printed.push_back(cause);
    std::fprintf(stderr, "mirrors: %s\n", sentence.c_str());
}

/// With two digits, and no exponent for the sizes that games use.
inline std::string toText(double number) {
    const double unit = std::pow(10, std::floor(std::log10(number)) - 1);
    std::array<char, 32> text{};
    std::snprintf(text.data(), text.size(), "%g", std::round(number / unit) * unit);
    return text.data();
}

// ---- The context ----

/// Such as "4.6" for OpenGL 4.6. Asking for a value that a version does not have would leave a GL error behind.
inline std::string glVersion() {
    const GLubyte* text = glGetString(GL_VERSION);
    return text ? std::string(reinterpret_cast<const char*>(text)).substr(0, 3) : "";
}

inline bool hasFixedFunction() {
    const GLenum profileMask = 0x9126;  // GL_CONTEXT_PROFILE_MASK, which the gl.h of Windows lacks
    const int coreProfile = 1;
    if (glVersion() < "3.2") return true;
    const bool isEmbedded = glVersion() == "Ope";  // "OpenGL ES"
    return !isEmbedded && (getInteger(profileMask) & coreProfile) == 0;
}

// ---- Mistakes that would spoil the steps ----

/// The steps would be drawn with the program's shader.
inline bool checkNoShader() {
    const GLenum currentProgram = 0x8B8D;  // GL_CURRENT_PROGRAM
    if (glVersion() < "2.0" || getInteger(currentProgram) == 0) return true;
    complain("A shader is left bound",
             "bind it inside drawWorld, call glUseProgram(0) before that returns, and have the vertex shader set "
             "gl_ClipVertex = gl_ModelViewMatrix * gl_Vertex");
    return false;
}

/// keepingState needs one place on it.
inline bool checkAttributeStack() {
    if (getInteger(GL_ATTRIB_STACK_DEPTH) < getInteger(GL_MAX_ATTRIB_STACK_DEPTH)) return true;
    complain("glPushAttrib has filled its stack", "give each glPushAttrib one glPopAttrib");
    return false;
}

/// Runs one of the program's functions, and limits the harm that it can do, even if the checks are off.
/// Unless a plain program would have run it too, the matrix stacks are evened out after it.
inline void runSafely(Frame& frame, const Code& code) {
    struct Stack {
        const char* name;
        GLenum mode, depthName;
        int depth;
    };
    std::vector<Stack> stacks{{"modelview", GL_MODELVIEW, GL_MODELVIEW_STACK_DEPTH, 0},
                              {"projection", GL_PROJECTION, GL_PROJECTION_STACK_DEPTH, 0},
                              {"texture", GL_TEXTURE, GL_TEXTURE_STACK_DEPTH, 0}};
    for (Stack& stack : stacks) stack.depth = getInteger(stack.depthName);

    code();

    const bool isCameras = frame.view->level == 0;
    for (const Stack& stack : stacks) {
        const int depth = getInteger(stack.depthName);
        if (depth == stack.depth) continue;
        complain(std::string("drawWorld leaves the ") + stack.name + " stack unbalanced",
                 "give each glPushMatrix one glPopMatrix, under the same glMatrixMode");
        if (isCameras) continue;
        glMatrixMode(stack.mode);
        for (int i = depth; i > stack.depth; --i) glPopMatrix();
        for (int i = depth; i < stack.depth; ++i) glPushMatrix();
    }
    if (frame.options.bounces > 0 && !checkNoShader()) frame.seen.clear();
    if (isCameras && !frame.seen.empty() && !checkAttributeStack()) frame.seen.clear();
}

inline void complainOfCamera() {
    complain("drawWorld undoes the reflection with glLoadIdentity or glLoadMatrix",
             "place the camera and draw the score outside it, and use glPushMatrix and glPopMatrix inside it");
}

inline bool hasNearPlaneAhead(const Matrix& projection) {
    if (!isPerspective(projection)) return true;
    const Vector farPlane = row(projection, 3) - row(projection, 2);
    const bool givesOneDepth = dot(farPlane, farPlane) == 0;  // as a near distance of 0 does
    return !givesOneDepth && dot(nearPlaneOf(projection), eyeOf(projection)) < 0;
}

/// Whether GL's matrices were fit to place the mirror.
inline bool checkMatrices(const Frame& frame, const Mirror& mirror) {
    if (mirror.modelview == Matrix{}) {
        complain("A mirror was declared between glBegin and glEnd", "move it after glEnd");
        return false;
    }
    if (mirror.modelview == frame.view->mirror.modelview) {
        complainOfCamera();
        return false;
    }
    if (!hasNearPlaneAhead(mirror.projection)) {
        complain("The near distance is not above 0, so the depth test cannot work",
                 "use one such as 0.1 in gluPerspective, and call glEnable(GL_DEPTH_TEST)");
        return false;
    }
    return true;
}

// ---- Mirrors that do not show, or show badly ----

/// A mirror's clearance grows as the near distance shrinks. Once it is a few pixels wide, it shows as a gap.
inline void checkClearance(const Frame& frame, const View& view) {
    const Mirror& mirror = view.mirror;
    if (!isPerspective(mirror.projection)) return;
    const double gap = clearanceInPixels(view, frame.start.viewport);
    if (!(gap > 3)) return;

    const double distance = length(pointOn(mirror, view.middle, frame.start.viewport) - eyeOf(mirror.projection));
    const double enough = nearDistanceOf(mirror.projection) * gap * 10;  // for a tenth of a pixel
    const double scale = length(row(mirror.projection, 3));              // of a glScale in the projection matrix
    if (enough < distance / 2) {
        complain("The near plane is so close that a gap opens where things stand on a mirror",
                 "use a near distance of " + toText(enough * scale) + " in gluPerspective");
    } else {
        complain("The coordinates are so large that a gap opens where things stand on a mirror",
                 "keep the mirror smaller or nearer to the origin, and the near distance as large as you can");
    }
}

/// For a grid of pixels in a mirror, how high above its plane the thing is that was drawn there; from low to high.
/// Where the depth is the farthest, as it is after step 2, the height is minus infinity.
inline std::vector<double> readHeights(const Frame& frame, const View& view) {
    const Depths depths = readDepths(view.box);
    const Box viewport = frame.start.viewport;
    const Floats range = frame.start.depthRange;
    const int step = 1 + static_cast<int>(std::sqrt(view.area) / 16);  // for about 16 by 16 pixels
    std::vector<double> heights;
    for (int y = 0; y < view.box.height(); y += step) {
        for (int x = 0; x < view.box.width(); x += step) {
            const Vector pixel{view.box.left + x + 0.5, view.box.bottom + y + 0.5, 0, 1};
            const Vector justBeyond =
                pointOn(view.mirror, pixel, viewport) - direction(view.mirror.plane) * (2 * view.mirror.clearance);
            const auto holdsIt = [&](const Frustum& frustum) {
                return std::all_of(frustum.begin(), frustum.end(),
                                   [&](Vector side) { return dot(side, justBeyond) >= 0; });
            };
            if (std::none_of(view.frusta.begin(), view.frusta.end(), holdsIt)) continue;

            const int index = y * view.box.width() + x;
            const GLfloat stored = depths[static_cast<std::size_t>(index)];
            const double depth = 2 * (stored - range[0]) / (range[1] - range[0]) - 1;
            const double height = dot(view.mirror.plane, unprojected(pixel, depth, viewport, view.mirror.projection));
            heights.push_back(stored < 1 && std::isfinite(height) ? height : -HUGE_VAL);
        }
    }
    std::sort(heights.begin(), heights.end());
    return heights;
}

constexpr std::size_t enoughHeights = 100;  // to judge by

/// Any object may hide a mirror. It is a mistake only if a flat surface does so from just in front of it.
/// Returns how far in front, or 0.
inline double depthInSurface(const Mirror& mirror, const std::vector<double>& heights) {
    if (heights.size() < enoughHeights) return 0;
    const double low = heights[heights.size() / 10];
    const double median = heights[heights.size() / 2];
    const bool isFlat = low > 0.7 * median;
    const bool isClose = median < sizeOf(mirror) / 4;
    const bool isFarFromEye = !isPerspective(mirror.projection) || median < heightOfEye(mirror) / 2;
    return isFlat && isClose && isFarFromEye ? median : 0;
}

/// The same for a surface that is turned by a degree or so, and hides most of the mirror. Its heights rise evenly,
/// unlike a rug's, and stay low, unlike a hill's. Returns the greatest, or 0.
inline double depthInAskewSurface(const Mirror& mirror, const std::vector<double>& heights) {
    const std::vector<double> hiding(std::upper_bound(heights.begin(), heights.end(), -HUGE_VAL), heights.end());
    if (heights.size() < enoughHeights || hiding.size() < heights.size() / 2) return 0;
    const double low = hiding[hiding.size() / 10];
    const double between = hiding[hiding.size() * 3 / 10];
    const double median = hiding[hiding.size() / 2];
    const bool rises = low < 0.9 * between && between < 0.9 * median;
    const bool isMeasurable = median > 10 * mirror.clearance;
    const bool isClose = median < sizeOf(mirror) / 50;
    const bool isFarFromEye = !isPerspective(mirror.projection) || median < heightOfEye(mirror) / 50;
    if (!(rises && isMeasurable && isClose && isFarFromEye)) return 0;

    const auto firstObject = std::upper_bound(hiding.begin(), hiding.end(), 4 * median);  // in front of the surface
    return 1.2 * *(firstObject - 1);  // the grid may have missed the deepest corner
}

/// It runs after step 2, when the mirror's visible pixels have the farthest depth.
inline void checkThatItShows(const Frame& frame, const View& view) {
    const std::vector<double> heights = readHeights(frame, view);
    const auto visible = static_cast<std::size_t>(std::count(heights.begin(), heights.end(), -HUGE_VAL));
    const bool isHidden = visible <= heights.size() / 20;  // so little may be only its edge, in the side of a slab
    const double flatDepth = isHidden ? depthInSurface(view.mirror, heights) : 0;
    const double askewDepth = flatDepth > 0 ? 0 : depthInAskewSurface(view.mirror, heights);
    const double cameraScale = length(column(frame.start.matrices.modelview, 0));

    History& history = historyOf(view.mirror.number);
    history.depthInSurface = std::max(flatDepth, askewDepth) / cameraScale;
    history.isAskew = askewDepth > 0;
    history.hasShown = !isHidden && !history.isAskew;
}

/// It may have been on for most of drawWorld. Then the depth buffer is not blank.
inline void checkDepthTest(const Frame& frame) {
    if (glIsEnabled(GL_DEPTH_TEST)) return;
    const Depths depths = readDepths(frame.view->box);
    if (std::all_of(depths.begin(), depths.end(), [&](GLfloat depth) { return depth == depths[0]; })) {
        complain("The depth test is off, so a mirror covers what stands in front of it",
                 "call glEnable(GL_DEPTH_TEST) after the window is made");
    }
}

constexpr int patienceInSeconds = 2;  // the player may be about to walk round it

inline void complainOfHiddenMirrors() {
    for (std::size_t i = 0; i < memory().declared; ++i) {
        const History history = historyOf(i);
        if (history.hasShown) continue;
        const double waited = secondsNow() - history.backSince + 0.1;  // a timer may ring a little early
        const bool isOverdue = history.showsItsBack && waited > patienceInSeconds;
        const std::string mirror = "mirror number " + std::to_string(i + 1) + " of drawWorld";
        if (history.isAskew) {
            complain(
                "Most of a mirror is hidden just inside its floor or wall, which is not quite parallel to it",
                "turn " + mirror + " as that surface is turned, or move it out by " + toText(history.depthInSurface));
        } else if (history.depthInSurface > 0) {
            complain("A mirror is hidden inside its floor or wall",
                     "move " + mirror + " out by " + toText(history.depthInSurface) + ", onto the surface");
        } else if (isOverdue && !history.hasFacedAnEye) {
            complain("A mirror is only ever seen from behind",
                     "turn " + mirror + " round, or declare it with mirrors::wall");
        }
    }
}

/// Makes GLUT call a function after some milliseconds. The last lines of this file set it, if the program has freeglut.
using StartTimer = void (*)(unsigned milliseconds, void (*function)(int));
inline StartTimer& startTimer() {
    static StartTimer only = nullptr;
    return only;
}

/// Many programs draw no second frame until a key is pressed. A timer speaks for them.
inline void complainLater() {
    const auto speak = [](int) { complainOfHiddenMirrors(); };
    if (startTimer()) startTimer()(1000 * patienceInSeconds, speak);
}

/// It is no mistake if something covers the back, as on the far side of a mirror box, or if a second mirror lies on it.
inline bool showsItsBack(const Frame& frame, const View& back, const std::vector<View>& fronts) {
    const double size = sizeOf(back.mirror);
    for (const View& front : fronts) {
        const bool isParallel = dot(direction(front.mirror.plane), back.mirror.plane) > 0.99;
        const bool isClose = std::abs(dot(front.mirror.plane, back.mirror.parts[0][0])) < size / 4;
        const Box shared = overlap(front.box, back.box);
        const bool covers = shared.width() > back.box.width() / 2 && shared.height() > back.box.height() / 2;
        if (isParallel && isClose && covers) return false;
    }
    const std::vector<double> heights = readHeights(frame, back);
    return heights.size() >= enoughHeights && heights[heights.size() / 3] < size / 20;
}

// ---- Worlds with z up ----

/// Whether the z axis runs straight up the screen.
inline bool showsZUpright(const Matrix& projection, const Matrix& modelview) {
    const Matrix toScreen = product(projection, modelview);
    const Vector right = normalised(row(toScreen, 0));
    const Vector up = normalised(row(toScreen, 1));
    return std::abs(right.z) < 1e-4 && up.z > 0.5;  // level but for rounding, and tilted by less than 60 degrees
}

/// A camera with y up can show z upright too, by looking steeply up or down. But it keeps y out of its right-hand side.
inline bool isSurelyZUp(const Matrices& camera) {
    const Vector right = normalised(row(product(camera.projection, camera.modelview), 0));
    return showsZUpright(camera.projection, camera.modelview) && std::abs(right.y) > 0.01;
}

/// For a wall mirror whose height runs along y. A tall one may come from a program that has swapped the sizes itself.
inline void checkWideWall(const Frame& frame) {
    if (frame.view->level > 0 || !isSurelyZUp(frame.start.matrices)) return;
    if (!showsZUpright(getMatrix(GL_PROJECTION_MATRIX), getMatrix(GL_MODELVIEW_MATRIX))) return;
    complain("A wall mirror stands on its short side, because your world has z up", "set Options::zIsUp to true");
}

/// Whether a mirror that is out of sight is a floor mirror, which stands upright at the origin of a world with z up.
inline bool isUprightFloor(const Frame& frame, const Mirror& mirror, const History& history) {
    const Matrices& camera = frame.start.matrices;
    if (mirror.modelview != camera.modelview || !showsZUpright(camera.projection, camera.modelview)) return false;
    const bool facesY = dot(mirror.plane, normalised(column(mirror.modelview, 1))) > 0.999;
    const bool isAtOrigin = length(middleOf(mirror.parts[0]) - column(mirror.modelview, 3)) < sizeOf(mirror) / 1000;
    const bool hasWorked = isSurelyZUp(camera) ? history.hasShown : history.hasFacedAnEye;
    return facesY && isAtOrigin && !hasWorked;
}

// ---- Watching a frame ----

/// Reading pixels back is slow. So it inspects only mirrors that it has not yet seen to work, at most once a second.
class Checker {
public:
    explicit Checker(const Frame& frame) : frame_(frame), mayInspect_(secondsNow() >= memory().nextInspection) {}

    bool inspects(const View& view) const {
        return view.level == 1 && std::count(inspected_.begin(), inspected_.end(), view.mirror.number) > 0;
    }

    /// Every view counts its mirrors from 0.
    std::size_t nextNumber() {
        const auto viewLevel = static_cast<std::size_t>(frame_.view->level);
        if (viewLevel >= declared_.size()) declared_.resize(viewLevel + 1);
        return declared_[viewLevel]++;
    }

    void beforeWorld() {
        const View& view = *frame_.view;
        declared_.resize(static_cast<std::size_t>(view.level));
        if (view.level == 1) checkClearance(frame_, view);
        if (inspects(view)) checkThatItShows(frame_, view);
    }

    void afterWorld() {
        if (frame_.view->level == 0) {
            camerasMatrices_ = getMatrices();
            camerasWinding_ = getName(GL_FRONT_FACE);
            if (!inspected_.empty()) checkDepthTest(frame_);
        } else if (frame_.view->level == 1) {
            checkThatNothingWasUndone();
        }
    }

    /// The program has declared a mirror, and this is the view through it.
    void notice(const View& view) {
        History& history = historyOf(view.mirror.number);
        const bool facesEye = heightOfEye(view.mirror) > 0;
        if (view.area > 0 || (facesEye && view.level == 1)) history.hasFacedAnEye = true;
        if (view.level > 1 || !mayInspect_) return;

        if (view.area > 0) {
            fronts_.push_back(view);
            if (!history.hasShown) inspected_.push_back(view.mirror.number);
        } else if (isUprightFloor(frame_, view.mirror, history)) {
            complain("A floor mirror stands upright, because your world has z up",
                     "set Options::zIsUp to true, or call glRotatef(90, 1, 0, 0) before you declare the mirror");
        } else if (!history.hasFacedAnEye) {
            Mirror turned = view.mirror;
            turnRound(turned);
            backs_.push_back(viewThrough(frame_, turned));
        }
    }

    void afterFrame() {
        for (const View& back : backs_) checkBack(back);
        const bool sawABack = std::any_of(backs_.begin(), backs_.end(), [](const View& back) { return back.area > 0; });
        if (sawABack || !inspected_.empty()) memory().nextInspection = secondsNow() + 1;
        memory().declared = frame_.options.bounces > 0 && !declared_.empty() ? declared_[0] : 0;
        complainOfHiddenMirrors();
    }

private:
    /// A value that drawWorld sets outright is the same after a mirror's view as after the camera's. It was not
    /// flipped.
    void checkThatNothingWasUndone() const {
        const Matrices end = getMatrices();
        if (end.modelview == camerasMatrices_.modelview) complainOfCamera();

        if (getName(GL_FRONT_FACE) == camerasWinding_) {
            complain("drawWorld undoes the mirror's winding with glFrontFace, which turns culled objects inside out",
                     "call mirrors::frontFace in its place");
        }

        const bool isCameras = end.projection == frame_.view->mirror.projection;
        const bool isAnotherLens = isPerspective(end.projection) && end.projection == camerasMatrices_.projection;
        if (isCameras || isAnotherLens) {
            complain("drawWorld undoes the mirror's projection", "call gluPerspective or glOrtho before mirrors::draw");
        }
    }

    void checkBack(const View& back) const {
        const bool allWereDrawn = frame_.views < frame_.options.maxViews;  // or one that covers it may be missing
        History& history = historyOf(back.mirror.number);
        const bool showedBefore = history.showsItsBack;
        history.showsItsBack = back.area > 0 && allWereDrawn && showsItsBack(frame_, back, fronts_);
        if (history.showsItsBack && !showedBefore) {
            history.backSince = secondsNow();
            complainLater();
        }
    }

    const Frame& frame_;
    bool mayInspect_;
    std::vector<std::size_t> declared_{};   // how many mirrors so far, in the latest view of each level
    std::vector<std::size_t> inspected_{};  // their numbers
    std::vector<View> fronts_{};            // the mirrors that face the camera
    std::vector<View> backs_{};             // those that have never faced an eye, turned round
    Matrices camerasMatrices_{};            // as drawWorld left them
    GLenum camerasWinding_ = GL_CCW;
};

// ==== 8. Programs that use the stencil buffer themselves =============================================================
// Shadows are often drawn with the stencil buffer. Then it cannot also keep the reflection inside the mirror. So it is
// lent to the program, which may draw anywhere in the mirror's box. Afterwards the marks, and the pixels outside the
// mirror, are put back. That is slower, so it is done only for a program that is known to need it.
// Like part 7, this part is wrapped round the program's own functions, and the five steps do not know of it.

/// All three buffers in a view's box.
class Backup {
public:
    explicit Backup(const View& view) : view_(view), marks_(readStencils(view.box)), depths_(readDepths(view.box)) {
        const GLuint programsTexture = getName(GL_TEXTURE_BINDING_2D);
        colours_ = copyPixels(view.box);
        glBindTexture(GL_TEXTURE_2D, programsTexture);
    }
    Backup(const Backup&) = delete;
    Backup& operator=(const Backup&) = delete;
    ~Backup() { deleteTiles(colours_); }

    /// Whether the program has since written to the stencil buffer, or outside the marks, perhaps with glClear.
    bool isSpoilt() const {
        if (readStencils(view_.box) != marks_) return true;
        const Depths depths = readDepths(view_.box);
        std::size_t changed = 0;
        for (std::size_t i = 0; i < depths.size(); ++i) {
            if (marks_[i] != view_.level && depths[i] != depths_[i]) ++changed;
        }
        return changed > depths.size() / 50;  // with antialiasing, a few along the edge change anyway
    }

    void putBackAll() const { putBack(GL_ALWAYS); }
    void putBackOutside() const { putBack(GL_NOTEQUAL); }

private:
    void putBack(GLenum stencilTest) const {
        writeStencils(view_.box, marks_);
        confineTo(view_);
        glStencilFunc(stencilTest, view_.level, ~0U);
        glEnable(GL_DEPTH_TEST);
        glDepthFunc(GL_ALWAYS);
        glDepthMask(GL_TRUE);
        writePixels(view_.box, GL_DEPTH_COMPONENT, GL_FLOAT, depths_.data());
        glColorMask(GL_TRUE, GL_TRUE, GL_TRUE, GL_TRUE);
        drawTiles(colours_, view_.box, 1);
    }

    const View& view_;
    Stencils marks_;
    Depths depths_;
    std::vector<Tile> colours_{};
};

enum class Pass { Sky, World, Transparent };

class StencilLender {
public:
    StencilLender(Frame& frame, const Checker& checker) : frame_(frame), checker_(checker) {}

    /// Runs one of the program's functions.
    void run(Pass pass, const Code& code) {
        const View& view = *frame_.view;
        bool& usesStencil = pass == Pass::Sky ? memory().skyUsesStencil : memory().worldUsesStencil;
        if (frame_.options.usesStencil) usesStencil = true;

        if (view.level == 0) {
            giveBackToCamera();
            if (changesStencilState(code)) usesStencil = true;
            keepForCamera();
        } else if (usesStencil) {
            lend(pass, code);
        } else if (checker_.inspects(view)) {
            usesStencil = !runOnTrial(code);
            if (!usesStencil) return;
            if (pass == Pass::World) ++frame_.views;  // drawWorld is called once more
            lend(pass, code);
        } else {
            usesStencil = changesStencilState(code);
        }
    }

    /// Puts back what the program left in the stencil buffer before the camera's mirrors were drawn.
    void giveBackToCamera() {
        const Stencils stencils = std::exchange(camerasStencils_, {});
        if (memory().worldUsesStencil && !stencils.empty()) keepingState([&] { writeStencils(camerasBox_, stencils); });
    }

private:
    /// What drawWorld left in a mirror's view, for the see-through things.
    struct Leftovers {
        StencilState state;
        Stencils stencils;
    };

    static bool changesStencilState(const Code& code) {
        const StencilState before = getStencilState();
        code();
        return getStencilState() != before;
    }

    void keepForCamera() {
        const std::vector<View>& seen = frame_.seen;
        const auto isInspected = [&](const View& view) { return checker_.inspects(view); };
        const bool mayBeNeeded = memory().worldUsesStencil || std::any_of(seen.begin(), seen.end(), isInspected);
        if (seen.empty() || !mayBeNeeded) return;
        camerasBox_ = seen.front().box;
        for (const View& view : seen) camerasBox_ = around(camerasBox_, view.box);
        camerasStencils_ = readStencils(camerasBox_);
    }

    /// glPushAttrib can hide a use of the stencil buffer, so that only the pixels show it. Returns whether the code
    /// kept inside the mirror. If it did not, all that it did is undone.
    bool runOnTrial(const Code& code) {
        const State before = saveState();
        const Backup backup(*frame_.view);
        if (!changesStencilState(code) && !backup.isSpoilt()) return true;
        backup.putBackAll();
        restoreState(before);
        frame_.seen.clear();
        return false;
    }

    /// drawWorld gets a clean stencil buffer, as it did in the camera's view.
    void lend(Pass pass, const Code& code) {
        const View& view = *frame_.view;
        const auto viewLevel = static_cast<std::size_t>(view.level);
        const Backup backup(view);
        if (pass == Pass::Transparent && viewLevel < leftovers_.size() && !leftovers_[viewLevel].stencils.empty()) {
            const State before = saveState();
            writeStencils(view.box, std::exchange(leftovers_[viewLevel].stencils, {}));
            restoreState(before);
            setStencilState(leftovers_[viewLevel].state);
        } else {
            glStencilMask(~0U);
            glClearStencil(frame_.start.stencil.clearValue);
            glClear(GL_STENCIL_BUFFER_BIT);
            setStencilState(frame_.start.stencil);
        }

        code();

        if (pass == Pass::World && frame_.options.transparent) {
            leftovers_.resize(viewLevel + 1);
            leftovers_[viewLevel] = {getStencilState(), readStencils(view.box)};
        }
        const State after = saveState();
        backup.putBackOutside();
        restoreState(after);
    }

    Frame& frame_;
    const Checker& checker_;
    std::vector<Leftovers> leftovers_{};  // by level
    Box camerasBox_{};
    Stencils camerasStencils_{};
};

// ==== 9. The calls of part 1 =========================================================================================

/// The calls of draw that are running.
struct Running {
    int draws = 0;  // more than 1 if drawWorld calls draw
    Frame* frame = nullptr;
    Checker* checker = nullptr;
};

inline Running& running() {
    static Running only;
    return only;
}

/// Counts a call of draw for as long as it lasts, even if drawWorld throws.
class RunningDraw {
public:
    RunningDraw() { ++running().draws; }
    RunningDraw(const RunningDraw&) = delete;
    RunningDraw& operator=(const RunningDraw&) = delete;
    ~RunningDraw() {
        --running().draws;
        if (running().draws == 0) running() = {};
    }
};

/// How many mirrors deep this frame can go.
inline int possibleBounces(const Options& options) {
    if (!options.enabled || options.bounces <= 0) return 0;
    if (getInteger(GL_RENDER_MODE) != GL_RENDER) return 0;  // the program is picking, with GL_SELECT
    const int stencilBits = std::min(getInteger(GL_STENCIL_BITS), 8);
    if (stencilBits == 0) {
        complain(
            "There is no stencil buffer",
            "add GLUT_STENCIL to glutInitDisplayMode, or set SDL_GL_STENCIL_SIZE (SDL) or GLFW_STENCIL_BITS (GLFW) "
            "to 8 before the window is made");
    }
    if (getInteger(GL_DEPTH_BITS) == 0) {
        complain("There is no depth buffer", "add GLUT_DEPTH to glutInitDisplayMode");
        return 0;
    }
    return std::min(options.bounces, (1 << stencilBits) - 1);
}

/// Wraps parts 7 and 8 round the program's functions, and draws the frame. Returns how many views it drew.
inline int drawWithMirrors(const Code& drawWorld, const Options& options) {
    Frame frame{drawWorld, options};
    frame.options.bounces = possibleBounces(options);
    Checker checker(frame);
    StencilLender lender(frame, checker);

    const Code checkedWorld = [&] {
        checker.beforeWorld();
        runSafely(frame, drawWorld);
        checker.afterWorld();
    };
    const Code safeWorld = [&] { runSafely(frame, drawWorld); };
    const Code safeSky = [&] { runSafely(frame, options.sky); };
    const Code safeTransparent = [&] { runSafely(frame, options.transparent); };
    frame.drawWorld = [&] { lender.run(Pass::World, options.checks ? checkedWorld : safeWorld); };
    if (options.sky) frame.options.sky = [&] { lender.run(Pass::Sky, safeSky); };
    if (options.transparent) frame.options.transparent = [&] { lender.run(Pass::Transparent, safeTransparent); };

    running().frame = &frame;
    running().checker = options.checks ? &checker : nullptr;
    drawFrame(frame);
    running().frame = nullptr;
    running().checker = nullptr;
    lender.giveBackToCamera();
    if (options.checks) checker.afterFrame();
    return frame.views;
}

inline void drawPlainly(const Code& drawWorld, const Options& options) {
    if (options.sky) options.sky();
    drawWorld();
    if (options.transparent) options.transparent();
}

inline Result drawAll(const Code& drawWorld, const Options& options) {
    const RunningDraw thisDraw;
    if (running().draws == 1) memory().isQuiet = !options.checks;
    Result result;
    result.views = 1;
    if (!hasFixedFunction()) {
        complain("This is a core profile of OpenGL, which lacks the calls that mirrors need",
                 "ask for the compatibility profile, or for no version at all");
        drawPlainly(drawWorld, options);
    } else if (running().draws > 1 || getInteger(GL_LIST_INDEX) != 0) {
        complain("mirrors::draw was called inside mirrors::draw or a display list", "call it once a frame");
        if (running().draws < 3) drawWorld();  // one that calls itself through draw must stop somewhere
    } else {
        result.views = drawWithMirrors(drawWorld, options);
    }
    result.problem = memory().problem;
    if (running().draws == 1) memory().problem.clear();
    return result;
}

/// Notes a mirror's view for later, if any of its front can be seen in the view that is being drawn.
inline void declare(Frame& frame, std::vector<Outline> parts, double reflectivity) {
    Checker* const checker = running().checker;
    Mirror mirror;
    mirror.number = checker ? checker->nextNumber() : 0;
    mirror.parts = std::move(parts);
    mirror.reflectivity = reflectivity;
    mirror.modelview = getMatrix(GL_MODELVIEW_MATRIX);
    mirror.projection = getMatrix(GL_PROJECTION_MATRIX);
    if (!checkMatrices(frame, mirror)) return;
    if (frame.view->level >= frame.options.bounces || reflectivity == 0) return;

    place(frame, mirror);
    const View view = viewThrough(frame, mirror);
    if (view.area > 0) frame.seen.push_back(view);
    if (checker) checker->notice(view);
}

/// Returns the outline's convex parts, or complains and returns none.
inline std::vector<Outline> partsOf(const std::vector<Point>& points) {
    if (points.size() < 3) {
        complain("A mirror's outline is too short", "give it at least three points");
        return {};
    }
    Outline outline;
    outline.reserve(points.size());
    for (const Point point : points) outline.push_back({point.x, point.y, point.z, 1});

    const Vector normal = areaVector(outline);
    const Vector plane = planeThrough(outline[0], normal);
    const double tolerance = 1e-3 * std::sqrt(length(normal));  // allows for corners that were typed with three digits
    for (const Vector corner : outline) {
        if (std::abs(dot(plane, corner)) > tolerance) {
            complain("A mirror's outline is not flat", "put all its corners into one plane");
            return {};
        }
    }

    std::vector<Outline> parts;
    if (tolerance > 0) parts = Cutter(outline).convexParts();
    if (parts.empty())
        complain("A mirror's outline has no area, or crosses itself", "list its corners in their order round its edge");
    return parts;
}

/// This view's eye in the current coordinates: a point, or for an orthographic camera a direction.
inline Vector localEye() {
    const Matrix modelview = getMatrix(GL_MODELVIEW_MATRIX);
    const Vector viewer = eyeOf(getMatrix(GL_PROJECTION_MATRIX));
    const Vector there = untransformed(viewer.x, viewer.y, viewer.z, modelview);
    return viewer.w != 0 ? there : there - untransformed(0, 0, 0, modelview);
}

inline bool zIsUp() { return running().frame && running().frame->options.zIsUp; }

/// A point of the floor. With z up, it is where glRotatef(90, 1, 0, 0) would put it.
inline Point onFloor(double x, double z) { return zIsUp() ? Point{x, -z, 0} : Point{x, 0, z}; }

inline double degrees(double radians) { return radians * 180 / halfTurn(); }

}  // namespace detail

template <class DrawWorld>
Result draw(DrawWorld&& drawWorld, const Options& options) {
    return detail::drawAll([&] { drawWorld(); }, options);
}

inline void polygon(const std::vector<Point>& outline, double reflectivity) {
    using namespace detail;
    if (!running().frame && !hasFixedFunction()) return;  // draw says so
    if (getInteger(GL_LIST_INDEX) != 0) {
        complain("A mirror cannot go into a display list", "put it beside glCallList");
    } else if (!running().frame) {
        complain("A mirror was declared outside mirrors::draw", "put it in drawWorld");
    } else if (!(reflectivity >= 0 && reflectivity <= 1)) {
        complain("A mirror's reflectivity is out of range", "give a number from 0 to 1");
    } else {
        std::vector<Outline> parts = partsOf(outline);
        if (!parts.empty()) declare(*running().frame, std::move(parts), reflectivity);
    }
}

inline void rectangle(double sizeX, double sizeZ, double reflectivity) {
    using detail::onFloor;
    const double x = std::abs(sizeX) / 2;
    const double z = std::abs(sizeZ) / 2;
    polygon({onFloor(-x, -z), onFloor(-x, z), onFloor(x, z), onFloor(x, -z)}, reflectivity);
}

inline void disc(double radius, double reflectivity) {
    const int corners = 64;
    std::vector<Point> outline;
    for (int i = 0; i < corners; ++i) {
        const double angle = 2 * detail::halfTurn() * i / corners;
        outline.push_back(detail::onFloor(radius * std::sin(angle), radius * std::cos(angle)));
    }
    polygon(outline, reflectivity);
}

inline void wall(Point centre, Point facing, double width, double height, double reflectivity) {
    using namespace detail;
    const Vector normal{facing.x, facing.y, facing.z, 0};
    if (length(normal) == 0) {
        complain("A wall mirror faces nowhere", "give the direction from the wall into the room, such as {0, 0, 1}");
        return;
    }
    const bool facesAlongY = facing.x == 0 && facing.z == 0;
    const bool facesAlongZ = facing.x == 0 && facing.y == 0;
    const bool standsAlongZ = zIsUp() ? !facesAlongZ : facesAlongY;  // it cannot stand along the way that it faces
    if (running().checker && !standsAlongZ && facing.z == 0 && width > height) checkWideWall(*running().frame);

    const Vector vertical = standsAlongZ ? Vector{0, 0, 1, 0} : Vector{0, 1, 0, 0};
    const Vector right = normalised(cross(vertical, normal)) * (std::abs(width) / 2);
    const Vector up = normalised(cross(normal, right)) * (std::abs(height) / 2);

    std::vector<Point> outline;
    for (const Vector offset : {right - up, right + up, up - right, (right + up) * -1}) {
        outline.push_back({centre.x + offset.x, centre.y + offset.y, centre.z + offset.z});
    }
    polygon(outline, reflectivity);
}

inline int level() {
    const detail::Frame* frame = detail::running().frame;
    return frame ? frame->view->level : 0;
}

inline Point eye() {
    using namespace detail;
    Vector viewer = localEye();
    const bool isInfinitelyFar = viewer.w == 0;
    if (isInfinitelyFar) viewer = untransformed(0, 0, 0, getMatrix(GL_MODELVIEW_MATRIX));
    return {viewer.x, viewer.y, viewer.z};
}

inline bool sees(Point centre, double radius) {
    using namespace detail;
    if (!running().frame) return true;
    const Matrix m = getMatrix(GL_MODELVIEW_MATRIX);
    const auto keepsOut = [&](Vector plane) {
        const Vector local = row(m, 0) * plane.x + row(m, 1) * plane.y + row(m, 2) * plane.z + row(m, 3) * plane.w;
        return dot(local, {centre.x, centre.y, centre.z, 1}) < -radius * length(local);
    };
    const auto holdsIt = [&](const Frustum& frustum) { return std::none_of(frustum.begin(), frustum.end(), keepsOut); };
    const std::vector<Frustum>& frusta = running().frame->view->frusta;
    return std::any_of(frusta.begin(), frusta.end(), holdsIt);
}

inline void faceEyeUpright() {
    if (detail::zIsUp()) glRotated(90, 1, 0, 0);
    const detail::Vector viewer = detail::localEye();
    glRotated(detail::degrees(std::atan2(viewer.x, viewer.z)), 0, 1, 0);
}

inline void faceEye() {
    faceEyeUpright();
    const detail::Vector viewer = detail::localEye();
    glRotated(detail::degrees(std::atan2(-viewer.y, viewer.z)), 1, 0, 0);
}

inline void frontFace(GLenum winding) { glFrontFace(detail::windingAt(level(), winding)); }

// This is the only code that depends on what was included before. So each source file has its own copy of it.
#ifdef GLUT_INIT_STATE
namespace {
struct FreeglutTimer {
    FreeglutTimer() noexcept { detail::startTimer() = start; }
    static void start(unsigned milliseconds, void (*function)(int)) {
        if (glutGet(GLUT_INIT_STATE)) glutTimerFunc(milliseconds, function, 0);
    }
} const freeglutTimer;
}  // namespace
#endif

}  // namespace mirrors
#pragma pop_macro("min")
#pragma pop_macro("max")
