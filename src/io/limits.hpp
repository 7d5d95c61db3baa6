// Input that passes one of these limits is refused. docs/scenes.md lists them.
#pragma once

#include <cstdint>
#include <filesystem>
#include <stdexcept>

#include "io/files.hpp"
#include "text/text.hpp"

namespace mirrorlab {

inline constexpr std::uintmax_t megabyte = std::uintmax_t{1} << 20;

inline constexpr std::uintmax_t maxSceneBytes = 64 * megabyte;
inline constexpr std::size_t maxObjects = 200'000;
inline constexpr std::size_t maxObjectsWithModelParts = 2'000'000;
inline constexpr std::size_t maxDepth = 1000;
inline constexpr std::uintmax_t maxModelBytes = 1024 * megabyte;
inline constexpr std::size_t maxTriangles = 20'000'000;
inline constexpr std::size_t maxJoints = 10'000;            // in one skin
inline constexpr std::size_t maxClipKeys = 20'000'000;      // in all the clips of one model
inline constexpr std::size_t maxBentVertices = 20'000'000;  // in all the skins that a scene moves
inline constexpr std::size_t maxCameras = 100;
inline constexpr std::size_t maxKeyframes = 100'000;
inline constexpr std::size_t maxPathPoints = 10'000;
inline constexpr int maxImageSide = 16'384;
inline constexpr std::uintmax_t maxRecordingBytes = 256 * megabyte;

/// Input that is too large. Other faults in a texture are only warnings, but this one always stops the loading.
struct LimitError : std::runtime_error {
    using std::runtime_error::runtime_error;
};

inline LimitError tooLarge(const std::filesystem::path& file, std::uintmax_t maxBytes) {
    return LimitError{
        fmt::format("{}: it holds more than the limit of {} MB", toText(file), withCommas(maxBytes / megabyte))};
}

inline LimitError tooManyTriangles(const std::filesystem::path& model) {
    return LimitError{
        fmt::format("{}: the model has more than the limit of {} triangles", toText(model), withCommas(maxTriangles))};
}

inline LimitError tooDeep(const std::filesystem::path& model) {
    return LimitError{
        fmt::format("{}: the model's hierarchy is deeper than the limit of {}", toText(model), withCommas(maxDepth))};
}

}  // namespace mirrorlab
