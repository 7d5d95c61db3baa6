#include "io/archive/portable_names.hpp"
#include "io/archive/zip_file.hpp"
#include "io/limits.hpp"
#include "tests/support/scenes.hpp"

namespace mirrorlab {
namespace {

TEST(Archive, NamesAreMadePortable) {
    for (const auto& [name, expected] :
         std::vector<std::pair<std::string, std::string>>{{"my wood.v2.png", "my wood.v2.png"},
                                                          {"console.png", "console.png"},
                                                          {"com10.png", "com10.png"},
                                                          {"NUL", "NUL_"},
                                                          {"Lpt¹.tar.gz", "Lpt¹_.tar.gz"},
                                                          {"aux .png", "aux _.png"},
                                                          {"..", "__"},
                                                          {"a..png", "a_.png"},
                                                          {"end ", "end_"},
                                                          {"<\t|*\">", "______"}})
        EXPECT_EQ(portableName(name), expected);

    PortablePaths paths;
    EXPECT_EQ(paths.addFile(toPath("\xC3\xA9.png")), toPath("\xC3\xA9.png"));
    EXPECT_EQ(paths.addFile(toPath("E\xCC\x81.png")), toPath("E\xCC\x81-2.png"));
    const std::string longName(250, 'x');
    const fs::path shortened = paths.addFile(fs::path(longName) / (longName + ".png"));
    EXPECT_LT(toText(shortened).size(), 100U);
    EXPECT_EQ(shortened.extension(), ".png");
}

TEST(Archive, IsReadBackWithinItsLimit) {
    const FileContents files{{"a/empty", ""}, {toPath("é.bin"), std::string(100'000, 'x')}};
    const std::string zip = encodeZip(files, "a.zip");
    EXPECT_TRUE(decodeZip(zip, "a.zip", 100'000) == files);
    EXPECT_THROW(decodeZip(zip, "a.zip", 99'999), LimitError);
    EXPECT_THROW(decodeZip(zip.substr(0, zip.size() / 2), "a.zip", megabyte), std::runtime_error);
    EXPECT_THROW(decodeZip(encodeZip({{"a/../../b", "x"}}, "a.zip"), "a.zip", megabyte), std::runtime_error);
}

TEST(Archive, NoPathLeadsOutOfFilesInMemory) {
    const MemoryFiles files(FileContents{{"a/b.png", "b"}, {"c.png", "c"}});
    EXPECT_EQ(files.read("./a/../c.png", 1), "c");
    for (const char* path : {"../c.png", "/c.png", "a/../../c.png", "missing/../c.png", "a"})
        EXPECT_FALSE(files.isFile(path)) << path;
}

}  // namespace
}  // namespace mirrorlab
