// Changes to the objects of a scene's text. `objects` is what was read from that text.
#pragma once

#include "edit/scene_source.hpp"
#include "scene/hierarchy.hpp"

namespace mirrorlab {

/// The object that a copy or a mirror's face was made from; any other is its own.
inline ObjectId originalOf(const Hierarchy& objects, ObjectId id) {
    return id == noObject || objects[id].original == noObject ? id : objects[id].original;
}
/// The object with an [[object]] table that it belongs to. Those come first, in the file's order.
ObjectId ownerOf(const Hierarchy& objects, ObjectId id);
/// Its table, which for a model's part may not be there yet.
Address addressOf(const Hierarchy& objects, ObjectId id);

/// To the nearest multiple of `step`, and with no more digits than that needs.
double rounded(double number, double step);
Vec3 allRounded(Vec3 numbers, double step);
/// The nearest of 1, 2 and 5 times a power of ten.
double roundSize(double size);
/// A power of ten that is too small to see in a thing of that size.
double fineStepFor(double size);

/// Writes what differs between the two. Positions are rounded to `step`.
void writePose(SceneSource& source, const Address& table, const Pose& from, Pose to, double step);

/// The name itself, or that with the first number that no object has.
std::string unusedName(const Hierarchy& objects, const std::string& name);
/// Its children and lights follow.
void rename(SceneSource& source, const Hierarchy& objects, ObjectId id, const std::string& name);
/// Of an object or a light. The parent is given a name if it has none.
void writeParent(SceneSource& source, const Hierarchy& objects, const Address& table, ObjectId parent);
/// It stays where it is in the world.
void reparent(SceneSource& source, const Hierarchy& objects, ObjectId id, ObjectId parent);
/// With its descendants. The copy is the first new object.
void duplicate(SceneSource& source, const Hierarchy& objects, ObjectId id, Vec3 offset);
/// With its descendants, and the lights that they carry.
void removeObject(SceneSource& source, const Hierarchy& objects, ObjectId id);

}  // namespace mirrorlab
