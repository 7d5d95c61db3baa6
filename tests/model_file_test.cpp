#include <regex>

#include "app/options.hpp"
#include "io/image/image_file.hpp"
#include "io/limits.hpp"
#include "math/polygon.hpp"
#include "tests/support/pictures.hpp"

namespace mirrorlab {
namespace {

constexpr std::string_view corners = "v 0 0 0\nv 1 0 0\nv 1 1 0\nv 0 1 0\nv 0 0 1\nv 1 0 1\nv 1 1 1\nv 0 1 1\n";
constexpr std::string_view fiveFaces = "f 4 3 2 1\nf 1 2 6 5\nf 2 3 7 6\nf 3 4 8 7\nf 4 1 5 8\n";

std::string cube(std::string_view front = "f 5 6 7 8\n") { return concat(corners, fiveFaces, front); }
std::string texturedCube() {
    return concat("mtllib paint.mtl\nvt 0 0\nvt 1 0\nvt 1 1\nvt 0 1\nusemtl paint\n", cube("f 5/1 6/2 7/3 8/4\n"));
}
std::string paint() { return "newmtl paint\nKd 1 0.5 0.2\nmap_Kd maps/wood.png\n"; }
std::string edited(const std::string& text, const std::string& pattern, const std::string& with) {
    return std::regex_replace(text, std::regex(pattern), with);
}

class ModelFile : public PictureTest {
protected:
    Image pictureOfModel(const std::string& obj, const std::string& mtl = paint(),
                         const std::string& name = "cube.obj") {
        const ScratchFolder folder;
        const fs::path model = folder.write(toPath(name), obj);
        folder.write(model.parent_path() / "paint.mtl", mtl);
        for (const char* texture : {"maps/wood.png", "maps/ch\xC3\xAAne.png"})
            folder.write(model.parent_path() / toPath(texture), encodePng(checkerImage(white, {0, 0.5F, 1})));
        loading = {};
        return pictureOf(loadScene(model, loading), {"antialiasing=false"});
    }

