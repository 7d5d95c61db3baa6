// Changes to the objects of a scene's text. `objects` is what was read from that text.
#pragma once

#include "edit/scene_source.hpp"
#include "scene/scene.hpp"

namespace mirrorlab {

/// For a copy or a mirror's face, the object that it was made from. For any other object, the object itself.
inline ObjectId originalOf(const Hierarchy& objects, ObjectId id) {
    return id == noObject || objects[id].original == noObject ? id : objects[id].original;
}
/// The object whose [[object]] table made this one. Objects with a table come first, in the file's order, so the result
/// is also that table's place in the file.
ObjectId ownerOf(const Hierarchy& objects, ObjectId id);
std::size_t tableCountOf(const Hierarchy& objects);
/// The object and those of its descendants that have a table, each parent before its children.
std::vector<ObjectId> tablesInFamily(const Hierarchy& objects, ObjectId id);
/// The address of the object's table. For a model's part, that table may not be in the text yet.
Address addressOf(const Hierarchy& objects, ObjectId id);

/// A file has no key for the matrix of incremental moves. This makes that part of the position and the rotation.
Pose withoutSteps(Pose pose);
/// Writes what differs between the two poses. Positions are rounded to `step`.
void writePose(SceneSource& source, const Address& table, const Pose& from, Pose to, double step);

/// Its children follow. For its lights and cameras, see `keepReferences`.
void rename(SceneSource& source, const Hierarchy& objects, ObjectId id, const std::string& name);
/// Sets the `parent` of an object, a light or a camera. The parent is given a `name` if it has none.
void writeParent(SceneSource& source, const Address& table, ObjectId parent);
/// Gives the object another parent, and a pose that leaves it as it is in the world. If no pose can, because of an
/// uneven scale, a new group between the two holds it. One with a path or keyframes keeps its numbers instead.
void reparent(SceneSource& source, const Hierarchy& objects, ObjectId id, ObjectId parent);
/// Puts a new group between the object and its parent, at `foot` in the world. The group is the first new object.
void putIntoGroup(SceneSource& source, const Hierarchy& objects, ObjectId id, Point3 foot);

/// With its descendants. The copy is the first new object.
void duplicate(SceneSource& source, const Hierarchy& objects, ObjectId id, Vec3 offset);
/// Removes the tables at those sorted places, and the lights and cameras that their objects carry. A camera that looked
/// at one of them goes on looking at where it was.
void removeObjects(SceneSource& source, const Scene& scene, std::span<const ObjectId> tables);

}  // namespace mirrorlab
