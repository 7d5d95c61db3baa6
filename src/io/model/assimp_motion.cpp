#include "io/model/assimp_motion.hpp"

#include <utility>

namespace mirrorlab {
namespace {

Vec3 valueOfKey(const aiVectorKey& key) { return {key.mValue.x, key.mValue.y, key.mValue.z}; }
Quaternion valueOfKey(const aiQuatKey& key) { return {{key.mValue.x, key.mValue.y, key.mValue.z}, key.mValue.w}; }

template <class Value, class Key>
Track<Value> trackOfKeys(const Key* keys, unsigned count, double ticksPerSecond, Clip& clip) {
    Track<Value> track;
    for (const Key& key : std::span(keys, count)) track.add(key.mTime / ticksPerSecond, valueOfKey(key));
    return finishTrack(std::move(track), clip);
}

Channels channelsThatDoNothing() {
    const Transform identity;
    Channels channels;
    channels.scale.add(0, identity.scale);
    channels.rotation.add(0, identity.rotation);
    channels.translation.add(0, identity.translation);
    return channels;
}

}  // namespace

AssimpMotion::AssimpMotion(ModelData& model) : model_(model) {
    for (NodeIndex node = 0; node < model.nodes.size(); ++node) nodeOfName_.emplace(model.nodes[node].name, node);
}

NodeIndex AssimpMotion::nodeNamed(const std::string& name) const {
    const auto found = nodeOfName_.find(name);
    return found == nodeOfName_.end() ? noNode : found->second;
}

std::shared_ptr<const Skin> AssimpMotion::readSkin(const aiMesh& mesh, std::span<Vertex> vertices) {
    if (!mesh.HasBones()) return nullptr;
    std::vector<SkinVertex> bound;
    bound.reserve(vertices.size());
    for (const Vertex& vertex : vertices) bound.push_back({vertex.position, vertex.normal});

    // Assimp lists the vertices of each bone, and we need the bones of each vertex.
    SkinBuilder builder;
    for (const aiBone* bone : std::span(mesh.mBones, mesh.mNumBones)) {
        const NodeIndex node = bone != nullptr ? nodeNamed(bone->mName.C_Str()) : noNode;
        if (node == noNode) {
            model_.skinFault = "a skin is damaged: it names a bone that the model lacks";
            return nullptr;
        }
        const auto joint = static_cast<Index>(builder.skin.joints.size());
        builder.skin.joints.push_back({node, toMatrix(bone->mOffsetMatrix)});
        if (bone->mWeights == nullptr) continue;
        for (const aiVertexWeight& pull : std::span(bone->mWeights, bone->mNumWeights)) {
            if (pull.mWeight <= 0) continue;
            if (pull.mVertexId < bound.size())
                bound[pull.mVertexId].influences.push_back({joint, pull.mWeight});
            else
                model_.skinFault = "a skin is damaged: a bone names a vertex that does not exist";
        }
    }

    for (std::size_t i = 0; i < vertices.size(); ++i) vertices[i].inSkin = builder.add(std::move(bound[i]));
    checkSkin(builder.skin, model_);
    return std::make_shared<const Skin>(std::move(builder.skin));
}

void AssimpMotion::readChannel(const aiNodeAnim& channel, double ticksPerSecond, Clip& clip) {
    const std::string name = channel.mNodeName.C_Str();
    const NodeIndex node = nodeNamed(name);
    if (node == noNode) return;
    keys_.add(std::size_t{channel.mNumScalingKeys} + channel.mNumRotationKeys + channel.mNumPositionKeys);
    Channels& channels = clip.channels[node];
    channels.scale = trackOfKeys<Vec3>(channel.mScalingKeys, channel.mNumScalingKeys, ticksPerSecond, clip);
    channels.rotation = trackOfKeys<Quaternion>(channel.mRotationKeys, channel.mNumRotationKeys, ticksPerSecond, clip);
    channels.translation = trackOfKeys<Vec3>(channel.mPositionKeys, channel.mNumPositionKeys, ticksPerSecond, clip);

    // A channel for an FBX node itself holds its whole transform. Assimp 5.2 leaves the node's helpers in place all
    // the same, which would move a Mixamo bone twice. AI_CONFIG_IMPORT_FBX_PRESERVE_PIVOTS would cure that too, but a
    // door would then no longer turn about its hinge.
    for (const char* piece : {"Translation", "PreRotation", "Rotation", "PostRotation", "Scaling"}) {
        const NodeIndex helper = nodeNamed(name + "_$AssimpFbx$_" + piece);
        if (helper != noNode) clip.channels[helper] = channelsThatDoNothing();
    }
}

void AssimpMotion::readClips(const aiScene& scene) {
    constexpr double usualTicksPerSecond = 25;  // for a file that does not say
    for (const aiAnimation* animation : std::span(scene.mAnimations, scene.mNumAnimations)) {
        if (animation == nullptr || animation->mNumChannels == 0) continue;
        const double ticksPerSecond = animation->mTicksPerSecond > 0 ? animation->mTicksPerSecond : usualTicksPerSecond;
        Clip& clip = model_.clips.emplace_back(Clip{animation->mName.C_Str()});
        try {
            for (const aiNodeAnim* channel : std::span(animation->mChannels, animation->mNumChannels))
                if (channel != nullptr) readChannel(*channel, ticksPerSecond, clip);
        } catch (const std::invalid_argument& error) {
            clip = {.name = clip.name, .fault = error.what()};
        }
    }
}

}  // namespace mirrorlab
