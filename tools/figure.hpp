// The night watchman of models/figure.glb. He stands on y = 0 and faces +z, so his left is +x.
#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <string>
#include <vector>

#include "mirrorlab/matrix.hpp"

namespace mirrorlab::figure {

/// Places in `bones`. A parent comes before its children.
enum BoneIndex : std::uint8_t {
    Hips,
    Spine,
    Chest,
    Neck,
    Head,
    Scarf,
    LeftUpperArm,
    LeftForearm,
    LeftHand,
    LeftThigh,
    LeftShin,
    LeftFoot,
    RightUpperArm,
    RightForearm,
    RightHand,
    RightThigh,
    RightShin,
    RightFoot,
    BoneCount
};

struct Bone {
    const char* name;
    BoneIndex parent;  // the hips have none, and name themselves
    Point3 pivot;      // at rest, in the figure's space
};

inline constexpr std::array<Bone, BoneCount> bones{{
    {"hips", Hips, {0, 0.72, 0}},
    {"spine", Hips, {0, 0.84, 0}},
    {"chest", Spine, {0, 0.99, 0}},
    {"neck", Chest, {0, 1.16, 0}},
    {"head", Neck, {0, 1.25, 0}},
    {"scarf", Chest, {0.06, 1.19, -0.14}},
    {"left_upper_arm", Chest, {0.18, 1.09, 0}},
    {"left_forearm", LeftUpperArm, {0.255, 0.89, 0}},
    {"left_hand", LeftForearm, {0.305, 0.69, 0}},
    {"left_thigh", Hips, {0.095, 0.68, 0}},
    {"left_shin", LeftThigh, {0.095, 0.39, 0}},
    {"left_foot", LeftShin, {0.095, 0.1, 0}},
    {"right_upper_arm", Chest, {-0.18, 1.09, 0}},
    {"right_forearm", RightUpperArm, {-0.255, 0.89, 0}},
    {"right_hand", RightForearm, {-0.305, 0.69, 0}},
    {"right_thigh", Hips, {-0.095, 0.68, 0}},
    {"right_shin", RightThigh, {-0.095, 0.39, 0}},
    {"right_foot", RightShin, {-0.095, 0.1, 0}},
}};

/// The limbs of one side of the body.
struct Limbs {
    double sign;  // of their x
    BoneIndex upperArm, forearm, hand, thigh, shin, foot;
};

inline constexpr Limbs leftLimbs{1, LeftUpperArm, LeftForearm, LeftHand, LeftThigh, LeftShin, LeftFoot};
inline constexpr Limbs rightLimbs{-1, RightUpperArm, RightForearm, RightHand, RightThigh, RightShin, RightFoot};

/// The z of a sole's two ends. The boots are cut to them, and the walk rolls over them.
inline constexpr double heelZ = -0.085, toeZ = 0.185;

/// Rises smoothly from 0 to 1 while `value` goes from `from` to `to`.
inline double ramp(double value, double from, double to) {
    const double share = std::clamp((value - from) / (to - from), 0.0, 1.0);
    return share * share * (3 - 2 * share);
}

/// How much a vertex follows each bone. The sum is 1.
using Weights = std::array<double, BoneCount>;

struct SkinVertex {
    Point3 position;
    Vec3 normal;
    Weights weights;
};

/// All the surfaces that are made of one material.
struct Piece {
    std::string name;
    Vec3 color;  // as on the screen
    std::vector<SkinVertex> vertices = {};
    std::vector<std::uint16_t> corners = {};  // three for each triangle
};

struct Posture {
    Vec3 shift;                           // of the hips, from their place at rest
    std::array<Matrix, BoneCount> turns;  // each in its parent's space
};

/// A clip that loops.
struct Action {
    const char* name;
    int seconds;
    Posture (*postureAt)(double phase);  // the phase goes from 0 to 1
};

std::vector<Piece> body();
std::vector<Action> actions();

}  // namespace mirrorlab::figure
