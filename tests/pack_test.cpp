// Packs, as the real program writes them and as unzip unpacks them.
#include "io/archive/zip_file.hpp"
#include "io/image/image_file.hpp"
#include "tests/support/pictures.hpp"
#include "tests/support/process.hpp"

namespace mirrorlab {
namespace {

class Packs : public testing::Test {
protected:
    int run(Arguments arguments) {
        arguments.insert(arguments.begin(), MIRRORLAB_PROGRAM);
        Process process(arguments, folder.path(), "run");
        const int status = process.wait();
        errors = process.errors();
        return status;
    }

    void write(const std::string& name, std::string_view bytes) const { folder.write("home" / toPath(name), bytes); }
    void writeTexture(const std::string& name, Color color) const {
        write(name, encodePng(checkerImage(color, color)));
    }
    std::string inHome(const std::string& name) const { return toText(fs::canonical(folder.path()) / "home" / name); }

    /// An OBJ with a triangle for each of those materials.
    static std::string triangles(const std::string& libraries, const std::vector<std::string>& materials) {
        std::string text = "mtllib " + libraries + "\nvt 0 0\n";
        for (std::size_t x = 0; x < materials.size(); ++x)
            text += concat("usemtl ", materials[x], "\nv ", x, " 0 0\nv ", x + 1, " 0 0\nv ", x,
                           " 1 0\nf -3/1 -2/1 -1/1\n");
        return text;
    }

    /// Packs the file, and unpacks it. With the originals gone, it must give the same picture.
    void packAndUnpack(const std::string& file, const std::string& scene, const Arguments& more = {}) {
        ASSERT_EQ(run({"render", "home/" + file, "--size", "160x120", "-o", "before.png"}), 0) << errors;
        Arguments arguments{"pack", "home/" + file, "--size", "32x24", "-o", "p.zip"};
        arguments.insert(arguments.end(), more.begin(), more.end());
        ASSERT_EQ(run(arguments), 0) << errors;
        remarks = errors;
        fs::remove_all(folder.path() / "home");
        ASSERT_EQ(Process({"unzip", "p.zip", "-d", "there"}, folder.path(), "unzip").wait(), 0);
        for (const auto& entry : fs::recursive_directory_iterator(folder.path() / "there"))
            if (entry.is_regular_file()) {
                names += toText(entry.path().lexically_relative(folder.path() / "there")) + '\n';
                contents += contentsOf(entry.path());
            }
        ASSERT_EQ(run({"render", "there/" + scene, "--size", "160x120", "-o", "after.png"}), 0) << errors;
        EXPECT_TRUE(match(readImage(folder.path() / "after.png"), readImage(folder.path() / "before.png")));
    }

    /// A glTF triangle whose attribute of that name is read from the first nine bytes of a file.
    static std::string gltfReading(const std::string& attribute, const std::string& file) {
        return concat(R"({"nodes": [{"mesh": 0}], "meshes": [{"primitives": [{"attributes": {"POSITION": 0, ")",
                      attribute, R"(": 1}}]}],
            "buffers": [{"uri": "data:;base64,AACAvwAAgL8AAAAAAACAPwAAgL8AAAAAAAAAAAAAgD8AAAAA"},
                        {"byteLength": 9, "uri": ")",
                      file, R"("}], "bufferViews": [{"buffer": 0, "byteLength": 36}, {"buffer": 1, "byteLength": 9}],
            "accessors": [{"bufferView": 0, "componentType": 5126, "count": 3, "type": "VEC3"},
                {"bufferView": 1, "componentType": 5121, "normalized": true, "count": 3, "type": "VEC3"}]})");
    }

    ScratchFolder folder;
    std::string errors, remarks;
    std::string names, contents;  // of all the unpacked files
    const Color red{1, 0, 0}, green{0, 1, 0}, blue{0, 0, 1};
};

TEST_F(Packs, HoldAnAnimatedModelWhole) {
    write("walker.glb", contentsOf(inSource("models/figure.glb")));
    write("a.toml", object("model = 'walker.glb'; clip = 'wave'; delay = 0.3"));
    packAndUnpack("a.toml", "a.toml");
}

