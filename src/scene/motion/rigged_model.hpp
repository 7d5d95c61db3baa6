#pragma once

#include "scene/object.hpp"

namespace mirrorlab {

class Hierarchy;

/// One model in a scene, whose parts and bones can be moved. Each of those is an object, so a bone can carry a sword
/// as any parent would.
class RiggedModel {
public:
    /// `whole` is the object that has the model, and plays its clip.
    explicit RiggedModel(ObjectId whole) : whole_(whole) {}

    void addPart(ObjectId id, const Object& part);
    /// The parts that have a skin, each with its mesh at rest.
    const std::map<ObjectId, std::shared_ptr<const Mesh>>& skins() const { return skins_; }

    /// Where the clip has put one of the parts now, in its parent's space.
    Matrix jointToParent(const Hierarchy& objects, ObjectId part) const;
    /// The mesh of a part that has a skin, as the bones and the clip bend it now.
    std::shared_ptr<const Mesh> meshOf(const Hierarchy& objects, ObjectId part) const;

private:
    ObjectId whole_;
    std::vector<ObjectId> objectOfNode_;
    std::map<ObjectId, std::shared_ptr<const Mesh>> skins_;
};

}  // namespace mirrorlab
