// mirrors.hpp: planar reflections for a program on fixed-function OpenGL. It is part of mirrorlab (MIT licence).
// Copy this one file. It needs C++14 and OpenGL 1.1, and there is nothing to link. Then change three places:
//
//     glutInitDisplayMode(GLUT_RGB | GLUT_DOUBLE | GLUT_DEPTH | GLUT_STENCIL);  // 1. Ask for a stencil buffer.
//     mirrors::rectangle(20, 20, 0.7);  // 2. In drawWorld: a mirror under the current matrix, as glutSolidCube is.
//     mirrors::draw(drawWorld);         // 3. In display, once the camera is placed: instead of drawWorld().
//
// A mirror is a varnish on whatever you drew there: (1 - reflectivity) * your pixels + reflectivity * the reflection.
// While a reflection is drawn, the stencil buffer, the scissor, glFrontFace and GL_CLIP_PLANE5 are in use.
//
// A reflection is the world drawn again, flipped through the mirror's plane; for a floor, by glScalef(1, -1, 1). The
// stencil buffer keeps the copy inside the mirror, by holding each pixel's level: how many mirrors it is seen through.
// Part 5 has the five steps that do it. The parts before it are their tools, and part 6 puts them in order.
#pragma once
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

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdio>
#include <functional>
#include <map>
#include <set>
#include <string>
#include <utility>
#include <vector>

