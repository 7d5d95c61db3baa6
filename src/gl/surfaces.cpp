#include "gl/surfaces.hpp"

namespace mirrorlab {
namespace {

Color ambientIn(const Scene& scene, const Lighting& lighting) { return lighting.ambient ? scene.ambient : black; }

Color lightIn(const Scene& scene, const Lighting& lighting, std::size_t light) {
    return light < scene.lights.size() && lighting.lights[light] ? scene.lights[light].color : black;
}

void applyLights(const Scene& scene, const Lighting& lighting) {
    glLightModelfv(GL_LIGHT_MODEL_AMBIENT, rgba(ambientIn(scene, lighting)).data());
    for (GLenum i = 0; i < maxLights; ++i) {
        const Color color = lightIn(scene, lighting, i);
        setEnabled(GL_LIGHT0 + i, color != black);
        glLightfv(GL_LIGHT0 + i, GL_DIFFUSE, rgba(color).data());
        glLightfv(GL_LIGHT0 + i, GL_SPECULAR, rgba(color).data());
    }
}

void applyHighlights(const Material& material) {
    const bool shiny = material.specular != black;
    glMaterialfv(GL_FRONT_AND_BACK, GL_SPECULAR, rgba(material.specular).data());
    glMaterialf(GL_FRONT_AND_BACK, GL_SHININESS, material.shininess);
    glLightModeli(GL_LIGHT_MODEL_LOCAL_VIEWER, shiny ? GL_TRUE : GL_FALSE);
    // A highlight is added after the texture, which would otherwise tint it.
    glLightModeli(GL_LIGHT_MODEL_COLOR_CONTROL, shiny ? GL_SEPARATE_SPECULAR_COLOR : GL_SINGLE_COLOR);
}

/// The first light, where GL has it: with `mirror_lights` off, it has not followed the reflection.
Source firstLight(const FramePlan& plan, const View& view) {
    const Source light =
        plan.frame.scene->lights.empty() ? Source::towards({0, 1, 0}) : plan.frame.scene->lights.front().source;
    return plan.frame.settings.mirrorLights ? light : light * plan.frame.camera.worldToView * inverse(view.worldToView);
}

bool isSlanted(const Draw& draw, const View& view) {
    return draw.mesh->flat &&
           std::abs(dot((draw.mesh->flat->plane * draw.meshToWorld).normal, view.eyePlane().normal)) < 0.6;
}

}  // namespace

void Surfaces::beginFrame() {
    glEnable(GL_NORMALIZE);
    glEnable(GL_COLOR_MATERIAL);
    shadingState_.reset();
}

/// Less whatever the driver cannot draw.
Material Surfaces::supported(const Draw& draw, const View& view) {
    Material material = draw.material;
    if ((material.chrome > 0 || material.normalMap || material.glows()) &&
        !driver_.offers(driver_.combiners, "chrome, emission and bump mapping")) {
        material.chrome = 0;
        material.emission = black;
        material.normalMap = material.emissionMap = nullptr;
    }
    if (material.glows()) material.normalMap.reset();
    if (material.texture && driver_.anisotropyBlurs && !isSlanted(draw, view)) material.sampler.anisotropy = 1;
    if (material.shading == Shading::Phong && (material.unlit || material.chrome > 0 || material.normalMap ||
                                               !driver_.offers(driver_.shaders, "GLSL 1.20 for Phong shading")))
        material.shading = Shading::Gouraud;
    return material;
}

Attributes Surfaces::apply(TranscribedGl& gl, const FramePlan& plan, const Step& step, const Draw& draw) {
    Material material = supported(draw, plan.views[step.view]);
    if (!step.lighting.ambient) {  // the glow came with the ambient light
        material.emission = black;
        material.emissionMap.reset();
    }
    if (material.isCutOut()) glAlphaFunc(GL_GEQUAL, material.cutoff * material.opacity);
    const Color color = material.color;

    if (material.normalMap) {
        const View& view = plan.views[step.view];
        applyPlain();
        setEnabled(GL_ALPHA_TEST, material.isCutOut());
        enableBump(textures_, material, ambientIn(*plan.frame.scene, step.lighting),
                   lightIn(*plan.frame.scene, step.lighting, 0), draw.material.opacity);
        unitsInUse_ = textureUnits;
        const auto& tangents = tangents_.get(*draw.mesh, [&] { return tangentsOf(*draw.mesh); });
        colors_ = lightVectors(draw, tangents, firstLight(plan, view), view.eye);
        return {.uv = true, .uvOnLastUnit = true, .colorOverride = colors_};
    }

    material.color = white;
    material.opacity = 1;
    ShadingState wanted{material, step.lighting, material.chrome > 0 ? step.view : 0, step.state.lightBothSides};
    if (wanted != shadingState_) {
        setUp(plan, step, material);
        shadingState_ = std::move(wanted);
    }
    gl.glColor4f(color.r, color.g, color.b, draw.material.opacity);
    colors_.clear();
    if (material.vertexColors && draw.material.opacity < 1)  // glColor does not reach a mesh's own colours
        for (const Vertex& vertex : draw.mesh->vertices)
            colors_.push_back(rgba(vertex.color, vertex.alpha * draw.material.opacity));
    return {.normal = !material.unlit || material.chrome > 0,
            .uv = material.texture != nullptr,
            .color = material.vertexColors,
            .uvOnLastUnit = material.emissionMap != nullptr,
            .colorOverride = colors_};
}

void Surfaces::setUp(const FramePlan& plan, const Step& step, const Material& material) {
    setEnabled(GL_LIGHTING, !material.unlit);
    if (!material.unlit) {
        applyLights(*plan.frame.scene, step.lighting);
        applyHighlights(material);
    }
    glShadeModel(material.shading == Shading::Flat ? GL_FLAT : GL_SMOOTH);
    setEnabled(GL_ALPHA_TEST, material.isCutOut());

    disableTextureUnits(unitsInUse_);
    unitsInUse_ = material.glows() ? textureUnits : material.chrome > 0 ? 2 : material.texture ? 1 : 0;
    if (material.texture) enableTexture(textures_, material);
    if (material.chrome > 0) enableChrome(textures_, plan, step, material);
    if (material.glows()) enableEmission(textures_, material);

    if (material.shading != Shading::Phong) return useProgram(0);
    const PhongProgram::Options options{static_cast<int>(plan.frame.scene->lights.size()), material.texture != nullptr,
                                        material.alpha != Alpha::Ignore, step.state.lightBothSides,
                                        material.emissionMap != nullptr};
    const PhongProgram& program = programs_.try_emplace(options, options).first->second;
    useProgram(program.name());
    program.setEmission(material.emission);
}

void Surfaces::applyPlain() {
    glDisable(GL_LIGHTING);
    glDisable(GL_ALPHA_TEST);
    glShadeModel(GL_SMOOTH);
    disableTextureUnits(std::exchange(unitsInUse_, 0));
    useProgram(0);
    shadingState_.reset();
}

void Surfaces::useProgram(GLuint program) {
    if (program != program_) glUseProgram(program_ = program);
}

}  // namespace mirrorlab
