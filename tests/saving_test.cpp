// Saving, and recovering what was not saved, without the window.
#include "tests/support/bench.hpp"
#include "ui/hud.hpp"

namespace mirrorlab {
namespace {

class Saving : public Bench {
protected:
    /// As a crash would, it lets go of the recovery copy and deletes nothing.
    void crash() {
        const fs::path kept = folder.path() / "kept";
        for (const fs::directory_entry& entry : fs::recursive_directory_iterator(recoveryFolder)) {
            const fs::path& file = entry.path();
            if (file.extension() != ".toml") continue;  // Windows lets nobody read the lock
            const fs::path copy = kept / file.lexically_relative(recoveryFolder);
            fs::create_directories(copy.parent_path());
            fs::copy(file, copy);
        }
        discardRecoveryCopy();
        fs::remove_all(recoveryFolder);
        fs::rename(kept, recoveryFolder);
    }

    /// Moves the first object of scene.toml, and dies before it is saved.
    void moveAndCrash(const std::string& scene) {
        openText(scene);
        for (const char* key : {"Tab", "Right"}) tap(key);
        writeRecoveryCopy();  // at once, however lately the last one was written
        crash();
    }

    void startAndRecover() {
        start(folder.path() / "scene.toml");
        ASSERT_NE(bench.question(), nullptr);
        tap("Enter");
    }

