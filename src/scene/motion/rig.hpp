// What a model's file says about moving it: its nodes, and its own animations of them.
#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <variant>

#include "math/track.hpp"

namespace mirrorlab {

/// A node's place in its model's list. A node is a part or a bone.
using NodeIndex = std::uint32_t;
inline constexpr NodeIndex noNode = ~NodeIndex{0};

/// What a clip does to one node. Where a track is empty, the node keeps its value from the rest pose.
struct Channels {
    Track<Vec3> scale;
    Track<Quaternion> rotation;
    Track<Vec3> translation;
    std::vector<Track<double>> morphWeights;  // one for each morph target of the node's mesh

    bool movesNode() const { return !scale.empty() || !rotation.empty() || !translation.empty(); }

    Transform at(double seconds, const Transform& rest) const {
        return {scale.at(seconds, rest.scale), rotation.at(seconds, rest.rotation),
                translation.at(seconds, rest.translation)};
    }
};

/// One of a model's own animations, such as "walk".
struct Clip {
    std::string name;
    double length = 0;  // in seconds, up to its last key
    std::map<NodeIndex, Channels> channels{};
    std::string fault{};  // why it cannot be played; empty if it can

    /// Null if the clip leaves that node alone.
    const Channels* channelsOf(NodeIndex node) const {
        const auto found = channels.find(node);
        return found == channels.end() ? nullptr : &found->second;
    }
};

/// A name, or a number from 1. Digits that are no clip's name count as a number too.
using ClipName = std::variant<std::string, std::size_t>;

/// All the objects that use one model share its rig.
struct Rig {
    struct Node {
        std::string name;  // as `parts` and `joint` give it; empty if users need not know of the node
        Transform rest;
        bool isBone = false;  // a skin follows it, or a clip moves it
    };

    std::vector<Node> nodes;
    std::vector<Clip> clips;

    /// It must be one of `clips`.
    std::size_t indexOf(const Clip& clip) const { return static_cast<std::size_t>(&clip - clips.data()); }
};

}  // namespace mirrorlab
