#include "io/model/model_file.hpp"

#include <assimp/config.h>
#include <assimp/postprocess.h>
#include <assimp/scene.h>

#include <assimp/Importer.hpp>

#include "io/limits.hpp"
#include "io/model/assimp_folder.hpp"
#include "io/model/assimp_material.hpp"
#include "io/tessellate.hpp"
#include "scene/mesh_repair.hpp"
#include "text/text.hpp"

namespace mirrorlab {
namespace {

Vec3 toVector(const aiVector3D& v) { return {v.x, v.y, v.z}; }

/// Assimp's matrices are for column vectors.
Matrix toMatrix(const aiMatrix4x4& m) {
    return fromAxes({m.a1, m.b1, m.c1}, {m.a2, m.b2, m.c2}, {m.a3, m.b3, m.c3}, {m.a4, m.b4, m.c4});
}

/// Vertices are kept centred and about one unit across, where single precision serves any model equally well.
Matrix unitToModel(const aiMesh& mesh) {
    Bounds bounds;
    for (const aiVector3D& position : std::span(mesh.mVertices, mesh.mNumVertices))
        if (isFinite(toVector(position))) bounds.add(origin + toVector(position));
    if (bounds.empty() || bounds.radius() == 0) return {};
    const double size = std::exp2(std::round(std::log2(bounds.radius())));
    return scaling({size, size, size}) * translation(bounds.center() - origin);
}

Vertex vertexOf(const aiMesh& mesh, unsigned index, const Matrix& modelToUnit) {
    Vertex vertex{toFloats((origin + toVector(mesh.mVertices[index])) * modelToUnit)};
    if (mesh.HasNormals() && isFinite(toVector(mesh.mNormals[index])))
        vertex.normal = toFloats(normalized(toVector(mesh.mNormals[index])));
    if (mesh.HasTextureCoords(0) && isFinite(toVector(mesh.mTextureCoords[0][index])))
        vertex.uv = {mesh.mTextureCoords[0][index].x, mesh.mTextureCoords[0][index].y};
    if (mesh.HasVertexColors(0))
        vertex.color = {mesh.mColors[0][index].r, mesh.mColors[0][index].g, mesh.mColors[0][index].b};
    return vertex;
}

std::size_t triangleCount(const aiMesh& mesh) {
    std::size_t count = 0;
    for (const aiFace& face : std::span(mesh.mFaces, mesh.mNumFaces)) count += std::max(face.mNumIndices, 2U) - 2;
    return count;
}

bool hasArea(std::span<const Vertex> corners) {
    for (std::size_t i = 0; i < corners.size(); i += 3) {
        const Point3 first = toPoint(corners[i].position);
        if (cross(toPoint(corners[i + 1].position) - first, toPoint(corners[i + 2].position) - first) != Vec3{})
            return true;
    }
    return false;
}

class ModelReader {
public:
    ModelReader(const aiScene& scene, const fs::path& path, LoadLog& log) : scene_(scene), path_(path), log_(log) {}

    std::vector<Object> read(const Matrix& restoreShift) {
        const std::span meshes(scene_.mMeshes, scene_.mNumMeshes);
        std::size_t triangles = 0;
        for (const aiMesh* mesh : meshes) triangles += triangleCount(*mesh);
        if (triangles > maxTriangles)
            throw LimitError(say(fmt::format("the model has {} triangles, and the limit is {}", withCommas(triangles),
                                             withCommas(maxTriangles))));

        for (const aiMesh* mesh : meshes) parts_.push_back(partOf(*mesh));
        objects_.emplace_back();
        if (scene_.mRootNode != nullptr) addNode(*scene_.mRootNode, 0, 1);
        if (objects_.size() == 1)
            throw std::runtime_error(say(
                triangles == 0
                    ? "the model has no faces to draw: it is empty, or holds only points, lines, cameras or animation"
                    : "none of the model's faces has an area and a finite place"));
        objects_[1].jointToParent *= restoreShift;
        return collapsed();
    }

private:
    std::string say(std::string_view cause) const { return fmt::format("{}: {}", toText(path_), cause); }

    /// Without a mesh, if there is nothing to draw.
    Object partOf(const aiMesh& mesh) {
        Object part;
        part.meshToObject = unitToModel(mesh);
        std::vector<Vertex> corners = trianglesOf(mesh, inverse(part.meshToObject));
        if (!hasArea(corners)) return part;
        part.name = mesh.mName.C_Str();
        part.material = std::make_shared<const Material>(materialOf(mesh, scene_, path_, log_));
        part.mesh = finishMesh(repairTriangles(std::move(corners)));
        return part;
    }

