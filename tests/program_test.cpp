// Whole programs on the engine, as their users run them.
#include "edit/pack/project_files.hpp"
#include "io/image/image_file.hpp"
#include "tests/support/process.hpp"
#include "tests/support/window.hpp"

namespace mirrorlab {
namespace {

std::string built(const char* name) { return toText(toPath(MIRRORLAB_PROGRAM).parent_path() / name); }

class Programs : public testing::Test {
protected:
    int run(const Arguments& arguments) {
        Process process(arguments, folder.path(), "run");
        const int status = process.wait();
        output = process.output();
        errors = process.errors();
        return status;
    }

    Image picture(const std::string& name) const { return readImage(folder.path() / name); }

    ScratchFolder folder;
    std::string output, errors;
};

TEST_F(Programs, DrawTheirTwins) {
    for (const std::string name : {"arm", "coins"}) {
        const std::string twin = toText(inSource("tests/programs/" + name + ".toml"));
        ASSERT_EQ(run({MIRRORLAB_PROGRAM, "render", twin, "--size", "480x360", "-o", "twin.png"}), 0);
        ASSERT_EQ(
            run({built(("program_" + name).c_str()), "render", "--time", "2", "--size", "480x360", "-o", "a.png"}), 0)
            << errors;
        EXPECT_EQ(errors, "");
        EXPECT_TRUE(match(picture("a.png"), picture("twin.png"))) << name;
    }
}

TEST_F(Programs, PlayAScriptOfKeys) {
    folder.write("keys.txt", "0.1 r\n1.9 r\n1 x\n");
    ASSERT_EQ(
        run({built("program_coins"), "render", "--keys", "keys.txt", "--time", "2", "--size", "32x24", "-o", "a.png"}),
        0)
        << errors;
    EXPECT_EQ(output, "score 0\nscore 2\n");
    EXPECT_TRUE(holds(errors, "never asks about the key 'x'"));
}

TEST_F(Programs, EndWithOneLineOnAMistake) {
    for (const auto& [mistake, cause] : std::map<std::string, std::string>{{"file", "no-such-level.toml"},
                                                                           {"name", "did you mean 'player'?"},
                                                                           {"key", "did you mean 'size'?"},
                                                                           {"own", "two lines"},
                                                                           {"later", "too far"},
                                                                           {"number", "has thrown something"}}) {
        EXPECT_EQ(run({"env", "MISTAKE=" + mistake, built("program_mistakes"), "render", "--frames", "2", "--fps", "1",
                       "--size", "32x24", "-o", "a.gif"}),
                  1);
        EXPECT_TRUE(holds(errors, cause));
        EXPECT_EQ(timesIn(errors, '\n'), 1) << errors;
        EXPECT_FALSE(fs::exists(folder.path() / "a.gif"));
    }
}

TEST_F(Programs, TheExamplesRunWithNoWarningAndHaveAllTheSubcommands) {
    for (const char* name : {"starter", "sun-door", "solar-system", "robot", "mesh"}) {
        EXPECT_EQ(run({built(name), "render", "--time", "1", "--size", "64x48", "-o", "a.png"}), 0) << name;
        EXPECT_EQ(errors, "") << name;
    }
    EXPECT_EQ(run({built("robot"), "check"}), 0);
    EXPECT_TRUE(holds(output, "robot: 20 objects"));
    EXPECT_EQ(run({built("robot"), "bench", "--frames", "2", "--size", "64x48"}), 0);
    EXPECT_EQ(run({built("robot"), "report", "--size", "64x48", "-o", "report"}), 0);
    EXPECT_EQ(run({built("robot"), "render", "scene.toml", "-o", "a.png"}), 2);
}

TEST_F(Programs, TheSunDoorCanBeWon) {
    const std::string solution = toText(inSource("tests/programs/sun-door-keys.txt"));
    ASSERT_EQ(run({built("sun-door"), "check", "--keys", solution}), 0) << errors;
    EXPECT_TRUE(holds(output, "You are out!"));
    EXPECT_TRUE(holds(output, "Score: 240"));
}

TEST_F(Programs, NewWritesOnlyIntoAnEmptyFolder) {
    folder.write("mine/main.cpp", "my work");
    EXPECT_EQ(run({MIRRORLAB_PROGRAM, "new", "mine"}), 1);
    EXPECT_EQ(contentsOf(folder.path() / "mine/main.cpp"), "my work");
    EXPECT_EQ(run({MIRRORLAB_PROGRAM, "new", "other", "--from", "robto"}), 1);
    EXPECT_TRUE(holds(errors, "did you mean 'robot'?"));
    EXPECT_FALSE(fs::exists(folder.path() / "other"));
    EXPECT_EQ(run({MIRRORLAB_PROGRAM, "new", "other", "--from", "sun-door"}), 0);
    for (const char* file : {"level-3.toml", "CMakePresets.json", "README.md", "mirrorlab/cmake/Engine.cmake"})
        EXPECT_TRUE(fs::exists(folder.path() / "other" / file)) << file;
}

class HandIn : public testing::Test {
protected:
    void write(const std::string& name, std::string_view bytes) const { folder.write("project" / toPath(name), bytes); }
    ProjectFiles files(const std::vector<fs::path>& agreed = {}) const {
        return ProjectFiles({project, project / "levels/one.toml", inSource(""), inSource("models"), {}, agreed});
    }

