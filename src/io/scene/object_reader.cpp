#include "io/scene/object_reader.hpp"

#include <unordered_map>

#include "io/limits.hpp"
#include "io/model/model_file.hpp"
#include "io/scene/frame_reader.hpp"
#include "io/scene/material_assigner.hpp"
#include "io/scene/repeats.hpp"
#include "io/scene/shape_reader.hpp"
#include "text/text.hpp"

namespace mirrorlab {
namespace {

void readPlacement(const TomlValue& table, Object& object) {
    if (const auto value = table["scale"]) {
        const Vec3 scale = value->tripleOrOne();
        if (scale.x == 0 || scale.y == 0 || scale.z == 0)
            value->fail("'scale' must not be zero: that would squash the object to nothing");
        object.pose.scale = scale;
    }
    if (const auto value = table["rotation"]) object.pose.rotation = value->triple();
    if (const auto value = table["position"]) object.pose.position = value->triple();
    if (const auto value = table["spin"]) object.motion.spin = value->triple();
    if (const auto value = table["swing"]) object.motion.swing = value->triple();
    if (const auto value = table["period"]) object.motion.period = value->number();
}

bool standsUpright(const TomlValue& table) {
    const auto value = table["upright"];
    return value && value->boolean();
}

/// An object that has no name is called after this: "box", "knight" for knight.obj, or "group".
std::string kindOfObject(const TomlValue& table) {
    if (const auto shape = table["shape"]) return shape->text();
    if (const auto model = table["model"]) return toText(toPath(model->text()).stem());
    return "group";
}

class ObjectReader {
public:
    ObjectReader(const TomlValue& file, Shading shading, Loading& loading)
        : materials_(file, shading, loading), frames_(shading, loading), loading_(loading) {
        if (const auto list = file["object"]) tables_ = list->list("a list of tables, each headed [[object]]");
        if (tables_.size() > maxObjects)
            tables_[maxObjects].fail(fmt::format("the scene has {} objects, and the limit is {}",
                                                 withCommas(tables_.size()), withCommas(maxObjects)));
    }

    Hierarchy read() {
        objects_.resize(tables_.size());
        const auto count = static_cast<ObjectId>(tables_.size());
        // A parent may stand later in the file than its child, so all names are read first.
        for (ObjectId id = 0; id < count; ++id) readName(id);
        for (ObjectId id = 0; id < count; ++id) readParent(id);
        checkAncestry();

        // The copies are counted before any is made: too many would fill the memory.
        for (ObjectId id = 0; id < count; ++id)
            if (const auto repeat = readRepeat(tables_[id], id, loading_)) repeats_.push_back(*repeat);
        checkCopies(maxObjects);
        for (ObjectId id = 0; id < count; ++id) readBody(id);
        checkCopies(maxObjectsWithModelParts);
        appendCopies(objects_, repeats_);

        Hierarchy hierarchy(std::move(objects_));
        for (ObjectId id = 0; id < count; ++id) checkScale(hierarchy, id);
        return hierarchy;
    }

private:
    void readName(ObjectId id) {
        tables_[id] = tables_[id].checkedAgainst(objectKeys);
        const auto name = tables_[id]["name"];
        if (!name) {
            objects_[id].name = fmt::format("{} {}", kindOfObject(tables_[id]), id + 1);
            return;
        }
        objects_[id].name = name->text();
        const auto [first, isNew] = idOfName_.emplace(objects_[id].name, id);
        if (!isNew)
            name->fail(fmt::format("duplicate name {}: the object at {} already has it", inQuotes(objects_[id].name),
                                   tables_[first->second].where()));
    }

    void readParent(ObjectId id) {
        const auto parent = tables_[id]["parent"];
        if (!parent) return;
        const auto found = idOfName_.find(parent->text());
        if (found == idOfName_.end())
            parent->fail(fmt::format("unknown parent {}: no object has that name{}", inQuotes(parent->text()),
                                     nearestKey(parent->text(), idOfName_)));
        objects_[id].parent = found->second;
    }

    /// Refuses a cycle of parents, and a hierarchy that is too deep. Each object is visited only once.
    void checkAncestry() const {
        constexpr std::size_t unknown = 0;
        constexpr std::size_t beingFollowed = ~std::size_t{0};
        std::vector<std::size_t> depths(objects_.size(), unknown);
        for (ObjectId start = 0; start < objects_.size(); ++start) {
            // Climb to the top, or to an object whose depth is known. Meeting this climb's own trail means a cycle.
            std::vector<ObjectId> chain;
            ObjectId id = start;
            while (id != noObject && depths[id] == unknown) {
                depths[id] = beingFollowed;
                chain.push_back(id);
                id = objects_[id].parent;
            }
            if (id != noObject && depths[id] == beingFollowed)
                failAt(id, "parent",
                       fmt::format("{} is its own ancestor: its parents form a cycle", inQuotes(objects_[id].name)));

            // Come down again, and note each depth on the way.
            std::size_t depth = id == noObject ? 0 : depths[id];
            std::reverse(chain.begin(), chain.end());
            for (const ObjectId link : chain) {
                ++depth;
                depths[link] = depth;
                if (depth > maxDepth)
                    failAt(link, "parent", "the hierarchy is deeper than the limit of " + withCommas(maxDepth));
            }
        }
    }

