#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace mirrorlab {

struct CleanText {
    std::string text;
    std::vector<std::string> materialLibraries;
};

/// An OBJ or MTL file with no byte order mark, no indentation, and one kind of space and of line end. Assimp silently
/// drops a line that has them, or a vertex that it cannot read, which shifts every later index. `name` is for messages.
CleanText cleanWavefront(std::string_view raw, const std::string& name);

}  // namespace mirrorlab
