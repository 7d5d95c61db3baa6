#include "edit/object_edits.hpp"

#include <algorithm>
#include <map>

#include "edit/key_edits.hpp"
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

/// Whether its axes are no longer at right angles. No scale, rotation and position can make such a matrix.
bool shears(const Matrix& matrix) {
    for (std::size_t axis = 0; axis < 3; ++axis) {
        const double cosine = dot(normalized(matrix.axis(axis)), normalized(matrix.axis((axis + 1) % 3)));
        if (std::abs(cosine) > 1e-4) return true;
    }
    return false;
}

/// The rotation that, put in front of the matrix, leaves no shear. This is Jacobi's method: it turns two axes at a time
/// to be at right angles, and after a few rounds all three are.
Matrix turnThatUnshears(const Matrix& matrix) {
    constexpr std::size_t rounds = 10;
    Matrix turn;
    for (std::size_t step = 0; step < 3 * rounds && shears(turn * matrix); ++step) {
        const std::size_t about = step % 3;
        const Vec3 a = (turn * matrix).axis((about + 1) % 3);
        const Vec3 b = (turn * matrix).axis((about + 2) % 3);
        if (std::abs(dot(a, b)) < 1e-9 * length(a) * length(b)) continue;
        Vec3 degrees;
        degrees[about] = std::atan(2 * dot(a, b) / (dot(a, a) - dot(b, b))) / 2 * 180 / pi;
        turn = rotationXYZ(degrees) * turn;
    }
    return turn;
}

/// Takes a matrix that does not shear apart again. Of the poses that give it, this is the nearest to `like`.
Pose poseOf(const Matrix& matrix, const Pose& like) {
    Pose pose;
    for (std::size_t axis = 0; axis < 3; ++axis)
        pose.scale[axis] = std::copysign(length(matrix.axis(axis)), like.scale[axis]);
    if (determinant(matrix) * pose.scale.x * pose.scale.y * pose.scale.z < 0) pose.scale.x = -pose.scale.x;
    pose.rotation = anglesXYZ(orthonormalized(inverse(scaling(pose.scale)) * matrix), like.rotation);
    pose.position = matrix.position() - origin;
    return pose;
}

/// Gives the table that parent, and the pose that makes that matrix. `old` is the pose that it has now.
void placeUnder(SceneSource& source, const Address& table, const Pose& old, ObjectId parent, const Matrix& toParent) {
    const Pose pose = poseOf(toParent, old);
    writeParent(source, table, parent);
    writePose(source, table, old, pose, fineStepFor(length(pose.position) + maxStretch(toParent)) / 10);
}

