// Drivers that are stricter than Mesa, or worse. GLEW calls GL through pointers, so a test can stand in for the driver.
#include <type_traits>

#include "app/selftest.hpp"
#include "gl/enlarger.hpp"
#include "tests/support/pictures.hpp"

namespace mirrorlab {
namespace {

/// Replaces one of GL's functions for as long as it lives.
template <class Function>
class StandIn {
public:
    static inline Function real = nullptr;

    StandIn(Function& slot, std::type_identity_t<Function> replacement) : slot_(slot) {
        real = std::exchange(slot, replacement);
    }
    StandIn(const StandIn&) = delete;
    StandIn& operator=(const StandIn&) = delete;
    ~StandIn() { slot_ = real; }

private:
    Function& slot_;
};

/// The compiler refuses each shader whose text holds this.
const char* unknownWord = "";

void GLAPIENTRY spoilShader(GLuint shader, GLsizei count, const GLchar* const* sources, const GLint* lengths) {
    const char* spoilt = "#version 120\nvoid main() { notInThisDriver(); }";
    StandIn<PFNGLSHADERSOURCEPROC>::real(shader, count, holds(sources[0], unknownWord) ? &spoilt : sources, lengths);
}

std::string pondUnderALamp() {
    return camera({0, 3, 6}, origin) + "[[light]]\nposition = [1, 4, 2]\n" +
           object("shape = 'rectangle'; size = [6, 6]; material = { reflectivity = 0.5, blur = 0.5, ripple = 0.5 }") +
           object("shape = 'sphere'; position = [0, 1, 0]; material = { shading = 'phong', specular = [1, 1, 1] }");
}

using OtherDriver = PictureTest;

TEST_F(OtherDriver, AnyRefusedShaderGivesItsLogOnceAndThePictureWithoutShaders) {
    const LoadedScene loaded = sceneOf(pondUnderALamp());
    driver.shaders = false;
    const Image plain = pictureOf(loaded);
    const Driver fresh = Driver::current(driver.warn);
    const StandIn compiler(glShaderSource, spoilShader);

    for (const char* word : {"gl_LightSource", "viewToMirror", "stride"}) {  // of Phong, ripple and blur
        unknownWord = word;
        driver = fresh;
        warnings.clear();
        Renderer untried(driver);
        const Canvas target(driver, Canvas::Target::Memory, testViewport.width, testViewport.height, false);
        for (int frame = 0; frame < 2; ++frame)
            untried.execute(planOf(loaded.scene, loaded.scene.camera, loaded.settings, target.viewport()), target);
        EXPECT_TRUE(match(target.readColor(), plain)) << word;
        EXPECT_EQ(glGetError(), GLenum{GL_NO_ERROR});
        ASSERT_EQ(warnings.size(), 1U) << word;
        EXPECT_TRUE(holds(warnings.front(), "notInThisDriver"));
    }
}

TEST_F(OtherDriver, ARoughPictureIsEnlargedThoughItsShaderIsRefused) {
    const Canvas& rough = execute(planOf(sceneOf("background = [1, 0, 0]\n")));
    const Canvas full(driver, Canvas::Target::Memory, 500, 375, false);
    const StandIn compiler(glShaderSource, spoilShader);
    unknownWord = "main";
    Enlarger(driver).enlarge(rough, full);
    EXPECT_TRUE(isColor(middleOf(full.readColor()), {1, 0, 0}));
    EXPECT_EQ(warnings.size(), 1U);
}

int blitsSeen = 0;

void GLAPIENTRY checkMasks(GLint x0, GLint y0, GLint x1, GLint y1, GLint toX0, GLint toY0, GLint toX1, GLint toY1,
                           GLbitfield buffers, GLenum filter) {
    ++blitsSeen;
    std::array<GLint, 4> colorMask{};
    glGetIntegerv(GL_COLOR_WRITEMASK, colorMask.data());
    EXPECT_EQ(colorMask, (std::array{1, 1, 1, 1}));
    EXPECT_EQ(getInteger(GL_DEPTH_WRITEMASK), 1);
    EXPECT_EQ(getInteger(GL_STENCIL_WRITEMASK) & 0xFF, 0xFF);
    StandIn<PFNGLBLITFRAMEBUFFERPROC>::real(x0, y0, x1, y1, toX0, toY0, toX1, toY1, buffers, filter);
}

TEST_F(OtherDriver, NoBlitIsMadeUnderAWriteMask) {
    const LoadedScene loaded = sceneOf(pondUnderALamp());
    const FramePlan plan = planOf(loaded, {"antialiasing=true", "shortcuts=false"});
    const StandIn blitter(glBlitFramebuffer, checkMasks);
    blitsSeen = 0;
    for (std::size_t steps = 1; steps <= plan.steps.size(); ++steps) execute(plan, steps).readColor();
    EXPECT_GT(blitsSeen, std::ssize(plan.steps));
}

TEST_F(OtherDriver, SamplesAreAveragedIntoTheirOwnFormat) {
    driver.isLlvmpipe = false;
    const Canvas smooth(driver, Canvas::Target::Memory, 16, 16, true);
    GLint format = 0;
    glBindTexture(GL_TEXTURE_2D, smooth.colorTexture());
    glGetTexLevelParameteriv(GL_TEXTURE_2D, 0, GL_TEXTURE_INTERNAL_FORMAT, &format);
    EXPECT_EQ(format, GL_RGBA8);

    GLint filter = 0;
    glGetTexParameteriv(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, &filter);
    EXPECT_EQ(filter, GL_LINEAR) << "a filter that needs mipmaps would make the texture incomplete";
}

int shadowTexturesMade = 0;

void GLAPIENTRY countShadowTextures(GLenum target, GLenum attachment, GLenum kind, GLuint texture, GLint level) {
    if (attachment == GL_DEPTH_ATTACHMENT) ++shadowTexturesMade;
    StandIn<PFNGLFRAMEBUFFERTEXTURE2DPROC>::real(target, attachment, kind, texture, level);
}

TEST_F(OtherDriver, CubeFacesAndTheCameraKeepTheirShadowTexturesFromFrameToFrame) {
    const LoadedScene loaded = load(inSource("models/pavilion.toml"));
    const FramePlan plan = planOf(loaded, {"antialiasing=false"});
    std::set<std::pair<int, int>> sizes;
    const auto addSizes = [&](const FramePlan& some) {
        for (const ShadowTile& tile : some.shadowTiles)
            if (tile.hasMap()) sizes.insert({tile.map.width, tile.map.height});
    };
    addSizes(plan);
    const std::size_t sizesOfCamera = sizes.size();
    for (const Step& step : plan.steps)
        if (const auto* cube = std::get_if<CubeMap>(&step.work))
            std::for_each(cube->faces->begin(), cube->faces->end(), addSizes);
    ASSERT_GT(sizes.size(), sizesOfCamera) << "the faces must want textures of other sizes than the camera";

    const StandIn counter(glFramebufferTexture2D, countShadowTextures);
    const auto texturesMadeInAFrame = [&] {
        shadowTexturesMade = 0;
        renderer.forgetPictures();
        execute(plan);
        return shadowTexturesMade;
    };
    EXPECT_GE(texturesMadeInAFrame(), std::ssize(sizes));
    const Image first = canvas->readColor();
    EXPECT_EQ(texturesMadeInAFrame(), 0);
    EXPECT_TRUE(canvas->readColor().pixels == first.pixels);
}

void GLAPIENTRY blitNothing(GLint, GLint, GLint, GLint, GLint, GLint, GLint, GLint, GLbitfield, GLenum) {}

TEST_F(OtherDriver, TheSelftestNamesJustWhatABrokenDriverSpoils) {
    std::ostringstream verdicts;
    EXPECT_EQ(testDriver(driver, verdicts), 0U) << verdicts.str();
    EXPECT_TRUE(holds(verdicts.str(), driver.name));

    const StandIn blitter(glBlitFramebuffer, blitNothing);
    EXPECT_EQ(testDriver(driver, verdicts), 4U) << verdicts.str();
    for (const char* subject : {"antialiasing", "glass", "Fresnel", "blur"})
        EXPECT_TRUE(holds(verdicts.str(), concat("WRONG  ", subject)));
}

TEST_F(OtherDriver, WithTheFewestVaryingsThatGlAllowsNoShaderAsksForMore) {
    const std::string things = camera({0, 4, 7}, origin) + object("shape = 'rectangle'; size = [8, 8]") +
                               object("shape = 'box'; position = [0, 0.5, 0]; material.shading = 'phong'");
    const auto sunFrom = [](int x) {
        return concat("[[light]]\ncolor = [0.2, 0.2, 0.2]\ndirection = [", x, ", -2, 1]\n");
    };
    const std::string underFourSuns =
        "settings.shading = 'phong'\n" + things + sunFrom(-2) + sunFrom(-1) + sunFrom(1) + sunFrom(2);
    const LoadedScene loaded = sceneOf(underFourSuns);
    Viewport viewport = testViewport;
    const auto plan = [&] { return planOf(loaded.scene, loaded.scene.camera, loaded.settings, viewport); };
    const auto needsMore = [](const Step& step) {
        return step.lighting.method == ShadowMethod::Shader && step.lighting.maps.size() > 2;
    };
    const FramePlan generous = plan();
    ASSERT_GT(countIf(generous.steps, needsMore), 0);
    viewport.capabilities.varyings = 8;
    EXPECT_EQ(countIf(plan().steps, needsMore), 0);
    EXPECT_TRUE(match(pictureOf(plan()), pictureOf(generous)));
}

}  // namespace
}  // namespace mirrorlab
