#include "io/limits.hpp"
#include "math/polygon.hpp"
#include "tests/support/pictures.hpp"
#include "ui/commands.hpp"

namespace mirrorlab {
namespace {

std::string errorIn(const std::string& toml) {
    const ScratchFolder folder;
    return errorOf(folder.write("bad.toml", toml));
}

std::string repeated(const std::string& text, std::size_t times) {
    std::string all;
    for (std::size_t i = 0; i < times; ++i) all += text;
    return all;
}

std::string chainOf(std::size_t depth) {
    std::string toml = object("name = '1'; shape = 'box'");
    for (std::size_t i = 2; i <= depth; ++i)
        toml += object(concat("name = '", i, "'; parent = '", i - 1, "'; position = [0, 1, 0]"));
    return toml;
}

TEST(SceneFile, EachFaultIsNamedWithItsLine) {
    struct Case {
        std::string toml;
        int line;
        std::string cause;
    };
    for (const Case& bad : std::vector<Case>{
             {"\nbackgrond = [0, 0, 0]", 2, "did you mean 'background'?"},
             {object("shape = 'box'; material = { colour = [1, 0, 0] }"), 3, "did you mean 'color'?"},
             {object("shape = 'sphear'"), 2, "did you mean 'sphere'?"},
             {"[material.unused]\nopacity = 2", 2, "from 0 to 1"},
             {"[settings]\nreflection = true", 2, "did you mean 'reflections'?"},
             {"[settings]\nbounces = 33", 2, "0 to 32"},
             {"[settings]\nbounces = true", 2, "must be a number, not true"},
             {"[settings]\nstencil = 'false'", 2, "true or false"},
             {object("position = [1, 2]"), 2, "list of 3 numbers"},
             {object("position = [1, nan, 2]"), 2, "finite"},
             {object("shape = 'sphere'; radius = -1"), 3, "above 0"},
             {object("scale = [1, 0, 1]"), 2, "must not be zero"},
             {object("name = 'a'; scale = 1e12") + object("parent = 'a'; scale = 1e12"), 6, "too large or too small"},
             {object("name = 'table'") + object("parent = 'tabel'"), 4, "did you mean 'table'?"},
             {object("name = 'a'; parent = 'b'") + object("name = 'b'; parent = 'a'"), 3, "its own ancestor"},
             {object("name = 'a'") + object("name = 'a'"), 4, "duplicate name 'a'"},
             {camera({1, 2, 3}, {1, 2, 3}), 3, "looks at itself"},
             {"[=]", 1, "key"},
             {"[[light]]\nangle = 120", 2, "from 0.1 to 90"},
             {"[[light]]\nfalloff = 0", 2, "above 0"},
             {"[[light]]\nparent = 'torsh'\n" + object("name = 'torch'"), 2, "did you mean 'torch'?"},
             {"[sky]\nimage = 'a.png'\nzenith = [0, 0, 1]", 2, "not both"},
             {"[fog]\ndensity = -1", 2, "from 0 to"},
             {object("repeat = [2, 1.5, 1]"), 2, "whole numbers"},
             {object("repeat = [0, 1, 1]"), 2, "from 1 to"},
             {object("repeat = [200000, 200000, 200000]"), 2, "limit of 200,000 objects"},
             {object("name = 'a'; repeat = [500, 1, 1]") + object("parent = 'a'; repeat = [1, 400, 1]"), 3,
              "limit of 200,000"},
             {object("shape = 'torus'; tube = 0"), 3, "above 0"},
             {object("shape = 'disc'; material = { one_sided = true, double_sided = true }"), 3, "cannot both"},
             {object("shape = “box”"), 2, "curly quotes"},
             {object("shape = \"box”"), 2, "curly quotes"},
             {object("name = 'a = b'; shape = box"), 3, "needs quotes, as all text does: \"box\""},
             {object("material = { unlit = True }"), 2, "in lower case"},
             {object("radius = 0,5"), 2, "decimal comma"},
             {object("material = { color = [1,0,0], opacity = 0,5 }"), 2, "decimal comma"},
             {object("position = [0,5, 1, 2]"), 2, "decimal one"},
             {"[object]\nshape = 'box'", 1, "double brackets"},
             {"[object]\n[object]", 2, "double brackets"},
             {"[[sky]]", 1, "single brackets"},
             {object("shape = 'box'; background = [1, 1, 1]"), 3, "it belongs at the top of the file"},
             {"[settings]\nambient = [1, 1, 1]", 2, "it belongs at the top of the file"},
             {object("color = [1, 0, 0]"), 2, "it belongs in a material"},
             {"bounces = 2", 1, "it belongs under [settings]"},
             {object("shape = 'box'") + "[material]\ncolor = [1, 0, 0]", 4, "a material needs a name"},
             {object("shape = 'cube'"), 2, "the choices are box, sphere"},
             {"format = 2\nfuture = 1", 1, "newer"},
             {"[[light]]\ndirection = [0, 0, 0]", 2, "cannot be zero"},
             {"[light]\ncolor = [1, 1, 1]", 1, "[[light]]"},
             {object("shape = 'disc'; material = { reflectivity = 0.5, blur = 2 }"), 3, "from 0 to 1"},
             {object("shape = 'box'; materials.glass = { reflectivity = 0.5 }"), 3, "write 'material'"},
             {object("shape = 'polygon'; points = [[0, 0], [1, 1], [2, 2]]"), 3, "no area"},
             {object("shape = 'box'; material = 'gold'"), 3, "unknown material 'gold'"},
             {object("model = 'nowhere.obj'"), 2, "cannot find the model 'nowhere.obj'"},
             {object(R"(model = "models\knight.obj")"), 2, "single quotes"},
         }) {
        const std::string error = errorIn(bad.toml);
        EXPECT_TRUE(holds(error, concat("bad.toml:", bad.line, ": ")));
        EXPECT_TRUE(holds(error, bad.cause));
    }
}

TEST(SceneFile, ARepeatCopiesTheChildrenAlongTheParentsAxes) {
    const Scene scene =
        sceneOf(
            object("name = 'row'; rotation = [0, 90, 0]") +
            object("name = 'post'; parent = 'row'; position = [1, 0, 0]; scale = 2; repeat = [3, 1, 1]; spacing = 10") +
            object("name = 'rung'; parent = 'post'; shape = 'box'; repeat = [1, 2, 1]; spacing = [0, 4, 0]"))
            .scene;
    EXPECT_EQ(scene.objects.meshCount(), 6U);
    EXPECT_TRUE(isNear(scene.objects.bounds().low, {-1, -1, -22}));
    EXPECT_TRUE(isNear(scene.objects.bounds().high, {1, 9, 0}));
    EXPECT_EQ(scene.objects[scene.objects.size() - 1].name, "rung #3 #2");
}

TEST(SceneFile, ConesAndToriHaveTheirVolumes) {
    const auto volumeOf = [](const std::string& keys) {
        const Scene scene = sceneOf(object(keys)).scene;
        const Mesh& mesh = *scene.objects[0].mesh;
        double volume = 0;
        for (std::size_t i = 0; i < 3 * mesh.triangleCount(); i += 3) {
            const auto [a, b, c] = mesh.triangleAt(i);
            volume += dot(a - origin, cross(b - origin, c - origin)) / 6;
            EXPECT_GT(dot(normalized(cross(b - a, c - a)), toVector(mesh.vertices[mesh.indices[i]].normal)), 0.98);
        }
        return volume * determinant(scene.objects.meshToWorld(0));
    };
    EXPECT_NEAR(volumeOf("shape = 'cone'; radius = 2; height = 3"), 4 * pi, 0.03);
    EXPECT_NEAR(volumeOf("shape = 'torus'; radius = 2; tube = 0.5"), pi * pi, 0.1);
    EXPECT_TRUE(isNear(sceneOf(object("shape = 'torus'")).scene.objects.bounds().high, {0.7, 0.2, 0.7}, 1e-6));
}

TEST(SceneFile, FindsAShippedFileByItsNameUnlessItHasItsOwn) {
    const ScratchFolder folder;
    const fs::path file = folder.write("a.toml", object("model = 'pawn.obj'; material.texture = 'crate.png'"));
    Loading loading;
    loading.files.shippedFolder = inSource("models");
    EXPECT_GT(loadScene(file, loading).scene.objects[0].mesh->triangleCount(), 100U);
    EXPECT_EQ(loading.warnings.all(), std::vector<std::string>{});
    folder.write("pawn.obj", "v 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3\n");
    EXPECT_EQ(loadScene(file, loading).scene.objects[0].mesh->triangleCount(), 1U);
}

TEST(SceneFile, OpensUnderTheNameThatNotepadGivesIt) {
    const ScratchFolder folder;
    EXPECT_EQ(errorOf(folder.write("scene.toml.txt", object("shape = 'box'"))), "it loaded");
    EXPECT_TRUE(holds(errorOf(folder.path() / "scene.toml"), "there is 'scene.toml.txt'"));
}

TEST(SceneFile, RefusesWhatIsPastALimit) {
    EXPECT_TRUE(
        holds(errorIn(repeated("[[light]]\n", 9)), "bad.toml:9: the scene has more than the limit of 8 lights"));
    EXPECT_TRUE(holds(errorIn(repeated("[[object]]\n", maxObjects + 1)), "the limit is 200,000"));
    EXPECT_TRUE(holds(errorIn(chainOf(maxDepth + 1)), "deeper than the limit of 1,000"));
    for (const std::string part : {"a.", "\"a,\".", "'#'."})
        EXPECT_TRUE(holds(errorIn(repeated(part, 100'000) + "a = 1"), "dotted key"));

    const ScratchFolder folder;
    fs::resize_file(folder.write("big.toml", ""), maxSceneBytes + 1);
    EXPECT_TRUE(holds(errorOf(folder.path() / "big.toml"), "limit of 64 MB"));
    folder.write("wide.tga", std::string{0, 0, 2, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 0x40, 1, 0, 24, 0});
    EXPECT_TRUE(holds(errorOf(folder.write("wide.toml", "[material.a]\ntexture = 'wide.tga'")), "16385x1"));
}

TEST(SceneFile, TakesWhatIsJustWithinALimit) {
    EXPECT_EQ(sceneOf(repeated("[[light]]\n", 8)).scene.lights.size(), 8U);
    EXPECT_TRUE(isNear(sceneOf(chainOf(maxDepth)).scene.objects.objectToWorld(999).position(), {0, 999, 0}));
    EXPECT_EQ(errorIn("# " + std::string(99, '.') + '\n' + object("name = '" + std::string(99, '.') + "'")),
              "it loaded");
}

TEST(SceneFile, ScalesThenTurnsThenMovesAndChildrenFollow) {
    LoadedScene loaded = sceneOf("\xEF\xBB\xBF" + object("parent = 'arm'\r; position = [1, 0, 0]\r") +
                                 object("name = 'arm'; scale = 2; rotation = [0, 0, 90]; position = [0, 0, 5]; spin = "
                                        "[0, 0, 45]; swing = [0, 0, 45]"));
    EXPECT_TRUE(isNear(loaded.scene.objects.objectToWorld(0).position(), {0, 2, 5}));
    loaded.scene.setTime(1);
    EXPECT_TRUE(isNear(loaded.scene.objects.objectToWorld(0).position(), {-2, 0, 5}));
}

TEST(SceneFile, ShapesHaveTheirSizesAndFaceOutwards) {
    const auto scene = sceneOf(object("shape = 'box'; size = [1, 2, 3]") + object("shape = 'sphere'; radius = 2") +
                               object("shape = 'cylinder'; height = 4") + object("shape = 'rectangle'; size = [2, 3]") +
                               object("shape = 'disc'") +
                               object("shape = 'polygon'; points = [[0, 0], [2, 0], [2, 1], [1, 1], [1, 2], [0, 2]]") +
                               object("shape = 'polygon'; points = [[0, 2], [1, 2], [1, 1], [2, 1], [2, 0], [0, 0]]"));
    const std::array expected{6.0, 32 * pi / 3, pi, 6.0, pi / 4, 3.0, 3.0};  // volumes, then areas that face up
    for (ObjectId id = 0; id < expected.size(); ++id) {
        const Mesh& mesh = *scene.scene.objects[id].mesh;
        double measure = 0;
        for (std::size_t i = 0; i < 3 * mesh.triangleCount(); i += 3) {
            auto corners = mesh.triangleAt(i);
            for (Point3& corner : corners) corner = corner * scene.scene.objects.meshToWorld(id);
            measure += mesh.flat ? areaVector(corners).y : dot(corners[0] - origin, areaVector(corners)) / 3;
        }
        EXPECT_NEAR(measure / expected[id], 1, 0.005) << id;
    }
}

TEST(SceneFile, TheShippedScenesLoadWithoutAWarning) {
    for (const std::string_view name : shippedScenes()) {
        Loading loading;
        EXPECT_GT(planOf(loadScene(inSource(concat("models/", name, ".toml")), loading)).views.size(), 1U) << name;
        EXPECT_EQ(loading.warnings.all(), std::vector<std::string>{}) << name;
    }
}

TEST(SceneFile, TheScenesOfEachReleaseStillOpenWhole) {
    std::size_t scenes = 0;
    for (const auto& entry : fs::recursive_directory_iterator(inSource("tests/released"))) {
        if (entry.path().extension() != ".toml") continue;
        Loading loading;
        loading.files.shippedFolder = inSource("models");
        const LoadedScene loaded = loadScene(entry.path(), loading);
        EXPECT_EQ(loading.warnings.all(), std::vector<std::string>{}) << entry.path();
        EXPECT_GT(planOf(loaded).views.size(), 1U) << entry.path();

        const std::string text = contentsOf(entry.path());
        std::size_t written = 0, read = 0;
        for (std::size_t at = 0; (at = text.find("[[object]]", at + 1)) != std::string::npos;) ++written;
        for (ObjectId id = 0; id < loaded.scene.objects.size(); ++id)
            if (const Object& object = loaded.scene.objects[id]; !object.partOfModel && object.original == noObject)
                ++read;
        EXPECT_EQ(read, written) << entry.path();
        ++scenes;
    }
    EXPECT_EQ(scenes, 35U);
}

using SceneFilePicture = PictureTest;

TEST_F(SceneFilePicture, ABareSceneIsFramedAndLitAndACameraMayLookStraightDown) {
    const Image framed = pictureOf(sceneOf(object("shape = 'sphere'; radius = 300; position = [1000, 0, 0]")));
    EXPECT_GT(middleOf(framed).r, 120);
    EXPECT_EQ(framed.at(160, 0), framed.at(0, 0));

    const auto down =
        sceneOf(camera({0, 5, 0}, origin) +
                object("shape = 'box'; position = [0, 0, -1]; material = { unlit = true, color = [1, 0, 0] }"));
    EXPECT_TRUE(isColor(pictureOf(down).at(160, 60), {1, 0, 0}));
}

TEST_F(SceneFilePicture, AMutatedSceneDrawsOrIsRefusedByName) {
    constexpr std::array<std::string_view, 16> splices{"0", "-1", "1e11", "1e-11", "nan",        "[",    "]", "\"",
                                                       "=", "\n", "true", "9",     "[[object]]", "\xFF", ".", "#"};
    const ScratchFolder folder;
    Dice dice(7);
    int drawn = 0, refused = 0;
    for (int trial = 0; trial < 400; ++trial) {
        std::string text =
            contentsOf(inSource(trial % 2 == 0 ? "tests/reference/hierarchy.toml" : "tests/reference/outlines.toml"));
        const std::size_t anywhere = dice.below(text.size()), length = dice.below(3);
        const std::size_t digit = text.find_first_of("123456789", anywhere);
        text.replace(trial % 3 == 0 || digit == std::string::npos ? anywhere : digit, length,
                     splices[dice.below(splices.size())]);
        try {
            const LoadedScene loaded = load(folder.write("mutant.toml", text));
            execute(planOf(loaded.scene, loaded.scene.camera, with(loaded.settings, {"shadows=true"}), {48, 36}));
            ++drawn;
        } catch (const std::runtime_error& error) {
            EXPECT_TRUE(holds(error.what(), "mutant.toml:"));
            ++refused;
        }
    }
    EXPECT_GT(drawn, 40);
    EXPECT_GT(refused, 40);
}

}  // namespace
}  // namespace mirrorlab
