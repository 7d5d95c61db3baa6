#include "game/level.hpp"

#include "io/scene/camera_reader.hpp"
#include "io/scene/scene_text.hpp"
#include "text/text.hpp"

namespace mirrorlab {
namespace {

/// One of the tables in a list such as [[object]]. It keeps the whole file alive.
KeyTable tableIn(const std::shared_ptr<toml::table>& file, std::string_view list, std::size_t index) {
    const auto node = (*file)[list];
    toml::table* table = node.is_array() ? node[index].as_table() : node.as_table();
    return table != nullptr ? KeyTable({file, table}) : KeyTable();
}

void hangOn(ObjectId carrier, Recipe& recipe, const Hierarchy& objects, std::span<const Slot> slots) {
    if (carrier == noObject) return;
    recipe.parent = slots[carrier];
    // A light's `parent` may name a part, as in "car/Door".
    const std::string& joint = objects[carrier].partName;
    if (!joint.empty() && !recipe.keys.has("joint")) recipe.keys.set("joint", joint);
}

Recipe recipeOfObject(ObjectId id, const Hierarchy& objects, const std::shared_ptr<toml::table>& file) {
    const Object& object = objects[id];
    const bool isCopy = object.original != noObject;
    Recipe recipe{.name = object.name, .pose = object.pose};
    recipe.keys = tableIn(file, "object", isCopy ? object.original : id);
    if (isCopy) recipe.originalsName = objects[object.original].name;
    recipe.shiftCopy(object.jointToParent.axis(3), object.motion);
    return recipe;
}

}  // namespace

void Recipe::shiftCopy(Vec3 by, const Motion& motion) {
    // A program expects a copy's position to say where that copy is.
    if (motion.keyframes && !motion.keyframes->position.empty())
        offset *= translation(by);
    else
        pose.position += by;
}

Level levelOf(LoadedScene loaded) {
    const auto file = std::make_shared<toml::table>(parseSceneText(loaded.text, loaded.home));
    Level level;
    level.loaded = std::move(loaded);
    const Scene& scene = level.loaded.scene;
    const Hierarchy& objects = scene.objects;

    auto scenery = std::make_shared<toml::table>();
    for (const auto& [key, value] : *file)
        if (key != "object" && key != "light" && key != "camera") scenery->insert(key, value);
    level.scenery = KeyTable(scenery);

    std::vector<Slot> slots(objects.size());  // a part has that of its whole
    for (const ObjectId id : objects.family(noObject)) {
        if (objects[id].partOfModel) {
            slots[id] = slots[objects[id].parent];
            continue;
        }
        slots[id] = static_cast<Slot>(level.entities.size());
        level.entities.push_back(recipeOfObject(id, objects, file));
        level.objects.push_back(id);
        hangOn(objects[id].parent, level.entities.back(), objects, slots);
    }

    const toml::array* lights = (*file)["light"].as_array();
    for (std::size_t i = 0; lights != nullptr && i < lights->size(); ++i) {
        const Light& light = scene.lights[i];
        Recipe recipe{EntityKind::Light, light.name.empty() ? fmt::format("light {}", i + 1) : light.name};
        recipe.keys = tableIn(file, "light", i);
        if (light.source.isPoint()) recipe.pose.position = light.source.xyz;
        hangOn(light.parent, recipe, objects, slots);
        level.entities.push_back(std::move(recipe));
    }
    for (std::size_t i = 0; i < scene.cameras.size(); ++i) {
        Recipe recipe{EntityKind::Camera, nameOfCamera(scene.cameras, i)};
        recipe.keys = tableIn(file, "camera", i);
        recipe.pose.position = scene.cameras[i].position - origin;
        hangOn(scene.cameras[i].parent, recipe, objects, slots);
        level.entities.push_back(std::move(recipe));
    }
    return level;
}

}  // namespace mirrorlab
