#pragma once

#include "io/files.hpp"
#include "scene/image.hpp"

namespace mirrorlab {

struct Gif {
    std::vector<Image> frames;  // each as a viewer shows it
    int hundredths = 0;
    bool loops = false;
};

Gif readGif(const fs::path& file);

}  // namespace mirrorlab
