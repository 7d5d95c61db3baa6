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
