#include "scene/motion/rigged_model.hpp"

#include "scene/hierarchy.hpp"

namespace mirrorlab {

void RiggedModel::addPart(ObjectId id, const Object& part) {
    if (part.skin) skins_[id] = part.mesh;
    if (part.node == noNode) return;
    if (part.node >= objectOfNode_.size()) objectOfNode_.resize(part.node + 1, noObject);
    objectOfNode_[part.node] = id;
}

Matrix RiggedModel::jointToParent(const Hierarchy& objects, ObjectId part) const {
    const NodeIndex node = objects[part].node;
    if (node == noNode) return objects[part].jointToParent;
    const Object& whole = objects[whole_];
    const std::optional<Transform> moved = whole.motion.nodeAt(node, whole.rig->nodes[node].rest, objects.seconds());
    return moved ? moved->matrix() : objects[part].jointToParent;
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

    const Motion& motion = objects[whole_].motion;
    for (std::size_t target = 0; target < skin.restWeights.size(); ++target) {
        const double rest = skin.restWeights[target];
        pose.morphWeights.push_back(motion.morphWeightAt(objects[holder].node, target, rest, objects.seconds()) - rest);
    }
    return bentMesh(*skins_.at(part), skin, pose, inverse(object.meshToObject));
}

}  // namespace mirrorlab
