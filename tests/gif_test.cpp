#include "tests/support/gif.hpp"
#include "io/image/gif_file.hpp"
#include "tests/support/scenes.hpp"

namespace mirrorlab {
namespace {

TEST(GifFile, AThingThatPassesLeavesNoTrailAndNewColoursAreKept) {
    Image sky(120, 120), green(120, 120);
    for (int y = 0; y < 120; ++y)
        for (int x = 0; x < 120; ++x) {
            sky.at(x, y) = {static_cast<std::uint8_t>(2 * x), 0, static_cast<std::uint8_t>(2 * y)};
            green.at(x, y) = {0, 200, 0};
        }
    const auto withThingAt = [&](int left) {
        Image picture = sky;
        for (int y = 20; y < 45; ++y)
            for (int x = 0; x < 25; ++x) picture.at(left + x, y) = sky.at(90 + x, y + 70);
        return picture;
    };

    const ScratchFolder folder;
    GifWriter writer(folder.path() / "a.gif", 120, 120);
    for (const Image& picture : {sky, withThingAt(10), withThingAt(40), sky, green}) writer.add(picture, 0.1);
    writer.finish();
    const std::vector<Image> frames = readGif(folder.path() / "a.gif").frames;
    ASSERT_EQ(frames.size(), 5U);
    EXPECT_FALSE(frames[1].pixels == frames[0].pixels);
    EXPECT_TRUE(frames[3].pixels == frames[0].pixels);
    EXPECT_TRUE(frames[4].pixels == green.pixels);
}

}  // namespace
}  // namespace mirrorlab
