#pragma once

#include <assimp/IOSystem.hpp>

#include "io/model/model_data.hpp"

namespace mirrorlab {

/// Assimp opens a model, and the files that the model names, through this class. Those names were often typed on
/// another computer, so it looks for them with the model's linker.
class AssimpFolder : public Assimp::IOSystem {
public:
    /// `bytes` are the contents of the model's own file.
    AssimpFolder(std::string bytes, const ModelSource& source);

    bool Exists(const char* name) const override;
    char getOsSeparator() const override { return '/'; }
    Assimp::IOStream* Open(const char* name, const char* mode) override;
    void Close(Assimp::IOStream* stream) override;

    const std::string& contentsOf(const fs::path& path);

private:
    bool isModelItself(const char* name) const;

    const ModelSource& source_;
    std::map<fs::path, std::string> contents_;  // kept, because Assimp opens a file several times
};

}  // namespace mirrorlab
