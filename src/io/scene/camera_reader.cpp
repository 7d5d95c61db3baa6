#include "io/scene/camera_reader.hpp"

#include "io/limits.hpp"
#include "io/scene/motion_reader.hpp"
#include "io/scene/references.hpp"
#include "text/text.hpp"

namespace mirrorlab {

SceneCamera readCamera(const TomlValue& table, ObjectId parent, const Hierarchy& objects, Loading& loading) {
    SceneCamera camera;
    camera.parent = parent;
    camera.motion = readMotion(table, cameraKeyframeKeys, loading);
    if (const auto value = table["up"]) camera.up = value->direction();
    if (const auto value = table["fov"]) camera.fov = {value->number()};
    const auto look = table["look_at"];
    if (look && look->node().is_string())
        camera.subject = objectNamedBy(*look, "'look_at'", objects);
    else if (look)
        camera.target = origin + look->triple();
    const auto position = table["position"];
    if (position) camera.position = origin + position->triple();

    const Camera framed = framing(objects.bounds(), camera.fov);
    camera.focus = framed.focus / 10;
    const bool isCarried = camera.parent != noObject || camera.motion.path;
    if (isCarried) return camera;

    // Whatever the table leaves out is taken from a camera that shows the whole scene.
    if (!look) camera.target = framed.target();
    const Point3 target = camera.target ? *camera.target : objects.objectToWorld(camera.subject).position();
    if (!position) camera.position = target - framed.forward() * framed.focus;
    if (camera.target && !camera.motion.keyframes && looksAtItself(camera.position, target)) {
        const TomlValue culprit = look.value_or(position.value_or(table));
        culprit.fail("the camera looks at itself: 'look_at' must differ from 'position'");
    }
    return camera;
}

std::vector<SceneCamera> readCameras(const TomlValue& file, const Hierarchy& objects, Loading& loading) {
    const std::vector<TomlValue> tables = tablesOf(file, "camera");
    if (tables.empty()) return {stillCamera(framing(objects.bounds()))};
    if (tables.size() > maxCameras)
        tables[maxCameras].fail(fmt::format("the scene has more than the limit of {} cameras", maxCameras));

    std::vector<SceneCamera> cameras;
    for (std::size_t i = 0; i < tables.size(); ++i) {
        const TomlValue table = tables[i].checkedAgainst(cameraKeys);
        cameras.push_back(readCamera(table, carrierOf(table, objects), objects, loading));
        cameras.back().name = uniqueNameOf(tables, i);
    }
    return cameras;
}

std::string nameOfCamera(std::span<const SceneCamera> cameras, std::size_t index) {
    return cameras[index].name.empty() ? fmt::format("camera {}", index + 1) : cameras[index].name;
}

std::size_t findCamera(std::span<const SceneCamera> cameras, const std::string& name) {
    std::map<std::string, std::size_t> indexOfName;
    for (std::size_t i = 0; i < cameras.size(); ++i) indexOfName.emplace(nameOfCamera(cameras, i), i);
    if (indexOfName.contains(name)) return indexOfName.at(name);
    for (std::size_t i = 0; i < cameras.size(); ++i)
        if (name == std::to_string(i + 1)) return i;
    throw std::runtime_error(fmt::format("unknown camera {}{}", inQuotes(name), nearestKey(name, indexOfName)));
}

}  // namespace mirrorlab
