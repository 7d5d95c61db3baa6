#include <assimp/BaseImporter.h>
#include <assimp/config.h>
#include <assimp/postprocess.h>
#include <assimp/scene.h>
#include <assimp/Importer.hpp>

#include "io/limits.hpp"
#include "io/model/allocation_limit.hpp"
#include "io/model/assimp_folder.hpp"
#include "io/model/assimp_material.hpp"
#include "io/model/assimp_motion.hpp"
#include "io/model/readers.hpp"

namespace mirrorlab {
namespace {

Vertex vertexOf(const aiMesh& mesh, unsigned index) {
    const auto floats = [&](const aiVector3D* vectors) {
        return Float3{vectors[index].x, vectors[index].y, vectors[index].z};
    };
    Vertex vertex{floats(mesh.mVertices)};
    if (mesh.HasNormals()) vertex.normal = floats(mesh.mNormals);
    if (mesh.HasTextureCoords(0)) vertex.uv = {mesh.mTextureCoords[0][index].x, mesh.mTextureCoords[0][index].y};
    if (mesh.HasVertexColors(0))
        vertex.color = toColor(mesh.mColors[0][index].r, mesh.mColors[0][index].g, mesh.mColors[0][index].b);
    return vertex;
}

ModelData::Part partOf(const aiMesh& mesh, const aiScene& scene, AssimpMotion& motion, const ModelSource& source) {
    ModelData::Part part{mesh.mName.C_Str()};
    std::vector<Vertex> vertices;
    for (unsigned index = 0; mesh.HasPositions() && index < mesh.mNumVertices; ++index)
        vertices.push_back(vertexOf(mesh, index));
    part.skin = motion.readSkin(mesh, vertices);

    for (const aiFace& face : std::span(mesh.mFaces, mesh.mNumFaces)) {
        if (face.mNumIndices < 3) continue;
        part.faces.push_back({face.mNumIndices});
        for (const unsigned index : std::span(face.mIndices, face.mNumIndices)) {
            if (index >= vertices.size()) source.fail("a face names a vertex that does not exist");
            part.corners.push_back(vertices[index]);
        }
    }
    if (!part.faces.empty()) part.material = materialOf(mesh, scene, source);
    part.materialName = scene.mMaterials[mesh.mMaterialIndex]->GetName().C_Str();
    return part;
}

void fillNode(ModelData& model, std::size_t id, const aiNode& node, std::size_t depth, const ModelSource& source) {
    if (depth > maxDepth) throw tooDeep(source.path);
    model.nodes[id] = {node.mName.C_Str(), toMatrix(node.mTransformation)};
    model.nodes[id].isHelper = isFbxHelper(model.nodes[id].name);
    for (const unsigned mesh : std::span(node.mMeshes, node.mNumMeshes))
        if (mesh < model.parts.size()) model.nodes[id].parts.push_back(mesh);
    for (const aiNode* child : std::span(node.mChildren, node.mNumChildren)) {
        if (child == nullptr) {  // Assimp's reader of RAW files leaves such gaps
            source.warn("a part of the model could not be read, and is left out");
            continue;
        }
        const std::size_t childId = model.addNode(id, {});
        fillNode(model, childId, *child, depth + 1, source);
    }
}

/// The angles that turn an axis (0 for x, 1 for y, 2 for z) to +y. `sign` is -1 if it is the negative axis.
Vec3 degreesToUpright(std::int32_t axis, double sign) {
    if (axis == 0) return {0, 0, 90 * sign};
    if (axis == 2) return {-90 * sign, 0, 0};
    return {sign < 0 ? 180.0 : 0.0, 0, 0};
}

/// An FBX file declares which axis is up. Newer versions of Assimp turn the root node to match, and older ones do not.
/// A scene must look the same with both, so the root's transform is dropped, and the turn goes into `toUpright`.
void takeFbxAxes(const aiScene& scene, ModelData& model) {
    if (scene.mMetaData == nullptr) return;
    std::int32_t axis = 1;
    const bool declaresAxis = scene.mMetaData->Get("UpAxis", axis);
    if (!declaresAxis) return;
    std::int32_t sign = 1;
    scene.mMetaData->Get("UpAxisSign", sign);
    model.nodes.front().nodeToParent = {};
    model.toUpright = rotationXYZ(degreesToUpright(axis, sign < 0 ? -1 : 1));
}

void noteUnshownContent(const aiScene& scene, const ModelSource& source) {
    source.noteUnshown(scene.mNumCameras, "camera");
    source.noteUnshown(scene.mNumLights, "light");
    for (const aiMesh* mesh : std::span(scene.mMeshes, scene.mNumMeshes)) {
        if (mesh->mNumAnimMeshes > 0) source.noteUnshown("morph targets");
        if ((mesh->mPrimitiveTypes & (aiPrimitiveType_POINT | aiPrimitiveType_LINE)) != 0)
            source.noteUnshown("points and lines");
    }
    for (const aiMaterial* material : std::span(scene.mMaterials, scene.mNumMaterials))
        for (const aiTextureType type : {aiTextureType_SPECULAR, aiTextureType_SHININESS, aiTextureType_METALNESS,
                                         aiTextureType_DIFFUSE_ROUGHNESS, aiTextureType_AMBIENT_OCCLUSION,
                                         aiTextureType_LIGHTMAP, aiTextureType_REFLECTION, aiTextureType_DISPLACEMENT})
            if (material->GetTextureCount(type) > 0)
                source.noteUnshown("maps other than those of colour, opacity, emission and normals");
}

std::string explain(const std::string& assimpError) {
    if (assimpError.starts_with("No suitable reader"))
        return "its format, or this version of it, is unknown; export it as OBJ, glTF 2, STL, PLY, FBX, Collada or 3DS";
    return assimpError.ends_with("bad_alloc") ? "it asks for far more memory than a file of its size can need, or than "
                                                "there is; a count in it may be false"
                                              : printable(assimpError, 1000);
}

/// Null if it fails.
const aiScene* readWithinMemory(Assimp::Importer& importer, const std::string& name, std::size_t fileBytes) {
    const AllocationLimit limit(256 * megabyte);
    AllocationLimit::raiseForFile(fileBytes);
    return importer.ReadFile(name, aiProcess_GenUVCoords | aiProcess_TransformUVCoords);
}

}  // namespace

ModelData readWithAssimp(std::string bytes, const ModelSource& source) {
    const std::string name = toText(source.path.filename());
    auto* folder = new AssimpFolder(std::move(bytes), source);
    Assimp::Importer importer;
    importer.SetIOHandler(folder);  // the importer owns the folder from here on

    // Assimp's OBJ reader can crash. So an OBJ file with another extension goes to our own reader.
    const bool hasKnownExtension = importer.IsExtensionSupported(toText(source.path.extension()));
    if (!hasKnownExtension && importer.GetImporter("obj")->CanRead(name, folder, true))
        return readObj(folder->contentsOf(source.path), source);

    importer.SetPropertyBool(AI_CONFIG_IMPORT_NO_SKELETON_MESHES, true);
    const aiScene* scene = readWithinMemory(importer, name, folder->contentsOf(source.path).size());
    if (scene == nullptr) source.fail("cannot read the model: " + explain(importer.GetErrorString()));

    const std::span meshes(scene->mMeshes, scene->mNumMeshes);
    std::size_t triangles = 0;
    for (const aiMesh* mesh : meshes)
        for (const aiFace& face : std::span(mesh->mFaces, mesh->mNumFaces))
            triangles += std::max(face.mNumIndices, 2U) - 2;
    if (triangles > maxTriangles) throw tooManyTriangles(source.path);
    noteUnshownContent(*scene, source);

    ModelData model;
    model.parts.resize(meshes.size());
    if (scene->mRootNode != nullptr) fillNode(model, 0, *scene->mRootNode, 1, source);
    AssimpMotion motion(model);
    for (std::size_t i = 0; i < meshes.size(); ++i) model.parts[i] = partOf(*meshes[i], *scene, motion, source);
    motion.readClips(*scene);
    takeFbxAxes(*scene, model);
    if (cameFrom(*scene, "3mf")) model.toUpright = rotationXYZ(degreesToUpright(2, 1));  // in 3MF, z is always up
    return model;
}

}  // namespace mirrorlab
