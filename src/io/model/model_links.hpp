#pragma once

#include <string>
#include <utility>

#include "io/loading.hpp"
#include "io/model/path_list.hpp"

namespace mirrorlab {

/// Finds the other files that one model names, and keeps a link to each. A pack is made from those links.
class ModelLinker {
public:
    /// Reads the model's path list, if it has one.
    ModelLinker(fs::path model, Loading& loading);

    /// Whether `follow` would lead anywhere. It makes no link.
    bool leadsAnywhere(ModelLink::Kind kind, const std::string& typed) const;
    /// For materials or data that the model's own file names. The reader notes in the link what it used.
    ModelLink& follow(ModelLink::Kind kind, const std::string& typed);
    /// A texture's path is often wrong after a download, so nearby folders are searched too. `namer` is the model, or
    /// one of its material files. A warning begins with `where`.
    const ModelLink& texture(const std::string& typed, const fs::path& namer, const std::string& where);

    ModelLinks takeLinks() { return std::move(links_); }

private:
    /// Returns false if the path list says nothing of that name.
    bool followPathList(const ModelLink::Name& name, ModelLink& link);
    /// Warns if it finds none, or has to guess.
    std::optional<FoundFile> searchForTexture(const ModelLink::Name& name, const std::string& where);

    fs::path model_;
    Loading& loading_;
    PathList pathList_;
    ModelLinks links_;
};

}  // namespace mirrorlab
