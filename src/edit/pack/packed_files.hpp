// Which files a pack takes. A scene or a model from someone else may name any file of the user's. So a file is packed
// only if it is drawn, and only an ordinary one under the scene's folder is packed without asking.
#pragma once

#include <map>
#include <memory>
#include <set>
#include <string>
#include <vector>

#include "edit/scene_paths.hpp"
#include "io/scene/scene_file.hpp"

namespace mirrorlab {

bool isWithin(const fs::path& path, const fs::path& folder);

/// Why each of some files may not be packed unasked, by its real path.
using ConsentReasons = std::map<fs::path, std::string>;

/// Leaves out those that are in `agreed`, which may hold files and folders.
ConsentReasons withoutAgreed(ConsentReasons reasons, const std::vector<fs::path>& agreed);

/// A scene as it loads from the disk, and what it made of each file.
class PackedFiles {
public:
    enum class Use { Drawn, NotDrawn, Unreadable };

    /// Loads the scene afresh. For a program's level, `project` is the real path of the folder that is being packed. It
    /// then counts as the scene's folder.
    PackedFiles(const SceneSource& source, const fs::path& shippedFolder, fs::path project = {});

    const SceneSource& source() const { return source_; }
    const Scene& scene() const { return scene_; }
    /// Its real path.
    fs::path sceneFolder() const { return project_.empty() ? source_.home().parent_path() : project_; }

    /// The files that the scene's text names.
    const std::vector<std::pair<NamedFile, Use>>& named() const { return named_; }
    /// Drawn or not.
    const std::set<fs::path>& filesRead() const { return loading_.files.used(); }
    const ModelLinks& linksOf(const fs::path& model) const;
    Use useOf(ModelLink::Kind kind, const ModelLink& link) const;

    /// The drawn files that need the user's yes, less those in `agreed`.
    ConsentReasons needingConsent(const std::vector<fs::path>& agreed) const {
        return withoutAgreed(needingConsent_, agreed);
    }

private:
    Use useOf(const LoadedTexture& texture) const;
    void checkDrawnFile(const FoundFile& file, bool hasUsualName);
    /// Empty if it needs none.
    std::string whyItNeedsConsent(const FoundFile& file, bool hasUsualName) const;
    bool isReachedByLink(const fs::path& file) const;

    SceneSource source_;
    fs::path project_;
    Loading loading_;
    Scene scene_;
    std::set<std::shared_ptr<const Image>> drawnImages_;
    std::vector<std::pair<NamedFile, Use>> named_;
    ConsentReasons needingConsent_;
};

}  // namespace mirrorlab
