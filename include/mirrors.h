/* mirrors.h: the calls of mirrors.hpp, for a program in C. It is part of mirrorlab (MIT licence).
 * Copy mirrors.h, mirrors_c.cpp and mirrors.hpp, and add mirrors_c.cpp to your build:
 *
 *     gcc game.c mirrors_c.cpp -o game -lglut -lGLU -lGL -lstdc++ -lm
 *
 * mirrors::draw is mirrorsDraw here, and so on. The first part of mirrors.hpp says what each call does.
 */
#ifndef MIRRORS_H
#define MIRRORS_H

#ifdef __cplusplus
extern "C" {
#endif

/* NOLINTBEGIN(modernize-use-using): C has only typedef */
typedef struct MirrorsPoint {
    double x, y, z;
} MirrorsPoint;

/* Start from the defaults: MirrorsOptions reflections = MIRRORS_DEFAULTS; */
typedef struct MirrorsOptions {
    int bounces;
    int maxViews;
    void (*transparent)(void);
    void (*sky)(void);
    int enabled;
    int checks;
    int usesStencil;
    int zIsUp;
} MirrorsOptions;

#define MIRRORS_DEFAULTS \
    { 2, 32, 0, 0, 1, 1, 0, 0 }

typedef struct MirrorsResult {
    int views;
    const char* problem; /* "" unless something is wrong; it lasts until the next mirrorsDraw */
} MirrorsResult;
/* NOLINTEND(modernize-use-using) */

/* `options` may be NULL, for the defaults. */
MirrorsResult mirrorsDraw(void (*drawWorld)(void), const MirrorsOptions* options);

void mirrorsRectangle(double sizeX, double sizeZ, double reflectivity);
void mirrorsDisc(double radius, double reflectivity);
void mirrorsWall(MirrorsPoint centre, MirrorsPoint facing, double width, double height, double reflectivity);
void mirrorsPolygon(const MirrorsPoint* corners, int cornerCount, double reflectivity);

int mirrorsLevel(void);
MirrorsPoint mirrorsEye(void);
int mirrorsSees(MirrorsPoint centre, double radius);
void mirrorsFaceEye(void);
void mirrorsFaceEyeUpright(void);
void mirrorsFrontFace(unsigned winding);

#ifdef __cplusplus
}
#endif

#endif
