// Ghost gem: you have a minute. A coin is worth 1. The gem is worth 10, but shows only in the mirror on the wall.
// The arrow keys, or w a s d, steer. Right-click for the menu.
//
//     g++ game.cpp -I ../include -o game -lglut -lGLU -lGL
//
// Each line that the mirrors added ends with the comment "mirrors".
#include <GL/glut.h>

#include <algorithm>
#include <cmath>
#include <random>
#include <set>
#include <string>
#include <vector>

#include "mirrors.hpp"  // mirrors

// ---- The rules ----

struct Place {
    double x, z;
};

const double degree = 3.14159265 / 180;
const double yard = 9;  // from the middle to each wall
const Place pillars[] = {{-6, -3.5}, {6, -3.5}, {-6, 4.5}, {6, 4.5}};

struct Game {
    Place player{0, 0};
    double heading = 0, speed = 0;  // in degrees from the mirror, to the left; in units a second
    double cameraHeading = 0;
    std::vector<Place> coins{{0, -2.5}, {-3, -5}, {3.5, -1}, {-4, 2}, {2, 5}, {7.5, 0}};
    Place gem{3, -5.5};
    int score = 0;
    double secondsLeft = 60;
    bool started = false;
};

Game game;
int best = 0;
double now = 0;
std::set<int> keysDown;
std::mt19937 dice;
mirrors::Options reflections;  // mirrors

double between(Place a, Place b) { return std::hypot(a.x - b.x, a.z - b.z); }

Place freePlace() {
    std::uniform_real_distribution<double> anywhere(1.5 - yard, yard - 1.5);
    for (;;) {
        const Place place{anywhere(dice), anywhere(dice)};
        const auto isNear = [&](Place pillar) { return between(place, pillar) < 2; };
        if (between(place, game.player) > 4 && std::none_of(pillars, pillars + 4, isNear)) return place;
    }
}

void collect(Place& prize, int worth) {
    if (between(prize, game.player) > 1) return;
    prize = freePlace();
    game.score += worth;
    best = std::max(best, game.score);
    glutSetWindowTitle(("Ghost gem: score " + std::to_string(game.score)).c_str());
}

void advance(double seconds) {
    const auto held = [](int arrow, char letter) { return keysDown.count(-arrow) + keysDown.count(letter) > 0; };
    const int drive = held(GLUT_KEY_UP, 'w') - held(GLUT_KEY_DOWN, 's');
    const int steer = held(GLUT_KEY_LEFT, 'a') - held(GLUT_KEY_RIGHT, 'd');
    game.started = game.started || drive != 0;
    if (game.started) game.secondsLeft = std::max(0.0, game.secondsLeft - seconds);
    if (game.secondsLeft == 0) return;

    game.heading += 150 * steer * seconds;
    game.cameraHeading += (game.heading - game.cameraHeading) * 4 * seconds;
    game.speed += (6 * drive - game.speed) * 5 * seconds;
    Place& player = game.player;
    player.x -= std::sin(game.heading * degree) * game.speed * seconds;
    player.z -= std::cos(game.heading * degree) * game.speed * seconds;
    for (double* along : {&player.x, &player.z}) *along = std::min(std::max(*along, 0.8 - yard), yard - 0.8);
    for (const Place pillar : pillars) {
        const double push = std::max(1.0, 1.1 / between(player, pillar));
        player = {pillar.x + (player.x - pillar.x) * push, pillar.z + (player.z - pillar.z) * push};
    }
    for (Place& coin : game.coins) collect(coin, 1);
    collect(game.gem, 10);
}

// ---- The world ----

const GLfloat haze[] = {0.93F, 0.7F, 0.58F, 1};

void drawBox(double x, double y, double z, double width, double height, double depth) {
    glPushMatrix();
    glTranslated(x, y, z);
    glScaled(width, height, depth);
    glutSolidCube(1);
    glPopMatrix();
}

void drawBall(double x, double y, double z, double radius) {
    glPushMatrix();
    glTranslated(x, y, z);
    glutSolidSphere(radius, 20, 12);
    glPopMatrix();
}

// A dome around the whole yard: haze at the horizon, and evening blue above.
void drawSky() {
    glDisable(GL_LIGHTING);
    glDisable(GL_FOG);
    for (int low = 0; low < 90; low += 6) {
        glBegin(GL_QUAD_STRIP);
        for (int around = 0; around <= 360; around += 20)
            for (const int up : {low + 6, low}) {
                const double blue = 1 - std::exp(-up / 16.0), level = 200 * std::cos(up * degree);
                glColor3d(haze[0] - 0.8 * blue, haze[1] - 0.48 * blue, haze[2] - 0.08 * blue);
                glVertex3d(level * std::sin(-around * degree), 200 * std::sin(up * degree),
                           level * std::cos(around * degree));
            }
        glEnd();
    }
    glEnable(GL_FOG);
    glEnable(GL_LIGHTING);
}

