#include "edit/object_names.hpp"

#include <algorithm>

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

/// A light takes the first object that has its parent's name.
bool anEarlierTableHasItsName(const SceneSource& source, std::size_t place) {
    const std::string name = nameOfTable(source, place);
    for (std::size_t earlier = 0; earlier < place; ++earlier)
        if (nameOfTable(source, earlier) == name) return true;
    return false;
}

/// The object of that name, if it carries a light.
ObjectId lightParentNamed(const Scene& scene, const std::optional<std::string>& name) {
    for (const Light& light : scene.lights)
        if (light.parent != noObject && scene.objects[light.parent].name == name) return light.parent;
    return noObject;
}

/// What a light's `parent` key must go on meaning.
struct LightParent {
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

void keepLightsOnTheirParents(SceneSource& source, const Scene& before, std::span<const ObjectId> removedTables) {
    const auto hasParent = [](const Light& light) { return light.parent != noObject; };
    if (std::none_of(before.lights.begin(), before.lights.end(), hasParent)) return;

    std::vector<LightParent> parents;
    for (std::size_t light = 0; light < source.countAt(top() / "light"); ++light) {
        const Address key = top() / "light" / light / "parent";
        const ObjectId parent = lightParentNamed(before, source.textAt(key));
        if (parent == noObject) continue;
        const ObjectId owner = ownerOf(before.objects, parent);
        const auto removedBefore = std::lower_bound(removedTables.begin(), removedTables.end(), owner);
        const std::size_t table = owner - static_cast<std::size_t>(removedBefore - removedTables.begin());
        parents.push_back({key, table, before.objects[parent].name.substr(before.objects[owner].name.size())});
    }

    // This may rename the parent of another light, so no `parent` is written until all the names are final.
    for (const LightParent& parent : parents)
        if (anEarlierTableHasItsName(source, parent.table)) makeNameUnique(source, parent.table);

    for (const LightParent& parent : parents) {
        const std::string name = nameOfTable(source, parent.table) + parent.suffix;
        if (source.textAt(parent.key) != name) source.set(parent.key, tomlText(name));
    }
}

}  // namespace mirrorlab
