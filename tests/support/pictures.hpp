// Drawing, for tests.
#pragma once

#include "app/pictures_in_memory.hpp"
#include "gl/offscreen_context.hpp"
#include "gl/renderer.hpp"
#include "inspect/picture_match.hpp"
#include "tests/support/scenes.hpp"

namespace mirrorlab {

/// In percent. Beams have many more edges than shadows alone.
inline constexpr double beamMatchLimit = 0.1;

/// A test with a GL context. It fails if any frame raises a GL error.
class PictureTest : public testing::Test {
protected:
    /// The canvas holds until the next call.
    const Canvas& execute(const FramePlan& plan, std::size_t steps = Renderer::allSteps);
    Image pictureOf(const FramePlan& plan) { return execute(plan).readColor(); }
    Image pictureOf(const LoadedScene& loaded, std::initializer_list<std::string_view> assignments = {}) {
        Viewport viewport = testViewport;
        viewport.capabilities = driver.capabilities();
        return pictureOf(planOf(loaded.scene, loaded.scene.camera, with(loaded.settings, assignments), viewport));
    }

    std::shared_ptr<void> context = openOffscreenContext();
    std::vector<std::string> warnings;
    Driver driver = Driver::current([this](const std::string& warning) { warnings.push_back(warning); });
    Renderer renderer{driver};
    std::optional<Canvas> canvas;
};

/// The pixel in which a point shows, for a picture of the test size.
Pixel pixelAt(const Image& picture, const Camera& camera, Point3 point);
inline Pixel middleOf(const Image& picture) { return picture.at(picture.width / 2, picture.height / 2); }
inline Color grey(double level) { return white * static_cast<float>(level); }

testing::AssertionResult isColor(Pixel actual, Color expected, int tolerance = 2);
testing::AssertionResult match(const Image& a, const Image& b);
/// By ten times the limit of a match.
testing::AssertionResult differ(const Image& a, const Image& b);
Image flippedLeftToRight(Image image);

}  // namespace mirrorlab
