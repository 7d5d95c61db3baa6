// The further steps of glass, Fresnel, satin and water. A plain mirror takes none of them.
#pragma once

#include "plan/step.hpp"

namespace mirrorlab {

/// Such a mirror's surface cannot be blended over its reflection in one draw: what lies behind it shows, or its share
/// changes from pixel to pixel. So it is drawn first, as an ordinary surface, and its pixels are kept and laid back.
inline bool blendsOverItsOwnSurface(const Material& material) { return material.isSeeThrough() || material.fresnel; }

/// Between mark and reset.
Step copyPixelsStep(const View& reflection);

/// After the reflection is drawn. Adds nothing for a sharp mirror.
void appendSoften(Steps& steps, const Frame& frame, const View& reflection);

/// In the place of the blend, which `step` is set up for.
void appendComposite(Steps& steps, Step step, const Draw& mirror, const View& reflection, float reflectivity);

}  // namespace mirrorlab
