#pragma once

#include <assimp/IOSystem.hpp>

#include "io/model/wavefront_text.hpp"

namespace mirrorlab {

/// How Assimp opens a model and the files that it names. This is the one place that mends what Assimp gets wrong about
/// them: it finds paths as they were typed elsewhere, and cleans or refuses what Assimp would misread.
class ModelFolder : public Assimp::IOSystem {
public:
    /// Reads the model's own file at once, for Assimp would swallow the message of a fault in it.
    ModelFolder(fs::path model, LoadLog& log);

    bool Exists(const char* name) const override { return locateFile(name, model_.parent_path()).has_value(); }
    char getOsSeparator() const override { return '/'; }
    Assimp::IOStream* Open(const char* name, const char* mode) override;
    void Close(Assimp::IOStream* stream) override;

    const WavefrontCleaner& wavefront() const { return wavefront_; }

private:
    const std::string& contentsOf(const fs::path& path);

    fs::path model_;
    LoadLog& log_;
    WavefrontCleaner wavefront_;
    std::map<fs::path, std::string> contents_;  // Assimp opens a file several times
};

}  // namespace mirrorlab