TEST_F(Packs, HoldNoFileThatIsOnlyNamed) {
    for (const char* name : {"private/a.txt", "private/b.txt", "private/c.mtl"}) write(name, "SECRET WORDS");
    for (const char* name : {"private/photo1.png", "private/photo2.png", "private/photo3.png", "private/photo4.png"})
        writeTexture(name, red);
    write("work/m.mtl", "newmtl a\nmap_Kd ../private/a.txt\nnewmtl unused\nmap_Kd ../private/photo1.png\n");
    write("work/m.obj", triangles("m.mtl ../private/c.mtl", {"a"}));
    write("work/n.mtl", "newmtl a\nmap_Kd ../private/photo2.png\n");
    write("work/n.obj", triangles("n.mtl", {"a"}));
    write("work/s.toml", "environment = '../private/photo3.png'\nmaterial.unused.texture = '../private/photo4.png'\n" +
                             object("shape = 'box'; position = [-3, 0, 0]; material.texture = '../private/b.txt'") +
                             object("model = 'm.obj'") +
                             object("model = 'n.obj'; position = [2, 0, 0]; material.texture = 'bricks.png'"));
    packAndUnpack("work/s.toml", "s.toml");
    EXPECT_FALSE(holds(contents, "SECRET"));
    EXPECT_FALSE(holds(names, "photo"));
    EXPECT_FALSE(holds(errors, "photo"));
    EXPECT_TRUE(holds(remarks, "not drawn: " + inHome("private/photo2.png")));
}

TEST_F(Packs, TakeNoUnusualFileUntilTheUserAgrees) {
    write("private/a.bin", "123456789");
    write("work/b.txt", "987654321");
    write("work/own.bin", "135792468");
    for (const char* name :
         {"private/it's $(linked).png", "work/tax/scan.png", "work/beside.png", "work/linked-to.png"})
        writeTexture(name, red);
    writeTexture("work/own.png", green);
    fs::create_symlink("../private/it's $(linked).png", inHome("work/t.png"));
    fs::create_symlink("linked-to.png", inHome("work/u.png"));
    write("work/a.gltf", gltfReading("COLOR_0", "../private/a.bin"));
    write("work/b.gltf", gltfReading("TEXCOORD_0", "b.txt"));
    write("work/c.gltf", gltfReading("COLOR_0", "own.bin"));
    write("work/m.mtl",
          "newmtl a\nmap_Kd art\\scan.png\nnewmtl b\nmap_Kd art/beside.png\nnewmtl c\nmap_Kd .\\OWN.png\n");
    write("work/m.obj", triangles("m.mtl", {"a", "b", "c"}));
    std::string scene;
    for (const char* model : {"a.gltf", "b.gltf", "c.gltf", "m.obj", "gem.obj"})
        scene += object(concat("model = '", model, "'"));
    for (const char* texture : {"t.png", "u.png", "own.png", "bricks.png"})
        scene += object(concat("shape = 'box'; material.texture = '", texture, "'"));
    write("work/s.toml", scene);

    ASSERT_EQ(run({"pack", "home/work/s.toml", "--size", "32x24", "-o", "p.zip"}), 1);
    EXPECT_TRUE(holds(errors, "6 files"));
    for (const char* name : {"private/a.bin (outside", "work/b.txt (not named", "private/it's $(linked).png (outside",
                             "work/tax/scan.png (found by searching", "work/beside.png (found by searching",
                             "work/linked-to.png (reached by a link"})
        EXPECT_TRUE(holds(errors, inHome(name)));
    const std::string wordsToAdd = errors.substr(errors.find(" --with"));

    ASSERT_EQ(run({"pack", "--with", "home/work", "home/work/s.toml", "--size", "32x24", "-o", "p.zip"}), 1);
    EXPECT_TRUE(holds(errors, "2 files"));
    EXPECT_FALSE(fs::exists(folder.path() / "p.zip"));

    const std::string command = "\"$0\" pack home/work/s.toml --size 32x24 -o p.zip" + wordsToAdd;
    Process shell({"sh", "-c", command, MIRRORLAB_PROGRAM}, folder.path(), "shell");
    EXPECT_EQ(shell.wait(), 0) << shell.errors();
}

