#include <glm/ext/matrix_clip_space.hpp>
#include <glm/ext/matrix_transform.hpp>
#include <glm/gtc/quaternion.hpp>

#include "math/polygon.hpp"
#include "tests/support/scenes.hpp"

namespace mirrorlab {
namespace {

/// GLM stores column-vector matrices by columns, which gives the same 16 numbers.
Matrix fromGlm(const glm::dmat4& m) {
    Matrix matrix;
    for (int i = 0; i < 16; ++i) matrix.elements[static_cast<std::size_t>(i)] = m[i / 4][i % 4];
    return matrix;
}

glm::dvec3 toGlm(Vec3 v) { return {v.x, v.y, v.z}; }

void forManyDice(const std::function<void(Dice&)>& check) {
    Dice dice(1);
    for (int trial = 0; trial < 200 && !testing::Test::HasFailure(); ++trial) check(dice);
}

TEST(Matrix, ProductsAndInversesAgreeWithGlm) {
    forManyDice([](Dice& dice) {
        const Vec3 scale = dice.scale(), degrees = dice.vector(360), offset = dice.vector(9);
        glm::dmat4 oracle = glm::translate(glm::dmat4(1), toGlm(offset));
        for (const int axis : {2, 1, 0})
            oracle = glm::rotate(oracle, glm::radians(toGlm(degrees)[axis]), glm::dmat3(1)[axis]);
        oracle = glm::scale(oracle, toGlm(scale));

        const Matrix ours = scaling(scale) * rotationXYZ(degrees) * translation(offset);
        EXPECT_TRUE(isNear(ours, fromGlm(oracle)));
        EXPECT_TRUE(isNear(inverse(ours), fromGlm(glm::inverse(oracle))));
        EXPECT_NEAR(determinant(ours), glm::determinant(oracle), 1e-9);
    });
}

TEST(Quaternion, SlerpAgreesWithGlm) {
    forManyDice([](Dice& dice) {
        const Quaternion from = unitOf({dice.vector(1), dice.between(-1, 1)});
        const Quaternion to = unitOf({dice.vector(1), dice.between(-1, 1)});
        const double share = dice.between(0, 1);
        const glm::dquat oracle =
            glm::slerp(glm::dquat(from.w, toGlm(from.xyz)), glm::dquat(to.w, toGlm(to.xyz)), share);
        EXPECT_TRUE(isNear(rotationBy(slerp(from, to, share)), fromGlm(glm::mat4_cast(oracle))));
        EXPECT_TRUE(isNear(rotationBy(slerp(from, from * -1, share)), rotationBy(from)));
    });
}

TEST(Quaternion, AMatrixComesApartAndGoesTogetherAgain) {
    forManyDice([](Dice& dice) {
        const Matrix m = scaling(dice.scale()) * rotationXYZ(dice.vector(360)) * translation(dice.vector(9));
        EXPECT_TRUE(isNear(transformOf(m).matrix(), m));
    });
    for (const Vec3 halfTurn : {Vec3{180, 0, 0}, Vec3{0, 180, 0}, Vec3{0, 0, 180}})
        EXPECT_TRUE(isNear(transformOf(rotationXYZ(halfTurn)).matrix(), rotationXYZ(halfTurn)));
}

/// The centripetal Catmull-Rom curve from p[1] to p[2], by Barry and Goldman's pyramid of mixtures.
Vec3 byPyramid(std::array<Vec3, 4> p, double share) {
    std::array<double, 4> t{};
    for (std::size_t i = 1; i < 4; ++i) t[i] = t[i - 1] + std::sqrt(length(p[i] - p[i - 1]));
    const double now = between(t[1], t[2], share);
    const auto mix = [&](Vec3 a, Vec3 b, double from, double to) { return between(a, b, (now - from) / (to - from)); };
    for (std::size_t i = 0; i < 3; ++i) p[i] = mix(p[i], p[i + 1], t[i], t[i + 1]);
    return mix(mix(p[0], p[1], t[0], t[2]), mix(p[1], p[2], t[1], t[3]), t[1], t[2]);
}

TEST(Spline, GoesRoundTheCentripetalCurveAtAnEvenSpeed) {
    Dice dice(5);
    for (const std::size_t count : {2U, 3U, 4U, 7U}) {
        std::vector<Vec3> points(count);
        for (Vec3& point : points) point = dice.vector(5);
        const ClosedSpline spline(points);

        double travelled = 0;
        Vec3 last = points[0];
        for (std::size_t i = 0; i < count; ++i)
            for (int step = 1; step <= 1000; ++step) {
                const Vec3 next = byPyramid(
                    {points[(i + count - 1) % count], points[i], points[(i + 1) % count], points[(i + 2) % count]},
                    step / 1000.0);
                travelled += length(next - last);
                last = next;
                ASSERT_TRUE(isNear(origin + spline.at(travelled).position, origin + next, 0.005)) << count;
            }
        EXPECT_NEAR(spline.length(), travelled, 0.005);
    }
}

TEST(Spline, APointThatIsRepeatedAddsNothing) {
    const Vec3 a{0, 0, 0}, b{3, 0, 1}, c{1, 2, 4};
    const ClosedSpline plain({a, b, c});
    const ClosedSpline repeated({a, b, b, c, a});
    EXPECT_EQ(repeated.length(), plain.length());
    EXPECT_EQ(repeated.at(5).position, plain.at(5).position);
}

TEST(Matrix, CameraAndProjectionAgreeWithGlm) {
    forManyDice([](Dice& dice) {
        const Vec3 eye = dice.vector(9), target = dice.vector(9), up = dice.vector(1);
        EXPECT_TRUE(isNear(lookAt(origin + eye, origin + target, up).worldToView,
                           fromGlm(glm::lookAt(toGlm(eye), toGlm(target), toGlm(up)))));
        const double fov = dice.between(0.1, 3), aspect = dice.between(0.3, 3);
        EXPECT_TRUE(
            isNear(perspective(Radians(fov), aspect, 0.5, 80), fromGlm(glm::perspective(fov, aspect, 0.5, 80.0))));
    });
}

TEST(Matrix, AProductMeansFirstThenSecond) {
    forManyDice([](Dice& dice) {
        const Matrix a = dice.affine(), b = dice.affine();
        const Point3 p = origin + dice.vector(9);
        EXPECT_TRUE(isNear(p * (a * b), (p * a) * b));
        EXPECT_TRUE(isNear(a * inverse(a), {}));
    });
}

TEST(Matrix, NormalsStayAtRightAnglesAndOnTheirSide) {
    forManyDice([](Dice& dice) {
        const Matrix m = dice.affine();
        const Vec3 normal = normalized(dice.vector(1)), moved = (Normal{normal} * m).direction;
        EXPECT_NEAR(dot(moved, perpendicularTo(normal) * m), 0, 1e-9);
        EXPECT_GT(dot(moved, normal * m), 0);
        EXPECT_LE(length(normal * m), maxStretch(m) + 1e-9);
    });
}

TEST(Matrix, OrthonormalisingRemovesDrift) {
    forManyDice([](Dice& dice) {
        const Matrix rigid = rotationXYZ(dice.vector(180)) * translation({1, 2, 3});
        Matrix drifted = rigid;
        for (std::size_t i = 0; i < 9; ++i) drifted(i / 3, i % 3) += dice.between(-1e-3, 1e-3);
        const Matrix mended = orthonormalized(drifted);
        EXPECT_NEAR(maxStretch(mended), 1, 1e-12);
        EXPECT_NEAR(determinant(mended), 1, 1e-12);
        EXPECT_TRUE(isNear(mended, rigid, 1e-2));
    });
}

TEST(Plane, GoesIntoObjectSpaceAndBack) {
    forManyDice([](Dice& dice) {
        const Matrix m = dice.affine();
        const Plane world = Plane::through({1, 2, 3}, dice.vector(1)), local = intoObjectSpace(world, m);
        const Point3 p = origin + dice.vector(9);
        EXPECT_EQ(local.heightOf(p) > 0, world.heightOf(p * m) > 0);
        EXPECT_NEAR((local * m).heightOf(p), world.heightOf(p), 1e-9);
    });
}

TEST(Plane, FlippingYInItsFrameIsAReflection) {
    EXPECT_EQ(frameOf(Plane{}), Matrix{});
    forManyDice([](Dice& dice) {
        const Plane plane = Plane::through({3, -1, 2}, dice.vector(1));
        const Point3 p = origin + dice.vector(9);
        EXPECT_TRUE(isNear(p * reflectionIn(plane), p - plane.normal * (2 * plane.heightOf(p))));
    });
}

TEST(Frustum, ClassifiesABoxAsItsCornersSay) {
    forManyDice([](Dice& dice) {
        const Frustum frustum{
            {Plane::through(origin + dice.vector(3), {1, 1, 0}), Plane::through(origin, dice.vector(1))}};
        const Bounds box = Bounds{{-1, -1, -1}, {1, 1, 1}} * translation(dice.vector(4));
        PlaneMask straddled = 0;
        bool outside = false;
        for (std::size_t i = 0; i < 2; ++i) {
            int inFront = 0;
            for (const Point3 corner : box.corners()) inFront += frustum.planes[i].heightOf(corner) >= 0 ? 1 : 0;
            outside |= inFront == 0;
            straddled |= inFront < 8 ? 1U << i : 0;
        }
        PlaneMask mask = frustum.allPlanes();
        EXPECT_EQ(frustum.classify(box, mask), outside ? Overlap::Out : straddled == 0 ? Overlap::In : Overlap::Part);
        EXPECT_TRUE(outside || mask == straddled);
    });
}

TEST(Frustum, TestsAllOfThirtyTwoPlanes) {
    Frustum frustum{std::vector<Plane>(32, Plane{}.raised(-9))};
    frustum.planes.back() = Plane{};
    PlaneMask mask = frustum.allPlanes();
    EXPECT_EQ(frustum.classify({{-1, -1, -1}, {1, 1, 1}}, mask), Overlap::Part);
    EXPECT_EQ(mask, 1U << 31);
    EXPECT_EQ(frustum.classify({{-1, -3, -1}, {1, -2, 1}}, mask), Overlap::Out);
}

TEST(Polygon, ClippingSplitsItsArea) {
    const std::vector<Point3> square{{-1, -1, 0}, {1, -1, 0}, {1, 1, 0}, {-1, 1, 0}};
    EXPECT_NEAR(areaVector(clipPolygon(square, Plane::through({0.5, 0, 0}, {1, 0, 0}))).z, 1, 1e-12);
    forManyDice([&](Dice& dice) {
        const Plane plane = Plane::through({0.2, 0.3, 0}, dice.vector(1));
        EXPECT_NEAR(areaVector(clipPolygon(square, plane)).z + areaVector(clipPolygon(square, plane.flipped())).z, 4,
                    1e-9);
    });
}

TEST(Polygon, ASimpleHullHoldsEveryPoint) {
    forManyDice([](Dice& dice) {
        std::vector<Vec2> points(3 + dice.below(90));
        for (Vec2& point : points) point = {dice.between(-5, 5), dice.between(-2, 2)};
        const std::vector<Vec2> hull = simpleHull(points);
        EXPECT_LE(hull.size(), 8U);
        EXPECT_GT(signedArea(hull), 0);
        for (std::size_t i = 0; i < hull.size(); ++i)
            for (const Vec2 point : points)
                EXPECT_GE(cross(hull[(i + 1) % hull.size()] - hull[i], point - hull[i]), -1e-9);
    });
}

}  // namespace
}  // namespace mirrorlab