namespace mirrors {
// ---- 1. What you call ----------------------------------------------------------------------------------------------
struct Point {
    double x, y, z;
};
struct Options {
    int bounces = 2;    // how many mirrors deep a view may go; 0 turns reflections off
    int maxViews = 32;  // the most calls of drawWorld; the mirrors that are largest on screen get them
    std::function<void()> transparent = nullptr;  // draws see-through things, after each view's mirrors
};
struct Result {
    int views = 0;        // the camera's, and one for each mirror drawn
    std::string problem;  // empty unless something is wrong; it is also printed, once
};

/// Calls drawWorld once for the camera, and once for each mirror seen. It leaves GL as the first call left it.
template <class DrawWorld>
Result draw(DrawWorld&& drawWorld, const Options& options = {});
/// Mirrors that are centred in the xz plane, and face +y.
inline void rectangle(double sizeX, double sizeZ, double reflectivity = 0.7);
inline void disc(double radius, double reflectivity = 0.7);
/// A flat outline, concave or not. It faces the side from which it runs anticlockwise.
inline void polygon(const std::vector<Point>& outline, double reflectivity = 0.7);
/// How many mirrors deep this call of drawWorld is. Move things only at 0; draw a first-person player only above 0.
inline int level();
/// This view's eye, and whether a sphere may show in it; both in the current modelview's coordinates.
inline Point eye();
inline bool sees(Point centre, double radius);

namespace detail {
// ---- 2. Geometry ---------------------------------------------------------------------------------------------------
/// A point (w = 1), a direction (w = 0) or a plane. dot(plane, point) is the point's height above the plane.
struct Vector {
    double x, y, z, w;
};
inline Vector operator+(Vector a, Vector b) { return {a.x + b.x, a.y + b.y, a.z + b.z, a.w + b.w}; }
inline Vector operator-(Vector a, Vector b) { return {a.x - b.x, a.y - b.y, a.z - b.z, a.w - b.w}; }
inline Vector operator*(Vector v, double factor) { return {v.x * factor, v.y * factor, v.z * factor, v.w * factor}; }
inline double dot(Vector a, Vector b) { return a.x * b.x + a.y * b.y + a.z * b.z + a.w * b.w; }
inline Vector cross(Vector a, Vector b) {
    return {a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x, 0};
}
inline std::array<double, 4> numbers(Vector v) { return {{v.x, v.y, v.z, v.w}}; }
inline Vector direction(Vector v) { return {v.x, v.y, v.z, 0}; }
inline double length(Vector v) { return std::sqrt(dot(v, direction(v))); }
inline Vector planeThrough(Vector point, Vector normal) {
    return Vector{normal.x, normal.y, normal.z, -dot(normal, point)} * (1 / length(normal));
}

/// The point that lies in three planes, by Cramer's rule. Its w is 0 if it is infinitely far away.
inline Vector meet(Vector a, Vector b, Vector c) {
    return Vector{0, 0, 0, dot(a, cross(b, c))} - cross(b, c) * a.w - cross(c, a) * b.w - cross(a, b) * c.w;
}

/// Stored by columns, as OpenGL does: where the x, y and z axes go, and then the origin.
using Matrix = std::array<double, 16>;
inline Matrix identity() { return {{1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1}}; }
inline Vector row(const Matrix& m, std::size_t i) { return {m[i], m[4 + i], m[8 + i], m[12 + i]}; }
inline Vector column(const Matrix& m, std::size_t i) { return {m[4 * i], m[4 * i + 1], m[4 * i + 2], m[4 * i + 3]}; }
inline Vector transformed(Vector p, const Matrix& m) {
    return (column(m, 0) * p.x + column(m, 1) * p.y + column(m, 2) * p.z + column(m, 3)) * (1 / dot(row(m, 3), p));
}

/// First the matrix, then the flip: everything moves down through the plane by twice its height above it.
inline Matrix reflected(const Matrix& m, Vector plane) {
    const auto flip = [&](std::size_t i) { return column(m, i) - direction(plane) * (2 * dot(plane, column(m, i))); };
    const Vector x = flip(0), y = flip(1), z = flip(2), o = flip(3);
    return {{x.x, x.y, x.z, 0, y.x, y.y, y.z, 0, z.x, z.y, z.z, 0, o.x, o.y, o.z, 1}};
}

using Outline = std::vector<Vector>;  // its corners
using Frustum = std::vector<Vector>;  // its planes, which face inwards

/// At right angles to a flat outline, on the side from which it runs anticlockwise, and as long as its area.
inline Vector areaVector(const Outline& points) {
    Vector sum{};
    for (std::size_t i = 2; i < points.size(); ++i) sum = sum + cross(points[i - 1] - points[0], points[i] - points[0]);
    return sum * 0.5;
}

/// The part of a convex outline that is above a plane (Sutherland and Hodgman's method).
inline Outline clipped(const Outline& outline, Vector plane) {
    Outline kept;
    for (std::size_t i = 0; i < outline.size(); ++i) {
        const Vector from = outline[i], to = outline[(i + 1) % outline.size()];
        const double a = dot(plane, from), b = dot(plane, to);
        if (a >= 0) kept.push_back(from);
        if (a * b < 0) kept.push_back(from + (to - from) * (a / (a - b)));
    }
    return kept;
}

/// GL fills only convex outlines. A concave one has its ears cut off: corners whose triangle holds no other corner.
/// The result is empty if the ears run out, as they do when the outline crosses itself.
inline std::vector<Outline> convexParts(Outline rest) {
    const Vector normal = areaVector(rest);
    const double tiny = 1e-9 * dot(normal, normal);
    const auto corner = [&](std::size_t i) { return rest[i % rest.size()]; };
    const auto turn = [&](Vector a, Vector b, Vector c) { return dot(cross(b - a, c - a), normal); };
    bool convex = true;
    for (std::size_t i = 0; i < rest.size(); ++i) convex &= turn(corner(i), corner(i + 1), corner(i + 2)) > tiny;
    if (convex) return {rest};
    std::vector<Outline> ears;
    for (std::size_t i = 0, tries = 0; rest.size() > 2; i = (i + 1) % rest.size()) {
        if (++tries > rest.size()) return {};
        const Vector a = corner(i), b = corner(i + 1), c = corner(i + 2);
        const auto isInside = [&](Vector p) {
            return turn(a, b, p) >= -tiny && turn(b, c, p) >= -tiny && turn(c, a, p) >= -tiny &&
                   length(p - a) * length(p - b) * length(p - c) > 0;
        };
        const double bend = turn(a, b, c);
        if (bend < -tiny || (bend > tiny && std::any_of(rest.begin(), rest.end(), isInside))) continue;
        ears.push_back({a, b, c});
        rest.erase(rest.begin() + static_cast<std::ptrdiff_t>((i + 1) % rest.size()));
        tries = 0;
    }
    return ears;
}

/// In eye space: where -w < x, y, z < w after the projection.
inline Frustum frustumOf(const Matrix& projection) {
    const Vector x = row(projection, 0), y = row(projection, 1), z = row(projection, 2), w = row(projection, 3);
    return {w + x, w - x, w + y, w - y, w + z, w - z};
}

/// Where the lines of sight meet: a point, or for an orthographic camera the direction towards it.
inline Vector eyeOf(const Matrix& projection) {
    const Vector centre = meet(row(projection, 0), row(projection, 1), row(projection, 3));
    return centre * (centre.w != 0 ? 1 / centre.w : dot(row(projection, 2), centre) > 0 ? -1 : 1);
}

// ---- 3. Keeping GL's state -----------------------------------------------------------------------------------------
inline Matrix getNumbers(GLenum name) {
    Matrix values{};
    glGetDoublev(name, values.data());
    return values;
}
inline int getInteger(GLenum name) { return int(getNumbers(name)[0]); }
inline void load(GLenum mode, const Matrix& matrix) {
    glMatrixMode(mode);
    glLoadMatrixd(matrix.data());
}

using Names = std::vector<GLenum>;
// clang-format off
inline Names allSwitches() {
    return {GL_ALPHA_TEST, GL_AUTO_NORMAL, GL_BLEND, GL_CLIP_PLANE0, GL_CLIP_PLANE1, GL_CLIP_PLANE2, GL_CLIP_PLANE3,
            GL_CLIP_PLANE4, GL_CLIP_PLANE5, GL_COLOR_LOGIC_OP, GL_COLOR_MATERIAL, GL_CULL_FACE, GL_DEPTH_TEST, GL_FOG,
            GL_LIGHTING, GL_LINE_SMOOTH, GL_LINE_STIPPLE, GL_NORMALIZE, GL_POINT_SMOOTH, GL_POLYGON_OFFSET_FILL,
            GL_POLYGON_OFFSET_LINE, GL_POLYGON_SMOOTH, GL_POLYGON_STIPPLE, GL_SCISSOR_TEST, GL_STENCIL_TEST,
            GL_TEXTURE_1D, GL_TEXTURE_2D, GL_TEXTURE_GEN_S, GL_TEXTURE_GEN_T, GL_TEXTURE_GEN_R, GL_TEXTURE_GEN_Q};
}
// clang-format on

/// GL's switches and matrices at one moment. drawWorld may leave any of them changed, and each view must start as the
/// first did. glPushAttrib cannot keep that state: it gives back only the latest, and is needed for another.
class Snapshot {
public:
    /// A value is read from GL when it is first needed. So the first restoring changes nothing, and reads them all.
    Snapshot() {
        restoreSwitches();
        restoreMatrices();
    }

