#include "io/model/model_objects.hpp"

#include <algorithm>
#include <cmath>

#include "io/limits.hpp"
#include "io/model/back_to_back.hpp"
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

bool isInvisible(const Object& object) {
    const Material& material = *object.material;
    if (material.opacity == 0) return true;

    const double leastAlpha = material.alpha == Alpha::Cutout ? material.cutoff : 0.01;
    const std::vector<Vertex>& vertices = object.mesh->vertices;
    const auto isClear = [&](const Vertex& vertex) { return vertex.alpha < leastAlpha; };
    if (material.vertexAlpha && std::all_of(vertices.begin(), vertices.end(), isClear)) return true;

    if (!material.texture || material.alpha == Alpha::Ignore) return false;
    const std::vector<Pixel>& texels = material.texture->pixels;
    const auto shows = [&](Pixel texel) { return texel.a / 255.0 >= leastAlpha; };
    return std::none_of(texels.begin(), texels.end(), shows);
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

void takeMesh(Object& taker, const Object& giver, const Matrix& meshToTaker) {
    taker.mesh = giver.mesh;
    taker.material = giver.material;
    taker.materialName = giver.materialName;
    taker.meshToObject = meshToTaker;
}

class ObjectMaker {
public:
    ObjectMaker(ModelData& model, const ModelSource& source) : model_(model), source_(source) {}

    std::vector<Object> make() {
        bool hasFaces = false;
        for (ModelData::Part& part : model_.parts) {
            if (!part.faces.empty()) hasFaces = true;
            parts_.push_back(objectOf(std::move(part)));
        }
        objects_.emplace_back();
        addNode(model_.nodes.front(), 0, 1);
        const bool hasOnlyRoot = objects_.size() == 1;
        if (hasOnlyRoot && hasFaces) source_.fail("none of the model's faces has an area and a finite place");
        if (hasOnlyRoot)
            source_.fail(
                "the model has no faces to draw: it is empty, or holds only points, lines, cameras or animation");
        const auto showsNothing = [](const Object& part) { return !part.mesh || isInvisible(part); };
        if (std::all_of(parts_.begin(), parts_.end(), showsNothing))
            source_.warn("the model is invisible: its materials are wholly transparent");
        return collapsed();
    }

private:
    /// The object gets no mesh if the part has nothing to draw.
    Object objectOf(ModelData::Part part) {
        dropPlainVertexColors(part);
        Object object;
        object.meshToObject = unitToModel(part.corners);
        LooseTriangles triangles = trianglesOf(part, inverse(object.meshToObject));
        const double positionStep = positionStepOf(part.corners) / maxStretch(object.meshToObject);
        part.corners = std::vector<Vertex>();  // frees their memory, which the next steps need for a large model
        if (!hasArea(triangles.corners)) return object;

        object.name = asUtf8(part.name);
        object.materialName = asUtf8(part.materialName);
        triangles.keepsWinding = part.material.isOneSidedInFile;
        Mesh mesh = repairTriangles(std::move(triangles));
        mesh.positionStep = positionStep;
        object.mesh = finishMesh(std::move(mesh));

        // Nobody sees the back of an opaque solid. It needs no rule, so a scene can still make glass of it.
        Material& material = part.material;
        if (material.isOneSidedInFile && object.mesh->closed && !material.isSeeThrough() && !material.isCutOut()) {
            material.oneSided = false;
            material.isOneSidedInFile = false;
        }
        object.material = std::make_shared<const Material>(material);
        return object;
    }

    LooseTriangles trianglesOf(const ModelData::Part& part, const Matrix& modelToUnit) {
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
                if (polygon.empty() || vertex.position != polygon.back().position) polygon.push_back(vertex);
            }
            if (polygon.size() > 1 && polygon.front().position == polygon.back().position) polygon.pop_back();

            if (!std::all_of(polygon.begin(), polygon.end(), hasFinitePlace))
                source_.warn("some positions are not finite numbers; their faces are left out");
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

    /// Adds objects for a node and its descendants, leaving out those that lead to nothing to draw.
    void addNode(const ModelData::Node& node, ObjectId parent, std::size_t depth) {
        if (depth > maxDepth) throw tooDeep(source_.path);
        if (objects_.size() > maxObjectsWithModelParts) throw tooManyParts(source_);
        if (!std::isnormal(determinant(node.nodeToParent)) || !isFinite(node.nodeToParent.axis(3))) {
            source_.warn("the part " + inQuotes(node.name) + " has a zero or infinite transform, and is left out");
            return;
        }

        const auto id = static_cast<ObjectId>(objects_.size());
        Object& joint = objects_.emplace_back();
        joint.name = asUtf8(node.name);
        joint.parent = parent;
        joint.jointToParent = node.nodeToParent;
        for (const std::size_t part : node.parts) {
            if (!parts_[part].mesh) continue;
            objects_.push_back(parts_[part]);
            objects_.back().parent = id;
        }
        const std::size_t meshCount = objects_.size() - id - 1;
        if (meshCount == 1) {  // a lone mesh needs no object of its own, so the joint takes it
            takeMesh(objects_[id], objects_.back(), objects_.back().meshToObject);
            objects_.pop_back();
        }
        for (const std::size_t child : node.children) addNode(model_.nodes[child], id, depth + 1);
        const bool hasChildren = objects_.size() - id > 1;
        if (!hasChildren && !objects_[id].mesh) objects_.pop_back();
    }

    /// A model with only one mesh needs no hierarchy. Its chain of joints becomes one object.
    std::vector<Object> collapsed() {
        const auto hasMesh = [](const Object& object) { return object.mesh != nullptr; };
        if (std::count_if(objects_.begin(), objects_.end(), hasMesh) > 1) return std::move(objects_);
        Matrix lastToRoot;
        for (const Object& joint : objects_) lastToRoot = joint.jointToParent * lastToRoot;
        takeMesh(objects_.front(), objects_.back(), objects_.back().meshToObject * lastToRoot);
        return {objects_.front()};
    }

    ModelData& model_;
    const ModelSource& source_;
    std::vector<Object> parts_;
    std::vector<Object> objects_;
};

}  // namespace

std::vector<Object> objectsOf(ModelData model, const ModelSource& source) {
    separateBackToBackFaces(model);
    return ObjectMaker(model, source).make();
}

}  // namespace mirrorlab
