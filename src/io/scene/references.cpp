#include "io/scene/references.hpp"

#include "text/text.hpp"

namespace mirrorlab {

ObjectId objectNamedBy(const TomlValue& name, std::string_view role, const Hierarchy& objects) {
    const std::string wanted = name.text();
    const ObjectId found = objects.find(wanted);
    if (found != noObject) return found;

    std::vector<std::string_view> names(objects.size());
    for (ObjectId id = 0; id < objects.size(); ++id) names[id] = objects[id].name;
    name.fail(
        fmt::format("unknown {} {}: no object has that name{}", role, inQuotes(wanted), suggestion(wanted, names)));
}

ObjectId jointNamedBy(const TomlValue& joint, const std::map<std::string_view, ObjectId>& parts) {
    const std::string wanted = joint.text();
    if (parts.empty()) joint.fail("'joint' needs a 'parent' that is a model");
    const auto found = parts.find(wanted);
    if (found != parts.end()) return found->second;

    // Exporters put something in front of every bone's name, as in "mixamorig:Head".
    std::string hint = nearestKey(wanted, parts);
    for (const auto& [name, id] : parts)
        if (name.ends_with(':' + wanted) || name.ends_with('_' + wanted))
            hint = fmt::format("; did you mean {}?", inQuotes(name));
    joint.fail(fmt::format("unknown joint {}{}", inQuotes(wanted),
                           hint.empty() ? "; mirrorlab check lists a model's joints" : hint));
}

ObjectId carrierOf(const TomlValue& table, const Hierarchy& objects) {
    const auto name = table["parent"];
    return carrierOn(name ? objectNamedBy(*name, "parent", objects) : noObject, table, objects);
}

ObjectId carrierOn(ObjectId parent, const TomlValue& table, const Hierarchy& objects) {
    const auto joint = table["joint"];
    if (!joint) return parent;

    std::map<std::string_view, ObjectId> parts;
    if (parent != noObject)
        for (const ObjectId part : objects.partsOf(parent)) parts.emplace(objects[part].partName, part);
    return jointNamedBy(*joint, parts);
}

std::vector<TomlValue> tablesOf(const TomlValue& file, std::string_view key) {
    const auto list = file[key];
    if (!list) return {};
    if (key == "camera" && !list->node().is_array()) return {*list};
    return list->list(fmt::format("a list of tables, each headed [[{}]]", key));
}

std::string uniqueNameOf(std::span<const TomlValue> tables, std::size_t index) {
    const auto name = tables[index]["name"];
    if (!name) return "";
    for (const TomlValue& earlier : tables.first(index)) {
        const auto other = earlier["name"];
        if (other && other->text() == name->text())
            name->fail(fmt::format("duplicate name {}: the table at {} already has it", inQuotes(name->text()),
                                   earlier.where()));
    }
    return name->text();
}

}  // namespace mirrorlab
