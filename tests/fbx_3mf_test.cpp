// What is made of the materials of FBX files, and of the packages of 3MF files.
#include "io/archive/zip_file.hpp"
#include "io/limits.hpp"
#include "tests/support/models.hpp"

namespace mirrorlab {
namespace {

class Fbx : public ModelTest {
protected:
    /// A box whose material has those properties, and t.png in that slot.
    Material materialWith(const std::string& properties, const std::string& slot = "DiffuseColor") {
        std::string text = contentsOf(inSource("tests/cases/fbx-stingray-colour-map/case.fbx"));
        const auto replace = [&](std::string_view from, const std::string& to) {
            text.replace(text.find(from), from.size(), to);
        };
        replace(R"(P: "DiffuseColor", "Color", "", "A",1,1,1)", properties);
        replace("Maya|TEX_color_map", slot);
        writeTexture("t.png", {0.5F, 0.5F, 1});
        return *read("a.fbx", text).at(0).material;
    }

    static std::string color(const char* name, const char* value) {
        return concat("P: \"", name, R"(", "Color", "", "A",)", value, "\n");
    }
    static std::string number(const char* name, double value) {
        return concat("P: \"", name, R"(", "Number", "", "A",)", value, "\n");
    }
};

TEST_F(Fbx, AColourMapIsFoundInEachSlotAndReplacesAGreyColour) {
    for (const char* slot : {"DiffuseColor", "Maya|baseColor", "Maya|TEX_color_map", "Maya|base_color",
                             "3dsMax|Parameters|base_color_map", "3dsMax|main|base_color_map"}) {
        const Material material = materialWith(color("DiffuseColor", "0.5,0.5,0.5"), slot);
        EXPECT_TRUE(material.texture) << slot;
        EXPECT_EQ(material.color, white) << slot;
    }
    EXPECT_EQ(materialWith(color("DiffuseColor", "1,0.5,0")).color, (Color{1, 0.5F, 0}));
    const Material bumpy = materialWith(color("DiffuseColor", "0.5,0.5,0.5"), "Maya|TEX_normal_map");
    EXPECT_TRUE(bumpy.normalMap);
    EXPECT_EQ(bumpy.color, (Color{0.5F, 0.5F, 0.5F}));
}

TEST_F(Fbx, MayasBaseColourIsTheColour) {
    for (const char* name : {"Maya|base_color", "Maya|baseColor"})
        EXPECT_EQ(materialWith(color(name, "1,0.5,0"), "none").color, (Color{1, 0.5F, 0})) << name;
}

TEST_F(Fbx, TransparencyIsReadAsEachExporterWritesIt) {
    const auto factor = [](double value) { return number("TransparencyFactor", value); };
    EXPECT_FLOAT_EQ(materialWith(factor(0.75)).opacity, 0.25F);
    EXPECT_FLOAT_EQ(materialWith(factor(0.75) + color("TransparentColor", "0,0,0")).opacity, 0.25F);
    EXPECT_FLOAT_EQ(materialWith(factor(1) + color("TransparentColor", "0,0,0")).opacity, 1);
    EXPECT_FLOAT_EQ(materialWith(factor(1) + color("TransparentColor", "0.5,0.5,0.5")).opacity, 0.5F);
    EXPECT_FLOAT_EQ(materialWith(factor(0.75) + number("Opacity", 1)).opacity, 1);
    EXPECT_FLOAT_EQ(materialWith(number("3dsMax|Parameters|transparency", 0.75)).opacity, 0.25F);
}

class ThreeMf : public ModelTest {
protected:
    static std::string modelOf(const std::string& resources, const std::string& items) {
        return concat("<model xmlns:p='production'><!-- it's <resources> --><resources>", resources,
                      "</resources><build>", items, "</build></model>");
    }

    static std::string triangleOfWidth(int width) {
        return concat("<object id='1' name='a>b'><mesh><vertices><vertex x='0' y='0' z='0'/><vertex x='", width,
                      "' y='0' z='0'/><vertex x='0' y='1' z='0'/></vertices><triangles><triangle v1='0' v2='1' "
                      "v3='2'/></triangles></mesh></object>");
    }

