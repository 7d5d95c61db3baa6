#include "tests/support/models.hpp"

namespace mirrorlab {
namespace {

using Ply = ModelTest;

TEST_F(Ply, AFaceMayHaveItsOwnColour) {
    const Object part =
        read(
            "a.ply",
            "ply\r\nformat ascii 1.0\r\nobj_info scan\r\nelement vertex 3\r\nproperty double x\r\nproperty double y\r\n"
            "element face 1\r\nproperty uchar red\r\nproperty uchar green\r\nproperty uchar blue\r\nproperty list "
            "uint8 int32 vertex_index\r\nend_header\r\n"
            "0 0\r\n1 0\r\n\r\n0 1\r\n255 51 0 3 0 1 2")
            .at(0);
    EXPECT_TRUE(part.material->vertexColors);
    EXPECT_TRUE(isNear(part.mesh->vertices[0].color, {1, 0.2F, 0}));
    EXPECT_EQ(warnings(), "");
}

TEST_F(Ply, BinaryNumbersMayBeSignedAndBigEndianAndFacesMayBeStrips) {
    const std::string header =
        "ply\nformat binary_big_endian 1.0\nelement vertex 4\nproperty short x\nproperty char y\nelement tristrips "
        "1\nproperty list uchar char vertex_indices\nend_header\n";
    const Object part = read("a.ply", header + std::string("\xFF\0\0"
                                                           "\0\2\0"
                                                           "\xFF\0\t"
                                                           "\0\2\t"
                                                           "\5\0\1\2\3\xFF",
                                                           18))
                            .at(0);
    EXPECT_EQ(part.mesh->triangleCount(), 2U);
    EXPECT_EQ(objects.bounds(), (Bounds{{-256, 0, 0}, {2, 9, 0}}));
}

}  // namespace
}  // namespace mirrorlab
