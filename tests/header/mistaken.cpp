// mistaken core|back: draws one frame, with a mistake that only a real window can make.
#include <GL/freeglut.h>

#include <cstdio>
#include <string>

#include "mirrors.hpp"

int main(int argc, char** argv) {
    glutInit(&argc, argv);
    if (argc > 1 && std::string(argv[1]) == "core") {
        glutInitContextVersion(3, 3);
        glutInitContextProfile(GLUT_CORE_PROFILE);
    }
    glutInitDisplayMode(GLUT_DOUBLE | GLUT_DEPTH | GLUT_STENCIL);
    glutCreateWindow("mistaken");
    glutDisplayFunc([] {
        glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
        mirrors::draw([] { mirrors::wall({0, 0, 0}, {0, 0, 1}, 1, 1); });  // with no camera, the eye looks along +z
        if (glGetError() != GL_NO_ERROR) std::fputs("a GL error\n", stderr);
        glutSwapBuffers();
    });
    glutMainLoop();
}
