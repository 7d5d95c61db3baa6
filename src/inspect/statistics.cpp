#include "inspect/statistics.hpp"

namespace mirrorlab {

Statistics statisticsOf(const FramePlan& plan) {
    Statistics counts{plan.culled, plan.views.size(), plan.viewsLeftOut};
    for (const View& view : plan.views)
        counts.deepestLevel = std::max(counts.deepestLevel, static_cast<std::size_t>(view.level));
    counts.beams = plan.beams.size();
    counts.beamsLeftOut = plan.beamsLeftOut;
    counts.cubeMapsLeftOut = plan.cubeMapsLeftOut;
    counts.steps = plan.steps.size();
    for (const Step& step : plan.steps) {
        if (const auto* cube = std::get_if<CubeMap>(&step.work)) {
            ++counts.cubeMaps;
            for (const FramePlan& face : *cube->faces) {
                const Statistics inside = statisticsOf(face);
                counts.drawCalls += inside.drawCalls;
                counts.triangles += inside.triangles;
            }
        }
        counts.drawCalls += step.draws().size();
        for (const Draw& draw : step.draws()) counts.triangles += draw.triangles.count();
    }
    return counts;
}

std::vector<Statistics::Entry> Statistics::entries() const {
    return {
        {"views", "the camera's view, and one for each mirror plane seen in a view", views},
        {"views_left_out", "mirrors drawn plain because the limit on views was reached", viewsLeftOut},
        {"deepest_level", "the most mirrors that any view is seen through", deepestLevel},
        {"cube_maps", "curved mirrors in sight, each with six frames of its own", cubeMaps},
        {"cube_maps_left_out", "curved mirrors that show only the sky because the limit on cube maps was reached",
         cubeMapsLeftOut},
        {"beams", "beams of light that mirrors throw", beams},
        {"beams_left_out", "beams not drawn because the limit on beams was reached", beamsLeftOut},
        {"objects_tested", "bounds tested against a view's frustum", objectsTested},
        {"objects_rejected", "objects not drawn, because they are outside a frustum or hidden", objectsRejected},
        {"triangles_outside", "triangles of the other objects that are outside the frustum", trianglesOutside},
        {"back_faces_rejected", "triangles that face away, and never reach GL", backFacesRejected},
        {"triangles_simplified", "triangles saved by levels of detail", trianglesSimplified},
        {"triangles", "triangles sent to GL", triangles},
        {"draw_calls", "calls that send them", drawCalls},
        {"steps", "steps in the frame's plan", steps},
    };
}

}  // namespace mirrorlab
