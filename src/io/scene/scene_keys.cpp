#include "io/scene/scene_keys.hpp"

#include <algorithm>
#include <array>

#include "scene/settings.hpp"

namespace mirrorlab {
// A namespace of their own keeps the short names of Key::Type, such as Color, from other files.
namespace tables {

using enum Key::Type;

constexpr Vec3 all(double value) { return {value, value, value}; }

constexpr auto shapeNames =
    std::to_array<std::string_view>({"box", "sphere", "cylinder", "cone", "torus", "rectangle", "disc", "polygon"});
constexpr auto shadingNames = std::to_array<std::string_view>({"flat", "gouraud", "phong"});
constexpr auto alphaNames = std::to_array<std::string_view>({"ignore", "cutout", "blend"});

constexpr Key position{"position", Triple, "Where it is, in its parent's space"};
constexpr Key rotation{"rotation", Angles, "Degrees about x, then y, then z"};
constexpr Key scale{"scale", Triple, "Applied first; it also sizes the children", all(1)};
constexpr Key parent{"parent", Parent, "The object that carries it"};
constexpr Key joint{"joint", Joint, "The part or bone of its parent's model that carries it"};
constexpr Key spin{"spin", Angles, "Degrees a second"};
constexpr Key swing{"swing", Angles, "Degrees each way"};
constexpr Key period{"period", Number, "Seconds for one swing", {4}, positiveNumber};
constexpr Key path{"path", Path, "Points that it goes round, on a smooth curve"};
constexpr Key lap{"lap", Number, "Seconds for once round the path", {10}, positiveNumber};
constexpr Key turns{"turns", Switch, "Its +z points along the path", {1}};
constexpr Key keyframes{"keyframes", Key::Type::Keyframes, "Where it is at certain times"};
constexpr Key ease{"ease", Switch, "Starts and stops gently at each keyframe"};
constexpr Key speed{"speed", Number, "How fast its own clock runs", {1}};
constexpr Key delay{"delay", Number, "Seconds by which its own clock is behind"};
constexpr Key keyTime{"time", Number, "In seconds", {}, {0, 1e12}};
constexpr Key fov{"fov", Number, "Degrees from the bottom to the top", {45}, {0.1, 179}};

constexpr auto scene = std::to_array<Key>({
    {"format", Structure},
    {"background", Color, "What shows where there is nothing, and no sky", {0.08, 0.1, 0.16}},
    {"ambient", Color, "Light that reaches everything", all(0.25)},
    {"environment", Image, "A panorama for chrome to show"},
    {"about", Structure},
    {"sky", Structure},
    {"fog", Structure},
    {"settings", Structure},
    {"camera", Structure},
    {"mask_box", Structure},
    {"light", Structure},
    {"material", Structure},
    {"object", Structure},
});

constexpr auto about = std::to_array<Key>({
    {"title", Text, "The report's heading"},
    {"author", Text, "Who made the scene"},
    {"notes", Prose, "Plain text, for the report"},
});

constexpr auto camera = std::to_array<Key>({
    {"name", Text, "For --camera and the menu"},
    parent,
    joint,
    position,
    {"look_at", Target, "The point or the object in the middle of the picture"},
    {"up", Direction, "Towards the top of the picture", {0, 1, 0}},
    fov,
    path,
    lap,
    keyframes,
    ease,
    speed,
    delay,
});

constexpr auto cameraKeyframe = std::to_array<Key>({keyTime, position, {"look_at", Triple}, fov});

constexpr auto maskBox = std::to_array<Key>({position, rotation, {"size", Triple, "", all(1), positiveNumber}});

constexpr auto light = std::to_array<Key>({
    {"name", Text},
    {"direction", Direction, "The way its light travels. Alone: a sun. With a position: a spot", {-0.4, -1, -0.6}},
    {"position", Triple, "Makes it a lamp"},
    {"color", Color, "", all(1)},
    {"shadows", Switch, "Whether it casts them", {1}},
    {"angle", Number, "A spot's half angle", {30}, {0.1, 90}},
    {"focus", Number, "How much brighter a spot is along its axis", {0}, {0, 128}},
    {"falloff", Number, "The distance at which a lamp is half as bright", {10}, positiveNumber},
    parent,
    joint,
});

constexpr auto sky = std::to_array<Key>({
    {"zenith", Color, "Straight up", {0.2, 0.4, 0.8}},
    {"horizon", Color, "All round", {0.75, 0.85, 0.95}},
    {"ground", Color, "Straight down", all(0.3)},
    {"image", Image, "A panorama or a cube cross, in place of the colours"},
});

constexpr auto fog = std::to_array<Key>({
    {"color", Color, "Without it, the horizon's", all(0.5)},
    {"density", Number, "A surface keeps exp(-density * depth) of its colour", {0.05}, {0, 1e6}},
});

constexpr auto object = std::to_array<Key>({
    {"name", Text},
    parent,
    joint,
    {"shape", Choice, "", {-1}, {}, shapeNames},
    {"size", Size, "", all(1), positiveNumber, {}, "box rectangle"},
    {"radius", Number, "", {0.5}, positiveNumber, {}, "sphere cylinder cone torus disc"},
    {"height", Number, "Along y", {1}, positiveNumber, {}, "cylinder cone"},
    {"tube", Number, "The radius of the tube", {0.2}, positiveNumber, {}, "torus"},
    {"points", Points, "[x, z] of each corner", {}, anyNumber, {}, "polygon"},
    {"frame", Number, "The width of a picture frame around it", {0}, {0, 1e12}, {}, "rectangle disc"},
    {"frame_color", Color, "", {0.8, 0.6, 0.28}, anyNumber, {}, "rectangle disc"},
    {"model", Model, "A model's file, in place of a shape"},
    {"upright", Switch, "Turns a model so that the axis which its file declares to be up is +y"},
    {"material", Structure},
    {"materials", Structure},
    {"parts", Structure},
    position,
    rotation,
    scale,
    {"clip", Key::Type::Clip, "One of the model's own animations"},
    {"in_place", Switch, "Takes a walk's way forwards out of the clip"},
    path,
    lap,
    turns,
    keyframes,
    ease,
    spin,
    swing,
    period,
    speed,
    delay,
    {"repeat", Counts, "How many copies along x, y and z", all(1), {1, 200'000}},
    {"spacing", Triple, "How far apart the copies are", all(1), {-5e6, 5e6}},
});

constexpr auto part = std::to_array<Key>({position,
                                          rotation,
                                          scale,
                                          path,
                                          lap,
                                          turns,
                                          keyframes,
                                          ease,
                                          spin,
                                          swing,
                                          period,
                                          speed,
                                          delay,
                                          {"material", Structure}});

constexpr auto keyframe = std::to_array<Key>({keyTime, position, rotation, scale});

constexpr auto material = std::to_array<Key>({
    {"color", Color, "It multiplies a texture", all(0.8)},
    {"unlit", Switch, "Draws the colour as it is"},
    {"emission", Color, "Is added to the lit colour"},
    {"opacity", Number, "Below 1: see-through", {1}, shareNumber},
    {"reflectivity", Number, "Above 0: a mirror", {0}, shareNumber},
    {"fresnel", Switch, "Reflects more as the eye's ray grazes it"},
    {"blur", Number, "A satin reflection", {0}, shareNumber},
    {"ripple", Number, "A reflection on moving water", {0}, shareNumber},
    {"shading", Choice, "Light for each face, vertex or pixel", {1}, {}, shadingNames},
    {"specular", Color, "The highlight", {}, shareNumber},
    {"shininess", Number, "The higher, the smaller the highlight", {40}, {1, 128}},
    {"texture", Image, "BMP, PNG, JPEG, TGA or WebP"},
    {"checker", Checker, "Two colours, in place of a texture"},
    {"tiling", Pair, "How often the textures repeat", all(1), {-1e6, 1e6}},
    {"anisotropy", Number, "Keeps a slanted texture sharp", {8}, {1, 16}},
    {"alpha", Choice, "What a texture's alpha does", {0}, {}, alphaNames},
    {"normal_map", Image, "In tangent space, with green up"},
    {"chrome", Number, "How much of the environment it shows", {0}, shareNumber},
    {"double_sided", Switch, "Draws the back faces too; a mirror reflects on both sides"},
    {"one_sided", Switch, "From behind it is not there"},
    {"casts_shadow", Switch, "", {1}},
});

}  // namespace tables

constinit const Keys sceneKeys = tables::scene;
constinit const Keys aboutKeys = tables::about;
constinit const Keys cameraKeys = tables::camera;
constinit const Keys maskBoxKeys = tables::maskBox;
constinit const Keys lightKeys = tables::light;
constinit const Keys skyKeys = tables::sky;
constinit const Keys fogKeys = tables::fog;
constinit const Keys objectKeys = tables::object;
constinit const Keys partKeys = tables::part;
constinit const Keys keyframeKeys = tables::keyframe;
constinit const Keys cameraKeyframeKeys = tables::cameraKeyframe;
constinit const Keys materialKeys = tables::material;

const Key* findKey(Keys keys, std::string_view name) {
    const auto found = std::find_if(keys.begin(), keys.end(), [&](const Key& key) { return key.name == name; });
    return found == keys.end() ? nullptr : &*found;
}

std::string_view keyNeededBy(std::string_view key) {
    if (key == "lap" || key == "turns") return "path";
    if (key == "ease") return "keyframes";
    return key == "in_place" ? "clip" : "";
}

bool isSetting(std::string_view key) {
    const std::span<const Setting> settings = allSettings();
    return std::any_of(settings.begin(), settings.end(), [&](const Setting& setting) { return setting.name == key; });
}

std::string whereKeyBelongs(std::string_view key) {
    std::string places;
    const auto add = [&](bool belongs, std::string_view place) {
        if (belongs) places.append(places.empty() ? "; it belongs " : ", or ").append(place);
    };
    const auto isIn = [&](Keys keys) { return findKey(keys, key) != nullptr; };
    add(isIn(materialKeys), "in a material, as in material = { " + std::string(key) + " = ... }");
    add(isIn(objectKeys), "under [[object]]");
    add(isIn(sceneKeys), "at the top of the file, above the first [table]");
    add(isIn(aboutKeys), "under [about]");
    add(isIn(cameraKeys), "under [camera]");
    add(isIn(lightKeys), "under [[light]]");
    add(isIn(skyKeys), "under [sky]");
    add(isIn(fogKeys), "under [fog]");
    add(isIn(keyframeKeys) && !isIn(objectKeys), "in a keyframe");
    add(isSetting(key), "under [settings]");
    return places;
}

}  // namespace mirrorlab
