// The window's behaviour, without the window.
#include <chrono>
#include <thread>

#include "app/pictures_in_memory.hpp"
#include "app/report.hpp"
#include "cull/ray_cast.hpp"
#include "inspect/lesson.hpp"
#include "tests/support/bench.hpp"
#include "ui/hud.hpp"

namespace mirrorlab {
namespace {

TEST(Commands, StartWithReflectionsAndShareNoKey) {
    EXPECT_EQ(allCommands().front().labelIn({}), "Reflections: on  [r]");
    for (const Command& command : allCommands())
        EXPECT_EQ(commandForKey(command.key), command.key.empty() ? nullptr : &command) << command.key;
}

TEST_F(Bench, SwitchingCamerasKeepsTheView) {
    openText(arm());
    tap("k", 2);
    tap("Shift+q", 4);
    drag(Drag::Turn, {70, -50});
    const Matrix view = bench.rig.camera().worldToView;
    EXPECT_GT(std::abs(inverse(view).axis(0).y), 0.2);  // it has rolled
    for (int i = 0; i < 3; ++i) {
        tap("k");
        EXPECT_TRUE(isNear(bench.rig.camera().worldToView, view));
    }
    tap("Home");
    EXPECT_TRUE(isNear(bench.rig.camera().worldToView, bench.scene().camera.worldToView));
}

TEST_F(Bench, EachCameraMovesInItsOwnWay) {
    openText(arm());
    drag(Drag::Turn, {80, 60});
    input.wheel(1);
    EXPECT_TRUE(isNear(bench.rig.camera().target(), origin));
    EXPECT_NEAR(distance(bench.rig.camera().eye(), origin), 9, 1e-9);

    tap("k");
    const Point3 start = bench.rig.camera().eye();
    tap("w", 2);
    EXPECT_NEAR(bench.rig.camera().eye().y, start.y, 1e-9);
    EXPECT_LT(distance(bench.rig.camera().eye(), origin), 8.8);

    tap("k");
    const Vec3 ahead = bench.rig.camera().forward();
    for (int i = 0; i < 18; ++i) bench.rig.turn({.pitch = Degrees{10}});  // over the top
    EXPECT_NEAR(dot(bench.rig.camera().forward(), ahead), -1, 1e-9);
}

TEST_F(Bench, AbsoluteMovesFollowTheParentsAxesAndIncrementalOnesTheObjects) {
    openText(arm());
    tap("Tab");
    tap("Right", 5);
    EXPECT_TRUE(isNear(placeOf(1), {1, 0, 0}));
    tap("j");
    tap("Right", 5);
    EXPECT_TRUE(isNear(placeOf(1), {1, 0, -1}));
    tap("Shift+Right", 18);
    tap("Right", 5);
    EXPECT_TRUE(isNear(placeOf(1), {0, 0, -1}));
    tap("Delete");
    EXPECT_TRUE(isNear(placeOf(1), origin));
}

TEST_F(Bench, AHeldKeyActsByTheClockWhetherOrNotItRepeats) {
    openText(arm());
    tap("Tab");
    input.press("Right", false);
    for (int frame = 0; frame < 23; ++frame) {
        input.advance(0.05);
        if (frame >= 10) input.repeat("Right", false);
    }
    input.release("Right");
    input.advance(1);
    EXPECT_TRUE(isNear(placeOf(0), {2.2, 0, 0}));
    EXPECT_FALSE(input.holdsKeys());
}

TEST_F(Bench, AClickSelectsAndAMirrorsReflectivityChanges) {
    openText(arm());
    drag(Drag::Turn, {1, 0});
    EXPECT_EQ(bench.session.selectedObject(), 1U);
    input.buttonUp({0, 0});  // as when the menu is dismissed
    EXPECT_EQ(bench.session.selectedObject(), 1U);
    tap("]");
    EXPECT_FALSE(bench.objects()[1].material->isMirror());
    tap("Tab");
    tap("]", 2);
    EXPECT_FLOAT_EQ(bench.objects()[2].material->reflectivity, 0.7F);
    tap("[", 9);
    EXPECT_EQ(bench.planFrame().views.size(), 1U);
}

TEST_F(Bench, LeavingTheLessonRestoresTheSettings) {
    openText(arm());
    tap("m");
    tap("+");
    const Settings mine = bench.settings();
    for (const std::string start : {"F2", "Shift+F2"}) {
        tap(start);
        tap("Period", 3);
        EXPECT_FALSE(bench.settings().stencil);
        tap("Esc");
        EXPECT_EQ(bench.settings(), mine);
    }
}

TEST_F(Bench, ASceneOpenedInTheLessonKeepsItsOwnSettings) {
    start(inSource("models/workshop.toml"));
    tap("F2");
    tap("4");
    EXPECT_EQ(bench.settings().bounces, 1);
    tap("Esc");
    EXPECT_EQ(bench.settings(), load(inSource("models/corridor.toml")).settings);
}

TEST_F(Bench, AClickerMovesTheLessonAndNeverAnObject) {
    openText(arm());
    const std::string before = text();
    for (const std::string key : {"Tab", "F2", "PageDown", "Right", "Down", "Right", "PageUp", "Up"}) tap(key);
    EXPECT_EQ(bench.lesson()->stage, 2U);
    EXPECT_NE(bench.session.selectedObject(), noObject);
    EXPECT_EQ(text(), before);
}

TEST_F(Bench, AClickerMovesTheStepperUnlessSomethingIsSelected) {
    openText(arm());
    for (const std::string key : {"F3", "<", "Right", "PageDown", "Left", "Tab", "Right"}) tap(key);
    bench.planFrame();
    EXPECT_EQ(bench.toolIf<Stepper>()->stepsDone, 2U);
    EXPECT_FALSE(bench.frame().settings.shortcuts);
    EXPECT_GT(placeOf(0).x, 0);
}

TEST_F(Bench, TheStepperFreezesTheClock) {
    openText(object("shape = 'box'; spin = [0, 10, 0]"));
    bench.advanceClock(1);
    tap("F3");
    bench.advanceClock(1);
    EXPECT_EQ(bench.objects().seconds(), 1);
    const FramePlan plan = bench.planFrame();
    EXPECT_EQ(bench.toolIf<Stepper>()->stepsDone, plan.steps.size()) << "there is no mark to open at";
    tap("<");
    EXPECT_EQ(bench.toolIf<Stepper>()->stepsDone, 1U);
}

TEST_F(Bench, ASavedFileIsReloadedAndABadOneKeepsTheLastGoodScene) {
    folder.write("a.obj", "v 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3\n");
    openText(object("model = 'a.obj'"));
    drag(Drag::Pan, {30, 0});
    tap("r");
    const Matrix view = bench.rig.camera().worldToView;
    EXPECT_FALSE(poll());

    folder.write("a.obj", "v 0 0 0\nv 1 0 0\nv 0 1 0\nv 1 1 1\nf 1 2 3\nf 2 4 3\n");
    EXPECT_TRUE(poll());
    EXPECT_EQ(bench.objects()[0].mesh->triangleCount(), 2U);

    folder.write("scene.toml", "oops = 1");
    EXPECT_TRUE(poll());
    EXPECT_TRUE(holds(problems(), "scene.toml:1"));
    EXPECT_EQ(bench.objects().size(), 1U);

    folder.write("scene.toml", "[settings]\nbounces = 9\n" + arm());
    EXPECT_TRUE(poll());
    EXPECT_EQ(problems(), "");
    EXPECT_EQ(bench.settings(), with({}, {"bounces=9", "reflections=false"}));
    EXPECT_EQ(bench.rig.camera().worldToView, view);
}

TEST_F(Bench, ASecondSaveOfTheSameLengthWithinASecondIsReloaded) {
    openText(object("name = '0'; shape = 'box'"));
    for (const std::string name : {"1", "2", "3"}) {
        std::this_thread::sleep_for(std::chrono::milliseconds(30));
        folder.write("scene.toml", object("name = '" + name + "'; shape = 'box'"));
        EXPECT_TRUE(poll());
        EXPECT_EQ(bench.objects()[0].name, name);
    }
}

TEST_F(Bench, AnErrorLeftOverInGlSpoilsNoPicture) {
    openText(arm());
    glEnable(GL_TRIANGLES);
    EXPECT_EQ(pictureOf(bench.planFrame()).width, testViewport.width);
}

TEST_F(Bench, ThousandsOfRandomCommandsNeitherCrashNorLeak) {
    const auto liveObjects = [] {
        int count = 0;
        for (GLuint name = 1; name < 20'000; ++name)
            count += glIsBuffer(name) + glIsTexture(name) + glIsRenderbuffer(name) + glIsFramebuffer(name);
        return count;
    };
    start(inSource("models/crates.toml"));
    Dice dice(5);
    for (int i = 0; i < 3000; ++i) {
        const Command& command = allCommands()[dice.below(allCommands().size())];
        const bool loadsAScene = command.group == "Scenes" || command.group == "File" || command.key == "Shift+z" ||
                                 command.key == "Shift+F2";
        if (command.key != "Ctrl+s" && (!loadsAScene || dice.below(20) == 0)) command.run({bench, *this});
        if (bench.question()) bench.answer(1);
        if (i % 7 == 0) drag(i % 2 == 0 ? Drag::Turn : Drag::Pan, {dice.between(-9, 9), dice.between(-9, 9)});
        bench.advanceClock(0.01);
        if (i % 50 != 0) continue;

        bench.viewport = {1 + static_cast<int>(dice.below(3)) * 30, 1 + static_cast<int>(dice.below(3)) * 20};
        bench.fitLessonToScene(thumbnailsBy(driver, renderer));
        drawWithTool();
    }
    EXPECT_GT(liveObjects(), 0);
    renderer.forgetScenes();
    canvas.reset();
    EXPECT_EQ(liveObjects(), 0);
}

TEST_F(Bench, InAWorldWithZUpTheCamerasStayUpright) {
    openText("camera = { position = [6, -8, 3], look_at = [0, 0, 0], up = [0, 0, 1] }\n" + object("shape = 'box'"));
    const auto isLevel = [](const Camera& view) { return std::abs(view.viewToWorld().axis(0).z) < 1e-3; };
    EXPECT_TRUE(isLevel(circled(withRoomToCircle(bench.scene().camera, bench.objects()), Degrees{70})));
    for (const char* key : {"Home", "Ctrl+f", "Shift+Home", "Home", "k"}) {  // the last one walks
        tap(key);
        const double height = bench.rig.camera().eye().z;
        drag(Drag::Turn, {150, 0}, {5, 5});
        EXPECT_NEAR(bench.rig.camera().eye().z, height, 1e-9) << key;
        EXPECT_TRUE(isLevel(bench.rig.camera())) << key;
    }
    EXPECT_TRUE(holds(text(), "up = [0, 0, 1]"));
}

TEST_F(Bench, TheKeysStillMoveTheCameraAfterZoomingFarIn) {
    openText(arm());
    input.wheel(100);
    for (int kind = 0; kind < 3; ++kind) {
        const Point3 start = bench.rig.camera().eye();
        tap("d", 10);
        EXPECT_GT(distance(bench.rig.camera().eye(), start), 0.5) << kind;
        tap("k");
    }
}

TEST_F(Bench, TwoSecondsOfFlyingKeepTheSceneInViewAndTheWindowSaysWhenItIsLost) {
    start(shippedScenePath("showroom"));
    tap("k", 2);
    const auto flyFor = [&](int tenthsOfASecond) {
        input.press("w", false);
        for (int i = 0; i < tenthsOfASecond; ++i) {
            input.advance(0.1);
            input.repeat("w", false);
        }
        input.releaseAll();
    };
    flyFor(20);
    EXPECT_GT(distance(bench.rig.camera().eye(), bench.scene().camera.target()), 0.4 * bench.scene().camera.focus);
    EXPECT_FALSE(outcomeOf(bench.planFrame()).seesNoObject);
    EXPECT_FALSE(showsNothing(bench.frame(), driver, renderer));
    flyFor(100);
    EXPECT_TRUE(outcomeOf(bench.planFrame()).seesNoObject);
    EXPECT_TRUE(showsNothing(bench.frame(), driver, renderer));
}

}  // namespace
}  // namespace mirrorlab
