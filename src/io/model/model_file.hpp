#pragma once

#include "io/load_log.hpp"
#include "scene/object.hpp"

namespace mirrorlab {

struct Model {
    /// Parents come first, and are given by their place in this list. The first is the root, and has no transform.
    std::vector<Object> objects;
    Matrix toUpright;  // turns the axis that the file declares to be up to +y
};

Model readModel(const fs::path& path, LoadLog& log);

}  // namespace mirrorlab
