#pragma once

#include "scene/image.hpp"

namespace mirrorlab {

/// A mipmap averages a thin wire with the holes around it, until its alpha is below the cutoff and the wire is gone.
/// This makes the bound texture's smaller levels anew, so that each covers as much as `image`, the largest, does.
void keepCoverageInMipmaps(const Image& image, float cutoff);

}  // namespace mirrorlab
