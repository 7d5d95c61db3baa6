// mirrorlab before the judge: things that cross, lie in one plane, or have holes.

#include <array>

#include "tests/judge/judged_test.hpp"

namespace mirrorlab::judge {
namespace {

using Arranged = JudgedTest;

std::string glass(const std::string& color) { return "; material.opacity = 0.5; material.color = " + color; }

std::string holes() {
    return "; material.texture = '" + toText(inSource("tests/cases/mirror-cutout-puddle/t.png")) + "'";
}

TEST_F(Arranged, ThreePanesThatCrossAreInOrderAlsoIfTheyReflect) {
    int round = 0;
    for (const std::string finish : {"", "; material.reflectivity = 0.3"}) {
        const std::string pane = "shape = 'rectangle'; size = 3; position = [0, 1.6, 0]" + finish;
        const std::string toml =
            camera({4, 4, 6}, {0, 1, 0}) + object("shape = 'rectangle'; size = 8; material.reflectivity = 0.5") +
            object(pane + glass("[1, 0, 0]")) + object(pane + "; rotation = [90, 0, 0]" + glass("[0, 1, 0]")) +
            object(pane + "; rotation = [0, 0, 90]" + glass("[0, 0, 1]"));
        EXPECT_TRUE(isDrawnRight(toml, concat("crossing-panes-", ++round)));
    }
}

TEST_F(Arranged, PanesThatCoverEachOtherInACircleAreInOrder) {
    std::string toml = camera({0, 9, 0.5}, origin);
    const std::array<std::string, 3> colors{"[1, 0, 0]", "[0, 1, 0]", "[0, 0, 1]"};
    for (std::size_t i = 0; i < 3; ++i) {
        const Degrees turn{120.0 * static_cast<double>(i)};
        toml += object(concat("name = 'arm ", i, "'; rotation = [0, ", turn.value, ", 0]"));
        toml += object(concat("parent = 'arm ", i, "'; shape = 'rectangle'; size = [6, 1]; position = [0, 0, 1.2]; ",
                              "rotation = [0, 0, 12]", glass(colors[i])));
    }
    EXPECT_TRUE(isDrawnRight(toml, "circle-of-panes"));
}

TEST_F(Arranged, ABallInABallInWaterIsInOrder) {
    const std::string toml = camera({1, 3, 7}, origin) +
                             object("shape = 'rectangle'; size = 6" + glass("[0, 0.3, 1]")) +
                             object("shape = 'sphere'; radius = 1.6" + glass("[1, 0, 0]")) +
                             object("shape = 'sphere'; radius = 0.8; position = [0, 0, 0.4]" + glass("[0, 1, 0]"));
    EXPECT_TRUE(isDrawnRight(toml, "balls-in-water"));
}

TEST_F(Arranged, TheFacesOfOneModelAreInOrder) {
    const ScratchFolder folder;
    const fs::path model = folder.write("cross.obj",
                                        "v -2 -1 0\nv 2 -1 0\nv 2 1 0\nv -2 1 0\nf 1 2 3 4\n"
                                        "v 0 -1 -2\nv 0 -1 2\nv 0 1 2\nv 0 1 -2\nf 5 6 7 8\n");
    const std::string toml = camera({4, 2, 5}, origin) + "[[light]]\ndirection = [0.1, 0, -1]\n" +
                             object("model = '" + toText(model) + "'" + glass("[1, 1, 1]"));
    EXPECT_TRUE(isDrawnRight(toml, "one-model"));
}

TEST_F(Arranged, HundredsOfPanesStillGoBehindALargeOne) {
    const std::string toml =
        camera({0, 0, 12}, origin) +
        object("shape = 'rectangle'; size = [40, 9]; position = [12, 0, 0]; rotation = [90, 0, 0]" +
               glass("[1, 0, 0]")) +
        object(
            "shape = 'rectangle'; size = 0.3; position = [-4, -3, -0.5]; rotation = [90, 0, 0]; "
            "repeat = [20, 15, 1]; spacing = 0.4" +
            glass("[0, 1, 0]"));
    EXPECT_TRUE(isDrawnRight(toml, "hundreds-of-panes"));
}

TEST_F(Arranged, TheSmallerShowsWhateverTheTwoAreAndInAnyOrder) {
    const auto surface = [](std::size_t kind, double size, const std::string& color, double x) {
        const std::string sheet = concat("shape = 'rectangle'; size = ", size, "; position = [", x, ", 0, 0]");
        const std::string slab =
            concat("shape = 'box'; size = [", size, ", 1, ", size, "]; position = [", x, ", -0.5, 0]");
        const std::array<std::string, 4> kinds{sheet, sheet + "; material.reflectivity = 0.4",
                                               sheet + "; material.opacity = 0.5", slab};
        return concat(kinds[kind], "; material.color = ", color);
    };
    for (const bool isLargerFirst : {true, false}) {
        std::string toml = camera({3, 12, 9}, origin) + object("shape = 'sphere'; position = [0, 2, 0]");
        for (std::size_t larger = 0; larger < 4; ++larger) {
            const std::string row = concat("row ", larger);
            toml += object(concat("name = '", row, "'; position = [0, 0, ", 2.5 * static_cast<double>(larger) - 4,
                                  "]; rotation = [11, 7, 3]"));
            for (std::size_t smaller = 0; smaller < 4; ++smaller) {
                const double x = 2.5 * static_cast<double>(smaller) - 4;
                const std::string under = object(surface(larger, 2, "[0, 0.4, 1]", x) + "; parent = '" + row + "'");
                const std::string over =
                    object(surface(smaller, 1.2, "[1, 0.2, 0]", x + 0.2) + "; parent = '" + row + "'");
                toml += isLargerFirst ? under + over : over + under;
            }
        }
        EXPECT_TRUE(isDrawnRight(toml, concat("pairs-in-one-plane-", isLargerFirst)));
    }
}

TEST_F(Arranged, AHoleInAMirrorReflectsNothingAndThrowsNoBeam) {
    const std::string toml =
        "[settings]\nlight_bounces = 2\n[[light]]\ndirection = [0.2, -1, -0.9]\ncolor = [0.6, 0.6, 0.6]\n" +
        camera({3, 4, 7}, {0, 1, 0}) + object("shape = 'rectangle'; size = 9; position = [0, -0.5, 0]") +
        object("shape = 'rectangle'; size = [9, 6]; position = [0, 2.5, -3]; rotation = [90, 0, 0]") +
        object("shape = 'rectangle'; size = 3; material.reflectivity = 0.9" + holes()) +
        object(
            "shape = 'rectangle'; size = 2; position = [1, 2, -2]; rotation = [110, -30, 0]; "
            "material.reflectivity = 0.9" +
            holes());
    EXPECT_TRUE(isDrawnRight(toml, "holes-and-beams", beamMatchLimit));
}

TEST_F(Arranged, TheBackOfADoubleSidedMirrorReflectsAndThrowsABeam) {
    const std::string toml =
        "[settings]\nlight_bounces = 1\n[[light]]\ndirection = [0.2, -1, -0.9]\ncolor = [0.5, 0.5, 0.5]\n" +
        camera({3, 4, 7}, {0, 1, 0}) + object("shape = 'rectangle'; size = 9") +
        object(
            "shape = 'rectangle'; size = 3; position = [0, 1.5, 0]; rotation = [-90, 0, 0]; "
            "material = { reflectivity = 0.9, double_sided = true }");
    EXPECT_TRUE(isDrawnRight(toml, "double-sided", beamMatchLimit));
}

TEST_F(Arranged, InFogAGouraudHighlightStaysAtTheSurfacesOwnCorners) {
    const std::string toml = "fog.density = 0.05\n" + camera({0, 1.5, 2}, {0, 0, -3}) +
                             "[[light]]\ndirection = [0.3, -0.5, 1]\ncolor = [0.6, 0.6, 0.6]\n" +
                             object("shape = 'rectangle'; size = 12; material = { specular = 0.8, shininess = 6 }") +
                             object("shape = 'box'; position = [0, 0.5, -3]");
    EXPECT_TRUE(isDrawnRight(toml, "highlight-in-fog"));
}

}  // namespace
}  // namespace mirrorlab::judge
