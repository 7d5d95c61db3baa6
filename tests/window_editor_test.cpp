// Editing and saving in the real window.
#include <csignal>

#include "io/image/image_file.hpp"
#include "tests/support/window.hpp"

namespace mirrorlab {
namespace {

using WindowEditor = WindowTest;

TEST_F(WindowEditor, ReloadsASavedSceneAndSavesScreenshotsSideBySide) {
    open(folder.write("scene.toml", contentsOf(inSource("tests/reference/floor.toml"))));
    folder.write("mirrorlab-0001.png", "an earlier one");
    folder.write("scene.toml", contentsOf(inSource("tests/reference/reflections-off.toml")));
    const Image off = readImage(inSource("tests/reference/reflections-off.png"));
    EXPECT_TRUE(shows(off));
    desktop.xdotool({"key", "F12"});
    ASSERT_TRUE(eventually([&] { return fs::exists(folder.path() / "mirrorlab-0002.png"); }));
    EXPECT_TRUE(match(readImage(folder.path() / "mirrorlab-0002.png"), off));
    EXPECT_EQ(contentsOf(folder.path() / "mirrorlab-0001.png"), "an earlier one");
}

TEST_F(WindowEditor, TypingInTheEditorTriggersNoHotkeyAndSavingTakesWhatWasTyped) {
    const std::string original = contentsOf(inSource("tests/reference/floor.toml"));
    open(folder.write("scene.toml", original));
    desktop.xdotool({"key", "F6", "Tab", "sleep", "0.5", "mousemove", "520", "279", "click", "1", "type", "rt 2b"});
    desktop.xdotool({"key", "ctrl+s", "F6"});
    EXPECT_TRUE(eventually([&] { return holds(contentsOf(folder.path() / "scene.toml"), "name = \"rt 2b\""); }));
    desktop.xdotool({"key", "Escape"});
    EXPECT_TRUE(shows(pictureOf(planWith(scene.settings))));
    desktop.xdotool({"key", "ctrl+z", "ctrl+s"});
    EXPECT_EQ(quit(), 0);
    EXPECT_EQ(contentsOf(folder.path() / "scene.toml"), original);
}

TEST_F(WindowEditor, ANumberCountsOnceItIsTypedInFullAndClosingDoesNotMissIt) {
    open(folder.write("scene.toml", object("shape = 'box'")));
    desktop.xdotool(
        {"key", "F6", "Tab", "sleep", "0.5", "mousemove", "482", "319", "click", "1", "sleep", "0.5", "type", "12,5"});
    desktop.xdotool({"sleep", "0.5"});
    EXPECT_FALSE(holds(desktop.title(), "unsaved"));
    desktop.closeWindow();
    ASSERT_TRUE(titleComesToHold("unsaved"));
    desktop.xdotool({"mousemove", "300", "100", "key", "Return"});
    EXPECT_EQ(program->wait(), 0);
    EXPECT_TRUE(holds(contentsOf(folder.path() / "scene.toml"), "size = [12.5, 1, 1]"));
}

TEST_F(WindowEditor, ARowIsDraggedOntoItsParentAndNotesKeepTheirSpacesWhereTheyWrap) {
    const fs::path file = folder.write("scene.toml", object("name = 'a'; shape = 'box'") + object("shape = 'cone'"));
    const std::string notes = "These words are too many for one line of the field, so they wrap.";
    open(file);
    desktop.xdotool(
        {"key", "F6", "sleep", "0.5", "mousemove", "500", "360", "click", "1", "sleep", "0.5", "type", notes});
    desktop.xdotool({"mousemove", "500",       "203", "sleep",   "0.3",   "mousedown", "1",         "sleep",
                     "0.3",       "mousemove", "500", "193",     "sleep", "0.3",       "mousemove", "500",
                     "186",       "sleep",     "0.5", "mouseup", "1",     "key",       "ctrl+s"});
    EXPECT_TRUE(eventually([&] { return holds(contentsOf(file), "parent = \"a\""); }));
    EXPECT_TRUE(holds(contentsOf(file), notes));
}

TEST_F(WindowEditor, ClosedOnUnsavedWorkItAsksAndClosedAgainItKeepsACopy) {
    open(folder.write("scene.toml", object("shape = 'box'")));
    desktop.xdotool({"key", "Tab", "Right"});
    ASSERT_TRUE(titleComesToHold("unsaved"));
    const Image before = desktop.screenshot();
    desktop.closeWindow();
    ASSERT_TRUE(eventually(
        [&] { return desktop.screenshot().at(320, 240) != before.at(320, 240) && !desktop.title().empty(); }));
    desktop.closeWindow();
    EXPECT_EQ(program->wait(), 0);
    EXPECT_EQ(contentsOf(folder.path() / "scene.toml"), object("shape = 'box'"));
    EXPECT_TRUE(holds(contentsOf(folder.path() / "scene-0001.toml"), "position"));
}

TEST_F(WindowEditor, EndedByASignalItLeavesNoHalfFileAndOffersItsWorkAgain) {
    const fs::path file = folder.write("scene.toml", object("shape = 'box'"));
    const auto countOfFiles = [&](const std::string& name) {
        const auto isNamed = [&](const fs::path& path) { return path.filename() == name || path.extension() == name; };
        return std::count_if(fs::recursive_directory_iterator(folder.path()), {}, isNamed);
    };
    open(file);
    desktop.xdotool({"key", "F7", "Tab", "Right"});
    ASSERT_TRUE(eventually([&] { return countOfFiles("scene.toml") == 2; }));
    program->send(SIGTERM);
    EXPECT_EQ(program->wait(), 128 + SIGTERM);
    EXPECT_EQ(countOfFiles(".part"), 0);

    program = std::make_unique<Process>(desktop.on({MIRRORLAB_PROGRAM, file.string(), "--size", "640x480"}),
                                        folder.path(), "again");
    ASSERT_TRUE(titleComesToHold("scene.toml"));
    desktop.xdotool({"key", "Return"});
    ASSERT_TRUE(titleComesToHold("unsaved"));
    desktop.xdotool({"key", "ctrl+s"});
    EXPECT_EQ(quit(), 0);
    EXPECT_TRUE(holds(contentsOf(file), "position"));
    EXPECT_EQ(countOfFiles("scene.toml"), 1);
}

}  // namespace
}  // namespace mirrorlab
