// Changes to a scene's text leave the rest of it alone.
#include "edit/document.hpp"
#include "edit/key_edits.hpp"
#include "io/scene/scene_keys.hpp"
#include "io/scene/toml_text.hpp"
#include "tests/support/pictures.hpp"

namespace mirrorlab {
namespace {

Address first() { return top() / "object" / 0U; }

std::string afterSetting(const std::string& text, const Address& address, const std::string& value) {
    SceneSource source(text, "scene.toml");
    source.set(address, value);
    return source.text();
}

std::string afterRemoving(const std::string& text, const Address& address) {
    SceneSource source(text, "scene.toml");
    source.remove(address);
    return source.text();
}

TEST(SceneSource, ReplacesOnlyTheNumberThatDiffers) {
    SceneSource source("\xEF\xBB\xBFobject = [{ name = 'Öl €', position = [ 1.50,2e0, # why\r\n  3 ] }]", "scene.toml");
    source.setTriple(first() / "position", {1.5, 2, -4});
    EXPECT_EQ(source.text(), "\xEF\xBB\xBFobject = [{ name = 'Öl €', position = [ 1.50,2e0, # why\r\n  -4 ] }]");
}

TEST(SceneSource, AddsAKeyInTheWayThatItsTableIsWritten) {
    const Address opacity = first() / "material" / "opacity";
    EXPECT_EQ(afterSetting("[[object]]\r\n  a = 1 # one\r\n\r\n# next\r\n[sky]", opacity, "1"),
              "[[object]]\r\n  a = 1 # one\r\n  material.opacity = 1\r\n\r\n# next\r\n[sky]");
    EXPECT_EQ(afterSetting("[[object]]\nmaterial = {a=1}", opacity, "1"), "[[object]]\nmaterial = {a=1, opacity = 1}");
    EXPECT_EQ(afterSetting("[[object]]\nmaterial = {}", opacity, "1"), "[[object]]\nmaterial = { opacity = 1 }");
    EXPECT_EQ(afterSetting("[[object]]\n[object.material]", opacity, "1"),
              "[[object]]\n[object.material]\nopacity = 1");
    EXPECT_EQ(afterSetting("object = [{material.a = 2}]", opacity, "1"),
              "object = [{material.a = 2, material.opacity = 1}]");
    EXPECT_EQ(afterSetting("\xEF\xBB\xBF[sky]\n", top() / "a b", "1"), "\xEF\xBB\xBF\"a b\" = 1\n[sky]\n");
    EXPECT_EQ(afterSetting("a = 1\n", top() / "fog" / "density", "1"), "a = 1\n\n[fog]\ndensity = 1\n");
    EXPECT_EQ(afterSetting("[material.\"a.b\"]\n", top() / "material" / "a.b" / "c", "1"),
              "[material.\"a.b\"]\nc = 1\n");
}

TEST(SceneSource, RemovesAValueOrATableOfAnyForm) {
    const Address material = first() / "material";
    EXPECT_EQ(afterRemoving("[[object]]\nmaterial.a = 1\nb = 2\nmaterial.c = [\n3]\n", material),
              "[[object]]\nb = 2\n");
    EXPECT_EQ(afterRemoving("object = [{ material.a = 1, b = 2, material.c = 3 }]", material), "object = [{ b = 2 }]");
    EXPECT_EQ(afterRemoving("object = [{a = 1} # a, b]\n, {b = 2}]", first()), "object = [ {b = 2}]");
    EXPECT_EQ(afterRemoving("a = 1\n\n[[object]]\nb = 2\n[object.material]\nc = 3\n\n# kept\n[[object]]\n", first()),
              "a = 1\n\n# kept\n[[object]]\n");
}

TEST(SceneSource, KeepsAUsersTextAsText) {
    const std::string words = "\"\"\"\n[[object]]\t'\\ \x01 é";
    SceneSource source("", "scene.toml");
    source.set(top() / "about" / "notes", tomlText(words));
    EXPECT_EQ(sceneOf(source.text()).scene.about.notes, words);
}

TEST(Document, UndoesAGroupOfChangesAsOne) {
    const auto version = [](const char* text) { return Document::Version{SceneSource(text, "scene.toml")}; };
    Document document(version("a = 1"));
    for (const char* text : {"a = 12", "a = 1", "b = 12", "b = 123"}) document.change(version(text));
    document.endUndoStep();
    document.change(version("b = 4"));
    for (const char* text : {"b = 123", "a = 1"}) {
        EXPECT_TRUE(document.hasUnsavedWork());
        document.go(Document::Direction::Undo, document.peek(Document::Direction::Undo).value());
        EXPECT_EQ(document.source().text(), text);
    }
    EXPECT_FALSE(document.hasUnsavedWork() || document.peek(Document::Direction::Undo));
    EXPECT_EQ(document.peek(Document::Direction::Redo).value().source.text(), "b = 123");
}

TEST(SceneSource, WritesOnlyTheSettingsThatDiffer) {
    SceneSource source("[settings]\nbounces = 2\nmask = 'box'\nfog = false\n", "scene.toml");
    writeSettings(source, with({}, {"bounces=2", "mask=box", "shading=flat"}));
    EXPECT_EQ(source.text(), "[settings]\nbounces = 2\nmask = 'box'\nfog = true\nshading = \"flat\"\n");
}

using SceneKeys = PictureTest;

TEST_F(SceneKeys, ThePanelsStandardValuesAreTheReaders) {
    const std::string text = "[sky]\n[fog]\n[[light]]\nposition = [1, 3, 2]\ndirection = [0, -1, -1]\nfalloff = 9\n" +
                             object(
                                 "shape = 'torus'; swing = [30, 0, 0]; repeat = [2, 1, 1]; material = { specular = 1, "
                                 "texture = 'crate.png' }") +
                             object("shape = 'cone'; position = [0, 1, 0]") +
                             object("shape = 'box'; position = [0, -1, 0]");
    const auto pictureAtOne = [&](const std::string& toml) {
        Loading loading;
        loading.files.shippedFolder = inSource("models");
        LoadedScene loaded = readScene(toml, "scene.toml", loading);
        loaded.scene.setTime(0.7);
        return pictureOf(loaded).pixels;
    };
    SceneSource source(text, "scene.toml");
    const auto spellOut = [&](const Address& table, Keys keys) {
        for (const Key& key : keys) {
            if (source.has(table / key.name) || !key.suits(source.textAt(table / "shape").value_or(""))) continue;
            using enum Key::Type;
            if (key.type == Switch) source.set(table / key.name, key.standard.x != 0 ? "true" : "false");
            if (key.type == Number || key.type == Pair) source.set(table / key.name, tomlNumber(key.standard.x));
            if (key.type >= Triple && key.type <= Color) source.setTriple(table / key.name, key.standard);
        }
    };
    spellOut(top(), sceneKeys);
    spellOut(top() / "sky", skyKeys);
    spellOut(top() / "fog", fogKeys.subspan(1));
    spellOut(top() / "light" / 0U, lightKeys);
    for (std::size_t id = 0; id < 3; ++id) {
        spellOut(top() / "object" / id, objectKeys);
        spellOut(top() / "object" / id / "material", materialKeys);
    }
    EXPECT_GT(timesIn(source.text(), '='), 80);
    EXPECT_TRUE(pictureAtOne(source.text()) == pictureAtOne(text));
}

}  // namespace
}  // namespace mirrorlab
