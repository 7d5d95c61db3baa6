#include "bench/header_cost.hpp"

#include <iostream>

#include "bench/timing.hpp"
#include "gl/canvas.hpp"
#include "gl/offscreen_context.hpp"
#include "inspect/picture_match.hpp"
#include "mirrors.hpp"
#include "scene/camera.hpp"

namespace mirrorlab {
namespace {

constexpr float reflectivity = 0.7F;

/// 25 balls of 2,000 triangles, in a display list.
GLuint compileObjects() {
    const GLuint list = glGenLists(1);
    glNewList(list, GL_COMPILE);
    for (int ball = 0; ball < 25; ++ball) {
        const int column = ball % 5, row = ball / 5;
        glColor3d(0.2 + 0.2 * column, 0.5, 1 - 0.2 * row);
        for (int ring = 0; ring < 25; ++ring) {
            glBegin(GL_TRIANGLE_STRIP);
            for (int segment = 0; segment <= 40; ++segment)
                for (const int edge : {ring, ring + 1}) {
                    const Vec3 n =
                        Vec3{0, 1, 0} * rotationX(Radians(pi * edge / 25)) * rotationY(Degrees{9.0 * segment});
                    glNormal3d(n.x, n.y, n.z);
                    glVertex3d(1.5 * (column - 2) + n.x / 2, 0.6 + n.y / 2, 1.5 * (row - 2) + n.z / 2);
                }
            glEnd();
        }
    }
    glEndList();
    return list;
}

void drawFloor() {
    glColor4f(0.85F, 0.85F, 0.85F, 1 - reflectivity);
    glNormal3d(0, 1, 0);
    glBegin(GL_QUADS);
    for (const auto& [x, z] : {std::pair(-4, -4), {-4, 4}, {4, 4}, {4, -4}}) glVertex3i(x, 0, z);
    glEnd();
}

void placeLight() { glLightfv(GL_LIGHT0, GL_POSITION, Rgba{0.4F, 1, 0.6F, 0}.data()); }

/// The recipe of examples/floor.cpp.
void drawByHand(GLuint objects) {
    glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT | GL_STENCIL_BUFFER_BIT);
    glEnable(GL_STENCIL_TEST);
    glStencilFunc(GL_ALWAYS, 1, 0xFF);
    glStencilOp(GL_KEEP, GL_KEEP, GL_REPLACE);
    glColorMask(0, 0, 0, 0);
    glDepthMask(GL_FALSE);
    drawFloor();
    glDepthMask(GL_TRUE);
    glColorMask(1, 1, 1, 1);
    glStencilFunc(GL_EQUAL, 1, 0xFF);

    glPushMatrix();
    glScalef(1, -1, 1);
    glFrontFace(GL_CW);
    placeLight();
    glClipPlane(GL_CLIP_PLANE0, std::array{0.0, 1.0, 0.0, 0.0}.data());
    glEnable(GL_CLIP_PLANE0);
    glCallList(objects);
    glDisable(GL_CLIP_PLANE0);
    glFrontFace(GL_CCW);
    glPopMatrix();
    placeLight();
    glDisable(GL_STENCIL_TEST);

    glEnable(GL_BLEND);
    drawFloor();
    glDisable(GL_BLEND);
    glCallList(objects);
}

void drawThroughHeader(GLuint objects) {
    glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
    mirrors::draw([objects] {
        placeLight();
        drawFloor();
        mirrors::rectangle(8, 8, reflectivity);
        glCallList(objects);
    });
}

}  // namespace

bool printHeaderCost() {
    const auto context = openOffscreenContext();
    Driver driver = Driver::current([](const std::string& warning) { std::cerr << warning << '\n'; });
    const Canvas canvas(driver, Canvas::Target::Memory, 1280, 720, false);
    glMatrixMode(GL_PROJECTION);
    glLoadMatrixd(perspective(Degrees{45}, canvas.viewport().aspect(), 0.5, 100).elements.data());
    glMatrixMode(GL_MODELVIEW);
    glLoadMatrixd(lookAt({2.5, 3.5, 9}, origin).worldToView.elements.data());
    for (const GLenum feature :
         std::array<GLenum, 5>{GL_DEPTH_TEST, GL_CULL_FACE, GL_LIGHTING, GL_LIGHT0, GL_COLOR_MATERIAL})
        glEnable(feature);
    glBlendFunc(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA);
    const GLuint objects = compileObjects();

    Result header, byHand;
    for (int round = 0; round < rounds; ++round) {
        header.time([&] { drawThroughHeader(objects); });
        header.picture = canvas.readColor();
        byHand.time([&] { drawByHand(objects); });
        byHand.picture = canvas.readColor();
    }
    const double wrong = percentWrong(header.picture, byHand.picture);
    std::cout << "mirrors.hpp takes " << header.median() << " ms where the hand-written recipe takes "
              << byHand.median() << ": " << header.median() / byHand.median() << " times as long. " << wrong
              << "% of the pixels differ.\n";
    return wrong <= matchLimit;
}

}  // namespace mirrorlab
