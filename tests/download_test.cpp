// Skies and pictures as they come from today's web. tests/cases has more of them.
#include "io/image/cube_cross.hpp"
#include "io/image/image_file.hpp"
#include "tests/support/pictures.hpp"

namespace mirrorlab {
namespace {

using Downloads = PictureTest;

/// Four pixels by two: a sun, three of sky, and four of ground. Each step of the exponent doubles the light.
std::string radianceFile(int exponent) {
    std::string bytes = "#?RADIANCE\nFORMAT=32-bit_rle_rgbe\n\n-Y 2 +X 4\n";
    for (const int step : {6, 0, 0, 0, -3, -3, -3, -3})
        bytes += {'\x40', '\x60', '\x7F', static_cast<char>(128 + exponent + step)};
    return bytes;
}

TEST_F(Downloads, ARadianceSkyOfAnyStrengthGetsASensibleExposure) {
    for (const int exponent : {-20, 0, 20}) {
        const Image sky = decodeImage(radianceFile(exponent), "sky.hdr");
        EXPECT_GT(sky.at(0, 0).g, 245);
        EXPECT_NEAR(sky.at(1, 0).g, 140, 60) << exponent;
        EXPECT_NEAR(sky.at(1, 0).g / (1.0 * sky.at(1, 1).g), std::pow(8, 1 / 2.2), 0.1);
        EXPECT_LT(sky.at(1, 0).r, sky.at(1, 0).b);
    }
    const std::string head = "#?RADIANCE\nFORMAT=32-bit_rle_rgbe\n\n-Y 8 +X 8\n";
    EXPECT_THROW(decodeImage(head + std::string("\2\2\0\10\203\1", 6), "cut.hdr"), std::runtime_error);
}

/// Each pixel's colour tells the direction in which it lies.
Color colorTowards(Vec3 direction) {
    const Float3 share = toFloats((normalized(direction) + Vec3{1, 1, 1}) / 2);
    return {share[0], share[1], share[2]};
}

TEST_F(Downloads, ACrossIsFoldedIntoACubeWhoseEdgesMeet) {
    constexpr int side = 32;
    for (const bool isLying : {true, false}) {
        Image cross((isLying ? 4 : 3) * side, (isLying ? 3 : 4) * side);
        const auto paint = [&](int column, int row, const Matrix& turn) {
            for (int y = 0; y < side; ++y)
                for (int x = 0; x < side; ++x)
                    cross.at(column * side + x, row * side + y) =
                        toPixel(colorTowards(Vec3{(2 * x + 1.0) / side - 1, 1 - (2 * y + 1.0) / side, -1} * turn));
        };
        for (int column = 0; column < cross.width / side; ++column)
            paint(column, 1, rotationY(Degrees{90.0 * (1 - column)}));
        for (int row = 0; row < cross.height / side; ++row) paint(1, row, rotationX(Degrees{90.0 * (1 - row)}));

        const Image panorama = panoramaOfCross(cross).value();
        for (int y = 0; y < panorama.height; y += 5)
            for (int x = 0; x < panorama.width; x += 5) {
                const Vec3 ray = Vec3{0, 1, 0} * rotationX(Radians(pi * (y + 0.5) / panorama.height)) *
                                 rotationY(Radians(-2 * pi * (x + 0.5) / panorama.width));
                ASSERT_TRUE(isColor(panorama.at(x, y), colorTowards(ray), 5)) << x << ' ' << y;
            }
    }
}

TEST_F(Downloads, ASkyOfAnotherShapeIsAWarning) {
    const ScratchFolder folder;
    for (const auto& [file, warnings] : {std::pair("models/dusk.png", 0U), {"tests/reference/corridor.png", 1U}}) {
        fs::copy_file(inSource(file), folder.path() / "sky.png", fs::copy_options::overwrite_existing);
        Loading loading;
        EXPECT_TRUE(loadScene(folder.write("scene.toml", "sky.image = 'sky.png'\n" + object("shape = 'box'")), loading)
                        .scene.sky);
        EXPECT_EQ(loading.warnings.all().size(), warnings) << file;
    }
}

TEST_F(Downloads, AWireFenceCoversAboutAsMuchAtAnyDistanceAndKeepsItsColour) {
    LoadedScene loaded = sceneOf("background = [0, 0, 0]\n" + camera({0, 0, 1}, origin) +
                                 object("shape = 'rectangle'; size = 9; rotation = [90, 0, 0]"));
    const auto wire = std::make_shared<Image>(512, 512);
    for (int y = 0; y < 512; ++y)
        for (int x = 0; x < 512; ++x)
            wire->at(x, y) = x % 16 == 0 || y % 16 == 0 ? Pixel{255, 255, 255} : Pixel{0, 0, 0, 0};

    for (const float tiling : {3.F, 15.F, 40.F, 100.F}) {
        std::vector objects{loaded.scene.objects[0]};
        objects[0].material = std::make_shared<const Material>(Material{
            .color = white, .unlit = true, .texture = wire, .tiling = {tiling, tiling}, .alpha = Alpha::Cutout});
        loaded.scene.objects = Hierarchy(objects);
        loaded.scene.prepare();
        const Image picture = pictureOf(loaded);
        const double share =
            static_cast<double>(countIf(picture.pixels, [](Pixel pixel) { return pixel.g > 120; })) / (320 * 240);
        EXPECT_GT(share, 0.05) << tiling;
        EXPECT_LT(share, 0.45) << tiling;
    }
}

TEST_F(Downloads, ACoarseSmoothMeshStillCastsAndTakesShadowsEvenIfItIsOpen) {
    const ScratchFolder folder;
    const std::string closed = contentsOf(inSource("tests/cases/shadow-terminator/ball.obj"));
    for (const std::string& ball : {closed, closed.substr(0, closed.rfind("\nf "))}) {
        folder.write("ball.obj", ball);
        const LoadedScene loaded =
            load(folder.write("scene.toml", camera({0, 4, 4}, {0, 0.8, 0}) + "[[light]]\ndirection = [-1, -1, 0]\n" +
                                                object("model = 'ball.obj'") + object("shape = 'rectangle'; size = 9") +
                                                object("shape = 'box'; size = 0.3; position = [0.72, 1.52, 0.35]")));
        const Image picture = pictureOf(loaded);
        EXPECT_TRUE(isColor(pixelAt(picture, loaded.scene.camera, {-1.4, 0, 0}), grey(0.2)));
        EXPECT_TRUE(isColor(pixelAt(picture, loaded.scene.camera, {0.46, 1.26, 0.42}), grey(0.2), 12));
    }
}

}  // namespace
}  // namespace mirrorlab
