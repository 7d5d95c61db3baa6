// Reads the keys that move objects, their parts and cameras.
#pragma once

#include "io/loading.hpp"
#include "io/scene/toml_value.hpp"
#include "scene/object.hpp"

namespace mirrorlab {

/// All but `clip`. `keyframeFields` says what a keyframe may hold.
Motion readMotion(const TomlValue& table, Keys keyframeFields, Loading& loading);

/// Throws std::invalid_argument, with the nearest name, if there is no such clip or it cannot be played.
std::shared_ptr<const Clip> findClip(const std::shared_ptr<const Rig>& rig, const ClipName& wanted);
/// The same for a `clip` key.
std::shared_ptr<const Clip> readClip(const TomlValue& value, const std::shared_ptr<const Rig>& rig);

/// What a `clip` key must say to mean that clip: its name, or its number if that name is empty or taken. It is TOML.
std::string clipAsToml(const Rig& rig, std::size_t index);

}  // namespace mirrorlab
