#include "app/selftest_spots.hpp"

namespace mirrorlab {
namespace {

constexpr Color red{1, 0, 0};
constexpr Color green{0, 1, 0};
constexpr Color blue{0, 0, 1};
constexpr Color yellow{1, 1, 0};

/// The squares on the right are far smaller than a pixel, so the mipmaps must mix their colours.
constexpr const char* twoCheckers = R"(
camera = { position = [0, 6, 0], look_at = [0, 0, 0] }
[[object]]
shape = "rectangle"
size = [2, 2]
position = [-1.5, 0, 0]
material = { unlit = true, color = [1, 1, 1], checker = [[1, 0, 0], [0, 0, 1]] }
[[object]]
shape = "rectangle"
size = [2, 2]
position = [1.5, 0, 0]
material = { unlit = true, color = [1, 1, 1], checker = [[1, 0, 0], [0, 0, 1]], tiling = 300 }
)";

/// A mirror ball, with a block of another colour on each side and behind the camera.
constexpr const char* ballAmongBlocks = R"(
camera = { position = [0, 0, 6], look_at = [0, 0, 0] }
object = [
  { shape = "sphere", radius = 1, material.reflectivity = 1 },
  { shape = "box", size = 12, position = [20, 0, 0], material = { unlit = true, color = [1, 0, 0] } },
  { shape = "box", size = 12, position = [-20, 0, 0], material = { unlit = true, color = [0, 1, 0] } },
  { shape = "box", size = 12, position = [0, 20, 0], material = { unlit = true, color = [0, 0, 1] } },
  { shape = "box", size = 12, position = [0, -20, 0], material = { unlit = true, color = [1, 1, 0] } },
  { shape = "box", size = 12, position = [0, 0, 20], material = { unlit = true, color = [1, 1, 1] } },
]
)";

/// A satin floor reflects a ceiling that is black on the left and white on the right.
constexpr const char* edgeInSatin = R"(
camera = { position = [0, 6, 0], look_at = [0, 0, 0] }
object = [
  { shape = "rectangle", size = [20, 20], material = { reflectivity = 1, blur = 1 } },
  { shape = "rectangle", size = [40, 40], position = [-20, 8, 0], material = { unlit = true, color = [0, 0, 0] } },
  { shape = "rectangle", size = [40, 40], position = [20, 8, 0], material = { unlit = true, color = [1, 1, 1] } },
]
)";

}  // namespace

const std::vector<SpotTrial>& spotTrials() {
    static const std::vector<SpotTrial> trials{
        {"texture and mipmaps",
         twoCheckers,
         {{{-2, 0, -0.5}, red}, {{-1, 0, -0.5}, blue}, {{-2, 0, 0.5}, blue}, {{1.5, 0, 0.5}, {0.5F, 0, 0.5F}}}},
        {"curved mirror",
         ballAmongBlocks,
         {{{0.66, 0, 0.75}, red},
          {{-0.66, 0, 0.75}, green},
          {{0, 0.66, 0.75}, blue},
          {{0, -0.66, 0.75}, yellow},
          {{0, 0, 1}, white}}},
        {"blur",
         edgeInSatin,
         {{{-2, 0, 0}, black},
          {{-0.04, 0, 0}, white * 0.4F, 0.2F},
          {{0.04, 0, 0}, white * 0.6F, 0.2F},
          {{2, 0, 0}, white}}}};
    return trials;
}

}  // namespace mirrorlab