void drawYard() {
    glNormal3d(0, 1, 0);
    glBegin(GL_QUADS);
    for (int x = -9; x < 9; x += 2)
        for (int z = -9; z < 9; z += 2) {
            (x + z) % 4 == 0 ? glColor3d(0.7, 0.72, 0.75) : glColor3d(0.1, 0.17, 0.26);
            glVertex3d(x, 0, z);
            glVertex3d(x, 0, z + 2);
            glVertex3d(x + 2, 0, z + 2);
            glVertex3d(x + 2, 0, z);
        }
    glEnd();
    mirrors::rectangle(2 * yard, 2 * yard, 0.4);  // mirrors

    glColor3d(0.85, 0.74, 0.62);
    for (const double side : {-yard - 0.2, yard + 0.2}) {
        drawBox(side, 0.3, 0, 0.4, 0.6, 2 * yard + 0.8);
        drawBox(0, 0.3, side, 2 * yard, 0.6, 0.4);
    }
    for (const Place pillar : pillars) {
        drawBox(pillar.x, 1.7, pillar.z, 0.7, 3.4, 0.7);
        for (const double y : {0.15, 3.4}) drawBox(pillar.x, y, pillar.z, 1, 0.3, 1);
    }
    glColor3d(0.3, 0.5, 0.3);
    for (int x = -90; x <= 90; x += 18)  // in fields, for fog is worked out at the vertices
        for (int z = -90; z <= 90; z += 18)
            if (x != 0 || z != 0) drawBox(x, -0.6, z, 18, 1, 18);
    glColor3d(0.2, 0.4, 0.42);
    for (int tree = 0; tree < 40; ++tree) {
        const double range = 17 + tree * 7 % 23;
        glPushMatrix();
        glTranslated(range * std::sin(tree * 2.4), -0.1, range * std::cos(tree * 2.4));
        glRotated(-90, 1, 0, 0);
        glutSolidCone(1.8, 5 + tree % 4, 7, 1);
        glPopMatrix();
    }
}

void drawWall() {
    glColor3d(0.16, 0.24, 0.34);
    drawBox(0, 2.3, -yard, 15, 4.6, 0.2);
    glColor3d(1, 0.78, 0.3);
    for (const double x : {-7.3, 7.3}) drawBox(x, 2.3, -yard, 0.5, 4.6, 0.5);
    drawBox(0, 4.6, -yard, 15.1, 0.4, 0.5);
    mirrors::wall({0, 2.2, 0.1 - yard}, {0, 0, 1}, 14, 4.4, 0.85);  // mirrors
}

void drawPlayer() {
    glPushMatrix();
    glTranslated(game.player.x, 0.06 * std::sin(4 * now), game.player.z);
    glRotated(game.heading, 0, 1, 0);
    glRotated(-3 * game.speed, 1, 0, 0);
    glColor3d(0.95, 0.3, 0.2);
    drawBall(0, 0.6, 0, 0.45);
    glColor3d(0.95, 0.95, 1);
    drawBall(0, 1.2, 0, 0.3);
    for (const double x : {-0.52, 0.52}) drawBall(x, 0.65, 0, 0.13);
    glColor3d(0.05, 0.1, 0.2);
    drawBox(0, 1.24, -0.22, 0.4, 0.14, 0.18);
    glPopMatrix();
}

void drawPrize(Place place, bool isGem) {
    glPushMatrix();
    glTranslated(place.x, 0.9 + 0.12 * std::sin(3 * now + place.x), place.z);
    glRotated(120 * now + 20 * place.z, 0, 1, 0);
    const GLfloat glow[] = {0.55F, 0, 0.5F, 1}, none[] = {0, 0, 0, 1};
    if (isGem) {
        glMaterialfv(GL_FRONT, GL_EMISSION, glow);
        glColor3d(0.7, 0.1, 0.8);
        glScaled(0.55, 0.8, 0.55);
        glutSolidOctahedron();
        glMaterialfv(GL_FRONT, GL_EMISSION, none);
    } else {
        glColor3d(1, 0.8, 0.1);
        glutSolidTorus(0.11, 0.28, 10, 20);
    }
    glPopMatrix();
}

void drawWorld() {
    const GLfloat towardsTheSun[] = {0.5F, 0.8F, 0.6F, 0};
    glLightfv(GL_LIGHT0, GL_POSITION, towardsTheSun);
    drawSky();
    drawYard();
    drawWall();
    drawPlayer();
    for (const Place coin : game.coins) drawPrize(coin, false);
    // A mirror's view has its eye behind that mirror.
    if (mirrors::eye().z < -yard) drawPrize(game.gem, true);  // mirrors
}

// ---- The window ----