    /// Without the engine's.
    static std::string namesIn(const Pack& pack) {
        std::string names;
        for (const auto& [place, bytes] : pack.files->contents())
            if (*place.begin() != "mirrorlab") names += toPortableText(place) + ' ';
        return names;
    }

    void SetUp() override {
        write("CMakeLists.txt", "add_subdirectory(mirrorlab)");
        write("src/main.cpp", "game.add(\"../art/coin.obj\"); game.load(\"level\" + number);");
        write("levels/one.toml", object("model = 'figure.glb'"));
        write("levels/two.toml", object("shape = 'box'; material.texture = '../art/wall.png'"));
        write("art/coin.obj", "mtllib coin.mtl\nusemtl a\nv 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3\n");
        write("art/coin.mtl", "newmtl a\nKd 1 1 0\n");
        for (const char* name : {"art/wall.png", "art/holiday.png", "../private.png"})
            write(name, encodePng(checkerImage(white, {})));
        for (const char* name : {"build/CMakeCache.txt", "build/made.cpp", ".git/hook.cpp", "diary.txt"})
            write(name, "a");
        write("passwords.toml", "password = 'a'");
        project = fs::canonical(folder.path() / "project");
    }

    ScratchFolder folder;
    fs::path project;
};

TEST_F(HandIn, TakesTheSourceTheLevelsAndWhatTheyUse) {
    EXPECT_EQ(projectFolderOf(project / "src/main.cpp"), project);
    EXPECT_TRUE(files().needingConsent().empty());
    const Pack pack = files().layOut({});
    files().check(pack);
    EXPECT_EQ(namesIn(pack),
              "CMakeLists.txt art/coin.mtl art/coin.obj art/wall.png levels/one.toml levels/two.toml src/main.cpp ");
    EXPECT_EQ(pack.files->contents().at("levels/one.toml"), object("model = 'figure.glb'"));
    EXPECT_EQ(files().leftOutOf(pack), (std::vector<fs::path>{"art/holiday.png", "diary.txt", "passwords.toml"}));
    EXPECT_TRUE(holds(namesIn(files({project / "art"}).layOut({})), "holiday.png"));
}

TEST_F(HandIn, TakesWhatTheProgramHasReadButNotWhatALevelOnlyNames) {
    write("levels/one.toml", "material.unused.texture = '../art/holiday.png'\n" + object("shape = 'box'"));
    write("art/skin-7.png", encodePng(checkerImage(white, {})));
    const std::set<fs::path> read{project / "art/holiday.png", project / "art/skin-7.png"};
    const ProjectFiles files(
        {project, project / "levels/one.toml", inSource(""), inSource("models"), read, {folder.path()}});
    const std::string names = namesIn(files.layOut({}));
    EXPECT_TRUE(holds(names, "skin-7.png"));
    EXPECT_FALSE(holds(names, "holiday.png"));
    EXPECT_FALSE(holds(names, "diary.txt"));
}

TEST_F(HandIn, PutsTheEngineWhereTheProjectHasIt) {
    write("extern/engine/cmake/OfferEngine.cmake", "");
    const Pack pack = files().layOut({});
    files().check(pack);
    EXPECT_TRUE(pack.files->isFile("extern/engine/src/app/main.cpp"));
    EXPECT_FALSE(pack.files->isFolder("mirrorlab"));
}

TEST_F(HandIn, AsksForWhatIsUnusual) {
    write("levels/three.toml", object("shape = 'box'; material.texture = '../../private.png'"));
    write("src/more.cpp", "std::ifstream words(\"diary.txt\");");
    fs::create_symlink(folder.write("secret.txt", "a"), project / "src/linked.hpp");
    std::string reasons;
    for (const auto& [file, reason] : files().needingConsent())
        reasons += toText(file.filename()) + ": " + reason + '\n';
    EXPECT_EQ(
        reasons,
        "private.png: outside the scene's folder\ndiary.txt: named in src/more.cpp\nsecret.txt: reached by a link\n");

    const ProjectFiles agreed =
        files({folder.path() / "private.png", folder.path() / "secret.txt", project / "diary.txt"});
    EXPECT_TRUE(agreed.needingConsent().empty());
    const Pack pack = agreed.layOut({});
    agreed.check(pack);
    EXPECT_TRUE(holds(pack.files->contents().at("levels/three.toml"), "../elsewhere/1/private.png"));

    write("src/more.cpp", "box.set(\"material.texture\", \"../../private.png\");");
    EXPECT_THROW(files(), std::runtime_error);
}

class ProgramsWindow : public WindowTest {};

TEST_F(ProgramsWindow, HasTheProgramsKeysAndMenuEntriesAfterMirrorlabsOwn) {
    program =
        std::make_unique<Process>(desktop.on({built("program_coins"), "--size", "640x480"}), folder.path(), "window");
    ASSERT_TRUE(titleComesToHold("coins-level.toml")) << program->errors();
    const auto scoreComesTo = [&](const char* line) {
        return eventually([&] {
            desktop.xdotool({"mousemove", "20", "20", "key", "r"});
            return holds(program->output(), line);
        });
    };
    EXPECT_TRUE(scoreComesTo("score 4"));

    // By now the player has walked out of the picture, and the last entry brings him back.
    desktop.xdotool({"sleep", "2", "key", "space", "key", "u", "sleep", "1"});
    const Image before = desktop.screenshot();
    desktop.xdotool({"click", "3", "sleep", "0.5", "mousemove", "60", concat(20 + 14 + 25 * 14), "sleep", "0.5",
                     "click", "1", "sleep", "0.5"});
    LoadedScene twin = load(inSource("tests/programs/coins-level.toml"));
    for (ObjectId id = 2; id < twin.scene.objects.size(); ++id) twin.scene.remove(id);
    twin.scene.refresh();
    const Image atStart = pictureOf(planOf(twin.scene, twin.scene.camera, twin.settings, {640, 480}));
    EXPECT_TRUE(differ(before, atStart));
    EXPECT_TRUE(shows(atStart));
    EXPECT_EQ(quit(), 0);
}

TEST_F(ProgramsWindow, ClosesOnAMistakeOrWhenTheProgramQuits) {
    for (const auto& [mistake, status] : {std::pair{"MISTAKE=later", 1}, std::pair{"MISTAKE=quit", 0}}) {
        Process process(desktop.on({"env", mistake, built("program_mistakes")}), folder.path(), "window");
        EXPECT_EQ(process.wait(), status);
        EXPECT_EQ(process.errors(), status == 0 ? "" : "mirrorlab: error: too far\n");
    }
}

}  // namespace
}  // namespace mirrorlab