    /// GL reports lights and clip planes in eye space, and moves them by the modelview matrix when they are given.
    /// So giving them again under the reflection mirrors them, wherever they were first placed.
    void restoreSwitches(const Matrix& reflection = identity()) {
        load(GL_MODELVIEW, reflection);
        for (GLenum light = GL_LIGHT0; light <= GL_LIGHT7; ++light) {
            isOn(light) ? glEnable(light) : glDisable(light);
            for (GLenum each = GL_AMBIENT; each <= GL_QUADRATIC_ATTENUATION; ++each)  // GL_POSITION is among them
                glLightfv(light, each, value(each, light, glGetLightfv));
        }
        for (GLenum plane = GL_CLIP_PLANE0; plane < GL_CLIP_PLANE5; ++plane) {
            if (planes_.count(plane) == 0) glGetClipPlane(plane, planes_[plane].data());
            glClipPlane(plane, planes_[plane].data());
        }
        for (const GLenum each : allSwitches()) isOn(each) ? glEnable(each) : glDisable(each);
        for (const GLenum each : Names{GL_VERTEX_ARRAY, GL_NORMAL_ARRAY, GL_COLOR_ARRAY, GL_TEXTURE_COORD_ARRAY})
            isOn(each) ? glEnableClientState(each) : glDisableClientState(each);
        for (const GLenum each : Names{GL_LIGHT_MODEL_AMBIENT, GL_LIGHT_MODEL_LOCAL_VIEWER, GL_LIGHT_MODEL_TWO_SIDE})
            glLightModelfv(each, value(each));
        glColorMaterial(name(GL_COLOR_MATERIAL_FACE), name(GL_COLOR_MATERIAL_PARAMETER));
        glColor4fv(value(GL_CURRENT_COLOR));
        for (const GLenum face : Names{GL_FRONT, GL_BACK}) {
            for (const GLenum each : Names{GL_AMBIENT, GL_DIFFUSE, GL_SPECULAR, GL_EMISSION, GL_SHININESS})
                glMaterialfv(face, each, value(each, face, glGetMaterialfv));
            glPolygonMode(face, GLenum(value(GL_POLYGON_MODE)[face == GL_FRONT ? 0 : 1]));
        }
        for (GLenum each = GL_FOG_DENSITY; each <= GL_FOG_COLOR; ++each) glFogfv(each, value(each));
        glTexEnvfv(GL_TEXTURE_ENV, GL_TEXTURE_ENV_MODE, value(GL_TEXTURE_ENV_MODE, GL_TEXTURE_ENV, glGetTexEnvfv));
        glBindTexture(GL_TEXTURE_2D, name(GL_TEXTURE_BINDING_2D));
        glNormal3fv(value(GL_CURRENT_NORMAL));
        glShadeModel(name(GL_SHADE_MODEL));
        glCullFace(name(GL_CULL_FACE_MODE));
        glFrontFace(name(GL_FRONT_FACE));
        glLineWidth(*value(GL_LINE_WIDTH));
        glPointSize(*value(GL_POINT_SIZE));
        glPolygonOffset(*value(GL_POLYGON_OFFSET_FACTOR), *value(GL_POLYGON_OFFSET_UNITS));
        glAlphaFunc(name(GL_ALPHA_TEST_FUNC), *value(GL_ALPHA_TEST_REF));
        glBlendFunc(name(GL_BLEND_SRC), name(GL_BLEND_DST));
        glDepthFunc(name(GL_DEPTH_FUNC));
        glDepthMask(name(GL_DEPTH_WRITEMASK) != 0);
        glDepthRange(value(GL_DEPTH_RANGE)[0], value(GL_DEPTH_RANGE)[1]);
        const GLfloat *mask = value(GL_COLOR_WRITEMASK), *box = value(GL_SCISSOR_BOX), *port = value(GL_VIEWPORT);
        glColorMask(mask[0] > 0, mask[1] > 0, mask[2] > 0, mask[3] > 0);
        glScissor(GLint(box[0]), GLint(box[1]), GLint(box[2]), GLint(box[3]));
        glViewport(GLint(port[0]), GLint(port[1]), GLint(port[2]), GLint(port[3]));
    }