TEST_F(Packs, HoldNoAbsolutePathAndNoFolderFromAboveTheirFiles) {
    for (const char* name : {"my-name/Pictures/t.png", "my-name/my photos/u.png", "my-name/Downloads/car/maps/v.png"})
        writeTexture(name, red);
    write("my-name/Downloads/car/m.mtl",
          concat("newmtl a\nmap_Kd ../../Pictures/t.png\nnewmtl b\nmap_Kd ", inHome("my-name/my photos/u.png"),
                 "\nnewmtl c\nmap_Kd C:\\Users\\my-name\\v.png\nmap_Ks C:\\Users\\my-name\\shine.png\n",
                 "newmtl d\nmap_Kd /home/my-name/gone.png\n"));
    write("my-name/Downloads/car/m.obj", triangles(inHome("my-name/Downloads/car/m.mtl"), {"a", "b", "c", "d"}));
    write("my-name/my photos/c.bin", "123456789");
    write("work/a.gltf", gltfReading("COLOR_0", "../my-name/my%20photos/c.bin"));
    write("work/b.gltf", gltfReading("COLOR_0", R"(..\\my-name\\my photos\\c.bin)"));
    write("work/s.toml", object("model = '" + inHome("my-name/Downloads/car/m.obj") + "'") +
                             object("model = 'a.gltf'; position = [0, 2, 0]") + object("model = 'b.gltf'") +
                             object("shape = 'box'; material.texture = '/home/my-name/missing.png'"));
    packAndUnpack("work/s.toml", "s.toml", {"--with", "home/my-name"});
    for (const char* name : {"my-name", "Downloads", "Pictures", "photos", "Users", "mirrorlab-test"})
        EXPECT_FALSE(holds(names + contents, name)) << name;
    EXPECT_TRUE(holds(names, "elsewhere/1/maps/v.png"));
}

TEST_F(Packs, HaveOnlyNamesThatWindowsCanUnpack) {
    const std::vector<std::string> textures{"T.png",      "t.png",     "aux.png",   "a:b?.png",      "..\\x.png",
                                            "dot./t.png", "Dir/t.png", "dir/t.png", "com1/\xFC.png", "REPORT"};
    std::string library;
    Dice dice(5);
    std::vector<std::string> materials;
    for (const std::string& name : textures) {
        writeTexture(name, toColor(dice.between(0, 1), dice.between(0, 1), dice.between(0, 1)));
        materials.push_back(std::to_string(materials.size()));
        library += concat("newmtl ", materials.back(), "\nmap_Kd ", name, '\n');
    }
    write("nul.mtl", library);
    write("con.obj", triangles("nul.mtl", materials));
    packAndUnpack("con.obj", "con_.toml", {"--with", "home/REPORT"});
    EXPECT_EQ(errors, "");
    for (const char* name : {"aux_.png", "a_b_.png", "t-2.png", "dot_/t.png", "dir-2/t.png", "com1_/ü.png", "REPORT-2"})
        EXPECT_TRUE(holds(names, name));
    EXPECT_FALSE(holds(names, ".."));
}

TEST_F(Packs, FollowAbsolutePathsAndLinksAsTheSceneDid) {
    writeTexture("lib/tex/t.png", red);
    writeTexture("work/tex/t.png", green);
    writeTexture("far/t.png", blue);
    write("lib/models/m.mtl", "newmtl a\nmap_Kd ../tex/t.png\n");
    write("lib/models/m.obj", triangles("m.mtl", {"a"}));
    write("materials/n.mtl",
          concat("newmtl a\nmap_Kd /../../..", inHome("far/t.png"), "\nnewmtl b\nmap_Kd ", inHome("lib/tex/t.png")));
    write("work/n.obj", triangles(inHome("materials/n.mtl"), {"a", "b"}));
    fs::create_directory_symlink("../lib/models", inHome("work/models"));
    write("work/s.toml", object("model = 'models/m.obj'") + object("model = 'n.obj'; position = [0, 1, 0]") +
                             object("shape = 'box'; position = [2, 0, 0]; material.texture = 'tex/t.png'"));
    packAndUnpack("work/s.toml", "s.toml", {"--with", "home"});
    EXPECT_EQ(errors, "");

    // A pack can be packed again.
    fs::rename(folder.path() / "there", folder.path() / "home");
    packAndUnpack("s.toml", "s.toml");
    EXPECT_EQ(remarks + errors, "");
}