    bool hasNoCopy() const { return fs::is_empty(recoveryFolder); }
};

TEST_F(Saving, UnsavedWorkIsNeverDroppedUnasked) {
    openText(arm());
    for (const char* key : {"Tab", "Right", "Ctrl+q", "r", "Esc", "2", "Left", "Enter"}) tap(key);
    EXPECT_TRUE(!hasQuit && bench.session.hasUnsavedWork() && bench.settings().reflections);
    for (const char* key : {"2", "Enter"}) tap(key);
    EXPECT_EQ(bench.status.title, "crates.toml");
    tap("0");
    EXPECT_TRUE(isNear(placeOf(0), {0.2, 0, 0}));
    for (const char* key : {"Tab", "Right", "Ctrl+q", "Right", "Enter"}) tap(key);
    EXPECT_TRUE(hasQuit && holds(contentsOf("scene.toml"), "[0.2, 0, 0]"));
}

TEST_F(Saving, AFileThatChangedOnDiskIsNotOverwrittenUnasked) {
    openText(arm());
    for (const char* key : {"Tab", "Right"}) tap(key);
    folder.write("scene.toml", "# theirs\n" + arm());
    poll();
    EXPECT_TRUE(bench.session.hasUnsavedWork() && holds(problems(), "changed on disk"));
    for (const char* key : {"Ctrl+s", "Enter"}) tap(key);
    EXPECT_EQ(contentsOf("scene.toml"), "# theirs\n" + arm());
    EXPECT_EQ(contentsOf("scene-0001.toml"), text());
    EXPECT_FALSE(poll());
    saveAs("scene");
    tap("Enter");
    EXPECT_TRUE(holds(contentsOf("scene.toml"), "# theirs"));
}

TEST_F(Saving, ShippedScenesAndBareModelsAreSavedAsNewFilesThatFindTheirOwn) {
    folder.write("crate.png", "not the shipped one");
    fs::create_directory("deep");
    for (const fs::path& file : {shippedScenePath("crates"), folder.write("deep/a.obj", oneTriangle)}) {
        const std::string original = contentsOf(file);
        start(file);
        selectObject(bench, 0);
        for (const char* key : {"Shift+Right", "Ctrl+s"}) tap(key);
        EXPECT_EQ(contentsOf(file), original);
        EXPECT_EQ(openScene->file(), file.stem().concat("-0001.toml"));
        EXPECT_TRUE(match(pictureOfFile(openScene->file()), screen()));
        tap("Ctrl+z");
        saveAs("deep/again.toml");
        EXPECT_TRUE(match(pictureOfFile("deep/again.toml"), pictureOfFile(file)));
        fs::remove("deep/again.toml");
    }
}

TEST_F(Saving, AfterSaveAsNoLaterSaveBreaksAPath) {
    fs::copy_file(inSource("models/crate.png"), "t.png");
    fs::create_directory("sub");
    openText(object("shape = 'box'; material.texture = 't.png'"));
    for (const char* key : {"Tab", "Right"}) tap(key);
    saveAs("sub/n");
    fs::rename("t.png", "away.png");
    for (const char* key : {"Right", "Ctrl+z", "Ctrl+z", "Ctrl+y", "Ctrl+y"}) {
        tap(key);
        tap("Ctrl+s");
        EXPECT_TRUE(holds(contentsOf("sub/n.toml"), "../t.png")) << key;
        EXPECT_FALSE(bench.session.hasUnsavedWork());
    }
    EXPECT_NEAR(placeOf(0).x, 2 * load("scene.toml").scene.camera.focus / 50, 0.01);
    saveAs("back");
    EXPECT_TRUE(holds(contentsOf("back.toml"), "\"t.png\""));
}

TEST_F(Saving, SaveAsSuggestsTheScenesFolderAndNameButNeverTheInstallation) {
    fs::create_directory("sub");
    for (const auto& [file, place] : {std::pair(folder.write("sub/mine.toml", arm()), "sub/mine.toml"),
                                      {folder.write("sub/a.obj", oneTriangle), "sub/a.toml"},
                                      {shippedScenePath("crates"), "crates.toml"},
                                      {shippedFolder() / "gem.obj", "gem.toml"}}) {
        start(file);
        tap("Shift+Ctrl+s");
        ASSERT_NE(bench.fileChoice(), nullptr);
        EXPECT_EQ(fs::weakly_canonical(bench.fileChoice()->suggestion), fs::weakly_canonical(folder.path() / place));
    }
}

TEST_F(Saving, AShippedFileIsSavedByItsBareNameUnlessTheUserHasOneOfThatName) {
    folder.write("pawn.obj", oneTriangle);
    openText(arm());
    addModel(bench, shippedFolder() / "gem.obj");
    addModel(bench, shippedFolder() / "pawn.obj");
    EXPECT_TRUE(holds(text(), "model = \"gem.obj\""));
    EXPECT_TRUE(holds(text(), "models/pawn.obj\""));
    fs::create_directory("sub");
    saveAs("sub/n");
    // A file on another drive has an absolute path, which holds wherever the scene goes.
    const bool isOnAnotherDrive = shippedFolder().root_name() != folder.path().root_name();
    EXPECT_EQ(static_cast<bool>(holds(contentsOf("sub/n.toml"), "models/")), isOnAnotherDrive);
}

TEST_F(Saving, WorkIsOfferedAfterACrashAndCanStillBeUndone) {
    openText(arm());
    tap("Tab");
    input.press("Right", false);  // and held
    keepRecoveryCopy();
    offerRecovery();
    EXPECT_FALSE(bench.hasDialog()) << "a running window's copy is not abandoned";
    crash();
    input.releaseAll();

    start(folder.path() / "scene.toml");
    tap("Esc");
    EXPECT_EQ(text(), arm());
    tap("Ctrl+r");
    tap("Enter");
    EXPECT_TRUE(isNear(placeOf(0), {0.2, 0, 0}));
    EXPECT_TRUE(bench.session.hasUnsavedWork());
    EXPECT_EQ(contentsOf("scene.toml"), arm());
    tap("Ctrl+z");
    EXPECT_EQ(text(), arm());
    keepRecoveryCopy();
    EXPECT_TRUE(hasNoCopy());
}

TEST_F(Saving, ANewSceneIsRecoveredInAnotherFolderWithItsModelAndItsNotes) {
    openText(arm());
    tap("Ctrl+n");
    addModel(bench, folder.write("a.obj", oneTriangle));
    bench.editor.typing = {top() / "about" / "notes", "half a sent"};
    keepRecoveryCopy();
    bench.editor.typing.reset();
    crash();

    fs::create_directory("elsewhere");
    fs::current_path("elsewhere");
    start(folder.path() / "scene.toml");
    EXPECT_FALSE(bench.hasDialog()) << "the user asked for another file";
    EXPECT_TRUE(holds(bench.status.message.text, "Ctrl+r"));
    for (const char* key : {"Ctrl+r", "Enter"}) tap(key);
    EXPECT_TRUE(holds(text(), "../a.obj") && holds(text(), "half a sent"));
    EXPECT_EQ(bench.objects()[1].mesh->triangleCount(), 1U);
}

TEST_F(Saving, ACopyCanBeThrownAway) {
    openText(arm());
    for (const char* key : {"Tab", "Right"}) tap(key);
    keepRecoveryCopy();
    crash();
    for (const char* key : {"Ctrl+r", "Right", "Enter"}) tap(key);
    EXPECT_TRUE(hasNoCopy());
}

TEST_F(Saving, ADraftLeavesNothingBehindWhenItIsAbandoned) {
    fs::create_directory("out");
    Draft draft("out/large.gif");
    draft.write("a little");
    EXPECT_TRUE(fs::is_empty("out"));
    for (int i = 0; i < 70; ++i) draft.write(std::string(1'000'000, 'x'));
    EXPECT_FALSE(fs::is_empty("out"));
    EXPECT_TRUE(abandonDrafts());
    EXPECT_TRUE(fs::is_empty("out"));
}

TEST_F(Saving, TheWarningOfAChangeOnDiskOutlastsEditsAndOtherProblems) {
    openText(arm() + object("shape = 'box'; material.texture = 'gone.png'"));
    for (const char* key : {"Tab", "Right"}) tap(key);
    folder.write("scene.toml", "# theirs\n" + arm());
    poll();
    tap("Right");
    bench.complain("a third thing");
    for (const char* problem : {"changed on disk", "gone.png", "a third thing"})
        EXPECT_TRUE(holds(problems(), problem));
    for (const char* key : {"Ctrl+s", "Right", "Enter"}) tap(key);
    EXPECT_FALSE(holds(problems(), "changed on disk"));
}

TEST_F(Saving, RecoveredWorkDoesNotOverwriteNewerWorkUnasked) {
    for (const std::string& newer : {arm() + object("shape = 'cone'"), arm() + "half a line"}) {
        moveAndCrash(arm());
        folder.write("scene.toml", newer);
        startAndRecover();
        EXPECT_TRUE(holds(problems(), "changed on disk"));

        // A second crash must not make it forget.
        crash();
        startAndRecover();
        tap("Ctrl+s");
        ASSERT_NE(bench.question(), nullptr);
        EXPECT_EQ(contentsOf("scene.toml"), newer);
        for (const char* key : {"Right", "Enter"}) tap(key);
        EXPECT_TRUE(isNear(load("scene.toml").scene.objects.objectToWorld(0).position(), {0.2, 0, 0}));
        keepRecoveryCopy();
    }
}

TEST_F(Saving, WorkIsRecoveredThoughItsModelHasGone) {
    folder.write("a.obj", concat("usemtl paint\n", oneTriangle));
    moveAndCrash(arm() + object("model = 'a.obj'; materials.paint.color = [1, 0, 0]"));
    fs::rename("a.obj", "away.obj");
    startAndRecover();
    EXPECT_TRUE(holds(problems(), "cannot find the model 'a.obj'"));
    for (const char* key : {"Tab", "Right", "Ctrl+s"}) tap(key);
    EXPECT_FALSE(bench.hasDialog());

    fs::rename("away.obj", "a.obj");
    EXPECT_TRUE(poll());
    EXPECT_NE(bench.objects()[3].mesh, nullptr);
    EXPECT_GT(load("scene.toml").scene.objects[0].pose.position.x, 0.3);
}

TEST_F(Saving, TheWindowNamesAShippedStandInUntilTheUsersOwnFileAppears) {
    openText(object("model = 'table.obj'"));
    const auto namesIt = [&] {
        const auto isTheNote = [](const Paragraph& line) -> bool {
            return holds(line.text, "the shipped 'table.obj'");
        };
        return countIf(hudOf(bench, {}).status.paragraphs, isTheNote) == 1;
    };
    for (const char* key : {"Tab", "Right"}) tap(key);
    EXPECT_TRUE(namesIt());
    folder.write("table.obj", oneTriangle);
    poll();
    EXPECT_FALSE(namesIt());
}

}  // namespace
}  // namespace mirrorlab
