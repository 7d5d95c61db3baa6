// Scenes in which a speed-up, or a limit, could make the picture wrong.
#include "gl/anisotropy.hpp"
#include "tests/support/pictures.hpp"

namespace mirrorlab {
namespace {

using TruePicture = PictureTest;

TEST_F(TruePicture, NothingBehindAMirrorShowsThroughItEvenIfItIsMergedWithWhatIsInFront) {
    const auto scene = sceneOf("background = [0, 0, 0]\n" + camera({0, 0, 6}, origin) +
                               object("shape = 'rectangle'; size = 4; rotation = [90, 0, 0]; "
                                      "material = { reflectivity = 0.9, color = [0, 0, 0] }") +
                               object("shape = 'box'; position = [0, 0, -2]; material.color = [1, 0, 0]") +
                               object("shape = 'box'; size = 0.5; position = [1, -1, 2]; material.color = [0, 1, 0]"));
    ASSERT_NE(scene.scene.batches.batchOf(1), nullptr);
    EXPECT_TRUE(isColor(middleOf(pictureOf(scene)), black));
}

TEST_F(TruePicture, WithoutTheStencilTheLargestMirrorsStillReflectAmongManyPlanes) {
    const auto scene =
        sceneOf(camera({0, 3, 7}, origin) +
                object("shape = 'rectangle'; size = 6; material = { reflectivity = 0.7, color = [0, 0, 0] }") +
                object("shape = 'box'; position = [-1, 0.5, 0]; material = { color = [1, 0, 0], unlit = true }") +
                object("shape = 'cone'; position = [1, 0.5, 0]; material = { reflectivity = 0.8, shading = 'flat' }"));
    const FramePlan plan = planOf(scene, {"stencil=false"});
    ASSERT_GT(plan.viewsLeftOut, 0U);
    const Pixel reflectionOfBox = pixelAt(pictureOf(plan), scene.scene.camera, {-1, -0.5, 0.5});
    EXPECT_TRUE(isColor(reflectionOfBox, {0.7F, 0, 0}));
}

TEST_F(TruePicture, WithoutTheStencilTheGroundDoesNotZFightWithItsOwnCopy) {
    // An upright mirror lays the copy of the ground exactly on the ground. Here it is lit differently.
    const std::string room = "[[light]]\nposition = [1, 2, 2]\n" +
                             object("shape = 'rectangle'; size = 9; material.checker = [[1, 0, 0], [0, 1, 0]]") +
                             object(
                                 "shape = 'rectangle'; size = 2; position = [0.3, 1, -1]; rotation = [90, 25, 0]; "
                                 "material.reflectivity = 0.8");
    for (const Point3 eye : {Point3{1, 3, 7}, {4, 1, 3}, {-2, 6, 5}}) {
        const auto scene = sceneOf(camera(eye, origin) + room);
        const Image withCopy = pictureOf(scene, {"stencil=false", "clip_plane=false", "blending=false"});
        const Image plain = pictureOf(scene, {"reflections=false"});
        for (int x = -10; x <= 10; ++x)
            for (int z = 0; z <= 10; ++z) {
                const Point3 onGround{0.1 * x, 0, 0.1 * z};
                ASSERT_TRUE(isColor(pixelAt(withCopy, scene.scene.camera, onGround),
                                    toColor(pixelAt(plain, scene.scene.camera, onGround))));
            }
    }
}

TEST(Views, TilesOfTwoFinishesInOnePlaneNeedOnlyTwo) {
    std::string toml = camera({0, 5, 9}, origin);
    for (int tile = 0; tile < 6; ++tile)
        toml += object(concat("shape = 'rectangle'; position = [", tile - 3,
                              ", 0, 0]; material = { reflectivity = 0.5, blur = ", tile % 2, " }"));
    EXPECT_EQ(planOf(sceneOf(toml)).views.size(), 3U);  // with the camera's
}

TEST(Anisotropy, IsLeftOutOnLlvmpipeWhereOnePixelWouldCoverManyTiles) {
    const auto suitsGround = [](double size, double tiling, double eyeHeight) {
        const auto scene =
            sceneOf(camera({0, eyeHeight, 6}, {0, eyeHeight - 0.5, -5}) +
                    object(concat("shape = 'rectangle'; size = ", size,
                                  "; material = { texture = 'MODELS/bricks.png', tiling = ", tiling, " }")));
        const FramePlan plan = planOf(scene, {"shadows=false"});
        return anisotropySuitsLlvmpipe(plan.steps.back().draws().front(), plan.views.front(), plan.frame);
    };
    EXPECT_TRUE(suitsGround(12, 6, 1.7));
    EXPECT_FALSE(suitsGround(1000, 500, 1.7));  // it reaches the horizon
    EXPECT_FALSE(suitsGround(12, 5000, 1.7));   // its tiles are tiny
    EXPECT_FALSE(suitsGround(12, 6, 0.001));    // the eye skims it
}

}  // namespace
}  // namespace mirrorlab
