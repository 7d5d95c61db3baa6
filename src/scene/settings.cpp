#include "scene/settings.hpp"

#include <algorithm>
#include <stdexcept>
#include <type_traits>
#include <utility>

#include "text/text.hpp"

namespace mirrorlab {
namespace {

struct Names {
    std::string_view name;
    std::string_view group;
    std::string_view label;
    std::string_view key;
    std::string_view meaning;
};

/// Makes the setting that reads and writes one member of `Settings`.
template <auto Member>
Setting row(const Names& names, Setting::Type type, std::vector<std::string> values,
            std::vector<Explanation> explanations) {
    using Value = std::remove_cvref_t<decltype(Settings{}.*Member)>;
    const auto get = [](const Settings& settings) { return static_cast<std::size_t>(settings.*Member); };
    const auto set = [](Settings& settings, std::size_t index) { settings.*Member = static_cast<Value>(index); };
    return {names.name,    names.group, names.label,       names.key,
            names.meaning, type,        std::move(values), std::move(explanations),
            get,           set};
}

template <auto Member>
Setting onOff(const Names& names, const Explanation& on, const Explanation& off) {
    return row<Member>(names, Setting::Type::Switch, {"false", "true"}, {off, on});
}

/// The values are in the order of the member's enum.
template <auto Member>
Setting choice(const Names& names, std::vector<std::string> values, std::vector<Explanation> explanations) {
    return row<Member>(names, Setting::Type::Choice, std::move(values), std::move(explanations));
}

std::vector<std::string> numbersUpTo(int last) {
    std::vector<std::string> numbers;
    for (int number = 0; number <= last; ++number) numbers.push_back(std::to_string(number));
    return numbers;
}

std::vector<Setting> mainSwitches() {
    return {
        onOff<&Settings::reflections>(
            {"reflections", "Start here", "Reflections", "r", "off: mirrors are plain opaque surfaces"},
            {"The objects are drawn a second time, flipped through the mirror.", "glScalef(1, -1, 1);"},
            {"The flipped copy is not drawn, so a mirror is a plain surface.", "// glScalef(1, -1, 1); is left out"}),
        onOff<&Settings::stencil>(
            {"stencil", "Start here", "Stencil", "t", "off: reflections spill past the mirror's edge"},
            {"The copy is drawn only where the mirror has marked the stencil buffer. It ends at the mirror's edge.",
             "glEnable(GL_STENCIL_TEST);"},
            {"Look at the mirror's edge. Nothing stops the copy there now, so it spills past.",
             "glDisable(GL_STENCIL_TEST);"}),
        onOff<&Settings::blending>(
            {"blending", "Start here", "Blending", "b", "off: the opaque surface hides its reflection"},
            {"The mirror's surface is mixed with the copy under it, so the copy shows through.", "glEnable(GL_BLEND);"},
            {"The copy is still drawn, but the opaque surface now covers it.", "glDisable(GL_BLEND);"}),
        onOff<&Settings::faceCulling>(
            {"face_culling", "Start here", "Face culling", "c",
             "GL_CULL_FACE, and all rejection of back faces before it"},
            {"Triangles that face away from the eye are skipped.", "glEnable(GL_CULL_FACE);"},
            {"Triangles that face away from the eye are drawn too.", "glDisable(GL_CULL_FACE);"}),
        onOff<&Settings::stencilView>(
            {"stencil_view", "Start here", "Stencil view", "Shift+t",
             "shows the stencil buffer in a corner of the window"},
            {"The corner shows where the mirrors mark the stencil buffer. A copy is drawn only there.",
             "glStencilOp(GL_KEEP, GL_KEEP, GL_INCR);"},
            {""}),
    };
}

std::vector<Setting> mirrorSettings() {
    return {
        onOff<&Settings::mirrorSurface>(
            {"mirror_surface", "Mirrors", "Mirror surface", "f",
             "off: only the reflection is drawn, not the mirror itself"},
            {"The mirror's own colour lies over the copy.", "glBlendFunc(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA);"},
            {"The mirror itself is not drawn. Only the copy is left, at full strength.",
             "// drawFloor(); is left out"}),
        onOff<&Settings::clipPlane>(
            {"clip_plane", "Mirrors", "Clip plane", "p", "off: what is behind a mirror shows in it"},
            {"Whatever lies behind the mirror is cut from the copy.", "glEnable(GL_CLIP_PLANE0);"},
            {"Look at things that reach behind the mirror. Their copy now sticks out in front of it.",
             "glDisable(GL_CLIP_PLANE0);"}),
        onOff<&Settings::mirrorLights>(
            {"mirror_lights", "Mirrors", "Mirrored lights", "l", "off: reflections are lit from the wrong side"},
            {"The lights are flipped with the copy, so it is lit just like the original.",
             "glLightfv(GL_LIGHT0, GL_POSITION, ...);  // after the flip"},
            {"Compare a thing with its copy. The lights are not flipped, so the copy is lit from the wrong side.",
             "glLightfv(GL_LIGHT0, GL_POSITION, ...);  // before the flip"}),
        onOff<&Settings::mirrorWinding>(
            {"mirror_winding", "Mirrors", "Flipped winding", "i", "off: culling turns reflections inside out"},
            {"A flip makes front faces run clockwise. GL is told so, and the copy is solid.", "glFrontFace(GL_CW);"},
            {"Look at the copy. Face culling now takes its front faces, so it turns inside out.",
             "glFrontFace(GL_CCW);"}),
        row<&Settings::bounces>(
            {"bounces", "Mirrors", "Bounces", "+", "how many mirrors deep a view may go"}, Setting::Type::Number,
            numbersUpTo(maxBounces),
            {{"Look into a mirror that shows another mirror. The stencil counts how many mirrors deep a pixel is.",
              "glStencilFunc(GL_EQUAL, level, 0xFF);"}}),
        row<&Settings::lightBounces>(
            {"light_bounces", "Mirrors", "Light bounces", "Shift+b", "how many flat mirrors a light's beam may go by"},
            Setting::Type::Number, numbersUpTo(4),
            {{"Look where a mirror throws the light. It comes from the light's image, behind the mirror.",
              "glLightfv(GL_LIGHT0, GL_POSITION, imageOfTheLight);"}}),
    };
}

std::vector<Setting> pictureSettings() {
    return {
        choice<&Settings::shading>(
            {"shading", "Picture", "Shading", "g", "one shading for everything, or each material's own"},
            {"material", "wireframe", "flat", "gouraud", "phong"},
            {{"Each material has its own shading."},
             {"Only the edges of the triangles are drawn.", "glPolygonMode(GL_FRONT_AND_BACK, GL_LINE);"},
             {"Each triangle has one colour. Look at round things.", "glShadeModel(GL_FLAT);"},
             {"The corners are lit, and their colours are mixed across each triangle.", "glShadeModel(GL_SMOOTH);"},
             {"A shader lights every pixel. Look at the highlights.", "glUseProgram(phong);"}}),
        onOff<&Settings::textures>(
            {"textures", "Picture", "Textures", "x", "textures, checkers, normal maps and chrome"},
            {"Surfaces show their pictures and patterns.", "glEnable(GL_TEXTURE_2D);"},
            {"Each surface has one plain colour.", "glDisable(GL_TEXTURE_2D);"}),
        onOff<&Settings::shadows>(
            {"shadows", "Picture", "Shadows", "z", "shadows on everything that is lit"},
            {"A light is added only where its shadow map says that it arrives.", "glBlendFunc(GL_SRC_ALPHA, GL_ONE);"},
            {"Every light reaches every surface that faces it, as in plain OpenGL.", "glEnable(GL_LIGHTING);"}),
        onOff<&Settings::fog>({"fog", "Picture", "Fog", "Shift+f", "the scene's fog, if it has one"},
                              {"Far things fade, if the scene has fog.", "glEnable(GL_FOG);"},
                              {"Far things keep their colours.", "glDisable(GL_FOG);"}),
        onOff<&Settings::antialiasing>({"antialiasing", "Picture", "Antialiasing", "n", "four samples a pixel"},
                                       {"Each pixel is the average of four samples, so edges are smooth.",
                                        "glRenderbufferStorageMultisample(GL_RENDERBUFFER, 4, ...);"},
                                       {"Look at slanted edges. With one sample for each pixel, they have steps.",
                                        "glRenderbufferStorageMultisample(GL_RENDERBUFFER, 0, ...);"}),
        choice<&Settings::mask>({"mask", "Picture", "Mask", "m", "a stencil mask over the whole picture"},
                                {"off", "triangle", "box"},
                                {{"The whole picture is drawn."},
                                 {"A triangle goes into the stencil buffer first. It keeps its place on the screen.",
                                  "glStencilOp(GL_KEEP, GL_KEEP, GL_REPLACE);"},
                                 {"A box goes into the stencil buffer first. It keeps its place in the scene.",
                                  "glStencilOp(GL_KEEP, GL_KEEP, GL_REPLACE);"}}),
        choice<&Settings::maskSide>({"mask_side", "Picture", "Mask side", "o", "which side of the mask is drawn"},
                                    {"inside", "outside"},
                                    {{"If there is a mask, the picture is drawn inside it.", "glClearStencil(0x40);"},
                                     {"If there is a mask, the picture is drawn outside it.", "glClearStencil(0);"}}),
        onOff<&Settings::adaptive>({"adaptive", "Picture", "Adaptive quality", "Shift+n",
                                    "in the window: a rougher picture while things move, if the exact one is slow"},
                                   {"If the exact picture is slow, a moving one is drawn with less."},
                                   {"Every picture is exact, however long it takes."}),
    };
}

std::vector<Setting> speedSettings() {
    return {
        choice<&Settings::visibility>(
            {"visibility", "Speed", "Visibility", "v", "how finely unseen geometry is rejected before it reaches GL"},
            {"off", "objects", "clusters", "polygons"},
            {{"Everything is sent to GL. No pixel changes; F5 shows what is sent."},
             {"Objects outside the view frustum are not sent to GL. No pixel changes; F5 shows what is sent."},
             {"Unseen patches of triangles are not sent to GL. No pixel changes; F5 shows what is sent."},
             {"Unseen single triangles are not sent to GL. No pixel changes; F5 shows what is sent."}}),
        onOff<&Settings::shortcuts>({"shortcuts", "Speed", "Shortcuts", "Shift+y",
                                     "off: every step is taken in full, none merged, trimmed or skipped"},
                                    {"Steps are merged, trimmed or skipped where the picture stays the same."},
                                    {"Every mirror takes all five steps, in full. The picture stays the same."}),
        onOff<&Settings::simplify>({"simplify", "Speed", "Simplify", "y", "fewer triangles where that cannot be seen"},
                                   {"Far meshes are drawn at a lower level of detail. Shift+i counts the triangles."},
                                   {"Every mesh is drawn with all its triangles. Shift+i counts them."}),
    };
}

std::vector<Setting> windowSettings() {
    return {
        choice<&Settings::camera>({"camera", "View", "Camera", "k", "how the mouse and keys move the view"},
                                  {"orbit", "walk", "fly"},
                                  {{"A drag carries the camera round its target."},
                                   {"A drag turns your head, and w a s d walk level with the ground."},
                                   {"w a s d go where you look. This camera can loop and roll."}}),
        choice<&Settings::transform>(
            {"transform", "The selected object", "Transform", "j", "how the keys move the selected object"},
            {"absolute", "incremental"},
            {{"The arrow keys move the selection along its parent's axes."},
             {"The arrow keys move the selection along its own axes."}}),
        onOff<&Settings::animation>({"animation", "View", "Animation", "Space", "runs the clock, in the window"},
                                    {"The clock runs."}, {"The clock stands still."}),
        onOff<&Settings::skeletons>(
            {"skeletons", "Learn", "Skeletons and paths", "Shift+k", "draws bones and paths over the picture"},
            {"Each bone, in green, carries the next, and the skin follows them. Paths are orange."}, {""}),
        onOff<&Settings::hud>({"hud", "View", "HUD", "u", "the text over the picture, in the window"}, {""}, {""}),
        onOff<&Settings::statistics>(
            {"statistics", "View", "Statistics", "Shift+i", "the frame's time and counts, in the window"}, {""}, {""}),
        choice<&Settings::textSize>({"text_size", "View", "Text size", "Shift+u",
                                     "of the text in the window, which also grows with the window"},
                                    {"small", "medium", "large", "huge"}, {{""}}),
    };
}

}  // namespace

std::span<const Setting> allSettings() {
    static const std::vector<Setting> settings = [] {
        std::vector<Setting> all;
        for (const auto& group :
             {mainSwitches(), mirrorSettings(), pictureSettings(), speedSettings(), windowSettings()})
            all.insert(all.end(), group.begin(), group.end());
        return all;
    }();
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
    const std::string& byDefault = valueIn(Settings{});
    if (type == Type::Number && byDefault == values.front())
        return fmt::format("{}, or up to {}", byDefault, values.back());
    if (type == Type::Number) return fmt::format("{}, or {} to {}", byDefault, values.front(), values.back());
    std::string list = byDefault;
    for (const std::string& value : values)
        if (value != byDefault) list += ", " + value;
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
    const std::string_view name = assignment.substr(0, equals);
    const std::string_view value = assignment.substr(equals + 1);
    findSetting(name).assign(settings, value);
}

}  // namespace mirrorlab
