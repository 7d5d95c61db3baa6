// mirrorlab before the judge: random rooms, and small scenes for the kinds of fault that such rooms have shown.
#include <cstdlib>

#include "tests/judge/judged_test.hpp"
#include "tests/judge/random_room.hpp"

namespace mirrorlab::judge {
namespace {

using Judged = JudgedTest;

unsigned numberFromEnvironment(const char* name, unsigned otherwise) {
    const char* text = std::getenv(name);
    return text != nullptr ? static_cast<unsigned>(std::stoul(text)) : otherwise;
}

/// MIRRORLAB_ROOMS in the environment asks for more of them, and MIRRORLAB_FIRST_ROOM for another first seed.
TEST_F(Judged, RandomRooms) {
    const unsigned first = numberFromEnvironment("MIRRORLAB_FIRST_ROOM", 1);
    const unsigned count = numberFromEnvironment("MIRRORLAB_ROOMS", 6);
    for (unsigned seed = first; seed < first + count; ++seed)
        EXPECT_TRUE(isDrawnRight(randomRoom(seed), concat("seed-", seed)));
}

TEST_F(Judged, CrowdedRooms) {
    const unsigned first = numberFromEnvironment("MIRRORLAB_FIRST_ROOM", 1);
    const unsigned count = numberFromEnvironment("MIRRORLAB_ROOMS", 6);
    for (unsigned seed = first; seed < first + count; ++seed)
        EXPECT_TRUE(isDrawnRight(randomRoom(seed, Furnishing::Crowded), concat("crowded-", seed)));
}

std::string withBeams(std::string room, unsigned seed) {
    const std::string heading = "[settings]\n";
    room.insert(room.find(heading) + heading.size(), concat("light_bounces = ", seed % 4 == 0 ? 2 : 1, '\n'));
    return room;
}

TEST_F(Judged, RandomRoomsWithBeams) {
    const unsigned first = numberFromEnvironment("MIRRORLAB_FIRST_ROOM", 1);
    const unsigned count = numberFromEnvironment("MIRRORLAB_ROOMS", 3);
    for (unsigned seed = first; seed < first + count; ++seed)
        EXPECT_TRUE(isDrawnRight(withBeams(randomRoom(seed), seed), concat("beams-", seed), beamMatchLimit));
}

TEST_F(Judged, CrowdedRoomsWithBeams) {
    const unsigned first = numberFromEnvironment("MIRRORLAB_FIRST_ROOM", 1);
    const unsigned count = numberFromEnvironment("MIRRORLAB_ROOMS", 2);
    for (unsigned seed = first; seed < first + count; ++seed) {
        const std::string room = withBeams(randomRoom(seed, Furnishing::Crowded), seed);
        EXPECT_TRUE(isDrawnRight(room, concat("crowded-beams-", seed), beamMatchLimit));
    }
}

TEST_F(Judged, RoomsWithRoundThingsOnTheFloor) {
    for (const unsigned seed : {104U, 158U, 165U, 166U})
        EXPECT_TRUE(isDrawnRight(randomRoom(seed), concat("seed-", seed)));
}

TEST_F(Judged, TheRoomWithAShowcaseOnAPolishedFloor) { EXPECT_TRUE(isDrawnRight(randomRoom(1073), "seed-1073")); }

TEST_F(Judged, RoomsWithAFlushBoxAndWithMuchGlassToCut) {
    for (const unsigned seed : {13U, 18U, 47U})
        EXPECT_TRUE(isDrawnRight(randomRoom(seed, Furnishing::Crowded), concat("crowded-", seed)));
}

TEST_F(Judged, TheRoomWithAFloorNearerThanItsBeamsMap) {
    EXPECT_TRUE(isDrawnRight(withBeams(randomRoom(129), 129), "beams-129", beamMatchLimit));
}

TEST_F(Judged, BeamsOfEveryKindOfLightAndMirror) {
    const std::string things = camera({1, 6, 8}, origin) +
                               object("shape = 'rectangle'; size = 12; material.specular = 0.3") +
                               object(
                                   "shape = 'polygon'; points = [[-1, -1], [1, -1], [1, 0], [0, 0], [0, 1], [-1, 1]]; "
                                   "position = [-2, 1.1, -2]; rotation = [95, 30, 0]; material.reflectivity = 0.9") +
                               object(
                                   "shape = 'disc'; radius = 1; position = [1, 1, 0.5]; rotation = [-80, 40, 0]; "
                                   "material = { reflectivity = 0.6, opacity = 0.2 }") +
                               object("shape = 'box'; size = [0.2, 1.5, 0.2]; position = [-1, 0.75, 0]");
    int round = 0;
    for (const char* light : {"direction = [-0.4, -0.5, -1]", "position = [0, 2.5, 3]\nfalloff = 9"})
        for (const char* settings : {"shading = 'gouraud'", "shading = 'phong'", "shadows = false"}) {
            const std::string toml = concat("[settings]\nlight_bounces = 3\n", settings,
                                            "\n[[light]]\ncolor = [0.5, 0.5, 0.4]\n", light, '\n', things);
            EXPECT_TRUE(isDrawnRight(toml, concat("beam-kinds-", ++round), beamMatchLimit));
        }
}

TEST_F(Judged, GlassShowsOverWhatItStandsOn) {
    const std::string things =
        object("shape = 'rectangle'; size = [9, 7]; rotation = [0, 17, 0]") +
        object("shape = 'box'; position = [-1, 0.5, 0]; material = { color = [1, 0, 0], opacity = 0.5 }") +
        object("shape = 'disc'; position = [0.5, 0, 1]; material = { color = [0, 0, 1], opacity = 0.5 }") +
        object("shape = 'rectangle'; size = 1.6; position = [2, 0, -0.5]; material.reflectivity = 0.7") +
        object("shape = 'box'; position = [2, 0.5, -0.5]; material = { color = [0, 1, 0], opacity = 0.5 }");
    for (const Point3 eye : {Point3{1, 3, 5}, {-4, 1.5, 3}, {0.2, 6, 0.5}, {3, 2, -5}})
        EXPECT_TRUE(isDrawnRight(camera(eye, origin) + things, concat("glass-from-", eye.x)));
}

TEST_F(Judged, TheBackOfAMirrorDoesNotGlowThroughItsWall) {
    // The lamp is so near that its light is added tile by tile.
    const std::string toml =
        camera({1, 2, 5}, {0, 1, 0}) + "[[light]]\nposition = [0.3, 1.5, 0.6]\n" +
        object("shape = 'rectangle'; size = [8, 4]; rotation = [90, 0, 0]; material.color = [0.5, 0.2, 0.2]") +
        object(
            "shape = 'rectangle'; size = [6, 2]; position = [0, 1.5, 0]; rotation = [-90, 0, 0]; "
            "material.reflectivity = 0.8") +
        object("shape = 'box'; size = [3, 0.1, 0.1]; position = [0, 1, 0.3]") +
        object("shape = 'box'; size = [0.1, 2, 0.05]; position = [0.8, 1, 0.3]");
    EXPECT_TRUE(isDrawnRight(toml, "mirror-back"));
}

TEST_F(Judged, AFresnelFloorKeepsItsReflectionFromEveryEye) {
    // Its own surface is drawn first, and hides the reflection unless the reset wipes it away.
    const std::string things =
        object(
            "shape = 'rectangle'; size = 7; position = [0, 1, 0]; material = { reflectivity = 0.5, fresnel = true }") +
        object("shape = 'box'; position = [0, 2, 0]");
    Dice dice(171);
    for (int round = 0; round < 40; ++round) {
        const std::string toml = camera(Point3{0, 4, 6} + dice.vector(2), {0, 1, 0}) + things;
        if (round < 2) {
            EXPECT_TRUE(isDrawnRight(toml, concat("fresnel-", round)));
        }
        EXPECT_EQ(stepsOfKind(planOf(sceneOf(toml)), StepKind::Reset), 1) << round;
    }
}

TEST_F(Judged, OfTwoMirrorsWithNoBounceLeftOnlyTheSmallerIsLit) {
    const std::string air = "[settings]\nbounces = 0\n[[light]]\nposition = [0.3, 0.6, 0.5]\n" +
                            camera({1, 3, 5}, origin) +
                            object("shape = 'box'; size = [3, 0.1, 0.1]; position = [0, 0.3, 0]") +
                            object("shape = 'box'; size = [0.1, 0.05, 3]; position = [0.8, 0.3, 0]");
    const std::string floor = object("shape = 'rectangle'; size = 8; material.reflectivity = 0.5");
    const std::string tile =
        object("shape = 'rectangle'; size = 4; material = { color = [0.4, 0, 0], reflectivity = 0.5 }");
    EXPECT_TRUE(isDrawnRight(air + floor + tile, "floor-then-tile"));
    EXPECT_TRUE(isDrawnRight(air + tile + floor, "tile-then-floor"));
}

TEST_F(Judged, InFogALampLightsAWallThatReachesBehindTheEye) {
    const std::string toml = "fog.density = 0.05\n" + camera({1, 1.5, 2}, {-2, 1, -2}) +
                             "[[light]]\nposition = [-1, 2, 0]\n" +
                             object("shape = 'box'; size = [0.2, 4, 12]; position = [-2, 2, 0]");
    EXPECT_TRUE(isDrawnRight(toml, "wall-in-fog"));
}

/// Three mirrors at sixty degrees, seen from one end of their tube, with beads at the other end.
std::string kaleidoscope(int beads, double radius) {
    std::string toml =
        "ambient = [0.5, 0.5, 0.5]\n[settings]\nantialiasing = false\nbounces = 8\nshadows = false\n"
        "[[light]]\ndirection = [0.3, -0.4, -1]\ncolor = [0.6, 0.6, 0.6]\n" +
        camera({0, 0, 3.9}, origin);
    for (const double turn : {0, 120, 240})
        toml += object(concat("shape = 'rectangle'; size = [1.7321, 5]; rotation = [0, 0, ", turn,
                              "]; position = ", toToml(Vec3{0, -0.5, 1.6} * rotationZ(Degrees{turn})),
                              "; material = { color = [0, 0, 0], unlit = true, reflectivity = 0.93 }"));
    for (int i = 0; i < beads; ++i) {
        const Vec3 place = Vec3{0.4 * std::sqrt((i + 0.5) / beads), 0, 0} * rotationZ(Degrees{137.5 * i});
        toml += object(concat("shape = 'sphere'; radius = ", radius, "; position = ", toToml(place)));
    }
    return toml;
}

TEST_F(Judged, HundredsOfSmallSpheresKeepTheirOutlines) {
    EXPECT_TRUE(isDrawnRight(kaleidoscope(5, 0.12), "beads"));
    EXPECT_TRUE(isDrawnRight(kaleidoscope(16, 0.05), "small-beads"));
}

}  // namespace
}  // namespace mirrorlab::judge