    Loading loading;
};

TEST_F(ModelFile, TextAsUsersSaveItGivesTheSamePicture) {
    const Image clean = pictureOfModel(texturedCube());
    EXPECT_TRUE(differ(clean, pictureOfModel(texturedCube(), "newmtl paint\nKd 1 0.5 0.2\n")));
    for (const auto& [pattern, with] :
         std::vector<std::pair<std::string, std::string>>{{"^(?=mtllib|newmtl)", "\xEF\xBB\xBF"},
                                                          {"\n", "\r\n"},
                                                          {"\n", "\r"},
                                                          {" ", "\t"},
                                                          {" ", "   "},
                                                          {"\n", "\n  \t"},
                                                          {"\n", " \n\n"},
                                                          {"(\nv [^\n]*)", "$1 # corner"},
                                                          {"\n$", ""},
                                                          {"(.mtl|.png)\n", "$1 # note\n"},
                                                          {"\nv ", "\nV "},
                                                          {"map_Kd", "map_Kd -s 1 1 -clamp off"},
                                                          {"mtllib", "mtllib paint.mtl"},
                                                          {"mtl paint", "mtl paint #2"},
                                                          {"f 4 3 2 1", "f -5 -6 -7 -8"},
                                                          {"f 2 3 7 6", "f 2 3 \\\n 7 6"},
                                                          {"maps/wood", "maps\\wood"},
                                                          {"maps/wood.png", "MAPS/Wood.PNG"},
                                                          {"wood", "CH\xC3\x8ANE"},
                                                          {"maps/", "C:\\Users\\Zo\xC3\xAB\\My Models\\maps\\"},
                                                          {"maps/", "/home/elsewhere/maps/"},
                                                          {"paint.mtl", "PAINT.MTL"},
                                                          {"paint.mtl", "D:\\course work\\paint.mtl"}}) {
        EXPECT_TRUE(match(pictureOfModel(edited(texturedCube(), pattern, with), edited(paint(), pattern, with)), clean))
            << pattern << " as " << with;
        EXPECT_EQ(loading.warnings.all(), std::vector<std::string>{}) << with;
    }
    EXPECT_TRUE(match(pictureOfModel(texturedCube(), paint(), "my mod\xC3\xA8les/Caf\xC3\xA9 1.OBJ"), clean));
}

TEST(Model, ANameThatIsNoUtf8IsAtWorstAWarning) {
    const ScratchFolder folder;
    folder.write("paint.mtl", "newmtl paint\nmap_Kd cr\xE8me.png\n");
    EXPECT_EQ(errorOf(folder.write("cube.obj", texturedCube())), "it loaded");
}

TEST(Paths, KeepAnyLetterThroughNumberingAndMessages) {
    const std::string name = "\xE9\x8F\xA1 \xC3\xA9";
    EXPECT_TRUE(toPath(name).u16string() == u"\u93E1 \u00E9");
    EXPECT_EQ(toText(numbered(toPath(name + ".png"), 7, 9)), name + "-0007.png");
    EXPECT_TRUE(holds(errorOf(toPath(name + ".obj")), name + ".obj: cannot read it"));
}

TEST(Model, ADeepHierarchyLoadsWhateverTheStack) {
    std::string nodes;
    for (int node = 1; node < 998; ++node) nodes += concat("{\"children\": [", node, "]}, ");
    const ScratchFolder folder;
    const std::array<float, 9> triangle{0, 0, 0, 1, 0, 0, 0, 1, 0};
    folder.write("a.bin", {reinterpret_cast<const char*>(triangle.data()), sizeof triangle});
    Options options;
    options.file = folder.write("deep.gltf", R"({"asset": {"version": "2.0"}, "scene": 0, "scenes": [{"nodes": [0]}],
        "buffers": [{"uri": "a.bin", "byteLength": 36}], "bufferViews": [{"buffer": 0, "byteLength": 36}],
        "accessors": [{"bufferView": 0, "componentType": 5126, "count": 3, "type": "VEC3"}],
        "meshes": [{"primitives": [{"attributes": {"POSITION": 0}}]}], "nodes": [)" +
                                                 nodes + R"({"mesh": 0}]})");
    Loading loading;
    EXPECT_EQ(loadAsAsked(options, loading).scene.objects.meshCount(), 2U);  // with the floor
}

TEST_F(ModelFile, AMissingOrDamagedPartIsAWarningThatNamesIt) {
    pictureOfModel(edited(texturedCube(), "paint.mtl", "lost.mtl"));
    EXPECT_TRUE(holds(loading.warnings.all().at(0), "'lost.mtl'"));
    pictureOfModel(texturedCube(), edited(paint(), "wood", "lost"));
    EXPECT_TRUE(holds(loading.warnings.all().at(0), "'maps/lost.png'"));
    pictureOfModel(texturedCube(), edited(paint(), "maps/wood.png", "paint.mtl"));
    EXPECT_TRUE(holds(loading.warnings.all().at(0), "paint.mtl: cannot decode"));
    pictureOfModel(edited(texturedCube(), "usemtl paint", "usemtl piant"));
    EXPECT_TRUE(holds(loading.warnings.all().at(0), "cube.obj:6: no material file defines 'piant'"));
    EXPECT_TRUE(match(pictureOfModel(texturedCube(), "newmtl paint\nKd 0.5\nNs lots\n"),
                      pictureOfModel(texturedCube(), "newmtl paint\nKd 0.5 0.5 0.5\n")));
}

TEST_F(ModelFile, AnyWindingShowsNoHoles) {
    const Image clean = pictureOfModel(cube());
    EXPECT_TRUE(match(pictureOfModel(cube("f 8 7 6 5\n")), clean));
    const Image open = pictureOfModel(cube(""));
    EXPECT_GT(middleOf(open).r, 60);  // its inside, not the floor or the background
    EXPECT_TRUE(differ(open, clean));
}

TEST_F(ModelFile, ASolidThatIsInsideOutLooksTheSame) {
    // Opened alone, it would be taken for a room and lifted clear of the floor. So a scene gives it its place.
    const auto pictureInScene = [&](const std::string& obj) {
        const ScratchFolder folder;
        folder.write("cube.obj", obj);
        const std::string scene = camera({3, 2, 4}, origin) + object("model = 'cube.obj'");
        return pictureOf(loadScene(folder.write("scene.toml", scene), loading), {"antialiasing=false"});
    };
    const Image clean = pictureInScene(cube());
    EXPECT_TRUE(differ(pictureInScene(cube("")), clean));
    EXPECT_TRUE(match(pictureInScene(edited(cube(), "f (.) (.) (.) (.)", "f $4 $3 $2 $1")), clean));
}

TEST_F(ModelFile, AnySizeOrPlaceIsFramedAlike) {
    const Image clean = pictureOfModel(cube());
    for (const std::string with : {"v $1e20 $2e20 $3e20", "v $1e-20 $2e-20 $3e-20", "v 50000000$1 1$2 70000000$3"})
        EXPECT_TRUE(match(pictureOfModel(edited(cube(), "v (.) (.) (.)", with)), clean)) << with;
}

TEST(Model, AZUpModelCanBeStoodUpright) {
    const ScratchFolder folder;
    Loading loading;
    const Scene scene =
        loadScene(folder.write("tower.obj", edited(cube(), "(v . .) 1", "$1 9")), loading, {UpAxis::Z}).scene;
    EXPECT_NEAR(scene.objects.boundsOf(1).low.y, 0, 1e-6);
    EXPECT_GT(scene.objects.boundsOf(1).size().y, 5 * scene.objects.boundsOf(1).size().z);
}

TEST(Model, OneThatDeclaresZUpStandsUprightBareOrWhenAsked) {
    const fs::path file = inSource("tests/cases/fbx-z-up/case.fbx");  // 2 wide, 1 deep and 3 high
    const auto height = [](const Bounds& bounds) { return 2 * bounds.size().y / bounds.size().x; };
    Loading loading;
    EXPECT_NEAR(height(loadScene(file, loading).scene.objects.boundsOf(1)), 3, 1e-6);
    EXPECT_NEAR(height(loadScene(file, loading, {UpAxis::Y}).scene.objects.boundsOf(1)), 1, 1e-6);
    EXPECT_NEAR(height(loadScene(file, loading, {UpAxis::Z}).scene.objects.boundsOf(1)), 3, 1e-6);
    const std::string model = object("model = '" + toText(file) + "'");
    EXPECT_NEAR(height(sceneOf(model).scene.objects.bounds()), 1, 1e-6);
    EXPECT_NEAR(height(sceneOf(model + "upright = true").scene.objects.bounds()), 3, 1e-6);
}

TEST(Model, ANearlyFlatMirrorStaysOneBesideALamp) {
    const std::string model = "model = '" + toText(inSource("tests/models/nearly-flat.obj")) + "'";
    const LoadedScene scene =
        sceneOf("[[light]]\nposition = [0, 2, 1]\n" + object(model + "; material.reflectivity = 0.5"));
    ASSERT_TRUE(scene.scene.objects[0].mesh);
    EXPECT_GT(scene.scene.objects[0].mesh->triangleCount(), 128U);
    ASSERT_TRUE(scene.scene.objects[0].mesh->flat);
    EXPECT_EQ(planOf(scene).views.size(), 2U);
}

TEST(Model, AConcaveFaceKeepsItsArea) {
    const ScratchFolder folder;
    folder.write("l.obj",
                 "v 0 0 0\nv 2 0 0\nv 2 1 0\nv 1 1 0\nv 1 2 0\nv 0 2 0\nf 1 2 3 4 5 6\nv 5 0 0\nv 6 1 0\nv 7 0 0\nv 6 "
                 "2 0\nf 7 8 9 10\n");
    const Scene scene = load(folder.write("l.toml", object("model = 'l.obj'; material.reflectivity = 0.5"))).scene;
    const Mesh& mesh = *scene.objects[0].mesh;
    double area = 0;
    for (std::size_t i = 0; i < mesh.indices.size(); i += 3) area += length(areaVector(mesh.triangleAt(i)));
    EXPECT_NEAR(area * std::pow(maxStretch(scene.objects.meshToWorld(0)), 2), 3 + 1, 1e-5);
    EXPECT_NEAR(scene.objects.planeOf(0).normal.z, 1, 1e-9);
}

TEST(Model, MadeNormalsKeepHardEdgesAndSmoothSoftOnes) {
    const ScratchFolder folder;
    const auto boxMesh = load(folder.write("cube.obj", cube())).scene.objects[1].mesh;
    EXPECT_TRUE(boxMesh->closed);
    EXPECT_EQ(boxMesh->vertices.size(), 24U);
    EXPECT_EQ(load(inSource("models/knot.obj")).scene.objects[1].mesh->levels[0].endVertex, 96U * 12);
}

TEST(Model, KeepsItsHierarchyAndSceneKeysOverrideItsMaterials) {
    const Scene scene =
        sceneOf(object("name = 'desk'; model = 'MODELS/table.obj'; position = [5, 0, 0]; material.color = [0, 1, 0]"))
            .scene;
    const Object& top = scene.objects[scene.objects.size() - 1];
    EXPECT_EQ(top.name, "desk/brass");
    EXPECT_EQ(top.material->color, (Color{0, 1, 0}));
    EXPECT_EQ(top.material->shininess, 20);
    EXPECT_NEAR(scene.objects.bounds().center().x, 5, 1e-5);
}

TEST(Model, ABadOneIsRefusedWithTheCause) {
    const ScratchFolder folder;
    for (const auto& [text, cause] : std::vector<std::pair<std::string, std::string>>{
             {std::string(corners), "no faces"},
             {cube("f 1 2 99\n"), "out of range"},
             {edited(cube(), "v 1 1 0", "v 1 nan 0"), "bad.obj:3: 'nan' is not a number"},
             {edited(cube(), "v 1 1 0", "v 1 1"), "bad.obj:3: 'v' needs 3 numbers"},
             {std::string("\xFF\xFEv\0 \0", 6) + cube(), "UTF-8"}})
        EXPECT_TRUE(holds(errorOf(folder.write("bad.obj", text)), cause));
    const std::string header =
        "ply\nformat ascii 1.0\nelement vertex 3\nproperty float x\nproperty float y\nproperty float z\n";
    const std::string ply =
        header + "element face 1\nproperty list uchar int vertex_indices\nend_header\n0 0 0\n1 0 0\n0 1 0\n3 0 1 2\n";
    EXPECT_EQ(errorOf(folder.write("marked.ply", "\xEF\xBB\xBF" + ply)), "it loaded");
    EXPECT_TRUE(holds(errorOf(folder.write("bad.ply", header)), "cut off"));
    EXPECT_TRUE(holds(errorOf(folder.write("bad.ply", edited(ply, "face 1", "face 5000"))), "cut off"));
    EXPECT_TRUE(holds(errorOf(folder.write("bad.ply", edited(ply, "face 1", "face 20000001"))),
                      "limit of 20,000,000 triangles"));
    EXPECT_TRUE(holds(errorOf(folder.path() / "none.obj"), "no such file"));
    fs::resize_file(folder.write("big.stl", ""), maxModelBytes + 1);
    EXPECT_TRUE(holds(errorOf(folder.path() / "big.stl"), "limit of 1,024 MB"));
}

TEST_F(ModelFile, AssimpsTestModelsDrawOrAreRefusedByName) {
    const fs::path models = "/usr/share/assimp/models";
    if (!fs::exists(models)) GTEST_SKIP() << "needs Debian's assimp-testmodels";
    const std::set<std::string> extensions{".obj", ".stl", ".ply", ".gltf", ".glb", ".fbx", ".dae", ".3ds"};
    int drawn = 0;
    for (const auto& entry : fs::recursive_directory_iterator(models)) {
        if (!extensions.contains(lowerCase(entry.path().extension().string())) ||
            holds(entry.path().string(), "/invalid/"))
            continue;
        try {
            LoadedScene loaded = load(entry.path());
            loaded.settings = with(
                loaded.settings, {"antialiasing=false", "shadows=false", "mirror_surface=false", "reflections=false"});
            const std::vector<Pixel> pixels = pictureOf(loaded).pixels;
            drawn += std::count(pixels.begin(), pixels.end(), pixels.front()) < std::ssize(pixels) ? 1 : 0;
            renderer.forgetScenes();
        } catch (const std::runtime_error& error) {
            EXPECT_TRUE(holds(error.what(), entry.path().filename().string()));
        }
    }
    EXPECT_GE(drawn, 105);
}

}  // namespace
}  // namespace mirrorlab
