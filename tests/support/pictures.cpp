#include "tests/support/pictures.hpp"

namespace mirrorlab {

const Canvas& PictureTest::execute(const FramePlan& plan, std::size_t steps) {
    const Viewport& size = plan.frame.viewport;
    const Canvas& fresh =
        canvas.emplace(driver, Canvas::Target::Memory, size.width, size.height, plan.frame.settings.antialiasing);
    renderer.execute(plan, fresh, steps);
    EXPECT_EQ(glGetError(), GLenum{GL_NO_ERROR});
    return fresh;
}

Pixel pixelAt(const Image& picture, const Camera& camera, Point3 point) {
    const Point3 p = project(point * camera.worldToView, perspective(camera.fov, testViewport.aspect(), 1, 2));
    if (std::abs(p.x) >= 1 || std::abs(p.y) >= 1) throw std::logic_error("the point is not in the picture");
    return picture.at(static_cast<int>((1 + p.x) / 2 * picture.width),
                      static_cast<int>((1 - p.y) / 2 * picture.height));
}

testing::AssertionResult isColor(Pixel actual, Color expected, int tolerance) {
    const Pixel wanted = toPixel(expected);
    const auto text = [](Pixel p) { return concat(int{p.r}, ' ', int{p.g}, ' ', int{p.b}); };
    const int error =
        std::max({std::abs(actual.r - wanted.r), std::abs(actual.g - wanted.g), std::abs(actual.b - wanted.b)});
    return testing::AssertionResult(error <= tolerance) << text(actual) << " for " << text(wanted);
}

testing::AssertionResult match(const Image& a, const Image& b) {
    const double wrong = percentWrong(a, b);
    return testing::AssertionResult(wrong <= matchLimit) << wrong << "% wrong";
}

testing::AssertionResult differ(const Image& a, const Image& b) {
    const double wrong = percentWrong(a, b);
    return testing::AssertionResult(wrong > 10 * matchLimit) << wrong << "% differ";
}

Image flippedLeftToRight(Image image) {
    for (int y = 0; y < image.height; ++y) std::reverse(&image.at(0, y), &image.at(0, y) + image.width);
    return image;
}

}  // namespace mirrorlab
