#include "plan/beams/beam_lighting.hpp"

#include <algorithm>
#include <memory>
#include <utility>

#include "plan/beams/beam_tree.hpp"
#include "plan/shadows/casting.hpp"
#include "plan/shadows/tiling.hpp"
#include "plan/surface_state.hpp"

namespace mirrorlab {
namespace {

/// OpenGL promises six clip planes. One is the view's and one is the beam's mirror, which leaves four for its sides.
std::vector<ConvexPolygon> quadrilateralsOf(std::span<const ConvexPolygon> pieces) {
    std::vector<ConvexPolygon> quadrilaterals;
    for (const ConvexPolygon& piece : pieces) {
        for (std::size_t i = 1; i + 1 < piece.size(); i += 2) {
            quadrilaterals.push_back({piece[0], piece[i], piece[i + 1]});
            if (i + 2 < piece.size()) quadrilaterals.back().push_back(piece[i + 2]);
        }
    }
    return quadrilaterals;
}

/// Opens a map that was cleared to darkness, by drawing the aperture into it at the farthest depth.
void appendAperture(Steps& steps, const Beam& beam, std::size_t tile, const ShadowMap& map) {
    const Vec3 corner = beam.aperture.front().front() - origin;  // small numbers suit single precision
    const auto mesh = std::make_shared<Mesh>();
    for (const ConvexPolygon& piece : beam.aperture) {
        const ConvexPolygon inMap = map.region.clip(piece);
        const auto first = static_cast<Index>(mesh->vertices.size());
        for (const Point3 point : inMap) mesh->vertices.push_back({toFloats(point - corner)});
        for (Index i = 2; i < inMap.size(); ++i)
            mesh->indices.insert(mesh->indices.end(), {first, first + i - 1, first + i});
    }
    mesh->levels = {{{0, static_cast<Index>(mesh->indices.size())}, {}, {}}};
    mesh->bounds = boundsOf(mesh->vertices);

    Step step{.kind = StepKind::OpenAperture, .intoTile = tile};
    step.state.writeColor = false;
    step.state.depth = {.test = DepthTest::Always, .farthest = true};
    step.state.scissor = insideRimOf(map);
    Draw draw = silhouetteOf(*mesh, translation(corner));
    draw.ownMesh = mesh;
    append(steps, std::move(step), std::move(draw));
}

/// No light comes from a hole in a mirror. So in the map, the holes cast shadows.
void appendHoles(Steps& steps, Draws holes, std::size_t tile, const ShadowMap& map) {
    Step step{.kind = StepKind::CastShadows, .intoTile = tile};
    step.state.writeColor = false;
    step.state.drawsHoles = true;
    step.state.scissor = insideRimOf(map);
    for (Draw& draw : holes) append(steps, step, std::move(draw));
}

class BeamPlanner {
public:
    BeamPlanner(const Frame& frame, std::span<const Beam> beams, std::span<const Patch> patches, Shadows& shadows,
                Culler& culler)
        : frame_(frame), objects_(frame.objects()), beams_(beams), shadows_(shadows), casting_(frame, culler) {
        for (const Patch& patch : patches) patchesOf_[patch.object].push_back(&patch);
    }

    void add(std::size_t number) {
        const Beam& beam = beams_[number];
        const Plane front = beam.frontPlane();
        const std::vector<VisibleObject> inBeam = objectsBetween(frame_, beam.frustum, {&front, 1});
        const std::vector<Patch> patches = patchesIn(beam, inBeam);
        if (patches.empty()) return;

        SeenBeam seen{{number, beam.image}};
        const std::vector<Leg> legs = legsOf(beam, inBeam);
        const std::vector<LightFace> faces = facesThrough(beam);
        const std::vector<ConvexPolygon> quadrilaterals = quadrilateralsOf(beam.aperture);
        constexpr std::size_t mostPasses = 3;
        // Clip planes can keep the light inside an aperture of a few corners. Shadows, holes or many corners need a
        // map.
        const bool needsMap =
            quadrilaterals.size() > mostPasses || !holesIn(beam).empty() || meetsCaster(legs, faces, patches);
        if (needsMap && frame_.viewport.capabilities.framebuffers) {
            addMaps(seen, legs, faces, patches);
        } else {
            for (const ConvexPolygon& sides : quadrilaterals)
                seen.parts.push_back({beamThrough(sides, beam.image.source)});
        }
        for (BeamPart& part : seen.parts) part.region.planes.push_back(front);

        for (std::size_t i = 0; i < patches.size(); ++i) {
            for (const Point3 point : patches[i].hull.points) seen.falls.add(point);
            const bool isNewObject = i == 0 || patches[i].object != patches[i - 1].object;
            if (isNewObject) lighting.beamsOnObject.emplace(patches[i].object, lighting.beams.size());
        }
        lighting.beams.push_back(std::move(seen));
    }

