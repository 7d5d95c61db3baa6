#include "gl/renderer.hpp"

#include "gl/pipeline.hpp"
#include "gl/view_matrices.hpp"

namespace mirrorlab {
namespace {

/// A software renderer starts to fill pixels only when it is flushed. Flushing now and then lets its threads work while
/// more triangles are sent. But each flush costs a sweep over the picture's memory, so a light frame is not flushed.
constexpr std::size_t trianglesPerFlush = 12000;

void clear(TranscribedGl& gl, const Clear& work, unsigned stencil) {
    gl.glClearColor(work.color.r, work.color.g, work.color.b, 1);
    glClearDepth(work.depth);
    gl.glClearStencil(static_cast<GLint>(stencil));
    gl.glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT | GL_STENCIL_BUFFER_BIT);
    glClearDepth(1);
}

/// The planner has left out whatever the driver cannot do. This tells the user so, once for each feature.
void warnOfMissingFeatures(const Frame& frame, Driver& driver) {
    driver.offers(hasDepthClamp(), "depth clamping");
    const Capabilities& has = frame.viewport.capabilities;
    if (has == Capabilities{}) return;

    if (frame.settings.shadows || frame.scene->hasCurvedMirrors())
        driver.offers(has.framebuffers, "framebuffer objects for shadows and curved mirrors");

    Frame ideal = frame;
    ideal.viewport.capabilities = {};
    for (ObjectId id = 0; id < frame.objects().size(); ++id) {
        if (!frame.objects()[id].mesh) continue;
        const Material wanted = ideal.resolved(*frame.objects()[id].material);
        if (wanted.shading == Shading::Phong && !driver.hasRefusedShader)
            driver.offers(has.shaders, "GLSL 1.20 for Phong shading");
        if (wanted.chrome > 0 || wanted.normalMap || wanted.glows())
            driver.offers(has.combiners, "chrome, emission and bump mapping");
    }
}

void drawLines(std::span<const Line> lines, const Frame& frame) {
    const Point3 anchor = frame.anchor();
    glLineWidth(frame.viewport.height > 900 ? 2 : 1);
    glBegin(GL_LINES);
    for (const Line& line : lines) {
        glColor3f(line.color.r, line.color.g, line.color.b);
        for (const Point3 end : {line.from, line.to}) glVertex3fv(toFloats(end - anchor).data());
    }
    glEnd();
    glLineWidth(1);
}

}  // namespace

void Renderer::execute(const FramePlan& plan, const Canvas& canvas, std::size_t stepCount) {
    canvas.beginDrawing();
    beginFrame(plan);
    if (stepCount == 0) {  // before its first step, a frame's buffers would hold whatever came before
        applyState(gl_, plan.steps.front().state, nullptr);
        clear(gl_, {black}, 0);
    }

    const Step* previous = nullptr;
    for (const Step& step : std::span(plan.steps).first(std::min(stepCount, plan.steps.size()))) {
        const Job job{plan, step, canvas};
        beginStep(job, previous);
        std::visit([&](const auto& work) { perform(job, work); }, step.work);
        // These two kinds of work change GL's matrices or state, so the next step must set everything again.
        const bool disturbs = std::holds_alternative<Soften>(step.work) || std::holds_alternative<CubeMap>(step.work);
        previous = disturbs ? nullptr : &step;
    }
    meshes_.finish();
    queries_.clear();
    surfaces_.applyPlain();
    if (previous != nullptr && previous->intoTile) canvas.beginDrawing();
}

void Renderer::beginFrame(const FramePlan& plan) {
    warnOfMissingFeatures(plan.frame, driver_);
    meshes_.dropUnused();
    surfaces_.beginFrame(*plan.frame.scene);
    fromAnchor_ = fromAnchor(plan.frame);
    unflushedTriangles_ = 0;
    std::size_t triangles = 0;
    for (const Step& step : plan.steps)
        for (const Draw& draw : step.draws()) triangles += draw.triangles.count();
    flushes_ = triangles >= 3 * trianglesPerFlush;
}

void Renderer::beginStep(const Job& job, const Step* previous) {
    const auto& [plan, step, canvas] = job;
    applyState(gl_, step.state, previous != nullptr ? &previous->state : nullptr);
    const bool hasSameTarget = previous != nullptr && step.intoTile == previous->intoTile;
    if (step.intoTile) {
        const ShadowMap& map = plan.mapOf(*step.intoTile);
        if (!hasSameTarget) shadowTextures_.beginDrawing(*step.intoTile, map, plan.frame.settings.antialiasing);
        loadLightsView(gl_, plan, step);
        return;
    }
    if (!hasSameTarget) canvas.beginDrawing();
    if (!hasSameTarget || step.view != previous->view || step.sides != previous->sides ||
        step.lighting.beam != previous->lighting.beam)
        loadView(gl_, plan, step);
}

