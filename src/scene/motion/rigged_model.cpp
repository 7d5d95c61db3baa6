#include "scene/motion/rigged_model.hpp"

#include "scene/hierarchy.hpp"

namespace mirrorlab {

void RiggedModel::addPart(ObjectId id, const Object& part) {
    if (part.skin) skins_[id] = part.mesh;
    if (part.node == noNode) return;
    if (part.node >= objectOfNode_.size()) objectOfNode_.resize(part.node + 1, noObject);
    objectOfNode_[part.node] = id;
}

const Channels* RiggedModel::channelsOf(const Hierarchy& objects, NodeIndex node) const {
    const std::shared_ptr<const Clip>& clip = objects[whole_].motion.clip;
    return clip ? clip->channelsOf(node) : nullptr;
}

Matrix RiggedModel::jointToParent(const Hierarchy& objects, ObjectId part) const {
    const NodeIndex node = objects[part].node;
    const Channels* channels = channelsOf(objects, node);
    if (channels == nullptr || !channels->movesNode()) return objects[part].jointToParent;
    const Object& whole = objects[whole_];
    return whole.motion.nodeAt(*channels, whole.rig->nodes[node].rest, objects.seconds()).matrix();
}

std::shared_ptr<const Mesh> RiggedModel::meshOf(const Hierarchy& objects, ObjectId part) const {
    const Object& object = objects[part];
    const Skin& skin = *object.skin;
    // A node with several meshes has a child for each of them.
    const ObjectId holder = object.node != noNode ? part : object.parent;
    SkinPose pose;

    // Only its joints place a skin. The mesh is drawn in its node's space, so that space is undone here.
    const Matrix worldToNode = inverse(objects.jointToWorld(holder));
    for (const Skin::Joint& joint : skin.joints)
        pose.joints.push_back(joint.meshToJoint * objects.objectToWorld(objectOfNode_[joint.node]) * worldToNode);

    pose.morphWeights.resize(skin.restWeights.size());
    if (const Channels* channels = channelsOf(objects, objects[holder].node)) {
        const double time = objects[whole_].motion.clipTime(objects.seconds());
        for (std::size_t i = 0; i < std::min(skin.restWeights.size(), channels->morphWeights.size()); ++i)
            pose.morphWeights[i] = channels->morphWeights[i].at(time, skin.restWeights[i]) - skin.restWeights[i];
    }
    return bentMesh(*skins_.at(part), skin, pose, inverse(object.meshToObject));
}

}  // namespace mirrorlab
