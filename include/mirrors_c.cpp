// Passes each call of mirrors.h on to mirrors.hpp. It is part of mirrorlab (MIT licence).
#include "mirrors.h"
#include "mirrors.hpp"

namespace {

mirrors::Point fromC(MirrorsPoint point) { return {point.x, point.y, point.z}; }

mirrors::Options fromC(const MirrorsOptions* options) {
    if (options == nullptr) return {};
    mirrors::Options converted;
    converted.bounces = options->bounces;
    converted.maxViews = options->maxViews;
    converted.transparent = options->transparent;
    converted.sky = options->sky;
    converted.enabled = options->enabled != 0;
    converted.checks = options->checks != 0;
    converted.usesStencil = options->usesStencil != 0;
    converted.zIsUp = options->zIsUp != 0;
    return converted;
}

}  // namespace

MirrorsResult mirrorsDraw(void (*drawWorld)(), const MirrorsOptions* options) {
    static mirrors::Result last;  // it keeps the text alive
    last = mirrors::draw(drawWorld, fromC(options));
    return {last.views, last.problem.c_str()};
}

void mirrorsRectangle(double sizeX, double sizeZ, double reflectivity) {
    mirrors::rectangle(sizeX, sizeZ, reflectivity);
}

void mirrorsDisc(double radius, double reflectivity) { mirrors::disc(radius, reflectivity); }

void mirrorsWall(MirrorsPoint centre, MirrorsPoint facing, double width, double height, double reflectivity) {
    mirrors::wall(fromC(centre), fromC(facing), width, height, reflectivity);
}

void mirrorsPolygon(const MirrorsPoint* corners, int cornerCount, double reflectivity) {
    std::vector<mirrors::Point> outline(static_cast<std::size_t>(std::max(cornerCount, 0)));
    for (std::size_t i = 0; i < outline.size(); ++i) outline[i] = fromC(corners[i]);
    mirrors::polygon(outline, reflectivity);
}

int mirrorsLevel() { return mirrors::level(); }

MirrorsPoint mirrorsEye() {
    const mirrors::Point eye = mirrors::eye();
    return {eye.x, eye.y, eye.z};
}

int mirrorsSees(MirrorsPoint centre, double radius) { return mirrors::sees(fromC(centre), radius) ? 1 : 0; }

void mirrorsFaceEye() { mirrors::faceEye(); }

void mirrorsFaceEyeUpright() { mirrors::faceEyeUpright(); }

void mirrorsFrontFace(unsigned winding) { mirrors::frontFace(winding); }
