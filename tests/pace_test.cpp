// Lowering the quality while things move.
#include <thread>

#include "app/paced_canvas.hpp"
#include "gl/enlarger.hpp"
#include "optimise/pace.hpp"
#include "tests/support/pictures.hpp"

namespace mirrorlab {
namespace {

/// How often the quality changes in a minute, on a machine that takes `timeOf` for each frame.
int changesOf(Pace& pace, const std::function<double(double cost, int frame)>& timeOf) {
    int changes = 0;
    for (int frame = 0; frame < 1800; ++frame) {
        const Quality* quality = &pace.quality();
        pace.record(timeOf(quality->cost, frame));
        changes += &pace.quality() != quality ? 1 : 0;
    }
    return changes;
}

TEST(Pace, FindsTheQualityThatFitsAndComesBackWhenThereIsRoom) {
    Pace pace;
    EXPECT_EQ(changesOf(pace, [](double cost, int /*frame*/) { return 50 * cost; }), 1);
    EXPECT_FALSE(pace.quality().antialiasing);
    EXPECT_TRUE(pace.quality().finishes);
    changesOf(pace, [](double cost, int /*frame*/) { return 10 * cost; });
    EXPECT_TRUE(pace.isExact());
}

TEST(Pace, NeitherPumpsNorHeedsAHiccup) {
    Pace fast, cliff;
    EXPECT_EQ(changesOf(fast, [](double /*cost*/, int frame) { return frame % 50 < 2 ? 400 : 10; }), 0);
    EXPECT_LE(changesOf(cliff, [](double cost, int /*frame*/) { return cost > 0.3 ? 30 : 10; }), 9);
}

TEST(Pace, KeepsItsPixelsThroughBusyMomentsButNotOnASlowMachine) {
    Pace pace;
    double smallest = 1;
    changesOf(pace, [&](double cost, int frame) {
        smallest = std::min(smallest, pace.quality().scale);
        return cost * (frame % 200 < 20 ? 300 : 170);  // the roughest picture of full size takes 63 ms, or else 36
    });
    EXPECT_EQ(smallest, 1);
    changesOf(pace, [](double cost, int /*frame*/) { return 280 * cost; });
    EXPECT_EQ(pace.quality().scale, 0.75);
}

TEST(Pace, NeverGoesBelowHalfTheWidthAndComesStraightBackOnAFastCard) {
    Pace pace;
    changesOf(pace, [](double /*cost*/, int /*frame*/) { return 5000; });
    EXPECT_EQ(pace.quality().scale, 0.5);
    for (int frame = 0; frame < 10; ++frame) pace.record(1);
    EXPECT_TRUE(pace.isExact());
}

TEST(Pace, GivesUpAntialiasingThenFinishesThenDeepReflectionsThenSize) {
    const auto firstWithout = [](const auto& has) {
        return std::find_if_not(qualities().begin(), qualities().end(), has) - qualities().begin();
    };
    const std::array order{firstWithout([](const Quality& quality) { return quality.antialiasing; }),
                           firstWithout([](const Quality& quality) { return quality.finishes; }),
                           firstWithout([](const Quality& quality) { return quality.deepViews >= 1024; }),
                           firstWithout([](const Quality& quality) { return quality.deepViews > 0; }),
                           firstWithout([](const Quality& quality) { return quality.scale == 1; })};
    EXPECT_EQ(std::adjacent_find(order.begin(), order.end(), std::greater_equal()), order.end());
}

using Hurry = PictureTest;

TEST_F(Hurry, EveryMirrorThatTheCameraSeesStillReflectsInFull) {
    for (const std::string_view name : {"pavilion", "kaleidoscope", "dressing-room"}) {
        const LoadedScene loaded = load(inSource(concat("models/", name, ".toml")));
        const FramePlan exact = planOf(loaded);
        const FramePlan rough = planFrame(inQuality(exact.frame, qualities().back(), {}));
        EXPECT_LT(rough.views.size(), exact.views.size()) << name;
        EXPECT_EQ(rough.views.size(), 1 + exact.views.front().reflections.size()) << name;
        for (const View& view : rough.views) EXPECT_EQ(view.fade, 1) << name;
    }
}

TEST_F(Hurry, DrawsANewCubeMapWholeAndAKeptOneFaceByFaceAndSpoilsNoExactPicture) {
    const LoadedScene loaded = load(inSource("models/pavilion.toml"));
    const FramePlan exact = planOf(loaded);
    const auto facesDrawnRoughly = [&](std::optional<std::size_t> turn) {
        Frame frame = inQuality(exact.frame, qualities().back(), renderer.objectsWithCubeMaps());
        frame.budget.cubeFaceTurn = turn;
        const std::size_t before = renderer.cubeFacesDrawn();
        execute(optimise(planFrame(frame)));
        return renderer.cubeFacesDrawn() - before;
    };
    EXPECT_EQ(facesDrawnRoughly(std::nullopt), 6U);
    const Image before = pictureOf(exact);
    renderer.forgetPictures();
    EXPECT_EQ(facesDrawnRoughly(std::nullopt), 0U);
    EXPECT_EQ(facesDrawnRoughly(3), 1U);
    EXPECT_TRUE(pictureOf(exact).pixels == before.pixels);
}

TEST_F(Hurry, TheTilesOfAMirrorBallLoseTheirBeamsButTheRoomDoesNot) {
    const LoadedScene loaded = load(inSource("models/mirror-ball.toml"));
    const Frame exact{&loaded.scene, loaded.scene.camera, loaded.settings, testViewport};
    const auto beamSteps = [](const Frame& frame, bool inReflections) {
        return countIf(planFrame(frame).steps,
                       [&](const Step& step) { return step.lighting.beam && (step.view != 0) == inReflections; });
    };
    const Frame rough = inQuality(exact, qualities().back(), {});
    EXPECT_GT(beamSteps(exact, true), 100);
    EXPECT_EQ(beamSteps(rough, true), 0);
    EXPECT_GT(beamSteps(rough, false), beamSteps(exact, false) / 2);
    EXPECT_GT(stepsOfKind(planFrame(exact), StepKind::OpenAperture), 0);
    EXPECT_EQ(stepsOfKind(planFrame(rough), StepKind::OpenAperture), 0) << "so many beams get no shadow maps";
}

TEST_F(Hurry, OnlyARichSceneStartsWithADraftAndThatNeedsNoShader) {
    const LoadedScene plain = load(inSource("models/showroom.toml"));
    EXPECT_FALSE(draftOf(planOf(plain).frame));

    const LoadedScene rich = load(inSource("models/pavilion.toml"));
    const Frame exact = planOf(rich).frame;
    const FramePlan draft = planFrame(draftOf(exact).value_or(exact));
    for (const Step& step : draft.steps) {
        EXPECT_TRUE(step.kind != StepKind::Soften && step.kind != StepKind::CubeMap);
        for (const Draw& draw : step.draws()) EXPECT_FALSE(draw.material.needsShader());
    }
}

TEST_F(Hurry, SlowStillFramesSayNothingOfTheCardButSlowMovingOnesDo) {
    const LoadedScene loaded = sceneOf(object("shape = 'box'"));
    PacedCanvas paced(driver, Canvas::Target::Memory);
    paced.resize(testViewport.width, testViewport.height, false);
    const auto drawSlowly = [&](Change change) {
        for (int frame = 0; frame < 3; ++frame) {
            paced.beginFrame(planOf(loaded).frame, change, renderer);
            std::this_thread::sleep_for(std::chrono::milliseconds(40));  // as a driver does that compiles
            paced.endFrame();
        }
    };
    drawSlowly(Change::None);
    EXPECT_TRUE(paced.pace().isExact());
    drawSlowly(Change::Camera);
    EXPECT_FALSE(paced.pace().isExact());
}

TEST_F(Hurry, EnlargingGivesWhatStretchingDoes) {
    const LoadedScene loaded = load(inSource("models/crates.toml"));
    const Canvas rough(driver, Canvas::Target::Memory, 160, 120, false),
        stretched(driver, Canvas::Target::Memory, 500, 375, false),
        enlarged(driver, Canvas::Target::Memory, 500, 375, false);
    renderer.execute(planOf(loaded.scene, loaded.scene.camera, loaded.settings, rough.viewport()), rough);
    stretched.stretch(rough);
    Enlarger(driver).enlarge(rough, enlarged);
    enlarged.beginDrawing();
    const Image picture = enlarged.readColor();
    stretched.beginDrawing();
    EXPECT_TRUE(match(picture, stretched.readColor()));
}

TEST_F(Hurry, SimplifyingLeavesAHighlightAlone) {
    for (const auto& [scene, antialiasing] :
         {std::pair("surfaces", "antialiasing=true"), {"pavilion", "antialiasing=false"}}) {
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
