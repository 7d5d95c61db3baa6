// A flat mirror from a real file has rounded vertices. It must stay flat, and a gently curved one must stay curved.
#include <functional>
#include <iomanip>

#include "tests/support/scenes.hpp"

namespace mirrorlab {
namespace {

struct Sheet {
    int cells = 12;
    double bulge = 0;  // of its middle; it is 1 wide
    std::function<double(double)> rounded;
};

/// A tilted square as an OBJ file.
std::string objOf(const Sheet& sheet) {
    std::ostringstream text;
    text << std::setprecision(9);
    for (int row = 0; row <= sheet.cells; ++row) {
        for (int column = 0; column <= sheet.cells; ++column) {
            const double x = 1.0 * column / sheet.cells - 0.5;
            const double y = 1.0 * row / sheet.cells - 0.5;
            const Point3 p = Point3{x, y, sheet.bulge * (1 - 4 * x * x)} * rotationXYZ({17, 23, 5});
            text << "v " << sheet.rounded(p.x) << ' ' << sheet.rounded(p.y) << ' ' << sheet.rounded(p.z) << '\n';
            const int corner = row * (sheet.cells + 1) + column + 1;
            const int below = corner - sheet.cells - 1;
            if (row > 0 && column > 0)
                text << "f " << below - 1 << ' ' << below << ' ' << corner << ' ' << corner - 1 << '\n';
        }
    }
    return text.str();
}

std::function<double(double)> toStepsOf(double step) {
    return [step](double value) { return std::round(value / step) * step; };
}

class NearlyFlat : public testing::Test {
protected:
    FramePlan planFor(const std::string& obj) {
        const std::string model = "model = '" + toText(folder_.write("m.obj", obj)) + "'";
        scene_ = sceneOf(camera({1, 0, 4}, origin) + object(model + "; material.reflectivity = 1"));
        return planOf(scene_);
    }

private:
    ScratchFolder folder_;
    LoadedScene scene_;
};

TEST_F(NearlyFlat, ARoundedMirrorIsOneFlatMirrorInTheRightPlane) {
    for (const int cells : {1, 12, 60}) {
        for (const double step : {1e-3, 1.0 / 255, 1.0 / 2047}) {
            const FramePlan plan = planFor(objOf({cells, 0, toStepsOf(step)}));
            ASSERT_EQ(plan.views.size(), 2U) << cells << ' ' << step;
            EXPECT_EQ(statisticsOf(plan).cubeMaps, 0U) << cells << ' ' << step;
            EXPECT_LT(length(plan.views[1].plane.normal - Vec3{0, 0, 1} * rotationXYZ({17, 23, 5})), step);
        }
    }
}

TEST_F(NearlyFlat, AGentlyCurvedMirrorStaysCurved) {
    for (const auto& [bulge, step] : {std::pair(0.002, 1e-6), {0.002, 1e-4}, {0.01, 1e-3}}) {
        const FramePlan plan = planFor(objOf({12, bulge, toStepsOf(step)}));
        EXPECT_EQ(plan.views.size(), 1U) << bulge << ' ' << step;
        EXPECT_EQ(statisticsOf(plan).cubeMaps, 1U) << bulge << ' ' << step;
    }
}

TEST_F(NearlyFlat, TwoPanelsWithWholeNumbersAreTwoMirrors) {
    const std::string obj = "v -1 -1 0\nv 0 -1 0\nv 0 1 0\nv -1 1 0\nv 2 -1 1\nv 2 1 1\nf 1 2 3 4\nf 2 5 6 3\n";
    EXPECT_EQ(planFor(obj).views.front().reflections.size(), 2U);
}

}  // namespace
}  // namespace mirrorlab
