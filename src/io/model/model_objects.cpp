#include "io/model/model_objects.hpp"

#include <algorithm>
#include <cmath>
#include <unordered_map>

#include "io/limits.hpp"
#include "io/model/back_to_back.hpp"
#include "io/model/part_mesh.hpp"
#include "text/unicode.hpp"

namespace mirrorlab {
namespace {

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

void takeMesh(Object& taker, const Object& giver, const Matrix& meshToTaker) {
    taker.mesh = giver.mesh;
    taker.material = giver.material;
    taker.materialName = giver.materialName;
    taker.meshToObject = meshToTaker;
}

/// A model with only one mesh needs no hierarchy. Its chain of joints becomes one object.
std::vector<Object> collapsed(std::vector<Object> objects) {
    const auto hasMesh = [](const Object& object) { return object.mesh != nullptr; };
    if (std::count_if(objects.begin(), objects.end(), hasMesh) > 1) return objects;
    Matrix lastToRoot;
    for (const Object& joint : objects) lastToRoot = joint.jointToParent * lastToRoot;
    takeMesh(objects.front(), objects.back(), objects.back().meshToObject * lastToRoot);
    return {objects.front()};
}

/// Hands out unique names: "wheel", "wheel #2", "wheel #3".
class PartNames {
public:
    std::string take(const std::string& wanted) {
        const std::string stem = wanted.empty() ? "part" : wanted;
        std::string name = stem;
        while (uses_.contains(name)) {
            ++uses_[stem];
            name = fmt::format("{} #{}", stem, uses_[stem]);
        }
        uses_[name] = 1;
        return name;
    }

private:
    std::unordered_map<std::string, std::size_t> uses_;
};

class ModelMaker {
public:
    ModelMaker(ModelData& data, const ModelSource& source) : data_(data), source_(source) {}

    Model make() {
        bool hasFaces = false;
        for (ModelData::Part& part : data_.parts) {
            if (!part.faces.empty()) hasFaces = true;
            parts_.push_back(objectOfPart(std::move(part), source_));
        }
        takeClips();
        findBones();
        addObject({});
        addNode(0, 0, 1, true);
        nameParts();

        const auto hasMesh = [](const Object& object) { return object.mesh != nullptr; };
        const bool clipMayShowIt = !rig_.clips.empty() && std::any_of(objects_.begin(), objects_.end(), hasMesh);
        if (!showsAtRest_[1] && !clipMayShowIt)
            source_.fail(hasFaces ? "none of the model's faces has an area and a finite place"
                                  : "the model has no faces to draw: it is empty, or holds only points, lines, cameras "
                                    "or animation");
        const auto showsNothing = [](const Object& part) { return !part.mesh || isInvisible(part); };
        if (std::all_of(parts_.begin(), parts_.end(), showsNothing))
            source_.warn("the model is invisible: its materials are wholly transparent");

        Model model;
        model.objects = collapsed(objectsAtRest());
        model.rigged = std::move(objects_);
        model.rig = std::make_shared<const Rig>(std::move(rig_));
        model.toUpright = data_.toUpright;
        return model;
    }

private:
    void takeClips() {
        rig_.clips = std::move(data_.clips);
        if (!data_.skinFault.empty()) source_.warn(data_.skinFault + "; it keeps its rest pose");
        for (std::size_t i = 0; i < rig_.clips.size(); ++i) {
            Clip& clip = rig_.clips[i];
            clip.name = asUtf8(clip.name);
            clip.fault = printable(asUtf8(clip.fault), 600);
            clip.channels.erase(0);  // the root is the model itself, which only the scene may move
            if (!clip.fault.empty()) source_.warn(fmt::format("its clip {} cannot be played: {}", i + 1, clip.fault));
            if (!data_.skinFault.empty()) clip.fault = data_.skinFault;
        }
    }

    void findBones() {
        rig_.nodes.resize(data_.nodes.size());
        for (Object& part : parts_) {
            if (!data_.skinFault.empty()) part.skin = nullptr;
            if (!part.skin) continue;
            for (const Skin::Joint& joint : part.skin->joints) rig_.nodes[joint.node].isBone = true;
        }
        for (const Clip& clip : rig_.clips)
            for (const auto& [node, channels] : clip.channels)
                if (channels.movesNode()) rig_.nodes[node].isBone = true;
    }

