// read_back checked|unchecked: draws four frames of a mirror. For each it prints 1 if the header read pixels back, and
// otherwise 0. It is a program of its own, because its macro changes the header's code.
#include <GL/freeglut.h>

#include <cstdio>
#include <string>

namespace {

bool checks = true;
bool hasRead = false;
int frames = 0;

void noteRead(GLint x, GLint y, GLsizei width, GLsizei height, GLenum format, GLenum type, void* pixels) {
    hasRead = true;
    glReadPixels(x, y, width, height, format, type, pixels);
}

}  // namespace

#define glReadPixels noteRead
#include "mirrors.hpp"

int main(int argc, char** argv) {
    glutInit(&argc, argv);
    checks = argc > 1 && std::string(argv[1]) == "checked";
    glutInitDisplayMode(GLUT_DOUBLE | GLUT_DEPTH | GLUT_STENCIL);
    glutCreateWindow("read_back");
    glEnable(GL_DEPTH_TEST);
    glutDisplayFunc([] {
        mirrors::Options options;
        options.checks = checks;
        mirrors::detail::memory().nextInspection = 0;  // as if each frame took a second
        hasRead = false;
        glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
        mirrors::draw([] { mirrors::wall({0, 0, 0}, {0, 0, -1}, 1, 1); }, options);
        std::fputs(hasRead ? "1" : "0", stdout);

        ++frames;
        if (frames == 4) glutLeaveMainLoop();
        glutPostRedisplay();
    });
    glutMainLoop();
}
