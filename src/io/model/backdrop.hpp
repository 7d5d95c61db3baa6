#pragma once

#include "scene/hierarchy.hpp"

namespace mirrorlab {

/// The part of a model that is only its surroundings, as a sky dome is: it is seen from inside, and is far larger than
/// all the rest. Gives `noObject` if there is none.
ObjectId backdropAmong(const Hierarchy& objects);

}  // namespace mirrorlab
