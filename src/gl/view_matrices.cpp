#include "gl/view_matrices.hpp"

namespace mirrorlab {
namespace {

/// The classroom's floor trick, once for each mirror on the way. GL applies the matrix given last first, so a vertex
/// goes into the mirror's frame, is flipped there, and comes back. For a floor both frames are the identity.
void multiplyReflections(TranscribedGl& gl, const FramePlan& plan, const View& view) {
    if (view.level == 0) return;
    multiplyReflections(gl, plan, plan.views[view.outer]);
    const Matrix mirrorToWorld = frameOf(view.plane * fromAnchor(plan.frame));
    gl.glMultMatrixd(mirrorToWorld, "mirrorToWorld");
    gl.glScalef(1, -1, 1);
    gl.glMultMatrixd(inverse(mirrorToWorld), "worldToMirror");
}

Rgba homogeneous(Vec3 xyz, double w) {
    const Float3 floats = toFloats(xyz);
    return {floats[0], floats[1], floats[2], static_cast<GLfloat>(w)};
}

/// GL transforms a light by the modelview matrix of the moment.
void placeLights(TranscribedGl& gl, const Frame& frame, const Lighting& lighting) {
    for (GLenum i = 0; i < frame.scene->lights.size(); ++i) {
        const Light light = lighting.light(*frame.scene, i) * fromAnchor(frame);
        gl.glLightfv(GL_LIGHT0 + i, GL_POSITION, homogeneous(light.source.xyz, light.source.w));
        if (light.spot) gl.glLightfv(GL_LIGHT0 + i, GL_SPOT_DIRECTION, homogeneous(light.spot->axis, 0));
    }
}

/// GL transforms a clip plane by the modelview matrix of the moment too. So a plane in world coordinates is given after
/// the flips.
void placeClipPlane(TranscribedGl& gl, GLenum name, const Plane& inWorld, const Frame& frame) {
    const Plane plane = inWorld * fromAnchor(frame);
    gl.glClipPlane(name, {plane.normal.x, plane.normal.y, plane.normal.z, plane.offset});
}

void placeSides(TranscribedGl& gl, const Step& step, const Frame& frame) {
    for (GLenum i = 0; i < step.sides.size(); ++i) placeClipPlane(gl, GL_CLIP_PLANE1 + i, step.sides[i], frame);
}

}  // namespace

void loadView(TranscribedGl& gl, const FramePlan& plan, const Step& step) {
    const Frame& frame = plan.frame;
    const View& view = plan.views[step.view];
    gl.glMatrixMode(GL_PROJECTION);
    gl.glLoadMatrixd(view.projection, "projection");
    gl.glMatrixMode(GL_MODELVIEW);
    gl.glLoadMatrixd(inverse(fromAnchor(frame)) * frame.camera.worldToView, "worldToView");

    if (!frame.settings.mirrorLights) placeLights(gl, frame, step.lighting);
    multiplyReflections(gl, plan, view);
    if (frame.settings.mirrorLights) placeLights(gl, frame, step.lighting);
    if (view.clipPlane) placeClipPlane(gl, GL_CLIP_PLANE0, *view.clipPlane, frame);

    placeSides(gl, step, frame);
}

void loadLightsView(TranscribedGl& gl, const FramePlan& plan, const Step& step) {
    const Frame& frame = plan.frame;
    const ShadowMap& map = plan.mapOf(step.intoTile.value_or(0));
    gl.glMatrixMode(GL_PROJECTION);
    gl.glLoadMatrixd(map.projection, "lightProjection");
    gl.glMatrixMode(GL_MODELVIEW);
    gl.glLoadMatrixd(inverse(fromAnchor(frame)) * map.worldToLight, "worldToLight");
    placeSides(gl, step, frame);
}

}  // namespace mirrorlab
