// glTF files, against what their specification says.
#include <meshoptimizer.h>

#include "io/model/gltf_meshopt.hpp"
#include "tests/support/models.hpp"

namespace mirrorlab {
namespace {

class Gltf : public ModelTest {
protected:
    /// One triangle. Accessor 0 has its corners, which also serve as colours; 1 has the weights (1, 0, 0, 0.5), which
    /// also serve as a colour with alpha; 2 is all zeros.
    static std::string file(const std::string& primitive, const std::string& more,
                            const std::string& nodes = R"({"mesh": 0})",
                            const std::string& buffer = R"("uri": "a%2Bb+c.bin", )") {
        return concat(R"({"asset": {"version": "2.0"}, "buffers": [{)", buffer, R"("byteLength": 84}],
            "bufferViews": [{"buffer": 0, "byteLength": 84}], "images": [{"uri": "t.png"}],
            "accessors": [{"bufferView": 0, "componentType": 5126, "count": 3, "type": "VEC3"},
                          {"bufferView": 0, "byteOffset": 36, "componentType": 5126, "count": 3, "type": "VEC4"},
                          {"componentType": 5121, "count": 3, "type": "VEC4"}],
            "meshes": [{"primitives": [{)",
                      primitive, R"(}]}], "nodes": [)", nodes, ']', more, '}');
    }

    static std::string numbers() {
        const std::array<float, 21> values{0, 0, 0, 1, 0, 0, 0, 1, 0, 1, 0, 0, 0.5F, 1, 0, 0, 0.5F, 1, 0, 0, 0.5F};
        return {reinterpret_cast<const char*>(values.data()), sizeof values};
    }

    Object painted(const std::string& material, const std::string& attributes = R"("TEXCOORD_0": 0)") {
        return read(
                   "a.gltf",
                   file(
                       R"("material": 0, "attributes": {"POSITION": 0, )" + attributes + '}',
                       R"(, "textures": [{"source": 0, "sampler": 0}], "samplers": [{"wrapS": 33648}], "materials": [{)" +
                           material + "}]"))
            .at(0);
    }

    std::string notes() const {
        std::string all;
        for (const std::string& note : loading.notes) all += note + '\n';
        return all;
    }

    void SetUp() override {
        write("a+b+c.bin", numbers());
        writeTexture("t.png", {1, 0.5F, 0});
    }

    const std::string plain = R"("attributes": {"POSITION": 0})";
};

TEST_F(Gltf, FactorsAreLinearAndMultiply) {
    const std::string factor = R"("pbrMetallicRoughness": {"baseColorFactor": [0.214, 1, 0, 0.25]})";
    EXPECT_TRUE(isNear(painted(factor).material->color, {0.5F, 1, 0}));
    EXPECT_TRUE(isNear(cornerOf(painted(factor, R"("COLOR_0": 0)"), {1, 0, 0}).color, {0.5F, 0, 0}));
    EXPECT_TRUE(isNear(painted(R"("emissiveFactor": [0, 0.214, 1])").material->emission, {0, 0.5F, 1}));
    const Material glowing = *painted(R"("emissiveFactor": [0.214, 1, 1], "emissiveTexture": {"index": 0})").material;
    EXPECT_EQ(glowing.emission, black);
    EXPECT_TRUE(isColor(glowing.emissionMap->at(0, 0), {0.5F, 0.5F, 0}));
}

TEST_F(Gltf, TheAlphaModeDecidesWhatAlphaDoes) {
    const std::string factor = R"("pbrMetallicRoughness": {"baseColorFactor": [1, 1, 1, 0.8]})";
    EXPECT_EQ(painted(factor).material->opacity, 1);
    EXPECT_EQ(painted(factor + R"(, "alphaMode": "BLEND")").material->opacity, 0.8F);
    EXPECT_EQ(painted(factor + R"(, "alphaMode": "MASK", "alphaCutoff": 0.2)").material->cutoff, 0.25F);
    EXPECT_FALSE(painted("", R"("COLOR_0": 1)").material->isSeeThrough());
    EXPECT_TRUE(painted(R"("alphaMode": "BLEND")", R"("COLOR_0": 1)").material->isSeeThrough());
    painted(factor + R"(, "alphaMode": "MASK", "alphaCutoff": 0.9)");
    EXPECT_TRUE(holds(warnings(), "invisible"));
}

TEST_F(Gltf, ATextureIsScaledThenTurnedThenMoved) {
    const Object part = painted(R"("pbrMetallicRoughness": {"baseColorTexture": {"index": 0, "extensions":
        {"KHR_texture_transform": {"scale": [2, 1], "rotation": 1.5707963, "offset": [0.5, 0]}}}})");
    const Float2 uv = cornerOf(part, {1, 0, 0}).uv;  // (1, 0) becomes (0.5, -2), and our v runs up from 1
    EXPECT_NEAR(uv[0], 0.5, 1e-6);
    EXPECT_NEAR(uv[1], 3, 1e-6);
    EXPECT_EQ(part.material->sampler.wrap, (std::array{Wrap::Mirror, Wrap::Repeat}));
}

TEST_F(Gltf, AMeshTakesItsRestPose) {
    read(
        "a.gltf",
        file(
            plain, "",
            R"({"mesh": 0, "scale": [2, 1, 1], "rotation": [0, 0, 0.70710678, 0.70710678], "translation": [0, 0, 5]})"));
    EXPECT_TRUE(isNear(objects.bounds().high, {0, 2, 5}, 1e-6));
    read("a.gltf", file(plain + R"(, "targets": [{"POSITION": 0}])", "", R"({"mesh": 0, "weights": [0.5]})"));
    EXPECT_TRUE(isNear(objects.bounds().high, {1.5, 1.5, 0}));
    read("a.gltf",
         file(R"("attributes": {"POSITION": 0, "JOINTS_0": 2, "WEIGHTS_0": 1})", R"(, "skins": [{"joints": [1]}])",
              R"({"mesh": 0, "skin": 0, "translation": [9, 9, 9]}, {"translation": [0, 3, 0]})"));
    EXPECT_TRUE(isNear(objects.bounds().high, {1, 4, 0}));
}

TEST_F(Gltf, ABinaryFileHoldsItsOwnBuffer) {
    const auto word = [](std::size_t value) {
        return std::string{static_cast<char>(value), static_cast<char>(value >> 8), 0, 0};
    };
    const std::string json = file(plain, "", R"({"mesh": 0})", "");
    const std::string glb =
        concat("glTF", word(2), word(0), word(json.size()), "JSON", json, word(84), "BIN ", numbers());
    EXPECT_EQ(read("a.glb", glb).size(), 1U);
    EXPECT_TRUE(holds(errorOf(write("a.glb", glb.substr(0, glb.size() - 1))), "cut off"));
}

TEST_F(Gltf, InstancesAreScaledThenTurnedThenMovedInsideTheirNode) {
    // The quaternion (1, 0, 0, 0.5) turns +y to (0, -0.6, 0.8).
    const std::string node = R"({"mesh": 0, "translation": [0, 0, 5], "extensions":
        {"EXT_mesh_gpu_instancing": {"attributes": {"TRANSLATION": 0, "ROTATION": 1}}}})";
    EXPECT_EQ(read("a.gltf", file(plain, "", node)).size(), 3U);
    EXPECT_TRUE(isNear(objects.bounds().low, {0, -0.6, 5}, 1e-6));
    EXPECT_TRUE(isNear(objects.bounds().high, {2, 1, 5.8}, 1e-6));
}

TEST_F(Gltf, AHiddenNodeHidesItsDescendants) {
    const std::string nodes = R"({"mesh": 0}, {"mesh": 0},
        {"mesh": 0, "children": [1], "extensions": {"KHR_node_visibility": {"visible": false}}})";
    EXPECT_EQ(read("a.gltf", file(plain, "", nodes)).size(), 1U);
    EXPECT_TRUE(holds(notes(), "1 hidden node"));
}

