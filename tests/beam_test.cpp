// Light that mirrors throw. The pictures in tests/reference/beams are worked out from the manual's formula.
#include "inspect/step_text.hpp"
#include "io/image/image_file.hpp"
#include "plan/beams/beam_tree.hpp"
#include "tests/judge/ray_tracer.hpp"
#include "tests/support/pictures.hpp"

namespace mirrorlab {
namespace {

using Beams = PictureTest;

/// A sun falls at 45 degrees on a wall mirror, which throws it onto the floor from z = 1 to z = 2.
std::string sunOnAMirror() {
    return "ambient = [0, 0, 0]\n[settings]\nlight_bounces = 1\n[[light]]\ndirection = [0, -1, -1]\ncolor = [0.5, 0.5, "
           "0.5]\n" +
           camera({0, 6, 6}, {0, 0, 1}) + object("shape = 'rectangle'; size = 9; material.color = [1, 1, 1]") +
           object(
               "shape = 'rectangle'; size = [2, 1]; position = [0, 1.5, 0]; rotation = [90, 0, 0]; "
               "material.reflectivity = 0.8");
}

TEST_F(Beams, MatchTheirReferencesAndSoDoesTheJudge) {
    for (const std::string name : {"sunbeam", "round-a-wall", "lamp-cube"}) {
        const LoadedScene loaded = load(inSource("tests/reference/beams") / (name + ".toml"));
        const Image truth = readImage(inSource("tests/reference/beams") / (name + ".png"));
        const auto wrongWith = [&](std::string_view assignment) {
            return percentWrong(
                pictureOf(planOf(loaded.scene, loaded.scene.camera, with(loaded.settings, {assignment}), {640, 480})),
                truth);
        };
        EXPECT_LE(wrongWith("visibility=clusters"), beamMatchLimit) << name;
        EXPECT_LE(wrongWith("visibility=off"), beamMatchLimit) << name;
        EXPECT_GT(wrongWith("light_bounces=0"), 5 * beamMatchLimit) << name;
        EXPECT_TRUE(match(judge::trace(loaded.scene, loaded.settings, 640, 480).low, truth)) << name;
    }
}

TEST_F(Beams, OneThatMeetsNoCasterNeedsNoMapAndNoFramebuffer) {
    const LoadedScene loaded = sceneOf(sunOnAMirror());
    const FramePlan plan = planOf(loaded);
    EXPECT_EQ(stepsOfKind(plan, StepKind::OpenAperture), 0);
    EXPECT_TRUE(plan.beams.at(0).reaches({0.9, 0, 1.1}));
    EXPECT_FALSE(plan.beams.at(0).reaches({0.9, 0, 0.9}));
    EXPECT_EQ(countIf(plan.steps,
                      [&](const Step& step) {
                          return describe(plan, step) == "add light 1's beam from rectangle 2 to rectangle 1, level 0";
                      }),
              1);

    Viewport oldDriver = testViewport;
    oldDriver.capabilities = {false, false, false};
    for (const Viewport& viewport : {testViewport, oldDriver}) {
        const Image picture = pictureOf(planOf(loaded.scene, loaded.scene.camera, loaded.settings, viewport));
        EXPECT_TRUE(isColor(pixelAt(picture, loaded.scene.camera, {0, 0, 1.5}), grey(0.5 * 1.8 * std::sqrt(0.5))));
        EXPECT_TRUE(isColor(pixelAt(picture, loaded.scene.camera, {0, 0, 2.2}), grey(0.5 * std::sqrt(0.5))));
    }
    EXPECT_TRUE(planOf(loaded, {"reflections=false"}).beams.empty());
}

TEST_F(Beams, LightABumpyFloorAndDoNotCountAmongTheEightLights) {
    std::string toml = sunOnAMirror() + object(
                                            "shape = 'box'; size = [3, 0.02, 3]; position = [0, 0, 2]; "
                                            "material.normal_map = 'MODELS/bricks-normal.png'");
    for (int i = 1; i < 8; ++i) toml += "[[light]]\ndirection = [1, -1, 0]\ncolor = [0.01, 0.01, 0.01]\n";
    const LoadedScene loaded = sceneOf(toml);
    const auto brightness = [&](std::string_view bounces) {
        return pixelAt(pictureOf(loaded, {bounces}), loaded.scene.camera, {0.2, 0, 1.5}).r;
    };
    EXPECT_GT(brightness("light_bounces=1"), brightness("light_bounces=0") + 25);
}

TEST_F(Beams, PastTheLimitTheSmallestAreLeftOutAndCounted) {
    const FramePlan plan =
        planOf(sceneOf("[settings]\nlight_bounces = 4\nbounces = 0\n" +
                       object("shape = 'disc'; radius = 0.1; repeat = [40, 1, 30]; material.reflectivity = 1") +
                       object("shape = 'disc'; position = [-2, 0, 0]; material.reflectivity = 1")));
    EXPECT_EQ(statisticsOf(plan).beams, maxBeams);
    EXPECT_EQ(statisticsOf(plan).beamsLeftOut, 1201 - maxBeams);
    EXPECT_EQ(plan.beams.front().mirror, 1U);
}

}  // namespace
}  // namespace mirrorlab
