#pragma once

#include <limits>

#include "gl/canvas.hpp"
#include "gl/surfaces.hpp"

namespace mirrorlab {

/// Carries out frame plans in the current GL context. It decides nothing.
class Renderer {
public:
    static constexpr std::size_t allSteps = std::numeric_limits<std::size_t>::max();

    explicit Renderer(Driver& driver) : driver_(driver), surfaces_(driver, shadowTextures_) {}

    /// Runs the first `stepCount` steps, and leaves the pipeline state of the last of them set.
    void execute(const FramePlan& plan, const Canvas& canvas, std::size_t stepCount = allSteps);

    /// Sets a step up from scratch, and returns the calls that took, as text. That may spoil the canvas's picture.
    std::vector<std::string> callsOf(const FramePlan& plan, const Canvas& canvas, std::size_t index);

    /// As the last call of `execute` left it.
    Samples<float> readShadowMap(std::size_t tile) const { return shadowTextures_.read(tile); }

    /// Frees the buffers and textures of the scenes drawn so far.
    void forgetScenes() {
        meshes_.clear();
        surfaces_.clear();
        shadowTextures_.clear();
    }

private:
    void beginStep(const FramePlan& plan, const Step& step, const Step* previous, const Canvas& canvas);
    void perform(const FramePlan& plan, const Step& step, const Clear& work);
    void perform(const FramePlan& plan, const Step& step, const Lines& lines);
    void perform(const FramePlan& plan, const Step& step, const Draws& draws);
    void perform(const FramePlan& plan, const Step& step, const Probes& probes);
    void submit(const FramePlan& plan, const Step& step, const Draw& draw);

    Driver& driver_;
    TranscribedGl gl_;
    MeshBuffers meshes_;
    ShadowTextures shadowTextures_;
    Surfaces surfaces_;
    std::vector<GlQuery> probes_;
    Matrix fromAnchor_;
    std::size_t unflushedTriangles_ = 0;
    bool flushes_ = false;
};

}  // namespace mirrorlab
