// One test for each mistake that mirror renderers are known to make, and for the edges of the technique.
#include "plan/view_tree.hpp"
#include "tests/support/pictures.hpp"

namespace mirrorlab {
namespace {

using Mirror = PictureTest;

constexpr Color red{1, 0, 0}, green{0, 1, 0}, blue{0, 0, 1};

std::string block(Color color, const std::string& keys) {
    return object(concat("shape = 'box'; material = { unlit = true, color = ", toToml({color.r, color.g, color.b}),
                         " }; ", keys));
}

/// Faces +z at the origin unless the keys say otherwise.
std::string wallMirror(const std::string& keys = "size = 4; rotation = [90, 0, 0]", double reflectivity = 1) {
    return object(concat("shape = 'rectangle'; material = { unlit = true, color = [0, 0, 1], reflectivity = ",
                         reflectivity, " }; ", keys));
}

std::string facingTheWall() { return "background = [0, 0, 0]\n" + camera({0, 0, 5}, origin); }

std::string closedRoom() {
    std::string toml = camera({0.3, 0.2, 1}, {-1, -0.5, -2});
    for (const Vec3 turn : {Vec3{0, 0, 0}, {180, 0, 0}, {90, 0, 0}, {-90, 0, 0}, {0, 0, 90}, {0, 0, -90}})
        toml += wallMirror(
            concat("size = 4; rotation = ", toToml(turn), "; position = ", toToml(Vec3{0, -2, 0} * rotationXYZ(turn))),
            0.9);
    return toml + block(red, "size = 0.3");
}

TEST_F(Mirror, DepthIsResetSoThatWhatIsBehindItDoesNotHideTheReflection) {
    const auto scene =
        sceneOf(facingTheWall() + wallMirror() + block(green, "size = [9, 9, 0.1]; position = [0, 0, -0.2]") +
                block(red, "position = [0, 0, 8]"));
    const Image picture = pictureOf(scene);
    EXPECT_TRUE(isColor(middleOf(picture), red));
    EXPECT_TRUE(isColor(pixelAt(picture, scene.scene.camera, {1.5, 1.5, 0}), black));
}

TEST_F(Mirror, TheClipPlaneCutsWhereTheMirrorIs) {
    // Far from the origin, so that a plane given under the wrong matrix would lie elsewhere.
    const auto scene = sceneOf("background = [0, 0, 0]\n" + camera({50, 20, 35}, {50, 20, 30}) +
                               wallMirror("size = 4; rotation = [90, 0, 0]; position = [50, 20, 30]") +
                               block(red, "size = [0.4, 1, 4]; position = [50.8, 20, 29.5]; rotation = [0, 30, 0]"));
    const Point3 ghost{50.1, 20, 31.7};  // of the part behind the mirror
    EXPECT_TRUE(isColor(pixelAt(pictureOf(scene), scene.scene.camera, ghost), black));
    EXPECT_TRUE(isColor(pixelAt(pictureOf(scene, {"clip_plane=false"}), scene.scene.camera, ghost), red));
    EXPECT_TRUE(isColor(pixelAt(pictureOf(scene), scene.scene.camera, {51.3, 20, 29.5}), red));
}

TEST_F(Mirror, WhatIsBehindItStaysHiddenEvenIfDrawnLater) {
    const auto scene =
        sceneOf(facingTheWall() + wallMirror() +
                object("shape = 'disc'; rotation = [90, 0, 0]; position = [0, 0, -1]; material.opacity = 0.5"));
    EXPECT_TRUE(isColor(middleOf(pictureOf(scene, {"visibility=off"})), black));
}

TEST_F(Mirror, ShowsAnObjectThatIsOffScreen) {
    EXPECT_TRUE(isColor(
        middleOf(pictureOf(sceneOf(facingTheWall() + wallMirror() + block(red, "position = [0, 0, 9]")))), red));
}

TEST_F(Mirror, FacingPairsGoAsDeepAsAsked) {
    const std::string keys =
        "shape = 'rectangle'; size = 9; material = { unlit = true, color = [0, 0, 1], reflectivity = 0.95 }; ";
    const auto scene = sceneOf(facingTheWall() + object(keys + "rotation = [90, 0, 0]") +
                               object(keys + "rotation = [-90, 0, 0]; position = [0, 0, 6]"));
    for (const int bounces : {1, 2, 17, 32}) {
        const FramePlan plan = planOf(scene, {concat("bounces=", bounces)});
        const auto firstBlend = std::find_if(plan.steps.begin(), plan.steps.end(),
                                             [](const Step& step) { return step.state.blend != Blend::Off; });
        const auto stencil = execute(plan, static_cast<std::size_t>(firstBlend - plan.steps.begin())).readStencil();
        EXPECT_EQ(stencil.values[120 * 320 + 160], bounces);
        EXPECT_TRUE(isColor(middleOf(pictureOf(plan)), blue));
    }
}

TEST_F(Mirror, IsPlainFromBehind) {
    const auto scene = sceneOf(camera({0, 0, -5}, origin) + wallMirror() + block(red, "position = [0, 0, -9]"));
    EXPECT_EQ(planOf(scene).views.size(), 1U);
    EXPECT_TRUE(isColor(middleOf(pictureOf(scene)), blue));
}

TEST_F(Mirror, ANegativeScaleTurnsNothingInsideOut) {
    const auto sceneWith = [](const std::string& solid, const std::string& mirror) {
        return sceneOf(camera({2, 2, 5}, origin) +
                       wallMirror("size = 4; rotation = [90, 0, 0]; scale = " + mirror, 0.8) +
                       object("shape = 'sphere'; position = [1, 0, 1]; scale = " + solid) +
                       object("shape = 'box'; position = [0, 0, 1]; scale = " + solid) +
                       object("shape = 'box'; position = [0, 1.2, 1]; scale = " + solid));
    };
    const Image plain = pictureOf(sceneWith("1", "1"));
    EXPECT_TRUE(match(pictureOf(sceneWith("[-1, 1, 1]", "[-1, 1, 1]")), plain));
    EXPECT_EQ(planOf(sceneWith("1", "[1, -1, 1]")).views.size(), 1U);  // that one faces the other way
}

TEST_F(Mirror, AFrameClearsAllThatTheLastOneLeft) {
    const auto scene = load(inSource("tests/reference/corner.toml"));
    const FramePlan plan = planOf(scene, {"visibility=off"});
    const Image fresh = pictureOf(plan);
    for (std::size_t steps = 1; steps < plan.steps.size(); steps += 7) {
        const Canvas& dirty = execute(plan, steps);  // may leave masks closed, and a scissor set
        renderer.execute(plan, dirty);
        ASSERT_TRUE(dirty.readColor().pixels == fresh.pixels) << steps;
    }
}

TEST(MirrorPlan, LeavesWhatLiesInItsPlaneOutOfItsView) {
    const auto scene =
        sceneOf(facingTheWall() + wallMirror() + object("shape = 'disc'; radius = 9; rotation = [90, 0, 0]") +
                block(red, "position = [0, 0, 1]"));
    for (const std::string_view setting : {"visibility=off", "clip_plane=false"}) {
        const FramePlan plan = planOf(scene, {setting});
        ASSERT_EQ(plan.views.at(1).objects.size(), 1U);
        EXPECT_EQ(plan.views[1].objects[0].object, 2U);
    }
}

TEST_F(Mirror, WorksWithTheEyeAlmostTouchingItAtAnyScale) {
    for (const double size : {0.01, 1.0, 5000.0})
        for (const std::string_view antialiasing : {"antialiasing=false", "antialiasing=true"}) {
            // The mirror lies on a wall, and fills the picture: that must be the view from the mirrored eye.
            const std::string things =
                object(concat("name = 'all'; scale = ", size, "; rotation = [0, 25, 0]")) +
                object(
                    "parent = 'all'; shape = 'box'; size = 0.2; position = [0.1, 0.05, 0.6]; rotation = [20, 30, 0]") +
                object("parent = 'all'; shape = 'sphere'; radius = 0.1; position = [0.2, 0.1, 0.55]");
            const std::string wall = wallMirror("parent = 'all'; size = 0.9; rotation = [90, 0, 0]") +
                                     block(green, "parent = 'all'; size = [1, 1, 0.1]; position = [0, 0, -0.05]");
            const auto from = [&](double side) {
                const Matrix all = scaling({size, size, size}) * rotationY(Degrees{25});
                return camera(Point3{0.1, 0.1, side * 1e-4} * all, Point3{0.2, 0.1, -side} * all);
            };
            EXPECT_TRUE(
                match(pictureOf(sceneOf(from(1) + things + wall), {antialiasing, "shadows=false", "simplify=false"}),
                      flippedLeftToRight(
                          pictureOf(sceneOf(from(-1) + things), {antialiasing, "shadows=false", "simplify=false"}))))
                << size << antialiasing;
        }
}

TEST_F(Mirror, HasNoGapsWhenGrazed) {
    for (const double size : {0.01, 5000.0}) {
        const auto scene =
            sceneOf("background = [0, 0, 0]\n" + camera({0, 1e-4 * size, 0.2 * size}, {0.1 * size, 1e-4 * size, 0}) +
                    wallMirror(concat("size = ", size), 0.5) +
                    block(red, concat("size = ", size, "; position = [0, ", -size / 2, ", 0]")));
        const Image picture = pictureOf(scene, {"antialiasing=true"});
        for (int y = picture.height / 2 + 1; y < picture.height; ++y)
            for (int x = 0; x < picture.width; ++x)
                ASSERT_TRUE(isColor(picture.at(x, y), blue * 0.5F)) << size << ' ' << x << ' ' << y;
    }
}

TEST_F(Mirror, TilesInOnePlaneShareAViewAndTheSmallerWins) {
    std::string toml = facingTheWall() + block(red, "size = 20; position = [0, 0, 20]") +
                       wallMirror("size = 9; rotation = [90, 0, 0]", 0.2);
    for (int i = 0; i < 9; ++i)
        toml += wallMirror(
            concat("size = 0.9; rotation = [90, 0, 0]; position = [", i % 3 - 1, ", ", i / 3 - 1, ", 0]"), 0.6);
    const auto scene = sceneOf(toml);
    EXPECT_EQ(planOf(scene).views.size(), 2U);
    EXPECT_TRUE(isColor(middleOf(pictureOf(scene)), mix(blue, red, 0.6F)));
    EXPECT_TRUE(isColor(pixelAt(pictureOf(scene), scene.scene.camera, {2, 0, 0}), mix(blue, red, 0.2F)));
}

TEST(MirrorPlan, NarrowsToTheMirrorAndSkipsOneThatCannotBeSeen) {
    const auto scene =
        sceneOf(facingTheWall() + wallMirror("size = 1; rotation = [90, 0, 0]") +
                block(red, "size = 0.2; position = [0, 0.3, 1]") + block(red, "size = 0.2; position = [1.4, 0, 1]") +
                wallMirror("rotation = [90, 0, 0]; position = [30, 0, 1]") +
                wallMirror("size = 0.5; rotation = [90, 0, 0]; position = [0, 0, -1]"));
    const FramePlan plan = planOf(scene);
    ASSERT_EQ(plan.views.size(), 2U);
    EXPECT_EQ(plan.views[1].objects.size(), 1U);
    EXPECT_NEAR(plan.views[1].scissor.value_or(Rect{}).width, plan.frame.focalLength() / 5, 7);
}

TEST_F(Mirror, AClosedRoomKeepsToTheLimitOnViews) {
    const auto scene = sceneOf(closedRoom());
    const FramePlan plan = planOf(scene, {"bounces=32"});
    EXPECT_EQ(statisticsOf(plan).views, maxViews({}));
    EXPECT_GT(statisticsOf(plan).viewsLeftOut, 0U);
    EXPECT_EQ(execute(plan).readStencil().values, std::vector<std::uint8_t>(std::size_t{320} * 240));
}

TEST(MirrorPlan, GoesNoDeeperThanTheStencilCanCount) {
    const auto scene = sceneOf(closedRoom());
    EXPECT_EQ(statisticsOf(planOf(scene.scene, scene.scene.camera, scene.settings, {320, 240, 4})).deepestLevel, 3U);
}

TEST_F(Mirror, EachSealGivesBackTheStencilThatItsMarkFound) {
    int raised = 0;
    for (unsigned seed = 0; seed < 8; ++seed) {
        const LoadedScene scene = sceneOf(randomScene(seed, 12));
        const FramePlan plan = planOf(
            scene, {"bounces=2", seed % 2 == 0 ? "shortcuts=true" : "shortcuts=false",
                    seed % 4 < 2 ? "mask=off" : "mask=triangle", seed < 6 ? "shading=gouraud" : "shading=phong"});
        const auto stencilAfter = [&](std::size_t steps) { return execute(plan, steps).readStencil().values; };
        for (ViewId id = 1; id < std::min<std::size_t>(plan.views.size(), 4); ++id) {
            std::vector<std::size_t> own;
            for (std::size_t i = 0; i < plan.steps.size(); ++i)
                if (plan.steps[i].reflection == id) own.push_back(i);
            const std::size_t end = own.back() + 1;
            raised += stencilAfter(own.front() + 1) != stencilAfter(own.front()) ? 1 : 0;
            EXPECT_TRUE(stencilAfter(end) == stencilAfter(own.front())) << seed << ' ' << id;
        }
        EXPECT_TRUE(stencilAfter(Renderer::allSteps) == stencilAfter(seed % 4 < 2 ? 1 : 2)) << seed;
    }
    EXPECT_GT(raised, 10);
}

TEST_F(Mirror, RandomSettingsLeaveEveryLevelAtZero) {
    for (unsigned seed = 0; seed < 12; ++seed) {
        LoadedScene scene = sceneOf(randomScene(seed, 25));
        Dice dice(seed);
        for (int change = 0; change < 3; ++change) {
            const Setting& setting = allSettings()[dice.below(allSettings().size())];
            setting.set(scene.settings, dice.below(std::min<std::size_t>(setting.values.size(), 6)));
        }
        const auto values = execute(planOf(scene)).readStencil().values;
        EXPECT_TRUE(std::all_of(values.begin(), values.end(), [](unsigned value) {
            return (value & ~StencilLayout(8).maskBit) == 0;
        })) << seed;
    }
}

TEST_F(Mirror, AMaskAndItsOppositeMakeUpThePicture) {
    const auto scene = load(inSource("tests/reference/corner.toml"));
    const Image whole = pictureOf(scene);
    const Pixel background = toPixel(scene.scene.background);
    for (const std::string_view mask : {"mask=triangle", "mask=box"}) {
        const Image inside = pictureOf(scene, {mask}), outside = pictureOf(scene, {mask, "mask_side=outside"});
        EXPECT_EQ(middleOf(inside), middleOf(whole));
        EXPECT_TRUE(differ(inside, whole));
        EXPECT_TRUE(differ(outside, whole));
        for (std::size_t i = 0; i < whole.pixels.size(); ++i)
            ASSERT_TRUE((inside.pixels[i] == whole.pixels[i] && outside.pixels[i] == background) ||
                        (outside.pixels[i] == whole.pixels[i] && inside.pixels[i] == background))
                << mask << i;
    }
}

TEST_F(Mirror, TheTriangleStaysOnTheScreenAndTheBoxInTheScene) {
    const auto scene = load(inSource("tests/reference/floor.toml"));
    const auto maskFrom = [&](std::string_view mask, Point3 eye) {
        return readBuffer(
                   execute(planOf(scene.scene, lookAt(eye, {1, 0, 0}), with(scene.settings, {mask}), testViewport)),
                   Buffer::Stencil)
            .image;
    };
    EXPECT_TRUE(match(maskFrom("mask=triangle", {0, 2, 7}), maskFrom("mask=triangle", {9, 5, 1})));
    EXPECT_TRUE(differ(maskFrom("mask=box", {0, 2, 7}), maskFrom("mask=box", {9, 5, 1})));
}

TEST_F(Mirror, FaceCullingRemovesBackFaces) {
    const auto insideABox = sceneOf(facingTheWall() + block(red, "size = 30"));
    EXPECT_TRUE(isColor(middleOf(pictureOf(insideABox, {"visibility=off"})), black));
    EXPECT_TRUE(isColor(middleOf(pictureOf(insideABox, {"face_culling=false"})), red));
}

}  // namespace
}  // namespace mirrorlab
