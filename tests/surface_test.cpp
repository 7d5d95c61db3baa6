// Each kind of surface, against values worked out here, and against its own reflection.
#include "io/image/image_file.hpp"
#include "tests/support/pictures.hpp"

namespace mirrorlab {
namespace {

class Surface : public PictureTest {
protected:
    /// Writes a texture of blocks, given row by row from the top, and returns its path in quotes.
    std::string texture(const std::vector<std::vector<Pixel>>& rows) {
        constexpr int block = 32;
        const int width = block * static_cast<int>(rows[0].size()), height = block * static_cast<int>(rows.size());
        // An uncompressed TGA with alpha, top row first.
        std::string tga{0, 0,  2,   0, 0, 0, 0, 0, 0, 0, 0, 0, static_cast<char>(width), 0, static_cast<char>(height),
                        0, 32, 0x28};
        for (int i = 0; i < width * height; ++i) {
            const Pixel p =
                rows[static_cast<std::size_t>(i / width / block)][static_cast<std::size_t>(i % width / block)];
            for (const std::uint8_t channel : {p.b, p.g, p.r, p.a}) tga += static_cast<char>(channel);
        }
        return concat('\'', folder_.write(concat(++textures_, ".tga"), tga).string(), '\'');
    }

    /// A square of 2 that faces the camera, which is 5 away.
    static LoadedScene panel(const std::string& material, const std::string& light = "direction = [0, 0, -1]",
                             const std::string& more = "") {
        return sceneOf("background = [0, 0, 0.4]\nambient = [0.2, 0.2, 0.2]\n" + camera({0, 0, 5}, origin) +
                       "[[light]]\ncolor = [0.6, 0.6, 0.6]\n" + light + '\n' +
                       object("shape = 'rectangle'; size = 2; rotation = [90, 0, 0]; material = { " + material + " }") +
                       more);
    }