TEST_F(Packs, LetNoOtherFileStandInForOneThatIsMissingOrDamaged) {
    write("work/bricks.png", "damaged, and named like a shipped texture");
    writeTexture("a/b/c/t.png", red);
    write("d/e/m.mtl", "newmtl a\nmap_Kd t.png\n");
    write("d/e/m.obj", triangles("m.mtl", {"a"}));
    write("work/s.toml", object("model = '../d/e/m.obj'") +
                             object("shape = 'box'; position = [2, 0, 0]; material.texture = 'bricks.png'") +
                             object("shape = 'box'; position = [0, 2, 0]; material.texture = '../a/b/c/t.png'"));
    packAndUnpack("work/s.toml", "s.toml", {"--with", "home"});
    EXPECT_TRUE(holds(errors, "cannot find the texture 'bricks.png (left out)'"));
}

TEST_F(Packs, AreNotWrittenIfTheyWouldDrawDifferently) {
    // The scene names a part after the model's file, and the pack has to rename that file.
    write("aux.obj", "v 0 0 0\nv 1 0 0\nv 0 1 0\no a\nf 1 2 3\no b\nf 3 2 1\n");
    write("s.toml", object("model = 'aux.obj'; parts.'aux.obj'.position = [1, 0, 0]"));
    folder.write("p.zip", "old");
    EXPECT_EQ(run({"pack", "home/s.toml", "--size", "32x24", "-o", "p.zip"}), 1);
    EXPECT_TRUE(holds(errors, "p.zip: it was not written"));
    EXPECT_TRUE(contentsOf(folder.path() / "p.zip") == "old");
}

TEST_F(Packs, NeverReplaceAZipThatTheSceneReadsFrom) {
    const std::string download =
        encodeZip({{"a.obj", "v 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3\n"}, {"s.toml", object("shape = 'box'")}}, "a.zip");
    write("uses.toml", object("model = 'a.zip/a.obj'"));
    fs::create_symlink("home/a.zip", folder.path() / "link.zip");
    for (const char* input : {"home/a.zip", "home/a.zip/s.toml", "home/a.zip/a.obj", "home/uses.toml"})
        for (const char* output : {"home/a.zip", "link.zip"}) {
            write("a.zip", download);
            EXPECT_EQ(run({"pack", input, "--size", "32x24", "-o", output}), 1) << input;
            EXPECT_TRUE(holds(errors, "the scene reads from this file"));
            EXPECT_TRUE(contentsOf(inHome("a.zip")) == download) << input;
        }
}

TEST_F(Packs, AFileIsWrittenThroughLinksThatLeadToNothingYet) {
    write("s.toml", "");
    fs::create_symlink("home/second", folder.path() / "first");
    fs::create_symlink("new.txt", inHome("second"));
    writeFile(folder.path() / "first", "text");
    EXPECT_TRUE(fs::is_symlink(folder.path() / "first"));
    EXPECT_EQ(contentsOf(inHome("new.txt")), "text");

    fs::create_symlink("loop", inHome("loop"));
    EXPECT_THROW(writeFile(inHome("loop"), "text"), std::runtime_error);
}

TEST_F(Packs, AreWrittenThroughALinkAndMayHoldARecording) {
    write("s.toml", object("shape = 'box'"));
    folder.write("real.zip", "old");
    fs::create_symlink("real.zip", folder.path() / "p.zip");
    ASSERT_EQ(run({"render", "home/s.toml", "--size", "32x24", "--frames", "2", "-o", "a.gif"}), 0);
    const std::string gif = contentsOf(folder.path() / "a.gif");
    folder.write("cut.gif", gif.substr(0, 20));
    for (const char* name : {"home/s.toml", "cut.gif", "missing.gif"}) {
        EXPECT_EQ(run({"pack", "home/s.toml", "--recording", name, "-o", "p.zip"}), 1);
        EXPECT_TRUE(holds(errors, name));
    }
    ASSERT_EQ(run({"report", "home/s.toml", "--size", "32x24", "--recording", "a.gif", "-o", "r"}), 0) << errors;
    packAndUnpack("s.toml", "s.toml", {"--recording", "a.gif"});
    EXPECT_TRUE(fs::is_symlink(folder.path() / "p.zip"));
    EXPECT_EQ(contentsOf(folder.path() / "there/report/recording.gif"), gif);
    for (const char* page : {"r/index.html", "there/report/index.html"})
        EXPECT_TRUE(holds(contentsOf(folder.path() / page), "data:image/gif;base64,R0lGOD"));
}

}  // namespace
}  // namespace mirrorlab
