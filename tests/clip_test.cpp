// Models' own clips and skins, against the same models frozen by another program.
#include <nlohmann/json.hpp>

#include "tests/support/models.hpp"

namespace mirrorlab {
namespace {

fs::path clipFile(const std::string& name) { return inSource("tests/clips") / name; }

std::string onStage(const fs::path& model, const std::string& more = "") {
    return contentsOf(clipFile("stage.toml")) + "\n[[object]]\nmodel = '" + toText(model) + "'\n" + more + '\n';
}

LoadedScene playing(const fs::path& model, double seconds, const std::string& more = "clip = 1") {
    LoadedScene loaded = sceneOf(onStage(model, more));
    loaded.scene.setTime(seconds);
    return loaded;
}

class Clips : public PictureTest, public testing::WithParamInterface<std::string> {};

TEST_P(Clips, GiveThePictureOfTheFrozenModel) {
    for (const double seconds : {0.3, 3.45}) {
        const Image frozen = pictureOf(sceneOf(onStage(clipFile(concat(GetParam(), "-at-", seconds, ".gltf")))));
        const LoadedScene moving = playing(clipFile(GetParam() + ".gltf"), seconds, "clip = 'move'");
        for (const std::string_view setting : {"visibility=clusters", "visibility=polygons", "simplify=true"})
            EXPECT_LE(percentWrong(pictureOf(moving, {setting}), frozen), 0.1) << seconds << ' ' << setting;
    }
}

INSTANTIATE_TEST_SUITE_P(Gltf, Clips,
                         testing::Values("nodes", "step", "cubic-spline", "late-first-key", "quaternion-sign",
                                         "morph-targets", "skin", "skin-in-centimetres", "skin-far-from-its-rest-pose"),
                         [](const auto& each) { return testName(each.param); });

/// Variations on one glTF file: a triangle, whose top corner follows the second of two joints. That joint rises by 2 in
/// two seconds.
class SkinnedTriangle : public ModelTest {
protected:
    /// Gives its accessor's index.
    int addFloats(const std::vector<float>& values, const char* type, std::size_t width) {
        const std::size_t size = values.size() * sizeof(float);
        gltf["bufferViews"].push_back({{"buffer", 0}, {"byteOffset", bytes.size()}, {"byteLength", size}});
        gltf["accessors"].push_back({{"bufferView", gltf["bufferViews"].size() - 1},
                                     {"componentType", 5126},
                                     {"count", values.size() / width},
                                     {"type", type}});
        bytes.append(reinterpret_cast<const char*>(values.data()), size);
        return static_cast<int>(gltf["accessors"].size()) - 1;
    }

    void weigh(int set, const std::array<float, 4>& joints, const std::array<float, 4>& weights) {
        nlohmann::json& attributes = gltf["meshes"][0]["primitives"][0]["attributes"];
        attributes[concat("JOINTS_", set)] =
            addFloats({0, 0, 0, 0, 0, 0, 0, 0, joints[0], joints[1], joints[2], joints[3]}, "VEC4", 4);
        attributes[concat("WEIGHTS_", set)] =
            addFloats({1, 0, 0, 0, 1, 0, 0, 0, weights[0], weights[1], weights[2], weights[3]}, "VEC4", 4);
    }

    void animate(const char* path, const std::vector<float>& times, const std::vector<float>& values) {
        const int input = addFloats(times, "SCALAR", 1);
        const int output = addFloats(values, "VEC3", 3);
        gltf["animations"][0]["samplers"][0] = {{"input", input}, {"output", output}};
        gltf["animations"][0]["channels"][0] = {{"sampler", 0}, {"target", {{"node", 2}, {"path", path}}}};
    }

    void SetUp() override {
        gltf["meshes"][0]["primitives"][0]["attributes"]["POSITION"] =
            addFloats({0, 0, 0, 1, 0, 0, 0, 1, 0}, "VEC3", 3);
        weigh(0, {1, 0, 0, 0}, {1, 0, 0, 0});
        animate("translation", {0, 2}, {0, 0, 0, 0, 2, 0});
    }

    fs::path saved() {
        gltf["buffers"][0] = {{"uri", "a.bin"}, {"byteLength", bytes.size()}};
        write("a.bin", bytes);
        return write("a.gltf", gltf.dump());
    }

    fs::path sceneWith(const std::string& keys) {
        saved();
        return write("a.toml", object("model = 'a.gltf'; " + keys));
    }

    Bounds boundsAt(double seconds, const std::string& keys = "clip = 1") {
        Scene scene = load(sceneWith(keys)).scene;
        scene.setTime(seconds);
        return scene.objects.bounds();
    }

    double topAt(double seconds, const std::string& keys = "clip = 1") { return boundsAt(seconds, keys).high.y; }

