// A ZIP opens as it is, and a path may lead through it.
#include "edit/pack/pack_layout.hpp"
#include "io/archive/zip_file.hpp"
#include "io/image/image_file.hpp"
#include "io/limits.hpp"
#include "io/model/model_file.hpp"
#include "tests/support/bench.hpp"

namespace mirrorlab {
namespace {

class Zips : public Bench {
protected:
    fs::path writeZip(const fs::path& name, const FileContents& files) {
        return folder.write(name, encodeZip(files, name));
    }

    static FileContents paintedModel() {
        return {{"car/car.obj", "mtllib car.mtl\nusemtl m\nv 0 0 0\nv 1 0 0\nv 0 1 0\nvt 0 0\nf 1/1 2/1 3/1\n"},
                {"car/car.mtl", "newmtl m\nmap_Kd C:\\art\\Red.png\n"},
                {"textures/red.png", encodePng(checkerImage({1, 0, 0}, {1, 0, 0}))}};
    }

    static bool isTextured(const Scene& scene) {
        for (ObjectId id = 0; id < scene.objects.size(); ++id)
            if (scene.objects[id].mesh && scene.objects[id].material->texture) return true;
        return false;
    }

    /// Packs the open scene, and loads the pack from memory.
    Scene packed() const {
        const PackedFiles files(bench.session.source(), {});
        return readBack(layOutPack(files, "packed.toml"), "packed.toml", files.scene());
    }
};

TEST_F(Zips, ADownloadOpensWithItsTexturesWhateverLiesBesideIt) {
    FileContents files = paintedModel();
    files.insert({{"__MACOSX/car/._car.obj", "x"}, {"car/._car.obj", "x"}, {"tool.toml", "format = 'x'"}});
    EXPECT_TRUE(isTextured(load(writeZip("a.ZIP", files)).scene));
    openText(object("model = 'a.ZIP'"));
    EXPECT_TRUE(isTextured(bench.scene()));
    EXPECT_TRUE(isTextured(packed()));
}

TEST_F(Zips, AZipInAZipFindsTheTexturesOfTheOuterOne) {
    FileContents inner = paintedModel();
    FileContents outer;
    outer.insert(inner.extract("textures/red.png"));
    outer["source/car.zip"] =
        encodeZip({{"car.obj", inner.at("car/car.obj")}, {"car.mtl", inner.at("car/car.mtl")}}, "car.zip");
    start(writeZip("a.zip", outer));
    EXPECT_TRUE(isTextured(bench.scene()));
    EXPECT_TRUE(isTextured(packed()));
    EXPECT_TRUE(holds(errorOf(writeZip("b.zip", {{"a.zip", contentsOf("a.zip")}})), "too deep"));
}

TEST_F(Zips, SeveralCandidatesAreNamedAndOneIsChosenByItsPath) {
    const fs::path zip =
        writeZip("two.zip", {{"a.obj", std::string(oneTriangle)}, {"more\\b.obj", std::string(oneTriangle)}});
    EXPECT_TRUE(holds(errorOf(zip), "'a.obj', 'more/b.obj'"));
    EXPECT_TRUE(holds(errorOf(zip), "'two.zip/a.obj'"));
    EXPECT_EQ(errorOf(zip / "more/b.obj"), "it loaded");
    EXPECT_TRUE(holds(errorOf(zip / "c.obj"), "no such file"));
    EXPECT_TRUE(holds(errorOf(writeZip("none.zip", {{"a.max", "x"}})), "no scene or model, only 'a.max'"));

    const FileChoice choice{FileChoice::Kind::SceneOrModel, {}};
    EXPECT_TRUE(choice.opensAsFolder(zip));
    EXPECT_FALSE(choice.opensAsFolder(writeZip("one.zip", paintedModel())));
    EXPECT_EQ(choice.entriesOf(zip / ""), (std::vector<fs::path>{zip / "more" / "", zip / "a.obj"}));
}

TEST_F(Zips, ABombIsRefusedWhetherOrNotItTellsItsSize) {
    const auto errorIfItDeclares = [&](const char* name, const std::string& size) {
        std::string zip = encodeZip({{"a.obj", std::string(100'000, '\n')}}, name);
        zip.replace(zip.find("PK\1\2") + 24, 4, size);  // in the archive's directory
        return errorOf(folder.write(name, zip));
    };
    EXPECT_TRUE(holds(errorIfItDeclares("large.zip", "\1\1\1\x7F"), "limit of 1,024 MB"));
    EXPECT_TRUE(holds(errorIfItDeclares("small.zip", std::string("\1\0\0\0", 4)), "small.zip: cannot read it"));
    EXPECT_TRUE(holds(errorOf(folder.write("text.zip", "<html>")), "not a zip archive"));
}

TEST_F(Zips, ASceneFromAZipIsEditedRecoveredSavedAndPackedWithItsFiles) {
    FileContents files = paintedModel();
    files["scenes/s.toml"] = object("model = '../car/car.obj'");
    const fs::path zip = writeZip("deep/a.zip", files);
    const std::string original = contentsOf(zip);
    folder.write("own.obj", oneTriangle);
    for (const fs::path& file : {zip, zip / "scenes/s.toml"}) {
        start(file);
        addModel(bench, folder.path() / "own.obj");
        const std::size_t count = bench.objects().size();
        const UnsavedWork work{bench.session.source(), file, bench.status.title};
        start(file);
        ASSERT_LT(bench.objects().size(), count);
        openScene->recover(work);
        EXPECT_TRUE(isTextured(packed()));

        tap("Ctrl+s");
        EXPECT_EQ(contentsOf(zip), original);
        EXPECT_TRUE(holds(contentsOf(openScene->file()), "\"deep/a.zip/car/car.obj\""));
        const Scene saved = load(openScene->file()).scene;
        EXPECT_TRUE(isTextured(saved));
        EXPECT_EQ(saved.objects.size(), count);
    }
}

TEST_F(Zips, AZipThatChangesIsLoadedAgain) {
    start(writeZip("a.zip", {{"car.obj", std::string(oneTriangle)}}));
    writeZip("a.zip", paintedModel());
    EXPECT_TRUE(poll());
    EXPECT_TRUE(isTextured(bench.scene()));
}

TEST_F(Zips, ASceneIsPreferredToItsModelHoweverItSpellsItsObjects) {
    const auto zipWith = [&](const char* name, const std::string& scene) {
        return writeZip(name, {{"m.obj", std::string(oneTriangle)}, {"s.toml", scene}});
    };
    EXPECT_EQ(load(zipWith("a.zip", "[[ object ]]\nmodel = 'm.obj'")).home.filename(), "s.toml");
    EXPECT_EQ(load(zipWith("b.zip", "object = [{ model = 'm.obj' }]")).home.filename(), "s.toml");
    EXPECT_EQ(load(zipWith("c.zip", "# [[object]]\n[tool]")).home.filename(), "m.obj");
    EXPECT_TRUE(holds(errorOf(zipWith("d.zip", "[[object]\n")), "s.toml:1"));
}

TEST_F(Zips, NamesInALegacyCodePageFindTheirTextures) {
    // libzip writes only UTF-8, so each name's bytes are put in afterwards, in place of as many X.
    const auto loadWith = [&](const std::string& inModel, const std::vector<std::string>& inZip) {
        FileContents files = paintedModel();
        files["car/car.mtl"] = "newmtl m\nmap_Kd " + inModel + ".png\n";
        const auto placeholder = [&](std::size_t i) { return std::string(inZip[i].size(), "XY"[i]) + ".png"; };
        for (std::size_t i = 0; i < inZip.size(); ++i)
            files["car/" + placeholder(i)] = encodePng(checkerImage(grey(i == 0 ? 1 : 0), grey(i == 0 ? 1 : 0)));
        std::string zip = encodeZip(files, "a.zip");
        for (std::size_t i = 0; i < inZip.size(); ++i)
            while (holds(zip, placeholder(i))) zip.replace(zip.find(placeholder(i)), inZip[i].size(), inZip[i]);
        Loading loading;
        const ScratchFolder place;
        const Model& model = readModel(place.write("a.zip", zip), loading);
        const auto& texture = model.objects.back().material->texture;
        if (!texture) return "nothing";
        return texture->pixels.front() == toPixel(white) ? "the first" : "the second";
    };
    const std::string wood = "\x96\xD8\x81\xDA", metal = "\x96\xD8\x8D\xDA";  // in Shift JIS
    EXPECT_STREQ(loadWith(wood, {wood, metal}), "the first");
    EXPECT_STREQ(loadWith(metal, {wood, metal}), "the second");
    EXPECT_STREQ(loadWith("r\xF8t", {"r\x9Bt"}), "the first");                 // Windows-1252 and code page 850
    EXPECT_STREQ(loadWith("ch\xC3\xA3o", {"ch\xC6o"}), "the first");           // UTF-8 and code page 850
    EXPECT_STREQ(loadWith("b\xC3\xB6r", {"b\x84r", "b\x94r"}), "the second");  // as code page 437 reads them
    EXPECT_STREQ(loadWith("r\xF8t", {"r\x9Bt", "r\x86t"}), "nothing");
}

TEST_F(Zips, AFileThatWasPickedInTheChooserIsAgreedToAndSoIsAllThatAZipHolds) {
    start(folder.write("own/scene.toml", arm()));
    const auto filesToAskAbout = [&] {
        return PackedFiles(bench.session.source(), {}).needingConsent(bench.agreedFiles).size();
    };
    bench.dialog = FileChoice{FileChoice::Kind::Model, [&](const fs::path& file) { addModel(bench, file); }};
    bench.chooseFile(writeZip("download.zip", paintedModel()));
    EXPECT_TRUE(isTextured(bench.scene()));
    EXPECT_EQ(filesToAskAbout(), 0U);
    bench.agreedFiles.clear();
    EXPECT_EQ(filesToAskAbout(), 3U);
}

}  // namespace
}  // namespace mirrorlab
