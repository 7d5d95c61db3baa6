#include "scene/settings.hpp"

#include <algorithm>
#include <stdexcept>
#include <type_traits>
#include <utility>

#include "text/text.hpp"

namespace mirrorlab {
namespace {

template <auto Member>
Setting row(std::string_view name, std::string_view menu, std::string_view label, std::string_view key,
            std::string_view meaning, std::vector<std::string> values = {"false", "true"}) {
    using Value = std::remove_cvref_t<decltype(Settings{}.*Member)>;
    using enum Setting::Type;
    const Setting::Type type = std::is_enum_v<Value> ? Choice : std::is_same_v<Value, bool> ? Switch : Number;
    const auto get = [](const Settings& settings) { return static_cast<std::size_t>(settings.*Member); };
    const auto set = [](Settings& settings, std::size_t index) { settings.*Member = static_cast<Value>(index); };
    return {name, menu, label, key, meaning, type, std::move(values), get, set};
}

std::vector<std::string> numbersUpTo(int last) {
    std::vector<std::string> numbers;
    for (int number = 0; number <= last; ++number) numbers.push_back(std::to_string(number));
    return numbers;
}

}  // namespace

std::span<const Setting> allSettings() {
    using S = Settings;
    static const std::vector<Setting> settings{
        row<&S::reflections>("reflections", "", "Reflections", "r", "off: mirrors are plain opaque surfaces"),
        row<&S::stencil>("stencil", "", "Stencil", "t", "off: reflections spill past the mirror's edge"),
        row<&S::blending>("blending", "", "Blending", "b", "off: the opaque surface hides its reflection"),
        row<&S::faceCulling>("face_culling", "", "Face culling", "c",
                             "GL_CULL_FACE, and all rejection of back faces before it"),
        row<&S::mirrorSurface>("mirror_surface", "Mirrors", "Mirror surface", "f",
                               "off: only the reflection is drawn, not the mirror itself"),
        row<&S::clipPlane>("clip_plane", "Mirrors", "Clip plane", "p", "off: what is behind a mirror shows in it"),
        row<&S::mirrorLights>("mirror_lights", "Mirrors", "Mirrored lights", "l",
                              "off: reflections are lit from the wrong side"),
        row<&S::mirrorWinding>("mirror_winding", "Mirrors", "Flipped winding", "i",
                               "off: culling turns reflections inside out"),
        row<&S::bounces>("bounces", "Mirrors", "Bounces", "+", "how many mirrors deep a view may go",
                         numbersUpTo(maxBounces)),
        row<&S::mask>("mask", "Mask", "Mask", "m", "a stencil mask over the whole picture", {"off", "triangle", "box"}),
        row<&S::maskSide>("mask_side", "Mask", "Mask side", "o", "which side of the mask is drawn",
                          {"inside", "outside"}),
        row<&S::shading>("shading", "Surfaces", "Shading", "g", "one shading for everything, or each material's own",
                         {"material", "wireframe", "flat", "gouraud", "phong"}),
        row<&S::textures>("textures", "Surfaces", "Textures", "x", "textures, checkers, normal maps and chrome"),
        row<&S::shadows>("shadows", "Surfaces", "Shadows", "z", "shadows on everything that is lit"),
        row<&S::fog>("fog", "Surfaces", "Fog", "Shift+f", "the scene's fog, if it has one"),
        row<&S::antialiasing>("antialiasing", "Surfaces", "Antialiasing", "n", "four samples a pixel"),
        row<&S::visibility>("visibility", "Speed", "Visibility", "v",
                            "how finely unseen geometry is rejected before it reaches GL",
                            {"off", "objects", "clusters", "polygons"}),
        row<&S::shortcuts>("shortcuts", "Speed", "Shortcuts", "Shift+y",
                           "off: every mirror takes all five steps, none merged or skipped"),
        row<&S::simplify>("simplify", "Speed", "Simplify", "y", "fewer triangles where that cannot be seen"),
        row<&S::adaptive>("adaptive", "Speed", "Adaptive quality", "Shift+n",
                          "in the window: a rougher picture while things move, if 30 frames a second need it"),
        row<&S::camera>("camera", "Camera", "Camera", "k", "how the mouse and keys move the view",
                        {"orbit", "walk", "fly"}),
        row<&S::transform>("transform", "Objects", "Transform", "j", "how the keys move the selected object",
                           {"absolute", "incremental"}),
        row<&S::animation>("animation", "Objects", "Animation", "Space", "runs the clock, in the window"),
        row<&S::hud>("hud", "Window", "HUD", "u", "the text over the picture, in the window"),
        row<&S::textSize>("text_size", "Window", "Text size", "Shift+u",
                          "of the text in the window, which also grows with the window",
                          {"small", "medium", "large", "huge"}),
    };
    return settings;
}

void Setting::assign(Settings& settings, std::string_view value) const {
    const auto found = std::find(values.begin(), values.end(), value);
    if (found == values.end())
        throw std::invalid_argument(
            fmt::format("{} is not a value of {}; its values are {}", inQuotes(value), name, describeValues()));
    set(settings, static_cast<std::size_t>(found - values.begin()));
}

std::string Setting::describeValues() const {
    const std::string& standard = valueIn({});
    if (type == Type::Number) return fmt::format("{}, or {} to {}", standard, values.front(), values.back());
    std::string list = standard;
    for (const std::string& value : values)
        if (value != standard) list += ", " + value;
    return list;
}

const Setting& findSetting(std::string_view name) {
    std::vector<std::string_view> names;
    for (const Setting& setting : allSettings()) {
        if (setting.name == name) return setting;
        names.push_back(setting.name);
    }
    throw std::invalid_argument(fmt::format("unknown setting {}{}", inQuotes(name), suggestion(name, names)));
}

void applyAssignment(Settings& settings, std::string_view assignment) {
    const std::size_t equals = assignment.find('=');
    if (equals == std::string_view::npos)
        throw std::invalid_argument(
            fmt::format("{} is not KEY=VALUE, such as reflections=false", inQuotes(assignment)));
    findSetting(assignment.substr(0, equals)).assign(settings, assignment.substr(equals + 1));
}

}  // namespace mirrorlab
