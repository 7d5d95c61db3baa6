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
    std::optional<std::size_t> probe{};     // it is skipped if that box of the last Probes met no pixel
    std::shared_ptr<const Mesh> ownMesh{};  // keeps `mesh` alive, if it was made for this frame
};

/// In the world.
struct Line {
    Point3 from, to;
    Color color;
};

/// Sets the colour, the farthest depth, and the step's stencil reference, as far as its masks and scissor allow.
struct Clear {
    Color color;
};
/// Asks GL of each box whether it meets any pixel.
struct Probes {
    std::vector<Draw> boxes;
};
using Draws = std::vector<Draw>;
using Lines = std::vector<Line>;

/// What a step is for. It gives the step its name; the renderer never asks.
enum class StepKind {
    Clear,
    Mask,
    Opaque,
    Mark,
    Reset,
    Probe,
    Blend,
    Seal,
    BlendAndSeal,
    Transparent,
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
    std::optional<std::size_t>
        intoTile{};         // it draws that tile's shadow map, as its light sees it, and not the picture
    ViewId reflection = 0;  // of one of a mirror's own steps: the view in that mirror
    std::variant<Draws, Clear, Probes, Lines> work{};

    /// Whatever triangles it sends.
    std::span<const Draw> draws() const {
        if (const auto* probes = std::get_if<Probes>(&work)) return probes->boxes;
        if (const auto* draws = std::get_if<Draws>(&work)) return *draws;
        return {};
    }
};

using Steps = std::vector<Step>;

/// Adds a draw under `step`, which has none yet. It joins the last step if that is the same in all else.
void append(Steps& steps, Step step, Draw draw);

}  // namespace mirrorlab
