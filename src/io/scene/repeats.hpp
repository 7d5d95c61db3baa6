#pragma once

#include "io/loading.hpp"
#include "io/scene/toml_value.hpp"
#include "scene/object.hpp"

namespace mirrorlab {

/// Copies of an object and its descendants, on a grid along its parent's axes.
struct Repeat {
    ObjectId object = noObject;
    std::array<std::size_t, 3> counts{1, 1, 1};
    Vec3 spacing{1, 1, 1};

    /// How far copy number `index` is from the original. The copies count along x first, then y, then z.
    Vec3 offsetOf(std::size_t index) const;

    double total() const {
        return static_cast<double>(counts[0]) * static_cast<double>(counts[1]) * static_cast<double>(counts[2]);
    }
};

/// Gives nothing if the table has no `repeat`.
std::optional<Repeat> readRepeat(const TomlValue& table, ObjectId object, Loading& loading);

/// Counts how many objects there would be with the copies, without making them. The count may be too large for an
/// integer.
double countWithCopies(std::span<const Object> objects, std::span<const Repeat> repeats);

void appendCopies(std::vector<Object>& objects, std::span<const Repeat> repeats);

}  // namespace mirrorlab
