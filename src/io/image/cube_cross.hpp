#pragma once

#include <optional>

#include "scene/image.hpp"

namespace mirrorlab {

/// A sky box often comes as one picture: a cube that is unfolded into a cross, lying or upright. This gives its
/// panorama, with the middle of the cross towards -z. Nothing, if the picture is no such cross.
std::optional<Image> panoramaOfCross(const Image& cross);

}  // namespace mirrorlab
