#include <algorithm>
#include <numeric>
#include <set>
#include <tuple>

#include "io/limits.hpp"
#include "io/model/gltf_attributes.hpp"
#include "io/model/gltf_clips.hpp"
#include "io/model/gltf_primitive.hpp"
#include "io/model/gltf_transforms.hpp"
#include "io/model/gltf_unshown.hpp"
#include "io/model/readers.hpp"
#include "text/unicode.hpp"

namespace mirrorlab {
namespace {

class GltfReader {
public:
    explicit GltfReader(GltfFile& file)
        : file_(file), parents_(file["nodes"].size()), nodeToModel_(parents_.size()), inModel_(parents_.size()) {}

    ModelData read() {
        findParents();

        // The roots are those of the file's default scene. Without a scene, they are all the nodes that have no parent.
        std::set<std::size_t> roots;
        for (std::size_t id = 0; id < parents_.size(); ++id)
            if (!parents_[id]) {
                place(id, {}, 1);
                roots.insert(id);
            }
        if (!file_["scenes"].empty()) {
            roots.clear();
            for (const Json& root : member(file_.item("scenes", wholeNumber(file_["scene"])), "nodes"))
                roots.insert(wholeNumber(root));
        }
        for (const std::size_t root : roots) addNode(root, 0);
        file_.source().noteUnshown(hiddenNodes_, "hidden node");

        // Only now is any mesh read, so a model that is too large has been refused before it took any memory.
        for (const Json* node : nodesToRead_) readMeshOf(*node);
        model_.clips = readGltfClips(file_, inModel_);
        return std::move(model_);
    }

private:
    void findParents() {
        for (std::size_t id = 0; id < parents_.size(); ++id)
            for (const Json& child : member(file_.item("nodes", id), "children")) {
                checkNodeExists(child);
                std::optional<std::size_t>& parent = parents_[wholeNumber(child)];
                if (parent) throw std::invalid_argument("a node has two parents");
                parent = id;
            }
    }

    void checkNodeExists(const Json& index) const { file_.item("nodes", index); }

    /// Works out where a node and its descendants are. A skin's joints may be outside the scene, so all nodes need
    /// this.
    void place(std::size_t id, const Matrix& parentToModel, std::size_t depth) {
        if (depth > maxDepth) throw tooDeep(file_.source().path);
        const Json& node = file_.item("nodes", id);
        const Matrix& toModel = nodeToModel_[id].emplace(gltfNodeToParent(node) * parentToModel);
        for (const Json& child : member(node, "children")) place(wholeNumber(child), toModel, depth + 1);
    }

    /// `place` starts from the nodes that have no parent. So a node that it never reached hangs from a cycle.
    const Matrix& nodeToModel(const Json& index) const {
        checkNodeExists(index);
        const std::optional<Matrix>& matrix = nodeToModel_[wholeNumber(index)];
        if (!matrix) throw std::invalid_argument("a node is its own ancestor");
        return *matrix;
    }

    void addNode(std::size_t index, std::size_t parent) {
        nodeToModel(index);  // throws if the node is missing, or hangs from a cycle
        const Json& json = file_.item("nodes", index);
        // More visits than nodes mean that some nodes are being added again and again.
        ++visits_;
        if (visits_ > 2 * parents_.size()) throw std::invalid_argument("a scene lists a node and its ancestor");
        if (!valueOr(member(extension(json, "KHR_node_visibility"), "visible"), true)) {
            ++hiddenNodes_;
            return;  // which hides its descendants too
        }
        const std::size_t node = addBareNode(index, parent);
        if (json.contains("mesh")) {
            // A skinned mesh follows its joints, and not its own node.
            std::size_t owner = node;
            if (json.contains("skin")) owner = model_.addNode(0, {nameOf(json)});
            inModel_[index].meshHolder = static_cast<NodeIndex>(owner);
            addMesh(json, owner);
        }
        for (const Json& child : member(json, "children")) addNode(wholeNumber(child), node);
    }

    /// Without its mesh and its children.
    std::size_t addBareNode(std::size_t index, std::size_t parent) {
        const Json& json = file_.item("nodes", index);
        const std::size_t node = model_.addNode(
            parent, {.name = nameOf(json), .nodeToParent = gltfNodeToParent(json), .rest = gltfRestOf(json)});
        inModel_[index].node = static_cast<NodeIndex>(node);
        return node;
    }

    /// A joint may be hidden, or outside the scene. It is then added now, with its ancestors.
    NodeIndex nodeOfJoint(std::size_t index) {
        if (inModel_[index].node == noNode) {
            const std::optional<std::size_t> parent = parents_[index];
            addBareNode(index, parent ? nodeOfJoint(*parent) : 0);
        }
        return inModel_[index].node;
    }

    void addMesh(const Json& node, std::size_t owner) {
        const std::vector<std::size_t> parts = partsOf(node);
        const std::size_t partsEach = std::max<std::size_t>(parts.size(), 1);
        const std::size_t room = (maxObjectsWithModelParts - instancedParts_) / partsEach;
        const std::vector<Matrix> instances = instancesOf(file_, node, room);
        instancedParts_ += instances.size() * partsEach;
        if (instances.empty()) model_.nodes[owner].parts = parts;
        for (const Matrix& instance : instances) model_.addNode(owner, {"instance", instance, parts});
    }

    const Json* skinOf(const Json& node) const {
        const Json& index = member(node, "skin");
        return index.is_null() ? nullptr : &file_.item("skins", index);
    }

