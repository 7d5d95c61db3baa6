#include "io/model/part_mesh.hpp"

#include <algorithm>
#include <cmath>

#include "io/model/position_step.hpp"
#include "io/tessellate.hpp"
#include "text/unicode.hpp"

namespace mirrorlab {
namespace {

bool hasFinitePlace(const Vertex& vertex) { return isFinite(toVector(vertex.position)); }

/// Floats lose detail in a model that is huge, tiny or far away. So its vertices are stored centred and about one unit
/// across, and this matrix puts them back. Its scale is a power of two, because that causes no rounding.
Matrix unitToModel(std::span<const Vertex> corners) {
    Bounds bounds;
    for (const Vertex& corner : corners)
        if (hasFinitePlace(corner)) bounds.add(toPoint(corner.position));
    if (bounds.empty() || bounds.radius() == 0) return {};
    const double size = std::exp2(std::round(std::log2(bounds.radius())));
    return scaling({size, size, size}) * translation(bounds.center() - origin);
}

Vertex fitted(Vertex vertex, const Matrix& modelToUnit) {
    vertex.position = toFloats(toPoint(vertex.position) * modelToUnit);
    const Vec3 normal = toVector(vertex.normal);
    vertex.normal = isFinite(normal) ? toFloats(normalized(normal)) : Float3{};
    if (!std::isfinite(vertex.uv[0]) || !std::isfinite(vertex.uv[1])) vertex.uv = {};
    return vertex;
}

bool hasArea(std::span<const Vertex> corners) {
    for (std::size_t i = 0; i < corners.size(); i += 3) {
        const Point3 a = toPoint(corners[i].position);
        const Point3 b = toPoint(corners[i + 1].position);
        const Point3 c = toPoint(corners[i + 2].position);
        if (cross(b - a, c - a) != Vec3{}) return true;
    }
    return false;
}

/// Exporters often give all vertices one colour, mostly white. That would hide the material's own colour, and a normal
/// map would need a shader. So the material takes over.
void dropPlainVertexColors(ModelData::Part& part) {
    Material& material = part.material;
    if (!material.vertexColors || material.vertexAlpha || part.corners.empty()) return;
    const Color color = part.corners.front().color;
    if (color != white && !material.normalMap) return;
    const auto hasThatColor = [&](const Vertex& corner) { return corner.color == color; };
    if (!std::all_of(part.corners.begin(), part.corners.end(), hasThatColor)) return;

    material.vertexColors = false;
    if (color != white || material.color == Material{}.color) material.color = color;
}

/// Two corners that are in one place at rest may part when their skin bends.
bool staysTogether(const Vertex& a, const Vertex& b) { return a.position == b.position && a.inSkin == b.inSkin; }

LooseTriangles trianglesOf(const ModelData::Part& part, const Matrix& modelToUnit, const ModelSource& source) {
    LooseTriangles triangles;
    triangles.corners.reserve(3 * (part.corners.size() - 2 * part.faces.size()));
    std::vector<Vertex> polygon;
    auto corner = part.corners.begin();
    SmoothingGroup nextUnusedGroup = ModelData::faceted;
    for (const ModelData::Face& face : part.faces) {
        // A corner that repeats the one before it is left out.
        polygon.clear();
        for (Index i = 0; i < face.cornerCount; ++i, ++corner) {
            const Vertex vertex = fitted(*corner, modelToUnit);
            if (polygon.empty() || !staysTogether(vertex, polygon.back())) polygon.push_back(vertex);
        }
        if (polygon.size() > 1 && staysTogether(polygon.front(), polygon.back())) polygon.pop_back();

        if (!std::all_of(polygon.begin(), polygon.end(), hasFinitePlace))
            source.warn("some positions are not finite numbers; their faces are left out");
        else if (polygon.size() >= 3)
            tessellate(polygon, triangles.corners);

        // A faceted face gets a smoothing group of its own, so that it shares its normals with no other.
        SmoothingGroup group = face.smoothing;
        if (group == ModelData::faceted) {
            group = nextUnusedGroup;
            --nextUnusedGroup;
        }
        triangles.smoothing.resize(triangles.corners.size() / 3, group);
    }
    return triangles;
}

}  // namespace

Object objectOfPart(ModelData::Part part, const ModelSource& source) {
    dropPlainVertexColors(part);
    Object object;
    object.meshToObject = unitToModel(part.corners);
    LooseTriangles triangles = trianglesOf(part, inverse(object.meshToObject), source);
    const double positionStep = positionStepOf(part.corners) / maxStretch(object.meshToObject);
    part.corners = std::vector<Vertex>();  // frees their memory, which the next steps need for a large model
    if (!hasArea(triangles.corners)) return object;

    object.name = asUtf8(part.name);
    object.materialName = asUtf8(part.materialName);
    triangles.keepsWinding = part.material.isOneSidedInFile;
    Mesh mesh = repairTriangles(std::move(triangles));
    mesh.hasSkin = part.skin != nullptr;
    mesh.positionStep = positionStep;
    object.mesh = finishMesh(std::move(mesh));
    object.skin = part.skin;

    // Nobody sees the back of an opaque solid. It needs no rule, so a scene can still make glass of it.
    Material& material = part.material;
    if (material.isOneSidedInFile && object.mesh->closed && !material.isSeeThrough() && !material.isCutOut()) {
        material.oneSided = false;
        material.isOneSidedInFile = false;
    }
    object.material = std::make_shared<const Material>(material);
    return object;
}

}  // namespace mirrorlab
