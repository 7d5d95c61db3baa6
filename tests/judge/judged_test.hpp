#pragma once

#include "tests/support/pictures.hpp"

namespace mirrorlab::judge {

/// A test that compares mirrorlab's pictures with the ray tracer's.
class JudgedTest : public PictureTest {
protected:
    /// Draws the scene with its own settings, and again with each speed-up off. Where a picture is wrong, it leaves
    /// the scene's text and the pictures in a folder called `name`, and says where that is.
    testing::AssertionResult isDrawnRight(const std::string& toml, const std::string& name, double limit = matchLimit);

    double seconds = 0;  // the scene's clock
};

}  // namespace mirrorlab::judge
