#pragma once

#include <optional>

#include "math/frustum.hpp"
#include "math/rect.hpp"
#include "scene/scene.hpp"

namespace mirrorlab {

/// How the stencil buffer's bits are shared out. With eight bits they are 0x80, 0x40 and 0x3F.
///
/// The lit bit and the mask bit are both 0 wherever a view is drawn. So a level can be tested and counted with all the
/// bits, which a software renderer does faster than with a few.
struct StencilLayout {
    unsigned litBit;     // set where a light has just been added, so that it is not added twice
    unsigned maskBit;    // set where the picture mask hides the picture
    unsigned levelBits;  // how many mirrors deep the pixel is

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

/// The two numbers of glPolygonOffset, which moves a polygon's depth a little. Negative is nearer.
struct DepthBias {
    float slope = 0;  // is multiplied by how much the polygon's depth changes over one pixel
    float units = 0;  // counts the depth buffer's smallest steps

    bool operator==(const DepthBias&) const = default;

    /// Two surfaces in one plane z-fight. One step is just enough for one of them to win for certain.
    DepthBias nearerBy(int steps) const {
        const auto count = static_cast<float>(steps);
        return {slope - count / 32, units - 4 * count};
    }
};

struct DepthState {
    DepthTest test = DepthTest::LessOrEqual;
    bool write = true;
    bool farthest = false;  // every fragment lies on the far plane
    DepthBias bias{};

    bool operator==(const DepthState&) const = default;
};

inline constexpr DepthState noDepth{DepthTest::Off, false};

/// How a new colour is mixed with the old one, given the new colour's alpha.
enum class Blend {
    Off,      // new
    Over,     // alpha * new + (1 - alpha) * old
    Under,    // (1 - alpha) * new + alpha * old
    Add,      // alpha * new + old
    AddWhole  // new + old
};

enum class Cull { None, Back, Front };
enum class Winding { Anticlockwise, Clockwise };

/// Front faces run anticlockwise, but a reflection makes them run clockwise, and so does a negative scale. Each such
/// flip changes the sign of the matrix's determinant. So the sign for the whole way, from the mesh to the eye, tells
/// how the front faces run on the screen.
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
    bool drawsHoles = false;  // a cut-out's alpha test is reversed
    bool clip = false;        // by the mirror's clip plane
    PlaneMask clipSides = 0;  // which of the step's `sides` clip too
    std::optional<Fog> fog;
    bool clampDepth = true;  // GL_DEPTH_CLAMP: the near and far planes cut nothing off
    bool wireframe = false;
    std::optional<Rect> scissor;

    bool operator==(const PipelineState&) const = default;
};

}  // namespace mirrorlab
