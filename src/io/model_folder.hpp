#pragma once

#include <assimp/IOSystem.hpp>

#include "io/load_log.hpp"

namespace mirrorlab {

/// How Assimp opens a model and the files that it names. This is the one place that mends what Assimp gets wrong about
/// them: it finds paths as they were typed elsewhere, and cleans OBJ and MTL text of what makes Assimp drop a line.
class ModelFolder : public Assimp::IOSystem {
public:
    ModelFolder(fs::path model, LoadLog& log) : model_(std::move(model)), log_(log) {}

    bool Exists(const char* name) const override { return locateFile(name, model_.parent_path()).has_value(); }
    char getOsSeparator() const override { return '/'; }
    Assimp::IOStream* Open(const char* name, const char* mode) override;
    void Close(Assimp::IOStream* stream) override;

private:
    std::string contentsOf(const fs::path& path);

    fs::path model_;
    LoadLog& log_;
    std::map<fs::path, std::string> contents_;
};

}  // namespace mirrorlab
