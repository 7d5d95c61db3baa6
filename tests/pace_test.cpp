// Lowering the quality while things move.
#include "optimise/pace.hpp"
#include "gl/enlarger.hpp"
#include "optimise/moving_parts.hpp"
#include "tests/support/pictures.hpp"

namespace mirrorlab {
namespace {

/// How often the quality changes in a minute, on a machine that takes `timeOf` for each frame.
int changesOf(Pace& pace, const std::function<double(double cost, int frame)>& timeOf) {
    int changes = 0;
    for (int frame = 0; frame < 1800; ++frame) {
        const Quality* quality = pace.quality();
        pace.tookWhileMoving(timeOf(quality != nullptr ? quality->cost : 1, frame));
        changes += pace.quality() != quality ? 1 : 0;
    }
    return changes;
}

TEST(Pace, FindsTheQualityThatFitsAndComesBackWhenThereIsRoom) {
    Pace pace;
    EXPECT_EQ(changesOf(pace, [](double cost, int /*frame*/) { return 120 * cost; }), 1);
    EXPECT_NEAR(120 * pace.quality()->cost, 0.9 * Pace::budgetMs, 0.1 * Pace::budgetMs);
    changesOf(pace, [](double cost, int /*frame*/) { return 10 * cost; });
    EXPECT_EQ(pace.quality(), nullptr);
}

TEST(Pace, NeitherPumpsNorHeedsAHiccup) {
    Pace fast, cliff;
    EXPECT_EQ(changesOf(fast, [](double /*cost*/, int frame) { return frame % 50 < 2 ? 400 : 10; }), 0);
    EXPECT_LE(changesOf(cliff, [](double cost, int /*frame*/) { return cost > 0.3 ? 30 : 10; }), 9);
}

TEST(MovingParts, KeepsWhatHasEverMovedAndNothingElse) {
    Image moved(20, 20);
    moved.at(5, 9) = {200, 0, 0};
    MovingParts parts{Image(20, 20)};
    parts.cutOut(moved);
    const Image& larger = parts.cutOut(Image(40, 40));
    EXPECT_EQ(countIf(larger.pixels, [](Pixel pixel) { return pixel.a != 0; }), 36);
    EXPECT_EQ(larger.at(10, 18).a, 255);
    EXPECT_EQ(parts.rows(), std::pair(14, 23));
}

using Hurry = PictureTest;

TEST_F(Hurry, DrawsMuchTheSamePictureWithLessAndSpoilsNoExactOne) {
    const LoadedScene loaded = load(inSource("models/showroom.toml"));
    const FramePlan exact = planOf(loaded);
    const Image matt = pictureOf(planOf(loaded, {"reflections=false"})), before = pictureOf(exact);
    const FramePlan rough = optimise(planFrame(hastened(exact.frame, {1, false, 8, 0}, 0)));
    const std::size_t faces = renderer.cubeFacesDrawn();
    EXPECT_LT(percentWrong(pictureOf(rough), before), percentWrong(matt, before) / 2);
    EXPECT_EQ(renderer.cubeFacesDrawn(), faces + 1);
    EXPECT_EQ(rough.views.size(), 8U);
    EXPECT_LT(statisticsOf(rough).triangles, statisticsOf(exact).triangles / 2);
    EXPECT_TRUE(pictureOf(exact).pixels == before.pixels);
}

TEST_F(Hurry, EnlargingGivesWhatStretchingDoes) {
    const LoadedScene loaded = load(inSource("models/crates.toml"));
    const Canvas rough(driver, Canvas::Target::Memory, 160, 120, false),
        stretched(driver, Canvas::Target::Memory, 500, 375, false),
        enlarged(driver, Canvas::Target::Memory, 500, 375, false);
    renderer.execute(planOf(loaded.scene, loaded.scene.camera, loaded.settings, rough.viewport()), rough);
    stretched.stretch(rough);
    Enlarger().enlarge(rough, enlarged);
    enlarged.beginDrawing();
    const Image picture = enlarged.readColor();
    stretched.beginDrawing();
    EXPECT_TRUE(match(picture, stretched.readColor()));
}

TEST_F(Hurry, SimplifyingLeavesAHighlightAlone) {
    for (const auto& [scene, antialiasing] :
         {std::pair("surfaces", "antialiasing=true"), {"showroom", "antialiasing=false"}}) {
        const LoadedScene loaded = load(inSource(concat("models/", scene, ".toml")));
        const Settings settings = with(loaded.settings, {antialiasing});
        const auto picture = [&](std::string_view simplify) {
            return pictureOf(planOf(loaded.scene, loaded.scene.camera, with(settings, {simplify}), {320, 180}));
        };
        EXPECT_TRUE(match(picture("simplify=true"), picture("simplify=false"))) << scene;
    }
}

}  // namespace
}  // namespace mirrorlab
