#pragma once

#include <string>

#include "scene/material.hpp"
#include "scene/motion/motion.hpp"
#include "scene/motion/skin.hpp"

namespace mirrorlab {

/// An object's place in the scene's list.
using ObjectId = std::uint32_t;
inline constexpr ObjectId noObject = ~ObjectId{0};

/// A node of the hierarchy. Without a mesh it is only a joint for its children.
struct Object {
    std::string name;
    ObjectId parent = noObject;
    Pose pose;
    Motion motion;
    Matrix jointToParent;  // the identity, except between the nodes of a model file
    bool partOfModel = false;
    std::string partName;          // unique within its model
    ObjectId original = noObject;  // for a copy or a mirror's face: the object that it was made from

    std::shared_ptr<const Rig> rig;  // of the model that this object is the whole of
    NodeIndex node = noNode;         // for a part or a bone that can be moved: its place in that rig

    std::shared_ptr<const Mesh> mesh;
    std::shared_ptr<const Skin> skin;  // if it has one, `mesh` is made anew for each pose
    Matrix meshToObject;               // sizes the mesh without sizing the children
    std::shared_ptr<const Material> material;
    std::string materialName;  // what the model's file calls the material

    Matrix objectToParent(double seconds) const { return motion.matrixOf(pose, seconds) * jointToParent; }
};

/// The back faces of a double-sided surface are never culled, and it is lit from both sides.
inline bool isDoubleSided(const Mesh& mesh, const Material& material) {
    return !material.oneSided && (!mesh.closed || material.doubleSided || material.isCutOut());
}

/// Whether the inside of its mesh may ever be seen.
inline bool showsBackFaces(const Object& object) {
    return !object.mesh->closed || isDoubleSided(*object.mesh, *object.material) || object.material->isSeeThrough();
}

}  // namespace mirrorlab
