#pragma once

#include "edit/pack/pack_layout.hpp"

namespace mirrorlab {

/// Which files the pack of a student's program takes.
///
/// Nobody can tell which files a program is going to load. So it takes, from under the project's folder: the source and
/// the build files, every scene file, the files that the source names in quotes, and those that the program has read.
/// The scenes bring their models and textures, as in any pack.
class ProjectFiles {
public:
    struct Origin {
        fs::path project;
        fs::path level;  // the program's paths start from its folder; empty if it has none
        fs::path engine;
        fs::path shippedFolder;
        std::set<fs::path> filesRead;
        std::vector<fs::path> agreed;  // files and folders. Those under the project's folder are taken in any case
    };

    explicit ProjectFiles(Origin origin);

    ConsentReasons needingConsent() const { return withoutAgreed(needingConsent_, origin_.agreed); }
    /// Under the project's folder, apart from builds and hidden files.
    std::vector<fs::path> leftOutOf(const Pack& pack) const;

    /// With those files besides, such as the report.
    Pack layOut(FileContents more) const;
    /// Throws if a level in the pack differs from the one on the disk.
    void check(const Pack& pack) const;

private:
    void listFilesUnder(const fs::path& folder);
    bool isAskedFor(const fs::path& file) const;
    void takeFilesRead(const std::function<bool(const fs::path&)>& isOfKind);
    void takeAsItIs(const fs::path& file, const std::string& reasonToAsk);
    void takeScene(const fs::path& file);
    void takeNamedIn(const fs::path& source);
    void takeUsedFile(const fs::path& file, const std::string& user);
    void addScene(const SceneSource& source, const fs::path& place);

    Origin origin_;
    std::vector<fs::path> files_;  // all those that could be taken
    fs::path enginePlace_;         // in the project, if it has a copy of the engine
    std::set<fs::path> takenAsTheyAre_;
    std::set<fs::path> usedFiles_;
    std::vector<PlacedScene> scenes_;
    ConsentReasons needingConsent_;
};

/// The folder of the program's CMakeLists.txt: that of its source file, or the one above.
fs::path projectFolderOf(const fs::path& sourceFile);

}  // namespace mirrorlab
