// What has moved is drawn as the ray tracer sees it.
#include "tests/judge/judged_test.hpp"

namespace mirrorlab::judge {
namespace {

class Moving : public JudgedTest {
protected:
    const std::string sunAndFloor = "[[light]]\ndirection = [-0.5, -1, -0.6]\ncolor = [0.7, 0.7, 0.7]\n" +
                                    camera({2, 2.2, 4}, {0, 0.7, 0}) +
                                    object("shape = 'rectangle'; size = [8, 6]; material.reflectivity = 0.5");
};

TEST_F(Moving, AWalkerWithAMirrorInHisHandAndItsBeam) {
    seconds = 1.3;
    const std::string toml =
        "settings.light_bounces = 1\n" + sunAndFloor +
        object(
            "name = 'walker'; model = 'MODELS/figure.glb'; clip = 'carry'; path = [[0, 0, -1], [1, 0, 0], [0, 0, 1]]; "
            "material = { shading = 'phong', specular = 0 }") +
        object(
            "parent = 'walker'; joint = 'right_hand'; shape = 'disc'; rotation = [70, 0, 0]; position = [0, 0, 0.2]; "
            "material.reflectivity = 0.9") +
        object(
            "shape = 'rectangle'; size = [5, 3]; rotation = [90, 0, 0]; position = [0, 1.5, -2]; swing = [0, 15, 0]; "
            "material.reflectivity = 0.9");
    EXPECT_TRUE(isDrawnRight(toml, "walker", beamMatchLimit));
}

TEST_F(Moving, ARugThatSlidesOntoTheFloorFromBesideIt) {
    seconds = 2;
    const std::string rug = object(
        "shape = 'rectangle'; material.color = [1, 0, 0]; keyframes = [{ time = 0, position = [9, 1, 0] }, "
        "{ time = 1, position = [0, 0, 0] }, { time = 3, position = [1, 0, 1] }]");
    EXPECT_TRUE(isDrawnRight(sunAndFloor + rug, "sliding-rug"));
}

TEST_F(Moving, AMirrorThatShrinksToNothingAndComesBackInsideOut) {
    const std::string box = object(
        "shape = 'box'; position = [0, 1, 0]; material.reflectivity = 0.8; "
        "keyframes = [{ time = 0, scale = 1 }, { time = 2, scale = -1 }]");
    LoadedScene vanished = sceneOf(sunAndFloor + box);
    vanished.scene.setTime(1);
    EXPECT_TRUE(match(pictureOf(vanished), pictureOf(sceneOf(sunAndFloor))));
    seconds = 1.9;
    EXPECT_TRUE(isDrawnRight(sunAndFloor + box, "inside-out"));
}

}  // namespace
}  // namespace mirrorlab::judge