    std::vector<double> morphWeightsOf(const Json& node) const {
        const Json& owner = node.contains("weights") ? node : file_.item("meshes", node["mesh"]);
        return valueOr<std::vector<double>>(member(owner, "weights"), {});
    }

    /// The indices that the node's parts will have. Nodes share their parts if they have the same mesh, skin and morph
    /// weights.
    std::vector<std::size_t> partsOf(const Json& node) {
        const Json& mesh = file_.item("meshes", node["mesh"]);
        const auto [entry, isNew] = partsOfMesh_.try_emplace({&mesh, skinOf(node), morphWeightsOf(node)});
        if (!isNew) return entry->second;

        nodesToRead_.push_back(&node);
        for (const Json& primitive : member(mesh, "primitives")) {
            count(primitive);
            entry->second.push_back(partCount_);
            ++partCount_;
        }
        return entry->second;
    }

    /// Primitives may use the same data again and again, so a small file could ask for millions of triangles.
    void count(const Json& primitive) {
        const std::size_t more = triangleCountOf(file_, primitive);
        triangles_ += more;
        if (triangles_ > maxTriangles) throw tooManyTriangles(file_.source().path);

        constexpr std::size_t workOfAnyPart = 8;
        constexpr std::size_t dracoRatio = 16;
        work_ += workOfAnyPart + (dracoOf(primitive).is_null() ? more : more / dracoRatio);
        if (work_ > 500'000 + 4 * file_.bytesLoaded())
            throw std::invalid_argument(
                fmt::format("its meshes repeat {} of data to make over {}; let several nodes share one mesh instead",
                            countOf(file_.bytesLoaded(), "byte"), countOf(triangles_, "triangle")));
    }

    void readMeshOf(const Json& node) {
        const Json& mesh = file_.item("meshes", node["mesh"]);
        GltfBending bending{morphWeightsOf(node), morphsMove_};
        if (const Json* skin = skinOf(node)) readJoints(*skin, bending);
        for (const Json& primitive : member(mesh, "primitives")) {
            model_.parts.push_back(readPrimitive(file_, primitive, materialOf(member(primitive, "material")), bending));
            model_.parts.back().name = nameOf(mesh);
            if (model_.parts.back().skin) checkSkin(*model_.parts.back().skin, model_);
        }
    }

    void readJoints(const Json& skin, GltfBending& bending) {
        Accessor inverseBinds;
        if (const Json& index = member(skin, "inverseBindMatrices"); !index.is_null())
            inverseBinds = file_.accessor(index, {std::min(file_.declaredCount(index), member(skin, "joints").size())});
        if (skin.contains("inverseBindMatrices") &&
            (inverseBinds.count < member(skin, "joints").size() || inverseBinds.width != 16))
            model_.skinFault = "a skin is damaged: it lacks the bind matrices of some of its joints";
        if (member(skin, "joints").empty()) model_.skinFault = "a skin is damaged: it has no joints";

        for (const Json& joint : member(skin, "joints")) {
            Matrix meshToJoint;
            const std::size_t index = bending.joints.size();
            if (index < inverseBinds.count)
                for (std::size_t i = 0; i < meshToJoint.elements.size(); ++i)
                    meshToJoint.elements[i] = inverseBinds.at(index, i);
            bending.restPose.joints.push_back(meshToJoint * nodeToModel(joint));
            bending.joints.push_back({nodeOfJoint(wholeNumber(joint)), meshToJoint});
        }
    }

    const GltfMaterial& materialOf(const Json& index) {
        const auto [entry, isNew] = materials_.try_emplace(index.is_null() ? nullptr : &file_.item("materials", index));
        if (isNew) entry->second = readGltfMaterial(file_, index);
        return entry->second;
    }

    GltfFile& file_;
    std::vector<std::optional<std::size_t>> parents_;
    std::vector<std::optional<Matrix>> nodeToModel_;
    std::vector<GltfNodeInModel> inModel_;
    bool morphsMove_ = animatesMorphTargets(file_);
    std::map<std::tuple<const Json*, const Json*, std::vector<double>>, std::vector<std::size_t>> partsOfMesh_;
    std::map<const Json*, GltfMaterial> materials_;
    std::vector<const Json*> nodesToRead_;  // one for each entry of `partsOfMesh_`, in the order of their parts
    std::size_t visits_ = 0;
    std::size_t hiddenNodes_ = 0;
    std::size_t instancedParts_ = 0;
    std::size_t partCount_ = 0;
    std::size_t triangles_ = 0;
    std::size_t work_ = 0;  // in triangles
    ModelData model_;
};

}  // namespace

std::optional<ModelData> readGltf(std::string_view bytes, const ModelSource& source) {
    if (bytes.starts_with("glTF\1")) return std::nullopt;  // a .glb of version 1
    std::string cause;
    std::string unsupported;
    try {
        GltfFile file(bytes, source);
        if (file["nodes"].is_object() && file["meshes"].is_object()) return std::nullopt;  // glTF 2 has lists instead
        unsupported = unsupportedExtensions(file);
        if (!unsupported.empty())
            source.warn("it needs " + unsupported + ", which is not supported; drawing what can be read without it");
        noteUnshownContent(file);
        return GltfReader(file).read();
    } catch (const std::invalid_argument& error) {
        cause = error.what();
    } catch (const Json::exception& error) {
        cause = causeOf(error);
    }
    if (!unsupported.empty())
        cause = fmt::format("it needs {}, which is not supported; export it without", unsupported);
    source.fail("cannot read the model: " + printable(asUtf8(cause), 600));
}

}  // namespace mirrorlab
