#include "edit/additions.hpp"

#include "cull/ray_cast.hpp"
#include "edit/key_edits.hpp"
#include "edit/object_edits.hpp"
#include "edit/object_names.hpp"
#include "edit/scene_paths.hpp"
#include "edit/short_numbers.hpp"
#include "io/scene/scene_keys.hpp"
#include "io/scene/toml_text.hpp"
#include "text/text.hpp"

namespace mirrorlab {
namespace {

/// From the placement's own axes, in which +z is towards the camera.
Vec3 turnedTo(const Placement& placement, Vec3 v) {
    return allRounded(v * rotationY(Degrees{90.0 * placement.quarterTurns}), 0.01);
}

std::string positionAt(const Placement& placement, Point3 ground, Vec3 offset) {
    return tomlTriple(
        allRounded(ground - origin + turnedTo(placement, offset) * placement.size, fineStepFor(placement.size)));
}

}  // namespace

Placement Placement::inViewOf(const Camera& camera, const Hierarchy& objects) {
    Placement placement{camera.target(), {}, roundSize(camera.focus / 8)};
    placement.quarterTurns =
        static_cast<int>(std::lround(std::atan2(-camera.forward().x, -camera.forward().z) / (pi / 2)));
    const auto isGround = [&](ObjectId id) {
        return std::min(objects.boundsOf(id).size().x, objects.boundsOf(id).size().z) > 3 * placement.size;
    };

    std::optional<RayHit> below = castRay(objects, {placement.middle + Vec3{0, placement.size / 2, 0}, {0, -1, 0}});
    while (below && !isGround(below->object))
        below = castRay(objects, {below->point - Vec3{0, fineStepFor(placement.size), 0}, {0, -1, 0}});
    const double step = placement.size / 10;
    placement.middle = {rounded(placement.middle.x, step),
                        rounded(below ? below->point.y : placement.middle.y, fineStepFor(placement.size)),
                        rounded(placement.middle.z, step)};

    for (const Vec3 offset : {Vec3{}, {-2, 0, 0}, {2, 0, 0}, {-1, 0, 2}, {1, 0, 2}, {}}) {
        placement.free = placement.middle + turnedTo(placement, offset) * placement.size;
        bool isTaken = false;
        for (ObjectId id = 0; id < objects.size(); ++id)
            isTaken |= objects[id].mesh && !isGround(id) &&
                       objects.boundsOf(id).distanceTo(placement.free) < placement.size / 2;
        if (!isTaken) break;
    }
    return placement;
}

std::string newSceneText() {
    return R"(format = 1
ambient = [0.35, 0.35, 0.38]

[sky]
zenith = [0.16, 0.27, 0.5]
horizon = [0.62, 0.68, 0.78]
ground = [0.2, 0.22, 0.27]

[camera]
position = [3, 2.6, 7]
look_at = [0, 0.6, 0]

[[light]]
direction = [0.4, -1, -0.6]
color = [0.7, 0.68, 0.62]

[[object]]
name = "floor"
shape = "rectangle"
size = [8, 8]
material = { checker = [[0.85, 0.85, 0.85], [0.55, 0.58, 0.65]], tiling = 4, reflectivity = 0.4 }
)";
}

void addShape(SceneSource& source, const Hierarchy& objects, const Placement& placement, std::string_view shape) {
    constexpr std::array colors{"[0.85, 0.3, 0.25]", "[0.95, 0.7, 0.25]", "[0.25, 0.65, 0.55]", "[0.3, 0.5, 0.9]"};
    const std::size_t place = source.countAt(top() / "object");
    const bool isFlat = shape == "rectangle" || shape == "disc" || shape == "polygon";
    const double height = isFlat || shape == "torus" ? 0.2 : 0.5;
    Entries entries{{"name", tomlText(UnusedNames(objects).take(std::string(shape)))},
                    {"shape", tomlText(shape)},
                    {"position", positionAt(placement, placement.free, {0, height, 0})}};
    if (placement.size != 1) entries.push_back({"scale", tomlNumber(placement.size)});
    entries.push_back({"material", inlineTable({{"color", colors[place % colors.size()]}})});
    source.append("object", {entries});
    setKey(source, top() / "object" / place, "shape", tomlText(shape));
}

void addWallMirror(SceneSource& source, const Hierarchy& objects, const Placement& placement) {
    source.append("object", {{{"name", tomlText(UnusedNames(objects).take("mirror"))},
                              {"shape", tomlText("rectangle")},
                              {"size", tomlList(std::array{rounded(4 * placement.size, placement.size / 10),
                                                           rounded(2.6 * placement.size, placement.size / 10)})},
                              {"rotation", tomlTriple({90, 90.0 * placement.quarterTurns, 0})},
                              {"position", positionAt(placement, placement.middle, {0, 1.3, -2})},
                              {"material", "{ color = [0.1, 0.35, 0.35], reflectivity = 0.85 }"}}});
}

void addModel(SceneSource& source, const Hierarchy& objects, const fs::path& file) {
    source.append("object", {{{"name", tomlText(UnusedNames(objects).take(toText(file.stem())))},
                              {"model", tomlPath(pathFrom(source.home(), file))},
                              {"upright", "true"}}});
}

void standOn(SceneSource& source, const Hierarchy& objects, ObjectId id, const Placement& placement) {
    const Bounds& bounds = objects.tree().nodeOf(id).whole;
    const double wanted = 1.2 * placement.size / bounds.radius();
    const double scale = rounded(wanted, 100 * fineStepFor(wanted));
    Pose pose;
    pose.scale = {scale, scale, scale};
    pose.position = placement.free - origin - Vec3{bounds.center().x, bounds.low.y, bounds.center().z} * scale;
    writePose(source, addressOf(objects, id), objects[id].pose, pose, fineStepFor(placement.size));
}

void addLight(SceneSource& source, const Placement& placement, LightKind kind) {
    writeDefaultLight(source);
    Entries entries;
    if (kind != LightKind::Sun) entries.push_back({"position", positionAt(placement, placement.middle, {1, 2.2, 1})});
    if (kind != LightKind::Lamp) entries.push_back({"direction", tomlTriple(turnedTo(placement, {-1, -2, -1}))});
    if (kind != LightKind::Sun)
        entries.push_back({"falloff", tomlNumber(rounded(4 * placement.size, placement.size / 10))});
    entries.push_back({"color", kind == LightKind::Sun ? "[0.3, 0.3, 0.3]" : "[0.9, 0.75, 0.5]"});
    source.append("light", {entries});
}

void writeCamera(SceneSource& source, const Camera& camera) {
    const Address table = top() / "camera";
    const double step = fineStepFor(camera.focus);
    source.setTriple(table / "position", allRounded(camera.eye() - origin, step));
    source.setTriple(table / "look_at", allRounded(camera.target() - origin, step));
    const Vec3 up = camera.viewToWorld().axis(1);
    const Vec3 upWithoutRoll = lookAt(camera.eye(), camera.target()).viewToWorld().axis(1);
    if (length(up - upWithoutRoll) < 1e-4)
        source.remove(table / "up");
    else
        source.setTriple(table / "up", allRounded(up, 1e-4));
}

}  // namespace mirrorlab
