// Files that declare far more than they hold.
#include "io/disk.hpp"
#include "io/model/draco_mesh.hpp"
#include "tests/support/models.hpp"

namespace mirrorlab {
namespace {

class FalseCounts : public ModelTest {
protected:
    static std::string timesOver(std::size_t times, const std::string& item, const std::string& separator = ",") {
        std::string list = item;
        for (std::size_t i = 1; i < times; ++i) list += separator + item;
        return list;
    }

    /// Buffer view 0 has the three corners of a triangle, and view 1 has 30,000 indices that run 0, 1, 2, 0, 1, 2.
    /// Accessor 0 has the first three indices, and 1 has all of them.
    std::string gltf(const std::string& primitives, const std::string& accessor,
                     const std::string& weights = "") const {
        write("indices.bin", timesOver(10'000, {0, 1, 2}, ""));
        return concat(R"({"nodes": [{"mesh": 0}], "meshes": [{"weights": [)", weights, R"(], "primitives": [)",
                      primitives, R"(]}],
            "buffers": [{"uri": "data:;base64,AACAvwAAgL8AAAAAAACAPwAAgL8AAAAAAAAAAAAAgD8AAAAA"}, {"uri": "indices.bin"}],
            "bufferViews": [{"buffer": 0, "byteLength": 36}, {"buffer": 1, "byteLength": 30000}],
            "accessors": [{"bufferView": 1, "componentType": 5121, "count": 3, "type": "SCALAR"},
                          {"bufferView": 1, "componentType": 5121, "count": 30000, "type": "SCALAR"},
                          {"componentType": 5126, "type": "VEC3", )",
                      accessor, "}]}");
    }

    std::string errorOfGltf(const std::string& text) const { return errorOf(write("a.gltf", text)); }

    const std::string sparse =
        R"("sparse": {"count": 3, "indices": {"bufferView": 1, "componentType": 5121}, "values": {"bufferView": 0}})";
};

TEST_F(FalseCounts, OfAGltfAccessorAreRefused) {
    const std::string plain = R"({"attributes": {"POSITION": 2}})";
    EXPECT_TRUE(holds(errorOfGltf(gltf(plain, R"("count": 900000)")), "900,000 elements, but has data for 0"));
    EXPECT_TRUE(holds(errorOfGltf(gltf(plain, R"("count": 900000, )" + sparse)), "has data for 3"));
    EXPECT_TRUE(holds(errorOfGltf(gltf(R"({"attributes": {"POSITION": 0}, "indices": 2})", R"("count": 900000)")),
                      "has data for 0"));
}

TEST_F(FalseCounts, OfGltfVerticesThatNoIndexNamesCostNothing) {
    read("a.gltf", gltf(R"({"attributes": {"POSITION": 2}, "indices": 0})", R"("count": 4000000000, )" + sparse));
    EXPECT_EQ(objects.bounds(), (Bounds{{-1, -1, 0}, {1, 1, 0}}));
}

TEST_F(FalseCounts, ThatUseTheSameGltfDataOverAndOverAreRefused) {
    const std::string primitive = R"({"attributes": {"POSITION": 2}, "indices": 1)";
    EXPECT_TRUE(
        holds(errorOfGltf(gltf(timesOver(100, primitive + '}'), R"("count": 3, "bufferView": 0)")), "share one mesh"));
    const std::string morphed = primitive + R"(, "targets": [)" + timesOver(400, R"({"POSITION": 2})") + "]}";
    EXPECT_TRUE(holds(errorOfGltf(gltf(morphed, R"("count": 30000)", timesOver(400, "1"))), "far more numbers"));
}

TEST_F(FalseCounts, OfADracoMeshAreRefused) {
    using namespace std::string_literals;
    const std::string sequential = "DRACO\2\2\1\0\0\0"s;     // then the triangles and the vertices
    const std::string edgebreaker = "DRACO\2\2\1\1\0\0\0"s;  // then the vertices and the triangles
    const std::string huge = "\xFF\xFF\xFF\x08";
    EXPECT_EQ(dracoTriangleCount(sequential + "\2\4"), 2U);
    EXPECT_EQ(dracoTriangleCount(edgebreaker + "\4\2"), 2U);
    for (const std::string& bytes : {sequential + "\2" + huge, edgebreaker + "\4" + huge, edgebreaker})
        EXPECT_THROW(dracoTriangleCount(bytes), std::invalid_argument);
}

TEST_F(FalseCounts, OfPlyPropertiesAreRefused) {
    const std::string text =
        concat("ply\nformat ascii 1.0\nelement vertex 400\n", timesOver(200, "property float x", "\n"),
               "\nend_header\n", timesOver(400, "0", "\n"));
    EXPECT_TRUE(holds(errorOf(write("a.ply", text)), "far fewer numbers than the header declares"));
}

TEST_F(FalseCounts, OfAnOffFileAreRefused) {
    const std::string body = " 1 0\n0 0 0\n1 0 0\n0 1 0\n3 0 1 2\n";
    EXPECT_EQ(read("a.off", "OFF\n# 99999 99999\n3" + body).size(), 1U);
    EXPECT_TRUE(holds(errorOf(write("a.off", "OFF\n900000" + body)), "less than its header declares"));
}

TEST_F(FalseCounts, InAnyFormatThatAssimpReadsTakeNoGigabytes) {
    const std::string directX = "xof 0303txt 0032\nMesh {\n100000000;\n0;0;0;,\n1;0;0;,\n0;1;0;;\n1;\n3;0,1,2;;\n}\n";
    const std::string ase =
        "*3DSMAX_ASCIIEXPORT 200\n*GEOMOBJECT {\n*MESH {\n*MESH_NUMVERTEX 100000000\n*MESH_VERTEX_LIST {\n}\n}\n}\n";
    const std::string ac3d = "AC3Db\nOBJECT world\nkids 10000000\n";
    for (const auto& [name, text] : {std::pair("a.x", directX), {"a.ase", ase}, {"a.ac", ac3d}})
        EXPECT_TRUE(holds(errorOf(write(name, text)), "a count in it may be false"));
}

TEST_F(FalseCounts, OfPixelsAreRefused) {
    using namespace std::string_literals;
    // Each is only the header of a picture of 1024 by 1024.
    const std::string bmp = "BM\0\0\0\0\0\0\0\0\x36\0\0\0\x28\0\0\0\0\4\0\0\0\4\0\0\1\0\x18\0"s + std::string(24, '\0');
    const std::string tga = "\0\0\2\0\0\0\0\0\0\0\0\0\0\4\0\4\x18\0"s;
    const std::string tgaOfRuns = "\0\0\x0A"s + tga.substr(3);
    const std::string jpeg = "\xFF\xD8\xFF\xC0\0\x0B\x08\4\0\4\0\1\1\x11\0\xFF\xD9"s;
    for (const std::string& header : {bmp, tga, tgaOfRuns, jpeg}) {
        write("t", header);
        loading = {};
        EXPECT_FALSE(loading.sceneTexture("t", folder.path() / "pack/models", "here").image);
        EXPECT_TRUE(holds(warnings(), "cut off"));
    }
    // The best that runs can do is still read.
    EXPECT_EQ(decodeImage(tgaOfRuns + timesOver(8 * 1024, "\xFF\1\2\3", ""), "t").height, 1024);
}

/// Counts how often a folder is listed.
class CountingDisk final : public FileSource {
public:
    bool isFile(const fs::path& path) const override { return Disk().isFile(path); }
    std::vector<fs::path> filesInZip(const fs::path& zip) const override { return Disk().filesInZip(zip); }
    bool isFolder(const fs::path& path) const override { return Disk().isFolder(path); }
    fs::path realPath(const fs::path& path) const override { return Disk().realPath(path); }
    std::string read(const fs::path& file, std::uintmax_t most) const override { return Disk().read(file, most); }
    std::vector<Entry> entriesOf(const fs::path& folder) const override {
        ++listings;
        return Disk().entriesOf(folder);
    }

    mutable int listings = 0;
};

TEST_F(FalseCounts, OfMissingTexturesListNoFolderAgain) {
    std::string library;
    for (std::size_t i = 1; i <= 50; ++i)
        library += concat("newmtl m", i, "\nmap_Kd ", timesOver(i, "./", ""), i, ".png\n");
    write("a.mtl", library);
    const auto disk = std::make_shared<CountingDisk>();
    loading.files.search = FileSearch(disk);
    readModel(write("a.obj", "mtllib a.mtl\nv 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3\n"), loading);
    EXPECT_EQ(loading.warnings.all().size(), 50U);
    EXPECT_LT(disk->listings, 10);
}

}  // namespace
}  // namespace mirrorlab
