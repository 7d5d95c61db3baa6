#pragma once

#include <bitset>
#include <variant>

#include "cull/instance.hpp"
#include "plan/view.hpp"
#include "scene/frame.hpp"

namespace mirrorlab {

/// Where the corners of a cut mesh come from. Gouraud shading must light the old corners and not the new ones, or a
/// highlight would move with the cut.
struct Uncut {
    struct Place {
        std::array<Index, 3> triangle;
        std::array<double, 3> weights;  // of its corners
    };

    const Mesh* mesh = nullptr;
    Matrix meshToWorld;
    std::vector<Place> places;  // one for each vertex of the cut mesh
};

/// Some triangles of one mesh, and all that says how they look.
struct Draw {
    const Mesh* mesh = nullptr;
    Material material;  // already fitted to the step, the settings and the driver; its opacity is GL's alpha
    Matrix meshToWorld;
    Triangles triangles;
    ObjectId object = noObject;             // none for a batch or a mask
    std::size_t objectCount = 1;            // more than one for a batch
    std::shared_ptr<const Mesh> ownMesh{};  // keeps `mesh` alive, if it was made for this frame
    std::shared_ptr<const Uncut> uncut{};   // if it was cut out of another mesh
    std::optional<std::size_t> probe{};     // if set, it is drawn only if that box of the last `Probes` has met a pixel

    /// In the world, around the whole mesh.
    Bounds bounds() const { return mesh->bounds * meshToWorld; }

    /// Whether the two give the same pixels.
    bool operator==(const Draw& other) const;
};

/// A guide line, in the world.
struct Line {
    Point3 from, to;
    Color color;

    bool operator==(const Line&) const = default;
};

/// glClear: sets this colour and depth, and the step's stencil reference. The step's write masks and its
/// scissor say which buffers and which pixels are changed.
struct Clear {
    Color color;
    double depth = 1;  // the farthest

    bool operator==(const Clear&) const = default;
};
/// Copies the pixels in the step's scissor into a texture. Each level has a texture of its own, because glass may be
/// seen in glass.
struct CopyPixels {
    int level = 0;

    bool operator==(const CopyPixels&) const = default;
};

/// Draws a mirror's shape with a picture on it. The alpha is 1 - reflectivity: the share that the mirror's own surface
/// has in the result. With `fresnel`, that alpha falls as the mirror is seen at a flatter angle. Where the
/// shape's own texture is clear, it rises to 1.
struct TexturedOverlay {
    Draw shape;
    /// Either the pixels that were copied earlier, or the cube map of that curved mirror.
    std::variant<CopyPixels, ObjectId> picture;
    bool fresnel = false;
    float grazingAlpha = 0;  // what it falls to; more than 0 only while a view fades out

    bool operator==(const TexturedOverlay&) const = default;
};

/// Redraws the finished reflection of the step's view through moving waves, and blurs it.
struct Soften {
    float blur = 0, ripple = 0;
    double seconds = 0;

    bool operator==(const Soften&) const = default;

    /// The blur's standard deviation for what is infinitely far, in pixels.
    double widestBlur(const Frame& frame) const {
        constexpr double widestSpread = 0.06;  // of the reflected rays at a blur of 1, in radians
        return blur * widestSpread * frame.focalLength();
    }
};

/// Occlusion queries: asks GL whether each box would cover any pixel. Only optimise/probes.cpp makes them.
struct Probes {
    std::vector<Draw> boxes;

    bool operator==(const Probes&) const = default;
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

/// What a step is for. The stepper names a step by it. The renderer does not need it, because a step's state and work
/// say all that is to be done.
enum class StepKind {
    Clear,
    ClearDepth,
    Mask,
    Opaque,
    Mark,
    Reset,
    Blend,
    Seal,
    BlendAndSeal,  // made only by optimise/shortcuts.cpp
    Probe,         // made only by optimise/probes.cpp
    Transparent,
    CopyPixels,
    Soften,
    Composite,
    CubeMap,
    CurvedReflection,
    Sky,
    ClearShadowMap,
    OpenAperture,
    CastShadows,
    AddLight,
    ClearLitBit,
    Lines,
};

using LightSet = std::bitset<maxLights>;

/// The light's image in a mirror, which a beam seems to come from.
struct BeamLight {
    std::size_t number = 0;  // among the frame's beams
    Light image;

    bool operator==(const BeamLight&) const = default;
};

enum class ShadowMethod {
    AddedPass,     // the step draws one light alone, and one map says where that is added
    MixToAmbient,  // where a map has a shadow, a texture unit puts the ambient colour in the place of the lit one
    Shader,        // Phong shading looks the maps up as it lights each pixel
};

/// Which of the scene's lights take part in a step.
struct Lighting {
    bool ambient = true;  // the ambient light, and the surface's own glow
    LightSet lights = LightSet().set();
    /// The shadow tiles whose maps are looked up, and how that is done.
    std::vector<std::size_t> maps{};
    ShadowMethod method = ShadowMethod::AddedPass;
    /// If it is set, it takes the place of light 0 for this step. So beams do not count among GL's eight lights.
    std::optional<BeamLight> beam{};

    bool operator==(const Lighting&) const = default;

    /// What GL's light of that number is, in the world.
    Light light(const Scene& scene, std::size_t number) const {
        return beam && number == 0 ? beam->image : scene.light(number);
    }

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
    std::optional<std::size_t> intoTile{};  // if set, it draws into that tile's shadow map and not into the picture
    ViewId reflection = 0;                  // for a mark, reset, blend or seal: the view in that mirror
    std::variant<Draws, Clear, Lines, CopyPixels, TexturedOverlay, Soften, CubeMap, Probes> work{};
    std::vector<Plane> sides{};  // in the world: those of a shadow tile or of a beam, five at most

    bool operator==(const Step&) const = default;

    /// The triangles that it sends to GL, whatever its kind of work.
    std::span<const Draw> draws() const {
        if (const auto* overlay = std::get_if<TexturedOverlay>(&work)) return {&overlay->shape, 1};
        if (const auto* draws = std::get_if<Draws>(&work)) return *draws;
        if (const auto* probes = std::get_if<Probes>(&work)) return probes->boxes;
        return {};
    }
};

using Steps = std::vector<Step>;

/// Adds a step with one draw. `step` must have no draws yet. If the last step in the list has the same state, the draw
/// joins that one instead.
void append(Steps& steps, Step step, Draw draw);

}  // namespace mirrorlab
