#include "scene/motion/motion.hpp"

namespace mirrorlab {
namespace {

/// How far into its loop the clip is.
double clipTimeOf(const Motion& motion, double seconds) {
    const double played = motion.start ? (seconds - motion.start->seconds) * motion.speed : motion.ownTime(seconds);
    return looped(played, motion.clip->length);
}

/// From 0, where a clip has just been started, to 1, where nothing is left of the pose before it.
double shareOfClip(const Motion& motion, double seconds) {
    constexpr double blendSeconds = 0.2;
    return motion.start ? eased(std::clamp((seconds - motion.start->seconds) / blendSeconds, 0.0, 1.0)) : 1;
}

// Each of these is null if there are no channels for that node.

const Channels* playedChannels(const Motion& motion, NodeIndex node) {
    return motion.clip ? motion.clip->channelsOf(node) : nullptr;
}

const Channels* earlierChannels(const Motion& motion, NodeIndex node, double seconds) {
    return shareOfClip(motion, seconds) < 1 ? motion.start->pose.channelsOf(node) : nullptr;
}

Transform playedNode(const Motion& motion, const Channels& channels, const Transform& rest, double seconds) {
    const double time = clipTimeOf(motion, seconds);
    Transform node = channels.at(time, rest);
    if (motion.inPlace && time > 0) {
        // A walk may carry the hips forwards. Taking that way off evenly leaves them swaying on the spot.
        const Vec3 first = channels.translation.at(0, {});
        const Vec3 last = channels.translation.at(motion.clip->length, {});
        node.translation += (first - last) * (time / motion.clip->length);
    }
    return node;
}

std::size_t morphTargetsIn(const Channels* channels) { return channels != nullptr ? channels->morphWeights.size() : 0; }

}  // namespace

void Pose::moveAbsolutely(Vec3 offset, Vec3 degrees) {
    position += offset;
    rotation += degrees;
}

void Pose::moveIncrementally(Vec3 offset, Vec3 degrees) {
    // The step is meant in the object's own axes, so the stored rotation is undone before it and redone after it.
    const Matrix turned = rotationXYZ(rotation);
    const Matrix step = inverse(turned) * rotationXYZ(degrees) * translation(offset) * turned;
    steps = orthonormalized(step * steps);
}

bool Motion::isStill() const {
    const bool hasMotion =
        spin != Vec3{} || swing != Vec3{} || path || (keyframes && keyframes->length > 0) || (clip && clip->length > 0);
    return !start && (!hasMotion || speed == 0);
}

Pose Motion::keyed(Pose pose, double seconds) const {
    if (!keyframes) return pose;
    const double time = keyframeTime(seconds);
    pose.scale = keyframes->scale.at(time, pose.scale);
    pose.rotation = keyframes->rotation.at(time, pose.rotation);
    pose.position = keyframes->position.at(time, pose.position);
    return pose;
}

Matrix Motion::matrixOf(const Pose& still, double seconds) const {
    const double time = ownTime(seconds);
    const Pose pose = keyed(still, seconds);
    const Vec3 degrees = pose.rotation + spin * time + swing * std::sin(2 * pi * time / period);
    const Matrix turned = scaling(pose.scale) * rotationXYZ(degrees) * pose.steps;
    if (!path) return turned * translation(pose.position);

    const ClosedSpline::Place place = onPath(seconds);
    const Matrix alongPath = turns ? facing(place.heading) : Matrix{};
    return turned * alongPath * translation(pose.position + place.position);
}

std::optional<Transform> Motion::nodeAt(NodeIndex node, const Transform& rest, double seconds) const {
    const Channels* played = playedChannels(*this, node);
    const Channels* earlier = earlierChannels(*this, node, seconds);
    const bool isPlayed = played != nullptr && played->movesNode();
    const bool wasMoved = earlier != nullptr && earlier->movesNode();
    if (!isPlayed && !wasMoved) return std::nullopt;

    const Transform to = isPlayed ? playedNode(*this, *played, rest, seconds) : rest;
    const double share = shareOfClip(*this, seconds);
    if (share == 1) return to;
    const Transform from = wasMoved ? earlier->at(0, rest) : rest;
    return Transform{between(from.scale, to.scale, share), slerp(from.rotation, to.rotation, share),
                     between(from.translation, to.translation, share)};
}

double Motion::morphWeightAt(NodeIndex node, std::size_t target, double rest, double seconds) const {
    const Channels* played = playedChannels(*this, node);
    const Channels* earlier = earlierChannels(*this, node, seconds);
    double from = rest;
    double to = rest;
    if (target < morphTargetsIn(earlier)) from = earlier->morphWeights[target].at(0, rest);
    if (target < morphTargetsIn(played)) to = played->morphWeights[target].at(clipTimeOf(*this, seconds), rest);
    return between(from, to, shareOfClip(*this, seconds));
}

ClipStart Motion::startAt(double seconds, const Rig& rig) const {
    ClipStart next{seconds};
    for (NodeIndex node = 0; node < rig.nodes.size(); ++node) {
        if (const std::optional<Transform> now = nodeAt(node, rig.nodes[node].rest, seconds)) {
            Channels& channels = next.pose.channels[node];
            channels.scale.add(0, now->scale);
            channels.rotation.add(0, now->rotation);
            channels.translation.add(0, now->translation);
        }
        const std::size_t targets = std::max(morphTargetsIn(playedChannels(*this, node)),
                                             morphTargetsIn(earlierChannels(*this, node, seconds)));
        for (std::size_t target = 0; target < targets; ++target)
            next.pose.channels[node].morphWeights.emplace_back().add(0, morphWeightAt(node, target, 0, seconds));
    }
    return next;
}

}  // namespace mirrorlab
