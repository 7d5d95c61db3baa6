// Puts the figure's body, bones and clips into glTF's terms.
#include <cmath>
#include <stdexcept>

#include "tools/figure.hpp"
#include "tools/glb_writer.hpp"
#include "tools/make_models.hpp"

namespace mirrorlab {
namespace figure {
namespace {

using Json = nlohmann::json;

constexpr int keysPerSecond = 40;

void appendVector(std::vector<double>& numbers, Vec3 v) { numbers.insert(numbers.end(), {v.x, v.y, v.z}); }

/// glTF stores a turn as a quaternion: x, y, z, w. This formula holds for less than half a turn.
void appendTurn(std::vector<double>& numbers, const Matrix& m) {
    const double w = std::sqrt(1 + m(0, 0) + m(1, 1) + m(2, 2)) / 2;
    appendVector(numbers, Vec3{m(1, 2) - m(2, 1), m(2, 0) - m(0, 2), m(0, 1) - m(1, 0)} / (4 * w));
    numbers.push_back(w);
}

/// glTF's colours are linear, and the screen's are sRGB.
double linearLight(double shown) { return shown <= 0.04045 ? shown / 12.92 : std::pow((shown + 0.055) / 1.055, 2.4); }

Json materialOf(const Piece& piece) {
    const Json color{linearLight(piece.color.x), linearLight(piece.color.y), linearLight(piece.color.z), 1};
    return {{"name", piece.name}, {"pbrMetallicRoughness", {{"baseColorFactor", color}, {"metallicFactor", 0}}}};
}

Json primitiveOf(const Piece& piece, std::size_t material, GlbWriter& glb) {
    constexpr std::size_t slots = 4;
    std::vector<double> positions, normals, weights;
    std::vector<std::uint16_t> joints;
    for (const SkinVertex& vertex : piece.vertices) {
        appendVector(positions, vertex.position - origin);
        appendVector(normals, vertex.normal);
        const std::size_t end = joints.size() + slots;
        for (std::uint16_t bone = 0; bone < BoneCount; ++bone) {
            if (vertex.weights[bone] == 0) continue;
            joints.push_back(bone);
            weights.push_back(vertex.weights[bone]);
        }
        if (joints.size() > end) throw std::runtime_error("a vertex of " + piece.name + " follows too many bones");
        joints.resize(end);
        weights.resize(end);
    }

    Json primitive{{"material", material}};
    primitive["attributes"]["POSITION"] = glb.addFloats(positions, 3, GlbWriter::Use::Vertices);
    primitive["attributes"]["NORMAL"] = glb.addFloats(normals, 3, GlbWriter::Use::Vertices);
    primitive["attributes"]["JOINTS_0"] = glb.addShorts(joints, slots, GlbWriter::Use::Vertices);
    primitive["attributes"]["WEIGHTS_0"] = glb.addFloats(weights, slots, GlbWriter::Use::Vertices);
    primitive["indices"] = glb.addShorts(piece.corners, 1, GlbWriter::Use::Indices);
    return primitive;
}

/// One node for each bone, with the bone's own index.
Json boneNodes() {
    Json nodes;
    for (std::size_t i = 0; i < BoneCount; ++i) {
        const Bone& bone = bones[i];
        const Vec3 offset = bone.pivot - (i == Hips ? origin : bones[bone.parent].pivot);
        nodes.push_back({{"name", bone.name}, {"translation", {offset.x, offset.y, offset.z}}});
        if (i != Hips) nodes[bone.parent]["children"].push_back(i);
    }
    return nodes;
}

Json skinOfBones(GlbWriter& glb) {
    Json skin;
    std::vector<double> matrices;
    for (std::size_t i = 0; i < BoneCount; ++i) {
        skin["joints"].push_back(i);
        // An inverse bind matrix takes a vertex at rest into its bone's space.
        const Matrix toBone = translation(origin - bones[i].pivot);
        matrices.insert(matrices.end(), toBone.elements.begin(), toBone.elements.end());
    }
    skin["inverseBindMatrices"] = glb.addFloats(matrices, 16);
    return skin;
}

Json animationOf(const Action& action, GlbWriter& glb) {
    const int last = action.seconds * keysPerSecond;
    std::vector<double> times, places;
    std::array<std::vector<double>, BoneCount> turns;
    for (int key = 0; key <= last; ++key) {
        times.push_back(static_cast<double>(key) / keysPerSecond);
        // The last key is the first one again, so that the loop has no seam.
        const Posture posture = action.postureAt(static_cast<double>(key % last) / last);
        appendVector(places, bones[Hips].pivot - origin + posture.shift);
        for (std::size_t bone = 0; bone < BoneCount; ++bone) appendTurn(turns[bone], posture.turns[bone]);
    }

    Json animation{{"name", action.name}};
    const std::size_t input = glb.addFloats(times, 1);
    const auto addChannel = [&](std::size_t node, const char* path, std::size_t output) {
        const std::size_t sampler = animation["samplers"].size();
        animation["samplers"].push_back({{"input", input}, {"output", output}});
        animation["channels"].push_back({{"sampler", sampler}, {"target", {{"node", node}, {"path", path}}}});
    };
    addChannel(Hips, "translation", glb.addFloats(places, 3));
    for (std::size_t bone = 0; bone < BoneCount; ++bone) addChannel(bone, "rotation", glb.addFloats(turns[bone], 4));
    return animation;
}

std::string glbBytes() {
    GlbWriter glb;
    Json document;
    document["asset"] = {{"version", "2.0"}, {"generator", "tools/make_figure.cpp"}};
    const std::vector<Piece> pieces = body();
    for (std::size_t i = 0; i < pieces.size(); ++i) {
        document["materials"].push_back(materialOf(pieces[i]));
        document["meshes"][0]["primitives"].push_back(primitiveOf(pieces[i], i, glb));
    }
    document["skins"].push_back(skinOfBones(glb));
    for (const Action& action : actions()) document["animations"].push_back(animationOf(action, glb));

    document["nodes"] = boneNodes();
    const std::size_t bodyNode = document["nodes"].size();
    document["nodes"].push_back({{"name", "body"}, {"mesh", 0}, {"skin", 0}});
    document["scenes"][0]["nodes"] = {Hips, bodyNode};
    document["scene"] = 0;
    return glb.bytes(document);
}

}  // namespace
}  // namespace figure

void makeFigure(const fs::path& folder) { writeFile(folder / "figure.glb", figure::glbBytes()); }

}  // namespace mirrorlab
