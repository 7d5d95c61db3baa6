#include "io/model/obj_alpha.hpp"

#include <algorithm>
#include <iterator>
#include <map>
#include <set>
#include <utility>
#include <vector>

namespace mirrorlab {

bool isPaintedWhereClear(const Image& image) {
    constexpr std::size_t levels = 16;  // of each channel, so that colours which are nearly the same count as one
    const auto levelOf = [](std::size_t channel) { return channel * levels / 256; };
    std::vector<std::size_t> counts(levels * levels * levels);
    std::size_t clear = 0;
    for (const Pixel pixel : image.pixels) {
        if (pixel.a >= 128) continue;
        ++clear;
        ++counts[(levelOf(pixel.r) * levels + levelOf(pixel.g)) * levels + levelOf(pixel.b)];
    }
    const std::size_t commonest = *std::max_element(counts.begin(), counts.end());
    return 3 * commonest < 2 * clear;
}

bool isSolid(const ModelData::Part& part) {
    // A sheet may have a second face on its back. So faces with the same corners count as one.
    std::set<std::set<Float3>> facesSeen;
    std::map<std::pair<Float3, Float3>, int> facesAtEdge;
    std::size_t first = 0;
    for (const ModelData::Face& face : part.faces) {
        std::vector<Float3> corners;
        for (std::size_t i = 0; i < face.cornerCount; ++i) corners.push_back(part.corners[first + i].position);
        first += face.cornerCount;
        const bool isNew = facesSeen.emplace(corners.begin(), corners.end()).second;
        if (!isNew) continue;
        for (std::size_t i = 0; i < corners.size(); ++i)
            ++facesAtEdge[std::minmax(corners[i], corners[(i + 1) % corners.size()])];
    }
    const auto isOnRim = [](const auto& edge) { return edge.second == 1; };
    const auto onRim = std::count_if(facesAtEdge.begin(), facesAtEdge.end(), isOnRim);
    return 8 * onRim < std::ssize(facesAtEdge);
}

}  // namespace mirrorlab