    ObjectId addObject(Object object) {
        if (objects_.size() > maxObjectsWithModelParts) throw tooManyParts(source_);
        objects_.push_back(std::move(object));
        showsAtRest_.push_back(false);
        return static_cast<ObjectId>(objects_.size() - 1);
    }

    /// Adds objects for a node and its descendants.
    void addNode(std::size_t index, ObjectId parent, std::size_t depth, bool parentHasSize) {
        if (depth > maxDepth) throw tooDeep(source_.path);
        const ModelData::Node& node = data_.nodes[index];
        const bool isSound = std::isfinite(determinant(node.nodeToParent) + length(node.nodeToParent.axis(3)));
        const bool hasSize = isSound && std::isnormal(determinant(node.nodeToParent));
        const bool clipMayGrowIt = isSound && rig_.nodes[index].isBone;
        if (parentHasSize && !hasSize && !clipMayGrowIt)
            source_.warn("the part " + inQuotes(node.name) + " has a zero or infinite transform, and is left out");

        Object joint;
        joint.name = asUtf8(node.name);
        joint.parent = parent;
        joint.node = static_cast<NodeIndex>(index);
        joint.jointToParent = isSound ? node.nodeToParent : scaling({0, 0, 0});
        rig_.nodes[index].rest = isSound && node.rest ? *node.rest : transformOf(joint.jointToParent);
        const ObjectId id = addObject(std::move(joint));

        const bool shows = parentHasSize && hasSize;
        addMeshes(node, id, shows);
        for (const std::size_t child : node.children) addNode(child, id, depth + 1, shows);
        if (showsAtRest_[id]) showsAtRest_[parent] = true;
    }

    void addMeshes(const ModelData::Node& node, ObjectId id, bool shows) {
        std::vector<std::size_t> parts = node.parts;
        std::erase_if(parts, [&](std::size_t part) { return !parts_[part].mesh; });
        showsAtRest_[id] = shows && !parts.empty();
        if (parts.size() == 1) {  // a lone mesh needs no object of its own, so the joint takes it
            const Object& part = parts_[parts.front()];
            takeMesh(objects_[id], part, part.meshToObject);
            objects_[id].skin = part.skin;
            return;
        }
        for (const std::size_t part : parts) {
            const ObjectId child = addObject(parts_[part]);
            objects_[child].parent = id;
            showsAtRest_[child] = shows;
        }
    }

    /// What shows at rest is named first, so that a part's name does not depend on the bones.
    void nameParts() {
        PartNames names;
        for (const bool shows : {true, false})
            for (ObjectId id = 1; id < objects_.size(); ++id) {
                if (showsAtRest_[id] != shows) continue;
                Object& part = objects_[id];
                part.partName = names.take(part.name);
                if (part.node != noNode && !data_.nodes[part.node].isHelper) rig_.nodes[part.node].name = part.partName;
            }
    }

    /// The root, and the objects that lead to a mesh.
    std::vector<Object> objectsAtRest() const {
        std::vector<Object> kept{objects_.front()};
        std::vector<ObjectId> newIds(objects_.size());
        for (ObjectId id = 1; id < objects_.size(); ++id) {
            if (!showsAtRest_[id]) continue;
            newIds[id] = static_cast<ObjectId>(kept.size());
            Object& object = kept.emplace_back(objects_[id]);
            object.parent = newIds[object.parent];
            object.node = noNode;
            object.skin = nullptr;
        }
        return kept;
    }

    ModelData& data_;
    const ModelSource& source_;
    std::vector<Object> parts_;
    std::vector<Object> objects_;
    std::vector<bool> showsAtRest_;  // for each object: whether it leads to a mesh that has a size
    Rig rig_;
};

}  // namespace

Model modelOf(ModelData data, const ModelSource& source) {
    separateBackToBackFaces(data);
    return ModelMaker(data, source).make();
}

}  // namespace mirrorlab
