// A reflecting floor with the stencil buffer, and nothing hidden. Right-click for the menu; drag to turn the camera.
//
//     g++ floor.cpp -o floor -lglut -lGLU -lGL
//
// The number after a line is the stage of mirrorlab's lesson that adds it. Type the lines in, stage by stage:
//     1 the objects   2 their copy   3 the floor   4 blending   5 the stencil
//     6 face culling  7 the winding  8 the light   9 the clip plane
#include <GL/glut.h>

// The menu's switches.
bool reflection = true, blending = true, stencil = true, culling = true, winding = true, light = true, clipping = true;

float yaw = -20, pitch = 24;
int lastX = 0, lastY = 0;

// GL moves a light by the modelview matrix of the moment.
void placeLight() {
    const GLfloat towardsTheSun[] = {-0.4F, 1, 0.6F, 0};
    glLightfv(GL_LIGHT0, GL_POSITION, towardsTheSun);
}

void drawObjects() {
    glPushMatrix();  // a ball near the edge, whose copy would spill past it
    glTranslatef(-1.8F, 0.9F, 1.6F);
    glColor3f(0.9F, 0.25F, 0.2F);
    glutSolidSphere(0.7, 48, 24);
    glPopMatrix();

    glPushMatrix();  // a ring, whose copy shows which faces are drawn
    glTranslatef(0, 1.3F, -0.8F);
    glRotatef(-30, 1, 1, 0);
    glColor3f(0.95F, 0.75F, 0.2F);
    glutSolidTorus(0.3, 0.8, 24, 48);
    glPopMatrix();

    glPushMatrix();  // a box that is mostly under the floor, for the clip plane to cut
    glTranslatef(1.7F, -0.35F, 0.2F);
    glRotatef(25, 0, 1, 1);
    glColor3f(0.25F, 0.75F, 0.45F);
    glutSolidCube(1.1);
    glPopMatrix();
}

// The plane y = 0, in tiles. Their alpha is the share of the floor's own colour; the reflection is the rest.
void drawFloor() {
    glNormal3f(0, 1, 0);
    glBegin(GL_QUADS);
    for (int x = -3; x < 3; ++x)
        for (int z = -3; z < 3; ++z) {
            const float shade = (x + z) % 2 == 0 ? 0.9F : 0.55F;
            glColor4f(0.8F * shade, 0.88F * shade, shade, 0.4F);
            glVertex3i(x, 0, z);
            glVertex3i(x, 0, z + 1);
            glVertex3i(x + 1, 0, z + 1);
            glVertex3i(x + 1, 0, z);
        }
    glEnd();
}

// The whole technique.
void drawScene() {
    if (culling) glEnable(GL_CULL_FACE);  // 6
    placeLight();                         // 1

    // The floor goes into the stencil buffer, and into no other. Afterwards GL draws only where the floor is.
    glClear(GL_STENCIL_BUFFER_BIT);             // 5
    if (stencil) glEnable(GL_STENCIL_TEST);     // 5
    glStencilFunc(GL_ALWAYS, 1, 0xFF);          // 5
    glStencilOp(GL_KEEP, GL_KEEP, GL_REPLACE);  // 5
    glColorMask(0, 0, 0, 0);                    // 5
    glDepthMask(GL_FALSE);                      // 5
    drawFloor();                                // 5
    glDepthMask(GL_TRUE);                       // 5
    glColorMask(1, 1, 1, 1);                    // 5
    glStencilFunc(GL_EQUAL, 1, 0xFF);           // 5

    // The reflection is a copy of the objects, upside down. That makes anticlockwise faces clockwise, needs the light
    // upside down too, and would bring up whatever is under the floor.
    glPushMatrix();                            // 2
    glScalef(1, -1, 1);                        // 2
    if (winding) glFrontFace(GL_CW);           // 7
    if (light) placeLight();                   // 8
    const double aboveFloor[] = {0, 1, 0, 0};  // 9
    glClipPlane(GL_CLIP_PLANE0, aboveFloor);   // 9
    if (clipping) glEnable(GL_CLIP_PLANE0);    // 9
    if (reflection) drawObjects();             // 2
    glDisable(GL_CLIP_PLANE0);                 // 9
    glFrontFace(GL_CCW);                       // 7
    glPopMatrix();                             // 2
    placeLight();                              // 8
    glDisable(GL_STENCIL_TEST);                // 5

    // The floor is laid over the reflection, and the real objects stand on it.
    if (blending) glEnable(GL_BLEND);                   // 4
    glBlendFunc(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA);  // 4
    drawFloor();                                        // 3
    glDisable(GL_BLEND);                                // 4
    drawObjects();                                      // 1
    glDisable(GL_CULL_FACE);                            // 6
}

void display() {
    glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
    glLoadIdentity();
    glTranslatef(0, 0.2F, -11);
    glRotatef(pitch, 1, 0, 0);
    glRotatef(yaw, 0, 1, 0);
    drawScene();
    glutSwapBuffers();
}

void reshape(int width, int height) {
    glViewport(0, 0, width, height);
    glMatrixMode(GL_PROJECTION);
    glLoadIdentity();
    gluPerspective(38, width / (height > 0 ? double(height) : 1), 1, 50);
    glMatrixMode(GL_MODELVIEW);
}

void press(int /*button*/, int /*state*/, int x, int y) {
    lastX = x;
    lastY = y;
}

void drag(int x, int y) {
    yaw += float(x - lastX) / 3;
    pitch += float(y - lastY) / 3;
    pitch = pitch < 2 ? 2 : pitch > 88 ? 88 : pitch;  // the trick holds only from above the floor
    press(0, 0, x, y);
    glutPostRedisplay();
}

void pick(int entry) {
    bool* const switches[] = {&reflection, &blending, &stencil, &culling, &winding, &light, &clipping};
    *switches[entry] = !*switches[entry];
    glutPostRedisplay();
}

// Mesa's software driver paints a new menu at its old size, which leaves it black. Painting it again cures that.
void repaintMenu(int /*unused*/) {
#ifdef FREEGLUT
    glutPostWindowRedisplay(2);  // freeglut's menu is a window too; nothing is painted while it is closed
    glutTimerFunc(100, repaintMenu, 0);
#endif
}

int main(int argc, char** argv) {
    glutInitWindowSize(800, 600);
    glutInit(&argc, argv);
    glutInitDisplayMode(GLUT_RGB | GLUT_DOUBLE | GLUT_DEPTH | GLUT_STENCIL);  // 5
    glutCreateWindow("A reflecting floor");
    glutDisplayFunc(display);
    glutReshapeFunc(reshape);
    glutMouseFunc(press);
    glutMotionFunc(drag);

    const char* const labels[] = {"Reflection",      "Blending",       "Stencil",   "Face culling",
                                  "Flipped winding", "Mirrored light", "Clip plane"};
    glutCreateMenu(pick);
    for (int entry = 0; entry < 7; ++entry) glutAddMenuEntry(labels[entry], entry);
    glutAttachMenu(GLUT_RIGHT_BUTTON);
    repaintMenu(0);

    glClearColor(0.08F, 0.1F, 0.16F, 1);
    glEnable(GL_DEPTH_TEST);
    glEnable(GL_LIGHTING);
    glEnable(GL_LIGHT0);
    glEnable(GL_COLOR_MATERIAL);
    glutMainLoop();
}
