// Makes every mesh and texture in models/ from formulas. models/README.md describes each.
#pragma once

#include <cstdint>

#include "io/files.hpp"

namespace mirrorlab {

void makeMeshes(const fs::path& folder);
void makeFigure(const fs::path& folder);
void makeTextures(const fs::path& folder);
void makeSkies(const fs::path& folder);

/// From 0 to 1: looks random, but is the same for the same cell on every machine.
inline float scatter(int x, int y) {
    std::uint32_t bits =
        static_cast<std::uint32_t>(x) * 0x2C1B3C6DU + static_cast<std::uint32_t>(y) * 0x297A2D39U + 0x51EDU;
    for (int round = 0; round < 3; ++round) bits = (bits ^ bits >> 15U) * 0x6C8E9CF5U;
    return static_cast<float>(bits >> 16U) / 65535;
}

}  // namespace mirrorlab
