#include "gl/view_matrices.hpp"

#include "gl/gl.hpp"

namespace mirrorlab {
namespace {

/// The classroom's floor trick, once for each mirror on the way. GL applies the matrix given last first, so a vertex
/// goes into the mirror's frame, is flipped there, and comes back. For a floor both frames are the identity.
void multiplyReflections(const FramePlan& plan, const View& view) {
    if (view.level == 0) return;
    multiplyReflections(plan, plan.views[view.outer]);
    glMultMatrixd(view.mirrorToWorld.elements.data());
    glScalef(1, -1, 1);
    glMultMatrixd(inverse(view.mirrorToWorld).elements.data());
}

/// GL transforms a light by the modelview matrix of the moment.
void placeLights(const std::vector<Light>& lights) {
    for (GLenum i = 0; i < lights.size(); ++i) {
        const Float3 xyz = toFloats(lights[i].source.xyz);
        const std::array position{xyz[0], xyz[1], xyz[2], static_cast<GLfloat>(lights[i].source.w)};
        glLightfv(GL_LIGHT0 + i, GL_POSITION, position.data());
    }
}

/// So it does a clip plane, which is why one in world coordinates is given under the whole view's matrix.
void placeClipPlane(const Plane& plane) {
    const std::array equation{plane.normal.x, plane.normal.y, plane.normal.z, plane.offset};
    glClipPlane(GL_CLIP_PLANE0, equation.data());
}

}  // namespace

void loadView(const FramePlan& plan, const Step& step) {
    const View& view = plan.views[step.view];
    glMatrixMode(GL_PROJECTION);
    glLoadMatrixd((step.shadow ? step.shadow->projection : view.projection).elements.data());

    glMatrixMode(GL_MODELVIEW);
    glLoadMatrixd(plan.frame.camera.worldToView.elements.data());
    if (!plan.frame.settings.mirrorLights) placeLights(plan.frame.scene->lights);
    multiplyReflections(plan, view);
    if (plan.frame.settings.mirrorLights) placeLights(plan.frame.scene->lights);

    if (step.shadow)
        placeClipPlane(step.shadow->surface);
    else if (view.clipPlane)
        placeClipPlane(*view.clipPlane);
}

}  // namespace mirrorlab
