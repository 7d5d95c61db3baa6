#include "bench/limit.hpp"

#include <map>
#include <memory>
#include <unordered_set>
#include <utility>

namespace mirrorlab {
namespace {

/// The triangles of a frame are numbered from 1, in the order in which they are drawn.
using TriangleNumber = std::uint32_t;

std::vector<Index> indicesOf(const Draw& draw) {
    std::vector<Index> indices = draw.triangles.indices;
    for (const IndexRange range : draw.triangles.ranges)
        for (const Index index : draw.mesh->indicesIn(range)) indices.push_back(index);
    return indices;
}

Vertex inWorld(const Draw& draw, Index index) {
    const Vertex& vertex = draw.mesh->vertices[index];
    return {.position = toFloats(toPoint(vertex.position) * draw.meshToWorld),
            .normal = toFloats((Normal{toVector(vertex.normal)} * draw.meshToWorld).direction),
            .color = draw.material.vertexColors ? vertex.color : draw.material.color};
}

Draws asOneDraw(Mesh mesh, Material material) {
    const IndexRange all{0, static_cast<Index>(mesh.indices.size())};
    if (all.count == 0) return {};
    mesh.levels = {{all, {}, {}}};
    mesh.bounds = boundsOf(mesh.vertices);
    material.vertexColors = true;
    const auto shared = std::make_shared<const Mesh>(std::move(mesh));
    return {{.mesh = shared.get(),
             .material = material,
             .meshToWorld = {},
             .triangles = {.ranges = {all}},
             .ownMesh = shared}};
}

Color asColor(TriangleNumber number) {
    const auto byte = [&](unsigned shift) { return static_cast<float>((number >> shift) & 255U) / 255; };
    return {byte(0), byte(8), byte(16)};
}

/// Draws each triangle in the colour of its number, and reads the picture.
std::unordered_set<TriangleNumber> winnersOf(FramePlan plan, Renderer& renderer, const Canvas& canvas) {
    TriangleNumber number = 0;
    for (Step& step : plan.steps) {
        if (auto* clear = std::get_if<Clear>(&step.work)) clear->color = black;
        if (step.kind == StepKind::Blend || step.kind == StepKind::BlendAndSeal) step.state.writeColor = false;
        if (step.kind == StepKind::Reset) std::get<Draws>(step.work).front().material.color = black;
        if (step.kind != StepKind::Opaque) continue;

        Mesh numbered;
        for (const Draw& draw : step.draws())
            for (const Index index : indicesOf(draw)) {
                if (numbered.indices.size() % 3 == 0) ++number;
                numbered.indices.push_back(static_cast<Index>(numbered.vertices.size()));
                numbered.vertices.push_back(inWorld(draw, index));
                numbered.vertices.back().color = asColor(number);
            }
        step.work = asOneDraw(std::move(numbered), {.unlit = true});
    }
    renderer.execute(plan, canvas);

    std::unordered_set<TriangleNumber> winners;
    for (const Pixel pixel : canvas.readColor().pixels)
        winners.insert(static_cast<TriangleNumber>(pixel.r | pixel.g << 8 | pixel.b << 16));
    return winners;
}

}  // namespace

DrawFrame limitOf(const FramePlan& plan, Renderer& renderer, const Canvas& canvas) {
    const std::unordered_set<TriangleNumber> winners = winnersOf(plan, renderer, canvas);
    FramePlan least = plan;
    std::erase_if(least.steps, [](const Step& step) { return step.kind == StepKind::Probe; });
    TriangleNumber number = 0;
    for (Step& step : least.steps) {
        if (step.kind != StepKind::Opaque) continue;
        Mesh kept;
        for (const Draw& draw : step.draws()) {
            std::map<Index, Index> copies;  // neighbours go on sharing their vertices
            const std::vector<Index> indices = indicesOf(draw);
            for (std::size_t corner = 0; corner < indices.size(); ++corner) {
                if (corner % 3 == 0) ++number;
                if (!winners.contains(number)) continue;
                const auto [copy, isNew] =
                    copies.try_emplace(indices[corner], static_cast<Index>(kept.vertices.size()));
                if (isNew) kept.vertices.push_back(inWorld(draw, indices[corner]));
                kept.indices.push_back(copy->second);
            }
        }
        step.work = asOneDraw(std::move(kept), step.draws().front().material);
    }
    return [least = std::move(least), &renderer, &canvas] { renderer.execute(least, canvas); };
}

}  // namespace mirrorlab
