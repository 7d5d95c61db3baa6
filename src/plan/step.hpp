#pragma once

#include <bitset>
#include <variant>

#include "cull/instance.hpp"
#include "plan/view.hpp"
#include "scene/frame.hpp"

namespace mirrorlab {

/// Some triangles of one mesh, and all that says how they look.
struct Draw {
    const Mesh* mesh = nullptr;
    Material material;  // as the step and the settings have it; its opacity is the alpha
    Matrix meshToWorld;
    Triangles triangles;
    ObjectId object = noObject;  // none for a batch or a mask
    std::size_t objectCount = 1;
    std::shared_ptr<const Mesh> ownMesh{};  // keeps `mesh` alive, if it was made for this frame

    /// In the world, around the whole mesh.
    Bounds bounds() const { return mesh->bounds * meshToWorld; }

    /// Whether they draw the same.
    bool operator==(const Draw& other) const;
};

/// In the world.
struct Line {
    Point3 from, to;
    Color color;

    bool operator==(const Line&) const = default;
};

/// Sets the colour, the farthest depth, and the step's stencil reference, as far as its masks and scissor allow.
struct Clear {
    Color color;

    bool operator==(const Clear&) const = default;
};
/// Copies the pixels in the step's scissor, which are about to be drawn over, and keeps them under that level's name.
struct CopyPixels {
    int level = 0;

    bool operator==(const CopyPixels&) const = default;
};

/// Draws a mirror's shape with a picture on it. Its alpha is the surface's share: 1 - reflectivity, by Fresnel or not.
struct TexturedOverlay {
    Draw shape;
    std::variant<CopyPixels, ObjectId>
        picture;  // kept pixels; or that object's cube map, in the reflected ray's direction
    bool fresnel = false;

    bool operator==(const TexturedOverlay&) const = default;
};

/// Redraws the finished reflection of the step's view through moving waves, and blurs it.
struct Soften {
    float blur = 0, ripple = 0;
    double seconds = 0;

    bool operator==(const Soften&) const = default;
};

struct FramePlan;

/// Six frames from the middle of a curved mirror, in the order of GL's cube faces. A face with no steps stays as it is.
struct CubeMap {
    ObjectId object = noObject;
    std::shared_ptr<const std::vector<FramePlan>> faces;

    bool operator==(const CubeMap&) const = default;
};
using Draws = std::vector<Draw>;
using Lines = std::vector<Line>;

/// What a step is for. It gives the step its name; the renderer never asks.
enum class StepKind {
    Clear,
    ClearDepth,
    Mask,
    Opaque,
    Mark,
    Reset,
    Blend,
    Seal,
    BlendAndSeal,
    Transparent,
    CopyPixels,
    Soften,
    Composite,
    CubeMap,
    CurvedReflection,
    Sky,
    ClearShadowMap,
    CastShadows,
    AddLight,
    ClearLitBit,
    Lines,
};

using LightSet = std::bitset<maxLights>;

struct Lighting {
    bool ambient = true;  // and emission
    LightSet lights = LightSet().set();
    std::vector<std::size_t> maps{};    // the tiles whose shadow maps are looked up; only Phong shading takes several
    std::optional<std::size_t> tile{};  // whose sides confine it

    bool operator==(const Lighting&) const = default;

    std::size_t firstLight() const {
        std::size_t light = 0;
        while (!lights[light]) ++light;
        return light;
    }
};

/// Some work for GL, under one state, with the matrices of one view.
struct Step {
    StepKind kind = StepKind::Clear;
    ViewId view = 0;
    PipelineState state{};
    Lighting lighting{};
    std::optional<std::size_t> intoTile{};  // it draws that tile's shadow map, and not the picture
    ViewId reflection = 0;                  // of one of a mirror's own steps: the view in that mirror
    std::variant<Draws, Clear, Lines, CopyPixels, TexturedOverlay, Soften, CubeMap> work{};

    bool operator==(const Step&) const = default;

    /// Whatever triangles it sends.
    std::span<const Draw> draws() const {
        if (const auto* overlay = std::get_if<TexturedOverlay>(&work)) return {&overlay->shape, 1};
        if (const auto* draws = std::get_if<Draws>(&work)) return *draws;
        return {};
    }
};

using Steps = std::vector<Step>;

/// Adds a draw under `step`, which has none yet. It joins the last step if that is the same in all else.
void append(Steps& steps, Step step, Draw draw);

}  // namespace mirrorlab
