#include "io/model/backdrop.hpp"

#include <cstddef>

#include "math/polygon.hpp"

namespace mirrorlab {
namespace {

/// Whether nearly all of the surface has its front towards the middle.
bool facesInwards(const Mesh& mesh) {
    double inwards = 0;
    double all = 0;
    for (std::size_t i = 0; i < 3 * mesh.triangleCount(); i += 3) {
        const Vec3 area = areaVector(mesh.triangleAt(i));
        if (dot(area, mesh.bounds.center() - mesh.triangleAt(i)[0]) > 0) inwards += length(area);
        all += length(area);
    }
    return !mesh.flat && inwards > 0.9 * all;
}

}  // namespace

ObjectId backdropAmong(const Hierarchy& objects) {
    ObjectId largest = noObject;
    for (ObjectId id = 0; id < objects.size(); ++id) {
        if (!objects[id].mesh) continue;
        if (largest == noObject || objects.boundsOf(id).radius() > objects.boundsOf(largest).radius()) largest = id;
    }
    Bounds rest;
    for (ObjectId id = 0; id < objects.size(); ++id)
        if (objects[id].mesh && id != largest) rest.add(objects.boundsOf(id));
    if (rest.empty()) return noObject;

    const Bounds around = objects.boundsOf(largest);
    const bool dwarfsTheRest = around.radius() > 3 * rest.radius() && around.distanceTo(rest.center()) == 0;
    return dwarfsTheRest && objects[largest].material->oneSided && facesInwards(*objects[largest].mesh) ? largest
                                                                                                        : noObject;
}

}  // namespace mirrorlab
