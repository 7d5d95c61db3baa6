#pragma once

#include <limits>

#include "gl/canvas.hpp"
#include "gl/finishes/softener.hpp"
#include "gl/finishes/textured_overlays.hpp"
#include "gl/surfaces.hpp"

namespace mirrorlab {

/// Carries out frame plans in the current GL context. It decides nothing.
class Renderer {
public:
    static constexpr std::size_t allSteps = std::numeric_limits<std::size_t>::max();

    explicit Renderer(Driver& driver) : driver_(driver), surfaces_(driver, shadowTextures_), cubeMaps_(driver) {}

    /// Runs the first `stepCount` steps, and leaves the pipeline state of the last of them set.
    void execute(const FramePlan& plan, const Canvas& canvas, std::size_t stepCount = allSteps);

    /// Sets a step up from scratch, and returns the calls that took, as text. That may spoil the canvas's picture.
    std::vector<std::string> callsOf(const FramePlan& plan, const Canvas& canvas, std::size_t index);

    // As the last call of `execute` left them.
    Samples<float> readShadowMap(std::size_t tile) const { return shadowTextures_.read(tile); }
    Image readCubeMap(ObjectId object) const { return cubeMaps_.read(object); }

    /// Since it was made. A face is drawn only when what it shows has changed.
    std::size_t cubeFacesDrawn() const { return cubeFacesDrawn_; }
    std::set<ObjectId> objectsWithCubeMaps() const { return cubeMaps_.objects(); }
    /// The next frame draws all its cube maps anew.
    void forgetPictures() { cubeMaps_.forgetPictures(); }
    /// Frees the buffers and textures of the scenes drawn so far.
    void forgetScenes();

private:
    /// What a step's work is done with.
    struct Job {
        const FramePlan& plan;
        const Step& step;
        const Canvas& canvas;
    };

    void beginFrame(const FramePlan& plan);
    void beginStep(const Job& job, const Step* previous);
    void perform(const Job& job, const Clear& work);
    void perform(const Job& job, const Lines& lines);
    void perform(const Job& job, const Draws& draws);
    void perform(const Job& job, const CopyPixels& work);
    void perform(const Job& job, const TexturedOverlay& overlay);
    void perform(const Job& job, const Soften& work);
    void perform(const Job& job, const CubeMap& work);
    void perform(const Job& job, const Probes& probes);
    /// Whether its probe has met no pixel.
    bool isHidden(const Draw& draw) const;
    void submit(const Draw& draw, const Attributes& attributes);

    Driver& driver_;
    TranscribedGl gl_;
    MeshBuffers meshes_;
    ShadowTextures shadowTextures_;
    Surfaces surfaces_;
    CubeMaps cubeMaps_;
    TexturedOverlays overlays_{surfaces_.textures(), cubeMaps_};
    Softener softener_{driver_};
    std::vector<GlQuery> queries_;  // of this frame's last probes
    std::size_t cubeFacesDrawn_ = 0;
    Matrix fromAnchor_;
    std::size_t unflushedTriangles_ = 0;
    bool flushes_ = false;
};

}  // namespace mirrorlab
