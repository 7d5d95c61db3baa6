#pragma once

#include "io/load_log.hpp"
#include "math/vector.hpp"

namespace mirrorlab {

/// Rewrites an OBJ file, and then its MTL files, into the plain form that Assimp reads rightly. Assimp silently drops a
/// line that follows a byte order mark, is indented, or has numbers that it does not expect, which shifts every index.
class WavefrontCleaner {
public:
    explicit WavefrontCleaner(LoadLog& log) : log_(log) {}

    /// Throws, with the line, if the geometry cannot be read. What only spoils a material is a warning.
    std::string clean(std::string_view raw, const fs::path& file);
    /// For when all the files have been read.
    void warnOfUndefinedMaterials() const;

    /// What has been taken off every position, so that single precision can hold a model far from the origin.
    Vec3 shift() const { return shift_.value_or(Vec3{}); }

private:
    using Words = std::vector<std::string_view>;

    void addStatement(std::string_view keyword, std::string_view rest, Words& words);
    void addPosition(Words& words);
    void addFace(const Words& words);
    void addLibraries(std::string_view names, const Words& words);
    void addMap(std::string_view keyword, std::string_view rest, const Words& words);
    void addLine(std::string_view keyword, const Words& words);
    std::string where() const;

    LoadLog& log_;
    fs::path file_;
    std::size_t line_ = 0;
    std::string text_;

    std::size_t positions_ = 0, triangles_ = 0;
    std::optional<Vec3> shift_;
    bool lacksLibrary_ = false;
    std::map<std::string, std::string> whereUsed_;
    std::set<std::string> defined_;
};

}  // namespace mirrorlab
