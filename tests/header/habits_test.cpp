// mirrors.hpp with the habits of real games.
#include "mirrors.h"
#include "tests/header/fixture.hpp"

namespace mirrorlab {
namespace {

TEST_F(Header, TheCameraMayBeInTheProjectionMatrixAtAnyScale) {
    for (const double size : {0.01, 1.0, 100.0, 1e4}) {
        for (const double zoom : {0.01, 1.0, 100.0}) {
            const Camera camera = lookAt(origin + Vec3{3, -8, 3} * size, origin, {0, 0, 1});
            const double unit = size * zoom;
            setProjection(camera.worldToView * scaling({zoom, zoom, zoom}) * lens(unit / 100, unit * 50));
            view.worldToView = Matrix{};
            const auto result = draw([&] {
                square(origin, 10 * size, blue);
                mirror(origin, 10 * size, 0.5);
                square({0, 0, 4 * size}, 50 * size, red);
            });
            EXPECT_EQ(result.problem, "");
            for (int x = 100; x < 220; x += 7)
                ASSERT_TRUE(isColor(picture.at(x, 120), mix(blue, red, 0.5F))) << size << ' ' << zoom;
        }
    }
}

TEST_F(Header, ASkyOnTheFarPlaneShows) {
    glDepthFunc(GL_LEQUAL);
    draw([] {
        square(origin, 1, blue);
        mirror(origin, 1);
        glDepthRange(1, 1);
        square({0, 0, 9}, 90, red);
        glDepthRange(0, 1);
    });
    EXPECT_TRUE(isColor(at(origin), red));
}

TEST_F(Header, AThingWhoseReflectionIsPastTheFarPlaneShows) {
    const auto world = [] {
        mirror(origin, 1);
        if (mirrors::level() > 0 && mirrors::sees({0, 0, 4}, 0.1)) square({0, 0, 4}, 1, red);
    };
    setProjection(lens(0.1, 6));
    draw(world);
    EXPECT_TRUE(isColor(at(origin), red));

    glMatrixMode(GL_PROJECTION);
    glLoadIdentity();
    glOrtho(-2, 2, -2, 2, 0, 6);
    glMatrixMode(GL_MODELVIEW);
    draw(world);
    EXPECT_TRUE(isColor(at(origin), red));
}

TEST_F(Header, ASkyBoxIsTurnedHoweverItFollowsTheCamera) {
    const auto byItsPosition = [] { glTranslated(0, 0, 5); };
    for (const auto& follow : std::vector<std::function<void()>>{byItsPosition, glLoadIdentity}) {
        const auto sky = [&] {
            follow();
            square({0, 0, -0.5}, 1, green);
            square({0, 0, 0.5}, 1, red);
        };
        const auto world = [] {
            mirror(origin, 3);
            square({1, 0, 1}, 0.5, blue);
        };
        EXPECT_EQ(draw(world, {.sky = sky}).problem, "");
        EXPECT_TRUE(isColor(at(origin), red));
        EXPECT_TRUE(isColor(at({2, 0, 0}), green));
        EXPECT_TRUE(isColor(at({1, 0, -1}), blue)) << "the sky hides nothing";
    }
}

TEST_F(Header, AFlatBackdropShowsInTheMirror) {
    glEnable(GL_CULL_FACE);
    const auto backdrop = [] {
        setProjection(Matrix{});
        glLoadIdentity();
        square(origin, 2, green);
    };
    const auto world = [] {
        square(origin, 1, blue);
        mirror(origin, 1, 0.5);
    };
    EXPECT_EQ(draw(world, {.sky = backdrop}).problem, "");
    EXPECT_TRUE(isColor(at(origin), mix(blue, green, 0.5F)));
}

TEST_F(Header, ASpriteFacesEachViewsEye) {
    view = lookAt({3, 2, 5}, origin);
    const auto result = draw([] {
        mirror(origin, 3);
        glTranslated(-1, 0.5, 1);
        const Vec3 toEye{4, 1.5, mirrors::level() == 0 ? 4. : -6.};

        glPushMatrix();
        mirrors::faceEyeUpright();
        mirrors::Point eye = mirrors::eye();
        EXPECT_TRUE(isNear(Point3{eye.x, eye.y, eye.z}, {0, toEye.y, std::hypot(toEye.x, toEye.z)}, 1e-4));
        glPopMatrix();

        mirrors::faceEye();
        eye = mirrors::eye();
        EXPECT_TRUE(isNear(Point3{eye.x, eye.y, eye.z}, {0, 0, length(toEye)}, 1e-4));
    });
    EXPECT_EQ(result.views, 2);
}

TEST_F(Header, WithZUpAFloorLiesFlat) {
    view = lookAt({1, -5, 4}, origin, {0, 0, 1});
    const auto sky = [] { glClearColor(1, 0, 0, 1); };  // which only the mirror's reset uses
    for (const bool isRound : {false, true}) {
        glClearColor(0, 0, 0, 1);
        draw([&] { isRound ? mirrors::disc(1.5, 1) : mirrors::rectangle(3, 1, 1); }, {.sky = sky, .zIsUp = true});
        EXPECT_TRUE(isColor(at({1.4, 0.4, 0}), red));
        EXPECT_TRUE(isColor(at({0, -1.4, 0}), isRound ? red : black));
        EXPECT_TRUE(isColor(at({1.6, 0, 0}), black));
    }
}

TEST_F(Header, WithZUpWallsAndSpritesStandAlongZ) {
    const Vec3 up{0, 0, 1};
    for (const Vec3 facing : {Vec3{0, -1, 0}, {-1, 0, 0}, {1, 1, 0}}) {
        const Vec3 right = normalized(cross(up, facing));
        view = lookAt(origin + normalized(facing) * 5, origin, up);
        glClearColor(0, 0, 0, 1);
        const auto world = [&] {
            glClearColor(1, 0, 0, 1);
            mirrors::wall({0, 0, 0}, {facing.x, facing.y, 0}, 3, 1, 1);
            mirrors::faceEyeUpright();
            square({0, 1.5, 0}, 0.5, green);
        };
        EXPECT_EQ(draw(world, {.zIsUp = true}).problem, "");
        EXPECT_TRUE(isColor(at(origin + right * 1.4 + up * 0.4), red));
        EXPECT_TRUE(isColor(at(origin + up * 0.6), black));
        EXPECT_TRUE(isColor(at(origin + up * 1.5), green));
    }
}

TEST_F(Header, AClockwiseModelKeepsItsWinding) {
    glEnable(GL_CULL_FACE);
    const auto result = draw([] {
        mirror(origin, 1);
        mirrors::frontFace(GL_CW);
        square({0, 0, 9}, 90, red);  // which the mirror sees from its clockwise side
        mirrors::frontFace(GL_CCW);
    });
    EXPECT_EQ(result.problem, "");
    EXPECT_TRUE(isColor(at(origin), red));
}

TEST_F(Header, WhatTheSeeThroughThingsSetLasts) {
    const auto smoke = [] {
        glLineWidth(mirrors::level() == 0 ? 3 : 5);
        setProjection(Matrix{});
    };
    for (const double x : {0, 30}) {  // with a mirror in sight, and with none
        glLineWidth(1);
        setProjection(lens(0.1, 500));
        draw([x] { mirror({x, 0, 0}, 1); }, mirrors::Options{2, 32, smoke});
        EXPECT_EQ(getInteger(GL_LINE_WIDTH), 3);
        EXPECT_EQ(mirrors::detail::getMatrix(GL_PROJECTION_MATRIX), Matrix{}.elements);
    }
}

/// Behind the camera is a green card, with a shadow that only the stencil buffer keeps on it.
class HeaderWithShadows : public Header {
protected:
    static void shadowedCard() {
        glEnable(GL_STENCIL_TEST);
        glStencilFunc(GL_ALWAYS, 1, 0xFF);
        glStencilOp(GL_KEEP, GL_KEEP, GL_REPLACE);
        square({-4, 0, 6}, 8, green);
        glStencilFunc(GL_EQUAL, 1, 0xFF);
        glStencilOp(GL_KEEP, GL_KEEP, GL_ZERO);
        glDisable(GL_DEPTH_TEST);
        square({0, -4, 6}, 8, blue);
        glEnable(GL_DEPTH_TEST);
        glDisable(GL_STENCIL_TEST);
    }

