#include "plan/shadows.hpp"

#include "plan/surface_state.hpp"
#include "scene/rounding.hpp"

namespace mirrorlab {
namespace {

/// The part of a flat surface that a view sees.
struct Receiver {
    ObjectId object;
    Plane plane;       // facing the eye
    double tolerance;  // whatever is no higher than this lies in the plane, and casts nothing on it
    std::vector<Point3> outline;
};

/// The shadow matrix goes on the projection stack, so that the clip plane still meets the casters where they are.
Matrix shadowProjection(const View& view, const Plane& surface, Source light) {
    const Plane plane = surface * view.worldToView;
    const Source source = light * view.worldToView;
    Matrix projection = shadowMatrix(plane, source) * view.projection;
    // Some drivers need to invert the projection in order to clip. Depth is not wanted here, so z is free to keep the
    // height that the shadow matrix squashed, small enough never to reach the near or the far plane.
    const std::array height{plane.normal.x, plane.normal.y, plane.normal.z, plane.offset};
    for (std::size_t row = 0; row < 4; ++row) projection(row, 2) = 1e-4 * plane.heightOf(source) * height[row];
    return projection;
}

/// How large a caster's shadow may come out on the screen.
double shadowPixelsPerUnit(const Bounds& caster, const Receiver& receiver, Source light, double surfacePixelsPerUnit) {
    const double lightHeight = receiver.plane.heightOf(light);
    const double aboveCaster = lightHeight - caster.highestAbove(receiver.plane) * light.w;
    if (aboveCaster <= 0) return infinity;
    const double spread = lightHeight / aboveCaster, slant = length(light.seenFrom(caster.center())) / aboveCaster;
    return surfacePixelsPerUnit * spread * slant;
}

/// A caster may be out of view: what counts is whether it stands in the beam from the light to the part in view.
std::vector<VisibleObject> castersIn(const Frustum& beam, const Plane& above, const Frame& frame, Culler& culler) {
    std::vector<VisibleObject> casters = culler.objectsIn(beam);
    std::erase_if(casters, [&](VisibleObject caster) {
        const Material& material = *frame.objects()[caster.object].material;
        return !material.castsShadow || material.isSeeThrough() || liesBehind(frame.objects(), caster.object, above);
    });
    return casters;
}

Shadow shadowOf(std::size_t lightIndex, const Receiver& receiver, const Frame& frame, const View& view,
                Culler& culler) {
    const Source light = frame.scene->lights[lightIndex].source;
    const Plane above = receiver.plane.raised(receiver.tolerance);
    Frustum beam = beamThrough(receiver.outline, light);
    beam.planes.push_back(above);

    double nearestDepth = infinity;
    for (const Point3 corner : receiver.outline)
        nearestDepth = std::min(nearestDepth, view.eyePlane().heightOf(corner));
    const auto pixelsPerUnit = [&](const Bounds& caster) {
        return shadowPixelsPerUnit(caster, receiver, light, frame.focalLength() / nearestDepth);
    };
    const Viewpoint fromLight{light, beam, above, pixelsPerUnit, 0};

    Shadow shadow{{.ambient = false, .lights = 1ULL << lightIndex}, {}};
    Step step{StepKind::CastShadows, view.id, {}, shadow.light};
    step.shadow = {shadowProjection(view, receiver.plane, light), above, receiver.object};
    step.state.stencil = {.onPass = StencilOp::Zero, .writeMask = StencilLayout(frame.viewport.stencilBits).shadowBit};
    step.state.depth = noDepth;
    step.state.writeColor = false;
    step.state.clip = true;
    step.state.scissor = view.scissor;

    // The faces towards the light cast all of a closed solid's shadow, unless the lamp is inside it.
    const auto needsOnlyFront = [&](const Instance& caster) {
        const bool holdsLamp = light.isPoint() && caster.bounds.distanceTo(light.point()) == 0;
        return frame.settings.faceCulling && caster.mesh->closed && !caster.isDoubleSided() && !holdsLamp;
    };
    std::vector<Instance> casters = culler.instancesOf(castersIn(beam, above, frame, culler), fromLight);
    std::stable_partition(casters.begin(), casters.end(), needsOnlyFront);  // keeps equal states together
    for (const Instance& caster : casters) {
        step.state.cull = needsOnlyFront(caster) ? Cull::Back : Cull::None;
        step.state.frontFace = frontFaceUnder(caster.meshToWorld, view.worldToView);
        const Faces wanted = step.state.cull == Cull::Back ? Faces::Front : Faces::Both;
        append(shadow.casting, step,
               silhouetteOf(drawOf(frame, caster, culler.trianglesOf(caster, fromLight, wanted))));
    }
    return shadow;
}

}  // namespace

std::vector<Shadow> shadowsOn(const Draw& surface, const Frame& frame, const View& view, Culler& culler) {
    if (!frame.settings.shadows || frame.settings.shading == ShadingMode::Wireframe) return {};
    if (!surface.mesh->flat || surface.material.unlit || surface.triangles.count() == 0) return {};

    const Hierarchy& objects = frame.objects();
    const Plane plane = objects.planeOf(surface.object);
    const Receiver receiver{surface.object, plane.heightOf(view.eye) > 0 ? plane : plane.flipped(),
                            planeTolerance(frame, surface.object, view.eye),
                            view.frustum.clip(objects.hullOf(surface.object))};
    if (receiver.outline.size() < 3) return {};

    std::vector<Shadow> shadows;
    for (std::size_t i = 0; i < frame.scene->lights.size(); ++i) {
        const Light& light = frame.scene->lights[i];
        const bool litSideIsSeen =
            receiver.plane.heightOf(light.source) > (light.source.isPoint() ? receiver.tolerance : 1e-6);
        if (!light.castsShadows || !litSideIsSeen) continue;
        Shadow shadow = shadowOf(i, receiver, frame, view, culler);
        if (!shadow.casting.empty()) shadows.push_back(std::move(shadow));
    }
    return shadows;
}

void appendShadowed(Steps& steps, Step step, Draw surface, std::span<const Shadow> shadows, unsigned shadowBit) {
    if (shadows.empty()) return append(steps, std::move(step), std::move(surface));

    // 1. The surface, without those lights. It sets the shadow bit wherever it shows.
    step.state.stencil.reference |= shadowBit;
    step.state.stencil.testMask &= ~shadowBit;
    step.state.stencil.onPass = StencilOp::Replace;
    step.state.stencil.writeMask = shadowBit;
    for (const Shadow& shadow : shadows) step.lighting.lights &= ~shadow.light.lights;
    append(steps, step, surface);

    for (const Shadow& shadow : shadows) {
        if (&shadow != &shadows.front()) {  // the light before has used the bit up
            Step expect{StepKind::ExpectLight, step.view, step.state, shadow.light};
            expect.state.writeColor = false;
            // It must meet the very depths that the surface wrote, and a vertex shader's may differ.
            append(steps, expect, surface.material.shading == Shading::Phong ? surface : silhouetteOf(surface));
        }
        // 2. The casters clear the bit.
        steps.insert(steps.end(), shadow.casting.begin(), shadow.casting.end());

        // 3. The light is added where the bit is left, and clears it.
        Step add{StepKind::AddLight, step.view, step.state, shadow.light};
        add.state.stencil = {shadowBit, shadowBit, StencilOp::Zero, shadowBit};
        add.state.depth = noDepth;
        add.state.blend = Blend::Add;
        Draw lit = surface;  // the bit keeps a cut-out's holes, and its alpha would dim the light at their edges
        if (lit.material.isCutOut()) lit.material.alpha = Alpha::Ignore;
        append(steps, add, lit);
    }
}

}  // namespace mirrorlab
