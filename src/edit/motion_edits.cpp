#include "edit/motion_edits.hpp"

#include "edit/key_edits.hpp"
#include "edit/object_edits.hpp"
#include "edit/object_names.hpp"
#include "edit/short_numbers.hpp"
#include "io/scene/camera_reader.hpp"
#include "io/scene/toml_text.hpp"

namespace mirrorlab {
namespace {

/// Its position, rotation and scale, in that order.
Entries keysOfPose(const Pose& given, double step) {
    const Pose pose = withoutSteps(given);
    const Vec3 scale = allRounded(pose.scale, fineStepFor(length(pose.scale) > 0 ? length(pose.scale) : 1));
    const bool isEven = scale.x == scale.y && scale.y == scale.z;
    return {{"position", tomlTriple(allRounded(pose.position, step))},
            {"rotation", tomlTriple(allRounded(pose.rotation, 0.01))},
            {"scale", isEven ? tomlNumber(scale.x) : tomlTriple(scale)}};
}

/// A view in the numbers that a camera's table needs for it.
struct ViewInParent {
    Vec3 position;
    Vec3 target;
};

ViewInParent viewInParentOf(const SceneCamera& camera, const Hierarchy& objects, const Camera& view) {
    const Matrix worldToParent = inverse(camera.parentToWorld(objects));
    const Vec3 onPath = camera.motion.path ? camera.motion.onPath(objects.seconds()).position : Vec3{};
    const double step = fineStepFor(view.focus * maxStretch(worldToParent));
    return {allRounded(view.eye() * worldToParent - origin - onPath, step),
            allRounded(view.target() * worldToParent - origin, step)};
}

void writeUp(SceneSource& source, const Address& table, const Camera& camera) {
    // Many vectors would serve as `up`. The one that is nearest to the vertical keeps that axis when the file is read.
    const Vec3 right = camera.viewToWorld().axis(0);
    const Vec3 viewUp = camera.viewToWorld().axis(1);
    const Vec3 nearVertical = camera.vertical - right * dot(camera.vertical, right);
    const Vec3 up = dot(nearVertical, viewUp) > 0.01 ? nearVertical : viewUp;

    const Camera byDefault = lookAt(camera.eye(), camera.target());
    if (camera.vertical == byDefault.vertical && length(viewUp - byDefault.viewToWorld().axis(1)) < 1e-4)
        source.remove(table / "up");
    else
        source.setTriple(table / "up", allRounded(up, 1e-4));
}

}  // namespace

void writeKeyframe(SceneSource& source, const Address& table, double time, const Entries& keys) {
    const Address list = table / "keyframes";
    Entries keyframe{{"time", tomlNumber(time)}};
    keyframe.insert(keyframe.end(), keys.begin(), keys.end());
    const std::size_t count = source.countAt(list);
    if (count == 0) {
        source.set(list, "[\n    " + inlineTable(keyframe) + ",\n]");
        return;
    }

    const auto timeAt = [&](std::size_t place) { return source.numbersAt(list / place / "time").at(0); };
    std::size_t earlier = 0;  // how many are not later than this one
    while (earlier < count && timeAt(earlier) <= time) ++earlier;
    if (earlier > 0 && timeAt(earlier - 1) == time)
        for (const Entry& key : keys) source.set(list / (earlier - 1) / key.key, key.value);
    else
        source.insertInto(list, earlier, keyframe);
}

void keyPose(SceneSource& source, const Address& table, double time, const Pose& pose, double step) {
    writeKeyframe(source, table, time, keysOfPose(pose, step));
}

void writeKeyedPose(SceneSource& source, const Hierarchy& objects, ObjectId id, double time, const Pose& pose,
                    double step) {
    const Object& object = objects[id];
    const Keyframes& keyframes = *object.motion.keyframes;
    const Entries all = keysOfPose(pose, step);
    Entries keyed;
    Pose own = withoutSteps(pose);
    if (!keyframes.position.empty()) {
        keyed.push_back(all[0]);
        own.position = object.pose.position;
    }
    if (!keyframes.rotation.empty()) {
        keyed.push_back(all[1]);
        own.rotation = object.pose.rotation;
    }
    if (!keyframes.scale.empty()) {
        keyed.push_back(all[2]);
        own.scale = object.pose.scale;
    }
    writePose(source, addressOf(objects, id), object.pose, own, step);
    if (!keyed.empty()) writeKeyframe(source, addressOf(objects, id), time, keyed);
}

void writeCamera(SceneSource& source, const Scene& scene, std::size_t index, const Camera& view) {
    const SceneCamera& camera = scene.cameras[index];
    const Address table = addressOfCamera(source, index);
    const ViewInParent local = viewInParentOf(camera, scene.objects, view);
    source.setTriple(table / "position", local.position);
    if (camera.subject == noObject) source.setTriple(table / "look_at", local.target);
    if (camera.parent == noObject) writeUp(source, table, view);
}

void keyView(SceneSource& source, const Scene& scene, std::size_t index, double time, const Camera& view) {
    const SceneCamera& camera = scene.cameras[index];
    const ViewInParent local = viewInParentOf(camera, scene.objects, view);
    Entries keys{{"position", tomlTriple(local.position)}};
    if (camera.subject == noObject) keys.push_back({"look_at", tomlTriple(local.target)});
    writeKeyframe(source, addressOfCamera(source, index), time, keys);
}

void addCamera(SceneSource& source, const Scene& scene, const Camera& view) {
    if (!source.has(top() / "camera")) writeCamera(source, scene, 0, scene.camera);  // the scene still opens as it did
    std::vector<std::string> names{"camera"};
    for (std::size_t i = 0; i < scene.cameras.size(); ++i) names.push_back(nameOfCamera(scene.cameras, i));
    const ViewInParent local = viewInParentOf({}, scene.objects, view);

    source.makeListOf("camera");
    source.append("camera", {{{"name", tomlText(UnusedNames(names).take("camera"))},
                              {"position", tomlTriple(local.position)},
                              {"look_at", tomlTriple(local.target)},
                              {"fov", tomlNumber(view.fov.value)}}});
    writeUp(source, addressOfCamera(source, source.countAt(top() / "camera") - 1), view);
}

}  // namespace mirrorlab
