// mirrors.hpp: what it costs, what it tells, what it works with, and what it says when it is misused.
#include "tests/support/pictures.hpp"
// GLEW must come first.
#include "mirrors.hpp"

// From neighbours.cpp.
void declareMirror14();
void declareMirror20();

namespace mirrorlab {
namespace {

constexpr Color red{1, 0, 0}, green{0, 1, 0}, blue{0, 0, 1};

/// The camera is 5 from the plane z = 0, and looks at the origin. Nothing is lit.
class Header : public PictureTest {
protected:
    Header() {
        canvas.emplace(driver, Canvas::Target::Memory, testViewport.width, testViewport.height, false);
        glMatrixMode(GL_PROJECTION);
        glLoadMatrixd(perspective(view.fov, testViewport.aspect(), 0.1, 500).elements.data());
        glMatrixMode(GL_MODELVIEW);
        glEnable(GL_DEPTH_TEST);
    }

    mirrors::Result draw(const std::function<void()>& world, const mirrors::Options& options = {}) {
        glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
        glLoadMatrixd(view.worldToView.elements.data());
        int calls = 0;
        mirrors::Result result = mirrors::draw(
            [&] {
                ++calls;
                world();
            },
            options);
        EXPECT_EQ(result.views, calls);
        picture = canvas.value().readColor();
        return result;
    }

    static void square(Point3 middle, double size, Color color) {
        glColor3f(color.r, color.g, color.b);
        glBegin(GL_QUADS);
        for (const auto& [x, y] : {std::pair(-0.5, -0.5), {0.5, -0.5}, {0.5, 0.5}, {-0.5, 0.5}})
            glVertex3d(middle.x + x * size, middle.y + y * size, middle.z);
        glEnd();
    }

    /// It faces +z, or with a negative size -z.
    static void mirror(Point3 middle, double size, double reflectivity = 1) {
        glPushMatrix();
        glTranslated(middle.x, middle.y, middle.z);
        glRotated(size > 0 ? 90 : -90, 1, 0, 0);
        mirrors::rectangle(size, size, reflectivity);
        glPopMatrix();
    }

    Pixel at(Point3 point) const { return pixelAt(picture, view, point); }

    Camera view = lookAt({0, 0, 5}, origin);
    Image picture;
};

TEST_F(Header, IsAVarnishOnWhatWasDrawnAndGlassOnNothing) {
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
            if (size < 1) glDisable(GL_CLIP_PLANE5);  // as docs/your-game.md advises for a small one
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

TEST_F(Header, MisuseGetsASentenceAndTheGameGoesOn) {
    const auto inAList = [] {
        glNewList(glGenLists(1), GL_COMPILE);
        mirrors::disc(1);
        glEndList();
    };
    const auto camerasOwn = [&] {
        glLoadMatrixd(view.worldToView.elements.data());
        mirror({2, 0, 0}, 1);
    };
    const std::vector<std::pair<std::function<void()>, std::string>> misuses{
        {inAList, "display list"},
        {camerasOwn, "glLoadIdentity"},
        {[] { mirrors::draw([] {}); }, "inside mirrors::draw"},
        {[] {
             mirrors::polygon({{0, 0, 0}, {1, 0, 0}});
         },
         "three points"},
        {[] {
             mirrors::polygon({{0, 0, 0}, {1, 0, 0}, {1, 1, 0.2}, {0, 1, 0}});
         },
         "not flat"},
        {[] {
             mirrors::polygon({{0, 0, 0}, {1, 0, 0}, {0, 1, 0}, {1, 1, 0}});
         },
         "crosses itself"},
        {[] { mirrors::disc(std::nan("")); }, "no area"},
        {[] { mirrors::disc(1, 70); }, "from 0 to 1"},
        {glPushMatrix, "unbalanced"}};
    for (const auto& [misuse, words] : misuses) {
        const auto result = draw([&, &misuse = misuse] {
            square({0, 0, 9}, 90, red);
            mirror(origin, 1);
            misuse();
        });
        EXPECT_TRUE(holds(result.problem, words));
        EXPECT_TRUE(isColor(at(origin), red)) << words;
        EXPECT_EQ(draw([] {}).problem, "") << words;
    }
    EXPECT_EQ(getInteger(GL_MODELVIEW_STACK_DEPTH), 2);  // as after one plain call
}

TEST_F(Header, AMirrorOutsideDrawIsToldByTheNextDrawAndPrintedOnce) {
    testing::internal::CaptureStderr();
    for (int frame = 0; frame < 3; ++frame) {
        mirrors::disc(1);
        EXPECT_TRUE(holds(draw([] {}).problem, "outside mirrors::draw"));
    }
    EXPECT_EQ(timesIn(testing::internal::GetCapturedStderr(), '\n'), 1);
}

TEST_F(Header, AWorldThatDrawsItselfStops) {
    const std::function<void()> world = [&] { mirrors::draw(world); };
    EXPECT_TRUE(holds(mirrors::draw(world).problem, "inside mirrors::draw"));
}

TEST_F(Header, WithNoStencilBufferTheWorldIsPlain) {
    glFramebufferRenderbuffer(GL_FRAMEBUFFER, GL_STENCIL_ATTACHMENT, GL_RENDERBUFFER, 0);
    const auto result = draw([] {
        square(origin, 1, blue);
        mirror(origin, 1);
    });
    EXPECT_TRUE(holds(result.problem, "GLUT_STENCIL"));
    EXPECT_TRUE(isColor(at(origin), blue));
}

}  // namespace
}  // namespace mirrorlab
