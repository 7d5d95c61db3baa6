#include "gl/view_matrices.hpp"

namespace mirrorlab {
namespace {

/// The classroom's floor trick, once for each mirror on the way. GL applies the matrix given last first, so a vertex
/// goes into the mirror's frame, is flipped there, and comes back. For a floor both frames are the identity.
void multiplyReflections(TranscribedGl& gl, const FramePlan& plan, const View& view) {
    if (view.level == 0) return;
    multiplyReflections(gl, plan, plan.views[view.outer]);
    const Matrix mirrorToWorld = frameOf(view.mirrorPlane() * fromAnchor(plan.frame));
    gl.glMultMatrixd(mirrorToWorld, "mirrorToWorld");
    gl.glScalef(1, -1, 1);
    gl.glMultMatrixd(inverse(mirrorToWorld), "worldToMirror");
}

/// GL transforms a light by the modelview matrix of the moment.
void placeLights(TranscribedGl& gl, const Frame& frame) {
    const std::vector<Light>& lights = frame.scene->lights;
    for (GLenum i = 0; i < lights.size(); ++i) {
        const Float3 xyz = toFloats((lights[i].source * fromAnchor(frame)).xyz);
        const std::array position{xyz[0], xyz[1], xyz[2], static_cast<GLfloat>(lights[i].source.w)};
        gl.glLightfv(GL_LIGHT0 + i, GL_POSITION, position);
    }
}

/// So it does a clip plane, which is why one in world coordinates is given under the whole view's matrix.
void placeClipPlane(TranscribedGl& gl, const Plane& plane) {
    const std::array equation{plane.normal.x, plane.normal.y, plane.normal.z, plane.offset};
    gl.glClipPlane(GL_CLIP_PLANE0, equation);
}

}  // namespace

void loadView(TranscribedGl& gl, const FramePlan& plan, const Step& step) {
    const View& view = plan.views[step.view];
    gl.glMatrixMode(GL_PROJECTION);
    gl.glLoadMatrixd(step.shadow ? step.shadow->projection : view.projection,
                     step.shadow ? "shadowProjection" : "projection");

    gl.glMatrixMode(GL_MODELVIEW);
    gl.glLoadMatrixd(inverse(fromAnchor(plan.frame)) * plan.frame.camera.worldToView, "worldToView");
    if (!plan.frame.settings.mirrorLights) placeLights(gl, plan.frame);
    multiplyReflections(gl, plan, view);
    if (plan.frame.settings.mirrorLights) placeLights(gl, plan.frame);

    if (step.shadow)
        placeClipPlane(gl, step.shadow->surface * fromAnchor(plan.frame));
    else if (view.clipPlane)
        placeClipPlane(gl, *view.clipPlane * fromAnchor(plan.frame));
}

}  // namespace mirrorlab