    static std::string packageOf(FileContents files) {
        files.merge(decodeZip(contentsOf(inSource("tests/cases/3mf-thumbnail/case.3mf")), "case.3mf", megabyte));
        return encodeZip(files, "a.3mf");
    }
};

TEST_F(ThreeMf, MeshesMayLieInOtherPartsAsSlicersWriteThem) {
    const std::string main = modelOf(
        "<object id='1'><components><component p:path='/3D/Objects/a.model' objectid='1'/></components></object>",
        "<item objectid='1'/><item objectid='1' p:path='/3D/Objects/b.model'/>");
    const std::vector<Object> parts =
        read("a.3mf", packageOf({{"3D/3dmodel.model", main},
                                 {"3D/Objects/a.model", modelOf(triangleOfWidth(2), "")},
                                 {"3D/Objects/b.model", modelOf(triangleOfWidth(3), "")}}));
    ASSERT_EQ(parts.size(), 2U);
    const auto widthOf = [](const Object& part) {
        return (toPoint(cornerOf(part, {1, 0, 0}).position) * part.meshToObject).x;
    };
    EXPECT_NEAR(widthOf(parts[0]), 2, 1e-5);
    EXPECT_NEAR(widthOf(parts[1]), 3, 1e-5);
    EXPECT_TRUE(
        holds(errorOf(write("b.3mf", packageOf({{"3D/3dmodel.model", main}}))), "'3D/Objects/a.model' is missing"));
}

TEST_F(ThreeMf, BambuStudiosModifiersAreNotDrawnAndItsPathsAreUnescaped) {
    std::string modifier = triangleOfWidth(5);
    modifier.replace(modifier.find("id='1'"), 6, "id='2' type='other'");
    const auto component = [](int id) {
        return concat("<component p:path='/3D/Objects/Tom &amp; Jerry&apos;s.model' objectid='", id, "'/>");
    };
    const std::string main =
        modelOf("<object id='3' type='model'><components>" + component(2) + component(1) + "</components></object>",
                "<item objectid='3'/>");
    const std::string part = modelOf(modifier + triangleOfWidth(2), "");
    const auto parts = read("a.3mf", packageOf({{"3D/3dmodel.model", main}, {"3D/Objects/Tom & Jerry's.model", part}}));
    EXPECT_EQ(parts.size(), 1U);
    EXPECT_NEAR(objects.bounds().high.x, 2, 1e-5);
    EXPECT_EQ(warnings(), "");
}

TEST_F(ThreeMf, ATextureIsLeftOutWithAWarning) {
    std::string triangle = triangleOfWidth(1);
    triangle.insert(triangle.find("v1="), "pid='3' p1='0' p2='0' p3='0' ");
    const std::string texture =
        "<m:texture2d id='2' path='/3D/t.png' contenttype='image/png'/><m:texture2dgroup id='3' texid='2'><m:tex2coord "
        "u='0' v='0'/></m:texture2dgroup>";
    const std::string package = packageOf({{"3D/3dmodel.model", modelOf(texture + triangle, "<item objectid='1'/>")},
                                           {"3D/t.png", encodePng(checkerImage(white, black))}});
    EXPECT_FALSE(read("a.3mf", package).at(0).material->texture);
    EXPECT_TRUE(holds(warnings(), "its textures are left out"));
}

TEST_F(ThreeMf, AnObjectThatContainsItselfIsRefused) {
    const std::string main =
        modelOf("<object id='1'><components><component objectid='1'/></components></object>", "<item objectid='1'/>");
    EXPECT_TRUE(holds(errorOf(write("a.3mf", packageOf({{"3D/3dmodel.model", main}}))), "deeper than the limit"));
}

using RawTriangles = ModelTest;

TEST_F(RawTriangles, InSeveralGroupsLoad) {
    EXPECT_FALSE(read("a.raw", "first\n0 0 0 1 0 0 0 1 0\nsecond\n0 0 1 1 0 1 0 1 1\n").empty());
}

}  // namespace
}  // namespace mirrorlab
