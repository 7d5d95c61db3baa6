// Changes that need only the text.
#pragma once

#include "edit/scene_source.hpp"
#include "scene/settings.hpp"

namespace mirrorlab {

/// Sets a key, and takes out those that could not stand beside it: a sphere has no `size`, nor a checker a `texture`.
void setKey(SceneSource& source, const Address& table, std::string_view key, const std::string& value);

/// Where the material keys of an object or a part are: its own, or the named ones that it may share.
Address materialOf(const SceneSource& source, const Address& object);
/// Gives it a copy of a named material, so that a change shows on nothing else.
void copyNamedMaterial(SceneSource& source, const Address& object);

/// A scene with no [[light]] has a default one. This writes it, so that it can be changed, or stay beside another.
void writeDefaultLight(SceneSource& source);

/// One of the [[camera]] tables, or else [camera], which may not be in the text yet.
Address addressOfCamera(const SceneSource& source, std::size_t index);

/// Writes into [settings] each setting that the text would give another value.
void writeSettings(SceneSource& source, const Settings& settings);

}  // namespace mirrorlab
