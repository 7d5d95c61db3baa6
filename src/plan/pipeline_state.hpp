#pragma once

#include <optional>

#include "math/frustum.hpp"
#include "scene/scene.hpp"

namespace mirrorlab {

/// In pixels, from the bottom left.
struct Rect {
    int x = 0, y = 0, width = 0, height = 0;
    bool operator==(const Rect&) const = default;
};

/// How the stencil buffer's bits are shared out: the top one, the next one, and all the rest. The first two are clear
/// wherever a view is drawn, so a level is tested and counted in all the bits, which a software renderer does fastest.
struct StencilLayout {
    unsigned litBit, maskBit, levelBits;

    explicit StencilLayout(int bits) : litBit(1U << (bits - 1)), maskBit(litBit / 2), levelBits(maskBit - 1) {}
    unsigned allBits() const { return litBit | maskBit | levelBits; }
};

enum class StencilOp { Keep, Zero, Replace, Increment, Decrement, Invert };

/// A fragment passes where the stencil equals `reference` in the bits of `testMask`.
/// If it passes the depth test too, `onPass` changes the bits of `writeMask`.
struct StencilState {
    unsigned reference = 0;
    unsigned testMask = 0;
    StencilOp onPass = StencilOp::Keep;
    unsigned writeMask = 0;

    bool operator==(const StencilState&) const = default;
    bool enabled() const { return testMask != 0 || writeMask != 0; }
};

enum class DepthTest { Off, LessOrEqual, Always };

/// A nudge by glPolygonOffset, which settles a tie between two surfaces in one plane. The last is
/// far larger: it keeps a surface in a shadow map from shading itself.
enum class DepthBias { Nearest, Nearer, None, Farther, BehindItself };

struct DepthState {
    DepthTest test = DepthTest::LessOrEqual;
    bool write = true;
    bool farthest = false;  // every fragment lies on the far plane
    DepthBias bias = DepthBias::None;

    bool operator==(const DepthState&) const = default;
};

inline constexpr DepthState noDepth{DepthTest::Off, false};

/// Over and Add weigh the new colour by its alpha. Under gives that weight to the old colour.
enum class Blend { Off, Over, Under, Add, AddWhole };
enum class Cull { None, Back, Front };
enum class Winding { Anticlockwise, Clockwise };

/// A matrix that turns a right hand into a left one turns anticlockwise into clockwise. Every reflection does, and so
/// does a negative scale. The determinant of the product, from the mesh to the eye, tells which way it ends.
inline Winding frontFaceUnder(const Matrix& meshToWorld, const Matrix& worldToView) {
    return determinant(meshToWorld) * determinant(worldToView) < 0 ? Winding::Clockwise : Winding::Anticlockwise;
}

/// All of the fixed pipeline's switches for one step, as one value.
struct PipelineState {
    StencilState stencil;
    DepthState depth;
    bool writeColor = true;
    Blend blend = Blend::Off;
    Cull cull = Cull::None;
    Winding frontFace = Winding::Anticlockwise;
    bool lightBothSides = false;
    bool clip = false;
    PlaneMask clipToTile = 0;  // those sides of the shadow tile that cut
    std::optional<Fog> fog;
    bool clampDepth = true;  // instead of cutting at the near and far planes
    bool wireframe = false;
    std::optional<Rect> scissor;

    bool operator==(const PipelineState&) const = default;
};

}  // namespace mirrorlab
