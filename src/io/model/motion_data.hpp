// What the readers of clips and skins have in common, whatever the format. Faults throw std::invalid_argument.
#pragma once

#include <stdexcept>
#include <unordered_map>

#include "io/model/model_data.hpp"

namespace mirrorlab {

/// Collects the vertices of a skin.
class SkinBuilder {
public:
    /// Makes its weights add up to 1, and returns its place in the skin. Equal vertices get the same place, so that
    /// they can still be welded.
    Index add(SkinVertex vertex);
    /// The same vertex again, in a place that no other shares.
    Index addCopyOf(Index place);

    Skin skin;

private:
    struct Hash {
        std::size_t operator()(const SkinVertex& vertex) const;
    };

    std::unordered_map<SkinVertex, Index, Hash> placeOf_;
};

/// Notes in the model if a skin has too many joints, or numbers that are not finite.
void checkSkin(const Skin& skin, ModelData& model);

/// Counts the keys of all of a model's clips, before they take any memory.
class KeyCounter {
public:
    void add(std::size_t keys);

private:
    std::size_t count_ = 0;
};

inline bool isFinite(double number) { return std::isfinite(number); }
inline bool isFinite(Quaternion q) { return std::isfinite(dot(q, q)); }

/// Checks a track that has been read, and makes the clip long enough for it.
template <class Value>
Track<Value> finishTrack(Track<Value> track, Clip& clip) {
    const auto areFinite = [](const auto& values) {
        return std::all_of(values.begin(), values.end(), [](const auto& value) { return isFinite(value); });
    };
    if (!areFinite(track.times) || !areFinite(track.values) || !areFinite(track.arriving) || !areFinite(track.leaving))
        throw std::invalid_argument("some of its keys are not finite numbers");
    if (!std::is_sorted(track.times.begin(), track.times.end()))
        throw std::invalid_argument("the times of its keys are out of order");
    if (track.empty()) return track;
    clip.length = std::max(clip.length, track.times.back());

    // Exporters write keys for every bone, even if it never moves. One key says the same in far less memory.
    const auto isFirstValue = [&](const Value& value) { return value == track.values.front(); };
    const bool neverChanges = track.interpolation != Interpolation::Cubic &&
                              std::all_of(track.values.begin(), track.values.end(), isFirstValue);
    if (neverChanges) return {Interpolation::Step, {0}, {track.values.front()}};
    return track;
}

}  // namespace mirrorlab
