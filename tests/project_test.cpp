// The source keeps to its layers, and the manual to the program.
#include <regex>

#include "io/scene/scene_keys.hpp"
#include "tests/support/scenes.hpp"
#include "ui/menu_and_help.hpp"

namespace mirrorlab {
namespace {

std::vector<std::smatch> matchesIn(const std::string& text, const std::string& pattern) {
    const std::regex expression(pattern);
    return {std::sregex_iterator(text.begin(), text.end(), expression), std::sregex_iterator()};
}

/// The rows of the first table under a heading.
std::vector<std::string> tableUnder(const std::string& heading, const fs::path& page) {
    const std::string text = contentsOf(inSource(page));
    std::istringstream lines(text.substr(text.find("\n|", text.find(heading + '\n')) + 1));
    std::vector<std::string> rows;
    for (std::string line; std::getline(lines, line) && line.starts_with('|');) rows.push_back(line);
    return {rows.begin() + 2, rows.end()};
}

TEST(Layers, IncludeOnlyWhatTheyMay) {
    // Besides the standard library: folders of src, and the libraries' folders or headers.
    const std::map<std::string, std::string> mayUse{
        {"text", "fmt|utf8proc.h"},
        {"math", ""},
        {"scene", "text|math|meshoptimizer.h|stb_image_resize2?.h"},
        {"cull", "math|scene"},
        {"plan", "math|scene|cull"},
        {"optimise", "math|scene|cull|plan"},
        {"inspect", "text|math|scene|cull|plan|floor_source.hpp"},
        // GL is for GLU's tessellator.
        {"io",
         R"(text|math|scene|assimp|draco|nlohmann|meshoptimizer.h|toml\+\+|stb_image(_write)?.h|gif_lib.h|webp|zip.h|pugixml.hpp|GL|windows.h)"},
        {"edit", "text|math|scene|cull|io"},
        {"gl", "fmt|text|math|scene|plan|GL|EGL|windows.h|shader_sources.hpp"},
        {"game", "text|math|scene|cull|inspect|io"},
        {"ui", "text|math|scene|cull|plan|optimise|inspect|io|edit|game"},
        {"app",
         "text|math|scene|cull|plan|optimise|inspect|io|edit|game|gl|ui|about_build.hpp|reference_files.hpp|CLI|imgui(_"
         "stdlib|_impl_opengl2)"
         "?.h|stb_truetype."
         "h"}};
    std::size_t includes = 0;
    for (const auto& entry : fs::recursive_directory_iterator(inSource("src"))) {
        if (entry.path().extension() != ".cpp" && entry.path().extension() != ".hpp") continue;
        const std::string layer = entry.path().lexically_relative(inSource("src")).begin()->string();
        const std::string source = contentsOf(entry.path());
        const std::regex allowed(layer + "|mirrorlab|" + mayUse.at(layer) +
                                 (entry.path().parent_path().filename() == "platform" ? "|.*" : ""));
        for (const std::smatch& include : matchesIn(source, R"(#\s*include\s*[<"]([^/>"]*)([^>"]*))")) {
            const bool isStandard = include[2].length() == 0 && !holds(include[1], ".");
            EXPECT_TRUE(isStandard || (std::regex_match(include[1].str(), allowed) && !holds(include[2], "..")))
                << entry.path() << include[0];
            ++includes;
        }
        EXPECT_TRUE(matchesIn(source, "glRotate|glTranslate|gluLookAt|gluPerspective").empty()) << entry.path();
        EXPECT_TRUE(matchesIn(source, R"([.>](generic_)?string\(\))").empty()) << entry.path() << ": use toText";
    }
    EXPECT_GT(includes, 100U);
}

TEST(Layers, AReaderKnowsOnlyItsFileSource) {
    for (const char* folder : {"src/io/model", "src/io/scene", "src/io/archive"})
        for (const auto& entry : fs::directory_iterator(inSource(folder)))
            EXPECT_TRUE(matchesIn(contentsOf(entry.path()), R"(io/disk|readFile\(|fs::(exists|is_))").empty())
                << entry.path();
}

TEST(Manual, ListsExactlyTheProgramsSettingsKeysAndStatistics) {
    std::vector<std::string> settings, keys, statistics;
    for (const Setting& setting : allSettings())
        settings.push_back(concat("| `", setting.name, "` | ", setting.describeValues(), " | ", setting.meaning, " |"));
    for (const HelpGroup& group : helpGroups()) {
        keys.push_back(concat("| **", group.title, "** | |"));
        for (const HelpLine& line : group.lines) keys.push_back(concat("| `", line.keys, "` | ", line.meaning, " |"));
    }
    for (const Statistics::Entry& entry : Statistics{}.entries())
        statistics.push_back(concat("| `", entry.name, "` | ", entry.meaning, " |"));
    EXPECT_EQ(tableUnder("## Settings", "docs/using.md"), settings);
    EXPECT_EQ(tableUnder("## Mouse and keys", "docs/using.md"), keys);
    EXPECT_EQ(tableUnder("## Statistics", "docs/performance.md"), statistics);
    for (const std::string& row : tableUnder("## Keys", "README.md"))
        for (const std::smatch& key : matchesIn(row, "`([^`]+)`"))
            EXPECT_NE(commandForKey(key[1].str()), nullptr) << key[1];
}

TEST(Manual, ExplainsEverySceneKeyAndPicturesEveryMaterialKey) {
    const std::string page = contentsOf(inSource("docs/scenes.md"));
    for (const Keys keys : {sceneKeys, aboutKeys, cameraKeys, maskBoxKeys, lightKeys, skyKeys, fogKeys, objectKeys})
        for (const Key& key : keys) EXPECT_TRUE(holds(page, concat('`', key.name, '`')));
    const std::vector<std::string> rows = tableUnder("## Materials", "docs/scenes.md");
    ASSERT_EQ(rows.size(), materialKeys.size());
    for (std::size_t i = 0; i < rows.size(); ++i)
        EXPECT_TRUE(holds(rows[i], concat("(pictures/material-", materialKeys[i].name, ".png)")));
}

TEST(Manual, LeadsToFilesAndFunctionsThatExist) {
    std::vector<fs::path> pages{inSource("README.md"), inSource("CHANGELOG.md"), inSource("models/README.md")};
    for (const auto& entry : fs::directory_iterator(inSource("docs")))
        if (entry.path().extension() == ".md") pages.push_back(entry.path());
    std::size_t functions = 0;
    for (const fs::path& page : pages) {
        const std::string text = contentsOf(page);
        for (const std::smatch& link : matchesIn(text, R"(\]\(([^)# ]+)(#[^)]*)?\))"))
            EXPECT_TRUE(fs::exists(page.parent_path() / link[1].str())) << link[1];
        for (const std::smatch& link : matchesIn(text, R"(\[`(\w+)`\]\(([^)]+\.[ch]pp)\))")) {
            // Defined there, not just mentioned: a type, or a function whose line starts with its result's type.
            const std::string definition =
                R"(\n *((enum )?(struct|class) NAME\b[^;\n]*\{|NAME::\w+\(|(?!return|if|for|else)\w[\w:<>&* ]* (\w+::)?NAME(::\w+)?\([^;]*\{))";
            EXPECT_FALSE(matchesIn(contentsOf(page.parent_path() / link[2].str()),
                                   std::regex_replace(definition, std::regex("NAME"), link[1].str()))
                             .empty())
                << link[0];
            ++functions;
        }
    }
    EXPECT_GT(functions, 10U);
}

}  // namespace
}  // namespace mirrorlab
