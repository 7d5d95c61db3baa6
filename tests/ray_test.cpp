// Following a ray, and keeping the observer's subject in its picture.
#include <chrono>
#include <thread>

#include "app/pictures_in_memory.hpp"
#include "app/ray_painter.hpp"
#include "app/report.hpp"
#include "app/window/screen.hpp"
#include "cull/ray_cast.hpp"
#include "inspect/ray/ray_diagram.hpp"
#include "inspect/ray/ray_text.hpp"
#include "inspect/ray/ray_view.hpp"
#include "tests/support/bench.hpp"

namespace mirrorlab {
namespace {

using FollowingARay = Bench;

/// The eye looks along -z into the lower mirror, then up 3, then along -z at a red box whose front is 3.5 away.
std::string plainPeriscope() {
    const std::string mirror = "shape = 'rectangle'; size = [2, 2]; material.unlit = true; ";
    return camera({0, 0, 5}, origin) +
           object(mirror +
                  "name = 'lower'; rotation = [45, 0, 0]; material.reflectivity = 0.8; "
                  "material.color = [0, 0, 1]") +
           object(mirror +
                  "name = 'upper'; rotation = [225, 0, 0]; position = [0, 3, 0]; "
                  "material.reflectivity = 0.5; material.color = [0, 1, 0]") +
           object("name = 'box'; shape = 'box'; position = [0, 3, -4]; material = {color = [1, 0, 0], unlit = true}");
}

/// With an odd size, the middle of a pixel lies on the camera's axis.
FramePlan oddPlanOf(const LoadedScene& loaded, std::initializer_list<std::string_view> assignments = {}) {
    return planOf(loaded.scene, loaded.scene.camera, with(loaded.settings, assignments), {321, 241});
}
constexpr PixelPlace axisPixel{160, 120};

TEST_F(FollowingARay, ItGoesThroughAPeriscope) {
    const LoadedScene scene = sceneOf(plainPeriscope());
    const RayPath path = lineOfSight(oddPlanOf(scene), axisPixel);
    ASSERT_EQ(path.bounces.size(), 2U);
    EXPECT_TRUE(isNear(path.bounces[1].point, {0, 3, 0}, 1e-3));
    for (const Bounce& bounce : path.bounces) EXPECT_NEAR(bounce.angle.value, 45, 1e-4);
    EXPECT_TRUE(isNear(path.end, {0, 3, -3.5}, 1e-3));
    EXPECT_TRUE(isNear(path.image(), {0, 0, -6.5}, 1e-3));

    EXPECT_EQ(lineOfSight(oddPlanOf(scene, {"bounces=1"}), axisPixel).ending, RayEnd::MirrorWithoutView);
    EXPECT_TRUE(lineOfSight(oddPlanOf(scene, {"reflections=false"}), axisPixel).bounces.empty());
    EXPECT_EQ(lineOfSight(oddPlanOf(scene), {0, 0}).ending, RayEnd::Nothing);
    EXPECT_EQ(lineOfSight(oddPlanOf(scene), tellingPixel(oddPlanOf(scene))).object, path.object);
}

TEST_F(FollowingARay, ItsSumIsThePixelsColour) {
    const LoadedScene scene = sceneOf(plainPeriscope());
    const FramePlan plan = oddPlanOf(scene);
    const ColorSum sum = colorSumOf(lineOfSight(plan, axisPixel), plan.frame, thumbnailsBy(driver, renderer));
    ASSERT_EQ(sum.terms.size(), 3U);
    EXPECT_TRUE(isColor(toPixel(sum.total()), {0.4F, 0.4F, 0.2F}));
    EXPECT_TRUE(isColor(middleOf(pictureOf(plan)), sum.total()));
}

TEST_F(FollowingARay, TheSumHoldsWithFogFresnelAndGlass) {
    for (const std::string name : {"fog", "fresnel", "corner", "glass"}) {
        const LoadedScene scene = load(inSource("tests/reference/" + name + ".toml"));
        const FramePlan plan = oddPlanOf(scene);
        const PixelPlace pixel = tellingPixel(plan);
        const RayPath path = lineOfSight(plan, pixel);
        EXPECT_FALSE(path.bounces.empty()) << name;
        const Color total = colorSumOf(path, plan.frame, thumbnailsBy(driver, renderer)).total();
        EXPECT_TRUE(isColor(pictureOf(plan).at(pixel.x, pixel.y), total, 6)) << name;
    }
}

TEST_F(FollowingARay, TheGhostStandsAtTheVirtualImage) {
    const LoadedScene scene = sceneOf(plainPeriscope());
    const FramePlan plan = planOf(scene);
    const RayPath path = lineOfSight(plan, axisPixel);
    const Camera outside = cameraShowing(subjectOf(path, plan.frame));
    const Image picture = pictureOf(planRayView(path, plan.frame, outside));
    EXPECT_EQ(pixelAt(picture, outside, {0, 3, -4}).r, 255);
    EXPECT_NEAR(pixelAt(picture, outside, {0, 0, -7}).r, 170, 30);
}

TEST_F(FollowingARay, ABeamIsFollowedBackToItsLampUnlessItIsBlocked) {
    const std::string room = camera({3, 2, 5}, {3, 2, 0}) + "[[light]]\nposition = [0, 1, 0]\n" +
                             object("shape = 'disc'; position = [1, 0, 0]; material.reflectivity = 0.5") +
                             object("shape = 'sphere'; radius = 0.01; position = [9, 9, 9]");
    const RayPath sight{.end = {3, 2, 0}, .ending = RayEnd::Surface, .object = 1, .normal = {-1, 0, 0}};
    const std::string wall = object("shape = 'box'; size = [1, 9, 9]; position = [3.5, 2, 0]");
    const LoadedScene open = sceneOf(room + wall);
    const std::vector<RayPath> beams = beamsAtEndOf(sight, planOf(open, {"light_bounces=1"}));
    ASSERT_EQ(beams.size(), 1U);
    EXPECT_TRUE(isNear(beams[0].bounces.at(0).point, {1, 0, 0}, 1e-4));
    EXPECT_TRUE(isNear(beams[0].end, {0, 1, 0}, 1e-4));
    EXPECT_TRUE(isNear(beams[0].image(), {0, -1, 0}, 1e-4));

    const LoadedScene blocked =
        sceneOf(room + wall + object("shape = 'sphere'; radius = 0.1; position = [0.5, 0.5, 0]"));
    EXPECT_TRUE(beamsAtEndOf(sight, planOf(blocked, {"light_bounces=1"})).empty());
}

TEST_F(FollowingARay, BetweenFacingMirrorsTheRealRayKeepsHalfOfThePicture) {
    const std::string mirror = "shape = 'rectangle'; size = 9; material.reflectivity = 0.9; ";
    const LoadedScene loaded = sceneOf("settings.bounces = 8\n" + camera({0, 0, 2}, {0.3, 0, -2}) +
                                       object(mirror + "rotation = [90, 0, 0]; position = [0, 0, -3]") +
                                       object(mirror + "rotation = [-90, 0, 0]; position = [0, 0, 3]"));
    const FramePlan plan = planOf(loaded);
    const RayPath path = lineOfSight(plan, {160, 120});
    ASSERT_GE(path.bounces.size(), 6U);
    const Subject subject = subjectOf(path, plan.frame);
    const Lens lens{cameraShowing(subject), testViewport};
    const Vec2 across = *lens.pixelOf(path.bounces[0].point) - *lens.pixelOf(path.bounces[1].point);
    EXPECT_GT(length(across), 0.4 * (subject.area.right - subject.area.left) * testViewport.width);
}

TEST_F(FollowingARay, OncePinnedItSaysHowToLetGo) {
    openText(plainPeriscope());
    tap("Shift+r");
    drawWithTool();
    const auto hints = [&] { return hudOf(bench, {}).tool.paragraphs.back().text; };
    EXPECT_TRUE(holds(hints(), "Click: pin"));
    drag(Drag::Turn, {}, {300, 30});
    EXPECT_TRUE(holds(hints(), "Click: let go"));
}

TEST_F(FollowingARay, ItFollowsThePointerUntilAClickPinsIt) {
    openText(plainPeriscope());
    tap("Shift+r");
    ASSERT_NE(bench.toolIf<RayFollower>(), nullptr);
    const Rect inset = insetOf(bench.viewport);
    const Vec2 middle{inset.x + inset.width / 2.0, inset.height / 2.0};
    const auto bouncesAfterPointing = [&](Vec2 position) {
        input.hover(position);
        bench.planFrame();
        return bench.toolIf<RayFollower>()->shown().path.bounces.size();
    };
    EXPECT_EQ(bouncesAfterPointing({inset.x + 1.0, 1}), 0U);
    EXPECT_EQ(bouncesAfterPointing(middle), 2U);
    input.buttonDown(Drag::Turn, middle);
    input.buttonUp(middle);
    EXPECT_EQ(bouncesAfterPointing({inset.x + 1.0, 1}), 2U);
    EXPECT_FALSE(bench.session.hasSelection());
}

TEST_F(FollowingARay, TheReportHasOne) {
    const LoadedScene scene = sceneOf(plainPeriscope());
    EXPECT_TRUE(holds(drawReport("periscope", planOf(scene).frame, driver, renderer), "The line of sight through"));
}

TEST_F(FollowingARay, TheObserverKeepsEachEyeInThePictureAndUnderTheHud) {
    start(inSource("models/corridor.toml"));
    tap("F5");
    for (int round = 0; round < 8; ++round) {
        const FramePlan plan = bench.planFrame();
        const Vec2 eye = bench.lens().pixelOf(plan.views[bench.toolIf<Observer>()->watched].eye).value_or(Vec2{-1, -1});
        EXPECT_GT(eye.x, 0) << round;
        EXPECT_LT(eye.x, testViewport.width) << round;
        EXPECT_GT(eye.y, testViewport.height / 4) << round;
        EXPECT_LT(eye.y, testViewport.height) << round;
        if (round % 3 == 0) tap("s", 150);
        if (round % 3 == 1) tap("Period");
        if (round % 3 == 2) drag(Drag::Turn, {90, 60});
    }
}

TEST_F(FollowingARay, ABulbHidesNoBeamOfItsOwnLamp) {
    const LoadedScene scene =
        sceneOf(camera({3, 2, 5}, {3, 2, 0}) + "[[light]]\nposition = [0, 1, 0]\n" +
                object("shape = 'disc'; position = [1, 0, 0]; material.reflectivity = 0.5") +
                object("shape = 'box'; size = [1, 9, 9]; position = [3.5, 2, 0]") +
                object("shape = 'sphere'; radius = 0.2; position = [0, 1, 0]; material.unlit = true"));
    const RayPath sight{.end = {3, 2, 0}, .ending = RayEnd::Surface, .object = 1, .normal = {-1, 0, 0}};
    EXPECT_EQ(beamsAtEndOf(sight, planOf(scene, {"light_bounces=1"})).size(), 1U);
}

TEST_F(FollowingARay, TheObserverKeepsItsViewWhenFramesAreSlow) {
    start(inSource("models/corridor.toml"));
    tap("F5");
    tap("Period", 3);
    Screen window(driver, renderer);
    for (int frame = 0; frame < 14; ++frame) {
        drag(Drag::Turn, {5, 0});
        const std::optional<Frame> toDraw = window.beginFrame(bench);
        ASSERT_TRUE(toDraw);
        FramePlan plan = planFrame(toDraw.value_or(Frame{}));
        window.inspect(plan, bench);
        window.drawWithTool(std::move(plan), bench);
        std::this_thread::sleep_for(std::chrono::milliseconds(300));
        window.endFrame(bench);
    }
    EXPECT_LT(window.outcome().drawnAt.width, testViewport.width) << "its picture still gets rougher";
    EXPECT_EQ(bench.toolIf<Observer>()->watched, 3U);
}

TEST(CastRay, GoesThroughAHoleAndStopsAtARugOnAMirror) {
    const std::string holes = toText(inSource("tests/cases/mirror-cutout-puddle/t.png"));
    const LoadedScene loaded =
        sceneOf(object("shape = 'rectangle'; size = 9") + object("shape = 'rectangle'; size = 0.5") +
                object("shape = 'rectangle'; size = 4; material = { reflectivity = 1, texture = '" + holes + "' }"));
    const auto objectUnder = [&](double x, double z) {
        return castRay(loaded.scene.objects, {{x, 1, z}, {0, -1, 0}}).value_or(RayHit{}).object;
    };
    EXPECT_EQ(objectUnder(1.5, 1.4), 0U);
    EXPECT_EQ(objectUnder(0.1, 0), 1U);
    EXPECT_EQ(objectUnder(1.5, 0), 2U);
}

}  // namespace
}  // namespace mirrorlab
