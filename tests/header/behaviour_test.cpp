// mirrors.hpp: what it draws, what it costs, and what it tells the program.
#include "tests/header/fixture.hpp"

// From neighbours.cpp.
void declareMirror14();
void declareMirror20();

namespace mirrorlab {
namespace {

TEST_F(Header, BlendsOverWhatWasDrawnAndIsGlassOnNothing) {
    draw([] {
        square({-1, 0, 0}, 1, blue);
        square({0, 0, -3}, 30, green);
        square({0, 0, 9}, 30, red);
        mirror(origin, 3, 0.25);
    });
    EXPECT_TRUE(isColor(at({-1, 0, 0}), mix(blue, red, 0.25F)));
    EXPECT_TRUE(isColor(at({1, 0, 0}), mix(green, red, 0.25F)));
    EXPECT_TRUE(isColor(at({2, 0, 0}), green));
}

TEST_F(Header, GlassShowsTheMirrorBehindIt) {
    draw([] {
        mirror({0, 0, 2}, 2, 0.5);
        mirror(origin, 1);
        if (mirrors::level() > 0) square({0, 0, 1}, 9, red);
    });
    EXPECT_TRUE(isColor(at(origin), red * 0.5F));
}

TEST_F(Header, AMirrorThatCannotBeSeenCostsNoCall) {
    EXPECT_EQ(draw([] { mirror(origin, 1); }).views, 2);
    EXPECT_EQ(draw([] { mirror({9, 0, 0}, 1); }).views, 1);
    EXPECT_EQ(draw([] { mirror({0, 0, 6}, 1); }).views, 1);
    EXPECT_EQ(draw([] { mirror(origin, -1); }).views, 1);
    EXPECT_EQ(draw([] { mirror(origin, 1); }, {.bounces = 0}).views, 1);
    EXPECT_EQ(draw([] { mirror(origin, 1); }, {.enabled = false}).views, 1);

    // Behind the camera, and seen only through one arm of an L, or not at all through its notch.
    for (const auto& [x, views] : {std::pair(-1.5, 3), {1.5, 2}})
        EXPECT_EQ(draw([x = x] {
                      mirrors::polygon({{-1, -1, 0}, {1, -1, 0}, {1, 0, 0}, {0, 0, 0}, {0, 1, 0}, {-1, 1, 0}});
                      mirror({x, 1.5, 10}, -1);
                  }).views,
                  views);
}

TEST_F(Header, TheLargestOnScreenGetTheViews) {
    const auto world = [] {
        square({0, 0, 9}, 90, red);
        for (const auto& [x, size] : {std::pair(-2.0, 0.3), {-1.0, 0.8}, {0.0, 0.2}, {1.0, 0.7}})
            mirror({x, 0, x / 100}, size);
    };
    EXPECT_EQ(draw(world, {.maxViews = 3}).views, 3);
    for (const double x : {-2, -1, 0, 1}) EXPECT_TRUE(isColor(at({x, 0, 0}), std::abs(x) == 1 ? red : black)) << x;
}

TEST_F(Header, FacingMirrorsGoDeeperThanGlsStacks) {
    int deepest = 0;
    const auto world = [&] {
        deepest = std::max(deepest, mirrors::level());
        mirror(origin, 40);
        mirror({0, 0, 6}, -40);
    };
    EXPECT_EQ(draw(world, {.bounces = 40, .maxViews = 99}).views, 41);
    EXPECT_EQ(deepest, 40);
    EXPECT_EQ(draw(world, {.bounces = 40}).views, 32);
    EXPECT_EQ(glGetError(), GLenum{GL_NO_ERROR});
}

TEST_F(Header, TellsTheEyeAndWhatItSeesInTheCurrentCoordinates) {
    const auto result = draw([] {
        mirror(origin, 1);
        glTranslated(1, 0, 0);
        glScaled(2, 2, 2);
        const bool inMirror = mirrors::level() == 1;
        const mirrors::Point eye = mirrors::eye();
        EXPECT_TRUE(isNear(Point3{eye.x, eye.y, eye.z}, {-0.5, 0, inMirror ? -2.5 : 2.5}, 1e-5));
        EXPECT_EQ(mirrors::sees({-0.5, 0, 4}, 0.1), inMirror);
        EXPECT_EQ(mirrors::sees({-0.5, 0, -1}, 0.1), !inMirror);
        EXPECT_EQ(mirrors::sees({0.2, 0, 0.5}, 0.3), !inMirror);
        EXPECT_TRUE(mirrors::sees({0.2, 0, 0.5}, 0.5));
    });
    EXPECT_EQ(result.views, 2);
    EXPECT_EQ(mirrors::level(), 0);
}

TEST_F(Header, FogFollowsTheLightsWholeWay) {
    glEnable(GL_FOG);
    glFogf(GL_FOG_DENSITY, 0.1F);
    draw([] {
        square(origin, 2, blue);
        mirror(origin, 2, 0.5);
        square({0, 0, 7}, 2, red);
    });
    EXPECT_TRUE(isColor(at(origin), mix(blue * std::exp(-0.5F), red * std::exp(-1.2F), 0.5F)));
}

TEST_F(Header, WorksWithASkyBoxFromADisplayList) {
    const GLuint sky = glGenLists(1);
    glNewList(sky, GL_COMPILE);
    glDisable(GL_DEPTH_TEST);
    square({0, 0, -1}, 2, green);
    square({0, 0, 1}, 2, red);
    glEnable(GL_DEPTH_TEST);
    glEndList();
    for (const double size : {100.0, 0.5}) {
        draw([&] {
            const mirrors::Point eye = mirrors::eye();
            glPushMatrix();
            glPushAttrib(GL_ENABLE_BIT);
            if (size < 1) glDisable(GL_CLIP_PLANE5);  // as a released manual advised for a small one
            glTranslated(eye.x, eye.y, eye.z);
            glScaled(size, size, size);
            glCallList(sky);
            glPopAttrib();
            glPopMatrix();
            mirror(origin, 2);
        });
        EXPECT_TRUE(isColor(at(origin), red));
        EXPECT_TRUE(isColor(at({2, 0, 0}), green));
    }
}

TEST_F(Header, KeepsItsOwnFloorOutOfItsReflectionAtLargeCoordinates) {
    for (const auto& [away, size] : {std::pair(100.0, 20.0), {1e3, 20}, {1e4, 20}, {0, 2e3}, {0, 2e4}})
        for (int heading = 0; heading < 360; heading += 15) {
            const Point3 middle{away, away, 0};
            view = lookAt(middle + Vec3{4, 0, 1.6} * rotationZ(Degrees{1.0 * heading}), middle, {0, 0, 1});
            draw([&, size = size] {
                square(middle, size, blue);
                square(middle + Vec3{0, 0, 3}, 90, red);
                mirror(middle, size);
            });
            ASSERT_TRUE(isColor(middleOf(picture), red)) << away << ' ' << heading;
        }
}

TEST_F(Header, NoBackgroundShowsWhereMirrorsMeet) {
    glClearColor(1, 0, 0, 1);
    for (const double size : {10, 11}) {  // the mirrors end in the corner, or go on through each other
        const auto closedRoom = [size] {
            const std::array<Matrix, 3> mirrored{Matrix{}, rotationX(Degrees{-90}), rotationY(Degrees{90})};
            for (const Matrix& turn : mirrored) {
                glPushMatrix();
                glMultMatrixd(turn.elements.data());
                square({0, 0, -5}, 10, green);
                square({0, 0, 5}, 10, green);
                mirror({0, 0, -5}, size, 0.9);
                glPopMatrix();
            }
        };
        for (const Point3 eye : {Point3{3, -2, 0.3}, {0.5, -1.4, 2.3}, {-2.8, -0.8, 3.3}, {1.4, 1, -1.3}}) {
            view = lookAt(eye, {-5, -4, -5});
            EXPECT_GE(draw(closedRoom, {.bounces = 3}).views, 8);
            EXPECT_EQ(countIf(picture.pixels, [](Pixel p) { return p.r > 0; }), 0) << size << ' ' << eye.x;
        }
    }
}

TEST_F(Header, KeepsToItsViewportWithAnOrthographicCamera) {
    glViewport(160, 60, 120, 120);
    glMatrixMode(GL_PROJECTION);
    glLoadIdentity();
    glOrtho(-2, 2, -2, 2, 1, 50);
    glMatrixMode(GL_MODELVIEW);
    draw([] {
        square(origin, 99, blue);
        mirror(origin, 99, 0.5);
        square({1, 0, 8}, 1, red);
    });
    EXPECT_TRUE(isColor(picture.at(250, 120), mix(blue, red, 0.5F)));
    EXPECT_TRUE(isColor(picture.at(200, 120), blue * 0.5F));
    EXPECT_TRUE(isColor(picture.at(158, 120), black));
}

TEST_F(Header, SeveralSourceFilesShareIt) {
    view = lookAt({0, 3, 5}, origin);
    EXPECT_EQ(draw(declareMirror14).views, 2);
    EXPECT_EQ(draw(declareMirror20).views, 2);
}

TEST_F(Header, AStarIsFilledAndItsNotchesAreNot) {
    const auto around = [](double degrees, double radius) {
        return Point3{0, radius, 0} * rotationZ(Degrees{degrees});
    };
    const auto result = draw([&] {
        square({0, 0, 9}, 90, red);
        std::vector<mirrors::Point> star;
        for (const double degrees : {0, 144, 288, 72, 216}) {
            const Point3 tip = around(degrees, 2);
            star.push_back({tip.x, tip.y, 0});
        }
        mirrors::polygon(star, 1);
    });
    EXPECT_EQ(result.problem, "");
    EXPECT_TRUE(isColor(at(origin), red));
    for (const double degrees : {0, 72, 144, 216, 288}) {
        EXPECT_TRUE(isColor(at(around(degrees, 1.5)), red)) << degrees;
        EXPECT_TRUE(isColor(at(around(degrees + 36, 1)), black)) << degrees;
    }
}

TEST_F(Header, AWallFacesTheWayItIsToldAndStandsUpright) {
    for (const Vec3 facing : {Vec3{0, 0, 1}, {-2, 0, 0}, {1, 0, -1}, {0, 1, 0}}) {
        const Vec3 up = facing.y == 0 ? Vec3{0, 1, 0} : Vec3{0, 0, 1};
        const Vec3 right = normalized(cross(up, facing));
        const Point3 centre{1, 2, 3};
        view = lookAt(centre + normalized(facing) * 5, centre, up);
        glClearColor(0, 0, 0, 1);
        draw([&] {
            glClearColor(1, 0, 0, 1);  // which only the mirror's reset uses
            mirrors::wall({1, 2, 3}, {facing.x, facing.y, facing.z}, 3, 1, 1);
        });
        EXPECT_TRUE(isColor(at(centre + right * 1.4 + up * 0.4), red));
        EXPECT_TRUE(isColor(at(centre + right * 1.6), black));
        EXPECT_TRUE(isColor(at(centre + up * 0.6), black));
    }
}

TEST_F(Header, AnOutlineMayRepeatAPointOrRunStraightOn) {
    draw([] {
        square({0, 0, 9}, 90, red);
        mirrors::polygon(
            {{-1, -1, 0}, {0, -1, 0}, {1, -1, 0}, {1, 0, 0}, {0, 0, 0}, {0, 0, 0}, {0, 1, 0}, {-1, 1, 0}, {-1, -1, 0}},
            1);
    });
    for (const double x : {-0.4, 0.4})
        for (const double y : {-0.4, 0.4}) EXPECT_TRUE(isColor(at({x, y, 0}), x > 0 && y > 0 ? black : red));
}

}  // namespace
}  // namespace mirrorlab
