// What mirrors.hpp says of a mistake, and that a right program hears nothing.
#include "tests/header/fixture.hpp"

namespace mirrorlab {
namespace {

/// Draws a frame, and then another as if three seconds had gone by. It gives the first problem.
class HeaderOverTime : public Header {
protected:
    std::string problemOf(const std::function<void()>& world) {
        mirrors::detail::memory() = {};
        const std::string first = draw(world).problem;
        mirrors::detail::memory().nextInspection -= 3;
        for (auto& history : mirrors::detail::memory().histories) history.backSince -= 3;
        const std::string second = draw(world).problem;
        return first.empty() ? second : first;
    }
};

TEST_F(HeaderOverTime, ABuriedMirrorIsToldHowFarToMove) {
    view = lookAt({2, 1, 5}, origin);
    const auto buried = [] {
        mirror({9, 9, 0}, 1);
        square({0, 0, 0.05}, 4, blue);
        mirror(origin, 3);
    };
    EXPECT_TRUE(holds(draw(buried).problem, "mirror number 2 of drawWorld out by 0.05,"));
    EXPECT_TRUE(holds(draw(buried).problem, "hidden inside")) << "in a frame that reads no pixels too";
}

TEST_F(HeaderOverTime, AMirrorInAnAskewWallIsToldHowFarToMove) {
    view = lookAt({2, 1, 5}, origin);
    for (const double pivot : {-0.8, -2.0}) {  // a strip of it shows, or none
        const auto mirrorAt = [pivot](double z) {
            glPushMatrix();
            glTranslated(pivot, 0, 0);
            glRotated(-0.3, 0, 1, 0);
            square(origin, 9, blue);
            glPopMatrix();
            mirror({0, 0, z}, 3);
        };
        const std::string problem = problemOf([&] { mirrorAt(0); });
        const std::string words = "out by ";
        ASSERT_TRUE(holds(problem, "Most of a mirror is hidden just inside"));
        const double advice = std::stod(problem.substr(problem.find(words) + words.size()));
        EXPECT_LT(advice, 0.03);
        EXPECT_EQ(problemOf([&] { mirrorAt(advice); }), "");
        EXPECT_TRUE(isColor(at({1.45, 0, 0}), black)) << "its deepest edge shows";
    }
}

TEST_F(HeaderOverTime, ARugOrAHillMayHideMostOfAMirror) {
    const auto rug = [] {
        square({0, 0, 0.01}, 2.6, blue);
        square({0, 0, 1}, 0.5, green);
        mirror(origin, 3);
    };
    const auto hill = [] {
        mirror(origin, 3);
        glTranslated(-1, 0, 0);
        glRotated(-15, 0, 1, 0);
        square(origin, 9, blue);
    };
    EXPECT_EQ(problemOf(rug), "");
    EXPECT_EQ(problemOf(hill), "");
}

TEST_F(Header, ADepthTestThatIsNeverOnIsTold) {
    const auto world = [] {
        square(origin, 2, blue);
        mirror(origin, 1);
    };
    const auto switchingIt = [&] {
        glEnable(GL_DEPTH_TEST);
        world();
        glDisable(GL_DEPTH_TEST);
    };
    glDisable(GL_DEPTH_TEST);
    EXPECT_TRUE(holds(draw(world).problem, "depth test is off"));
    mirrors::detail::memory() = {};
    EXPECT_EQ(draw(switchingIt).problem, "");
}

TEST_F(Header, ANearDistanceThatIsNotAboveZeroIsToldAndTheWorldIsPlain) {
    for (const double nearest : {0.0, -1.0}) {
        setProjection(lens(nearest, 100));
        const auto result = draw([] { mirror(origin, 1); });
        EXPECT_TRUE(holds(result.problem, "near distance is not above 0")) << nearest;
        EXPECT_EQ(result.views, 1);
    }
}

TEST_F(Header, APopUnderAnotherMatrixModeNamesTheStack) {
    glPushMatrix();
    const auto popsTheWrongStack = [] {
        glMatrixMode(GL_PROJECTION);
        glPushMatrix();
        glMatrixMode(GL_MODELVIEW);
        glPopMatrix();
    };
    testing::internal::CaptureStderr();
    draw(popsTheWrongStack);
    const std::string printed = testing::internal::GetCapturedStderr();
    for (const char* words : {"modelview stack", "projection stack", "glMatrixMode"})
        EXPECT_TRUE(holds(printed, words));
}

TEST_F(HeaderOverTime, AMirrorThatShowsOnlyItsBackIsToldAfterAWhile) {
    const auto onAWall = [] {
        square(origin, 9, blue);
        mirror(origin, -2);
    };
    EXPECT_EQ(draw(onAWall).problem, "");
    EXPECT_TRUE(holds(problemOf(onAWall), "from behind"));
    EXPECT_TRUE(holds(problemOf([] { mirror(origin, -2); }), "from behind"));
}

TEST_F(HeaderOverTime, AMirrorMayBeOutOfSightForGoodReasons) {
    const auto inTheNextRoom = [] {
        square({0, 0, 2}, 9, blue);
        mirror(origin, 2);
    };
    const auto onTheFarSideOfABox = [] {
        square({0, 0, 1}, 2, blue);
        mirror({0, 0, -1}, -2);
    };
    const auto twoSided = [] {
        mirror(origin, 2);
        mirror(origin, -2);
    };
    bool hasTurned = false;
    const auto turning = [&] {
        mirror(origin, hasTurned ? 2 : -2);
        hasTurned = true;
    };
    EXPECT_EQ(problemOf(inTheNextRoom), "");
    EXPECT_EQ(problemOf(onTheFarSideOfABox), "");
    EXPECT_EQ(problemOf(twoSided), "");
    EXPECT_EQ(problemOf(turning), "");
    EXPECT_EQ(problemOf([] { mirror({30, 0, 0}, -2); }), "");
}

TEST_F(HeaderOverTime, AWorldWithZUpIsToldOfTheOption) {
    const auto floor = [] { mirrors::rectangle(10, 10); };
    view = lookAt({1, 5, 2}, {0, 12, 0.5}, {0, 0, 1});
    EXPECT_TRUE(holds(problemOf(floor), "zIsUp")) << "behind the camera";
    view = lookAt({0, -9, 4}, origin, {0, 0, 1});
    EXPECT_TRUE(holds(problemOf(floor), "zIsUp")) << "seen from behind";

    view = lookAt({-7, -7, 3}, {2, 2, 3}, {0, 0, 1});
    EXPECT_TRUE(holds(problemOf([] { mirrors::wall({4, 0, 3}, {-1, 0, 0}, 5, 2); }), "zIsUp"));
    EXPECT_EQ(problemOf([] { mirrors::wall({4, 0, 3}, {-1, 0, 0}, 2, 5); }), "");
    EXPECT_EQ(problemOf([] { mirrors::wall({0, 4, 3}, {0, -1, 0}, 5, 2); }), "");
}

TEST_F(HeaderOverTime, AWorldWithYUpHearsNothingOfZ) {
    const auto room = [] {
        mirrors::rectangle(10, 10);
        mirrors::wall({4, 2, 0}, {-1, 0, 0}, 5, 2);
    };
    for (const Vec3 ahead : {Vec3{0, 3, -1}, {0, -3, 1}, {0, 3, 1}, {1, 3, -1}, {1, -3, 1}}) {
        const Point3 eye{0, 2, 0};
        view = lookAt(eye, eye + ahead);
        EXPECT_EQ(problemOf(room), "") << ahead.x << ' ' << ahead.y << ' ' << ahead.z;
    }
}

TEST_F(Header, WithTheChecksOffItSaysNothingAndDrawsTheSame) {
    const auto mistaken = [] {
        square({0, 0, 9}, 90, red);
        mirror(origin, 1);
        mirrors::disc(1, 70);
        glPushMatrix();
    };
    testing::internal::CaptureStderr();
    EXPECT_EQ(draw(mistaken, {.checks = false}).problem, "");
    EXPECT_EQ(testing::internal::GetCapturedStderr(), "");
    EXPECT_TRUE(isColor(at(origin), red));
    EXPECT_EQ(getInteger(GL_MODELVIEW_STACK_DEPTH), 2);  // as after one plain call
}

TEST_F(Header, TheNearDistanceThatItAdvisesClosesTheGap) {
    view = lookAt({3000, -7000, 4500}, origin, {0, 0, 1});
    const auto board = [] { mirror(origin, 8000); };
    setProjection(lens(0.1, 2e6));
    const std::string problem = draw(board).problem;
    const std::string words = "near distance of ";
    ASSERT_TRUE(holds(problem, words));
    setProjection(lens(std::stod(problem.substr(problem.find(words) + words.size())), 2e6));
    const auto result = draw([&] {
        square({0, 0, 10}, 500, green);  // half a pixel above it
        board();
    });
    EXPECT_EQ(result.problem, "");
    EXPECT_TRUE(isColor(middleOf(picture), green));
}

TEST_F(Header, WhatDrawWorldUndoesIsNamedInEitherOrder) {
    const std::vector<std::pair<std::function<void()>, std::string>> mistakes{
        {[&] { glLoadMatrixd(view.worldToView.elements.data()); }, "undoes the reflection"},
        {[] { glFrontFace(GL_CCW); }, "mirrors::frontFace"},
        {[&] { setProjection(lens(0.1, 500)); }, "projection"},
        {[&] { setProjection(lens(1, 50)); }, "projection"}};
    for (const auto& [mistake, words] : mistakes) {
        for (const bool comesFirst : {true, false}) {
            setProjection(lens(0.1, 500));
            const auto result = draw([&, &mistake = mistake] {
                if (comesFirst) mistake();
                mirror(origin, 1);
                if (!comesFirst) mistake();
            });
            EXPECT_TRUE(holds(result.problem, words)) << comesFirst;
        }
    }
}

TEST_F(Header, AShaderLeftBoundGetsThePlainWorld) {
    const GLuint shader = glCreateShader(GL_FRAGMENT_SHADER);
    const char* source = "void main() { gl_FragColor = gl_Color; }";
    glShaderSource(shader, 1, &source, nullptr);
    glCompileShader(shader);
    const GLuint program = glCreateProgram();
    glAttachShader(program, shader);
    glLinkProgram(program);
    const auto world = [&] {
        glUseProgram(program);
        square(origin, 1, blue);
        square({0, 0, 9}, 90, red);
        mirror(origin, 1);
    };
    EXPECT_TRUE(holds(draw(world).problem, "glUseProgram(0)"));
    EXPECT_TRUE(isColor(at(origin), blue));

    const auto cured = [&] {
        world();
        glUseProgram(0);
    };
    EXPECT_EQ(draw(cured).problem, "");
    EXPECT_TRUE(isColor(at(origin), red));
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
        {[] {
             mirrors::polygon({{0, 0, 0}, {4, 0, 0}, {0, 1, 0}, {1, 1, 0}});
         },
         "crosses itself"},
        {[] {
             mirrors::wall({0, 0, 0}, {0, 0, 0}, 1, 1);
         },
         "faces nowhere"},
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

TEST_F(Header, WithNoDepthBufferTheWorldIsPlain) {
    glFramebufferRenderbuffer(GL_FRAMEBUFFER, GL_DEPTH_ATTACHMENT, GL_RENDERBUFFER, 0);
    const auto result = draw([] { mirror(origin, 1); });
    EXPECT_TRUE(holds(result.problem, "GLUT_DEPTH"));
    EXPECT_EQ(result.views, 1);
}

TEST_F(Header, WithNoStencilBufferTheWorldIsPlain) {
    glFramebufferRenderbuffer(GL_FRAMEBUFFER, GL_STENCIL_ATTACHMENT, GL_RENDERBUFFER, 0);
    const auto result = draw([] {
        square(origin, 1, blue);
        mirror(origin, 1);
    });
    for (const char* cure : {"GLUT_STENCIL", "SDL_GL_STENCIL_SIZE", "GLFW_STENCIL_BITS"})
        EXPECT_TRUE(holds(result.problem, cure));
    EXPECT_TRUE(isColor(at(origin), blue));
}

}  // namespace
}  // namespace mirrorlab
