// What it means to set a key.
#include "game/live_scene.hpp"
#include "io/scene/light_reader.hpp"
#include "text/text.hpp"

namespace mirrorlab {
namespace {

bool isFinite(const KeyValue& given) {
    if (const auto* number = std::get_if<double>(&given.value)) return std::isfinite(*number);
    const auto* list = std::get_if<std::vector<KeyValue>>(&given.value);
    return list == nullptr || std::all_of(list->begin(), list->end(), [](const KeyValue& v) { return isFinite(v); });
}

void requireFinite(const std::string& key, const KeyValue& value) {
    if (!isFinite(value)) throw std::runtime_error(inQuotes(key) + " is set to a number that is not finite");
}

const std::string& textOf(const std::string& key, const KeyValue& value) {
    const auto* text = std::get_if<std::string>(&value.value);
    if (text == nullptr || text->empty()) throw std::runtime_error(inQuotes(key) + " must be a name in quotes");
    return *text;
}

/// A table may have only one of some keys. The one that is set last takes the other's place.
void eraseRivalOf(std::string_view key, KeyTable& keys) {
    constexpr std::array<std::array<std::string_view, 2>, 5> rivals{{{"shape", "model"},
                                                                     {"material.texture", "material.checker"},
                                                                     {"sky.image", "sky.zenith"},
                                                                     {"sky.image", "sky.horizon"},
                                                                     {"sky.image", "sky.ground"}}};
    for (const auto& [one, other] : rivals) {
        if (key == one) keys.erase(other);
        if (key == other) keys.erase(one);
    }
}

}  // namespace

void LiveScene::set(Slot slot, const std::string& key, const KeyValue& value) {
    requireFinite(key, value);
    Record& record = records_[slot];
    const bool isObject = record.kind == EntityKind::Object;
    if (key == "name") return rename(slot, textOf(key, value));
    if (key == "parent")
        return setParent(slot, slotOf(entityAt(find(textOf(key, value))), EntityKind::Object, "'parent'"));
    if (isObject && (key == "position" || key == "rotation" || key == "scale")) return setPoseKey(slot, key, value);

    if (key.starts_with("material.")) copyNamedMaterial(record);
    if (!record.keys.set(key, value)) return;
    eraseRivalOf(key, record.keys);
    if (key == "clip" || key == "model" || key == "shape") record.clipStart = nullptr;
    if (isObject && (key == "repeat" || key == "spacing")) {
        record.needsCopies = true;
        waitingForCopies_.push_back(slot);
    }
    noteChanged(slot);

    if (key == "model" && isObject && !modelsRead_.contains(textOf(key, value))) {
        modelsRead_.insert(textOf(key, value));
        readSurroundings();
        setup_.callOnLargeStack([&] { settleObject(slot); });
    }
}

void LiveScene::set(const std::string& key, const KeyValue& value) {
    requireFinite(key, value);
    const std::size_t dot = key.find('.');
    const std::string table = key.substr(0, dot);
    if (table == "object" || table == "format")
        throw std::runtime_error(inQuotes(key) + " cannot be set on the game; find the object, and set its key");
    if (table == "camera" || table == "light") {
        if (dot == std::string::npos) throw std::runtime_error(fmt::format("name a key, as in '{}.position'", table));
        if (table == "light" && lights_.empty())  // the default sun becomes a light like any other
            set(add("light"), "color", {defaultLightColor.r, defaultLightColor.g, defaultLightColor.b});
        const std::size_t camera = std::min(scene_.chosenCamera(), cameras_.size() - 1);
        set(table == "light" ? lights_.front() : cameras_[camera], key.substr(dot + 1), value);
        return;
    }

    if (!scenery_.set(key, value)) return;
    eraseRivalOf(key, scenery_);
    stale_.scenery = true;
    if (table == "material") stale_.materials = true;
    if (table == "sky" || table == "environment") stale_.skies = true;
    ++revision_;
}

void LiveScene::setPoseKey(Slot slot, const std::string& key, const KeyValue& value) {
    Record oneKey{{.name = records_[slot].name}};
    oneKey.keys.set(key, value);
    Pose pose = readPose(tableOf(oneKey, objectKeys), records_[slot].pose);
    if (key == "rotation") pose.steps = {};
    setPose(slot, pose);
}

void LiveScene::rename(Slot slot, const std::string& name) {
    const std::string old = records_[slot].name;
    if (name == old) return;
    if (slotOfName_.contains(name))
        throw std::runtime_error(fmt::format("duplicate name {}: another entity already has it", inQuotes(name)));
    for (const Slot camera : cameras_) {
        KeyTable& keys = records_[camera].keys;
        if (keys.table()["look_at"] == old) keys.set("look_at", name);
    }
    releaseName(slot);
    takeName(slot, name);
    records_[slot].originalsName.clear();
    noteChanged(slot);
}

/// An object that uses a named material gets its own copy, so that a change is for that object alone.
void LiveScene::copyNamedMaterial(Record& record) const {
    const auto* name = record.keys.table()["material"].as_string();
    if (name == nullptr) return;
    const toml::table* named = scenery_.table()["material"][name->get()].as_table();
    if (named == nullptr) throw std::runtime_error("unknown material " + inQuotes(name->get()));
    record.keys.setTable("material", *named);
}

void LiveScene::play(Slot slot, const std::string& clip) {
    settle();
    const Object& object = scene_.objects[records_[slot].object];
    std::shared_ptr<const ClipStart> start;
    if (object.rig) start = std::make_shared<ClipStart>(object.motion.startAt(scene_.objects.seconds(), *object.rig));
    records_[slot].keys.set("clip", clip);
    records_[slot].clipStart = start;
    noteChanged(slot);
    settle();
}

}  // namespace mirrorlab
