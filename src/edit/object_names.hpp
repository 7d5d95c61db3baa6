// An object with no `name` gets one from its shape or model and its place in the file, such as "box 2". A light or a
// camera may give that name as its `parent`. Many edits change such names, and two objects can even come to share one.
#pragma once

#include <map>
#include <set>

#include "edit/scene_source.hpp"
#include "scene/scene.hpp"

namespace mirrorlab {

/// Hands out names that no object has.
class UnusedNames {
public:
    explicit UnusedNames(const Hierarchy& objects);
    explicit UnusedNames(const std::vector<std::string>& taken) : taken_(taken.begin(), taken.end()) {}

    /// The wanted name if it is free, or else the first free one of "box 2", "box 3" and so on.
    std::string take(const std::string& wanted);

private:
    std::set<std::string> taken_;
    std::map<std::string, std::size_t> lastNumbers_;  // by the name without its number
};

/// The name of the [[object]] table at that place, whether it is written or generated.
std::string nameOfTable(const SceneSource& source, std::size_t place);

/// If another table has the same name, whichever of the two has no `name` key is given a new one.
void makeNameUnique(SceneSource& source, std::size_t place);

/// To be called after every edit. Where a light's or a camera's key would now mean another object, or none, this
/// rewrites it. `before` is the scene before the edit, which removed the [[object]] tables at the sorted places
/// `removedTables`.
void keepReferences(SceneSource& source, const Scene& before, std::span<const ObjectId> removedTables);

}  // namespace mirrorlab
