// Which files a pack carries. A scene or a model from someone else may name any file of the user's, so naming a file is
// not enough: it must be decoded and drawn.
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

/// A scene as it loads from the disk, and what it made of each file.
class Cargo {
public:
    enum class Use { Drawn, NotDrawn, Unreadable };

    Cargo(const SceneSource& source, const fs::path& shippedFolder);

    const SceneSource& source() const { return source_; }
    const Scene& scene() const { return scene_; }
    /// The real path of the scene's folder.
    const fs::path& home() const { return home_; }

    /// Every file that loading read or looked for.
    const std::set<fs::path>& filesUsed() const { return loading_.files.used(); }
    /// The files that the scene's text names.
    const std::vector<std::pair<NamedFile, Use>>& named() const { return named_; }
    const ModelLinks& linksOf(const fs::path& model) const;
    Use useOf(ModelLink::Kind kind, const ModelLink& link) const;

    /// Any bytes can be read as a model's numbers. These files of numbers do not look like the model's own, by their
    /// name, size or place. They are given by their real paths.
    std::vector<fs::path> doubtfulFiles() const;
    bool isDoubtful(const fs::path& file) const;
    /// What to pack of a file. In a doubtful one, the bytes that no reader asked for become zeros.
    std::string bytesOf(const fs::path& file) const;

private:
    struct Numbers {
        std::set<ModelLink::Range> rangesRead;
        bool isReadWhole = false;
        bool looksOwn = false;
    };

    Use useOf(const LoadedTexture& texture) const;
    void noteNumbers(const ModelLink& link, const fs::path& model);

    SceneSource source_;
    fs::path home_;
    Loading loading_;
    Scene scene_;
    std::set<std::shared_ptr<const Image>> drawnImages_;
    std::vector<std::pair<NamedFile, Use>> named_;
    std::map<fs::path, Numbers> numbers_;  // by real path
};

}  // namespace mirrorlab
