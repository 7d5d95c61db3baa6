// The skins and clips of what Assimp has read. Both name their nodes, so the model's nodes must be there first.
#pragma once

#include <assimp/scene.h>

#include "io/model/motion_data.hpp"

namespace mirrorlab {

/// Assimp's matrices are for column vectors, and ours for row vectors, so this transposes.
inline Matrix toMatrix(const aiMatrix4x4& m) {
    return fromAxes({m.a1, m.b1, m.c1}, {m.a2, m.b2, m.c2}, {m.a3, m.b3, m.c3}, {m.a4, m.b4, m.c4});
}

/// An FBX node may have pivots. Assimp then puts a chain of helper nodes above it, one for each piece of its transform.
inline bool isFbxHelper(std::string_view name) { return name.find("_$AssimpFbx$_") != std::string_view::npos; }

class AssimpMotion {
public:
    explicit AssimpMotion(ModelData& model);

    /// Tells each of the mesh's vertices its place in the skin. Null if the mesh has no bones.
    std::shared_ptr<const Skin> readSkin(const aiMesh& mesh, std::span<Vertex> vertices);
    void readClips(const aiScene& scene);

private:
    NodeIndex nodeNamed(const std::string& name) const;
    void readChannel(const aiNodeAnim& channel, double ticksPerSecond, Clip& clip);

    ModelData& model_;
    std::unordered_map<std::string, NodeIndex> nodeOfName_;
    KeyCounter keys_;
};

}  // namespace mirrorlab
