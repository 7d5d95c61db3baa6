#include "edit/object_edits.hpp"

#include <algorithm>
#include <map>

#include "edit/object_names.hpp"
#include "edit/short_numbers.hpp"
#include "io/scene/toml_text.hpp"

namespace mirrorlab {
namespace {

/// Rounds each number that has changed, and keeps the old digits of each that has not.
Vec3 roundedWhereChanged(Vec3 old, Vec3 now, Vec3 steps) {
    Vec3 result = old;
    for (std::size_t axis = 0; axis < 3; ++axis)
        if (std::abs(now[axis] - old[axis]) >= steps[axis] / 2) result[axis] = rounded(now[axis], steps[axis]);
    return result;
}

/// As one number if all three are equal, unless the file has a list there already.
void writeScale(SceneSource& source, const Address& key, Vec3 scale) {
    if (scale.x == scale.y && scale.y == scale.z && source.countAt(key) == 0)
        source.set(key, tomlNumber(scale.x));
    else
        source.setTriple(key, scale);
}

}  // namespace

ObjectId ownerOf(const Hierarchy& objects, ObjectId id) {
    id = originalOf(objects, id);
    while (!objects[id].partName.empty()) id = objects[id].parent;
    return id;
}

std::size_t tableCountOf(const Hierarchy& objects) {
    ObjectId count = 0;
    while (count < objects.size() && ownerOf(objects, count) == count) ++count;
    return count;
}

std::vector<ObjectId> tablesInFamily(const Hierarchy& objects, ObjectId id) {
    std::vector<ObjectId> members = objects.family(id);
    std::erase_if(members, [&](ObjectId member) { return ownerOf(objects, member) != member; });
    return members;
}

Address addressOf(const Hierarchy& objects, ObjectId id) {
    const Address owner = top() / "object" / ownerOf(objects, id);
    const std::string& part = objects[originalOf(objects, id)].partName;
    return part.empty() ? owner : owner / "parts" / part;
}

void writePose(SceneSource& source, const Address& table, const Pose& from, Pose to, double step) {
    // A file has no key for the matrix of incremental moves, so that becomes part of the position and the rotation.
    if (to.steps != Matrix{}) {
        to.position += to.steps.position() - origin;
        to.rotation = anglesXYZ(rotationXYZ(to.rotation) * to.steps, to.rotation);
    }

    const Vec3 position = roundedWhereChanged(from.position, to.position, {step, step, step});
    if (position != from.position) source.setTriple(table / "position", position);

    const Vec3 rotation = roundedWhereChanged(from.rotation, to.rotation, {0.01, 0.01, 0.01});
    if (rotation != from.rotation) source.setTriple(table / "rotation", rotation);

    const Vec3 scaleSteps{fineStepFor(to.scale.x), fineStepFor(to.scale.y), fineStepFor(to.scale.z)};
    const Vec3 scale = roundedWhereChanged(from.scale, to.scale, scaleSteps);
    if (scale != from.scale) writeScale(source, table / "scale", scale);
}

void rename(SceneSource& source, const Hierarchy& objects, ObjectId id, const std::string& name) {
    if (name.empty()) throw std::runtime_error("an object's name cannot be empty");
    std::vector<std::pair<Address, std::string>> parentKeys;
    for (const ObjectId child : objects.childrenOf(id))
        if (ownerOf(objects, child) == child)
            parentKeys.emplace_back(addressOf(objects, child) / "parent", tomlText(name));
    source.replace(parentKeys);
    source.set(addressOf(objects, id) / "name", tomlText(name));
}

void writeParent(SceneSource& source, const Address& table, ObjectId parent) {
    if (parent == noObject) {
        source.remove(table / "parent");
        return;
    }
    makeNameUnique(source, parent);
    const std::string name = tomlText(nameOfTable(source, parent));
    const Address nameKey = top() / "object" / parent / "name";
    if (!source.has(nameKey)) source.set(nameKey, name);
    source.set(table / "parent", name);
}

void reparent(SceneSource& source, const Hierarchy& objects, ObjectId id, ObjectId parent) {
    const auto toWorld = [&](ObjectId joint) { return joint == noObject ? Matrix{} : objects.objectToWorld(joint); };
    const Pose& old = objects[id].pose;
    const Matrix objectToOldParent = scaling(old.scale) * rotationXYZ(old.rotation) * translation(old.position);
    const Matrix objectToNewParent = objectToOldParent * toWorld(objects[id].parent) * inverse(toWorld(parent));

    // The matrix is taken apart again, into a scale, a rotation and a position.
    Pose pose;
    for (std::size_t axis = 0; axis < 3; ++axis)
        pose.scale[axis] = std::copysign(length(objectToNewParent.axis(axis)), old.scale[axis]);
    if (determinant(objectToNewParent) * pose.scale.x * pose.scale.y * pose.scale.z < 0) pose.scale.x = -pose.scale.x;
    pose.rotation = anglesXYZ(orthonormalized(inverse(scaling(pose.scale)) * objectToNewParent), old.rotation);
    pose.position = objectToNewParent.position() - origin;

    const double step = fineStepFor(length(pose.position) + maxStretch(objectToNewParent)) / 10;
    writeParent(source, addressOf(objects, id), parent);
    writePose(source, addressOf(objects, id), old, pose, step);
}

void putIntoGroup(SceneSource& source, const Hierarchy& objects, ObjectId id, Point3 foot) {
    const ObjectId parent = objects[id].parent;
    const Vec3 exact = (parent == noObject ? foot : foot * inverse(objects.objectToWorld(parent))) - origin;
    const Pose& old = objects[id].pose;
    const double step = fineStepFor(length(exact) + length(old.scale));
    const Vec3 position = allRounded(exact, step);

    const auto group = static_cast<ObjectId>(source.countAt(top() / "object"));
    source.append("object",
                  {{{"name", tomlText(UnusedNames(objects).take("group"))}, {"position", tomlTriple(position)}}});
    writeParent(source, top() / "object" / group, parent);
    writeParent(source, addressOf(objects, id), group);
    Pose pose = old;
    pose.position = old.position - position;
    writePose(source, addressOf(objects, id), old, pose, step / 100);
}

void duplicate(SceneSource& source, const Hierarchy& objects, ObjectId id, Vec3 offset) {
    UnusedNames names(objects);
    std::map<ObjectId, std::string> newNames;
    std::vector<Entries> tables;
    for (const ObjectId member : tablesInFamily(objects, id)) {
        Entries entries = source.entriesAt(addressOf(objects, member));
        for (Entry& entry : entries) {
            if (entry.key == "name") {
                entry.value = tomlText(names.take(objects[member].name));
                newNames[member] = entry.value;
            }
            if (entry.key == "parent" && member != id) entry.value = newNames[objects[member].parent];
        }
        tables.push_back(std::move(entries));
    }

    const std::size_t first = source.countAt(top() / "object");
    source.append("object", tables);
    Pose pose = objects[id].pose;
    pose.position += offset;
    writePose(source, top() / "object" / first, objects[id].pose, pose, 10 * fineStepFor(10 * length(offset)));
}

void removeObjects(SceneSource& source, const Scene& scene, std::span<const ObjectId> tables) {
    std::vector<Address> addresses;
    for (const ObjectId table : tables) addresses.push_back(addressOf(scene.objects, table));
    for (std::size_t light = 0; light < scene.lights.size(); ++light) {
        const ObjectId parent = scene.lights[light].parent;
        if (parent != noObject && std::binary_search(tables.begin(), tables.end(), ownerOf(scene.objects, parent)))
            addresses.push_back(top() / "light" / light);
    }
    source.removeAll(addresses);
}

}  // namespace mirrorlab