    void restoreMatrices(const Matrix& reflection = identity()) {
        load(GL_PROJECTION, projection);
        load(GL_TEXTURE, texture_);
        load(GL_MODELVIEW, reflection);
        glMultMatrixd(modelview.data());
        glMatrixMode(matrixMode_);
    }
    GLenum name(GLenum what) { return GLenum(*value(what)); }
    const Matrix projection = getNumbers(GL_PROJECTION_MATRIX), modelview = getNumbers(GL_MODELVIEW_MATRIX);

private:
    bool isOn(GLenum what) { return name(what) != 0; }
    const GLfloat* value(GLenum what, GLenum owner = 0, decltype(&glGetLightfv) getOwned = nullptr) {
        const bool isNew = values_.count({what, owner}) == 0;
        GLfloat* kept = values_[{what, owner}].data();
        if (isNew) getOwned ? getOwned(owner, what, kept) : glGetFloatv(what, kept);
        return kept;
    }
    Matrix texture_ = getNumbers(GL_TEXTURE_MATRIX);
    GLenum matrixMode_ = GLenum(getInteger(GL_MATRIX_MODE));
    std::map<std::pair<GLenum, GLenum>, std::array<GLfloat, 4>> values_;
    std::map<GLenum, std::array<GLdouble, 4>> planes_;
};

// ---- 4. Views and mirrors ------------------------------------------------------------------------------------------
// All of this is in eye space, where the camera is the same for every view, and only the world has been flipped.

struct Box {
    int left, bottom, right, top;  // in the window's pixels
};
inline Box overlap(Box a, Box b) {
    return {std::max(a.left, b.left), std::max(a.bottom, b.bottom), std::min(a.right, b.right), std::min(a.top, b.top)};
}
inline Box toBox(const Matrix& v) { return {int(v[0]), int(v[1]), int(v[0] + v[2]), int(v[1] + v[3])}; }

/// One look at the world: the camera's own at level 0, or through `level` mirrors. It tells of the last of those.
struct View {
    int level = 0;
    Matrix reflection = identity();  // every flip on the way
    std::vector<Outline> mirror{};   // in convex parts
    Matrix mirrorMatrix{};           // the modelview matrix under which it was declared
    Vector plane{};                  // faces the eye
    double clearance = 0, reflectivity = 0;
    std::vector<Frustum> frusta{};          // the lines of sight through each piece of the mirror that can be seen
    Box box{99999, 99999, -99999, -99999};  // around those pieces
    double area = 0, depth = -1;            // theirs: in pixels, and at their farthest
    /// The reflection shows only beyond this. It stands clear of the program's own surface, in spite of GL's rounding.
    Vector clipPlane() const { return Vector{0, 0, 0, -clearance} - plane; }
};

/// One call of draw. It is made before the first call of drawWorld, and so holds GL's state at the start.
struct Frame {
    std::function<void()> drawWorld;
    Options options;
    Snapshot start{};
    Box viewport = toBox(getNumbers(GL_VIEWPORT));
    const View* view = nullptr;       // the one being drawn
    std::vector<View> seen{};         // the reflections that have been declared in it
    std::multiset<double> waiting{};  // the areas of those that still wait for their turn, at any level
    int views = 1;
};

/// What lasts between calls. Functions hold it, so that all source files share it.
template <class Value>
Value& shared() {
    static Value only{};
    return only;
}
inline Frame*& currentFrame() { return shared<Frame*>(); }
inline std::string& firstProblem() { return shared<std::string>(); }
inline void complain(const std::string& problem) {
    if (firstProblem().empty()) firstProblem() = problem;
    if (shared<std::set<std::string>>().insert(problem).second) std::fprintf(stderr, "mirrors: %s\n", problem.c_str());
}

/// Widens a view by the lines of sight through one visible, convex piece of its mirror.
inline void lookThrough(const Outline& piece, const Frame& frame, View& view) {
    const Box& port = frame.viewport;
    Outline pixels;
    for (const Vector corner : piece) {
        const Vector p = transformed(corner, frame.start.projection);
        pixels.push_back({port.left + (p.x + 1) / 2 * (port.right - port.left),
                          port.bottom + (p.y + 1) / 2 * (port.top - port.bottom), 0, 1});
        view.depth = std::max(view.depth, p.z);
    }
    if (!(length(areaVector(pixels)) > 0.01)) return;
    view.area += length(areaVector(pixels));
    const Vector viewer = eyeOf(frame.start.projection);
    Frustum frustum = frustumOf(frame.start.projection);
    frustum.push_back(view.clipPlane());
    for (std::size_t i = 0; i < piece.size(); ++i) {
        const int x = int(pixels[i].x), y = int(pixels[i].y);
        view.box = {std::min(view.box.left, x - 2), std::min(view.box.bottom, y - 2), std::max(view.box.right, x + 3),
                    std::max(view.box.top, y + 3)};
        const std::size_t next = (i + 1) % piece.size();
        if (length(pixels[next] - pixels[i]) > 1e-6)  // or the edge's direction would be noise
            frustum.push_back(planeThrough(piece[i], cross(viewer - piece[i] * viewer.w, piece[next] - piece[i])));
    }
    view.frusta.push_back(frustum);
}

/// Notes a mirror's view for later, if any of its front can be seen in the view that is being drawn.
inline void declare(Frame& frame, std::vector<Outline> parts, double reflectivity) {
    const View& outer = *frame.view;
    const Matrix modelview = getNumbers(GL_MODELVIEW_MATRIX);
    if (modelview == Matrix{}) return complain("A mirror was declared between glBegin and glEnd; move it after glEnd.");
    if (modelview == outer.mirrorMatrix)
        return complain("drawWorld undoes the reflection with glLoadIdentity; place the camera before mirrors::draw.");
    if (outer.level >= frame.options.bounces || reflectivity == 0) return;

    // A flip, or a negative scale, turns an outline the other way round. The mirror still faces the same side.
    const double volume = dot(column(modelview, 0), cross(column(modelview, 1), column(modelview, 2)));
    double reach = length(column(frame.start.modelview, 3));  // the largest coordinate that GL has worked with
    Vector normal{};
    for (Outline& part : parts) {
        for (Vector& corner : part) corner = transformed(corner, modelview);
        for (const Vector corner : part) reach = std::max({reach, length(corner), length(column(modelview, 3))});
        if (volume < 0 || (volume == 0 && outer.level % 2 == 1)) std::reverse(part.begin(), part.end());
        normal = normal + areaVector(part);
    }
    const Vector plane = planeThrough(parts[0][0], normal), viewer = eyeOf(frame.start.projection);
    if (!(dot(plane, viewer) > 0)) return;

    // GL's rounding grows with the coordinates, and in perspective with the eye's height over the near distance too.
    const double height = dot(plane, viewer) * viewer.w, twiceNear = std::abs(frame.start.projection[14]);
    const double clearance = 2e-5 * height + 3e-7 * reach * (1 + height / std::max(twiceNear, 1e-3));
    View view{outer.level + 1, reflected(outer.reflection, plane), parts, modelview, plane, clearance, reflectivity};
    for (const Frustum& frustum : outer.frusta)
        for (Outline piece : parts) {
            for (const Vector side : frustum) piece = clipped(piece, side);
            lookThrough(piece, frame, view);
        }
    view.box = overlap(view.box, outer.box);
    if (view.box.left < view.box.right && view.box.bottom < view.box.top) frame.seen.push_back(view);
}

// ---- 5. The five steps ---------------------------------------------------------------------------------------------
/// From here on, GL draws only beyond the view's mirror, in the box, and where the stencil holds the level.
inline void confine(const View& view, Box box, int stencilLevel) {
    load(GL_MODELVIEW, identity());
    glClipPlane(GL_CLIP_PLANE5, numbers(view.clipPlane()).data());
    glScissor(box.left, box.bottom, box.right - box.left, box.top - box.bottom);
    glStencilFunc(GL_EQUAL, stencilLevel, ~0U);
    glStencilOp(GL_KEEP, GL_KEEP, GL_KEEP);
    glStencilMask(~0U);
    glEnable(GL_SCISSOR_TEST);
    glEnable(GL_STENCIL_TEST);
    if (view.level > 0) glEnable(GL_CLIP_PLANE5);
}

/// Gets ready to draw a view's mirror, in the outer view: plainly, with none of the program's switches.
inline void beginStep(Frame& frame, const View& outer, const View& view, int stencilLevel) {
    frame.start.restoreSwitches();
    for (const GLenum each : allSwitches()) glDisable(each);
    load(GL_PROJECTION, frame.start.projection);
    glPolygonMode(GL_FRONT_AND_BACK, GL_FILL);
    confine(outer, view.box, stencilLevel);
}

/// Draws the mirror just in front of whatever lies in its plane (side = 1), or just behind that (side = -1). The
/// offset outweighs the rounding of depths, and sliding along the lines of sight outweighs that of the corners.
inline void fillMirror(const View& view, GLenum depthTest, GLboolean writesDepth, GLfloat side = 1) {
    glEnable(GL_DEPTH_TEST);
    glDepthFunc(depthTest);
    glDepthMask(writesDepth);
    glEnable(GL_POLYGON_OFFSET_FILL);
    glPolygonOffset(-side / 32, -side * 4);
    const Vector viewer = eyeOf(getNumbers(GL_PROJECTION_MATRIX));
    const double share = side * std::min(view.clearance / dot(view.plane, viewer), 0.5);  // of the way to the eye
    for (const Outline& part : view.mirror) {
        glBegin(GL_TRIANGLE_FAN);
        for (const Vector corner : part) glVertex3dv(numbers(corner + (viewer - corner * viewer.w) * share).data());
        glEnd();
    }
}

/// A copy of the window's pixels in a box. OpenGL 1.1 has only small textures, whose sides are powers of two.
using Tiles = std::map<std::pair<int, int>, GLuint>;  // by their bottom left corners
constexpr int tileSide = 256;
inline Tiles copyPixels(Box box) {
    Tiles tiles;
    glReadBuffer(GLenum(getInteger(GL_DRAW_BUFFER)));
    for (int y = box.bottom; y < box.top; y += tileSide)
        for (int x = box.left; x < box.right; x += tileSide) {
            glGenTextures(1, &tiles[{x, y}]);
            glBindTexture(GL_TEXTURE_2D, tiles[{x, y}]);
            glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_NEAREST);
            glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, GL_NEAREST);
            glCopyTexImage2D(GL_TEXTURE_2D, 0, GL_RGB, x, y, tileSide, tileSide, 0);
        }
    return tiles;
}