/// A keyframe's position stands in the place of the object's own, so it must move when that does.
void shiftKeyframes(SceneSource& source, const Address& table, Vec3 offset) {
    std::vector<std::pair<Address, std::string>> positions;
    for (std::size_t i = 0; i < source.countAt(table / "keyframes"); ++i) {
        const Address key = table / "keyframes" / i / "position";
        const std::vector<double> old = source.numbersAt(key);
        if (old.size() == 3)
            positions.emplace_back(key, tomlTriple(allRounded(Vec3{old[0], old[1], old[2]} + offset, 1e-9)));
    }
    source.replace(positions);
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

Pose withoutSteps(Pose pose) {
    if (pose.steps == Matrix{}) return pose;
    pose.position += pose.steps.position() - origin;
    pose.rotation = anglesXYZ(rotationXYZ(pose.rotation) * pose.steps, pose.rotation);
    pose.steps = {};
    return pose;
}

void writePose(SceneSource& source, const Address& table, const Pose& from, Pose to, double step) {
    to = withoutSteps(to);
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
    for (const ObjectId child : tablesInFamily(objects, id))
        if (child != id && ownerOf(objects, objects[child].parent) == id)
            parentKeys.emplace_back(addressOf(objects, child) / "parent", tomlText(name));
    source.replace(parentKeys);
    source.set(addressOf(objects, id) / "name", tomlText(name));
}

void writeParent(SceneSource& source, const Address& table, ObjectId parent) {
    source.remove(table / "joint");  // which was of its old parent's model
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
    if (objects[id].motion.path || objects[id].motion.keyframes) {
        writeParent(source, addressOf(objects, id), parent);
        return;
    }
    const Matrix objectToOldParent = scaling(old.scale) * rotationXYZ(old.rotation) * translation(old.position);
    const Matrix oldParentToNew = toWorld(objects[id].parent) * inverse(toWorld(parent));
    const Matrix objectToNewParent = objectToOldParent * oldParentToNew;

    // An object that spins or swings will shear at other angles, unless the scale is even.
    const bool isUneven = shears(rotationXYZ({10, 20, 30}) * oldParentToNew);
    if (!shears(objectToNewParent) && (objects[id].motion.isStill() || !isUneven)) {
        placeUnder(source, addressOf(objects, id), old, parent, objectToNewParent);
        return;
    }

    // An uneven scale can be undone only along its own axes, so a new group between the two does that.
    const Matrix turned = turnThatUnshears(oldParentToNew) * oldParentToNew;
    const Matrix holderToParent =
        fromAxes(turned.axis(0), turned.axis(1), turned.axis(2), objectToNewParent.position());
    const auto holder = static_cast<ObjectId>(source.countAt(top() / "object"));
    source.append("object", {{{"name", tomlText(UnusedNames(objects).take("holder"))}}});
    placeUnder(source, top() / "object" / holder, {}, parent, holderToParent);
    Matrix objectToHolder = objectToNewParent * inverse(holderToParent);
    objectToHolder *= translation(origin - objectToHolder.position());  // which is 0 but for rounding
    placeUnder(source, addressOf(objects, id), old, holder, objectToHolder);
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
    writeParent(source, top() / "object" / group, parent == noObject ? noObject : ownerOf(objects, parent));
    const std::string joint = source.sourceAt(addressOf(objects, id) / "joint");
    if (!joint.empty()) source.set(top() / "object" / group / "joint", joint);
    writeParent(source, addressOf(objects, id), group);
    Pose pose = old;
    pose.position = old.position - position;
    writePose(source, addressOf(objects, id), old, pose, step / 100);
    shiftKeyframes(source, addressOf(objects, id), -position);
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
            if (entry.key == "parent" && member != id) entry.value = newNames[ownerOf(objects, objects[member].parent)];
        }
        tables.push_back(std::move(entries));
    }

    const std::size_t first = source.countAt(top() / "object");
    source.append("object", tables);
    const double step = 10 * fineStepFor(10 * length(offset));
    Pose pose = objects[id].pose;
    pose.position += offset;
    writePose(source, top() / "object" / first, objects[id].pose, pose, step);
    shiftKeyframes(source, top() / "object" / first, allRounded(offset, step));
}

void removeObjects(SceneSource& source, const Scene& scene, std::span<const ObjectId> tables) {
    std::vector<Address> addresses;
    for (const ObjectId table : tables) addresses.push_back(addressOf(scene.objects, table));
    const auto isRemoved = [&](ObjectId id) {
        return id != noObject && std::binary_search(tables.begin(), tables.end(), ownerOf(scene.objects, id));
    };
    for (std::size_t light = 0; light < scene.lights.size(); ++light)
        if (isRemoved(scene.lights[light].parent)) addresses.push_back(top() / "light" / light);

    for (std::size_t index = 0; index < scene.cameras.size(); ++index) {
        const SceneCamera& camera = scene.cameras[index];
        if (isRemoved(camera.parent)) {
            addresses.push_back(addressOfCamera(source, index));
        } else if (isRemoved(camera.subject)) {
            const Camera view = camera.now(scene.objects);
            const Point3 target = view.target() * inverse(camera.parentToWorld(scene.objects));
            source.setTriple(addressOfCamera(source, index) / "look_at",
                             allRounded(target - origin, fineStepFor(view.focus)));
        }
    }
    source.removeAll(addresses);
}

}  // namespace mirrorlab
