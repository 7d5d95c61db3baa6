// The real window under other keyboards and desktops.
#include <chrono>

#include "io/image/image_file.hpp"
#include "tests/support/window.hpp"

namespace mirrorlab {
namespace {

class WindowKeyboard : public WindowTest {
protected:
    void runOnDesktop(const Arguments& command) const {
        Process process(desktop.on(command), folder.path(), "command");
        ASSERT_EQ(process.wait(), 0) << process.errors();
    }

    /// Opens a scene, and selects all the text in the field of its first object's name.
    void startRenaming() {
        open(folder.write("scene.toml", contentsOf(inSource("tests/reference/floor.toml"))));
        desktop.xdotool({"key", "F6", "Tab", "sleep", "0.5", "mousemove", "520", "279", "click", "1"});
    }

    bool sceneComesToHold(const std::string& part) const {
        return eventually([&] { return holds(contentsOf(folder.path() / "scene.toml"), part); });
    }

    // X's numbers for some places on the keyboard, named as on an American one.
    const std::string keyE = "26", keyR = "27", keyS = "39", keyL = "46", keyEquals = "21", keyRightAlt = "108";
};

TEST_F(WindowKeyboard, AHeldKeyActsOnce) {
    open(inSource("tests/reference/floor.toml"));
    desktop.xdotool({"keydown", "F8", "sleep", "1.5", "keyup", "F8", "key", "F8"});
    EXPECT_EQ(quit(), 0);
    EXPECT_TRUE(fs::exists(folder.path() / "mirrorlab-0002.png"));
    EXPECT_FALSE(fs::exists(folder.path() / "mirrorlab-0003.png"));
}

TEST_F(WindowKeyboard, TheRepeatsOfAHeldMoveDoNotHurryIt) {
    const fs::path file = folder.write("scene.toml", camera({0, 0, 100}, origin) + object("shape = 'box'"));
    open(file);
    const auto start = std::chrono::steady_clock::now();
    desktop.xdotool({"keydown", "w", "sleep", "2", "keyup", "w", "key", "shift+Home", "ctrl+s"});
    ASSERT_TRUE(sceneComesToHold("look_at = [0, 0, -"));
    const std::chrono::duration<double> taken = std::chrono::steady_clock::now() - start;
    const double unitsInASecond = 25;
    EXPECT_LT(100 - load(file).scene.camera.eye().z, unitsInASecond * taken.count());
}

TEST_F(WindowKeyboard, LetterKeysAndFieldsWorkUnderARussianLayout) {
    runOnDesktop({"setxkbmap", "ru"});
    startRenaming();
    desktop.xdotool({"key", keyE, keyR, "ctrl+" + keyS});
    ASSERT_TRUE(sceneComesToHold("name = \"ук\""));
    desktop.xdotool({"key", "F6", "Escape", keyR});
    EXPECT_TRUE(shows(readImage(inSource("tests/reference/reflections-off.png"))));
}

TEST_F(WindowKeyboard, DeadKeysAndAltGrTypeTheirLetters) {
    runOnDesktop({"setxkbmap", "de"});  // which has a dead acute accent, and ł under AltGr
    startRenaming();
    desktop.xdotool({"key", keyEquals, keyE, "keydown", keyRightAlt, "key", keyL, "keyup", keyRightAlt});
    desktop.xdotool({"key", "ctrl+" + keyS});
    EXPECT_TRUE(sceneComesToHold("name = \"éł\"")) << contentsOf(folder.path() / "scene.toml");
}

TEST_F(WindowKeyboard, TextIsPastedFromOtherProgramsAndCopiedToThem) {
    const auto clipboard = [&] {
        Process reader(desktop.on({"xclip", "-selection", "clipboard", "-o"}), folder.path(), "reader");
        reader.wait();
        return reader.output();
    };
    folder.write("copied.txt", "żółw");
    const Process owner(desktop.on({"xclip", "-selection", "clipboard", "-quiet", "copied.txt"}), folder.path(),
                        "owner");
    ASSERT_TRUE(eventually([&] { return clipboard() == "żółw"; }));
    startRenaming();
    desktop.xdotool({"key", "ctrl+v", "2", "ctrl+a", "ctrl+c", "End", "ctrl+v", "ctrl+s"});
    EXPECT_TRUE(sceneComesToHold("name = \"żółw2żółw2\""));
    EXPECT_EQ(clipboard(), "żółw2");
    EXPECT_EQ(quit(), 0);
}

TEST(WindowOnAFineScreen, GrowsWithTheDesktopsScaling) {
    const ScratchFolder folder;
    const Desktop desktop(folder.path(), 2600, 1500);
    folder.write("resources", "Xft.dpi: 192\n");
    ASSERT_EQ(Process(desktop.on({"xrdb", "-nocpp", "resources"}), folder.path(), "xrdb").wait(), 0);
    const Process program(desktop.on({MIRRORLAB_PROGRAM, toText(inSource("tests/reference/floor.toml"))}),
                          folder.path(), "window");
    ASSERT_TRUE(eventually([&] { return !desktop.title().empty(); }));
    EXPECT_TRUE(holds(desktop.xdotool({"search", "--name", "mirrorlab - ", "getwindowgeometry"}), "2560x1440"));
}

TEST_F(WindowKeyboard, AHeldKeyStopsWhenItIsLetGoUnderCtrlOrElsewhere) {
    open(inSource("tests/reference/floor.toml"));
    for (const Arguments& interruption :
         {Arguments{"keydown", "ctrl"}, {"search", "--name", "mirrorlab", "windowmove", "0", "40"}}) {
        desktop.xdotool({"keydown", "a", "sleep", "0.2"});
        desktop.xdotool(interruption);
        desktop.xdotool({"sleep", "0.2", "keyup", "a", "keyup", "ctrl", "sleep", "0.5"});
        desktop.xdotool(
            {"search", "--name", "mirrorlab", "windowmove", "0", "0", "sleep", "0.2", "key", "Home", "sleep", "0.5"});
        ASSERT_TRUE(shows(pictureOf(planWith(scene.settings))));
    }
}

TEST_F(WindowKeyboard, CapsLockIsNoShift) {
    open(inSource("tests/reference/shadows.toml"));
    desktop.xdotool({"key", "Caps_Lock", "key", "52"});  // the z key
    EXPECT_TRUE(shows(pictureOf(planWith(with(scene.settings, {"shadows=false"})))));
}

}  // namespace
}  // namespace mirrorlab
