// Lights, shadows, sky and fog, against values worked out here.
#include "app/step_picture.hpp"
#include "inspect/observer.hpp"
#include "inspect/step_text.hpp"
#include "io/image/image_file.hpp"
#include "tests/support/pictures.hpp"

namespace mirrorlab {
namespace {

constexpr std::array shadings{"shading=gouraud", "shading=phong"};

class Lit : public PictureTest {
protected:
    /// A white floor of 4 by 4, from straight above, under an ambient light of 0.2.
    static LoadedScene floorUnder(const std::string& light, const std::string& more = "",
                                  const std::string& material = "") {
        return sceneOf("background = [0, 0, 0]\nambient = [0.2, 0.2, 0.2]\n" + camera({0, 8, 0}, origin) +
                       "[[light]]\ncolor = [0.6, 0.6, 0.6]\n" + light + '\n' +
                       object("shape = 'rectangle'; size = 4; material = { color = [1, 1, 1]" + material + " }") +
                       more);
    }

    Pixel seenAt(const LoadedScene& scene, Point3 point, std::initializer_list<std::string_view> assignments = {}) {
        return pixelAt(pictureOf(scene, assignments), scene.scene.camera, point);
    }

    const std::string sun = "direction = [0, -1, 0]";
    const std::string overhead = object("shape = 'box'; size = 0.5; position = [0, 20, 0]");  // behind the camera
};

TEST_F(Lit, ASpotHasAnEdgeAndALampFades) {
    const auto spot = floorUnder("position = [0, 2, 0]\ndirection = [0, -1, 0]\nangle = 35\nfocus = 3");
    const auto lamp = floorUnder("position = [0, 2, 0]\nfalloff = 4");
    const double cosine = 2 / std::sqrt(5.0);
    for (const char* shading : shadings) {
        EXPECT_TRUE(isColor(seenAt(spot, {1, 0, 0}, {shading}), grey(0.2 + 0.6 * std::pow(cosine, 4)), 3));
        EXPECT_TRUE(isColor(seenAt(spot, {1.7, 0, 0}, {shading}), grey(0.2)));
        EXPECT_TRUE(isColor(seenAt(lamp, {1, 0, 0}, {shading}), grey(0.2 + 0.6 * cosine / (1 + 5 / 16.0)), 3));
    }
    EXPECT_EQ(spot.scene.objects[0].material->shading, Shading::Phong);
}

TEST_F(Lit, ALightGoesWithItsParent) {
    auto scene = floorUnder("parent = 'torch'\nposition = [0, 0, 0]\ndirection = [0, -1, 0]\nangle = 10",
                            object("name = 'torch'; position = [0, 1, 0]; spin = [0, 0, 45]"));
    EXPECT_TRUE(isColor(seenAt(scene, origin), grey(0.8)));
    scene.scene.setTime(1);
    EXPECT_TRUE(isColor(seenAt(scene, origin), grey(0.2)));
    EXPECT_TRUE(isColor(seenAt(scene, {1, 0, 0}), grey(0.2 + 0.6 / std::sqrt(2.0)), 3));
}

TEST_F(Lit, EmissionIsAddedOnceAndUntinted) {
    const auto scene = floorUnder(sun, overhead, ", checker = [[1, 0, 0], [1, 0, 0]], emission = [0.1, 0.3, 0]");
    for (const char* shading : shadings) {
        EXPECT_TRUE(isColor(seenAt(scene, origin, {shading}), {0.3F, 0.3F, 0}));
        EXPECT_TRUE(isColor(seenAt(scene, {1, 0, 0}, {shading}), {0.9F, 0.3F, 0}));
    }
}

TEST_F(Lit, ABulbLetsItsOwnLightOut) {
    const auto inside = [&](const std::string& keys) {
        const std::string bulbs =
            object("shape = 'box'; size = 0.2; position = [1, 9, 0]; repeat = [2, 1, 1]; " + keys);
        return seenAt(floorUnder("position = [1, 9, 0]", bulbs), {1, 0, 0});
    };
    EXPECT_TRUE(isColor(inside("material.unlit = true"), grey(0.8)));
    EXPECT_TRUE(isColor(inside("material.emission = [1, 1, 0]"), grey(0.8)));
    EXPECT_TRUE(isColor(inside(""), grey(0.2)));
}

TEST_F(Lit, EveryKindOfSurfaceLosesJustItsLightInAShadow) {
    for (const std::string material :
         {"", ", specular = 1", ", opacity = 0.5", ", chrome = 0.3", ", normal_map = 'MODELS/bricks-normal.png'",
          ", texture = 'MODELS/lattice.png', specular = 0.1", ", texture = 'MODELS/stained-glass.png'",
          ", reflectivity = 0.5"})
        for (const char* shading : shadings) {
            const std::string fog = "[fog]\ncolor = [0.1, 0.2, 0.3]\n",
                              roof = object(
                                  "shape = 'box'; size = [9, 1, 9]; position = [0, 20, 0]; material.unlit = true");
            const auto shaded = floorUnder(sun, roof + fog, material),
                       dark = floorUnder("direction = [0, 1, 0]", roof + fog, material);
            EXPECT_TRUE(match(pictureOf(shaded, {shading}), pictureOf(dark, {shading}))) << material << shading;
            const auto corner =
                floorUnder(sun, object("shape = 'box'; size = 0.02; position = [1.9, 20, 1.9]") + fog, material);
            if (!holds(material, "lattice")) {  // whose highlight its texture then tints
                EXPECT_TRUE(match(pictureOf(corner, {shading}), pictureOf(corner, {shading, "shadows=false"})))
                    << material << shading;
            }
        }
}

TEST_F(Lit, ShadowsInOnePassLookAsTheyDoInTwo) {
    const std::string phong = object("shape = 'sphere'; position = [9, 0, 0]; material.shading = 'phong'");
    const std::string secondLight = "[[light]]\ndirection = [1, -1, 0]\ncolor = [0.1, 0.1, 0]\nshadows = false\n";
    using Method = ShadowMethod;
    for (const auto& [more, material, method] : std::vector<std::tuple<std::string, std::string, Method>>{
             {"", "", Method::MixToAmbient},
             {"", ", specular = 0.2", Method::AddedPass},
             {"", ", opacity = 0.5", Method::MixToAmbient},
             {"", ", reflectivity = 0.5", Method::MixToAmbient},
             {"", ", texture = 'MODELS/crate.png'", Method::AddedPass},
             {secondLight, "", Method::AddedPass},
             {phong, "", Method::MixToAmbient}}) {
        const auto scene = floorUnder(sun, overhead + more, material);
        const FramePlan quick = planOf(scene);
        const FramePlan classic = planOf(scene, {"shortcuts=false"});
        const auto takesMethod = [wanted = method](const Step& step) {
            return !step.lighting.maps.empty() && step.lighting.method == wanted;
        };
        EXPECT_EQ(countIf(quick.steps, takesMethod), 1) << more << material;
        EXPECT_EQ(stepsOfKind(classic, StepKind::AddLight), 1) << more << material;
        EXPECT_TRUE(match(pictureOf(quick), pictureOf(classic))) << more << material;
    }
}

TEST_F(Lit, ACutOutCastsItsHolesAndGlassCastsNothing) {
    const auto share = [&](const std::string& keys) {
        const Image picture =
            pictureOf(floorUnder(sun, object("shape = 'rectangle'; size = 5; position = [0, 20, 0]; " + keys)));
        return static_cast<double>(countIf(picture.pixels, [](Pixel p) { return p.r > 150; })) /
               static_cast<double>(countIf(picture.pixels, [](Pixel p) { return p.r > 20; }));
    };
    EXPECT_EQ(share(""), 0);
    EXPECT_EQ(share("material.opacity = 0.9"), 1);
    EXPECT_NEAR(share("material.texture = 'MODELS/lattice.png'"), 0.5, 0.35);
}

TEST_F(Lit, AnObjectShadesItselfAndTheEyeMayBeInTheShadow) {
    // A bent sheet whose faces are wound either way: its upper half shades its lower one.
    const ScratchFolder folder;
    const fs::path sheet = folder.write("a.obj",
                                        "v -2 .1 -1\nv 2 .1 -1\nv 2 .1 1\nv -2 .1 1\nv 0 30 -1\nv 0 30 1\nv 2 30 -1\nv "
                                        "2 30 1\nf 1 2 3 4\nf 2 3 8 7\nf 5 6 8 7\n");
    const auto scene =
        floorUnder(sun, object("model = '" + toText(sheet) + "'; position = [-0.5, 0, 0]; material.color = [1, 1, 1]"));
    for (const char* shading : shadings) {
        EXPECT_TRUE(isColor(seenAt(scene, {0.5, 0.1, 0}, {shading}), grey(0.2)));
        EXPECT_TRUE(isColor(seenAt(scene, {-1, 0.1, 0}, {shading}), grey(0.8)));
    }
}

TEST_F(Lit, FacesInOnePlaneGetTheirLightOnce) {
    const auto scene = floorUnder(sun, overhead + object("shape = 'rectangle'; size = 4; material.color = [1, 1, 1]"));
    EXPECT_TRUE(isColor(seenAt(scene, {1, 0, 0}), grey(0.8)));
}

TEST_F(Lit, AOneSidedWallIsNotThereFromBehind) {
    const std::string roof =
        "shape = 'rectangle'; size = 3; position = [0, 1, 0]; material = { color = [1, 0, 0], one_sided = true }";
    EXPECT_TRUE(isColor(seenAt(floorUnder(sun, object(roof)), origin), {0.8F, 0, 0}));
    EXPECT_TRUE(isColor(seenAt(floorUnder(sun, object(roof + "; rotation = [180, 0, 0]")), origin), grey(0.8)));
}

TEST_F(Lit, ShadowsCostNoStepWhereNoneCanFall) {
    EXPECT_EQ(planOf(floorUnder(sun, overhead), {"shadows=false"}).steps.size(), 2U);
    EXPECT_EQ(
        planOf(floorUnder(sun, object("shape = 'box'; position = [0, -2, 0]; material.unlit = true"))).steps.size(),
        2U);
}

TEST_F(Lit, TheStepperShowsTheMapAndTheObserverTheShadow) {
    const auto scene = floorUnder(sun, overhead);
    const FramePlan plan = planOf(scene);
    EXPECT_EQ(describe(plan, plan.steps.at(2)), "draw the depth of box 2 into shadow map 1 of light 1");
    EXPECT_GT(countIf(pictureAfterStep(plan, 2, Buffer::Color, renderer, execute(plan)).image.pixels,
                      [](Pixel p) { return p.r == 255; }),
              1000);
    const Camera aside = lookAt({3, 6, 2}, origin);
    const Image observed = pictureOf(planObserver(plan, 0, aside));
    EXPECT_TRUE(isColor(pixelAt(observed, aside, {0.1, 0, -0.15}), grey(0.2)));
    EXPECT_TRUE(isColor(pixelAt(observed, aside, {1, 0, -1.2}), grey(0.8)));
}

TEST_F(Lit, FogFollowsTheDepthEvenOnAFloorThatPassesUnderTheEye) {
    const auto scene =
        sceneOf(camera({0, 1, 0}, {0, 1, -1}) + "[fog]\ncolor = [1, 0, 0]\ndensity = 0.2\n" +
                object("shape = 'rectangle'; size = 60; material = { color = [0, 0, 1], unlit = true }"));
    EXPECT_TRUE(isColor(seenAt(scene, {0, 0, -3}), mix({1, 0, 0}, {0, 0, 1}, std::exp(-0.6F))));
    EXPECT_TRUE(isColor(seenAt(scene, {0, 0, -3}, {"fog=false"}), {0, 0, 1}));
    EXPECT_TRUE(isColor(seenAt(scene, {0, 2, -5}), scene.scene.background));
}

TEST_F(Lit, ChromeAndMirrorsShowThePanoramaAsTheEyeDoes) {
    Image panorama(64, 32);  // from behind the camera round by its left
    for (int y = 0; y < panorama.height; ++y)
        for (int x = 0; x < panorama.width; ++x)
            panorama.at(x, y) = toPixel(
                std::array<Color, 4>{{{1, 0, 0}, {0, 1, 0}, {0, 0, 1}, {1, 1, 0}}}[static_cast<std::size_t>(x / 16)]);
    const ScratchFolder folder;
    const auto scene =
        sceneOf("sky.image = '" + toText(folder.write("sky.png", encodePng(panorama))) + "'\n" +
                camera({0, 0, 8}, origin) + object("shape = 'sphere'; material.chrome = 1") +
                object("shape = 'rectangle'; position = [-2, 0, 0]; rotation = [90, 0, 0]; material.reflectivity = 1"));
    for (const char* stencil : {"stencil=true", "stencil=false"})
        EXPECT_TRUE(isColor(seenAt(scene, {2, 2, 0}, {stencil}), {0, 0, 1}));
    EXPECT_TRUE(isColor(seenAt(scene, {-2, 2, 0}), {0, 1, 0}));
    EXPECT_TRUE(isColor(seenAt(scene, {-2, 0, 0}), {1, 0, 0}));
    EXPECT_TRUE(isColor(seenAt(scene, {0.2, 0, 0.46}), {1, 1, 0}));
}

}  // namespace
}  // namespace mirrorlab