void drawText(int x, int y, const std::string& text) {
    for (const int shade : {0, 1}) {  // its shadow first
        glColor3d(shade, shade, shade);
        glRasterPos2i(x - shade, y - shade);
        for (const char letter : text) glutBitmapCharacter(GLUT_BITMAP_HELVETICA_18, letter);
    }
}

void drawScore(int width, int height) {
    glMatrixMode(GL_PROJECTION);
    glLoadIdentity();
    gluOrtho2D(0, width, height, 0);
    glMatrixMode(GL_MODELVIEW);
    glLoadIdentity();
    glPushAttrib(GL_ENABLE_BIT);
    glDisable(GL_LIGHTING);
    glDisable(GL_DEPTH_TEST);
    drawText(16, 30,
             "Score " + std::to_string(game.score) + "     Best " + std::to_string(best) + "     Time " +
                 std::to_string(int(std::ceil(game.secondsLeft))));
    if (!game.started) drawText(16, 56, "Arrow keys steer. The gem is worth ten coins, and shows only in the mirror.");
    if (game.secondsLeft == 0) drawText(16, 56, "Time is up. Press Space to play again.");
    glPopAttrib();
}

void display() {
    const int width = glutGet(GLUT_WINDOW_WIDTH), height = std::max(1, glutGet(GLUT_WINDOW_HEIGHT));
    glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
    glMatrixMode(GL_PROJECTION);
    glLoadIdentity();
    gluPerspective(55, double(width) / height, 0.3, 500);
    glMatrixMode(GL_MODELVIEW);
    glLoadIdentity();
    const Place at = game.player;
    const Place behind{std::sin(game.cameraHeading * degree), std::cos(game.cameraHeading * degree)};
    gluLookAt(at.x + 6 * behind.x, 3, std::max(at.z + 6 * behind.z, 0.7 - yard), at.x, 1.5, at.z, 0, 1, 0);

    mirrors::draw(drawWorld, reflections);  // mirrors
    drawScore(width, height);
    glutSwapBuffers();
}

void tick(int /*unused*/) {
    const double before = now;
    now = glutGet(GLUT_ELAPSED_TIME) / 1000.0;
    advance(std::min(now - before, 0.1));
    glutPostRedisplay();
    glutTimerFunc(15, tick, 0);
}

void pick(int entry) {
    if (entry == 0) reflections.enabled = !reflections.enabled;  // mirrors
    if (entry == 1) game = Game{};
}

void keyDown(unsigned char key, int /*x*/, int /*y*/) {
    keysDown.insert(key | 32);  // in lower case
    if (key == ' ' && game.secondsLeft == 0) game = Game{};
}

// Mesa's software driver paints a new menu at its old size, which leaves it black. Painting it again cures that.
void repaintMenu(int /*unused*/) {
#ifdef FREEGLUT
    glutPostWindowRedisplay(2);  // freeglut's menu is a window too; nothing is painted while it is closed
    glutTimerFunc(100, repaintMenu, 0);
#endif
}

int main(int argc, char** argv) {
    glutInitWindowSize(960, 540);
    glutInit(&argc, argv);
    glutInitDisplayMode(GLUT_RGB | GLUT_DOUBLE | GLUT_DEPTH | GLUT_STENCIL);  // mirrors
    glutCreateWindow("Ghost gem");
    glutDisplayFunc(display);
    glutTimerFunc(0, tick, 0);
    glutIgnoreKeyRepeat(1);
    glutKeyboardFunc(keyDown);
    glutKeyboardUpFunc([](unsigned char key, int, int) { keysDown.erase(key | 32); });
    glutSpecialFunc([](int key, int, int) { keysDown.insert(-key); });
    glutSpecialUpFunc([](int key, int, int) { keysDown.erase(-key); });

    glutCreateMenu(pick);
    glutAddMenuEntry("Reflections on or off", 0);  // mirrors
    glutAddMenuEntry("New game", 1);
    glutAttachMenu(GLUT_RIGHT_BUTTON);
    repaintMenu(0);

    const GLfloat skylight[] = {0.42F, 0.4F, 0.48F, 1}, sunlight[] = {0.75F, 0.65F, 0.52F, 1};
    glLightModelfv(GL_LIGHT_MODEL_AMBIENT, skylight);
    glLightfv(GL_LIGHT0, GL_DIFFUSE, sunlight);
    glClearColor(haze[0], haze[1], haze[2], 1);
    glFogfv(GL_FOG_COLOR, haze);
    glFogi(GL_FOG_MODE, GL_EXP2);
    glFogf(GL_FOG_DENSITY, 0.018F);
    for (const int feature : {GL_DEPTH_TEST, GL_LIGHT0, GL_COLOR_MATERIAL, GL_NORMALIZE, GL_CULL_FACE})
        glEnable(GLenum(feature));
    glutMainLoop();
}
