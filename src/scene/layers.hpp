// Where two surfaces lie in one plane, the smaller one shows: a rug on a floor, a mirror on a wall, a sticker on a
// mirror. GL cannot tell which is in front, so we find such pairs, and give the smaller a higher layer.
#pragma once

#include <unordered_map>
#include <unordered_set>

#include "scene/hierarchy.hpp"

namespace mirrorlab {

/// Whether `a` shows over `b` where both lie in one plane. A flat shape counts by its area, and a solid by the largest
/// side of its box. Of two that are about equal, a mirror shows, or else a flat shape, or else the later in the scene.
bool showsOver(ObjectId a, ObjectId b, const Hierarchy& objects);

/// What one object lies on.
struct Layer {
    std::vector<ObjectId> supports{};  // the larger objects that it overlaps in some plane
    std::vector<Plane> planes{};       // those planes, in the space of its own mesh
    int number = 0;                    // by how many steps it is drawn nearer: see rounding.hpp

    bool isOn(ObjectId support) const;
};

class Layers {
public:
    /// From one layer to the next. The step between them is for the passes of the lower one's lights.
    static constexpr int spacing = 2;
    static constexpr int highest = 8 * spacing + 1;

    Layers() = default;
    explicit Layers(const Hierarchy& objects);

    /// For an object that lies on nothing, it is empty and has the number 0.
    const Layer& of(ObjectId id) const;
    /// Its layer's number. Mirrors and glass have at least 1, so they show over what is only very near to their plane.
    int stepsOf(ObjectId id, const Hierarchy& objects) const;
    bool carriesSolid(ObjectId id) const { return underSolids_.contains(id); }

    /// Looks again around objects that were moved, added or removed. Returns those whose layer has changed.
    std::vector<ObjectId> update(const Hierarchy& objects, std::span<const ObjectId> changed);

private:
    void findSupports(const Hierarchy& objects, ObjectId id);
    std::vector<ObjectId> countLayers(const Hierarchy& objects);

    std::unordered_map<ObjectId, Layer> layers_;  // most objects have none
    std::unordered_set<ObjectId> underSolids_;
};

}  // namespace mirrorlab