    void checkCopies(std::size_t limit) const {
        if (repeats_.empty() || countWithCopies(objects_, repeats_) <= static_cast<double>(limit)) return;
        const auto largest = std::max_element(repeats_.begin(), repeats_.end(),
                                              [](const Repeat& a, const Repeat& b) { return a.total() < b.total(); });
        failAt(largest->object, "repeat",
               fmt::format("with its copies, the scene passes the limit of {} objects", withCommas(limit)));
    }

    void readBody(ObjectId id) {
        const TomlValue& table = tables_[id];
        readPlacement(table, objects_[id]);
        readShape(table, objects_[id], tori_, loading_);
        const auto firstPart = static_cast<ObjectId>(objects_.size());
        if (const auto model = table["model"]) {
            if (table["shape"]) model->fail("an object has either a 'shape' or a 'model', not both");
            const Model* loaded = modelIfReadable(*model);
            if (loaded == nullptr) return;
            attachModel(objects_, id, loaded->objects, standsUpright(table) ? loaded->toUpright : Matrix{});
        } else if (standsUpright(table)) {
            loading_.warnings.add(table.where() + ": 'upright' does nothing on an object without a 'model'");
        }

        materials_.assignMaterials(table, readParts(table, firstPart), objects_, id, firstPart);
        if (auto frame = frames_.read(table, objects_[id], id)) objects_.push_back(std::move(*frame));
        if (objects_.size() > maxObjectsWithModelParts)
            failAt(id, "model",
                   fmt::format("with the parts of its models and mirrors, the scene passes the limit of {} objects",
                               withCommas(maxObjectsWithModelParts)));
    }

    PartTables readParts(const TomlValue& table, ObjectId firstPart) {
        PartTables tables;
        const auto parts = table["parts"];
        if (!parts) return tables;
        std::unordered_map<std::string, ObjectId> idOfPart;
        for (ObjectId part = firstPart; part < objects_.size(); ++part) idOfPart[objects_[part].partName] = part;
        for (const auto& [name, given] : parts->entries()) {
            const TomlValue keys = given.checkedAgainst(partKeys);
            const auto found = idOfPart.find(std::string(name));
            if (found != idOfPart.end()) {
                readPlacement(keys, objects_[found->second]);
                tables.emplace(found->second, keys);
            } else {
                loading_.warnings.add(fmt::format("{}: the model has no part named {}{}", given.where(), inQuotes(name),
                                                  nearestKey(name, idOfPart)));
            }
        }
        return tables;
    }

    /// Null if it cannot be read, and that is tolerated.
    const Model* modelIfReadable(const TomlValue& value) {
        try {
            return &modelNamed(value);
        } catch (const std::runtime_error& error) {
            if (!loading_.toleratesMissingModels) throw;
            loading_.warnings.add(error.what());
            return nullptr;
        }
    }

    const Model& modelNamed(const TomlValue& value) {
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

    /// Each scale in a hierarchy may be in range, and their product still be too large or too small for GL's floats.
    void checkScale(const Hierarchy& hierarchy, ObjectId id) const {
        constexpr double largest = 1e15;
        const Matrix toWorld = hierarchy.meshToWorld(id);
        const Bounds& bounds = hierarchy.tree().nodeOf(id).own;
        const bool scaleFits = std::isnormal(determinant(toWorld)) && maxStretch(toWorld) < largest &&
                               maxStretch(inverse(toWorld)) < largest;
        const bool positionFits = bounds.empty() || bounds.farthestFrom(origin) < largest;
        if (!scaleFits || !positionFits)
            failAt(id, "scale",
                   fmt::format("with its parents' scales, {} is too large or too small to draw",
                               inQuotes(hierarchy[id].name)));
    }

    /// Fails at the line of that key, or at the object's first line if it has no such key.
    [[noreturn]] void failAt(ObjectId id, std::string_view key, const std::string& cause) const {
        tables_[id][key].value_or(tables_[id]).fail(cause);
    }

    MaterialAssigner materials_;
    FrameReader frames_;
    Loading& loading_;
    TorusMeshes tori_;
    std::vector<Repeat> repeats_;
    std::vector<TomlValue> tables_;
    std::vector<Object> objects_;
    std::unordered_map<std::string, ObjectId> idOfName_;
};

}  // namespace

Hierarchy readObjects(const TomlValue& file, Shading shading, Loading& loading) {
    return ObjectReader(file, shading, loading).read();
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

}  // namespace mirrorlab
