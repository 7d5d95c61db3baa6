// Assimp's triangulation gets some concave faces wrong. So we use GLU's tessellator, which needs no GL context.
#include "io/tessellate.hpp"

#ifdef _WIN32
#include <windows.h>  // GL/glu.h needs it first
#define TESSELLATOR_CALLBACK CALLBACK
#else
#define TESSELLATOR_CALLBACK
#endif
#include <GL/glu.h>

#include <deque>

#include "math/polygon.hpp"

namespace mirrorlab {
namespace {

struct Output {
    std::vector<Vertex>& triangles;
    std::deque<Vertex> crossings{};
};

void TESSELLATOR_CALLBACK addCorner(const Vertex* vertex, Output* output) { output->triangles.push_back(*vertex); }

/// GLU calls this where two edges of the polygon cross, to get a new vertex there.
void TESSELLATOR_CALLBACK addCrossing(const GLdouble* place, const Vertex* const* around, const GLfloat* /*weights*/,
                                      Vertex** made, Output* output) {
    *made = &output->crossings.emplace_back(*around[0]);
    (*made)->position = toFloats(Vec3{place[0], place[1], place[2]});
}

/// Asking for edge flags makes GLU give separate triangles, not fans and strips.
void TESSELLATOR_CALLBACK ignoreEdgeFlag(GLboolean /*flag*/) {}

template <class Function>
void listen(GLUtesselator* tessellator, GLenum event, Function* function) {
    gluTessCallback(tessellator, event, reinterpret_cast<void(TESSELLATOR_CALLBACK*)()>(function));
}

/// Whether a triangle fan from the first corner covers the polygon, with no triangle facing backwards.
bool isFan(std::span<const Point3> corners, Vec3 facing) {
    for (std::size_t i = 2; i < corners.size(); ++i) {
        const Vec3 normal = cross(corners[i - 1] - corners[0], corners[i] - corners[0]);
        if (dot(normal, facing) <= 0) return false;
    }
    return true;
}

}  // namespace

void tessellate(std::span<const Vertex> polygon, std::vector<Vertex>& triangles) {
    // Nearly all faces are triangles or simple quads, and GLU would be slow for those.
    if (polygon.size() == 3) {
        triangles.insert(triangles.end(), polygon.begin(), polygon.end());
        return;
    }

    std::vector<Point3> corners;
    for (const Vertex& vertex : polygon) corners.push_back(toPoint(vertex.position));
    const Vec3 facing = areaVector(corners);
    if (polygon.size() == 4 && isFan(corners, facing)) {
        triangles.insert(triangles.end(), {polygon[0], polygon[1], polygon[2], polygon[0], polygon[2], polygon[3]});
        return;
    }

    const std::unique_ptr<GLUtesselator, decltype(&gluDeleteTess)> owner(gluNewTess(), gluDeleteTess);
    GLUtesselator* tessellator = owner.get();
    listen(tessellator, GLU_TESS_VERTEX_DATA, addCorner);
    listen(tessellator, GLU_TESS_COMBINE_DATA, addCrossing);
    listen(tessellator, GLU_TESS_EDGE_FLAG, ignoreEdgeFlag);
    gluTessNormal(tessellator, facing.x, facing.y, facing.z);

    Output output{triangles};
    gluTessBeginPolygon(tessellator, &output);
    gluTessBeginContour(tessellator);
    std::vector<std::array<GLdouble, 3>> places(polygon.size());  // GLU may read them until the polygon ends
    for (std::size_t i = 0; i < polygon.size(); ++i) {
        places[i] = {corners[i].x, corners[i].y, corners[i].z};
        gluTessVertex(tessellator, places[i].data(), const_cast<Vertex*>(&polygon[i]));
    }
    gluTessEndContour(tessellator);
    gluTessEndPolygon(tessellator);
}

}  // namespace mirrorlab
