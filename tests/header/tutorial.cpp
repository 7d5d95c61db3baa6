// The game that docs/your-game.md adds a mirror to: all that the page takes for granted, and then the page's own code.
#include <GL/glut.h>

void placeCamera() {
    glMatrixMode(GL_PROJECTION);
    glLoadIdentity();
    gluPerspective(45, 1, 1, 100);
    glMatrixMode(GL_MODELVIEW);
    glLoadIdentity();
    gluLookAt(0, 3, 8, 0, 0, 0, 0, 1, 0);
}

void drawFloor() {
    glPushMatrix();
    glRotated(-90, 1, 0, 0);
    glColor3d(0.5, 0.5, 0.5);
    glRectd(-10, -10, 10, 10);
    glPopMatrix();
}

void drawPlayer() {
    glPushMatrix();
    glTranslated(0, 1, 0);
    glColor3d(1, 0, 1);
    glutSolidCube(2);
    glPopMatrix();
}

void moveThings() {}
void drawSky() {}
void drawScore() {}

#include "your-game.inc"
