// What the real window saves: screenshots, recordings and packs.
#include "app/step_picture.hpp"
#include "inspect/step_list.hpp"
#include "io/image/image_file.hpp"
#include "tests/support/gif.hpp"
#include "tests/support/window.hpp"

namespace mirrorlab {
namespace {

using WindowCapture = WindowTest;

TEST_F(WindowCapture, AScreenshotOfAShadowMapsOrACubeMapsStepIsWhatTheWindowShows) {
    constexpr int clearRows = 190;
    open(folder.write("scene.toml", camera({2, 3, 5}, origin) + object("shape = 'rectangle'; size = [6, 6]") +
                                        object("shape = 'sphere'; position = [0, 1, 0]; material.reflectivity = 1")));
    const FramePlan plan = planWith(with(scene.settings, {"shortcuts=false"}));
    for (const auto& [kind, name] :
         {std::pair(StepKind::CastShadows, "mirrorlab-0001.png"), std::pair(StepKind::CubeMap, "mirrorlab-0002.png")}) {
        desktop.xdotool({"key", "F3"});
        std::size_t index = firstMarkOrLastStep(plan);
        for (; plan.steps.at(index).kind != kind; --index) desktop.xdotool({"key", "comma"});
        const Image picture = pictureAfterStep(plan, index, Buffer::Color, renderer, execute(plan)).image;
        ASSERT_TRUE(shows(picture, clearRows)) << name;

        const fs::path file = folder.path() / name;
        desktop.xdotool({"key", "F8", "F3"});
        ASSERT_TRUE(eventually([&] { return fs::exists(file); }));
        EXPECT_TRUE(match(readImage(file), picture)) << name;
    }
}

TEST_F(WindowCapture, APackedSceneHasTheSwitchesOfItsReport) {
    open(
        folder.write("scene.toml", "settings = { shadows = false, antialiasing = false }\n" + object("shape = 'box'")));
    desktop.xdotool({"key", "r", "z", "m", "minus", "shift+F9"});
    ASSERT_TRUE(eventually([&] { return fs::exists(folder.path() / "mirrorlab-0001.zip"); }));
    ASSERT_EQ(Process({"unzip", "mirrorlab-0001.zip", "-d", "there"}, folder.path(), "unzip").wait(), 0);
    EXPECT_EQ(load(folder.path() / "there/scene.toml").settings,
              with(scene.settings, {"reflections=false", "shadows=true", "mask=triangle", "bounces=3", "hud=false"}));
    EXPECT_FALSE(holds(desktop.title(), "unsaved"));
}

TEST_F(WindowCapture, APackHoldsTheLatestRecordingOfItsOwnScene) {
    open(
        folder.write("scene.toml", "settings = { shadows = false, antialiasing = false }\n" + object("shape = 'box'")));
    const auto recordingIn = [&](const std::string& zip) {
        EXPECT_TRUE(eventually([&] { return fs::exists(folder.path() / zip); }));
        Process unzip({"unzip", "-p", zip, "report/recording.gif"}, folder.path(), "unzip");
        unzip.wait();
        return unzip.output();
    };
    desktop.xdotool({"key", "F7", "F7", "F7", "r", "F7", "shift+F9"});
    const std::string packed = recordingIn("mirrorlab-0001.zip");
    EXPECT_TRUE(packed == contentsOf(folder.path() / "mirrorlab-0002.gif"));
    desktop.xdotool({"key", "ctrl+n", "shift+F9"});
    EXPECT_TRUE(recordingIn("mirrorlab-0002.zip").empty());
    desktop.xdotool({"key", "0", "shift+F9"});
    EXPECT_TRUE(recordingIn("mirrorlab-0003.zip") == packed);
}

TEST_F(WindowCapture, RecordsTheMenusChoiceAndThePointer) {
    open(inSource("tests/reference/floor.toml"));
    const Image on = pictureOf(planWith(scene.settings)),
                off = readImage(inSource("tests/reference/reflections-off.png"));
    desktop.xdotool({"mousemove", "600", "20", "key", "F7"});
    ASSERT_TRUE(titleComesToHold("recording"));
    desktop.pickFromMenu(0);
    ASSERT_TRUE(shows(off));
    EXPECT_EQ(quit(), 0);
    const Gif gif = readGif(folder.path() / "mirrorlab-0001.gif");
    EXPECT_TRUE(isColor(gif.frames.front().at(603, 28), white));
    EXPECT_LT(percentWrong(gif.frames.front(), on), 0.5);
    EXPECT_LT(percentWrong(gif.frames.back(), off), 0.5);
    const auto showsMenu = [&](const Image& frame) {
        return std::min(percentWrong(frame, on), percentWrong(frame, off)) > 2;
    };
    EXPECT_EQ(countIf(gif.frames, showsMenu), 1);
}

TEST_F(WindowCapture, TheMenusImitationLeavesTheNextPictureAllItsSamples) {
    open(folder.write("scene.toml", "settings = { mask = 'triangle', antialiasing = true, shadows = false }\n" +
                                        camera({1, 1, 2}, origin) + object("shape = 'box'")));
    desktop.xdotool({"key", "F7"});
    ASSERT_TRUE(titleComesToHold("recording"));
    desktop.pickFromMenu(0);
    desktop.xdotool({"sleep", "0.5"});
    EXPECT_TRUE(shows(pictureOf(planWith(scene.settings))));
}

TEST_F(WindowCapture, ARecordingIsExactAndHasNoHintsOrSelection) {
    const fs::path file = folder.write("scene.toml", "settings = { shadows = false, hud = true }\n" +
                                                         camera({2, 3, 6}, origin) + object("shape = 'box'"));
    open(file);
    const Image before = pictureOf(planWith(scene.settings));
    desktop.xdotool({"key", "u", "Tab", "F7", "sleep", "0.3", "keydown", "Right", "sleep", "0.6", "keyup", "Right"});
    desktop.xdotool({"sleep", "0.5", "key", "F7", "ctrl+s"});
    ASSERT_TRUE(eventually([&] { return fs::exists(folder.path() / "mirrorlab-0001.gif"); }));
    EXPECT_EQ(quit(), 0);

    const Gif gif = readGif(folder.path() / "mirrorlab-0001.gif");
    scene = load(file);
    const Image after = pictureOf(planWith(scene.settings));
    constexpr double shareOfPointer = 0.1;  // in percent
    EXPECT_LT(percentWrong(gif.frames.front(), before), shareOfPointer);
    EXPECT_LT(percentWrong(gif.frames.back(), after), shareOfPointer);
    const auto isOnTheWay = [&](const Image& frame) -> bool { return differ(frame, before) && differ(frame, after); };
    EXPECT_GT(countIf(gif.frames, isOnTheWay), 0);
}

TEST_F(WindowCapture, APackAsksBeforeItTakesAFileFromOutsideOrAnEmptyView) {
    folder.write("outside.png", contentsOf(inSource("models/crate.png")));
    open(folder.write("own/scene.toml",
                      camera({0, 0, 3}, origin) + object("shape = 'box'; material.texture = '../outside.png'")));
    desktop.xdotool({"key", "shift+F9", "Return"});  // which cancels
    desktop.xdotool({"mousemove", "620", "20", "mousedown", "2", "mousemove", "20", "20", "mouseup", "2"});
    desktop.xdotool({"key", "shift+F9", "Return", "Left", "Return"});  // the scene's view, and then a yes
    ASSERT_TRUE(eventually([&] { return fs::exists(folder.path() / "mirrorlab-0001.zip"); }));
    EXPECT_TRUE(shows(pictureOf(planWith(scene.settings))));
    EXPECT_EQ(quit(), 0);
    EXPECT_FALSE(fs::exists(folder.path() / "mirrorlab-0002.zip"));
    EXPECT_TRUE(holds(program->errors(), "outside.png (outside the scene's folder)"));
}

}  // namespace
}  // namespace mirrorlab