TEST_F(Gltf, OnlyPolishedMetalShines) {
    const auto metal = [&](const std::string& keys) {
        return *painted(R"("pbrMetallicRoughness": {)" + keys + '}').material;
    };
    const Material silver = metal(R"("roughnessFactor": 0.05)");
    const Material gold = metal(R"("roughnessFactor": 0.05, "baseColorFactor": [1, 0.77, 0.34, 1])");
    EXPECT_GT(silver.chrome, 0.6);
    EXPECT_GT(gold.chrome, 0.25);
    EXPECT_GT(gold.chromeTint.r, gold.chromeTint.b + 0.3);
    EXPECT_GT(gold.specular.r, gold.specular.b + 0.3);
    EXPECT_LT(metal(R"("roughnessFactor": 0.5)").shininess, silver.shininess);
    // The texture has no blue, and blue is where metalness is kept.
    for (const char* matt :
         {"", R"("roughnessFactor": 0, "metallicFactor": 0)", R"("metallicRoughnessTexture": {"index": 0})"}) {
        EXPECT_EQ(metal(matt).chrome, 0) << matt;
        EXPECT_EQ(metal(matt).specular, black) << matt;
    }
    writeTexture("t.png", {0, 0.05F, 1});
    EXPECT_NEAR(metal(R"("metallicRoughnessTexture": {"index": 0})").chrome, silver.chrome, 0.01);
}