    Pixel seenAt(const LoadedScene& scene, Point3 point, std::initializer_list<std::string_view> assignments = {}) {
        return pixelAt(pictureOf(scene, assignments), scene.scene.camera, point);
    }

private:
    ScratchFolder folder_;
    int textures_ = 0;
};

constexpr Color background{0, 0, 0.4F};

TEST_F(Surface, DiffuseLightFollowsTheCosine) {
    for (const std::string_view shading : {"shading=flat", "shading=gouraud", "shading=phong"}) {
        EXPECT_TRUE(isColor(seenAt(panel("color = [1, 0.5, 0]", "direction = [0, -4, -3]"), origin, {shading}),
                            Color{1, 0.5F, 0} * (0.2F + 0.6F * 0.6F)));
        EXPECT_TRUE(isColor(seenAt(panel("", "direction = [0, 0, 1]"), origin, {shading}), grey(0.8 * 0.2)));
        EXPECT_TRUE(isColor(seenAt(panel("unlit = true"), origin, {shading}), grey(0.8)));
    }
}

TEST_F(Surface, ALampLightsAFlatShapeUnevenly) {
    for (const std::string_view shading : {"shading=gouraud", "shading=phong"}) {
        const auto scene = panel("color = [1, 1, 1]", "position = [0, 0, 0.6]");
        EXPECT_TRUE(isColor(seenAt(scene, origin, {shading}), grey(0.8), 3));
        EXPECT_TRUE(isColor(seenAt(scene, {0.8, 0, 0}, {shading}), grey(0.2 + 0.6 * 0.6), 3));
    }
}

TEST_F(Surface, OnlyPhongFindsAHighlightBetweenVertices) {
    const auto scene = panel("color = [0, 0, 0], specular = 1, shininess = 100");
    const auto highlightAt = [](double offCentre) {
        return grey(0.6 * std::pow(std::cos(std::atan(offCentre / 5) / 2), 100));
    };
    EXPECT_TRUE(isColor(seenAt(scene, origin, {"shading=phong"}), highlightAt(0)));
    EXPECT_TRUE(isColor(seenAt(scene, {0.8, 0, 0}, {"shading=phong"}), highlightAt(0.8)));
    EXPECT_TRUE(isColor(seenAt(scene, origin, {"shading=gouraud"}), highlightAt(std::sqrt(2.0))));
}

TEST_F(Surface, FlatShadingGivesAFaceOneColour) {
    const auto scene =
        sceneOf(camera({0, 0, 5}, origin) + "[[light]]\nposition = [1, 1, 2]\n" + object("shape = 'box'; size = 2"));
    EXPECT_EQ(seenAt(scene, {-0.8, -0.7, 1}, {"shading=flat"}), seenAt(scene, {0.7, 0.8, 1}, {"shading=flat"}));
    EXPECT_NE(seenAt(scene, {-0.8, -0.7, 1}), seenAt(scene, {0.7, 0.8, 1}));
    EXPECT_TRUE(isColor(seenAt(scene, {0.5, -0.3, 1}, {"shading=wireframe"}), scene.scene.background));
}

TEST_F(Surface, ATextureStandsUprightAndTiles) {
    const std::string keys =
        "color = [1, 1, 1], texture = " + texture({{{255, 0, 0}, {0, 255, 0}}, {{0, 0, 255}, {255, 255, 255}}});
    for (const std::string_view shading : {"shading=gouraud", "shading=phong"}) {
        EXPECT_TRUE(isColor(seenAt(panel(keys), {-0.5, 0.5, 0}, {shading}), {0.8F, 0, 0}));
        EXPECT_TRUE(isColor(seenAt(panel(keys), {0.5, 0.5, 0}, {shading}), {0, 0.8F, 0}));
        EXPECT_TRUE(isColor(seenAt(panel(keys + ", tiling = 2"), {0.25, 0.25, 0}, {shading}), {0, 0, 0.8F}));
        EXPECT_TRUE(isColor(seenAt(panel(keys), {0.5, 0.5, 0}, {shading, "textures=false"}), grey(0.8)));
    }
}

TEST_F(Surface, ACheckerFadesToItsAverageThroughMipmaps) {
    const std::string keys = "unlit = true, color = [1, 1, 1], checker = [[1, 0, 0], [0, 1, 0]]";
    EXPECT_TRUE(isColor(seenAt(panel(keys), {-0.5, 0.5, 0}), {1, 0, 0}));
    EXPECT_TRUE(isColor(seenAt(panel(keys), {-0.5, -0.5, 0}), {0, 1, 0}));
    EXPECT_TRUE(isColor(seenAt(panel(keys + ", tiling = 3001, anisotropy = 1"), {0.3, 0.2, 0}), {0.5F, 0.5F, 0}, 4));
}

TEST_F(Surface, ATexturesAlphaCutsOutOrBlends) {
    const std::string keys = "color = [1, 1, 1], texture = " + texture({{{255, 0, 0, 64}, {255, 0, 0, 255}}});
    const Point3 faint{-0.5, 0, 0};
    for (const std::string_view shading : {"shading=gouraud", "shading=phong"}) {
        EXPECT_TRUE(isColor(seenAt(panel(keys + ", alpha = 'cutout'"), faint, {shading}), background));
        EXPECT_TRUE(
            isColor(seenAt(panel(keys + ", alpha = 'blend'"), faint, {shading}), mix(background, {0.8F, 0, 0}, 0.25F)));
        EXPECT_TRUE(isColor(seenAt(panel(keys + ", alpha = 'ignore', opacity = 0.5"), faint, {shading}),
                            mix(background, {0.8F, 0, 0}, 0.5F)));
    }
}

TEST_F(Surface, ACutOutKeepsItsShapeWhenFaintAndItsLightNearAShadow) {
    const std::string keys = "color = [1, 1, 1], alpha = 'cutout', texture = " +
                             texture({{{255, 0, 0, 0}, {255, 0, 0, 255}, {255, 0, 0, 160}}});
    EXPECT_TRUE(isColor(seenAt(panel(keys + ", opacity = 0.25"), origin), mix(background, {0.8F, 0, 0}, 0.25F)));
    const auto shaded =
        panel(keys, "direction = [0, 0, -1]", object("shape = 'box'; size = 0.2; position = [0, 0.7, 9]"));
    EXPECT_TRUE(isColor(seenAt(shaded, {0.67, 0, 0}), {0.8F, 0, 0}));
    EXPECT_TRUE(isColor(seenAt(shaded, {-0.67, 0, 0}), background));
}

TEST_F(Surface, ASeeThroughSolidShowsItsBackBehindItsFront) {
    const auto scene =
        panel("opacity = 0", "direction = [0, -4, -3]",
              object("shape = 'box'; position = [0, 0, 2]; material = { color = [1, 1, 1], opacity = 0.5 }"));
    const Color lit = grey(0.2 + 0.6 * 0.6);  // the far face is lit on the side that is seen
    EXPECT_TRUE(isColor(seenAt(scene, origin), mix(mix(background, lit, 0.5F), lit, 0.5F)));
}

TEST_F(Surface, ALargePaneIsSortedByItsPlaneNotItsCentre) {
    const std::string pane =
        "shape = 'rectangle'; rotation = [90, 0, 0]; material.unlit = true; material.opacity = 0.5; ";
    const auto scene = panel("opacity = 0", "",
                             object(pane + "size = 40; position = [15, 0, 2]; material.color = [1, 0, 0]") +
                                 object(pane + "position = [0, 0, 1]; material.color = [0, 1, 0]"));
    EXPECT_TRUE(isColor(seenAt(scene, origin), mix(mix(background, {0, 1, 0}, 0.5F), {1, 0, 0}, 0.5F)));
}

TEST_F(Surface, ChromeShowsWhatTheReflectedRayMeets) {
    // Four quarters of the horizon, from straight behind the camera round by its left, over a white ground.
    const std::vector<Pixel> sky{{255, 0, 0}, {0, 255, 0}, {0, 0, 255}, {255, 255, 0}};
    const auto scene = sceneOf("environment = " + texture({sky, std::vector<Pixel>(4, {255, 255, 255})}) + '\n' +
                               camera({0, 0, 8}, origin) + object("shape = 'sphere'; radius = 2; material.chrome = 1"));
    EXPECT_TRUE(isColor(seenAt(scene, {-0.6, 0.6, 1.81}), {1, 0, 0}));
    EXPECT_TRUE(isColor(seenAt(scene, {0.6, 0.6, 1.81}), {1, 1, 0}));
    EXPECT_TRUE(isColor(seenAt(scene, {-1.6, 0.6, 1.04}), {0, 1, 0}));
    EXPECT_TRUE(isColor(seenAt(scene, {0.3, -0.9, 1.76}), white));
}

TEST_F(Surface, ANormalMapTiltsTheNormal) {
    // (0.6, 0, 0.8) on the left, and (0, 0.6, 0.8) on the right.
    const std::string keys = "color = [1, 1, 1], normal_map = " + texture({{{204, 128, 230}, {128, 204, 230}}});
    const auto fromRight = panel(keys, "direction = [-4, 0, -3]"), fromBelow = panel(keys, "direction = [0, 4, -3]");
    EXPECT_TRUE(isColor(seenAt(fromRight, {-0.5, 0, 0}), grey(0.2 + 0.6 * 0.96), 3));
    EXPECT_TRUE(isColor(seenAt(fromRight, {0.5, 0, 0}), grey(0.2 + 0.6 * 0.48), 3));
    EXPECT_TRUE(isColor(seenAt(fromBelow, {0.5, 0, 0}), grey(0.2), 3));

    const auto stretched = panel("opacity = 0", "direction = [-4, 0, -3]",
                                 object("shape = 'box'; size = [4, 1, 0.1]; material = { " + keys + " }"));
    EXPECT_TRUE(isColor(seenAt(stretched, {-1.2, 0, 0}), grey(0.2 + 0.6 * 0.96), 3));
}

TEST_F(Surface, PhongShadingBendsTheNormalAsFixedFunctionDoes) {
    const std::string keys = "; rotation = [20, 30, 10]; material.normal_map = 'MODELS/bricks-normal.png'";
    for (const char* shape : {"shape = 'box'; size = [3, 2, 1]", "shape = 'box'; scale = [-3, 2, 1]",
                              "shape = 'rectangle'; size = 3; scale = [1, -1, 1]"}) {
        const auto scene = panel("opacity = 0", "direction = [-3, -2, -3]", object(shape + keys));
        EXPECT_TRUE(differ(pictureOf(scene), pictureOf(scene, {"textures=false"}))) << shape;
        EXPECT_LT(percentWrong(pictureOf(scene, {"shading=phong"}), pictureOf(scene)), 0.3) << shape;
    }
}

TEST_F(Surface, ANormalMapBendsTheHighlightAndKeepsVertexColours) {
    const ScratchFolder folder;
    const fs::path model = folder.write("m.obj",
                                        "v -1 -1 0 1 0 0\nv 1 -1 0 1 0 0\nv 1 1 0 1 0 1\nv -1 1 0 1 0 1\n"
                                        "vt 0 0\nvt 1 0\nvt 1 1\nvt 0 1\nf 1/1 2/2 3/3 4/4\n");
    // The normal is (0.6, 0, 0.8), which is halfway between the eye and this light.
    const std::string tilted = "normal_map = " + texture({{{204, 128, 230}}});
    const std::string light = "direction = [-24, 0, -7]";
    const auto coloured = panel("opacity = 0", light, object("model = '" + toText(model) + "'; material." + tilted));
    EXPECT_TRUE(isColor(seenAt(coloured, origin), Color{1, 0, 0.5F} * (0.2F + 0.6F * 0.8F), 3));
    EXPECT_TRUE(isColor(seenAt(panel("color = [0, 0, 0], specular = 1, " + tilted, light), origin), grey(0.6), 3));
}

TEST_F(Surface, GoldChromeTintsWhatItReflects) {
    const std::string gold = "color = [0.8, 0.6, 0.2], chrome = 1";
    for (const std::string& more : {std::string(), ", normal_map = " + texture({{{128, 128, 255}}})}) {
        const auto scene =
            sceneOf("ambient = [0, 0, 0]\nenvironment = " + texture({{{255, 255, 255}, {255, 255, 255}}}) + '\n' +
                    camera({0, 0, 5}, origin) + "[[light]]\ndirection = [0, 0, 1]\n" +
                    object(concat("shape = 'sphere'; material = { ", gold, more, " }")));
        for (const char* shading : {"shading=gouraud", "shading=phong"})
            EXPECT_TRUE(isColor(seenAt(scene, origin, {shading}), {1, 0.75F, 0.25F})) << shading << more;
    }
}

TEST_F(Surface, AMirrorFadesWithItsTexturesAlpha) {
    const std::string fading = texture({{{255, 0, 0, 0}, {255, 0, 0, 128}, {255, 0, 0, 255}}});
    const auto scene =
        panel("color = [1, 1, 1], unlit = true, reflectivity = 0.8, alpha = 'blend', texture = " + fading,
              "direction = [0, 0, -1]",
              object("shape = 'box'; size = [9, 9, 1]; position = [0, 0, 7]; "
                     "material = { color = [0, 1, 0], unlit = true }"));
    EXPECT_TRUE(isColor(seenAt(scene, {-0.67, 0, 0}), background));
    EXPECT_TRUE(isColor(seenAt(scene, origin), {0.3F, 0.4F, 0.12F}));
    EXPECT_TRUE(isColor(seenAt(scene, {0.67, 0, 0}), {0.2F, 0.8F, 0}));
}

TEST_F(Surface, AHoleInACurvedMirrorReflectsNothing) {
    const auto scene = panel("opacity = 0", "direction = [0, 0, -1]",
                             object("shape = 'sphere'; material = { reflectivity = 1, alpha = 'cutout', texture = " +
                                    texture({{{255, 0, 0, 0}}}) + " }") +
                                 object("shape = 'box'; size = [9, 9, 1]; position = [0, 0, 7]"));
    EXPECT_TRUE(isColor(seenAt(scene, origin), background));
}

TEST_F(Surface, ShadowsTakeAwayOnlyTheirOwnLightAndOnlyOnce) {
    // Two casters, both out of view, shade the middle from the first light. The second comes from elsewhere.
    const auto scene =
        panel("color = [1, 1, 1]", "direction = [-4, 0, -3]\n[[light]]\ndirection = [0, 0, -1]\ncolor = [0.3, 0, 0]",
              object("shape = 'sphere'; radius = 0.3; position = [4, 0, 3]") +
                  object("shape = 'box'; size = 0.2; position = [8, 0, 6]") +
                  object("shape = 'box'; size = 0.3; position = [0.7, 0.7, 9]"));
    EXPECT_TRUE(isColor(seenAt(scene, origin), {0.5F, 0.2F, 0.2F}));
    EXPECT_TRUE(isColor(seenAt(scene, {0.7, 0.7, 0}), grey(0.56)));
    EXPECT_TRUE(isColor(seenAt(scene, {0, -0.7, 0}), {0.86F, 0.56F, 0.56F}));
}

TEST_F(Surface, ShadowsIgnoreWhatIsBelowThePlaneOrBehindTheLamp) {
    const auto scene =
        panel("color = [1, 1, 1], shading = 'phong'", "position = [0, 0, 6]",
              object("shape = 'box'; position = [0, 0, 8]") +
                  object("shape = 'box'; size = [0.1, 0.1, 3]; position = [0.3, 0, -1]; rotation = [0, 25, 0]") +
                  object("shape = 'box'; size = [0.3, 0.1, 0.1]; position = [-0.6, 0.3, 3]"));
    EXPECT_TRUE(isColor(seenAt(scene, origin), grey(0.8)));
    EXPECT_TRUE(isColor(seenAt(scene, {-0.95, 0.6, 0}), grey(0.2)));
    EXPECT_TRUE(isColor(seenAt(scene, {-1.2, 0.55, 0}), background));  // past the edge
}

TEST_F(Surface, AShadowOnAMirrorLeavesItsReflectionAlone) {
    const auto scene = panel("color = [1, 1, 1], reflectivity = 0.5", "direction = [-4, 0, -3]",
                             object("shape = 'sphere'; radius = 0.3; position = [4, 0, 3]"));
    for (const std::string_view visibility : {"visibility=off", "visibility=clusters"}) {
        EXPECT_TRUE(isColor(seenAt(scene, origin, {visibility}), mix(grey(0.2), background, 0.5F)));
        EXPECT_TRUE(isColor(seenAt(scene, {0, 0.8, 0}, {visibility}), mix(grey(0.56), background, 0.5F)));
    }
}

TEST_F(Surface, EveryKindLooksInAMirrorAsItDoesFromTheMirroredEye) {
    for (const std::string material : {"shading = 'flat', specular = 0.5", "specular = 0.5",
                                       "shading = 'phong', specular = 0.8, texture = 'MODELS/crate.png'",
                                       "checker = [[1, 0, 0], [0, 1, 0]], tiling = 2", "texture = 'MODELS/lattice.png'",
                                       "texture = 'MODELS/stained-glass.png'", "opacity = 0.5", "chrome = 0.8",
                                       "texture = 'MODELS/bricks.png', normal_map = 'MODELS/bricks-normal.png'"}) {
        const std::string keys = "; material = { anisotropy = 1, " + material + " }";
        const std::string things =
            "[[light]]\nposition = [2, 4, 1]\n" + object("shape = 'sphere'; position = [-0.6, 0.2, 3]" + keys) +
            object("shape = 'box'; size = 0.8; position = [0.7, 0.2, 3]; rotation = [20, 30, 0]" + keys) +
            object("shape = 'rectangle'; size = 3; position = [0, -0.6, 3]");
        const std::string mirror =
            object("shape = 'rectangle'; size = 50; rotation = [90, 0, 0]; material.reflectivity = 1");
        const Image reflected = pictureOf(sceneOf(camera({0.5, 1, 1}, {0, 0, -3}) + things + mirror));
        EXPECT_TRUE(match(flippedLeftToRight(reflected), pictureOf(sceneOf(camera({0.5, 1, -1}, {0, 0, 3}) + things))))
            << material;
    }
}

TEST_F(Surface, PhongObeysTheClipPlane) {
    const auto sunken = load(inSource("tests/reference/sunken.toml"));
    EXPECT_TRUE(match(pictureOf(sunken, {"shading=phong"}), pictureOf(sunken)));
}

TEST_F(Surface, ASceneThatAsksForNoShaderMakesNoProgram) {
    const auto programs = [] {
        int count = 0;
        for (GLuint name = 1; name < 100; ++name) count += glIsProgram(name);
        return count;
    };
    for (const char* name : {"models/showroom.toml", "models/workshop.toml"}) pictureOf(load(inSource(name)));
    EXPECT_EQ(programs(), 0);
    pictureOf(panel("shading = 'phong'"));
    EXPECT_EQ(programs(), 1);
}

TEST_F(Surface, TheRendererKeepsNoMeshOfASceneThatIsGone) {
    // As after each edit. With a normal map, both the buffers and the tangents are made from the mesh.
    for (int edit = 0; edit < 6; ++edit) {
        std::weak_ptr<const Mesh> mesh;
        {
            const auto scene = sceneOf(object("shape = 'torus'; material.normal_map = 'MODELS/bricks-normal.png'"));
            mesh = scene.scene.objects[0].mesh;
            pictureOf(scene);
        }
        EXPECT_TRUE(mesh.expired());
    }
    int buffers = 0;
    for (GLuint name = 1; name < 100; ++name) buffers += glIsBuffer(name);
    EXPECT_EQ(buffers, 2);  // the vertices and the indices of the last one
}

TEST_F(Surface, AMissingFeatureIsSaidOnceAndDrawnWithout) {
    driver.shaders = driver.combiners = false;
    driver.maxTextureSize = 16;
    const auto scene = panel("shading = 'phong', chrome = 1, color = [1, 1, 1], texture = " + texture({{{255, 0, 0}}}));
    pictureOf(scene);
    pictureOf(panel("shading = 'phong'"));
    EXPECT_TRUE(isColor(seenAt(scene, origin), {0.8F, 0, 0}));
    EXPECT_EQ(warnings.size(), 2U);
}

}  // namespace
}  // namespace mirrorlab