    nlohmann::json gltf = nlohmann::json::parse(R"({"asset": {"version": "2.0"}, "scenes": [{"nodes": [0, 1]}],
        "nodes": [{"mesh": 0, "skin": 0}, {"name": "root", "children": [2]}, {"name": "tip"}],
        "skins": [{"joints": [1, 2]}]})");
    std::string bytes;
};

TEST_F(SkinnedTriangle, LoopsAndWithoutAClipKeepsItsRestPose) {
    EXPECT_NEAR(topAt(0.5), 1.5, 1e-6);
    EXPECT_NEAR(topAt(4.5), 1.5, 1e-6);
    EXPECT_NEAR(topAt(0.5, "clip = 1; speed = 2; delay = -0.25"), 2.5, 1e-6);
    EXPECT_NEAR(topAt(0.5, "clip = 1; in_place = true"), 1, 1e-6);
    EXPECT_NEAR(topAt(0.5, "name = 'still'"), 1, 1e-6);
    EXPECT_NEAR(topAt(0.5, "parts.tip.position = [0, 3, 0]"), 4, 1e-6);
}

TEST_F(SkinnedTriangle, IsPlacedByItsJointsAlone) {
    gltf["nodes"][0]["translation"] = {0, 50, 0};
    EXPECT_NEAR(topAt(1), 2, 1e-5);
}

TEST_F(SkinnedTriangle, WeightsNeedNotAddUpToOne) {
    weigh(0, {0, 1, 0, 0}, {3, 1, 0, 0});
    EXPECT_NEAR(topAt(1), 1.25, 1e-6);
    weigh(0, {1, 0, 0, 0}, {0, 0, 0, 0});
    EXPECT_NEAR(topAt(1), 2, 1e-6);
    weigh(0, {0, 0, 0, 0}, {0.1F, 0.1F, 0.1F, 0.1F});
    weigh(1, {1, 0, 0, 0}, {0.6F, 0, 0, 0});
    EXPECT_NEAR(topAt(1), 1.6, 1e-6);
}

TEST_F(SkinnedTriangle, AClipMayHaveOneKeyAndNoLength) {
    animate("translation", {0}, {0, 3, 0});
    EXPECT_NEAR(topAt(7), 4, 1e-6);
}

TEST_F(SkinnedTriangle, AScaleMayPassThroughZero) {
    animate("scale", {0, 2}, {1, 1, 1, -1, -1, -1});
    EXPECT_NEAR(topAt(1), 0, 1e-6);
    EXPECT_NEAR(boundsAt(1.5).low.y, -0.5, 1e-6);
}

TEST_F(SkinnedTriangle, ThatReflectsIsCurvedWhileItCanMove) {
    EXPECT_TRUE(load(sceneWith("clip = 1; material.reflectivity = 1")).scene.hasCurvedMirrors());
    EXPECT_FALSE(load(sceneWith("material.reflectivity = 1")).scene.hasCurvedMirrors());
}

TEST_F(SkinnedTriangle, ADamagedClipIsAWarningUntilItIsPlayed) {
    animate("translation", {0, 1, 2}, {0, 0, 0, 0, 2, 0});
    EXPECT_TRUE(holds(errorOf(sceneWith("clip = 1")), "it has 2 values for 3 keys"));
    readModel(saved(), loading);
    EXPECT_TRUE(holds(warnings(), "2 values for 3 keys"));
    EXPECT_EQ(errorOf(saved()), "it loaded");
}

TEST_F(SkinnedTriangle, ADamagedSkinIsRefused) {
    weigh(0, {2, 0, 0, 0}, {1, 0, 0, 0});
    EXPECT_TRUE(holds(errorOf(saved()), "a skin is damaged"));
}

TEST_F(SkinnedTriangle, TooManyJointsOrKeysAreRefused) {
    gltf["accessors"][gltf["animations"][0]["samplers"][0]["output"].get<std::size_t>()] = {
        {"componentType", 5126}, {"count", 20'000'001}, {"type", "VEC3"}};
    EXPECT_TRUE(holds(errorOf(sceneWith("clip = 1")), "limit of 20,000,000"));
    animate("translation", {0}, {0, 0, 0});
    gltf["skins"][0]["joints"] = std::vector<int>(10'001, 1);
    EXPECT_TRUE(holds(errorOf(sceneWith("clip = 1")), "limit of 10,000"));
}

TEST_F(SkinnedTriangle, OpenedAlonePlaysItsFirstClipAndStaysInThePicture) {
    Scene scene = load(saved()).scene;
    const double topAtFirst = scene.objects.bounds().high.y;
    scene.setTime(1.99);
    EXPECT_NEAR(scene.objects.bounds().high.y / topAtFirst, 2.99, 1e-4);
    EXPECT_LT(scene.objects.bounds().high.y, 2.01);
}

/// The same triangle and clip as above, in the formats that Assimp reads. In the FBX file the bone lies 100 units up
/// and has a pre-rotation, as Mixamo's bones do.
TEST(AssimpClips, MoveASkinOnceAndAtTheRightSpeed) {
    for (const auto& [name, height] : {std::pair{"triangle.fbx", 100.0}, std::pair{"triangle.dae", 1.0}}) {
        Scene scene = sceneOf(object("clip = 1; model = '" + toText(clipFile(name)) + "'")).scene;
        EXPECT_NEAR(scene.objects.bounds().high.y / height, 1, 1e-4) << name;
        scene.setTime(0.5);
        EXPECT_NEAR(scene.objects.bounds().high.y / height, 1.5, 1e-4) << name;
    }
}

class Figure : public PictureTest {};

TEST_F(Figure, FarAwayItKeepsItsPoseAtALowerLevelOfDetail) {
    for (const char* clip : {"walk", "wave"}) {
        LoadedScene loaded =
            sceneOf(camera({6, 2, 8}, {0, 1, 0}) + object(concat("model = 'MODELS/figure.glb'; clip = '", clip, "'")));
        loaded.scene.setTime(0.3);
        EXPECT_GT(statisticsOf(planOf(loaded)).trianglesSimplified, 0U) << clip;
        EXPECT_TRUE(match(pictureOf(loaded), pictureOf(loaded, {"simplify=false", "visibility=off"}))) << clip;
    }
}

}  // namespace
}  // namespace mirrorlab