    BeamLighting lighting;

private:
    /// The parts of what is seen that the beam may fall on.
    std::vector<Patch> patchesIn(const Beam& beam, std::span<const VisibleObject> inBeam) const {
        std::vector<Patch> inside;
        for (const VisibleObject found : inBeam) {
            const auto seen = patchesOf_.find(found.object);
            if (seen == patchesOf_.end()) continue;
            for (const Patch* patch : seen->second) {
                const bool facesAway =
                    patch->face && objects_[found.object].mesh->flat && patch->face->heightOf(beam.image.source) <= 0;
                if (facesAway || liesOutside(patch->hull.points, beam.frustum)) continue;
                Patch part = *patch;
                if (!part.hull.isBox) part.hull.points = beam.frustum.clip(std::move(part.hull.points));
                if (part.hull.points.size() >= 3) inside.push_back(std::move(part));
            }
        }
        return inside;
    }

    static bool liesOutside(std::span<const Point3> points, const Frustum& frustum) {
        return std::any_of(frustum.planes.begin(), frustum.planes.end(), [&](const Plane& side) {
            return std::all_of(points.begin(), points.end(), [&](Point3 point) { return side.heightOf(point) < 0; });
        });
    }

    bool mayCross(ObjectId id, const Frustum& region) const {
        if (objects_[id].mesh->flat) return region.clip(objects_.hullOf(id)).size() >= 3;
        return !liesOutside(objects_.hullOf(id), region);
    }

    /// The straight parts of a beam's way, from the last one back to the light, each with what may block it. The planes
    /// around one leg's rays, flipped in the mirror where that leg starts, are the planes around the leg before it.
    std::vector<Leg> legsOf(const Beam& last, std::vector<VisibleObject> inBeam) const {
        const Light light = frame_.scene->light(last.light);
        const bool areTooMany = beams_.size() > frame_.budget.mostShadowedBeams;
        if (!drawsShadows(frame_) || !light.castsShadows || areTooMany) return {};

        std::vector<Leg> legs{{std::move(inBeam), last.image.source, last.frustum, {last.frontPlane()}}};
        std::vector<Plane> sides(last.frustum.planes.begin(), last.frustum.planes.end() - 1);
        for (const Beam* after = &last; after != nullptr; after = after->beforeAmong(beams_)) {
            const Beam* before = after->beforeAmong(beams_);
            for (Plane& side : sides) side = side * after->flip();
            Leg leg{{}, light.source, {sides}, {after->frontPlane()}, after->flip() * legs.back().toMap};
            if (before != nullptr) {
                leg.light = before->image.source;
                leg.mirrors.push_back(before->frontPlane());
            }
            leg.region.planes.insert(leg.region.planes.end(), leg.mirrors.begin(), leg.mirrors.end());
            leg.casters = objectsBetween(frame_, leg.region, leg.mirrors);
            legs.push_back(std::move(leg));
        }

        for (Leg& leg : legs) {
            std::erase_if(leg.casters, [&](VisibleObject found) {
                return !casts(light, objects_, found.object) || !mayCross(found.object, leg.region);
            });
        }
        return legs;
    }

    /// The mirrors on a beam's way that have holes, each flipped into line with the last leg.
    Draws holesIn(const Beam& last) const {
        Draws holes;
        Matrix toMap;
        for (const Beam* beam = &last; beam != nullptr; beam = beam->beforeAmong(beams_)) {
            const Object& mirror = objects_[beam->mirror];
            if (mirror.material->alpha != Alpha::Ignore && mirror.material->texture && frame_.settings.textures) {
                Draw whole = silhouetteOf(*mirror.mesh, objects_.meshToWorld(beam->mirror) * toMap);
                whole.material = *mirror.material;
                holes.push_back(overlayShapeOf(whole, black));
            }
            toMap = beam->flip() * toMap;
        }
        return holes;
    }

