// The real window, on an X server of its own, driven by xdotool.
#include "tests/support/window.hpp"
#include "app/step_picture.hpp"
#include "inspect/lesson.hpp"
#include "inspect/step_list.hpp"
#include "io/image/image_file.hpp"
#include "ui/commands.hpp"

namespace mirrorlab {
namespace {

using Window = WindowTest;

TEST_F(Window, TheMenusFirstEntrySwitchesTheReflectionOffAndOn) {
    open(inSource("tests/reference/floor.toml"));
    EXPECT_NE(desktop.xdotool({"search", "--name", "mirrorlab"}), "");
    const Image on = readImage(inSource("tests/reference/floor.png")),
                off = readImage(inSource("tests/reference/reflections-off.png"));
    desktop.pickFromMenu(0);
    EXPECT_TRUE(shows(off));
    desktop.pickFromMenu(0);
    EXPECT_TRUE(shows(on));
    desktop.xdotool({"key", "r"});
    EXPECT_TRUE(shows(off));
    EXPECT_EQ(quit(), 0);
    EXPECT_EQ(program->errors(), "");
}

TEST_F(Window, DrivesTheLessonAndTheStepper) {
    constexpr int clearRows = 190;
    open(inSource("models/lesson.toml"));
    desktop.xdotool({"key", "F2"});
    for (std::size_t stage = 0; stage < lessonStages().size(); ++stage) {
        const Frame frame = planWith(settingsAtStage(stage, scene.settings)).frame;
        ASSERT_TRUE(shows(pictureOf(planFrame(frameAtStage(stage, frame, {{0}}))), clearRows)) << stage;
        desktop.xdotool({"key", "period"});
    }
    const FramePlan plan = planWith(with(scene.settings, {"shortcuts=false"}));
    desktop.xdotool({"key", "Escape", "F3", "period", "period", "comma"});
    const std::size_t reset = firstMarkOrLastStep(plan) + 1;
    EXPECT_TRUE(shows(pictureAfterStep(plan, reset, Buffer::Color, renderer, execute(plan)).image, clearRows));
    desktop.xdotool({"key", "F4"});
    EXPECT_TRUE(shows(readBuffer(execute(plan, reset + 1), Buffer::Stencil).image, clearRows));
    desktop.xdotool({"key", "F4"});
    EXPECT_TRUE(shows(bufferAfter(plan, reset + 1, Buffer::Depth, renderer, execute(plan)).image, clearRows));
    desktop.xdotool({"key", "F5"});
    EXPECT_TRUE(shows(pictureOf(planObserver(plan, 0, observerCamera(plan, 0))), clearRows));
    desktop.xdotool({"key", "Escape"});
    EXPECT_TRUE(shows(pictureOf(plan)));
}

TEST_F(Window, DrawsGlassAndSatinStraightIntoItself) {
    open(inSource("tests/reference/window.toml"));
    folder.write("satin.toml", "settings.antialiasing = false\n" +
                                   object("shape = 'disc'; material = { reflectivity = 0.9, blur = 1 }") +
                                   object("shape = 'box'; size = 0.3; position = [0, 0.3, 0]"));
    EXPECT_EQ(quit(), 0);
    open(folder.path() / "satin.toml");
    EXPECT_EQ(program->errors(), "");
}

TEST_F(Window, FillsTheScreenWhenAsked) {
    const fs::path file = inSource("tests/reference/floor.toml");
    program = std::make_unique<Process>(
        desktop.on({MIRRORLAB_PROGRAM, file.string(), "--size", "200x100", "--set", "hud=false", "--fullscreen"}),
        folder.path(), "window");
    const Image full = readImage(inSource("tests/reference/floor.png"));
    EXPECT_TRUE(shows(full));
    desktop.xdotool({"mousemove", "320", "240", "key", "F11"});
    EXPECT_TRUE(eventually([&] { return desktop.screenshot().at(630, 470) == Pixel{}; }));
}

TEST_F(Window, IsNoLargerThanTheDesktopAndSavesAScreenshotWithTheOtherKey) {
    program = std::make_unique<Process>(desktop.on({MIRRORLAB_PROGRAM}), folder.path(), "window");
    ASSERT_TRUE(eventually([&] { return !desktop.xdotool({"search", "--name", "showroom"}).empty(); }));
    desktop.xdotool({"mousemove", "320", "240", "key", "F8"});
    ASSERT_TRUE(eventually([&] { return fs::exists(folder.path() / "mirrorlab-0001.png"); }));
    EXPECT_EQ(readImage(folder.path() / "mirrorlab-0001.png").width, 576);
}

TEST_F(Window, AHeavySceneIsExactAgainOnceTheCameraRests) {
    // The camera stands between a red mirror and a blue one, and sees whichever is met when no bounce is left. After
    // all 32 bounces that is the red one. A rough picture stops after an odd number, at the blue one.
    const auto mirror = [](const std::string& keys) {
        return object("shape = 'disc'; radius = 5000; material.reflectivity = 1; material.unlit = true; " + keys);
    };
    const fs::path file = folder.write(
        "room.toml", "settings = { bounces = 32, shortcuts = false, hud = false }\n" + camera({0, 0, 1}, origin) +
                         mirror("material.color = [1, 0, 0]; position = [0, 0, -2]; rotation = [90, 0, 0]") +
                         mirror("material.color = [0, 0, 1]; position = [0, 0, 2]; rotation = [-90, 0, 0]"));
    const std::string oneThread = "LP_NUM_THREADS=1";  // so that the scene is heavy on a machine with many cores, too
    program = std::make_unique<Process>(desktop.on({oneThread, MIRRORLAB_PROGRAM, file.string(), "--size", "640x480"}),
                                        folder.path(), "window");
    const auto comesToShow = [&](Color color) {
        return eventually([&] { return middleOf(desktop.screenshot()) == toPixel(color); });
    };

    ASSERT_TRUE(comesToShow({1, 0, 0})) << program->errors();
    desktop.xdotool({"mousemove", "20", "20", "keydown", "a"});
    ASSERT_TRUE(comesToShow({0, 0, 1})) << "the picture never became rough";
    desktop.xdotool({"keyup", "a"});
    EXPECT_TRUE(comesToShow({1, 0, 0}));
}

TEST_F(Window, SurvivesOnePixelAndRandomKeysWithTheMenuOpen) {
    open(inSource("tests/reference/floor.toml"));
    for (const auto& [width, height] : {std::pair("1", "1"), {"3", "400"}, {"160", "120"}})
        desktop.xdotool({"search", "--name", "mirrorlab", "windowsize", width, height, "sleep", "0.3"});

    const Arguments keys{"r", "t",   "b",    "c",        "m",  "v",  "k",  "j",  "w",      "W",      "u",      "h",
                         "n", "Tab", "Left", "shift+Up", "F2", "F3", "F4", "F5", "period", "Escape", "Shift_L"};
    Dice dice(3);
    for (int round = 0; round < 6; ++round) {
        // Keys go to what is under the pointer, so it leaves the open menu first.
        Arguments burst{"mousemove", "20", "20", "click", "3",       "sleep", "0.1",
                        "mousemove", "10", "10", "key",   "--delay", "2"};
        for (int i = 0; i < 60; ++i) burst.push_back(keys[dice.below(keys.size())]);
        desktop.xdotool(burst);
        desktop.xdotool({"mousemove", "60", concat(34 + 25 * dice.below(4)), "sleep", "0.1", "click", "1", "mousemove",
                         "20", "20"});
    }
    desktop.xdotool({"key", "Escape", "ctrl+q", "Right", "Return"});  // and any moves are not to be saved
    EXPECT_EQ(program->wait(), 0);
    EXPECT_EQ(program->errors(), "");
}

}  // namespace
}  // namespace mirrorlab
