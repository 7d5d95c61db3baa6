#pragma once

namespace mirrorlab {

/// Times one floor under 50,000 triangles, through mirrors.hpp and by hand. Returns whether their pictures match.
bool printHeaderCost();

}  // namespace mirrorlab