/// Step 1. Where the mirror passes the depth test, the stencil goes up one level. Nothing else changes.
inline void mark(Frame& frame, const View& outer, const View& view) {
    beginStep(frame, outer, view, outer.level);
    glClearStencil(0);
    if (outer.level == 0) glClear(GL_STENCIL_BUFFER_BIT);
    glStencilOp(GL_KEEP, GL_KEEP, GL_INCR);
    glColorMask(GL_FALSE, GL_FALSE, GL_FALSE, GL_FALSE);
    fillMirror(view, GL_LEQUAL, GL_FALSE);
}

/// Step 2. There the picture starts afresh, with the background's colour and the farthest depth.
inline void reset(Frame& frame, const View& outer, const View& view) {
    beginStep(frame, outer, view, view.level);
    glColor4dv(getNumbers(GL_COLOR_CLEAR_VALUE).data());
    glDepthRange(1, 1);
    fillMirror(view, GL_ALWAYS, GL_TRUE);
}

/// Step 3. What the program draws next is flipped, and so are its lights. A flip makes anticlockwise faces clockwise.
inline void reflect(Frame& frame, const View& view) {
    frame.start.restoreSwitches(view.reflection);
    confine(view, view.box, view.level);
    frame.start.restoreMatrices(view.reflection);
    if (view.level % 2 == 1) glFrontFace(frame.start.name(GL_FRONT_FACE) == GL_CCW ? GL_CW : GL_CCW);
}

