#include "scene/footing.hpp"

#include <algorithm>

namespace mirrorlab {

Bounds closeBoundsOf(const Hierarchy& objects, ObjectId id, ObjectId leftOut) {
    Bounds bounds;
    for (const ObjectId member : objects.family(id)) {
        if (objects.boundsOf(member).empty() || member == leftOut) continue;
        const Matrix toWorld = objects.meshToWorld(member);
        for (const Vertex& vertex : objects[member].mesh->vertices) bounds.add(toPoint(vertex.position) * toWorld);
    }
    return bounds;
}

double clearanceOf(const Hierarchy& objects, ObjectId id, const Bounds& bounds) {
    const double clearance = bounds.radius() / 600;
    for (const ObjectId member : objects.family(id)) {
        const Object& object = objects[member];
        if (!object.mesh) continue;
        const Matrix toWorld = objects.meshToWorld(member);
        const bool showsBothSides = !object.mesh->closed && !(object.material && object.material->oneSided);
        for (std::size_t i = 0; i < 3 * object.mesh->triangleCount(); i += 3) {
            const auto corners = object.mesh->triangleAt(i);
            const auto isAtTheBottom = [&](Point3 corner) {
                return (corner * toWorld).y < bounds.low.y + clearance / 4;
            };
            if (!std::all_of(corners.begin(), corners.end(), isAtTheBottom)) continue;
            const Normal facing = Normal{cross(corners[1] - corners[0], corners[2] - corners[0])} * toWorld;
            if (showsBothSides || facing.direction.y > 0) return clearance;
        }
    }
    return 0;
}

}  // namespace mirrorlab
