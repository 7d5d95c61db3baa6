#include "edit/object_names.hpp"

#include <algorithm>

#include "edit/key_edits.hpp"
#include "edit/object_edits.hpp"
#include "io/scene/toml_text.hpp"
#include "text/text.hpp"

namespace mirrorlab {
namespace {

/// "box", of "box 2".
std::string withoutNumber(const std::string& name) {
    const std::size_t space = name.find_last_not_of("0123456789");
    return space != std::string::npos && name[space] == ' ' ? name.substr(0, space) : name;
}

Address nameKeyOf(std::size_t place) { return top() / "object" / place / "name"; }

/// A light or a camera takes the first object that has the name that it gives.
bool anEarlierTableHasItsName(const SceneSource& source, std::size_t place) {
    const std::string name = nameOfTable(source, place);
    for (std::size_t earlier = 0; earlier < place; ++earlier)
        if (nameOfTable(source, earlier) == name) return true;
    return false;
}

/// The objects that lights and cameras name. One that is on a joint names that joint's model.
std::set<ObjectId> objectsReferredTo(const Scene& scene) {
    std::set<ObjectId> ids;
    for (const Light& light : scene.lights) ids.insert(light.parent);
    for (const SceneCamera& camera : scene.cameras) ids.insert({camera.parent, camera.subject});
    ids.erase(noObject);
    for (ObjectId id : std::set(ids)) {
        while (!scene.objects[id].partName.empty()) id = scene.objects[id].parent;
        ids.insert(id);
    }
    return ids;
}

/// The keys of lights and cameras that may name an object.
std::vector<Address> keysThatRefer(const SceneSource& source) {
    std::vector<Address> keys;
    for (std::size_t i = 0; i < source.countAt(top() / "light"); ++i) keys.push_back(top() / "light" / i / "parent");
    for (std::size_t i = 0; i < std::max<std::size_t>(1, source.countAt(top() / "camera")); ++i)
        for (const char* key : {"parent", "look_at"}) keys.push_back(addressOfCamera(source, i) / key);
    return keys;
}

/// What such a key must go on meaning.
struct Reference {
    Address key;
    std::size_t table;   // its place in the new text
    std::string suffix;  // after the table's name: "/head" for a model's part, " #2" for a copy
};

}  // namespace

UnusedNames::UnusedNames(const Hierarchy& objects) {
    for (ObjectId id = 0; id < objects.size(); ++id) taken_.insert(objects[id].name);
}

std::string UnusedNames::take(const std::string& wanted) {
    const std::string stem = withoutNumber(wanted);
    std::size_t& number = lastNumbers_.try_emplace(stem, 1).first->second;
    std::string name = wanted;
    while (taken_.contains(name)) {
        ++number;
        name = fmt::format("{} {}", stem, number);
    }
    taken_.insert(name);
    return name;
}

std::string nameOfTable(const SceneSource& source, std::size_t place) {
    if (const auto name = source.textAt(nameKeyOf(place))) return *name;

    // This is the rule of io/scene/object_reader.cpp. Released scene files rely on it, so it never changes.
    const Address table = top() / "object" / place;
    std::string kind = "group";
    if (const auto shape = source.textAt(table / "shape"))
        kind = *shape;
    else if (const auto model = source.textAt(table / "model"))
        kind = toText(toPath(*model).stem());
    return fmt::format("{} {}", kind, place + 1);
}

void makeNameUnique(SceneSource& source, std::size_t place) {
    std::vector<std::string> names(source.countAt(top() / "object"));
    for (std::size_t table = 0; table < names.size(); ++table) names[table] = nameOfTable(source, table);

    for (std::size_t other = 0; other < names.size(); ++other) {
        if (other == place || names[other] != names[place]) continue;
        const std::size_t unnamed = source.has(nameKeyOf(place)) ? other : place;
        if (source.has(nameKeyOf(unnamed))) continue;  // both names are written, which the reader refuses
        source.set(nameKeyOf(unnamed), tomlText(UnusedNames(names).take(names[place])));
        return;
    }
}

void keepReferences(SceneSource& source, const Scene& before, std::span<const ObjectId> removedTables) {
    std::map<std::string, ObjectId> idOfName;
    for (const ObjectId id : objectsReferredTo(before)) idOfName.emplace(before.objects[id].name, id);
    if (idOfName.empty()) return;

    std::vector<Reference> references;
    for (const Address& key : keysThatRefer(source)) {
        const std::optional<std::string> name = source.textAt(key);
        if (!name || !idOfName.contains(*name)) continue;
        const ObjectId owner = ownerOf(before.objects, idOfName.at(*name));
        const auto removedBefore = std::lower_bound(removedTables.begin(), removedTables.end(), owner);
        const std::size_t table = owner - static_cast<std::size_t>(removedBefore - removedTables.begin());
        references.push_back({key, table, name->substr(before.objects[owner].name.size())});
    }

    // This may rename what another key means, so no key is written until all the names are final.
    for (const Reference& reference : references)
        if (anEarlierTableHasItsName(source, reference.table)) makeNameUnique(source, reference.table);

    for (const Reference& reference : references) {
        const std::string name = nameOfTable(source, reference.table) + reference.suffix;
        if (source.textAt(reference.key) != name) source.set(reference.key, tomlText(name));
    }
}

}  // namespace mirrorlab