/// Step 4. The program's own pixels are laid over the reflection. The stencil cuts the tiles to the mirror's shape.
inline void blend(Frame& frame, const View& view, const Tiles& surface) {
    beginStep(frame, View{}, view, view.level);
    load(GL_TEXTURE, identity());
    load(GL_PROJECTION, identity());
    glOrtho(frame.viewport.left, frame.viewport.right, frame.viewport.bottom, frame.viewport.top, -1, 1);
    glEnable(GL_BLEND);
    glBlendFunc(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA);
    glColor4d(1, 1, 1, 1 - view.reflectivity);
    glEnable(GL_TEXTURE_2D);
    glTexEnvi(GL_TEXTURE_ENV, GL_TEXTURE_ENV_MODE, GL_REPLACE);
    for (const auto& tile : surface) {
        glBindTexture(GL_TEXTURE_2D, tile.second);
        glBegin(GL_TRIANGLE_STRIP);
        for (int corner = 0; corner < 4; ++corner) {
            glTexCoord2i(corner % 2, corner / 2);
            glVertex2i(tile.first.first + corner % 2 * tileSide, tile.first.second + corner / 2 * tileSide);
        }
        glEnd();
        glDeleteTextures(1, &tile.second);
    }
}

/// Step 5. The mirror is a solid thing of the outer view again: it gets its depth, and the stencil goes back down.
inline void seal(Frame& frame, const View& outer, const View& view) {
    beginStep(frame, outer, view, view.level);
    glColorMask(GL_FALSE, GL_FALSE, GL_FALSE, GL_FALSE);
    fillMirror(view, GL_ALWAYS, GL_TRUE, -1);
    glStencilOp(GL_KEEP, GL_KEEP, GL_DECR);
    fillMirror(view, GL_ALWAYS, GL_FALSE);
}