    /// The faces of the light's image, each narrowed to the rays that pass through the aperture.
    static std::vector<LightFace> facesThrough(const Beam& beam) {
        Bounds around;
        for (const ConvexPolygon& piece : beam.aperture)
            for (const Point3 corner : piece) around.add(corner);

        std::vector<LightFace> faces = facesOf(beam.image, around.center());
        for (LightFace& face : faces) {
            Bounds rays;
            for (const ConvexPolygon& piece : beam.aperture) rays.add(face.extentOf({piece}));
            // A little wider, so that the map draws the beam's edge, and not these planes.
            const Vec3 margin = rays.empty() ? Vec3{} : rays.size() * 0.01;
            face.rays = rays.empty() ? rays : commonRays(face.rays, {rays.low - margin, rays.high + margin});
        }
        std::erase_if(faces, [](const LightFace& face) { return face.rays.empty(); });
        return faces;
    }

    /// Whether anything casts a shadow in the beam. The last leg always holds a caster: the wall that the beam ends on.
    /// So there, a caster counts only if it shades something that is seen.
    bool meetsCaster(std::span<const Leg> legs, std::span<const LightFace> faces,
                     std::span<const Patch> patches) const {
        if (legs.empty()) return false;
        if (std::any_of(legs.begin() + 1, legs.end(), [](const Leg& leg) { return !leg.casters.empty(); })) return true;
        return std::any_of(faces.begin(), faces.end(), [&](const LightFace& face) {
            return !findShadowingBy(legs[0].casters, legs[0].light, face, patches, objects_).demands.empty();
        });
    }

    void addMaps(SeenBeam& seen, std::span<const Leg> legs, std::span<const LightFace> faces,
                 std::span<const Patch> patches) {
        const Beam& beam = beams_[seen.light.number];
        std::vector<Tile> whole;
        for (const LightFace& face : faces)
            whole.push_back({whole.size(), face.rays, demandsOfAll(patches, beam.image.source, face, objects_)});
        if (whole.empty()) return;

        for (const Tile& tile : tilesFor(std::move(whole), frame_)) {
            if (tile.demands.empty()) continue;
            // Its depths need only span what the beam falls on. A caster that is nearer is clamped to the nearest.
            const TexelGrid grid = texelGridFor(tile);
            Bounds extent = grid.rays;
            extent.low.z = tile.extent.low.z;
            extent.high.z = tile.extent.high.z;
            ShadowMap map = faces[tile.face].mapOf(extent, grid.width, grid.height);
            map.startsDark = true;

            const std::size_t number = shadows_.tiles.size();
            shadows_.tiles.push_back({beam.light, faces[tile.face].regionOf(tile.rays), map, seen.light.number});
            seen.parts.push_back({shadows_.tiles.back().region, number});
            shadows_.steps.push_back(clearMapStep(number, 0));
            appendAperture(shadows_.steps, beam, number, map);
            appendHoles(shadows_.steps, holesIn(beam), number, map);
            for (const Leg& leg : legs) casting_.append(shadows_.steps, number, map, leg);
        }
    }

    const Frame& frame_;
    const Hierarchy& objects_;
    std::span<const Beam> beams_;
    Shadows& shadows_;
    Casting casting_;
    std::unordered_map<ObjectId, std::vector<const Patch*>> patchesOf_;
};

}  // namespace

std::vector<const SeenBeam*> BeamLighting::beamsOn(const Instance& instance) const {
    std::vector<const SeenBeam*> found;
    if (beams.empty()) return found;
    const auto add = [&](ObjectId id) {
        const auto [first, end] = beamsOnObject.equal_range(id);
        for (auto entry = first; entry != end; ++entry) found.push_back(&beams[entry->second]);
    };
    add(instance.object);
    for (const ObjectId member : instance.members) add(member);
    std::sort(found.begin(), found.end());
    found.erase(std::unique(found.begin(), found.end()), found.end());
    return found;
}

BeamLighting planBeamLighting(const Frame& frame, std::span<const Beam> beams, std::span<const Patch> patches,
                              Shadows& shadows, Culler& culler) {
    if (beams.empty()) return {};
    BeamPlanner planner(frame, beams, patches, shadows, culler);
    for (std::size_t number = 0; number < beams.size(); ++number) planner.add(number);
    return std::move(planner.lighting);
}

}  // namespace mirrorlab
