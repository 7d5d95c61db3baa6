// The real program, with no display.
#include <iterator>

#include "io/image/image_file.hpp"
#include "tests/support/gif.hpp"
#include "tests/support/pictures.hpp"
#include "tests/support/process.hpp"

namespace mirrorlab {
namespace {

class CommandLine : public testing::Test {
protected:
    int run(const Arguments& arguments, const Arguments& prefix = {}) {
        Arguments all = prefix;
        all.insert(all.end(), {"env", "-u", "DISPLAY", "-u", "WAYLAND_DISPLAY", MIRRORLAB_PROGRAM});
        all.insert(all.end(), arguments.begin(), arguments.end());
        Process process(all, folder.path(), "run");
        const int status = process.wait();
        output = process.output();
        errors = process.errors();
        return status;
    }

    Image picture(const std::string& name) const { return readImage(folder.path() / name); }
    std::ptrdiff_t filesMade() const {
        return std::distance(fs::directory_iterator(folder.path()), {}) - 2;
    }  // less the logs

    ScratchFolder folder;
    std::string output, errors;
    std::string floor = inSource("tests/reference/floor.toml").string();
};

TEST_F(CommandLine, RenderWritesThePictureAndItsStatistics) {
    ASSERT_EQ(run({"render", "--set", "reflections=false", floor, "--size", "640x480", "--set", "bounces=1", "-o",
                   "a.png", "--stats"}),
              0)
        << errors;
    EXPECT_TRUE(match(picture("a.png"), readImage(inSource("tests/reference/reflections-off.png"))));
    for (const std::string_view field : {"\"views\" : 1,", "\"triangles\" : ", "\"draw_calls\" : "})
        EXPECT_TRUE(holds(output, field));
}

TEST_F(CommandLine, FramesFollowTheChosenCameraAndAgreeWithTheClock) {
    const std::string scene = inSource("models/night-watch.toml").string();
    const auto render = [&](Arguments more) {
        more.insert(more.begin(), {"render", scene, "--size", "96x64", "--set", "shadows=false"});
        return run(more);
    };
    ASSERT_EQ(render({"--camera", "fly", "--frames", "2", "--fps", "0.5", "-o", "f.png"}), 0) << errors;
    ASSERT_EQ(render({"--camera", "fly", "--time", "2", "-o", "fly.png"}), 0);
    ASSERT_EQ(render({"--time", "2", "-o", "chase.png"}), 0);
    EXPECT_TRUE(match(picture("f-0002.png"), picture("fly.png")));
    EXPECT_TRUE(differ(picture("chase.png"), picture("fly.png")));
    EXPECT_EQ(render({"--camera", "chse", "-o", "x.png"}), 1);
    EXPECT_TRUE(holds(errors, "unknown camera 'chse'; did you mean 'chase'?"));
}

TEST_F(CommandLine, CheckListsClipsAndJointsAndClipChoosesOne) {
    const std::string figure = inSource("models/figure.glb").string();
    ASSERT_EQ(run({"check", figure}), 0) << errors;
    for (const std::string_view line : {"4 'wave', 2 s\n", "  'right_hand'\n"}) EXPECT_TRUE(holds(output, line));
    ASSERT_EQ(run({"render", figure, "--size", "160x120", "-o", "walk.png"}), 0);
    ASSERT_EQ(run({"render", figure, "--size", "160x120", "--clip", "wave", "-o", "wave.png"}), 0);
    EXPECT_TRUE(differ(picture("walk.png"), picture("wave.png")));
    EXPECT_EQ(run({"render", figure, "--clip", "wav", "-o", "x.png"}), 1);
    EXPECT_TRUE(holds(errors, "did you mean 'wave'?"));
}

TEST_F(CommandLine, SelftestNeedsNoFileBesideTheProgram) {
    fs::copy_file(MIRRORLAB_PROGRAM, folder.path() / "alone");
    Process alone({"env", "-u", "DISPLAY", "./alone", "selftest"}, folder.path(), "alone");
    EXPECT_EQ(alone.wait(), 0) << alone.output();
    EXPECT_TRUE(holds(alone.output(), "All 13 pictures are right"));
    EXPECT_EQ(alone.errors(), "");
}

TEST_F(CommandLine, SelftestFailsOnADriverThatDrawsNothing) {
    const int status = run({"selftest"}, {"env", "GALLIUM_NOOP=1"});
    if (!holds(output, "Mesa")) GTEST_SKIP() << "only Mesa can be told to draw nothing";
    EXPECT_EQ(status, 1) << output;
    EXPECT_TRUE(holds(errors, "13 of 13 pictures are wrong"));
}

TEST_F(CommandLine, ARefusedShaderGivesOneWarningAndTheGouraudPicture) {
    const std::string scene = inSource("tests/reference/spot-shadows.toml").string();
    ASSERT_EQ(run({"render", scene, "--size", "320x240", "--set", "shading=gouraud", "-o", "plain.png"}), 0);
    // Mesa would take the shader from its cache, and never compile it.
    const Arguments oldCompiler{"env", "MESA_SHADER_CACHE_DISABLE=true", "MESA_GL_VERSION_OVERRIDE=2.1",
                                "MESA_GLSL_VERSION_OVERRIDE=110"};
    run({"selftest"}, oldCompiler);
    if (!holds(output, "Mesa")) GTEST_SKIP() << "only Mesa can be told to refuse GLSL 1.20";

    ASSERT_EQ(run({"render", scene, "--size", "320x240", "-o", "a.png"}, oldCompiler), 0) << errors;
    EXPECT_TRUE(holds(errors, "GLSL 1.20 is not supported"));
    EXPECT_EQ(errors.find("warning"), errors.rfind("warning")) << errors;
    EXPECT_TRUE(match(picture("a.png"), picture("plain.png")));

    // With no shaders at all, the first plan is the right one.
    const Arguments noCompiler{"env", "MESA_GL_VERSION_OVERRIDE=2.0"};
    ASSERT_EQ(run({"report", scene, "--size", "64x48", "-o", "without"}, noCompiler), 0) << errors;
    ASSERT_EQ(run({"report", scene, "--size", "64x48", "-o", "refused"}, oldCompiler), 0) << errors;
    EXPECT_TRUE(contentsOf(folder.path() / "refused/index.html") == contentsOf(folder.path() / "without/index.html"));
    EXPECT_EQ(run({"pack", scene, "--size", "64x48", "-o", "a.zip"}, oldCompiler), 0) << errors;
}

TEST_F(CommandLine, TheShowroomIsTheDefault) {
    ASSERT_EQ(run({"render", "-o", "a.png"}), 0) << errors;
    ASSERT_EQ(run({"render", inSource("models/showroom.toml").string(), "-o", "b.png", "--set", "reflections=false"}),
              0);
    EXPECT_EQ(picture("a.png").width, 1280);
    EXPECT_GT(percentWrong(picture("a.png"), picture("b.png")), 10);
}

TEST_F(CommandLine, StepAndBufferShowAFrameHalfDone) {
    ASSERT_EQ(run({"render", floor, "--size", "320x240", "--step", "3", "--buffer", "stencil", "-o", "a.png"}), 0)
        << errors;
    ASSERT_EQ(run({"render", floor, "--size", "320x240", "--step", "999", "--buffer", "stencil", "-o", "b.png"}), 0);
    EXPECT_TRUE(differ(picture("a.png"), picture("b.png")));
    EXPECT_TRUE(picture("b.png").pixels == Image(320, 240).pixels);
}

TEST_F(CommandLine, AGifLoopsAndShowsTheFramesInTheirTime) {
    const std::string crates = inSource("models/crates.toml").string();
    for (const char* name : {"a.gif", "a.png"})
        ASSERT_EQ(run({"render", crates, "--size", "160x120", "--frames", "6", "-o", name}), 0) << errors;
    const Gif gif = readGif(folder.path() / "a.gif");
    ASSERT_EQ(gif.frames.size(), 6U);
    EXPECT_TRUE(gif.loops && gif.hundredths == 20);
    EXPECT_LT(percentWrong(gif.frames[0], picture("a-0001.png")), 1);
    EXPECT_LT(percentWrong(gif.frames[5], picture("a-0006.png")), 1);
    EXPECT_GT(percentWrong(gif.frames[5], picture("a-0001.png")), 1);
    EXPECT_EQ(run({"render", "--frames", "2", "--fps", "60", "-o", "b.gif"}), 2);
}

TEST_F(CommandLine, AWrongPixelIsBlamedOnItsOption) {
    for (const char* pixel : {"a,b", "5", "3,-1", "40,0"}) {
        EXPECT_EQ(run({"render", "--size", "40x30", "--ray", pixel, "-o", "r.png"}), 2) << pixel;
        EXPECT_TRUE(holds(errors, "--ray: ")) << pixel;
    }
}

TEST_F(CommandLine, CirclingStaysInsideARoom) {
    folder.write("room.toml", "background = [1, 0, 0]\n" + camera({0, 0, 9}, origin) +
                                  object("shape = 'box'; size = [4, 4, 20]; material = { color = [0, 1, 0], unlit = "
                                         "true, double_sided = true }") +
                                  object("shape = 'sphere'; material = { color = [0, 0, 1], unlit = true }"));
    ASSERT_EQ(run({"render", "room.toml", "--size", "40x30", "--frames", "4", "--circle", "-o", "c.png"}), 0) << errors;
    EXPECT_TRUE(isColor(middleOf(picture("c-0002.png")), {0, 0, 1}));
}

TEST_F(CommandLine, APackRendersTheSameOnceAllItsSourcesAreGone) {
    const fs::path home = folder.path() / "home";
    for (const char* name : {"work", "one", "two/textures", "two/model", "far"}) fs::create_directories(home / name);
    for (const auto& [name, color] : {std::pair("work/é.png", Color{1, 1, 0}),
                                      {"one/é.png", {1, 0, 0}},
                                      {"two/textures/é.png", {0, 1, 0}},
                                      {"far/é.png", {0, 0, 1}}})
        writeFile(home / toPath(name), encodePng(checkerImage(color, white)));
    const std::string quad = "v 0 0 0\nv 1 0 0\nv 0 1 0\nvt 0 0\nvt 1 0\nvt 0 1\nf 1/1 2/2 3/3\n";
    for (const auto& [name, texture] : {std::pair<std::string, std::string>("one/a", "é.png"),
                                        {"two/model/a", "C:\\mine\\é.png"},
                                        {"one/b", (home / "far/é.png").string()}}) {
        writeFile(home / (name + ".obj"), concat("mtllib ", name.back(), ".mtl\nusemtl m\n", quad));
        writeFile(home / (name + ".mtl"), "newmtl m\nmap_Kd " + texture);
    }
    writeFile(home / "work/my scene.toml",
              "about.author = '<b>Me</b>'\n" + object("model = '../one/a.obj'") +
                  object(concat("model = '", home.string(), "/two/model/a.obj'; position = [1, 0, 0]")) +
                  object("model = '../one/b.obj'; position = [2, 0, 0]") +
                  object("shape = 'box'; position = [0, 2, 0]; material.texture = 'é.png'") +
                  object("model = 'pawn.obj'; position = [2, 1, 0]"));

    ASSERT_EQ(
        run({"render", "home/work/my scene.toml", "--size", "320x240", "--set", "shadows=false", "-o", "before.png"}),
        0)
        << errors;
    ASSERT_EQ(run({"pack", "home/work/my scene.toml", "--size", "80x60", "--set", "shadows=false", "--with", "home",
                   "-o", "p.zip"}),
              0)
        << errors;
    fs::remove_all(home);
    ASSERT_EQ(Process({"unzip", "p.zip", "-d", "there"}, folder.path(), "unzip").wait(), 0);
    ASSERT_EQ(run({"render", "there/my scene.toml", "--size", "320x240", "-o", "after.png"}), 0);
    EXPECT_EQ(errors, "");
    EXPECT_TRUE(picture("before.png").pixels == picture("after.png").pixels);
    EXPECT_TRUE(holds(contentsOf(folder.path() / "there/report/index.html"), "&#60;b&#62;Me"));
    EXPECT_EQ(run({"pack", floor, "--size", "80x60", "-o", "nowhere/p.zip"}), 1);
}

TEST_F(CommandLine, ASequenceFollowsTheClockOrCircles) {
    const std::string crates = inSource("models/crates.toml").string();
    ASSERT_EQ(run({"render", crates, "--size", "160x120", "--frames", "3", "--fps", "2", "--time", "1", "-o", "f.png"}),
              0)
        << errors;
    ASSERT_EQ(run({"render", crates, "--size", "160x120", "--time", "2", "-o", "late.png"}), 0);
    EXPECT_TRUE(picture("f-0003.png").pixels == picture("late.png").pixels);
    EXPECT_FALSE(picture("f-0001.png").pixels == picture("late.png").pixels);
    ASSERT_EQ(run({"render", floor, "--size", "160x120", "--frames", "2", "--circle", "-o", "c.png"}), 0);
    EXPECT_TRUE(differ(picture("c-0001.png"), picture("c-0002.png")));
    EXPECT_EQ(filesMade(), 6);
}

TEST_F(CommandLine, UpStandsAZUpModelUpright) {
    folder.write("y.obj", "v 0 0 0\nv 1 0 0\nv 0 2 0\nf 1 2 3\n");
    folder.write("z.obj", "v 0 0 0\nv 1 0 0\nv 0 0 2\nf 1 2 3\n");
    ASSERT_EQ(run({"render", "y.obj", "--size", "160x120", "-o", "y.png"}), 0) << errors;
    ASSERT_EQ(run({"render", "z.obj", "--size", "160x120", "--up", "z", "-o", "z.png"}), 0) << errors;
    EXPECT_TRUE(match(picture("z.png"), picture("y.png")));
}

TEST_F(CommandLine, CheckBenchAndReportDoTheirJobs) {
    folder.write("a.toml", object("shape = 'box'; material.texture = 'lost.png'"));
    EXPECT_EQ(run({"check", "a.toml"}), 0);
    EXPECT_TRUE(holds(output, "1 object, 12 triangles, 0 mirrors, 1 light, 0 textures; 1 warning"));
    EXPECT_TRUE(holds(errors, "a.toml:3: cannot find the texture 'lost.png'"));

    EXPECT_EQ(run({"bench", floor, "--frames", "3", "--size", "64x48"}), 0);
    EXPECT_TRUE(holds(output, "\"median_ms\" : "));
    EXPECT_TRUE(holds(output, "\"renderer\" : \""));

    EXPECT_EQ(run({"report", floor, "--size", "64x48", "-o", "some/folder"}), 0);
    EXPECT_TRUE(holds(contentsOf(folder.path() / "some/folder/index.html"), "<h1>floor.toml</h1>"));
}

TEST_F(CommandLine, NumbersAreDecimalAndTheLastOfTwoOptionsCounts) {
    ASSERT_EQ(run({"bench", floor, "--frames", "2", "--frames", "010", "--size", "032X2e1"}), 0) << errors;
    for (const std::string_view field : {"\"frames\" : 10,", "\"width\" : 32", "\"height\" : 20"})
        EXPECT_TRUE(holds(output, field));
}

TEST_F(CommandLine, WrongUsageExitsWithTwo) {
    for (const Arguments& wrong : std::vector<Arguments>{{"render"},
                                                         {"check"},
                                                         {"--nonsense"},
                                                         {"a.toml", "b.toml"},
                                                         {"render", "-o", "a.jpg"},
                                                         {"--size", "0x10"},
                                                         {"--size", "16385x1"},
                                                         {"--size", "640"},
                                                         {"--set", "bounces=33"},
                                                         {"--set", "reflection=true"},
                                                         {"--set", "stencil"},
                                                         {"--time", "nan"},
                                                         {"--up", "x"},
                                                         {"bench", "--frames", "0"},
                                                         {"render", "-o", "a.png", "--step", "-1"},
                                                         {"render", "-o", "a.png", "--buffer", "colour"}}) {
        EXPECT_EQ(run(wrong), 2) << wrong.back();
        EXPECT_TRUE(holds(errors, "mirrorlab: error: "));
    }
    EXPECT_EQ(filesMade(), 0);
}

TEST_F(CommandLine, AFaultExitsWithOneAndHarmsNoFile) {
    folder.write("old.png", "precious");
    EXPECT_EQ(run({"render", "missing.toml", "-o", "old.png"}), 1);
    EXPECT_TRUE(holds(errors, "missing.toml"));
    EXPECT_EQ(
        run({"render", floor, "-o", "old.png"}, {"env", "MESA_SHADER_CACHE_DISABLE=true", "prlimit", "--fsize=2000"}),
        1);
    EXPECT_TRUE(holds(errors, "old.png: cannot write it: file too large"));
    EXPECT_EQ(run({"render", floor, "-o", "/dev/full"}), 1);
    EXPECT_TRUE(holds(errors, "no space left"));
    EXPECT_EQ(run({"render", floor, "-o", "no/such/folder.png"}), 1);
    EXPECT_EQ(run({"report", floor, "--size", "32x32", "-o", "old.png"}), 1);
    EXPECT_EQ(contentsOf(folder.path() / "old.png"), "precious");
    EXPECT_EQ(filesMade(), 1);
}

TEST_F(CommandLine, WithNoDisplayItSaysWhatToDo) {
    EXPECT_EQ(run({floor}), 1);
    EXPECT_TRUE(holds(errors, "mirrorlab render"));
}

TEST_F(CommandLine, HelpNamesEverySetting) {
    EXPECT_EQ(run({"--help"}), 0);
    for (const Setting& setting : allSettings())
        EXPECT_TRUE(holds(output, fmt::format("\n  {:16}{}\n", setting.name, setting.describeValues())));
}

TEST_F(CommandLine, NoCommandWritesOverAFileThatItReads) {
    const std::string texture = contentsOf(inSource("models/crate.png"));
    std::string scene;
    for (const char* name : {"wood.png", "f-0002.png", "named.gif", "r/index.html"}) {
        folder.write(name, texture);
        scene += object(concat("shape = 'box'; material.texture = '", name, "'"));
    }
    folder.write("s.toml", scene);
    fs::create_symlink("wood.png", folder.path() / "link.png");
    for (Arguments command : {Arguments{"render", "-o", "wood.png"},
                              {"render", "-o", "link.png"},
                              {"render", "--frames", "3", "-o", "f.png"},
                              {"render", "--frames", "3", "-o", "named.gif"},
                              {"report", "-o", "r"}}) {
        command.insert(command.end(), {"s.toml", "--size", "32x24"});
        EXPECT_EQ(run(command), 1) << command[2];
        EXPECT_TRUE(holds(errors, "the scene reads from this file"));
    }
    EXPECT_FALSE(fs::exists(folder.path() / "f-0001.png"));
    EXPECT_TRUE(contentsOf(folder.path() / "wood.png") == texture);
}

TEST_F(CommandLine, CheckNamesEachFileThatStandsInForAnother) {
    folder.write("other-model/textures/diffuse.png", contentsOf(inSource("models/crate.png")));
    folder.write("m.mtl", "newmtl a\nmap_Kd textures/diffuse.png\n");
    folder.write("m.obj", "mtllib m.mtl\nusemtl a\nv 0 0 0\nv 1 0 0\nv 0 1 0\nvt 0 0\nf 1/1 2/1 3/1\n");
    folder.write("s.toml", object("model = 'm.obj'") + object("model = 'table.obj'; material.texture = 'bricks.png'"));
    ASSERT_EQ(run({"check", "s.toml"}), 0) << errors;
    EXPECT_FALSE(holds(output, "no problems"));
    for (const char* file :
         {"'other-model/textures/diffuse.png'", "the shipped 'table.obj'", "the shipped 'bricks.png'"})
        EXPECT_TRUE(holds(output, file));
}

}  // namespace
}  // namespace mirrorlab
