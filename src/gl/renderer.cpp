#include "gl/renderer.hpp"

#include "gl/pipeline.hpp"
#include "gl/view_matrices.hpp"

namespace mirrorlab {
namespace {

/// A driver fills pixels only once it is flushed. Flushing now and then lets it do so while more triangles are sent.
/// Each flush is also one more sweep over the picture's memory, which a light frame does not repay.
constexpr std::size_t trianglesPerFlush = 12000;

void clear(Color color, unsigned stencil) {
    glClearColor(color.r, color.g, color.b, 1);
    glClearStencil(static_cast<GLint>(stencil));
    glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT | GL_STENCIL_BUFFER_BIT);
}

void drawLines(std::span<const Line> lines, const Viewport& viewport) {
    glLineWidth(viewport.height > 900 ? 2 : 1);
    glBegin(GL_LINES);
    for (const Line& line : lines) {
        glColor3f(line.color.r, line.color.g, line.color.b);
        glVertex3d(line.from.x, line.from.y, line.from.z);
        glVertex3d(line.to.x, line.to.y, line.to.z);
    }
    glEnd();
    glLineWidth(1);
}

bool metAPixel(const GlQuery& query) {
    GLuint samples = 0;
    glGetQueryObjectuiv(query.name(), GL_QUERY_RESULT, &samples);
    return samples > 0;
}

}  // namespace

void Renderer::execute(const FramePlan& plan, const Canvas& canvas, std::size_t stepCount) {
    canvas.beginDrawing();
    driver_.offers(hasDepthClamp(), "depth clamping");
    surfaces_.beginFrame();
    unflushedTriangles_ = 0;
    if (stepCount == 0) {  // before its first step, a frame's buffers would hold whatever came before
        applyState(plan.steps.front().state, nullptr);
        clear(black, 0);
    }

    const Step* previous = nullptr;
    for (const Step& step : std::span(plan.steps).first(std::min(stepCount, plan.steps.size()))) {
        applyState(step.state, previous != nullptr ? &previous->state : nullptr);
        if (previous == nullptr || step.view != previous->view || step.shadow || previous->shadow) loadView(plan, step);
        execute(plan, step);
        previous = &step;
    }
    meshes_.finish();
    surfaces_.applyPlain();
}

void Renderer::execute(const FramePlan& plan, const Step& step) {
    if (step.kind == StepKind::Clear) clear(plan.scene->background, step.state.stencil.reference);
    if (step.kind == StepKind::Lines) {
        surfaces_.applyPlain();
        drawLines(step.lines, plan.viewport);
    }
    if (step.kind == StepKind::Probe) return probe(plan, step);
    for (const Draw& draw : step.draws) {
        if (draw.probe && !metAPixel(probes_[*draw.probe])) continue;
        submit(plan, step, draw);

        unflushedTriangles_ += draw.triangleCount();
        if (unflushedTriangles_ < trianglesPerFlush || plan.statistics.triangles < 3 * trianglesPerFlush) continue;
        glFlush();
        unflushedTriangles_ = 0;
    }
}

void Renderer::probe(const FramePlan& plan, const Step& step) {
    if (probes_.size() < step.draws.size()) probes_.resize(step.draws.size());
    for (std::size_t i = 0; i < step.draws.size(); ++i) {
        glBeginQuery(GL_SAMPLES_PASSED, probes_[i].name());
        submit(plan, step, step.draws[i]);
        glEndQuery(GL_SAMPLES_PASSED);
    }
    glFlush();  // so that GL works out the answers while the near objects are sent
    unflushedTriangles_ = 0;
}

void Renderer::submit(const FramePlan& plan, const Step& step, const Draw& draw) {
    const Attributes attributes = surfaces_.apply(plan, step, draw);
    glPushMatrix();
    glMultMatrixd(draw.meshToWorld.elements.data());
    meshes_.submit(draw, attributes);
    glPopMatrix();
}

}  // namespace mirrorlab
