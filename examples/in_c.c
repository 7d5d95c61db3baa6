/* A ring between two mirrors, in plain C. The key r switches the reflections.
 *
 *     gcc in_c.c ../include/mirrors_c.cpp -I ../include -o in_c -lglut -lGLU -lGL -lstdc++ -lm
 */
#include <GL/glut.h>

#include "mirrors.h"

static MirrorsOptions reflections = MIRRORS_DEFAULTS;
static double angle = 0;

static void drawBox(double x, double y, double z, double width, double height, double depth) {
    glPushMatrix();
    glTranslated(x, y, z);
    glScaled(width, height, depth);
    glutSolidCube(1);
    glPopMatrix();
}

static void drawWorld(void) {
    const MirrorsPoint onTheWall = {0, 1.6, -3};
    const MirrorsPoint intoTheRoom = {0, 0, 1};

    glColor3d(0.75, 0.8, 0.85);
    drawBox(0, -0.1, 0, 8, 0.2, 6); /* its top is at y = 0, where the mirror is */
    mirrorsRectangle(8, 6, 0.5);

    glColor3d(0.85, 0.7, 0.5);
    drawBox(0, 1.6, -3.1, 5.4, 3.2, 0.2);
    mirrorsWall(onTheWall, intoTheRoom, 5, 2.8, 0.9);

    glPushMatrix();
    glTranslated(0, 1.1, 0);
    glRotated(angle, 0, 1, 0);
    glColor3d(0.9, 0.2, 0.8);
    glutSolidTorus(0.3, 0.7, 24, 48);
    glPopMatrix();
}

static void display(void) {
    angle = glutGet(GLUT_ELAPSED_TIME) / 30.0; /* once, so that all the views agree */
    glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
    glLoadIdentity();
    gluLookAt(3, 3.5, 9, 0, 0.5, 0, 0, 1, 0);
    mirrorsDraw(drawWorld, &reflections);
    glutSwapBuffers();
}

static void reshape(int width, int height) {
    glViewport(0, 0, width, height);
    glMatrixMode(GL_PROJECTION);
    glLoadIdentity();
    gluPerspective(40, width / (height > 0 ? (double)height : 1), 1, 50);
    glMatrixMode(GL_MODELVIEW);
}

static void press(unsigned char key, int x, int y) {
    (void)x;
    (void)y;
    if (key == 'r') reflections.enabled = !reflections.enabled;
}

int main(int argc, char** argv) {
    glutInitWindowSize(800, 600);
    glutInit(&argc, argv);
    glutInitDisplayMode(GLUT_RGB | GLUT_DOUBLE | GLUT_DEPTH | GLUT_STENCIL);
    glutCreateWindow("Mirrors in C");
    glutDisplayFunc(display);
    glutReshapeFunc(reshape);
    glutKeyboardFunc(press);
    glutIdleFunc(glutPostRedisplay);

    glClearColor(0.08F, 0.1F, 0.16F, 1);
    glEnable(GL_DEPTH_TEST);
    glEnable(GL_LIGHTING);
    glEnable(GL_LIGHT0);
    glEnable(GL_COLOR_MATERIAL);
    glEnable(GL_NORMALIZE);
    glutMainLoop();
    return 0;
}
