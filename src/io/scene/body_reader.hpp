#pragma once

#include "io/scene/frame_reader.hpp"
#include "io/scene/material_assigner.hpp"
#include "io/scene/shape_reader.hpp"

namespace mirrorlab {

/// Starts from `pose`, and changes whichever of `scale`, `rotation` and `position` the table has.
Pose readPose(const TomlValue& table, Pose pose);

/// Gives `objects[owner]` the model's root mesh, if it has one, and appends its other parts as descendants.
void attachModel(std::vector<Object>& objects, ObjectId owner, std::span<const Object> model,
                 const Matrix& modelToOwner);

/// Reads what an [[object]] table says of the object itself: its pose and motion, its shape or model, and its
/// materials. A scene file is read with this, and so is each key that a program sets.
class BodyReader {
public:
    /// What the table does not tell.
    struct Facts {
        bool carriesOnJoint = false;      // then its model needs its bones
        const Model* ownModel = nullptr;  // one that a program has made
    };

    /// `file` has the named materials. A material that has no `shading` key gets `shading`.
    BodyReader(const TomlValue& file, Shading shading, Loading& loading)
        : materials_(file, shading, loading), frames_(shading, loading), loading_(loading) {}

    /// Fills in `objects[id]`, and appends its parts: those of its model, the faces of a solid mirror, and its frame.
    void read(const TomlValue& table, std::vector<Object>& objects, ObjectId id, Facts facts);

    /// Frees the materials and meshes that no object has any more.
    void forgetUnused();

private:
    void readPlacement(const TomlValue& table, Object& object);
    PartTables readParts(const TomlValue& table, std::vector<Object>& objects, ObjectId firstPart);
    /// Null if it cannot be read, and that is tolerated.
    const Model* modelIfReadable(const TomlValue& value);
    const Model& modelNamed(const TomlValue& value);

    MaterialAssigner materials_;
    FrameReader frames_;
    TorusMeshes tori_;
    Loading& loading_;
};

}  // namespace mirrorlab
