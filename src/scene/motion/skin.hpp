// Bends a mesh by its morph targets and by the joints of a skeleton. It is done on the processor, once for a frame, and
// every view and shadow map then draws the result as it would any other mesh.
#pragma once

#include "scene/mesh.hpp"
#include "scene/motion/rig.hpp"

namespace mirrorlab {

/// A vertex as it was modelled, and what moves it.
struct SkinVertex {
    /// How strongly one joint pulls the vertex along. A vertex's weights add up to 1.
    struct Influence {
        Index joint;
        float weight;

        bool operator==(const Influence&) const = default;
    };

    /// What one morph target adds to the vertex at full weight. A morph target is another shape, such as a smile.
    struct Offset {
        Index target;
        Float3 position;
        Float3 normal;

        bool operator==(const Offset&) const = default;
    };

    Float3 position{};
    Float3 normal{};  // zero if its file gives none
    std::vector<Influence> influences{};
    std::vector<Offset> offsets{};

    bool operator==(const SkinVertex&) const = default;
};

struct Skin {
    struct Joint {
        NodeIndex node;
        Matrix meshToJoint;  // the "inverse bind matrix": where the mesh lay when it was tied to the joint
    };

    std::vector<Joint> joints;
    std::vector<SkinVertex> vertices;  // each vertex of a mesh names one of these
    std::vector<double> restWeights;   // of the morph targets; the vertices have these already
};

/// One moment of a skin.
struct SkinPose {
    std::vector<Matrix> joints{};        // for each joint: where it takes a vertex that follows it alone
    std::vector<double> morphWeights{};  // for each morph target: how far its weight is from the one at rest
};

struct BentVertex {
    Point3 position;
    Vec3 normal;
};

BentVertex bend(const SkinVertex& vertex, const SkinPose& pose);

/// The mesh in that pose. `objectToMesh` is from the pose's space to the mesh's own.
std::shared_ptr<const Mesh> bentMesh(const Mesh& rest, const Skin& skin, const SkinPose& pose,
                                     const Matrix& objectToMesh);

}  // namespace mirrorlab
