#include "gl/surfaces.hpp"

#include "gl/anisotropy.hpp"

namespace mirrorlab {
namespace {

/// All but its place, which depends on the view.
void describeLight(GLenum i, const Light& light) {
    glLightfv(GL_LIGHT0 + i, GL_DIFFUSE, rgba(light.color).data());
    glLightfv(GL_LIGHT0 + i, GL_SPECULAR, rgba(light.color).data());
    glLightf(GL_LIGHT0 + i, GL_SPOT_CUTOFF, light.spot ? static_cast<float>(light.spot->halfAngle.value) : 180);
    glLightf(GL_LIGHT0 + i, GL_SPOT_EXPONENT, light.spot ? static_cast<float>(light.spot->focus) : 0);
    glLightf(GL_LIGHT0 + i, GL_QUADRATIC_ATTENUATION, static_cast<float>(1 / (light.falloff * light.falloff)));
}

void applyLights(const Scene& scene, const Lighting& lighting) {
    if (!scene.lights.empty()) describeLight(0, lighting.light(scene, 0));  // a beam borrows it
    glLightModelfv(GL_LIGHT_MODEL_AMBIENT, rgba(lighting.ambient ? scene.ambient : black).data());
    for (GLenum i = 0; i < maxLights; ++i) setEnabled(GL_LIGHT0 + i, i < scene.lights.size() && lighting.lights[i]);
}

/// A texture would tint the highlight, so GL is told to add the highlight afterwards. But a cut-out gets its shadow
/// from a texture unit, and a highlight that was added after that would shine in the shadow.
bool highlightComesLast(const Material& material, bool isShadowed) {
    return material.specular != black && !(isShadowed && material.isCutOut());
}

void applyHighlights(const Material& material, bool isShadowed) {
    const bool shiny = material.specular != black;
    glMaterialfv(GL_FRONT_AND_BACK, GL_SPECULAR, rgba(material.specular).data());
    glMaterialf(GL_FRONT_AND_BACK, GL_SHININESS, material.shininess);
    glLightModeli(GL_LIGHT_MODEL_LOCAL_VIEWER, shiny ? GL_TRUE : GL_FALSE);
    const bool comesLast = highlightComesLast(material, isShadowed);
    glLightModeli(GL_LIGHT_MODEL_COLOR_CONTROL, comesLast ? GL_SEPARATE_SPECULAR_COLOR : GL_SINGLE_COLOR);
}

/// How many texture units, counted from the first, a material may switch on.
GLenum unitsNeeded(const Material& material, bool isShadowed) {
    if (material.glows() || isShadowed) return textureUnits;
    if (material.chrome > 0) return 2;
    return material.texture ? 1 : 0;
}

/// The light where GL has it. With `mirror_lights` off, it has not been flipped with the scene.
Light lightAsPlaced(const Frame& frame, const View& view, const Lighting& lighting, std::size_t number) {
    const Light light = lighting.light(*frame.scene, number);
    return frame.settings.mirrorLights ? light : light * (frame.camera.worldToView * inverse(view.worldToView));
}

SurfaceProgram::LightKind kindOf(const Light& light) {
    using Kind = SurfaceProgram::LightKind;
    if (!light.source.isPoint()) return Kind::Sun;
    return light.spot ? Kind::Spot : Kind::Lamp;
}

SurfaceProgram::Options optionsFor(const FramePlan& plan, const Step& step, const Material& material) {
    SurfaceProgram::Options options{.textured = material.texture != nullptr,
                                    .textureAlpha = material.alpha != Alpha::Ignore,
                                    .bothSides = step.state.lightBothSides,
                                    .emissionMap = material.emissionMap != nullptr,
                                    .normalMap = material.normalMap != nullptr,
                                    .chrome = material.chrome > 0,
                                    .addsEnvironment = material.chrome > 0 && step.lighting.ambient,
                                    .shiny = material.specular != black,
                                    .foggy = step.state.fog.has_value()};
    if (const auto& beam = step.lighting.beam) {
        options.lights.push_back({0, kindOf(beam->image), step.lighting.maps.size()});
        return options;
    }
    const std::vector<Light>& lights = plan.frame.scene->lights;
    for (std::size_t i = 0; i < lights.size(); ++i) {
        const auto maps = std::count_if(step.lighting.maps.begin(), step.lighting.maps.end(),
                                        [&](std::size_t tile) { return plan.shadowTiles[tile].light == i; });
        if (step.lighting.lights[i]) options.lights.push_back({i, kindOf(lights[i]), static_cast<std::size_t>(maps)});
    }
    return options;
}

}  // namespace

void Surfaces::beginFrame(const Scene& scene) {
    for (GLenum i = 0; i < scene.lights.size(); ++i) describeLight(i, scene.lights[i]);
    glHint(GL_FOG_HINT, GL_NICEST);
    if (GLEW_ARB_seamless_cube_map != GL_FALSE) glEnable(GL_TEXTURE_CUBE_MAP_SEAMLESS);
    glEnable(GL_NORMALIZE);
    glEnable(GL_COLOR_MATERIAL);
    shadingState_.reset();
    textures_.dropUnused();
    tangents_.dropUnused();
}

Attributes Surfaces::apply(TranscribedGl& gl, const FramePlan& plan, const Step& step, const Draw& draw) {
    Material material = draw.material;
    if (material.texture && driver_.isLlvmpipe && !anisotropySuitsLlvmpipe(draw, plan.views[step.view], plan.frame))
        material.sampler.anisotropy = 1;
    if (!step.lighting.ambient) {  // the glow came with the ambient light
        material.emission = black;
        material.emissionMap.reset();
    }
    if (material.isCutOut())
        glAlphaFunc(step.state.drawsHoles ? GL_LESS : GL_GEQUAL, material.cutoff * material.opacity);
    const Color color = material.color;

    if (material.needsDot3()) return applyBump(plan, step, draw, material);

    // The colour is set by glColor for every draw. It is left out here, so that a new colour is no new state.
    material.color = white;
    material.opacity = 1;
    ShadingState wanted{material, step.lighting, material.chrome > 0 ? step.view : 0, step.state.lightBothSides,
                        step.state.fog.has_value()};
    if (wanted != shadingState_) {
        setUp(plan, step, material);
        shadingState_ = std::move(wanted);
    }
    loadLookups(plan, step, draw);
    gl.glColor4f(color.r, color.g, color.b, draw.material.opacity);
    colors_.clear();
    if (material.vertexColors && draw.material.opacity < 1)  // glColor does not reach a mesh's own colours
        for (const Vertex& vertex : draw.mesh->vertices)
            colors_.push_back(rgba(vertex.color, vertex.alpha * draw.material.opacity));
    Attributes attributes{.normal = !material.unlit || material.chrome > 0,
                          .uv = material.texture || material.normalMap,
                          .color = material.vertexColors,
                          .uvOnLastUnit = material.emissionMap != nullptr,
                          .colorOverride = colors_};
    if (draw.uncut && !material.unlit && program_ == nullptr) lightCutMesh(plan, step, draw, attributes);
    return attributes;
}

void Surfaces::lightCutMesh(const FramePlan& plan, const Step& step, const Draw& draw, Attributes& attributes) {
    const Scene& scene = *plan.frame.scene;
    const View& view = plan.views[step.view];
    std::vector<Light> lights;
    for (std::size_t i = 0; i < scene.lights.size(); ++i)
        if (step.lighting.lights[i]) lights.push_back(lightAsPlaced(plan.frame, view, step.lighting, i));
    const Color ambient = step.lighting.ambient ? scene.ambient : black;
    cutLight_ = lightBeforeCutting(draw, lights, ambient, view.eye, step.state.lightBothSides);

    glDisable(GL_LIGHTING);
    shadingState_.reset();
    attributes.colorOverride = cutLight_.colors;
    if (highlightComesLast(draw.material, !step.lighting.maps.empty())) {
        attributes.highlights = cutLight_.highlights;
        return;
    }
    for (std::size_t i = 0; i < cutLight_.colors.size(); ++i)
        for (std::size_t channel = 0; channel < 3; ++channel)
            cutLight_.colors[i][channel] += cutLight_.highlights[i][channel];
}

Attributes Surfaces::applyBump(const FramePlan& plan, const Step& step, const Draw& draw, const Material& material) {
    const View& view = plan.views[step.view];
    const Light light = lightAsPlaced(plan.frame, view, step.lighting, step.lighting.firstLight());
    applyPlain();
    setEnabled(GL_ALPHA_TEST, material.isCutOut());
    enableBump(textures_, material, light.color, material.opacity);
    if (!step.lighting.maps.empty()) enableShadow(shadowMaps_, step.lighting.maps.front(), material);
    loadLookups(plan, step, draw);
    unitsInUse_ = textureUnits;
    colors_ = lightVectors(draw, tangents_.get(*draw.mesh, [&] { return tangentsOf(*draw.mesh); }), light, view.eye);
    return {.uv = true, .uvOnLastUnit = true, .colorOverride = colors_};
}

void Surfaces::setUp(const FramePlan& plan, const Step& step, const Material& material) {
    const bool needsShader = material.needsShader();
    const bool isShadowed = !material.unlit && !needsShader && !step.lighting.maps.empty();
    const bool mixesToAmbient = isShadowed && step.lighting.method == ShadowMethod::MixToAmbient;
    setEnabled(GL_LIGHTING, !material.unlit);
    if (!material.unlit) {
        applyLights(*plan.frame.scene, step.lighting);
        applyHighlights(material, isShadowed);
    }
    glShadeModel(material.shading == Shading::Flat ? GL_FLAT : GL_SMOOTH);
    setEnabled(GL_ALPHA_TEST, material.isCutOut());

    disableTextureUnits(unitsInUse_);
    unitsInUse_ = unitsNeeded(material, isShadowed);
    if (material.texture) enableTexture(textures_, material);
    if (material.chrome > 0) enableChrome(textures_, plan, step, material);
    if (mixesToAmbient)
        enableShadowMix(shadowMaps_, step.lighting.maps);
    else if (isShadowed)
        enableShadow(shadowMaps_, step.lighting.maps.front(), material);
    if (material.glows()) enableEmission(textures_, material);

    // If the driver refuses the shader, fixed function lights the rest of this frame, and the next is planned for that.
    useProgram(needsShader ? programFor(optionsFor(plan, step, material)) : nullptr);
    if (program_ == nullptr) return;

    program_->setMaterial(material);
    if (material.normalMap) bindNormalMap(textures_, material);
    for (GLenum i = 0; i < step.lighting.maps.size(); ++i) {
        glActiveTexture(GL_TEXTURE0 + SurfaceProgram::firstMapUnit + i);
        shadowMaps_.bind(step.lighting.maps[i]);
    }
    glActiveTexture(GL_TEXTURE0);
}

void Surfaces::loadLookups(const FramePlan& plan, const Step& step, const Draw& draw) {
    for (std::size_t i = 0; i < step.lighting.maps.size() && !draw.material.unlit; ++i) {
        const Matrix lookup = plan.mapOf(step.lighting.maps[i]).lookupFor(draw);
        if (program_ != nullptr)
            program_->setLookup(i, lookup);
        else if (step.lighting.method == ShadowMethod::MixToAmbient)
            loadShadowMix(static_cast<GLenum>(i), lookup, draw.material.color * plan.frame.scene->ambient);
        else if (!draw.material.needsShader())
            loadShadowLookup(lookup);
    }
}

void Surfaces::applyPlain() {
    glDisable(GL_LIGHTING);
    glDisable(GL_ALPHA_TEST);
    glShadeModel(GL_SMOOTH);
    disableTextureUnits(unitsInUse_);
    unitsInUse_ = 0;
    useProgram(nullptr);
    shadingState_.reset();
}

const SurfaceProgram* Surfaces::programFor(const SurfaceProgram::Options& options) {
    if (!driver_.shaders) return nullptr;
    const auto [entry, isNew] = programs_.try_emplace(options.definitions());
    std::optional<SurfaceProgram>& program = entry->second;
    if (isNew) program = SurfaceProgram::compile(driver_, options);
    return program ? &*program : nullptr;
}

void Surfaces::useProgram(const SurfaceProgram* program) {
    if (program == program_) return;
    program_ = program;
    glUseProgram(program != nullptr ? program->name() : 0);
}

}  // namespace mirrorlab
