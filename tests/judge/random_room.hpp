#pragma once

#include <string>

namespace mirrorlab::judge {

/// The text of a scene: a furnished room as people build them, with mirrors, glass and lamps, and a camera inside.
/// It uses only what the manual calls exact, and no files but the shipped ones. A seed gives the same room everywhere.
std::string randomRoom(unsigned seed);

}  // namespace mirrorlab::judge
