// Finds the objects that a scene file's keys name.
#pragma once

#include "io/scene/toml_value.hpp"
#include "scene/hierarchy.hpp"

namespace mirrorlab {

/// The first object of that name. It may be a copy, such as "post #2", or a model's part, such as "car/Door".
ObjectId objectNamedBy(const TomlValue& name, std::string_view role, const Hierarchy& objects);

/// The part or bone that a `joint` key names. `parts` are those of the parent's model, by their names.
ObjectId jointNamedBy(const TomlValue& joint, const std::map<std::string_view, ObjectId>& parts);

/// What carries a light or a camera: its `parent`, or the `joint` of that. `noObject` if it has none.
ObjectId carrierOf(const TomlValue& table, const Hierarchy& objects);
/// The same, where the parent is known.
ObjectId carrierOn(ObjectId parent, const TomlValue& table, const Hierarchy& objects);

/// The tables of a list such as [[light]]. For `camera`, one table by itself will do too.
std::vector<TomlValue> tablesOf(const TomlValue& file, std::string_view key);

/// The `name` of one of some tables, or nothing. Fails if an earlier one has it too.
std::string uniqueNameOf(std::span<const TomlValue> tables, std::size_t index);

}  // namespace mirrorlab
