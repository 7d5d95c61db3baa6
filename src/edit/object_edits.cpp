#include "edit/object_edits.hpp"

#include <map>
#include <set>

#include "io/scene/toml_text.hpp"
#include "text/text.hpp"

namespace mirrorlab {
namespace {

/// Hands out names that no object has.
class Names {
public:
    explicit Names(const Hierarchy& objects) {
        for (ObjectId id = 0; id < objects.size(); ++id) taken_.insert(objects[id].name);
    }

    std::string take(std::string name) {
        const std::size_t space = name.find_last_not_of("0123456789");
        const std::string stem = space != std::string::npos && name[space] == ' ' ? name.substr(0, space) : name;
        while (!taken_.insert(name).second) name = fmt::format("{} {}", stem, ++tries_[stem] + 1);
        return name;
    }

private:
    std::set<std::string> taken_;
    std::map<std::string, std::size_t> tries_;
};

std::vector<ObjectId> tablesInFamily(const Hierarchy& objects, ObjectId id) {
    std::vector<ObjectId> members = objects.family(id);
    std::erase_if(members, [&](ObjectId member) { return ownerOf(objects, member) != member; });
    return members;
}

}  // namespace

ObjectId ownerOf(const Hierarchy& objects, ObjectId id) {
    id = originalOf(objects, id);
    while (!objects[id].partName.empty()) id = objects[id].parent;
    return id;
}

Address addressOf(const Hierarchy& objects, ObjectId id) {
    const Address owner = top() / "object" / ownerOf(objects, id);
    const std::string& part = objects[originalOf(objects, id)].partName;
    return part.empty() ? owner : owner / "parts" / part;
}

double rounded(double number, double step) {
    return std::strtod(fmt::format("{:.13g}", std::round(number / step) * step).c_str(), nullptr);
}

Vec3 allRounded(Vec3 numbers, double step) {
    return {rounded(numbers.x, step), rounded(numbers.y, step), rounded(numbers.z, step)};
}

double roundSize(double size) {
    const double power = std::pow(10, std::floor(std::log10(size))), digit = size / power;
    return rounded(power * (digit < 1.5 ? 1 : digit < 3.5 ? 2 : digit < 7 ? 5 : 10), power);
}

double fineStepFor(double size) { return std::pow(10, std::round(std::log10(std::abs(size))) - 4); }

void writePose(SceneSource& source, const Address& table, const Pose& from, Pose to, double step) {
    if (to.steps != Matrix{}) {
        to.position += to.steps.position() - origin;
        to.rotation = anglesXYZ(rotationXYZ(to.rotation) * to.steps, to.rotation);
    }
    const auto write = [&](std::string_view key, Vec3 old, Vec3 now, Vec3 steps) {
        for (std::size_t axis = 0; axis < 3; ++axis)
            now[axis] = std::abs(now[axis] - old[axis]) < steps[axis] / 2 ? old[axis] : rounded(now[axis], steps[axis]);
        if (now == old) return;
        if (key == "scale" && now.x == now.y && now.y == now.z && source.countAt(table / key) == 0)
            source.set(table / key, tomlNumber(now.x));
        else
            source.setTriple(table / key, now);
    };
    write("position", from.position, to.position, {step, step, step});
    write("rotation", from.rotation, to.rotation, {0.01, 0.01, 0.01});
    write("scale", from.scale, to.scale, {fineStepFor(to.scale.x), fineStepFor(to.scale.y), fineStepFor(to.scale.z)});
}

std::string unusedName(const Hierarchy& objects, const std::string& name) { return Names(objects).take(name); }

void rename(SceneSource& source, const Hierarchy& objects, ObjectId id, const std::string& name) {
    if (name.empty()) throw std::runtime_error("an object's name cannot be empty");
    std::vector<std::pair<Address, std::string>> mentions;
    for (const char* list : {"object", "light"})
        for (std::size_t i = 0; i < source.countAt(top() / list); ++i) {
            const Address address = top() / list / i / "parent";
            const std::string parent = source.textAt(address).value_or(""), old = objects[id].name;
            // A light may hang on a model's part, whose name begins with its owner's.
            if (parent == old || (list == std::string_view("light") && source.has(addressOf(objects, id) / "model") &&
                                  parent.starts_with(old + '/')))
                mentions.emplace_back(address, tomlText(name + parent.substr(old.size())));
        }
    source.replace(mentions);
    source.set(addressOf(objects, id) / "name", tomlText(name));
}

void writeParent(SceneSource& source, const Hierarchy& objects, const Address& table, ObjectId parent) {
    if (parent == noObject) return source.remove(table / "parent");
    const Address name = addressOf(objects, parent) / "name";
    if (!source.has(name)) source.set(name, tomlText(objects[parent].name));
    source.set(table / "parent", tomlText(objects[parent].name));
}

void reparent(SceneSource& source, const Hierarchy& objects, ObjectId id, ObjectId parent) {
    const auto toWorld = [&](ObjectId joint) { return joint == noObject ? Matrix{} : objects.objectToWorld(joint); };
    const Pose& old = objects[id].pose;
    const Matrix local = scaling(old.scale) * rotationXYZ(old.rotation) * translation(old.position) *
                         toWorld(objects[id].parent) * inverse(toWorld(parent));
    Pose pose;
    for (std::size_t axis = 0; axis < 3; ++axis)
        pose.scale[axis] = std::copysign(length(local.axis(axis)), old.scale[axis]);
    if (determinant(local) * pose.scale.x * pose.scale.y * pose.scale.z < 0) pose.scale.x = -pose.scale.x;
    pose.rotation = anglesXYZ(orthonormalized(inverse(scaling(pose.scale)) * local), old.rotation);
    pose.position = local.position() - origin;

    writeParent(source, objects, addressOf(objects, id), parent);
    writePose(source, addressOf(objects, id), old, pose, fineStepFor(length(pose.position) + maxStretch(local)) / 10);
}

void duplicate(SceneSource& source, const Hierarchy& objects, ObjectId id, Vec3 offset) {
    Names names(objects);
    std::map<ObjectId, std::string> newNames;
    std::vector<Entries> tables;
    for (const ObjectId member : tablesInFamily(objects, id)) {
        Entries& entries = tables.emplace_back(source.entriesAt(addressOf(objects, member)));
        for (Entry& entry : entries) {
            if (entry.key == "name") entry.value = newNames[member] = tomlText(names.take(objects[member].name));
            if (entry.key == "parent" && member != id) entry.value = newNames[objects[member].parent];
        }
    }
    const std::size_t first = source.countAt(top() / "object");
    source.append("object", tables);
    Pose pose = objects[id].pose;
    pose.position += offset;
    writePose(source, top() / "object" / first, objects[id].pose, pose, 10 * fineStepFor(10 * length(offset)));
}

void removeObject(SceneSource& source, const Hierarchy& objects, ObjectId id) {
    std::vector<Address> tables;
    for (const ObjectId member : tablesInFamily(objects, id)) tables.push_back(addressOf(objects, member));
    std::set<std::string> names;
    for (const ObjectId member : objects.family(id)) names.insert(objects[member].name);
    for (std::size_t i = 0; i < source.countAt(top() / "light"); ++i)
        if (const auto parent = source.textAt(top() / "light" / i / "parent"); parent && names.contains(*parent))
            tables.push_back(top() / "light" / i);
    source.removeAll(tables);
}

}  // namespace mirrorlab
