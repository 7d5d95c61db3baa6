#pragma once

#include "io/loading.hpp"
#include "io/scene/toml_value.hpp"
#include "scene/object.hpp"

namespace mirrorlab {

/// What an object's `parts` says of each.
using PartTables = std::map<ObjectId, TomlValue>;

/// Gives objects the materials that a scene file asks for. Equal materials are shared.
class MaterialAssigner {
public:
    /// `shading` is for the materials that name none.
    MaterialAssigner(const TomlValue& file, Shading shading, Loading& loading);

    /// The object of that table, and the parts of its model, which are the last in the list from `firstPart` on.
    /// A solid that reflects gains a part for each of its flat faces.
    void assignMaterials(const TomlValue& table, const PartTables& parts, std::vector<Object>& objects, ObjectId id,
                         ObjectId firstPart);

private:
    TomlValue keysOf(const TomlValue& material) const;
    std::map<std::string, TomlValue> overridesByName(const TomlValue& table,
                                                     std::span<const std::string_view> names) const;
    void splitMirror(std::vector<Object>& objects, ObjectId id, const TomlValue& table);
    std::shared_ptr<const Material> shared(const Material& material);

    Shading shading_;
    Loading& loading_;
    std::map<std::string, TomlValue, std::less<>> named_;
    std::map<Material, std::shared_ptr<const Material>> materials_;
};

}  // namespace mirrorlab
