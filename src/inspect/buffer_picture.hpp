// The stencil and depth buffers, as pictures for people.
#pragma once

#include "inspect/observer.hpp"

namespace mirrorlab {

enum class Buffer { Color, Stencil, Depth };

inline constexpr std::array<std::string_view, 3> bufferNames{"color", "stencil", "depth"};

struct BufferPicture {
    Image image;
    std::vector<LegendEntry> legend;
};

/// Level 0 is black, and every other level has a colour of its own.
Color levelColor(unsigned level);
inline constexpr Color maskedColor{0.3F, 0.3F, 0.3F};

/// Each pixel in the colour of its level, and paler where the lit bit is set.
BufferPicture stencilPicture(const Samples<std::uint8_t>& stencil, const StencilLayout& layout);

/// Each view has its own near and far planes, so the depths that two views write cannot be compared. In the plan that
/// this returns, all views have the same planes.
FramePlan withOneDepthRange(FramePlan plan);

/// From white at the nearest to dark grey at the farthest, and black where the depth is still at the far plane.
BufferPicture depthPicture(const Samples<float>& depth);

BufferPicture shadowMapPicture(const Samples<float>& map);

/// As large as fits, in the middle of a picture of that size.
BufferPicture framed(BufferPicture picture, int width, int height);

}  // namespace mirrorlab
