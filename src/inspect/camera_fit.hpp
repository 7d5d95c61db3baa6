// Places a camera so that some points show in one part of its picture.
#pragma once

#include <span>

#include "scene/frame.hpp"

namespace mirrorlab {

/// A part of a picture, in shares of its width and height, from the top left.
struct PictureArea {
    double left = 0;
    double top = 0;
    double right = 1;
    double bottom = 1;
};

/// What a camera outside the scene is to show, and where.
struct Subject {
    std::vector<Point3> points;
    PictureArea area;
    double aspect = 1;  // of the whole picture
    Vec3 away;          // from the points towards a good place for the camera
};

/// The nearest camera in the direction `away` that has all the points in the area, with a little room around them.
Camera cameraShowing(const Subject& subject, Vec3 away);
inline Camera cameraShowing(const Subject& subject) { return cameraShowing(subject, subject.away); }

/// Whether all the points are in the area.
bool shows(const Camera& camera, const Subject& subject);

}  // namespace mirrorlab
