// A tiny program for the tests of mirrors.hpp.
#pragma once

#include "tests/support/pictures.hpp"
// GLEW must come first.
#include "mirrors.hpp"

namespace mirrorlab {

/// The camera is 5 from the plane z = 0, and looks at the origin. Nothing is lit.
class Header : public PictureTest {
protected:
    static constexpr Color red{1, 0, 0}, green{0, 1, 0}, blue{0, 0, 1};

    Header() {
        mirrors::detail::memory() = {};  // each test is another program
        canvas.emplace(driver, Canvas::Target::Memory, testViewport.width, testViewport.height, false);
        setProjection(lens(0.1, 500));
        glEnable(GL_DEPTH_TEST);
    }

    Matrix lens(double nearest, double farthest) const {
        return perspective(view.fov, testViewport.aspect(), nearest, farthest);
    }

    static void setProjection(const Matrix& projection) {
        glMatrixMode(GL_PROJECTION);
        glLoadMatrixd(projection.elements.data());
        glMatrixMode(GL_MODELVIEW);
    }

    mirrors::Result draw(const std::function<void()>& world, const mirrors::Options& options = {}) {
        glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT | GL_STENCIL_BUFFER_BIT);
        glLoadMatrixd(view.worldToView.elements.data());
        int calls = 0;
        mirrors::Result result = mirrors::draw(
            [&] {
                ++calls;
                world();
            },
            options);
        EXPECT_EQ(result.views, calls);
        EXPECT_EQ(glGetError(), GLenum{GL_NO_ERROR});
        picture = canvas.value().readColor();
        return result;
    }

    static void square(Point3 middle, double size, Color color) {
        glColor3f(color.r, color.g, color.b);
        glBegin(GL_QUADS);
        for (const auto& [x, y] : {std::pair(-0.5, -0.5), {0.5, -0.5}, {0.5, 0.5}, {-0.5, 0.5}})
            glVertex3d(middle.x + x * size, middle.y + y * size, middle.z);
        glEnd();
    }

    /// It faces +z, or with a negative size -z.
    static void mirror(Point3 middle, double size, double reflectivity = 1) {
        glPushMatrix();
        glTranslated(middle.x, middle.y, middle.z);
        glRotated(size > 0 ? 90 : -90, 1, 0, 0);
        mirrors::rectangle(size, size, reflectivity);
        glPopMatrix();
    }

    Pixel at(Point3 point) const { return pixelAt(picture, view, point); }

    Camera view = lookAt({0, 0, 5}, origin);
    Image picture;
};

}  // namespace mirrorlab
