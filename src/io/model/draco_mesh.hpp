// Meshes that are compressed with Draco. Damaged data throws std::invalid_argument.
#pragma once

#include <cstddef>
#include <string_view>

namespace mirrorlab {

/// How many triangles the mesh declares. Draco's decoder takes memory for its counts before it looks for their data,
/// so counts that the bytes cannot hold are refused here.
std::size_t dracoTriangleCount(std::string_view bytes);

}  // namespace mirrorlab
