#pragma once

#include "game/key_table.hpp"
#include "io/scene/scene_file.hpp"

namespace mirrorlab {

enum class EntityKind { Object, Light, Camera };

/// A place in a list of entities.
using Slot = std::uint32_t;
inline constexpr Slot noSlot = ~Slot{0};

/// All that it takes to make an entity.
struct Recipe {
    EntityKind kind = EntityKind::Object;
    std::string name{};
    std::string originalsName{};  // for a copy that `repeat` made; empty for anything else
    Slot parent = noSlot;
    KeyTable keys{};  // `name`, `parent` and `pose` take the place of its keys for those
    Pose pose{};
    Matrix offset{};  // of a copy whose keyframes replace its position

    /// Puts a copy at its place in the grid.
    void shiftCopy(Vec3 by, const Motion& motion);
};

/// A scene file, with its objects, lights and cameras sorted into entities.
struct Level {
    LoadedScene loaded;
    KeyTable scenery;               // the keys that belong to no entity
    std::vector<Recipe> entities;   // each after its parent
    std::vector<ObjectId> objects;  // those of the first entities, which are the objects
};

/// `loaded` must have been read from its text.
Level levelOf(LoadedScene loaded);

}  // namespace mirrorlab