std::vector<std::string> Renderer::callsOf(const FramePlan& plan, const Canvas& canvas, std::size_t index) {
    const Step& step = plan.steps[index];
    std::vector<std::string> calls;
    canvas.beginDrawing();
    gl_.transcript = &calls;
    applyState(gl_, step.state, nullptr);
    if (const auto* work = std::get_if<Clear>(&step.work))
        perform({plan, step, canvas}, *work);
    else if (step.intoTile)
        loadLightsView(gl_, plan, step);
    else
        loadView(gl_, plan, step);
    if (step.draws().size() == 1 && step.state.writeColor && step.lighting.maps.empty()) {
        surfaces_.apply(gl_, plan, step, step.draws().front());
        surfaces_.applyPlain();
    }
    gl_.transcript = nullptr;
    return calls;
}

void Renderer::perform(const Job& job, const Clear& work) { clear(gl_, work, job.step.state.stencil.reference); }

void Renderer::perform(const Job& job, const Lines& lines) {
    surfaces_.applyPlain();
    drawLines(lines, job.plan.frame);
}

void Renderer::perform(const Job& job, const Draws& draws) {
    for (const Draw& draw : draws) {
        if (isHidden(draw)) continue;
        submit(draw, surfaces_.apply(gl_, job.plan, job.step, draw));

        unflushedTriangles_ += draw.triangles.count();
        if (!flushes_ || unflushedTriangles_ < trianglesPerFlush) continue;
        glFlush();
        unflushedTriangles_ = 0;
    }
}

void Renderer::perform(const Job& job, const CopyPixels& work) {
    surfaces_.applyPlain();
    overlays_.copyPixels(work, job.step.state.scissor.value_or(Rect{}), job.canvas);
}

void Renderer::perform(const Job& job, const TexturedOverlay& overlay) {
    surfaces_.applyPlain();
    overlays_.enable(overlay, job.plan, job.plan.views[job.step.view]);
    const Material& material = overlay.shape.material;
    glColor4fv(rgba(material.color, material.opacity).data());
    submit(overlay.shape, {.normal = !overlay.shape.mesh->flat, .uvOnLastUnit = material.texture != nullptr});
    disableTextureUnits(textureUnits);
}

void Renderer::perform(const Job& job, const Soften& work) {
    if (!job.step.state.writeColor || driver_.hasRefusedShader) return;
    if (!driver_.offers(driver_.shaders && job.canvas.isInMemory(),
                        "shaders or framebuffer objects for blur and ripple"))
        return;
    surfaces_.applyPlain();
    softener_.soften(work, job.plan, job.plan.views[job.step.view], job.canvas);
}

void Renderer::perform(const Job& job, const CubeMap& work) {
    surfaces_.applyPlain();
    cubeFacesDrawn_ +=
        cubeMaps_.update(work, [&](const FramePlan& face, const Canvas& canvas) { execute(face, canvas); });
    beginFrame(job.plan);
    job.canvas.beginDrawing();
}

void Renderer::perform(const Job& job, const Probes& probes) {
    queries_.resize(probes.boxes.size());
    for (std::size_t i = 0; i < probes.boxes.size(); ++i) {
        const Attributes attributes = surfaces_.apply(gl_, job.plan, job.step, probes.boxes[i]);
        glBeginQuery(GL_SAMPLES_PASSED, queries_[i].name());
        submit(probes.boxes[i], attributes);
        glEndQuery(GL_SAMPLES_PASSED);
    }
    glFlush();  // so that GL works out the answers while the near objects are sent
    unflushedTriangles_ = 0;
}

bool Renderer::isHidden(const Draw& draw) const {
    if (!draw.probe || *draw.probe >= queries_.size()) return false;  // a tool may leave the probes out of its plan
    GLuint samples = 0;
    glGetQueryObjectuiv(queries_[*draw.probe].name(), GL_QUERY_RESULT, &samples);
    return samples == 0;
}

void Renderer::forgetScenes() {
    meshes_.clear();
    surfaces_.clear();
    shadowTextures_.clear();
    cubeMaps_.clear();
    overlays_.clear();
    softener_.clear();
}

void Renderer::submit(const Draw& draw, const Attributes& attributes) {
    glPushMatrix();
    glMultMatrixd((draw.meshToWorld * fromAnchor_).elements.data());
    meshes_.submit(draw, attributes);
    glPopMatrix();
}

}  // namespace mirrorlab
