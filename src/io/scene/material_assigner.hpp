#pragma once

#include "io/loading.hpp"
#include "io/scene/toml_value.hpp"
#include "scene/object.hpp"

namespace mirrorlab {

/// For each part of a model that the object's `parts` key names: the table that is given for it.
using PartTables = std::map<ObjectId, TomlValue>;

/// Gives objects the materials that a scene file asks for. Equal materials are shared.
class MaterialAssigner {
public:
    /// A material that has no `shading` key gets `shading`.
    MaterialAssigner(const TomlValue& file, Shading shading, Loading& loading);

    /// Gives materials to object `id`, which `table` describes, and to the parts of its model. Those are the objects
    /// from `firstPart` to the end of the list. A solid that reflects gains a part for each of its flat faces.
    void assignMaterials(const TomlValue& table, const PartTables& parts, std::vector<Object>& objects, ObjectId id,
                         ObjectId firstPart);

    void forgetUnused() { eraseUnused(materials_); }

private:
    /// A `material` key holds a table, or the name of one. This gives the table.
    TomlValue keysOf(const TomlValue& material) const;
    /// Reads the `materials` key: a table for each of the model's materials that it names.
    std::map<std::string, TomlValue> overridesByName(const TomlValue& table,
                                                     std::span<const std::string_view> names) const;
    /// A stencil mirror must be flat. So each flat face of a reflecting solid becomes an object of its own, and the
    /// solid keeps only its curved rest.
    void splitMirror(std::vector<Object>& objects, ObjectId id, const TomlValue& table);
    std::shared_ptr<const Material> shared(const Material& material);

    Shading shading_;
    Loading& loading_;
    std::map<std::string, TomlValue, std::less<>> named_;
    std::map<Material, std::shared_ptr<const Material>> materials_;
};

}  // namespace mirrorlab
