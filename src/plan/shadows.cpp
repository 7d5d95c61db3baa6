#include "plan/shadows.hpp"

#include "plan/rounding.hpp"
#include "plan/step_list.hpp"
#include "plan/view_tree.hpp"

namespace mirrorlab {
namespace {

/// The part of a flat surface that a view sees.
struct Receiver {
    ObjectId object;
    Plane plane;  // facing the eye
    double tolerance;
    std::vector<Point3> outline;
};

/// The steps that cast one light's shadows.
struct Casting {
    std::size_t light;
    std::vector<std::pair<Step, Draw>> draws;
};

bool takesShadows(const FramePlan& plan, const Draw& draw) {
    return plan.settings.shadows && plan.settings.shading != ShadingMode::Wireframe && draw.mesh->flat &&
           !draw.material->unlit && draw.triangleCount() > 0;
}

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

Casting planCasting(FramePlan& plan, const View& view, const Receiver& receiver, std::size_t lightIndex) {
    const Hierarchy& objects = plan.scene->objects;
    const Source light = plan.scene->lights[lightIndex].source;
    const Plane above = receiver.plane.raised(receiver.tolerance);

    // A caster may be out of view: what counts is whether it stands between the light and the part in view.
    Frustum beam = beamThrough(receiver.outline, light);
    beam.planes.push_back(above);
    std::vector<VisibleObject> casters = objectsIn(beam, plan);
    std::erase_if(casters, [&](VisibleObject caster) {
        const Material& material = *objects[caster.object].material;
        return !material.castsShadow || material.isSeeThrough() || liesBehind(objects, caster.object, above);
    });

    double nearestDepth = infinity;
    for (const Point3 corner : receiver.outline)
        nearestDepth = std::min(nearestDepth, view.eyePlane().heightOf(corner));
    const auto pixelsPerUnit = [&](const Bounds& caster) {
        return shadowPixelsPerUnit(caster, receiver, light, plan.focalLength() / nearestDepth);
    };
    const Viewpoint viewpoint{light, beam, above, pixelsPerUnit, 0};

    Step step{StepKind::CastShadows, view.id};
    step.state.stencil = {0, 0, StencilOp::Zero, plan.stencilLayout().shadowBit};
    step.state.depth = noDepth;
    step.state.writeColor = false;
    step.state.clip = true;
    step.state.scissor = view.scissor;
    step.lighting = {false, 1ULL << lightIndex};
    step.shadow = {shadowProjection(view, receiver.plane, light), above, receiver.object};

    Casting casting{lightIndex, {}};
    for (const Instance& instance : instancesOf(plan, casters, viewpoint)) {
        // The faces towards the light cast all of a closed solid's shadow, unless the lamp is inside it.
        const bool holdsLamp = light.isPoint() && instance.bounds.distanceTo(light.point()) == 0;
        const bool culls = plan.settings.faceCulling && !instance.isDoubleSided() && !holdsLamp;
        step.state.cull = culls ? Cull::Back : Cull::None;
        step.state.frontFace =
            view.isMirrored() != instance.isInsideOut() ? Winding::Clockwise : Winding::Anticlockwise;
        Draw draw = chooseTriangles(plan, instance, viewpoint, culls ? Faces::Front : Faces::Both);
        if (draw.triangleCount() > 0) casting.draws.emplace_back(step, std::move(draw));
    }
    std::stable_partition(casting.draws.begin(), casting.draws.end(),
                          [](const auto& entry) { return entry.first.state.cull == Cull::Back; });
    return casting;
}

std::vector<Casting> castingsOn(FramePlan& plan, const View& view, const Draw& draw) {
    const Hierarchy& objects = plan.scene->objects;
    const Plane plane = objects.planeOf(draw.object);
    const Receiver receiver{draw.object, plane.heightOf(view.eye) > 0 ? plane : plane.flipped(),
                            planeTolerance(objects, draw.object, view.eye),
                            view.frustum.clip(objects.hullOf(draw.object))};
    std::vector<Casting> castings;
    if (receiver.outline.size() < 3) return castings;
    for (std::size_t i = 0; i < plan.scene->lights.size(); ++i) {
        const Light& light = plan.scene->lights[i];
        const double least = light.source.isPoint() ? receiver.tolerance : 1e-6;
        if (!light.castsShadows || receiver.plane.heightOf(light.source) <= least) continue;
        Casting casting = planCasting(plan, view, receiver, i);
        if (!casting.draws.empty()) castings.push_back(std::move(casting));
    }
    return castings;
}

}  // namespace

void addShadowedDraw(FramePlan& plan, Step step, Draw draw) {
    std::vector<Casting> castings;
    if (takesShadows(plan, draw)) castings = castingsOn(plan, plan.views[step.view], draw);
    if (castings.empty()) return addDraw(plan, std::move(step), std::move(draw));

    const unsigned shadowBit = plan.stencilLayout().shadowBit;
    step.state.stencil.reference |= shadowBit;
    step.state.stencil.testMask &= ~shadowBit;
    step.state.stencil.onPass = StencilOp::Replace;
    step.state.stencil.writeMask = shadowBit;
    for (const Casting& casting : castings) step.lighting.lights.reset(casting.light);
    addDraw(plan, step, draw);  // which also sets the bit for the first light

    for (Casting& casting : castings) {
        const Lighting thisLight{false, 1ULL << casting.light};
        if (&casting != &castings.front()) {
            Step expect{StepKind::ExpectLight, step.view, step.state, thisLight};
            expect.state.writeColor = false;
            addDraw(plan, expect, draw);
        }
        for (auto& [cast, caster] : casting.draws) addDraw(plan, std::move(cast), std::move(caster));

        Step add{StepKind::AddLight, step.view, step.state, thisLight};
        add.state.stencil = {shadowBit, shadowBit, StencilOp::Zero, shadowBit};
        add.state.depth = noDepth;
        add.state.blend = Blend::Add;
        addDraw(plan, add, draw);
    }
}

}  // namespace mirrorlab
