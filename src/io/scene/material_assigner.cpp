#include "io/scene/material_assigner.hpp"

#include <algorithm>

#include "io/scene/material_reader.hpp"
#include "text/text.hpp"

namespace mirrorlab {
namespace {

Facets facetsOfSolid(const Object& solid, AssetCache& assets) {
    if (solid.skin) return {{}, solid.mesh};  // what is flat in one pose is bent in the next
    const bool allFaces = solid.material->shading == Shading::Flat;
    const auto [entry, isNew] = assets.facets.try_emplace({solid.mesh, allFaces});
    if (isNew) entry->second = facetsOf(solid.mesh, allFaces);
    return entry->second;
}

}  // namespace

MaterialAssigner::MaterialAssigner(const TomlValue& file, Shading shading, Loading& loading)
    : shading_(shading), loading_(loading) {
    const auto materials = file["material"];
    if (!materials) return;
    for (const auto& [name, table] : materials->entries()) {
        if (!table.node().is_table() && !table.node().is_array_of_tables())
            table.fail(
                "a material needs a name: head it [material.NAME], or write material = { ... } in its [[object]]");
        readMaterial(table, {}, loading_);  // this reports its faults, even if no object uses it
        named_.emplace(name, table);
    }
}

void MaterialAssigner::assignMaterials(const TomlValue& table, const PartTables& parts, std::vector<Object>& objects,
                                       ObjectId id, ObjectId firstPart) {
    const auto material = table["material"];
    std::optional<TomlValue> keys;
    if (material) keys = keysOf(*material);
    if (keys && !objects[id].mesh && !objects[id].rig) {
        readMaterial(*keys, {}, loading_);
        loading_.warnings.add(table.where() + ": 'material' does nothing on an object without a 'shape' or a 'model'");
    }

    std::vector<ObjectId> meshOwners{id};
    for (ObjectId part = firstPart; part < objects.size(); ++part) meshOwners.push_back(part);
    std::erase_if(meshOwners, [&](ObjectId owner) { return !objects[owner].mesh; });
    std::set<std::string_view> names;
    for (const ObjectId owner : meshOwners)
        if (!objects[owner].materialName.empty()) names.insert(objects[owner].materialName);
    const std::map<std::string, TomlValue> overrides = overridesByName(table, std::vector(names.begin(), names.end()));

    for (const ObjectId owner : meshOwners) {
        // Each of these overrides the one before: the model's own material, `material`, `materials`, and `parts`.
        Object& object = objects[owner];
        Material result = object.material ? *object.material : Material{};
        result.shading = shading_;
        if (keys) result = readMaterial(*keys, result, loading_);
        const auto byName = overrides.find(object.materialName);
        if (byName != overrides.end()) result = readMaterial(byName->second, result, loading_);
        const auto part = parts.find(owner);
        if (part != parts.end()) {
            const auto byPart = part->second["material"];
            if (byPart) result = readMaterial(keysOf(*byPart), result, loading_);
        }
        object.material = shared(result);
        if (result.isMirror() && (object.skin || !object.mesh->flat)) splitMirror(objects, owner, table);
    }
}

TomlValue MaterialAssigner::keysOf(const TomlValue& material) const {
    if (material.node().is_table()) return material;
    if (!material.node().is_string()) material.failAs("a material's name, or a table such as { color = [1, 0, 0] }");
    const auto found = named_.find(material.text());
    if (found == named_.end())
        material.fail(
            fmt::format("unknown material {}{}", inQuotes(material.text()), nearestKey(material.text(), named_)));
    return found->second;
}

std::map<std::string, TomlValue> MaterialAssigner::overridesByName(const TomlValue& table,
                                                                   std::span<const std::string_view> names) const {
    std::map<std::string, TomlValue> keys;
    const auto materials = table["materials"];
    if (!materials) return keys;
    if (names.empty() || !materials->node().is_table())
        materials->fail(
            "'materials' is a table of the named materials in a model's file; for the whole object, write 'material'");
    for (const auto& [name, value] : materials->entries()) {
        if (std::find(names.begin(), names.end(), name) == names.end())
            value.fail(fmt::format("the model has no material named {}{}", inQuotes(name), suggestion(name, names)));
        keys.emplace(name, keysOf(value));
    }
    return keys;
}

void MaterialAssigner::splitMirror(std::vector<Object>& objects, ObjectId id, const TomlValue& table) {
    const Object whole = objects[id];
    const Facets facets = facetsOfSolid(whole, loading_.assets);

    Material curved = *whole.material;
    curved.curvedReflectivity = curved.reflectivity;
    curved.reflectivity = 0;
    objects[id].mesh = facets.curved;
    objects[id].material = shared(curved);
    if (facets.flat.empty() && curved.ripple > 0)
        loading_.warnings.add(table.where() + ": 'ripple' does nothing on a curved surface");

    Material flat = *whole.material;
    flat.oneSided = !isDoubleSided(*whole.mesh, flat) && !flat.isSeeThrough();
    Object face;
    face.parent = id;
    face.original = id;
    face.partOfModel = true;
    face.meshToObject = whole.meshToObject;
    face.material = shared(flat);
    for (std::size_t i = 0; i < facets.flat.size(); ++i) {
        face.name = fmt::format("{}/face {}", whole.name, i + 1);
        face.mesh = facets.flat[i];
        objects.push_back(face);
    }
}

std::shared_ptr<const Material> MaterialAssigner::shared(const Material& material) {
    std::shared_ptr<const Material>& pointer = materials_[material];
    if (!pointer) pointer = std::make_shared<const Material>(material);
    return pointer;
}

}  // namespace mirrorlab
