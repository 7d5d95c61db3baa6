#include "edit/additions.hpp"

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

std::string positionAt(const Placement& placement, Point3 ground, Vec3 offset) {
    return tomlTriple(
        allRounded(ground - origin + placement.turned(offset) * placement.size, fineStepFor(placement.size)));
}

}  // namespace

void addShape(SceneSource& source, const Hierarchy& objects, const Placement& placement, std::string_view shape) {
    constexpr std::array colors{"[0.85, 0.3, 0.25]", "[0.95, 0.7, 0.25]", "[0.25, 0.65, 0.55]", "[0.3, 0.5, 0.9]"};
    const std::size_t place = source.countAt(top() / "object");
    const bool isFlat = shape == "rectangle" || shape == "disc" || shape == "polygon";
    double height = 0.5;
    if (shape == "torus") height = 0.2;
    if (isFlat) height = 0.01;  // just clear of z-fighting
    Entries entries{{"name", tomlText(UnusedNames(objects).take(std::string(shape)))},
                    {"shape", tomlText(shape)},
                    {"position", positionAt(placement, placement.free, {0, height, 0})}};
    if (placement.size != 1) entries.push_back({"scale", tomlNumber(placement.size)});
    entries.push_back({"material", inlineTable({{"color", colors[place % colors.size()]}})});
    source.append("object", {entries});
    setKey(source, top() / "object" / place, "shape", tomlText(shape));
}

void addWallMirror(SceneSource& source, const Hierarchy& objects, const Placement& placement) {
    const double step = placement.size / 100;
    const double frame = rounded(0.1 * placement.size, step);
    double height = 2.4 * placement.size;
    Point3 foot = placement.middle + placement.turned({0, 0, -2}) * placement.size;
    if (placement.wall) {
        height = std::min(height, 0.65 * placement.wall->height);
        foot = placement.wall->foot + placement.turned({0, 0, 1}) * (frame / 5);
        foot.y += 0.1 * placement.wall->height;
    }
    foot.y += frame + height / 2;
    source.append("object", {{{"name", tomlText(UnusedNames(objects).take("mirror"))},
                              {"shape", tomlText("rectangle")},
                              {"size", tomlList(std::array{rounded(1.5 * height, step), rounded(height, step)})},
                              {"frame", tomlNumber(frame)},
                              {"rotation", tomlTriple({90, 90.0 * placement.quarterTurns, 0})},
                              {"position", positionAt(placement, foot, {})},
                              {"material", "{ color = [0.55, 0.7, 0.72], reflectivity = 0.85 }"}}});
}

void addModel(SceneSource& source, const Hierarchy& objects, const fs::path& file, const fs::path& shippedFolder) {
    source.append("object", {{{"name", tomlText(UnusedNames(objects).take(toText(file.stem())))},
                              {"model", tomlPath(nameFrom(source.home(), file, shippedFolder))},
                              {"upright", "true"}}});
}

void standOn(SceneSource& source, const Hierarchy& objects, ObjectId id, const Placement& placement) {
    const Bounds bounds = closeBoundsOf(objects, id);
    const double wanted = 1.2 * placement.size / bounds.radius();
    const double scale = rounded(wanted, 100 * fineStepFor(wanted));
    Pose pose;
    pose.scale = {scale, scale, scale};
    pose.position = placement.free - origin -
                    Vec3{bounds.center().x, bounds.low.y - clearanceOf(objects, id, bounds), bounds.center().z} * scale;
    writePose(source, addressOf(objects, id), objects[id].pose, pose, fineStepFor(placement.size));
}

void addLight(SceneSource& source, const Placement& placement, LightKind kind) {
    writeDefaultLight(source);
    Entries entries;
    if (kind != LightKind::Sun) entries.push_back({"position", positionAt(placement, placement.middle, {1, 2.2, 1})});
    if (kind != LightKind::Lamp) entries.push_back({"direction", tomlTriple(placement.turned({-1, -2, -1}))});
    if (kind != LightKind::Sun)
        entries.push_back({"falloff", tomlNumber(rounded(4 * placement.size, placement.size / 10))});
    entries.push_back({"color", kind == LightKind::Sun ? "[0.3, 0.3, 0.3]" : "[0.9, 0.75, 0.5]"});
    source.append("light", {entries});
}

}  // namespace mirrorlab
