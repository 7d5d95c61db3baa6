#pragma once

#include <cstddef>
#include <span>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

namespace mirrorlab {

enum class Mask { Off, Triangle, Box };
enum class MaskSide { Inside, Outside };
enum class Visibility { Off, Objects, Clusters, Polygons };
enum class ShadingMode { Material, Wireframe, Flat, Gouraud, Phong };
enum class CameraKind { Orbit, Walk, Fly };
enum class TransformKind { Absolute, Incremental };
enum class TextSize { Small, Medium, Large, Huge };

inline constexpr int maxBounces = 32;

/// Every switch, at its default. Each has a row in settings.cpp that says what it means.
struct Settings {
    bool reflections = true;
    bool stencil = true;
    bool blending = true;
    bool faceCulling = true;
    bool mirrorSurface = true;
    bool clipPlane = true;
    bool mirrorLights = true;
    bool mirrorWinding = true;
    int bounces = 4;
    int lightBounces = 0;
    Mask mask = Mask::Off;
    MaskSide maskSide = MaskSide::Inside;
    ShadingMode shading = ShadingMode::Material;
    bool textures = true;
    bool shadows = true;
    bool fog = true;
    bool antialiasing = true;
    Visibility visibility = Visibility::Clusters;
    bool shortcuts = true;
    bool simplify = true;
    bool adaptive = true;
    CameraKind camera = CameraKind::Orbit;
    TransformKind transform = TransformKind::Absolute;
    bool animation = true;
    bool skeletons = false;
    bool hud = true;
    bool statistics = false;
    bool stencilView = false;
    TextSize textSize = TextSize::Medium;

    bool operator==(const Settings&) const = default;
};

/// What the window says when a setting is given some value.
struct Explanation {
    std::string_view lookFor;
    std::string_view call{};  // the GL call that it stands for, if there is one
};

/// One row of the list that drives the menu, the keys, `--set`, `[settings]`, `--help` and the manual.
struct Setting {
    enum class Type { Switch, Number, Choice };

    std::string_view name;
    std::string_view group;  // its heading in the menu and the help
    std::string_view label;
    std::string_view key;
    std::string_view meaning;
    Type type;
    std::vector<std::string> values;
    std::vector<Explanation> explanations;  // one for each value, or one for them all
    std::size_t (*get)(const Settings&);    // an index into `values`
    void (*set)(Settings&, std::size_t);

    const std::string& valueIn(const Settings& settings) const { return values[get(settings)]; }
    const Explanation& explanationIn(const Settings& settings) const {
        return explanations.size() == 1 ? explanations.front() : explanations[get(settings)];
    }
    /// Throws std::invalid_argument, with a message for the user, if there is no such value.
    void assign(Settings& settings, std::string_view value) const;
    /// The default first: "true, false", or "4, or 0 to 32".
    std::string describeValues() const;
};

std::span<const Setting> allSettings();

/// Throws std::invalid_argument, with a suggestion, if there is none of that name.
const Setting& findSetting(std::string_view name);

/// Applies "name=value".
void applyAssignment(Settings& settings, std::string_view assignment);

}  // namespace mirrorlab
