// The figure's clips. The trunk and the arms swing by sine waves. The feet are put where they must be, and the legs
// bend to reach them (inverse kinematics), so that a foot on the floor neither sinks nor slides.
#include <cmath>
#include <stdexcept>

#include "tools/figure.hpp"

namespace mirrorlab::figure {
namespace {

/// How far the figure goes in one cycle of two steps.
constexpr double strideLength = 1;
/// The share of a cycle for which a foot is on the floor.
constexpr double stanceShare = 0.6;

/// A cosine wave that peaks at each whole number.
double swell(double phase) { return std::cos(2 * pi * phase); }

/// Takes a bone's own space to the figure's.
Matrix spaceOf(const Posture& posture, BoneIndex index) {
    const Bone& bone = bones[index];
    if (index == Hips) return posture.turns[Hips] * translation(bone.pivot - origin + posture.shift);
    return posture.turns[index] * translation(bone.pivot - bones[bone.parent].pivot) * spaceOf(posture, bone.parent);
}

/// Gives a bone this turn in the figure's space, whatever its parents do. They must be posed first.
void hold(Posture& posture, BoneIndex index, const Matrix& turn) {
    const Matrix parent = spaceOf(posture, bones[index].parent);
    const Matrix parentTurn = fromAxes(parent.axis(0), parent.axis(1), parent.axis(2), origin);
    posture.turns[index] = turn * inverse(parentTurn);
}

/// The turn that makes a leg's bone, which hangs straight down at rest, point along `way`.
Matrix pointing(Vec3 way) {
    const Vec3 up = -normalized(way);
    const Vec3 front = normalized(cross({1, 0, 0}, up));
    return fromAxes(cross(up, front), up, front, origin);
}

/// Puts a foot `lift` above the floor and `ahead` of its place at rest. A positive `pitch` raises the heel.
void placeFoot(Posture& posture, const Limbs& side, double ahead, double lift, Degrees pitch) {
    // The foot tips about the end of its sole that stays down.
    const Point3 rest = bones[side.foot].pivot;
    const Point3 edge{rest.x, 0, pitch.value > 0 ? toeZ : heelZ};
    const Point3 ankle = edge + (rest - edge) * rotationX(pitch) + Vec3{0, lift, ahead};

    // The thigh and the shin are equally long, so the knee is straight in front of the leg's middle.
    const Point3 hip = spaceOf(posture, side.thigh).position();
    const double shinLength = distance(bones[side.shin].pivot, rest);
    const double half = distance(hip, ankle) / 2;
    if (half > shinLength) throw std::runtime_error("the figure's leg is too short for its step");
    const Vec3 front = pointing(ankle - hip).axis(2);
    const Point3 knee = lerp(hip, ankle, 0.5) + front * std::sqrt(shinLength * shinLength - half * half);

    hold(posture, side.thigh, pointing(knee - hip));
    hold(posture, side.shin, pointing(ankle - knee));
    hold(posture, side.foot, rotationX(pitch));
}

/// One leg's part of the walk. Its heel strikes the floor at phase 0.
void stepWith(Posture& posture, const Limbs& side, double phase) {
    phase -= std::floor(phase);
    // The floor goes by at an even speed. In the air, the foot makes up a whole stride.
    const double swung = ramp(phase, stanceShare, 1);
    const double ahead = 0.25 + strideLength * (swung - phase);
    const double lift = 0.035 * std::sin(pi * swung);
    // It lands on the heel, lies flat, and pushes off with the toe.
    const double toeUp = 1 - ramp(phase, 0, 0.13) + ramp(phase, 0.68, 1);
    const double heelUp = ramp(phase, 0.3, 0.7) - ramp(phase, 0.68, 1);
    placeFoot(posture, side, ahead, lift, Degrees{48 * heelUp - 20 * toeUp});
}

/// `forward` and `bend` are the degrees at the shoulder and at the elbow.
void hangArm(Posture& posture, const Limbs& side, double forward, double bend) {
    posture.turns[side.upperArm] = rotationX(Degrees{-forward});
    posture.turns[side.forearm] = rotationX(Degrees{-bend});
    posture.turns[side.hand] = rotationX(Degrees{-bend / 4});
}

Posture walking(double phase) {
    Posture posture;
    // The hips are lowest while both feet are down, and sway over the foot that bears the weight.
    posture.shift = {0.016 * swell(phase - 0.3), -0.024 - 0.016 * swell(2 * (phase - 0.05)), 0};
    posture.turns[Hips] = rotationXYZ({1, -7 * swell(phase), 2 * swell(phase - 0.2)});
    // The shoulders turn against the hips, and the head stays nearly still.
    posture.turns[Spine] = rotationXYZ({2, 6 * swell(phase), -2 * swell(phase - 0.2)});
    posture.turns[Chest] = rotationXYZ({swell(2 * (phase - 0.1)), 6 * swell(phase), -1.5 * swell(phase - 0.3)});
    hold(posture, Neck, rotationXYZ({1, 2 * swell(phase), 0}));
    hold(posture, Head, rotationX(Degrees{0.5 * swell(2 * (phase - 0.15))}));
    posture.turns[Scarf] = rotationXYZ({20 + 9 * swell(2 * (phase - 0.2)), 0, 12 * swell(phase - 0.15)});

    for (const Limbs& side : {leftLimbs, rightLimbs}) {
        const double own = side.sign > 0 ? phase : phase + 0.5;
        stepWith(posture, side, own);
        // An arm swings against the leg on its side, and the forearm lags a little.
        hangArm(posture, side, -2 - 24 * swell(own - 0.02), 26 - 15 * swell(own - 0.1));
    }
    return posture;
}

Posture carrying(double phase) {
    Posture posture = walking(phase);
    const double bounce = 2 * swell(2 * (phase - 0.15));
    hold(posture, RightUpperArm, rotationXYZ({-80 + bounce, -26, 0}));
    posture.turns[RightForearm] = rotationX(Degrees{-38 + bounce});
    // The hand keeps the figure's own axes, so whatever it holds hangs straight down.
    hold(posture, RightHand, {});
    return posture;
}

/// The trunk and the arms of a figure that stands and takes one breath.
Posture breathing(double phase) {
    Posture posture;
    const double breath = swell(phase - 0.5);
    posture.shift = {0.008 * swell(phase - 0.25), -0.007 + 0.003 * breath, 0};
    posture.turns[Spine] = rotationX(Degrees{-breath});
    posture.turns[Chest] = rotationX(Degrees{-1.5 * breath});
    posture.turns[Neck] = rotationX(Degrees{1.5 * breath});
    posture.turns[Scarf] = rotationX(Degrees{3 + 2 * breath});
    for (const Limbs& side : {leftLimbs, rightLimbs}) {
        placeFoot(posture, side, 0, 0, Degrees{0});
        hangArm(posture, side, -3 - 2 * breath, 14 + 3 * breath);
    }
    return posture;
}

Posture standing(double phase) {
    Posture posture = breathing(phase);
    posture.turns[Head] = rotationY(Degrees{16 * swell(phase - 0.25)});
    return posture;
}

Posture waving(double phase) {
    Posture posture = breathing(phase);
    posture.turns[Chest] *= rotationZ(Degrees{-5 + swell(3 * phase)});
    posture.turns[Head] = rotationXYZ({-3, -5, -5});
    posture.turns[RightUpperArm] = rotationXYZ({0, 22, -78 + 4 * swell(3 * phase)});
    posture.turns[RightForearm] = rotationZ(Degrees{-56 + 20 * swell(3 * phase - 0.08)});
    // The palm turns to the front.
    posture.turns[RightHand] = rotationXYZ({0, -80, -14 + 16 * swell(3 * phase - 0.2)});
    return posture;
}

}  // namespace

std::vector<Action> actions() {
    return {{"walk", 1, walking}, {"carry", 1, carrying}, {"stand", 4, standing}, {"wave", 2, waving}};
}

}  // namespace mirrorlab::figure
