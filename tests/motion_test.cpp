// Paths, keyframes, clocks, joints and cameras, as docs/motion.md defines them.
#include "cull/ray_cast.hpp"
#include "io/scene/camera_reader.hpp"
#include "tests/support/scenes.hpp"

namespace mirrorlab {
namespace {

const std::string squarePath = "path = [[2, 0, 0], [0, 0, 2], [-2, 0, 0], [0, 0, -2]]";
const std::string figure = "name = 'figure'; model = 'MODELS/figure.glb'";

Matrix matrixAt(const std::string& toml, double seconds, std::string_view name = "it") {
    Scene scene = sceneOf(toml).scene;
    scene.setTime(seconds);
    return scene.objects.objectToWorld(scene.objects.find(name));
}

Matrix moverAt(const std::string& keys, double seconds) { return matrixAt(object("name = 'it'; " + keys), seconds); }

Camera viewAt(const std::string& toml, double seconds) {
    Scene scene = sceneOf(toml).scene;
    scene.setTime(seconds);
    return scene.camera;
}

TEST(Path, StartsAtItsFirstPointAndIsAddedToThePosition) {
    const std::string keys = squarePath + "; lap = 8; position = [0, 1, 0]";
    EXPECT_TRUE(isNear(moverAt(keys, 0).position(), {2, 1, 0}));
    EXPECT_TRUE(isNear(moverAt(keys, 2).position(), {0, 1, 2}, 1e-6));
    EXPECT_TRUE(isNear(moverAt(keys, -2).position(), {0, 1, -2}, 1e-6));
    EXPECT_TRUE(isNear(moverAt(keys, 803), moverAt(keys, 3), 1e-6));
    EXPECT_TRUE(isNear(moverAt(squarePath, 5).position(), {-2, 0, 0}, 1e-6));
}

TEST(Path, TurnsTheObjectAlongTheWayAfterItsOwnRotationAndWithNoRoll) {
    const std::string hilly = "path = [[2, 0, 0], [0, 3, 2], [-2, -1, 0], [0, 1, -2]]";
    for (const double seconds : {0.0, 1.3, 4.0, 7.7}) {
        const Matrix now = moverAt(hilly, seconds);
        const Vec3 way = moverAt(hilly, seconds + 1e-4).position() - now.position();
        EXPECT_TRUE(isNear(origin + now.axis(2), origin + normalized(way), 1e-2));
        EXPECT_NEAR(now.axis(0).y, 0, 1e-9);
        EXPECT_GT(now.axis(1).y, 0);
        EXPECT_TRUE(isNear(moverAt(hilly + "; rotation = [0, 90, 20]", seconds), rotationXYZ({0, 90, 20}) * now));
        EXPECT_TRUE(isNear(moverAt(hilly + "; turns = false", seconds), translation(now.position() - origin)));
    }
}

TEST(Keyframes, EachValueGoesBetweenTheKeyframesThatHaveIt) {
    const std::string keys =
        "position = [9, 9, 9]; scale = 2; keyframes = [{ time = 0, rotation = [0, 0, 0] }, "
        "{ time = 1, position = [0, 0, 0] }, { time = 3, position = [4, 0, 0] }, { time = 8, rotation = [0, 720, 0] }]";
    const auto posed = [](double degrees, double x) {
        return scaling({2, 2, 2}) * rotationXYZ({0, degrees, 0}) * translation({x, 0, 0});
    };
    EXPECT_TRUE(isNear(moverAt(keys, 0.5), posed(45, 0)));
    EXPECT_TRUE(isNear(moverAt(keys, 1.5), posed(135, 1)));
    EXPECT_TRUE(isNear(moverAt(keys, 7), posed(630, 4)));
    EXPECT_TRUE(isNear(moverAt(keys, 9.5), posed(135, 1)));
    EXPECT_TRUE(isNear(moverAt(keys + "; ease = true", 1.5).position(), {4 * 0.15625, 0, 0}));
    EXPECT_TRUE(isNear(moverAt("keyframes = [{ time = 0, position = [1, 2, 3] }]", 5).position(), {1, 2, 3}));
}

TEST(OwnClock, DrivesEveryMotionOfItsObjectButNotItsChildren) {
    for (const std::string& motion : {squarePath, std::string("spin = [0, 30, 0]"), std::string("swing = [20, 0, 0]"),
                                      std::string("keyframes = [{ time = 0, scale = 1 }, { time = 9, scale = 3 }]")}) {
        EXPECT_TRUE(isNear(moverAt(motion + "; speed = 2; delay = 1", 2.5), moverAt(motion, 3))) << motion;
        EXPECT_FALSE(isNear(moverAt(motion, 2.5), moverAt(motion, 3))) << motion;
        const std::string child =
            object("name = 'slow'; speed = 0") + object("name = 'it'; parent = 'slow'; " + motion);
        EXPECT_TRUE(isNear(matrixAt(child, 3), moverAt(motion, 3))) << motion;
    }
}

TEST(Joint, CarriesAnObjectALightAndACameraWithTheClip) {
    const std::string onHand = "parent = 'figure'\njoint = 'right_hand'\nposition = [0, 0, 0]\n";
    Scene scene = sceneOf("[camera]\n" + onHand + "[[light]]\n" + onHand + "[[object]]\nname = 'it'\n" + onHand +
                          object(figure + "; clip = 'wave'; position = [5, 0, 0]"))
                      .scene;
    const auto carried = [&] { return scene.objects.objectToWorld(scene.objects.find("it")).position(); };
    const Point3 atFirst = carried();
    scene.setTime(0.3);
    EXPECT_GT(length(carried() - atFirst), 0.02);
    EXPECT_LT(length(carried() - Point3{5, 1.2, 0}), 1);
    EXPECT_TRUE(isNear(scene.light(0).source.point(), carried()));
    EXPECT_TRUE(isNear(scene.camera.eye(), carried()));
}

TEST(Joint, APartTakesMotionsOfItsOwn) {
    const std::string onHead = object("name = 'it'; parent = 'figure'; joint = 'head'");
    const Matrix atRest = matrixAt(object(figure) + onHead, 1);
    EXPECT_TRUE(isNear(matrixAt(object(figure + "; parts.head.spin = [0, 40, 0]") + onHead, 1),
                       rotationXYZ({0, 40, 0}) * atRest, 1e-6));
}

TEST(Joint, EachCopyOfAFigureCarriesItsOwnCopy) {
    const std::string toml = object(figure + "; clip = 'wave'; repeat = [2, 1, 1]; spacing = 3") +
                             object("name = 'it'; parent = 'figure'; joint = 'right_hand'");
    EXPECT_TRUE(isNear(matrixAt(toml, 0.7, "it #2"), matrixAt(toml, 0.7) * translation({3, 0, 0}), 1e-6));
}

TEST(Picking, MeetsAFigureWhereItIsNow) {
    Scene scene = sceneOf(object(figure + "; clip = 'walk'; lap = 8; " + squarePath)).scene;
    scene.setTime(2);
    EXPECT_TRUE(castRay(scene.objects, {{0, 5, 2}, {0, -1, 0}}));
    EXPECT_FALSE(castRay(scene.objects, {{2, 5, 0}, {0, -1, 0}}));
}

TEST(SceneCamera, RidesFollowsAndFlies) {
    const std::string car = object("name = 'car'; shape = 'box'; lap = 8; " + squarePath);
    const Camera chase = viewAt("[camera]\nparent = 'car'\nposition = [0, 1, -3]\nlook_at = [0, 0, 0]\n" + car, 2);
    EXPECT_TRUE(isNear(chase.eye(), {3, 1, 2}, 1e-2));
    EXPECT_TRUE(isNear(chase.target(), {0, 0, 2}, 1e-5));

    const Camera watcher = viewAt("[camera]\nposition = [0, 5, 9]\nlook_at = 'car'\n" + car, 4);
    EXPECT_TRUE(isNear(watcher.eye(), {0, 5, 9}));
    EXPECT_TRUE(isNear(watcher.target(), {-2, 0, 0}, 1e-5));

    const Camera flier = viewAt("[camera]\nlap = 8\n" + squarePath + '\n' + car, 2);
    EXPECT_TRUE(isNear(flier.eye(), {0, 0, 2}, 1e-5));
    EXPECT_TRUE(isNear(origin + flier.forward(), {-1, 0, 0}, 1e-2));

    const Camera keyed = viewAt(
        "[camera]\nkeyframes = [{ time = 0, position = [0, 0, 4], look_at = [0, 0, 0], fov = 20 }, "
        "{ time = 4, position = [0, 0, 8], look_at = [4, 0, 0], fov = 60 }]\n" +
            car,
        1);
    EXPECT_TRUE(isNear(keyed.eye(), {0, 0, 5}));
    EXPECT_TRUE(isNear(keyed.target(), {1, 0, 0}));
    EXPECT_DOUBLE_EQ(keyed.fov.value, 30);
}

TEST(SceneCamera, TheFirstIsTheDefaultAndANameFindsAnother) {
    const Scene scene =
        sceneOf("[[camera]]\nposition = [0, 0, 5]\n[[camera]]\nname = 'side'\nposition = [5, 0, 0]\n").scene;
    EXPECT_TRUE(isNear(scene.camera.eye(), {0, 0, 5}));
    EXPECT_EQ(findCamera(scene.cameras, "side"), 1U);
    EXPECT_EQ(findCamera(scene.cameras, "2"), 1U);
    EXPECT_THROW(findCamera(scene.cameras, "3"), std::runtime_error);
}

TEST(Motion, AMistakeIsNamedWithTheNearestName) {
    std::string manyCameras;
    for (int i = 0; i <= 100; ++i) manyCameras += "[[camera]]\n";
    for (const auto& [toml, cause] : std::vector<std::pair<std::string, std::string>>{
             {object(figure + "; clip = 'wlak'"), "unknown clip 'wlak'; did you mean 'walk'?"},
             {object(figure + "; clip = 5"), "the model has 4 clips"},
             {object(figure + "; clip = 0"), "numbered from 1"},
             {object(figure + "; animation = 'walk'"), "'clip'"},
             {object(figure + "; parts.head.clip = 'walk'"), "clip"},
             {object("model = 'MODELS/pawn.obj'; clip = 1"), "has 0 clips"},
             {object("shape = 'box'; clip = 'walk'"), "model"},
             {object(figure) + object("parent = 'figure'; joint = 'haed'"), "did you mean 'head'?"},
             {object("name = 'a'") + object("parent = 'a'; joint = 'head'"), "needs a 'parent' that is a model"},
             {object("path = [[1, 2, 3]]"), "at least two different points"},
             {object("path = [[1, 2, 3], [1, 2, 3]]"), "at least two different points"},
             {object("path = [1, 2, 3]"), "a list of two or more points"},
             {object(squarePath + "; lap = 0"), "'lap'"},
             {object("keyframes = [{ time = 2 }, { time = 1 }]"), "out of order"},
             {object("keyframes = [{ position = [0, 0, 0] }]"), "needs a 'time'"},
             {object("keyframes = [{ time = 0, postion = [0, 0, 0] }]"), "did you mean 'position'?"},
             {"[camera]\nlook_at = 'figur'\n" + object(figure), "did you mean 'figure'?"},
             {"[[camera]]\nname = 'a'\n[[camera]]\nname = 'a'\n", "duplicate name 'a'"},
             {manyCameras, "limit of 100 cameras"}})
        EXPECT_TRUE(holds(errorOfScene(toml), cause)) << toml;
}

}  // namespace
}  // namespace mirrorlab
