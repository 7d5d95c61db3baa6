// What the statements of OBJ and MTL files mean, and how their textures are found.
#include "tests/support/models.hpp"

namespace mirrorlab {
namespace {

constexpr std::string_view texturedTriangle = "v 0 0 0\nv 1 0 0\nv 0 1 0\nvt 0 0\nvt 1 0\nvt 0 1\nf 1/1 2/2 3/3\n";

class Wavefront : public ModelTest {
protected:
    Object painted(const std::string& statements) {
        write("paint.mtl", "newmtl paint\n" + statements);
        return read("a.obj", concat("mtllib paint.mtl\nusemtl paint\n", texturedTriangle)).at(0);
    }
    Material materialOf(const std::string& statements) { return *painted(statements).material; }
};

TEST_F(Wavefront, AMaterialIsWhatItsStatementsSayInAnyCaseOrOrder) {
    writeTexture("red.png", {1, 0, 0});
    writeTexture("flat.png", {0.5F, 0.5F, 1});
    writeTexture("grey.png", {0.4F, 0.4F, 0.4F});
    EXPECT_EQ(materialOf("MAP_KD red.png").color, white);
    EXPECT_EQ(materialOf("Ns 10").color, Material{}.color);
    EXPECT_EQ(materialOf("kE 0.5 0 1").emission, (Color{0.5F, 0, 1}));
    EXPECT_EQ(materialOf("Ke 0.5 0.5 0.5\nmap_Ke red.png").emissionMap->at(0, 0), (Pixel{128, 0, 0}));
    EXPECT_EQ(materialOf("Tr 0.25").opacity, 0.75F);
    for (const char* both : {"d 0.5\nTr 1", "Tr 1\nd 0.5"}) EXPECT_EQ(materialOf(both).opacity, 0.5F);
    EXPECT_EQ(materialOf("map_d grey.png\nmap_Kd red.png").texture->at(0, 0), (Pixel{255, 0, 0, 102}));
    EXPECT_EQ(materialOf("map_Kd red.png\nmap_d red.png").alpha, Alpha::Ignore);
    EXPECT_TRUE(materialOf("bump flat.png").normalMap);
    EXPECT_EQ(materialOf("map_Kd -clamp on red.png").sampler.wrap[1], Wrap::Clamp);
    EXPECT_EQ(cornerOf(painted("map_Kd -s 3 2 -o 0.5 red.png"), {0, 1, 0}).uv, (Float2{0.5F, 2}));
    materialOf(
        "Ns 250\nKa 1 1 1\nKs 0.5 0.5 0.5\nKe 0 0 0\nNi 1.45\nd 1\nillum 2\nmap_Kd red.png\nmap_Bump -bm 1.0 flat.png");
    EXPECT_EQ(warnings(), "");  // as Blender writes it
}

TEST_F(Wavefront, WhateverIsDroppedOrChangedIsAWarningWithItsLine) {
    writeTexture("grey.png", {0.4F, 0.4F, 0.4F});
    for (const char* line :
         {"Kd 255 128 51", "Kd -1 0 0", "Kd 1 0", "Kd 1 1 1 1", "Kd 1f 1 1", "Kd spectral a.rfl", "d 75", "d 0", "Tr 1",
          "map_Bump grey.png", "map_Ks grey.png", "map_Kd -mm 0 2 grey.png", "map_Kd", "colour red"}) {
        materialOf(line);
        EXPECT_TRUE(holds(warnings(), "paint.mtl:2: ")) << line;
    }
    EXPECT_TRUE(isNear(materialOf("Kd 255 128 51").color, {1, 0.5F, 0.2F}));

    for (const char* line : {"f 1 2", "l 1 2", "f 1/9 2/9 3/9", "f 1//4 2//4 3//4", "vn nan nan nan", "v 1 1 1 0 0",
                             "v 1 1 1 -1 0 0", "vt 0 0 x", "vertex 1 2 3"}) {
        read("a.obj", concat(texturedTriangle, line));
        EXPECT_TRUE(holds(warnings(), "a.obj:8: ")) << line;
    }
}

TEST_F(Wavefront, ATextureBeforeAnyMaterialIsAWarningUnderAnyFileName) {
    write("paint.mtl", "map_Kd a.png\n");
    for (const char* name : {"a.obj", "a.obj.txt"}) {
        read(name, concat("mtllib paint.mtl\n", texturedTriangle));
        EXPECT_TRUE(holds(warnings(), "paint.mtl:1: no 'newmtl'")) << name;
    }
}

TEST_F(Wavefront, SmoothingGroupsOverruleTheAngle) {
    const auto vertexCount = [&](const char* height, const char* first, const char* second) {
        return read("a.obj", concat("v 0 0 0\nv 0 0 1\nv 1 ", height, " 0\nv -1 ", height, " 0\n", first, "\nf 1 2 3\n",
                                    second, "\nf 2 1 4\n"))
            .at(0)
            .mesh->vertices.size();
    };
    EXPECT_EQ(vertexCount("0.1", "", ""), 4U);
    EXPECT_EQ(vertexCount("0.1", "s off", ""), 6U);
    EXPECT_EQ(vertexCount("0.1", "s 1", "s 2"), 6U);
    EXPECT_EQ(vertexCount("1", "", ""), 6U);
    EXPECT_EQ(vertexCount("1", "s 1", ""), 4U);
}

TEST_F(Wavefront, FacesBackToBackEachKeepTheirSideAndRepeatsGo) {
    const std::string square = "v 0 0 0\nv 1 0 0\nv 1 1 0\nv 0 1 0\nf 1 2 3\nf 1 3 4\n";
    const std::vector<Object> sides = read("a.obj", square + "o back\nf 4 3 2\nf 4 2 1\n");
    ASSERT_EQ(sides.size(), 2U);
    EXPECT_TRUE(sides[0].material->oneSided && sides[1].material->oneSided);
    EXPECT_EQ(sides[0].mesh->vertices[0].normal[2], 1);
    EXPECT_EQ(sides[1].mesh->vertices[0].normal[2], -1);

    const Object repeated = read("a.obj", square + "f 2 3 1\nf 1 3 4\n").at(0);
    EXPECT_EQ(repeated.mesh->triangleCount(), 2U);
    EXPECT_FALSE(repeated.material->oneSided);
}

TEST_F(Wavefront, ATextureIsFoundHoweverItsNameIsEncodedAndWhereverItWasUnpacked) {
    writeTexture("gru\xCC\x88n \xE2\x82\xAC.png", {0, 1, 0});  // decomposed
    writeTexture("a/b/deep.png", white);
    writeTexture("../Textures/atlas.png", white);
    for (const char* name : {"GR\xC3\x9CN \xE2\x82\xAC.png", "gr\xFCn \x80.png", "deep.png", "D:\\art\\atlas.png"}) {
        EXPECT_TRUE(materialOf(concat("map_Kd ", name)).texture) << name;
        EXPECT_EQ(warnings(), "");
    }

    writeTexture("../other/guess.png", white);
    EXPECT_TRUE(materialOf("map_Kd guess.png").texture);
    EXPECT_TRUE(holds(warnings(), "instead"));
    writeTexture("day/sky.png", white);
    writeTexture("night/sky.png", black);
    EXPECT_FALSE(materialOf("map_Kd sky.png").texture);
    EXPECT_TRUE(holds(warnings(), "copy the right one"));
}

TEST_F(Wavefront, OptionsMayFollowAMapsName) {
    writeTexture("old - red 2.png", {1, 0, 0});
    const Object part = painted("map_Kd -o 0.5 old - red 2.png -s 3 2 -clamp on");
    EXPECT_TRUE(part.material->texture);
    EXPECT_EQ(part.material->sampler.wrap[0], Wrap::Clamp);
    EXPECT_EQ(cornerOf(part, {0, 1, 0}).uv, (Float2{0.5F, 2}));
    EXPECT_EQ(warnings(), "");
}

TEST_F(Wavefront, AlphaIsNoOpacityOnlyOnAnOpaqueSolidThatIsPaintedUnderIt) {
    const std::string header("\0\0\2\0\0\0\0\0\0\0\0\0\4\0\1\0\x20\x08", 18);  // of a TGA file with four texels
    write("painted.tga", header + std::string("\xFF\0\0\0\0\xFF\0\0\0\0\xFF\0\1\1\1\xFF", 16));
    write("holes.tga", header + std::string(12, '\0') + "\1\1\1\xFF");
    const std::string solid = concat("mtllib paint.mtl\nusemtl paint\n", texturedTriangle,
                                     "v 0 0 -1\nf 2/1 1/2 4/3\nf 3/1 2/2 4/3\nf 1/1 3/2 4/3\n");
    const auto alphaOnSolid = [&](const std::string& statements) {
        write("paint.mtl", "newmtl paint\n" + statements);
        return read("a.obj", solid).at(0).material->alpha;
    };
    EXPECT_EQ(alphaOnSolid("d 1\nmap_Kd painted.tga"), Alpha::Ignore);
    EXPECT_EQ(alphaOnSolid("d 1\nmap_Kd holes.tga"), Alpha::Cutout);
    EXPECT_EQ(alphaOnSolid("map_Kd painted.tga"), Alpha::Cutout);
    EXPECT_EQ(alphaOnSolid("d 1\nmap_Kd painted.tga\nmap_d painted.tga"), Alpha::Cutout);
    EXPECT_EQ(materialOf("d 1\nmap_Kd painted.tga").alpha, Alpha::Cutout) << "a sheet";

    write("b.obj", solid);
    const Scene scene = load(write("a.toml", object("model = 'b.obj'; material.alpha = 'cutout'"))).scene;
    EXPECT_EQ(scene.objects[scene.objects.size() - 1].material->alpha, Alpha::Cutout);
}

}  // namespace
}  // namespace mirrorlab
