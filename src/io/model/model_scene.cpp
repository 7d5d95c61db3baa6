#include "io/model/model_scene.hpp"

#include "io/model/backdrop.hpp"
#include "io/model/model_file.hpp"
#include "io/scene/body_reader.hpp"
#include "io/scene/motion_reader.hpp"
#include "io/scene/toml_text.hpp"
#include "scene/footing.hpp"
#include "scene/shapes.hpp"
#include "text/text.hpp"

namespace mirrorlab {
namespace {

// The first three objects of the scene. The model's body hangs under a joint at its feet, which is what the keys move.
constexpr ObjectId jointId = 0;
constexpr ObjectId bodyId = 1;
constexpr ObjectId floorId = 2;

Object floorOf(double radius) {
    Object floor;
    floor.name = "floor";
    floor.mesh = finishMesh(unitDisc());
    floor.meshToObject = scaling(Vec3{2, 2, 2} * radius);
    floor.material = std::make_shared<const Material>(Material{.color = {0.7F, 0.73F, 0.8F}, .reflectivity = 0.6F});
    return floor;
}

/// Null if none is asked for, and the model has no first clip that can be played.
std::shared_ptr<const Clip> clipToPlay(const std::shared_ptr<const Rig>& rig, const std::optional<ClipName>& asked,
                                       const fs::path& path) {
    const bool firstIsSound = !rig->clips.empty() && rig->clips.front().fault.empty();
    if (!asked && !firstIsSound) return nullptr;
    try {
        return findClip(rig, asked.value_or(std::size_t{1}));
    } catch (const std::invalid_argument& error) {
        throw std::runtime_error(fmt::format("{}: {}", toText(path), error.what()));
    }
}

/// Around the body at every moment of its clip, so that a walk stays on the floor and in the picture.
Bounds boundsThroughClip(Hierarchy objects) {
    const ObjectId backdrop = backdropAmong(objects);  // a sky dome does not count
    Bounds bounds = closeBoundsOf(objects, bodyId, backdrop);
    if (!objects.movesWithClock(bodyId)) return bounds;

    constexpr int moments = 24;
    for (int moment = 1; moment < moments; ++moment) {
        objects.setTime(objects[bodyId].motion.clip->length * (moment + 0.99) / moments);
        objects.refit();
        bounds.add(closeBoundsOf(objects, bodyId, backdrop));
    }
    return bounds;
}

/// Writes a scene file that gives the same scene, for the editor to change and save.
std::string textOf(const Scene& scene, const fs::path& model, bool upright) {
    std::string text =
        fmt::format("format = 1\nbackground = {}\nambient = {}\n\n[camera]\nposition = {}\nlook_at = {}\n",
                    tomlColor(scene.background), tomlColor(scene.ambient), tomlTriple(scene.camera.eye() - origin),
                    tomlTriple(scene.camera.target() - origin));
    for (const Light& light : scene.lights)
        text += fmt::format("\n[[light]]\ndirection = {}\ncolor = {}\nshadows = {}\n", tomlTriple(-light.source.xyz),
                            tomlColor(light.color), light.castsShadows);

    const Object& joint = scene.objects[jointId];
    const Object& body = scene.objects[bodyId];
    const Object& floor = scene.objects[floorId];
    text += fmt::format("\n[[object]]\nname = {}\n", tomlText(joint.name));
    text += fmt::format("\n[[object]]\nname = {}\nparent = {}\nmodel = {}\nupright = {}\n", tomlText(body.name),
                        tomlText(joint.name), tomlPath(model.filename()), upright);
    text += fmt::format("scale = {}\nrotation = {}\nposition = {}\n", tomlNumber(body.pose.scale.x),
                        tomlTriple(body.pose.rotation), tomlTriple(body.pose.position));
    if (body.motion.clip)
        text += fmt::format("clip = {}\n", clipAsToml(*body.rig, body.rig->indexOf(*body.motion.clip)));
    return text + fmt::format(
                      "\n[[object]]\nname = {}\nshape = \"disc\"\nradius = {}\n"
                      "material = {{ color = {}, reflectivity = {} }}\n",
                      tomlText(floor.name), tomlNumber(floor.meshToObject(0, 0) / 2), tomlColor(floor.material->color),
                      floor.material->reflectivity);
}

}  // namespace

LoadedScene sceneAroundModel(const fs::path& path, Loading& loading, const ModelAlone& alone) {
    const std::optional<UpAxis> up = alone.up;
    std::vector<Object> objects(3);
    objects[jointId].name = toText(path.filename());
    objects[bodyId].name = toText(path.stem());
    // The body's name must differ from the floor's and the joint's.
    if (objects[bodyId].name == "floor" || !path.has_extension()) objects[bodyId].name += " model";
    objects[bodyId].parent = jointId;
    objects[bodyId].partOfModel = true;
    const Model& model = readModel(path, loading);
    objects[bodyId].pose.rotation.x = up == UpAxis::Z ? -90 : 0;
    const std::shared_ptr<const Clip> clip = clipToPlay(model.rig, alone.clip, path);
    objects[bodyId].rig = model.rig;
    objects[bodyId].motion.clip = clip;
    attachModel(objects, bodyId, clip ? model.rigged : model.objects, up ? Matrix{} : model.toUpright);

    // The model is scaled to a radius of 1, and stands on the middle of the floor.
    const Hierarchy unplaced(objects);
    const Bounds bounds = boundsThroughClip(unplaced);
    const double scale = 1 / bounds.radius();
    if (!std::isnormal(scale)) throw std::runtime_error(toText(path) + ": the model has no finite size");
    const Vec3 size = bounds.size() * scale;
    const double hover = size.y < 0.01 ? 0.25
                                       : clearanceOf(unplaced, bodyId, bounds) *
                                             scale;  // a sheet that lay on the floor would have no reflection
    const Point3 feet{bounds.center().x, bounds.low.y, bounds.center().z};
    objects[bodyId].pose.scale = {scale, scale, scale};
    objects[bodyId].pose.position = (origin - feet) * scale + Vec3{0, hover, 0};

    const double height = size.y + hover;
    objects[floorId] = floorOf(std::max(1.7, 2.2 * height));

    Scene scene;
    scene.objects = Hierarchy(std::move(objects));
    scene.background = {0.2F, 0.23F, 0.3F};  // neither a black model nor a white one is lost in it
    scene.ambient = {0.3F, 0.3F, 0.32F};
    const Light keyLight{Source::towards({-0.45, 1, 0.75}), {0.72F, 0.7F, 0.66F}};
    const Light fillLight{
        .source = Source::towards({1, 0.3, 0.3}), .color = {0.2F, 0.22F, 0.26F}, .castsShadows = false};
    scene.lights = {keyLight, fillLight};
    // The picture reaches below the floor, so that it shows the reflection too.
    const Bounds subject{{-size.x / 2.4, -0.7 * height, -size.z / 2.4}, {size.x / 2.4, 1.1 * height, size.z / 2.4}};
    scene.cameras = {stillCamera(framing(subject))};
    scene.chooseCamera(0);

    const UpAxis declaredUp = model.toUpright.axis(2).y > 0.5 ? UpAxis::Z : UpAxis::Y;
    std::string text = textOf(scene, path, !up);
    return {std::move(scene), {}, up.value_or(declaredUp), std::move(text)};
}

}  // namespace mirrorlab