// ---- 6. The frame --------------------------------------------------------------------------------------------------
/// Runs the program's code in a view. Unless a plain program would have run it too, its stacks are evened out after.
inline void run(Frame& frame, const View& view, const std::function<void()>& code) {
    const Names modes{GL_MODELVIEW, GL_PROJECTION, GL_TEXTURE};
    const Names stacks{GL_MODELVIEW_STACK_DEPTH, GL_PROJECTION_STACK_DEPTH, GL_TEXTURE_STACK_DEPTH};
    const std::vector<int> depths{getInteger(stacks[0]), getInteger(stacks[1]), getInteger(stacks[2])};
    frame.view = &view;
    code();
    for (std::size_t i = 0; i < stacks.size(); ++i)
        for (int excess = getInteger(stacks[i]) - depths[i]; excess != 0; excess += excess > 0 ? -1 : 1) {
            complain("drawWorld leaves a matrix stack unbalanced; give each glPushMatrix one glPopMatrix.");
            if (view.level == 0) break;
            glMatrixMode(modes[i]);
            excess > 0 ? glPopMatrix() : glPushMatrix();
        }
}

inline void finishView(Frame& frame, const View& view);
/// Gives each mirror that was declared in a view its five steps: far ones first, so that glass shows those behind it.
inline void drawMirrors(Frame& frame, const View& outer) {
    std::vector<View> views = std::exchange(frame.seen, {});
    std::stable_sort(views.begin(), views.end(), [](const View& a, const View& b) { return a.depth > b.depth; });
    for (const View& view : views) frame.waiting.insert(view.area);
    for (const View& view : views) {
        frame.waiting.erase(frame.waiting.find(view.area));
        const auto larger = std::distance(frame.waiting.upper_bound(view.area), frame.waiting.end());
        if (frame.views + larger >= frame.options.maxViews) continue;  // the views that are left are kept for those
        ++frame.views;

        const Tiles surface = copyPixels(view.box);
        mark(frame, outer, view);
        reset(frame, outer, view);
        reflect(frame, view);
        run(frame, view, frame.drawWorld);
        finishView(frame, view);
        blend(frame, view, surface);
        seal(frame, outer, view);
    }
}

/// After drawWorld come its mirrors, and then the see-through things, with the switches that drawWorld left.
inline void finishView(Frame& frame, const View& view) {
    if (!frame.options.transparent) return drawMirrors(frame, view);
    Snapshot afterWorld;
    drawMirrors(frame, view);
    afterWorld.restoreSwitches();
    if (view.level > 0) confine(view, view.box, view.level);
    frame.start.restoreMatrices(view.reflection);
    run(frame, view, frame.options.transparent);
    drawMirrors(frame, view);
}

inline void drawFrame(Frame& frame) {
    const int stencilBits = std::min(getInteger(GL_STENCIL_BITS), 8);
    if (stencilBits == 0) complain("There is no stencil buffer; add GLUT_STENCIL to glutInitDisplayMode.");
    frame.options.bounces = std::min(frame.options.bounces, (1 << stencilBits) - 1);
    View camera;
    camera.frusta = {frustumOf(frame.start.projection)};
    camera.box = frame.viewport;
    if (glIsEnabled(GL_SCISSOR_TEST)) camera.box = overlap(camera.box, toBox(getNumbers(GL_SCISSOR_BOX)));
    run(frame, camera, frame.drawWorld);
    if (getInteger(GL_RENDER_MODE) != GL_RENDER) frame.seen.clear();  // the program is picking, with GL_SELECT
    if (frame.seen.empty() && !frame.options.transparent) return;

    const int attributes = getInteger(GL_ATTRIB_STACK_DEPTH);
    if (attributes == getInteger(GL_MAX_ATTRIB_STACK_DEPTH)) return complain("glPushAttrib has filled its stack.");
    Snapshot end;  // for the matrices, which glPushAttrib leaves out
    glPushAttrib(GL_ALL_ATTRIB_BITS);
    glPushClientAttrib(GL_CLIENT_ALL_ATTRIB_BITS);
    finishView(frame, camera);
    end.restoreMatrices();
    glPopClientAttrib();
    while (getInteger(GL_ATTRIB_STACK_DEPTH) > attributes) glPopAttrib();
}