    /// The mirror is a diamond, so the corners of its box are outside it. A white post stands before it.
    static void diamond() {
        mirrors::polygon({{0, -1.5, 0}, {1.5, 0, 0}, {0, 1.5, 0}, {-1.5, 0, 0}}, 1);
        if (mirrors::level() == 0) square({-0.8, -0.15, 1}, 0.2, white);
    }

    void expectShadowInTheMirrorAlone() const {
        EXPECT_TRUE(isColor(at({-0.4, 0.4, 0}), green));
        EXPECT_TRUE(isColor(at({-0.4, -0.4, 0}), blue));
        EXPECT_TRUE(isColor(at({0.4, -0.4, 0}), black));
        EXPECT_TRUE(isColor(at({-0.8, -0.15, 1}), white));
        EXPECT_TRUE(isColor(at({-1.2, -1.2, 0}), black));

        square({0, 0, -20}, 90, red);
        const Image later = canvas.value().readColor();
        EXPECT_TRUE(isColor(pixelAt(later, view, {-1.2, -1.2, 0}), red)) << "the depth outside it was put back";
        EXPECT_TRUE(isColor(pixelAt(later, view, {0.4, -0.4, 0}), black)) << "the mirror is solid";
    }
};

TEST_F(HeaderWithShadows, TheyShowInTheMirrorAndSpoilNothing) {
    for (int frame = 0; frame < 2; ++frame) {
        const auto result = draw([] {
            shadowedCard();
            diamond();
        });
        EXPECT_EQ(result.problem, "");
        EXPECT_EQ(result.views, 2);
        expectShadowInTheMirrorAlone();
    }
}

TEST_F(HeaderWithShadows, EvenIfTheProgramPutsAllItsStateBack) {
    for (int frame = 0; frame < 2; ++frame) {
        draw([] {
            glPushAttrib(GL_ALL_ATTRIB_BITS);
            shadowedCard();
            glPopAttrib();
            diamond();
        });
        expectShadowInTheMirrorAlone();
    }
}

TEST_F(HeaderWithShadows, AnOptionAnnouncesThemWhenNoPixelsAreChecked) {
    const auto world = [] {
        glPushAttrib(GL_ALL_ATTRIB_BITS);
        shadowedCard();
        glPopAttrib();
        diamond();
    };
    EXPECT_EQ(draw(world, {.checks = false, .usesStencil = true}).views, 2);
    expectShadowInTheMirrorAlone();
}

TEST_F(HeaderWithShadows, TheyMayBeSwitchedOnLater) {
    draw(diamond);
    draw([] {
        shadowedCard();
        diamond();
    });
    expectShadowInTheMirrorAlone();
}

TEST_F(HeaderWithShadows, TheSeeThroughThingsInAMirrorFindItsStencilToo) {
    const auto world = [] {
        glEnable(GL_STENCIL_TEST);
        glStencilFunc(GL_ALWAYS, 9, 0xFF);
        glStencilOp(GL_KEEP, GL_KEEP, GL_REPLACE);
        square({-4, 0, 6}, 8, green);
        mirror(origin, 3);
        glStencilFunc(GL_EQUAL, 9, 0xFF);
    };
    draw(world, {.transparent = [] { square({0, 0, 5.9}, 90, blue); }});
    EXPECT_TRUE(isColor(at({-0.5, 0, 0}), blue));
    EXPECT_TRUE(isColor(at({0.5, 0, 0}), black));
}

TEST_F(HeaderWithShadows, TheyShowThroughTwoMirrors) {
    view = lookAt({0, 0, 9}, origin);
    draw([] {
        if (mirrors::level() == 2) glTranslated(0, 0, -4);
        if (mirrors::level() == 2) shadowedCard();
        glStencilFunc(GL_NEVER, 7, 0xFF);
        if (mirrors::level() == 0) diamond();
        if (mirrors::level() == 1) mirror({0, 0, 10}, -90);
    });
    EXPECT_TRUE(isColor(at({-0.4, 0.4, 0}), green));
    EXPECT_TRUE(isColor(at({-0.4, -0.4, 0}), blue));
    EXPECT_TRUE(isColor(at({-1.2, -1.2, 0}), black));
}

TEST_F(HeaderWithShadows, TheSeeThroughThingsFindTheStencilThatDrawWorldLeft) {
    const auto world = [] {
        glEnable(GL_STENCIL_TEST);
        glStencilFunc(GL_ALWAYS, 9, 0xFF);
        glStencilOp(GL_KEEP, GL_KEEP, GL_REPLACE);
        square({-1, 0, 0}, 2, green);
        mirror(origin, 3);
        glStencilFunc(GL_EQUAL, 9, 0xFF);
    };
    const auto shadow = [] {
        if (mirrors::level() == 0) square({0, 0, 0.01}, 9, blue);
    };
    draw(world, {.transparent = shadow});
    EXPECT_TRUE(isColor(at({-0.5, 0, 0}), blue));
    EXPECT_TRUE(isColor(at({0.5, 0, 0}), black));
}

TEST_F(Header, ADrawWorldThatClearsWipesNothingOut) {
    draw([] {
        glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
        square(origin, 9, blue);
        square({0, 0, 9}, 90, red);
        mirrors::polygon({{0, -1.5, 0}, {1.5, 0, 0}, {0, 1.5, 0}, {-1.5, 0, 0}}, 1);
    });
    EXPECT_TRUE(isColor(at(origin), red));
    EXPECT_TRUE(isColor(at({1.2, 1.2, 0}), blue));
}

TEST_F(Header, ASkyThatClearsWipesNothingOut) {
    const auto sky = [] { glClear(GL_COLOR_BUFFER_BIT | GL_STENCIL_BUFFER_BIT); };
    const auto world = [] {
        square(origin, 9, blue);
        square({0, 0, 9}, 90, red);
        mirrors::polygon({{0, -1.5, 0}, {1.5, 0, 0}, {0, 1.5, 0}, {-1.5, 0, 0}}, 1);
    };
    for (int frame = 0; frame < 2; ++frame) {
        draw(world, {.sky = sky});
        EXPECT_TRUE(isColor(at(origin), red));
        EXPECT_TRUE(isColor(at({1.2, 1.2, 0}), blue));
    }
}

TEST_F(Header, TheCallsForCAreTheSameCalls) {
    static int sawEye = 0;
    const auto world = [] {
        square({0, 0, 9}, 90, red);
        const std::array<MirrorsPoint, 3> corners{{{1, -1, 0}, {2, -1, 0}, {1, 1, 0}}};
        mirrorsPolygon(corners.data(), 3, 0.5);
        mirrorsWall({-1, 0, 0}, {0, 0, 1}, 1, 2, 1);
        if (mirrorsLevel() == 1 && mirrorsEye().z < 0 && mirrorsSees({0, 0, 9}, 5) != 0) ++sawEye;
    };
    glLoadMatrixd(view.worldToView.elements.data());
    glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
    EXPECT_EQ(mirrorsDraw(world, nullptr).views, 3);
    picture = canvas.value().readColor();
    EXPECT_TRUE(isColor(at({-1, 0.8, 0}), red));
    EXPECT_TRUE(isColor(at({1.2, 0, 0}), red * 0.5F));
    EXPECT_GE(sawEye, 2);

    MirrorsOptions options = MIRRORS_DEFAULTS;
    EXPECT_EQ(options.bounces, mirrors::Options{}.bounces);
    EXPECT_EQ(options.maxViews, mirrors::Options{}.maxViews);
    const auto mistaken = [] { mirrorsDisc(1, 70); };
    EXPECT_TRUE(holds(mirrorsDraw(mistaken, &options).problem, "from 0 to 1"));
    options.checks = 0;
    EXPECT_STREQ(mirrorsDraw(mistaken, &options).problem, "");
    const auto floor = [] { mirrorsDisc(1, 1); };
    EXPECT_EQ(mirrorsDraw(floor, &options).views, 1) << "it is seen edge on";
    options.zIsUp = 1;
    EXPECT_EQ(mirrorsDraw(floor, &options).views, 2);
    options.enabled = 0;
    EXPECT_EQ(mirrorsDraw(world, &options).views, 1);
}

}  // namespace
}  // namespace mirrorlab