    std::vector<Vertex> trianglesOf(const aiMesh& mesh, const Matrix& modelToUnit) {
        std::vector<Vertex> corners, polygon;
        corners.reserve(3 * triangleCount(mesh));
        for (const aiFace& face : std::span(mesh.mFaces, mesh.mNumFaces)) {
            polygon.clear();
            for (const unsigned index : std::span(face.mIndices, face.mNumIndices)) {
                if (index >= mesh.mNumVertices)
                    throw std::runtime_error(say("a face names a vertex that does not exist"));
                const Vertex vertex = vertexOf(mesh, index, modelToUnit);
                if (polygon.empty() || vertex.position != polygon.back().position) polygon.push_back(vertex);
            }
            if (polygon.size() > 1 && polygon.front().position == polygon.back().position) polygon.pop_back();

            if (!std::all_of(polygon.begin(), polygon.end(),
                             [](const Vertex& v) { return isFinite(mirrorlab::toVector(v.position)); }))
                log_.warn(say("some positions are not finite numbers; their faces are left out"));
            else if (polygon.size() >= 3)
                tessellate(polygon, corners);
        }
        return corners;
    }

    /// Keeps only the nodes that lead to something to draw.
    void addNode(const aiNode& node, ObjectId parent, std::size_t depth) {
        if (depth > maxDepth)
            throw LimitError(say("the model's hierarchy is deeper than the limit of " + withCommas(maxDepth)));
        const Matrix nodeToParent = toMatrix(node.mTransformation);
        if (!std::isnormal(determinant(nodeToParent)) || !isFinite(nodeToParent.axis(3)))
            return log_.warn(
                say("the part " + inQuotes(node.mName.C_Str()) + " has a zero or infinite transform, and is left out"));

        const auto id = static_cast<ObjectId>(objects_.size());
        Object& joint = objects_.emplace_back();
        joint.name = node.mName.C_Str();
        joint.parent = parent;
        joint.jointToParent = nodeToParent;
        for (const unsigned mesh : std::span(node.mMeshes, node.mNumMeshes)) {
            if (!parts_.at(mesh).mesh) continue;
            objects_.push_back(parts_[mesh]);
            objects_.back().parent = id;
        }
        if (objects_.size() == id + std::size_t{2}) {  // a lone mesh needs no object of its own
            takeMesh(objects_[id], objects_.back(), objects_.back().meshToObject);
            objects_.pop_back();
        }
        for (const aiNode* child : std::span(node.mChildren, node.mNumChildren)) addNode(*child, id, depth + 1);
        if (objects_.size() == id + std::size_t{1} && !objects_[id].mesh) objects_.pop_back();
    }

    static void takeMesh(Object& taker, const Object& giver, const Matrix& meshToTaker) {
        taker.mesh = giver.mesh;
        taker.material = giver.material;
        taker.meshToObject = meshToTaker;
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

    const aiScene& scene_;
    const fs::path& path_;
    LoadLog& log_;
    std::vector<Object> parts_, objects_;
};

std::string explain(const std::string& assimpError, const fs::path& path) {
    std::string cause = printable(assimpError, 1000);
    if (cause.starts_with("No suitable reader"))
        cause =
            "its format, or this version of it, is unknown; export it as OBJ, glTF 2, STL, PLY, FBX, Collada or 3DS";
    if (cause.ends_with("bad_alloc")) cause = "it asks for more memory than there is";
    return fmt::format("{}: cannot read the model: {}", toText(path), cause);
}

}  // namespace

std::vector<Object> readModel(const fs::path& path, LoadLog& log) {
    log.use(path);
    auto* folder = new ModelFolder(path, log);

    Assimp::Importer importer;
    importer.SetIOHandler(folder);  // and owns it from here on
    importer.SetPropertyBool(AI_CONFIG_IMPORT_NO_SKELETON_MESHES, true);
    const aiScene* scene =
        importer.ReadFile(toText(path.filename()), aiProcess_GenUVCoords | aiProcess_TransformUVCoords);
    if (scene == nullptr) throw std::runtime_error(explain(importer.GetErrorString(), path));
    folder->wavefront().warnOfUndefinedMaterials();
    return ModelReader(*scene, path, log).read(translation(folder->wavefront().shift()));
}

}  // namespace mirrorlab
