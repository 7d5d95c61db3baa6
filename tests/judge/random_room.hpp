#pragma once

#include <string>

namespace mirrorlab::judge {

enum class Furnishing {
    Tidy,     // things keep apart
    Crowded,  // also glass that crosses, surfaces in one plane, and mirrors with holes or two sides
};

/// The text of a scene: a furnished room as people build them, with mirrors, glass and lamps, and a camera inside.
/// It uses only what the manual calls exact, and no files but the project's own. A seed gives the same room everywhere.
std::string randomRoom(unsigned seed, Furnishing furnishing = Furnishing::Tidy);

}  // namespace mirrorlab::judge
