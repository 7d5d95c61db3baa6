// The figure's shape at rest, and the bones that each part of it follows.
#include <cmath>

#include "tools/figure_surfaces.hpp"

namespace mirrorlab::figure {
namespace {

struct Wardrobe {
    Piece coat{"coat", {0.76, 0.2, 0.17}};
    Piece felt{"felt", {0.22, 0.3, 0.44}};
    Piece wool{"wool", {0.98, 0.76, 0.28}};
    Piece leather{"leather", {0.45, 0.27, 0.16}};
    Piece skin{"skin", {1, 0.78, 0.63}};
    Piece nose{"nose", {0.98, 0.6, 0.5}};
    Piece hair{"hair", {0.96, 0.95, 0.92}};
    Piece black{"black", {0.12, 0.09, 0.1}};
};

Weights only(BoneIndex bone) {
    Weights weights{};
    weights[bone] = 1;
    return weights;
}

/// Hands a share of the weights over to one more bone.
Weights shared(Weights weights, BoneIndex bone, double share) {
    for (double& weight : weights) weight *= 1 - share;
    weights[bone] += share;
    return weights;
}

/// Goes from 0 above a bone's pivot to 1 below it. The wider the `reach`, the softer the bend.
double below(BoneIndex bone, Point3 p, double reach) {
    const double y = bones[bone].pivot.y;
    return ramp(p.y, y + reach, y - reach);
}

Weights onTrunk(Point3 p) {
    Weights weights = shared(only(Chest), Spine, below(Chest, p, 0.09));
    weights = shared(weights, Hips, below(Spine, p, 0.09));
    // The skirt of the coat swings with the legs, or the knees would come through it.
    const double skirt = 0.6 * ramp(p.y, 0.8, 0.46);
    const double leftShare = ramp(p.x, -0.14, 0.14);
    for (double& weight : weights) weight *= 1 - skirt;
    weights[LeftThigh] = skirt * leftShare;
    weights[RightThigh] = skirt * (1 - leftShare);
    return weights;
}

Weights onHead(Point3) { return only(Head); }
Weights onNeck(Point3 p) { return shared(only(Chest), Neck, ramp(p.y, 1.12, 1.24)); }
Weights onScarf(Point3 p) { return shared(only(Chest), Scarf, ramp(p.y, 1.2, 0.95)); }

/// The parts that come in pairs are written for the left side.
Matrix toSide(const Limbs& side) { return scaling({side.sign, 1, 1}); }
Matrix put(Vec3 position, Vec3 degrees = {}) { return rotationXYZ(degrees) * translation(position); }

void addCoat(Wardrobe& w) {
    addTube(w.coat,
            {{0.6, 0, 0},
             {0.485, 0.24, 0.205},
             {0.5, 0.255, 0.22},
             {0.58, 0.238, 0.205},
             {0.68, 0.215, 0.185},
             {0.78, 0.19, 0.165, 0, 0.008},
             {0.87, 0.195, 0.175, 0, 0.014},
             {0.97, 0.192, 0.165, 0, 0.01},
             {1.07, 0.185, 0.14},
             {1.14, 0.15, 0.11},
             {1.19, 0, 0}},
            16, onTrunk);
    addTube(w.leather, {{0.76, 0, 0}, {0.75, 0.208, 0.183}, {0.78, 0.206, 0.181}, {0.81, 0.202, 0.179}, {0.8, 0, 0}},
            16, onTrunk, put({0, 0, 0.008}));
    addBall(w.wool, {0.045, 0.04, 0.014}, 8, Hips, put({0, 0.78, 0.189}));
    addBall(w.wool, {0.018, 0.018, 0.012}, 6, Spine, put({0, 0.88, 0.189}));
    addBall(w.wool, {0.018, 0.018, 0.012}, 6, Chest, put({0, 0.97, 0.177}));
}

void addScarf(Wardrobe& w) {
    addTube(w.wool,
            {{1.12, 0, 0},
             {1.115, 0.13, 0.135},
             {1.145, 0.165, 0.165},
             {1.18, 0.152, 0.152},
             {1.21, 0.16, 0.158},
             {1.245, 0.13, 0.13},
             {1.24, 0, 0}},
            14, onNeck);
    // One end hangs down his back, where it can flutter, and the other lies on his chest.
    addTube(w.wool,
            {{0.83, 0, 0, 0.085, -0.195},
             {0.835, 0.062, 0.012, 0.085, -0.195},
             {0.92, 0.058, 0.016, 0.08, -0.19},
             {1.02, 0.054, 0.018, 0.072, -0.178},
             {1.12, 0.048, 0.02, 0.064, -0.168},
             {1.19, 0.042, 0.026, 0.06, -0.148},
             {1.22, 0, 0, 0.055, -0.12}},
            8, onScarf);
    addTube(w.wool,
            {{0.945, 0, 0, 0.005, 0.025},
             {0.95, 0.048, 0.012, 0.005, 0.025},
             {1.05, 0.044, 0.018, 0, 0.014},
             {1.15, 0.036, 0.022},
             {1.19, 0, 0, 0, -0.02}},
            8, onTrunk, put({0.085, 0, 0.14}, {0, 25, 0}));
}

void addHead(Wardrobe& w) {
    addBall(w.skin, {0.175, 0.17, 0.165}, 16, Head, put({0, 1.37, 0.01}));
    addBall(w.hair, {0.19, 0.145, 0.15}, 14, Head, put({0, 1.365, -0.045}));
    addBall(w.nose, {0.042, 0.036, 0.042}, 8, Head, put({0, 1.352, 0.186}));
    for (const Limbs& side : {leftLimbs, rightLimbs}) {
        const Matrix mirror = toSide(side);
        addBall(w.black, {0.017, 0.025, 0.011}, 8, Head, put({0.066, 1.398, 0.157}, {-8, 22, 0}) * mirror);
        addBall(w.skin, {0.02, 0.038, 0.028}, 6, Head, put({0.18, 1.36, 0.03}, {0, -25, 0}) * mirror);
        // The glint in the eye, the brow, and half of the moustache.
        addBall(w.hair, {0.006, 0.007, 0.004}, 4, Head, put({0.064, 1.407, 0.167}) * mirror);
        addBall(w.hair, {0.013, 0.036, 0.014}, 6, Head, put({0.072, 1.448, 0.143}, {22, 0, 80}) * mirror);
        addTube(w.hair,
                {{0, 0, 0},
                 {0.018, 0.024, 0.02},
                 {0.055, 0.034, 0.027, 0.014, -0.004},
                 {0.1, 0.022, 0.019, 0.016, -0.02},
                 {0.13, 0.01, 0.01, 0.002, -0.032},
                 {0.148, 0, 0, -0.024, -0.04}},
                8, onHead, put({-0.006, 1.315, 0.172}, {0, 0, -90}) * mirror);
    }
}

void addHat(Wardrobe& w) {
    // It is pushed back, so that the brim does not hide the eyes.
    const Matrix place = put({0, 1.478, -0.012}, {-13, 0, 4});
    addTube(w.felt,
            {{0, 0, 0},
             {0, 0.16, 0.16},
             {-0.004, 0.25, 0.255},
             {0.012, 0.275, 0.28},
             {0.02, 0.25, 0.255},
             {0.022, 0.165, 0.165},
             {0.07, 0.148, 0.148},
             {0.18, 0.122, 0.122},
             {0.208, 0.098, 0.098},
             {0.215, 0, 0}},
            18, onHead, place);
    addTube(w.coat, {{0.03, 0, 0}, {0.02, 0.171, 0.171}, {0.05, 0.164, 0.164}, {0.078, 0.154, 0.154}, {0.07, 0, 0}}, 18,
            onHead, place);
    addBall(w.wool, {0.03, 0.03, 0.01}, 8, Head, put({0, 0.058, 0.163}, {-15, 0, 0}) * place);
}

void addArm(Wardrobe& w, const Limbs& side) {
    const Matrix mirror = toSide(side);
    const Weigher onArm = [&](Point3 p) {
        const Weights upper = shared(only(Chest), side.upperArm, ramp(std::abs(p.x), 0.08, 0.19));
        return shared(upper, side.forearm, below(side.forearm, p, 0.07));
    };
    addTube(w.coat,
            {{0.75, 0, 0, 0.29},
             {0.79, 0.056, 0.056, 0.28},
             {0.845, 0.058, 0.058, 0.266},
             {0.89, 0.06, 0.06, 0.255},
             {0.935, 0.062, 0.062, 0.238},
             {1.01, 0.067, 0.066, 0.21},
             {1.08, 0.072, 0.07, 0.182},
             {1.13, 0.058, 0.056, 0.16},
             {1.155, 0, 0, 0.14}},
            10, onArm, mirror);
    addTube(w.felt, {{0.005, 0, 0}, {0, 0.062, 0.062}, {0.03, 0.068, 0.068}, {0.075, 0.066, 0.066}, {0.075, 0, 0}}, 10,
            onArm, put({0.297, 0.722, 0}, {0, 0, 14}) * mirror);
    // The hand is nearly a ball about its pivot, so that it fills the cuff however it turns.
    addBall(w.skin, {0.046, 0.068, 0.055}, 8, side.hand, put({0.308, 0.67, 0}) * mirror);
    addBall(w.skin, {0.02, 0.036, 0.02}, 6, side.hand, put({0.298, 0.668, 0.052}, {-40, 0, 0}) * mirror);
}

void addLeg(Wardrobe& w, const Limbs& side) {
    const Matrix place = translation({bones[side.thigh].pivot.x, 0, 0});
    const Weigher onLeg = [&](Point3 p) {
        Weights weights = shared(only(Hips), side.thigh, below(side.thigh, p, 0.07));
        weights = shared(weights, side.shin, below(side.shin, p, 0.07));
        return shared(weights, side.foot, below(side.foot, p, 0.05));
    };
    addTube(w.felt,
            {{0.24, 0, 0},
             {0.28, 0.056, 0.056},
             {0.345, 0.066, 0.066},
             {0.39, 0.069, 0.069},
             {0.435, 0.072, 0.072},
             {0.6, 0.08, 0.08},
             {0.72, 0, 0}},
            10, onLeg, place);

    // A boot is a shaft, a foot and a sole.
    addTube(w.leather,
            {{0.04, 0, 0},
             {0.07, 0.06, 0.066},
             {0.15, 0.056, 0.058},
             {0.235, 0.064, 0.064},
             {0.243, 0.075, 0.075},
             {0.3, 0.08, 0.08},
             {0.29, 0, 0}},
            10, onLeg, place);
    const Weigher onFoot = [&](Point3) { return only(side.foot); };
    const double middle = (heelZ + toeZ) / 2, half = (toeZ - heelZ) / 2;
    const Matrix footPlace = translation({0, 0, middle}) * place;
    addTube(w.leather,
            {{0.02, 0, 0},
             {0.022, 0.07, half - 0.005},
             {0.06, 0.071, half - 0.004},
             {0.095, 0.056, half - 0.028},
             {0.118, 0, 0}},
            12, onFoot, footPlace);
    addTube(w.black, {{0, 0, 0}, {0, 0.075, half}, {0.026, 0.075, half}, {0.026, 0, 0}}, 12, onFoot, footPlace);
}

}  // namespace

std::vector<Piece> body() {
    Wardrobe w;
    addCoat(w);
    addScarf(w);
    addHead(w);
    addHat(w);
    for (const Limbs& side : {leftLimbs, rightLimbs}) {
        addArm(w, side);
        addLeg(w, side);
    }
    return {w.coat, w.felt, w.wool, w.leather, w.skin, w.nose, w.hair, w.black};
}

}  // namespace mirrorlab::figure