TEST_F(Gltf, AMapOfTransmissionMakesOnlyItsRedPartsGlass) {
    const auto transmitting = [&](Color map) {
        writeTexture("t.png", map);
        return *painted(R"("extensions": {"KHR_materials_transmission":
            {"transmissionFactor": 1, "transmissionTexture": {"index": 0}}})")
                    .material;
    };
    EXPECT_FALSE(transmitting({0, 1, 1}).isSeeThrough());
    const Material half = transmitting({0.5F, 0, 0});
    ASSERT_TRUE(half.uses(Alpha::Blend));
    EXPECT_NEAR(half.texture->pixels.front().a, 255 * (1 - 0.75 * 0.5), 1);
}

TEST_F(Gltf, OnlyFrontsAreDrawnUnlessTheFileOrTheSceneAsksForBothSides) {
    EXPECT_FALSE(painted(R"("doubleSided": true)").material->oneSided);
    EXPECT_TRUE(painted("").material->oneSided);
    const Scene scene = load(write("a.toml", "[[object]]\nmodel = 'a.gltf'\nmaterial.double_sided = true")).scene;
    EXPECT_FALSE(scene.objects[0].material->oneSided);
}

TEST_F(Gltf, WhatIsNotShownIsANoteAndNoWarning) {
    read("a.gltf", file(plain, ""));
    EXPECT_EQ(notes(), "");
    read("a.gltf", file(plain + R"(, "targets": [{"POSITION": 0}])", R"(, "animations": [{}, {}], "cameras": [{}],
        "skins": [{}], "extensions": {"KHR_lights_punctual": {"lights": [{}, {}, {}]}},
        "extensionsUsed": ["KHR_materials_sheen", "KHR_materials_unlit"])"));
    for (const char* thing : {"1 camera", "3 lights", "'KHR_materials_sheen'"}) EXPECT_TRUE(holds(notes(), thing));
    for (const char* thing : {"unlit", "animation", "skin", "morph"}) EXPECT_FALSE(holds(notes(), thing));
    EXPECT_EQ(warnings(), "");
}

TEST_F(Gltf, MeshoptDataThatBreaksTheRulesIsRefused) {
    for (const auto& [keys, cause] : std::vector<std::pair<std::string, std::string>>{
             {R"("mode": "ATTRIBUTES", "count": 7, "byteStride": 12)", "damaged"},
             {R"("mode": "ATTRIBUTES", "count": 7, "byteStride": 13)", "byteStride"},
             {R"("mode": "TRIANGLES", "count": 7, "byteStride": 2)", "count"},
             {R"("mode": "INDICES", "count": 4000000000, "byteStride": 4)", "only 84 bytes"}}) {
        std::string text = file(plain, "");
        text.insert(
            text.find(R"("buffer": 0)"),
            concat(R"("extensions": {"EXT_meshopt_compression": {"buffer": 0, "byteLength": 84, )", keys, "}}, "));
        EXPECT_TRUE(holds(errorOf(write("a.gltf", text)), cause));
    }
}

TEST(Meshopt, ColoursAreTurnedBackFromTheirFilter) {
    const auto unfiltered = [](const std::vector<unsigned char>& stored) {
        std::vector<unsigned char> packed(meshopt_encodeVertexBufferBound(1, stored.size()));
        packed.resize(meshopt_encodeVertexBuffer(packed.data(), packed.size(), stored.data(), 1, stored.size()));
        const Json compression{
            {"mode", "ATTRIBUTES"}, {"filter", "COLOR"}, {"count", 1U}, {"byteStride", stored.size()}};
        const std::string bytes = decodeMeshopt(compression, std::string(packed.begin(), packed.end()));
        return std::vector<unsigned char>(bytes.begin(), bytes.end());
    };
    // Brightness 100, orange 20 and green -30, opaque. Then in four bits: 9, -3 and 3, with an alpha of 2 in 7.
    EXPECT_EQ(unfiltered({100, 20, 226, 255}), (std::vector<unsigned char>{150, 70, 110, 255}));
    EXPECT_EQ(unfiltered({9, 0, 253, 255, 3, 0, 10, 0}),
              (std::vector<unsigned char>{0x33, 0x33, 0xCC, 0xCC, 0x99, 0x99, 0x44, 0x44}));
}

TEST_F(Gltf, WhatCannotBeDrawnIsNamed) {
    const std::string required = R"(, "extensionsRequired": ["EXT_new", "KHR_materials_unlit"])";
    read("a.gltf", file(plain, required));
    EXPECT_TRUE(holds(warnings(), "it needs 'EXT_new', which"));
    for (const auto& [text, cause] : std::vector<std::pair<std::string, std::string>>{
             {file(plain, required, R"({"mesh": 0})", ""), "it needs 'EXT_new'"},
             {file(plain, "", R"({"mesh": 0})", R"("uri": "lost.bin", )"), "'lost.bin', which is missing"},
             {file(plain + R"(, "mode": 0)", ""), "no faces"},
             {file(plain, "", R"({"mesh": 4})"), "'meshes' has no number 4"},
             {file(plain, R"(, "scenes": [{"nodes": [0]}])", R"({"mesh": 0, "children": [0]})"), "its own ancestor"},
             {"{\n\"asset\": }", "line 2"}})
        EXPECT_TRUE(holds(errorOf(write("a.gltf", text)), cause));
}

TEST_F(Gltf, WhatOtherFormatsHoldHasNotesToo) {
    read("a.dae", R"(<?xml version="1.0"?><COLLADA version="1.4.1">
        <library_lights><light id="l"><technique_common><point/></technique_common></light></library_lights>
        <library_geometries><geometry id="g"><mesh>
            <source id="p"><float_array id="f" count="9">0 0 0 1 0 0 0 1 0</float_array><technique_common>
                <accessor source="#f" count="3" stride="3"><param name="X"/><param name="Y"/><param name="Z"/></accessor>
            </technique_common></source>
            <vertices id="v"><input semantic="POSITION" source="#p"/></vertices>
            <triangles count="1"><input semantic="VERTEX" source="#v" offset="0"/><p>0 1 2</p></triangles>
        </mesh></geometry></library_geometries>
        <library_visual_scenes><visual_scene id="s">
            <node id="a"><instance_geometry url="#g"/></node><node id="b"><instance_light url="#l"/></node>
        </visual_scene></library_visual_scenes><scene><instance_visual_scene url="#s"/></scene></COLLADA>)");
    EXPECT_TRUE(holds(notes(), "not shown: 1 light"));
    EXPECT_EQ(warnings(), "");
}

using GltfPicture = PictureTest;

TEST_F(GltfPicture, WhatStandsUnderASkyDomeIsFramedAndInSunlight) {
    const LoadedScene loaded = load(inSource("tests/models/sky-dome.gltf"));
    const Image picture = pictureOf(loaded);
    const auto isSunlitRed = [](Pixel pixel) { return pixel.r > 150 && pixel.g < 110 && pixel.b < 110; };
    EXPECT_GT(std::count_if(picture.pixels.begin(), picture.pixels.end(), isSunlitRed),
              std::ssize(picture.pixels) / 200);
}

}  // namespace
}  // namespace mirrorlab
