// Solid, curved, satin and rippling mirrors: what must hold of them, where no ray tracer's picture can be matched.
#include <numeric>

#include "app/step_picture.hpp"
#include "inspect/ray/ray_path.hpp"
#include "inspect/step_text.hpp"
#include "plan/frame_planner.hpp"
#include "tests/support/pictures.hpp"

namespace mirrorlab {
namespace {

using Finish = PictureTest;

std::string glowing(const std::string& color, const std::string& keys) {
    return object("shape = 'box'; material = { unlit = true, color = " + color + " }; " + keys);
}

/// The mean x of the pixels that are plainly red, from the picture's middle.
double placeOfRed(const Image& picture) {
    double sum = 0, count = 0;
    for (int y = 0; y < picture.height; ++y)
        for (int x = 0; x < picture.width; ++x)
            if (picture.at(x, y).r > picture.at(x, y).g + 100) {
                sum += x - picture.width / 2.0;
                ++count;
            }
    return sum / count;
}

std::size_t flatMirrorsIn(const Scene& scene) {
    return static_cast<std::size_t>(countIf(scene.objects.family(noObject), [&](ObjectId id) {
        return scene.objects[id].mesh && scene.objects[id].material->isMirror();
    }));
}

Pose placedAt(Vec3 position) { return {{1, 1, 1}, {}, position, {}}; }

std::string ballAndBox() {
    return camera({0, 0, 4}, origin) + object("shape = 'sphere'; radius = 1; material.reflectivity = 1") +
           glowing("[1, 0, 0]", "size = 2; position = [-5, 0, 2]");
}

TEST(Facets, AreTheFlatFacesAndTheRestIsCurved) {
    for (const auto& [keys, flat, isCurved] : std::vector<std::tuple<std::string, std::size_t, bool>>{
             {"shape = 'box'", 6, false},
             {"shape = 'cylinder'", 2, true},
             {"shape = 'sphere'", 0, true},
             {"model = 'MODELS/knot.obj'", 0, true},
             {"shape = 'cone'; material.shading = 'flat'", 65, false}}) {
        const Scene scene = sceneOf(object(keys + "; material.reflectivity = 0.5")).scene;
        EXPECT_EQ(flatMirrorsIn(scene), flat) << keys;
        EXPECT_EQ(scene.hasCurvedMirrors(), isCurved) << keys;
    }
}

TEST(Facets, OneMaterialOfAModelCanBeTheMirror) {
    const ScratchFolder folder;
    folder.write("a.obj",
                 "v 0 0 0\nv 1 0 0\nv 0 1 0\nv 0 0 1\nusemtl wood\nf 1 2 3\nf 1 3 4\nusemtl Old glass\nf 1 4 2\n");
    const std::string model = "[material.silver]\nreflectivity = 0.9\n" + object("model = 'a.obj'");
    EXPECT_EQ(flatMirrorsIn(load(folder.write("a.toml", model + "materials.'Old glass' = 'silver'")).scene), 1U);
    EXPECT_TRUE(
        holds(errorOf(folder.write("a.toml", model + "materials.'old glas' = 'silver'")), "did you mean 'Old glass'?"));
}

TEST(Facets, FadeBeforeTheyAreLeftOut) {
    const auto scene =
        sceneOf(camera({0, 0, 4}, origin) + object("shape = 'sphere'; position = [-0.6, 0, 0]; repeat = [2, 1, 1]; "
                                                   "spacing = 1.2; material = { reflectivity = 1, shading = 'flat' }"));
    const FramePlan plan = planOf(scene, {"bounces=1", "shadows=false"});
    ASSERT_GT(plan.viewsLeftOut, 0U);
    EXPECT_EQ(plan.views[1].fade, 1);
    EXPECT_LT(plan.views.back().fade, 0.05);
}

TEST(Facets, OfAThousandBoxesLowerTheLimitOnViews) {
    const auto scene = sceneOf(camera({21, 32, 53}, origin) +
                               object("shape = 'box'; position = [-24, 0.6, -24]; repeat = [32, 1, 32]; spacing = 1.5; "
                                      "material.reflectivity = 0.5"));
    const Statistics statistics = statisticsOf(planOf(scene, {"shadows=false"}));
    EXPECT_LT(statistics.drawCalls, 150'000U);
    EXPECT_GT(statistics.views, 1U + 1 + 32 + 32) << "the tops, and two sides of each row, can all reflect";
    EXPECT_GT(statistics.viewsLeftOut, 0U);
}

TEST(GlassMirrors, ADozenThatCrossRepeatOnlySoManyViews) {
    std::string toml = camera({3, 5, 9}, origin);
    for (int i = 0; i < 12; ++i)
        toml += object(concat("shape = 'rectangle'; size = 5; material = { opacity = 0.3, reflectivity = 0.3 }; ",
                              "rotation = ", toToml(Vec3{37, 53, 71} * i), "; position = [", 0.1 * i, ", 0, 0]"));
    const LoadedScene scene = sceneOf(toml);
    const FramePlan plan = planOf(scene, {"bounces=2", "shadows=false"});
    const auto copies = static_cast<std::size_t>(stepsOfKind(plan, StepKind::CopyPixels));
    EXPECT_GT(copies, plan.views.size());
    EXPECT_LE(copies, plan.views.size() + 2 * Budget{}.repeatedViews);
}

TEST(CurvedMirrors, AllReflectExactlyUpToALimitThatIsCounted) {
    const auto ballsInRows = [](int rows) {
        return sceneOf(camera({0, 60, 1}, origin) +
                       object(concat("shape = 'sphere'; position = [-15, 0, -15]; repeat = [20, 1, ", rows,
                                     "]; spacing = 1.5; material.reflectivity = 1")));
    };
    const LoadedScene twenty = ballsInRows(1);
    const FramePlan plan = planOf(twenty, {"bounces=5"});
    EXPECT_EQ(statisticsOf(plan).cubeMaps, 20U);
    EXPECT_EQ(statisticsOf(plan).cubeMapsLeftOut, 0U);
    const Frame& face = std::get<CubeMap>(plan.steps.at(1).work).faces->front().frame;
    EXPECT_TRUE(face.budget.fineMeshes && face.budget.fineShadows);
    EXPECT_EQ(face.settings.bounces, 4);

    const Statistics many = statisticsOf(planOf(ballsInRows(13), {"shadows=false"}));
    EXPECT_EQ(many.cubeMaps, 256U);
    EXPECT_EQ(many.cubeMapsLeftOut, 4U);
}

TEST_F(Finish, AFresnelFloorFadesOutEvenlyToItsOwnSurface) {
    const LoadedScene scene = sceneOf(
        "background = [1, 0, 0]\n" + camera({0, 0.2, 4}, origin) +
        object("shape = 'rectangle'; size = 3; material = { color = [0, 0, 1], unlit = true, reflectivity = 0.1, "
               "fresnel = true }"));
    const auto middleAtFade = [&](float fade) {
        const Frame frame{&scene.scene, scene.scene.camera, scene.settings, testViewport};
        Culler culler(frame);
        FramePlan plan = planFrame(frame);
        plan.views.at(1).fade = fade;
        plan.steps = FramePlanner(frame, plan.views, {}, {}, {frame, plan.views}, culler).planSteps();
        const Pixel drawn = middleOf(pictureOf(plan));
        EXPECT_NEAR(lineOfSight(plan, {160, 120}).bounces.at(0).reflectivity, drawn.r / 255.0, 0.03) << fade;
        return drawn;
    };
    const Pixel whole = middleAtFade(1);
    EXPECT_GT(whole.r, 180);
    EXPECT_NEAR(middleAtFade(0.5F).r, whole.r / 2.0, 3);
    EXPECT_TRUE(isColor(middleAtFade(0), toColor(middleOf(pictureOf(scene, {"reflections=false"})))));
}

TEST_F(Finish, AMirrorSphereShowsABoxOnItsSideAndFollowsIt) {
    LoadedScene scene = sceneOf(ballAndBox());
    // The normal there is halfway between the ways to the eye and to the box.
    EXPECT_NEAR(placeOfRed(pictureOf(scene)), -45, 6);
    scene.scene.setPose(1, placedAt({5, 0, 2}));
    scene.scene.refresh();
    EXPECT_NEAR(placeOfRed(pictureOf(scene)), 45, 6);
    EXPECT_TRUE(std::isnan(placeOfRed(pictureOf(scene, {"reflections=false"}))));
}

TEST_F(Finish, ACubeMapIsDrawnOnlyWhereSomethingHasChangedAndOnlyInSight) {
    LoadedScene scene = sceneOf(ballAndBox());
    pictureOf(planOf(scene.scene, lookAt({0, 0, 4}, {0, 0, 9}), scene.settings, testViewport));
    EXPECT_EQ(renderer.cubeFacesDrawn(), 0U);
    pictureOf(scene);
    pictureOf(planOf(scene.scene, lookAt({0, 4, 0.1}, origin), scene.settings, testViewport));
    EXPECT_EQ(renderer.cubeFacesDrawn(), 6U);
    scene.scene.setPose(1, placedAt({-6, 0, 2}));
    scene.scene.refresh();
    pictureOf(scene);
    EXPECT_EQ(renderer.cubeFacesDrawn(), 7U);
}

TEST_F(Finish, CurvedAndFlatMirrorsSeeEachOtherAndTheRecursionEnds) {
    const std::string ball = "shape = 'sphere'; radius = 1; material.reflectivity = 1";
    const auto scene =
        sceneOf(ballAndBox() + object(ball + "; position = [0, 2.5, 0]") +
                object("shape = 'rectangle'; size = 40; position = [0, -1.2, 0]; material.reflectivity = 1"));
    const Camera atReflection = lookAt({0, 1, 6}, {0, -2.4, 0}, {0, 1, 0}, {15});
    const FramePlan plan = planOf(scene.scene, atReflection, scene.settings, testViewport);
    EXPECT_LT(placeOfRed(pictureOf(plan)), -30);
    ASSERT_EQ(describe(plan, plan.steps.at(1)), "draw a cube map from the middle of sphere 1");
    const FramePlan& down = std::get<CubeMap>(plan.steps[1].work).faces->at(3);
    EXPECT_EQ(down.views.size(), 2U);
    EXPECT_EQ(stepsOfKind(down, StepKind::CubeMap), 0);
}

using CubeMapCache = PictureTest;

TEST_F(CubeMapCache, ANewEnvironmentLeavesNoStaleChromeInACurvedMirror) {
    LoadedScene loaded = sceneOf(camera({0, 0, 3}, origin) + object("shape = 'sphere'; material.reflectivity = 1") +
                                 object("shape = 'box'; size = [9, 9, 1]; position = [0, 0, 5]; material.chrome = 1"));
    for (const Color color : {Color{1, 0, 0}, {0, 1, 0}}) {
        loaded.scene.environment = std::make_shared<const Image>(checkerImage(color, color));
        EXPECT_TRUE(isColor(middleOf(pictureOf(loaded)), color));
    }
}

class Softness : public PictureTest {
protected:
    /// A striped pillar stands on a round mirror. Green is only beside the mirror, and blue only in front of it.
    static LoadedScene pool(const std::string& finish, const std::string& more = "") {
        return sceneOf(
            "background = [0, 0, 0]\n" + camera({0, 2, 6}, {0, -0.5, 0}) +
            object("shape = 'disc'; radius = 2.5; position = [0, 0, 1]; material = { reflectivity = 1" + finish +
                   " }") +
            object("shape = 'rectangle'; size = 30; position = [0, -0.1, 0]; material = { unlit = true, color = [0, 1, "
                   "0] }") +
            glowing("[1, 0, 0]", "size = [0.3, 2, 0.3]; position = [-0.6, 1, 0]; repeat = [3, 1, 1]; spacing = 0.6") +
            object("shape = 'rectangle'; size = 0.3; position = [0.2, 1, 4]; material = { unlit = true, one_sided = "
                   "true, color = [0, 0, 1] }") +
            more);
    }
};

TEST_F(Softness, OfNothingIsTheSharpPicture) {
    EXPECT_EQ(stepsOfKind(planOf(pool(", blur = 0, ripple = 0")), StepKind::Soften), 0);

    // The shaders do run here, and must neither shift nor dim the reflection.
    const auto nearlySharp = pool(", blur = 0.001, ripple = 0.001");
    ASSERT_EQ(stepsOfKind(planOf(nearlySharp), StepKind::Soften), 1);
    EXPECT_TRUE(match(pictureOf(nearlySharp), pictureOf(pool(""))));
}

TEST_F(Softness, StaysInsideTheOutlineAndTakesNothingFromOutside) {
    for (const char* antialiasing : {"antialiasing=false", "antialiasing=true"})
        for (const char* finish : {", blur = 1", ", ripple = 1", ", blur = 0.3, ripple = 0.5"}) {
            const Image sharp = pictureOf(pool(""), {antialiasing}), soft = pictureOf(pool(finish), {antialiasing});
            EXPECT_TRUE(differ(sharp, soft)) << finish;
            for (std::size_t i = 0; i < sharp.pixels.size(); ++i) {
                const Pixel before = sharp.pixels[i], after = soft.pixels[i];
                ASSERT_TRUE(after.g == before.g && after.b == before.b) << finish << ' ' << i;
                ASSERT_TRUE(after.r == before.r || before.g + before.b < 255) << finish << ' ' << i;
            }
        }
}

TEST_F(Softness, BlurKeepsTheMeanAndIsSharpestAtTheFoot) {
    const auto red = [](const Image& picture) {
        return std::accumulate(picture.pixels.begin(), picture.pixels.end(), 0.0,
                               [](double sum, Pixel p) { return sum + p.r; });
    };
    const auto scene = pool(", blur = 1");
    const Image soft = pictureOf(scene);
    EXPECT_NEAR(red(soft) / red(pictureOf(pool(""))), 1, 0.005);
    EXPECT_GT(pixelAt(soft, scene.scene.camera, {-0.6, -0.1, 0.15}).r, 245);
    EXPECT_LT(pixelAt(soft, scene.scene.camera, {-0.6, -1.8, 0.15}).r, 225);
}

TEST_F(Softness, RipplesMoveByTheClock) {
    LoadedScene scene = pool(", ripple = 1");
    EXPECT_TRUE(scene.scene.moves());
    const Image first = pictureOf(scene);
    scene.scene.setTime(0.5);
    EXPECT_TRUE(differ(pictureOf(scene), first));
    scene.scene.setTime(0);
    EXPECT_TRUE(pictureOf(scene).pixels == first.pixels);
}

TEST_F(Softness, LooksInAMirrorAsItDoesFromTheMirroredEye) {
    const std::string wall = object(
        "shape = 'rectangle'; size = 60; position = [0, 0, 8]; rotation = [-90, 0, 0]; material.reflectivity = 1");
    // A blur works on blocks of two or of three pixels, which need not fill a row.
    for (const auto& [finish, width] :
         {std::pair(", blur = 0.5", 320), {", blur = 0.5", 322}, {", blur = 0.3", 321}, {", ripple = 0.7", 320}}) {
        const Viewport viewport{width, 240};
        const auto walled = pool(finish, wall), open = pool(finish);
        const Image reflected = pictureOf(
            planOf(walled.scene, lookAt({1, 3, 7}, {0, -0.5, 16}), with(walled.settings, {"bounces=2"}), viewport));
        EXPECT_LT(percentWrong(flippedLeftToRight(reflected),
                               pictureOf(planOf(open.scene, lookAt({1, 3, 9}, {0, -0.5, 0}), open.settings, viewport))),
                  0.5)
            << finish << width;
    }
}

TEST_F(Softness, IsSharpWithOneWarningWhereThereAreNoShaders) {
    driver.shaders = false;
    pictureOf(pool(", ripple = 1"));
    EXPECT_TRUE(pictureOf(pool(", blur = 1")).pixels == pictureOf(pool("")).pixels);
    EXPECT_EQ(warnings.size(), 1U);
}

TEST_F(Softness, EachFinishIsAStepThatTheStepperCanShow) {
    const auto scene = pool(", blur = 0.5, fresnel = true",
                            object("shape = 'sphere'; position = [2, 1, 0]; material.reflectivity = 0.5"));
    const FramePlan plan = planOf(scene, {"bounces=1", "shadows=false", "shortcuts=false"});
    std::string story;
    for (std::size_t index = 0; index < plan.steps.size(); ++index) {
        story += describe(plan, plan.steps[index]).substr(0, 5) + '|';
        const StepKind kind = plan.steps[index].kind;
        const Image before = execute(plan, index).readColor();
        const Image after = execute(plan, index + 1).readColor();
        const Image shown = pictureAfterStep(plan, index, Buffer::Color, renderer, execute(plan)).image;
        if (kind == StepKind::CubeMap) {
            EXPECT_TRUE(differ(shown, after)) << "the cube's faces are shown in the place of the picture";
        } else if (kind == StepKind::Soften) {
            EXPECT_TRUE(differ(shown, before)) << "the blur is shown";
        } else if (kind == StepKind::Composite || kind == StepKind::CurvedReflection) {
            const bool hasPixels = plan.steps[index].view == 0;  // the ball's copy may be out of the mirror
            EXPECT_TRUE(!hasPixels || differ(shown, after)) << "what the step touched is tinted";
        }
    }
    EXPECT_TRUE(holds(story, "|mark |keep |reset|refle|"));
    EXPECT_TRUE(holds(story, "|blur |blend|seal |"));
}

}  // namespace
}  // namespace mirrorlab
