#include "io/scene/body_reader.hpp"

#include "io/model/model_file.hpp"
#include "io/scene/motion_reader.hpp"
#include "text/text.hpp"

namespace mirrorlab {
namespace {

bool standsUpright(const TomlValue& table) {
    const auto value = table["upright"];
    return value && value->boolean();
}

/// Whether a table's `parts` key does more than give materials.
bool placesParts(const TomlValue& table) {
    const auto parts = table["parts"];
    if (!parts) return false;
    for (const auto& [name, keys] : parts->entries())
        for (const auto& [key, value] : keys.entries())
            if (key != "material") return true;
    return false;
}

}  // namespace

Pose readPose(const TomlValue& table, Pose pose) {
    if (const auto value = table["scale"]) {
        pose.scale = value->tripleOrOne();
        if (pose.scale.x == 0 || pose.scale.y == 0 || pose.scale.z == 0)
            value->fail("'scale' must not be zero: that would squash the object to nothing");
    }
    if (const auto value = table["rotation"]) pose.rotation = value->triple();
    if (const auto value = table["position"]) pose.position = value->triple();
    return pose;
}

void attachModel(std::vector<Object>& objects, ObjectId owner, std::span<const Object> model,
                 const Matrix& modelToOwner) {
    objects[owner].mesh = model.front().mesh;
    objects[owner].meshToObject = model.front().meshToObject * modelToOwner;
    objects[owner].material = model.front().material;
    objects[owner].materialName = model.front().materialName;

    // The owner takes the place of the model's root, which has index 0. Part 1 becomes the next object in the list.
    const auto shift = static_cast<ObjectId>(objects.size() - 1);
    for (Object part : model.subspan(1)) {
        if (part.parent == 0) {
            part.jointToParent *= modelToOwner;
            part.parent = owner;
        } else {
            part.parent += shift;
        }
        part.name = objects[owner].name + '/' + part.partName;
        part.partOfModel = true;
        objects.push_back(std::move(part));
    }
}

void BodyReader::read(const TomlValue& table, std::vector<Object>& objects, ObjectId id, Facts facts) {
    readPlacement(table, objects[id]);
    readShape(table, objects[id], tori_, loading_);

    const Model* model = objects[id].mesh ? nullptr : facts.ownModel;
    if (const auto name = table["model"]) {
        if (table["shape"]) name->fail("an object has either a 'shape' or a 'model', not both");
        model = modelIfReadable(*name);
        if (model == nullptr) return;
    }

    const auto firstPart = static_cast<ObjectId>(objects.size());
    const auto clip = table["clip"];
    if (model != nullptr) {
        const bool moves = clip || placesParts(table) || facts.carriesOnJoint;
        attachModel(objects, id, moves ? model->rigged : model->objects,
                    standsUpright(table) ? model->toUpright : Matrix{});
        objects[id].rig = model->rig;
        if (clip) objects[id].motion.clip = readClip(*clip, model->rig);
    } else if (clip) {
        clip->fail("'clip' plays a model's own animation, and this object has no 'model'");
    } else if (standsUpright(table)) {
        loading_.warnings.add(table.where() + ": 'upright' does nothing on an object without a 'model'");
    }

    materials_.assignMaterials(table, readParts(table, objects, firstPart), objects, id, firstPart);
    if (auto frame = frames_.read(table, objects[id], id)) objects.push_back(std::move(*frame));
}

void BodyReader::forgetUnused() {
    materials_.forgetUnused();
    frames_.forgetUnused();
    eraseUnused(tori_);
}

void BodyReader::readPlacement(const TomlValue& table, Object& object) {
    object.pose = readPose(table, object.pose);
    object.motion = readMotion(table, keyframeKeys, loading_);
}

PartTables BodyReader::readParts(const TomlValue& table, std::vector<Object>& objects, ObjectId firstPart) {
    PartTables tables;
    const auto parts = table["parts"];
    if (!parts) return tables;
    std::map<std::string_view, ObjectId> idOfPart;
    for (ObjectId part = firstPart; part < objects.size(); ++part) idOfPart[objects[part].partName] = part;

    for (const auto& [name, given] : parts->entries()) {
        const TomlValue keys = given.checkedAgainst(partKeys);
        const auto found = idOfPart.find(name);
        if (found != idOfPart.end()) {
            readPlacement(keys, objects[found->second]);
            tables.emplace(found->second, keys);
        } else {
            loading_.warnings.add(fmt::format("{}: the model has no part named {}{}", given.where(), inQuotes(name),
                                              nearestKey(name, idOfPart)));
        }
    }
    return tables;
}

const Model* BodyReader::modelIfReadable(const TomlValue& value) {
    try {
        return &modelNamed(value);
    } catch (const std::runtime_error& error) {
        if (!loading_.toleratesMissingModels) throw;
        loading_.warnings.add(error.what());
        return nullptr;
    }
}

const Model& BodyReader::modelNamed(const TomlValue& value) {
    const auto path = loading_.sceneFile(value.text(), value.file().parent_path(), value.where());
    if (!path)
        value.fail(fmt::format("cannot find the model {}; its path starts from the scene file's folder",
                               inQuotes(value.text())));
    try {
        return readModel(*path, loading_);
    } catch (const std::runtime_error& error) {
        value.fail(error.what());
    }
}

}  // namespace mirrorlab
