#pragma once

#include <string>

#include "scene/material.hpp"
#include "scene/mesh.hpp"

namespace mirrorlab {

/// An object's place in the scene's list.
using ObjectId = std::uint32_t;
inline constexpr ObjectId noObject = ~ObjectId{0};

/// An object's scale, rotation and position, relative to its parent.
struct Pose {
    Vec3 scale{1, 1, 1};
    Vec3 rotation;  // degrees about x, then y, then z
    Vec3 position;
    Matrix steps;  // the product of all incremental moves so far

    /// Absolute: changes the stored numbers, from which the matrix is rebuilt. The axes are the parent's.
    void moveAbsolutely(Vec3 offset, Vec3 degrees);
    /// Incremental: multiplies one more step into the kept matrix. The axes are the object's own.
    void moveIncrementally(Vec3 offset, Vec3 degrees);
};

/// An animation: a rotation that depends on the clock, and is added to the pose's.
struct Motion {
    Vec3 spin;          // degrees a second
    Vec3 swing;         // degrees each way
    double period = 4;  // seconds

    bool isStill() const { return spin == Vec3{} && swing == Vec3{}; }
    Vec3 degreesAt(double seconds) const { return spin * seconds + swing * std::sin(2 * pi * seconds / period); }
};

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

    std::shared_ptr<const Mesh> mesh;
    Matrix meshToObject;  // sizes the mesh without sizing the children
    std::shared_ptr<const Material> material;
    std::string materialName;  // what the model's file calls the material

    Matrix objectToParent(double seconds) const;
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
