#include "io/model/model_objects.hpp"

#include <algorithm>
#include <cmath>

#include "io/limits.hpp"
#include "io/model/back_to_back.hpp"
#include "io/tessellate.hpp"
#include "text/unicode.hpp"

namespace mirrorlab {
namespace {

bool hasFinitePlace(const Vertex& vertex) { return isFinite(toVector(vertex.position)); }

/// Vertices are kept centred and about one unit across, where single precision serves any model equally well.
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
        const Point3 first = toPoint(corners[i].position);
        if (cross(toPoint(corners[i + 1].position) - first, toPoint(corners[i + 2].position) - first) != Vec3{})
            return true;
    }
    return false;
}

bool isInvisible(const Object& object) {
    const Material& material = *object.material;
    const double least = material.alpha == Alpha::Cutout ? material.cutoff : 0.01;
    const auto shows = [&](Pixel texel) { return texel.a / 255.0 >= least; };
    if (material.vertexAlpha && std::all_of(object.mesh->vertices.begin(), object.mesh->vertices.end(),
                                            [&](const Vertex& vertex) { return vertex.alpha < least; }))
        return true;
    return material.opacity == 0 ||
           (material.texture && material.alpha != Alpha::Ignore &&
            std::none_of(material.texture->pixels.begin(), material.texture->pixels.end(), shows));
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
            hasFaces |= !part.faces.empty();
            parts_.push_back(objectOf(std::move(part)));
        }
        objects_.emplace_back();
        addNode(model_.nodes.front(), 0, 1);
        if (objects_.size() == 1)
            source_.fail(
                hasFaces
                    ? "none of the model's faces has an area and a finite place"
                    : "the model has no faces to draw: it is empty, or holds only points, lines, cameras or animation");
        if (std::all_of(parts_.begin(), parts_.end(),
                        [](const Object& part) { return !part.mesh || isInvisible(part); }))
            source_.warn("the model is invisible: its materials are wholly transparent");
        return collapsed();
    }

private:
    /// Without a mesh, if there is nothing to draw.
    Object objectOf(ModelData::Part part) {
        Object object;
        object.meshToObject = unitToModel(part.corners);
        LooseTriangles triangles = trianglesOf(part, inverse(object.meshToObject));
        part.corners = std::vector<Vertex>();
        if (!hasArea(triangles.corners)) return object;

        object.name = asUtf8(part.name);
        object.materialName = asUtf8(part.materialName);
        object.material = std::make_shared<const Material>(part.material);
        object.mesh = finishMesh(repairTriangles(std::move(triangles)));
        return object;
    }

    LooseTriangles trianglesOf(const ModelData::Part& part, const Matrix& modelToUnit) {
        LooseTriangles triangles;
        triangles.corners.reserve(3 * (part.corners.size() - 2 * part.faces.size()));
        std::vector<Vertex> polygon;
        auto corner = part.corners.begin();
        SmoothingGroup unused = ModelData::faceted;
        for (const ModelData::Face& face : part.faces) {
            polygon.clear();
            for (Index i = 0; i < face.cornerCount; ++i) {
                const Vertex vertex = fitted(*corner++, modelToUnit);
                if (polygon.empty() || vertex.position != polygon.back().position) polygon.push_back(vertex);
            }
            if (polygon.size() > 1 && polygon.front().position == polygon.back().position) polygon.pop_back();

            if (!std::all_of(polygon.begin(), polygon.end(), hasFinitePlace))
                source_.warn("some positions are not finite numbers; their faces are left out");
            else if (polygon.size() >= 3)
                tessellate(polygon, triangles.corners);
            triangles.smoothing.resize(triangles.corners.size() / 3,
                                       face.smoothing == ModelData::faceted ? unused-- : face.smoothing);
        }
        return triangles;
    }

    /// Keeps only the nodes that lead to something to draw.
    void addNode(const ModelData::Node& node, ObjectId parent, std::size_t depth) {
        if (depth > maxDepth) throw tooDeep(source_.path);
        if (objects_.size() > maxObjectsWithModelParts)
            throw LimitError(source_.message(
                fmt::format("the model has more than the limit of {} parts", withCommas(maxObjectsWithModelParts))));
        if (!std::isnormal(determinant(node.nodeToParent)) || !isFinite(node.nodeToParent.axis(3)))
            return source_.warn("the part " + inQuotes(node.name) +
                                " has a zero or infinite transform, and is left out");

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
        if (objects_.size() == id + std::size_t{2}) {  // a lone mesh needs no object of its own
            takeMesh(objects_[id], objects_.back(), objects_.back().meshToObject);
            objects_.pop_back();
        }
        for (const std::size_t child : node.children) addNode(model_.nodes[child], id, depth + 1);
        if (objects_.size() == id + std::size_t{1} && !objects_[id].mesh) objects_.pop_back();
    }

    /// A model of one mesh is one object.
    std::vector<Object> collapsed() {
        if (std::count_if(objects_.begin(), objects_.end(),
                          [](const Object& object) { return object.mesh != nullptr; }) > 1)
            return std::move(objects_);
        Matrix lastToRoot;
        for (const Object& joint : objects_) lastToRoot = joint.jointToParent * lastToRoot;
        takeMesh(objects_.front(), objects_.back(), objects_.back().meshToObject * lastToRoot);
        return {objects_.front()};
    }

    ModelData& model_;
    const ModelSource& source_;
    std::vector<Object> parts_, objects_;
};

}  // namespace

std::vector<Object> objectsOf(ModelData model, const ModelSource& source) {
    separateBackToBackFaces(model);
    return ObjectMaker(model, source).make();
}

}  // namespace mirrorlab
