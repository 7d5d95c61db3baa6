// Who judges the judge? POV-Ray does, and sums that can be done by hand.
#include "tests/judge/ray_tracer.hpp"

#include "io/image/image_file.hpp"
#include "tests/support/pictures.hpp"

namespace mirrorlab::judge {
namespace {

RightPicture traced(const std::string& toml) {
    const LoadedScene loaded = sceneOf(toml);
    return trace(loaded.scene, loaded.settings, testViewport.width, testViewport.height);
}

TEST(Judge, MatchesEveryPictureOfPovRay) {
    int references = 0;
    for (const auto& entry : fs::directory_iterator(inSource("tests/reference"))) {
        if (entry.path().extension() != ".toml") continue;
        const LoadedScene loaded = load(entry.path());
        const Image povRay = readImage(fs::path(entry.path()).replace_extension(".png"));
        const RightPicture picture = trace(loaded.scene, loaded.settings, povRay.width, povRay.height);
        EXPECT_TRUE(match(picture.low, povRay)) << entry.path();
        if (picture.high.pixels != picture.low.pixels) {
            EXPECT_TRUE(match(picture.high, povRay)) << entry.path();
        }
        ++references;
    }
    EXPECT_GE(references, 37);
}

TEST(Judge, AllowsAMixOfTexelsOnlyWhereTheyMeet) {
    const RightPicture picture =
        traced(camera({0, 0, 5}, origin) +
               object("shape = 'rectangle'; size = 2; rotation = [90, 0, 0]; "
                      "material = { checker = [[1, 0, 0], [0, 0, 1]], color = [0.5, 1, 1], unlit = true }"));
    const Camera eye = lookAt({0, 0, 5}, origin);
    for (const Image& bound : {picture.low, picture.high}) {
        EXPECT_TRUE(isColor(pixelAt(bound, eye, {-0.15, 0.15, 0}), {0.5F, 0, 0}));
        EXPECT_TRUE(isColor(pixelAt(bound, eye, {0.15, 0.15, 0}), {0, 0, 1}));
    }
    EXPECT_TRUE(isColor(middleOf(picture.low), black));
    EXPECT_TRUE(isColor(middleOf(picture.high), {0.5F, 0, 1}));

    const Image flipped = flippedLeftToRight(picture.low);
    EXPECT_TRUE(differ(picture.nearestTo(flipped), flipped));
}

TEST(Judge, AddsAHighlightThatTheTextureDoesNotTint) {
    // The eye is above the floor, and the sun 60 degrees from there. The halfway vector is then 30 degrees off.
    const RightPicture picture =
        traced("ambient = [0, 0, 0]\n[[light]]\ndirection = [1.7320508, -1, 0]\n" + camera({0, 5, 0}, origin) +
               object("shape = 'rectangle'; material = { color = [1, 1, 1], checker = [[1, 0, 0], [1, 0, 0]], "
                      "specular = 0.5, shininess = 4, shading = 'phong' }"));
    const Color highlight = grey(0.5 * std::pow(std::cos(pi / 6), 4));
    EXPECT_TRUE(isColor(middleOf(picture.low), Color{0.5F, 0, 0} + highlight));
}

TEST(Judge, RefusesWhatTheManualCallsApproximate) {
    EXPECT_THROW(traced(object("shape = 'sphere'; material.reflectivity = 0.5")), std::invalid_argument);
}

}  // namespace
}  // namespace mirrorlab::judge