/// Counts a call of draw for as long as it lasts, even if drawWorld throws.
struct Running {
    const int depth = ++shared<int>();
    ~Running() { currentFrame() = --shared<int>() == 0 ? nullptr : currentFrame(); }
};

}  // namespace detail

template <class DrawWorld>
Result draw(DrawWorld&& drawWorld, const Options& options) {
    using namespace detail;
    const Running running;
    if (running.depth > 1 || getInteger(GL_LIST_INDEX) != 0) {
        complain("mirrors::draw was called inside mirrors::draw or a display list; call it once a frame.");
        if (running.depth < 3) drawWorld();  // one that calls itself through draw must stop somewhere
        return {1, firstProblem()};
    }
    Frame frame{[&] { drawWorld(); }, options};
    drawFrame(*(currentFrame() = &frame));
    return {frame.views, std::exchange(firstProblem(), {})};
}

inline void polygon(const std::vector<Point>& outline, double reflectivity) {
    using namespace detail;
    if (getInteger(GL_LIST_INDEX)) return complain("A mirror cannot go into a display list; put it beside glCallList.");
    if (!currentFrame()) return complain("A mirror was declared outside mirrors::draw; put it in drawWorld.");
    if (outline.size() < 3) return complain("A mirror's outline needs at least three points.");
    if (!(reflectivity >= 0 && reflectivity <= 1)) return complain("A mirror's reflectivity must be from 0 to 1.");

    Outline corners(outline.size());
    for (std::size_t i = 0; i < corners.size(); ++i) corners[i] = {outline[i].x, outline[i].y, outline[i].z, 1};
    const Vector normal = areaVector(corners), plane = planeThrough(corners[0], normal);
    const double tolerance = 1e-3 * std::sqrt(length(normal));
    for (const Vector corner : corners)
        if (std::abs(dot(plane, corner)) > tolerance) return complain("A mirror's outline is not flat.");
    const std::vector<Outline> parts = tolerance > 0 ? convexParts(corners) : std::vector<Outline>{};
    if (parts.empty()) return complain("A mirror's outline has no area, or crosses itself.");
    declare(*currentFrame(), parts, reflectivity);
}

inline void rectangle(double sizeX, double sizeZ, double reflectivity) {
    const double x = std::abs(sizeX) / 2, z = std::abs(sizeZ) / 2;
    polygon({{-x, 0, -z}, {-x, 0, z}, {x, 0, z}, {x, 0, -z}}, reflectivity);
}
inline void disc(double radius, double reflectivity) {
    const double step = std::acos(-1.0) / 32;
    std::vector<Point> outline(64);
    for (unsigned i = 0; i < 64; ++i) outline[i] = {radius * std::sin(i * step), 0, radius * std::cos(i * step)};
    polygon(outline, reflectivity);
}

inline int level() { return detail::currentFrame() ? detail::currentFrame()->view->level : 0; }

inline Point eye() {
    using namespace detail;
    const Matrix m = getNumbers(GL_MODELVIEW_MATRIX);
    const Vector viewer = eyeOf(getNumbers(GL_PROJECTION_MATRIX)), at = viewer * viewer.w, w = row(m, 3);
    const Vector p = meet(row(m, 0) - w * at.x, row(m, 1) - w * at.y, row(m, 2) - w * at.z);
    return {p.x / p.w, p.y / p.w, p.z / p.w};
}

inline bool sees(Point centre, double radius) {
    using namespace detail;
    const Matrix m = getNumbers(GL_MODELVIEW_MATRIX);
    const auto keepsOut = [&](Vector p) {
        const Vector local = row(m, 0) * p.x + row(m, 1) * p.y + row(m, 2) * p.z + row(m, 3) * p.w;
        return dot(local, {centre.x, centre.y, centre.z, 1}) < -radius * length(local);
    };
    const auto holds = [&](const Frustum& frustum) { return std::none_of(frustum.begin(), frustum.end(), keepsOut); };
    const Frame* frame = currentFrame();
    return !frame || std::any_of(frame->view->frusta.begin(), frame->view->frusta.end(), holds);
}

}  // namespace mirrors
#pragma pop_macro("min")
#pragma pop_macro("max")
